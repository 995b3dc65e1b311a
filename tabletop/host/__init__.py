"""A running match, and the screens that watch it. No window. Internal."""
