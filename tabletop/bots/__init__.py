"""Opponents, and the means to measure them. Internal; this module names what a game's bot builds on."""

from tabletop.bots.brain import Brain, Turn

__all__ = ["Brain", "Turn"]
