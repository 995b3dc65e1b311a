"""The toolkit: pieces, layouts, animation and input. Internal; docs/toolkit.md is its guide."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
