"""Print and play: a game's cards and rules as a PDF. Internal."""
