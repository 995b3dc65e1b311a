"""Phones as private hands: the server and its page. None of it is imported until it is chosen."""
