"""Finding a game or a saved match, and setting it up. Internal."""
