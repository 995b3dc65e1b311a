"""The table, with a match or a lesson on it. Internal."""
