"""Sheets that open over any screen. Internal."""
