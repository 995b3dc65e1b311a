"""Stepping through a match that has been played. Internal."""
