"""Files that are not drawn by code."""
