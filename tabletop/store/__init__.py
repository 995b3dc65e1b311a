"""Saves, settings, records and the log: the only code that writes a player's files. Internal."""
