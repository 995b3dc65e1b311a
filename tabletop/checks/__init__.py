"""What must hold for every game: `tabletop check` and the test suite both run these. Internal."""
