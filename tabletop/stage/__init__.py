"""All that needs pygame: the window, sprites, motion, input and sound. Internal."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
