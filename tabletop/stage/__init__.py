"""All that needs pygame: the window, sprites, motion, input and sound. Internal."""

import os
import sys
from importlib import import_module

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def load_pygame() -> None:
    """pygame imports two large packages if it can, and does as well without."""
    spared = {"pkg_resources", "numpy"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(spared))  # type: ignore[arg-type]
    import_module("pygame")
    for name in spared:
        del sys.modules[name]
