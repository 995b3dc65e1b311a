"""The scene manager, and the screens by kind. Internal."""

import tabletop.stage  # noqa: F401  (first, as it keeps pygame from printing its greeting)
