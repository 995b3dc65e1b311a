"""The window and its screens. Internal."""

import tabletop.table  # noqa: F401  (first, as it keeps pygame from printing its greeting)
