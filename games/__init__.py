"""The games, one folder each. The catalog finds them; nothing lists them."""
