"""Keys by their place on the keyboard. A place is named for the letter that a US keyboard has there."""

from string import ascii_lowercase, digits
from typing import Any

import pygame

SCANCODES = {name: getattr(pygame, f"KSCAN_{name.upper()}") for name in ascii_lowercase + digits}
SCANCODES |= {";": pygame.KSCAN_SEMICOLON, "-": pygame.KSCAN_MINUS, "/": pygame.KSCAN_SLASH}
_PLACES = {code: name for name, code in SCANCODES.items()}
_PRINTED = (*range(0x21, 0x7F), *range(0xA1, 0x700))  # Latin, Greek, Cyrillic, Hebrew and Arabic


def place_of(event: pygame.event.Event) -> str:
    """The place of a letter's or a digit's key, or nothing."""
    return _PLACES.get(getattr(event, "scancode", 0), "")


def labels() -> dict[str, str]:
    """What each place has printed on it, in the layout that is in use now."""
    scancodes: Any = range(512)
    scancode_of = pygame.key.ScancodeWrapper(scancodes)  # pygame's only way from a key to its place
    found = {_PLACES.get(scancode_of[key]): chr(key) for key in reversed(_PRINTED)}
    return {name: name if name in digits else found.get(name, name).upper() for name in SCANCODES}
