"""Keys by name, and by their place. A place is named for the letter that a US keyboard has there."""

from string import ascii_lowercase, digits
from typing import Any

import pygame

SCANCODES = {name: getattr(pygame, f"KSCAN_{name.upper()}") for name in ascii_lowercase + digits}
SCANCODES |= {";": pygame.KSCAN_SEMICOLON, "-": pygame.KSCAN_MINUS, "/": pygame.KSCAN_SLASH}
_PLACES = {code: name for name, code in SCANCODES.items()}
_PRINTED = (*range(0x21, 0x7F), *range(0xA1, 0x700))  # Latin, Greek, Cyrillic, Hebrew and Arabic
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META  # Cmd serves for Ctrl
_KEYPAD = dict(
    zip(
        "123467890.",
        ("end", "down", "page down", "left", "right", "home", "up", "page up", "", "delete"),
        strict=True,
    )
)
_UNDER_QUESTION_MARK = "/-,'+7"  # on US, German, French, Italian, Nordic and Russian keyboards


def name_of(event: pygame.event.Event, typing: bool = False) -> str:
    """A key as hotkeys name it, such as "h", "?" or "ctrl+z"; or nothing, if it only types."""
    name, held = pygame.key.name(event.key), getattr(event, "mod", 0)
    if held & pygame.KMOD_MODE or (held & pygame.KMOD_CTRL and held & pygame.KMOD_ALT):  # AltGr
        return ""
    if not (name and name.isascii()):
        name = place_of(event)
    elif name.startswith("[") and name[1:-1] in _KEYPAD and not (typing and held & pygame.KMOD_NUM):
        name = _KEYPAD[name[1:-1]]
    name = "return" if name == "enter" else name
    if held & (_SHORTCUT | pygame.KMOD_ALT):
        return f"{'ctrl' if held & _SHORTCUT else 'alt'}+{name}"
    if held & pygame.KMOD_SHIFT and name in ("tab", "left", "right", "home", "end"):
        return f"shift+{name}"
    return "?" if held & pygame.KMOD_SHIFT and name and name in _UNDER_QUESTION_MARK else name


def place_of(event: pygame.event.Event) -> str:
    """The place of a letter's or a digit's key, or nothing."""
    return _PLACES.get(getattr(event, "scancode", 0), "")


def labels() -> dict[str, str]:
    """What each place has printed on it, in the layout that is in use now."""
    scancodes: Any = range(512)
    scancode_of = pygame.key.ScancodeWrapper(scancodes)  # pygame's only way from a key to its place
    found = {_PLACES.get(scancode_of[key]): chr(key) for key in reversed(_PRINTED)}
    return {name: name if name in digits else found.get(name, name).upper() for name in SCANCODES}
