"""Quiet sounds, made by code."""

from array import array
from math import exp, sin, tau
from random import Random

import pygame

RATE = 22050

# A sound is a few strikes: (start, pitch in Hz or 0 for a rustle, how long it rings, loudness).
_STRIKES = {
    "card": [(0.0, 0, 0.03, 0.5), (0.06, 0, 0.012, 0.7)],
    "token": [(0.0, 2300, 0.012, 0.4), (0.045, 2900, 0.016, 0.3)],
    "dice": [
        (0.0, 900, 0.008, 0.6),
        (0.07, 1200, 0.007, 0.5),
        (0.16, 780, 0.008, 0.4),
        (0.22, 1050, 0.006, 0.3),
    ],
    "wood": [(0.0, 210, 0.025, 0.7), (0.0, 0, 0.008, 0.3)],
    "clang": [(0.0, 1480, 0.03, 0.35), (0.0, 2210, 0.02, 0.25)],
    "refuse": [(0.0, 170, 0.04, 0.5), (0.1, 140, 0.05, 0.5)],
    "drum": [(0.0, 95, 0.08, 0.9), (0.18, 80, 0.12, 0.9)],
    "pop": [(0.0, 0, 0.03, 1.0), (0.0, 130, 0.06, 0.9)],
    "chime": [(0.0, 523, 0.16, 0.3), (0.12, 659, 0.16, 0.3), (0.24, 784, 0.25, 0.3)],
}
SOUNDS = frozenset(_STRIKES)
made: dict[str, bytes] = {}  # ahead of need, since the longest takes several frames


class Speaker:
    """Plays sounds by name. With no audio device it stays silent."""

    def __init__(self) -> None:
        self.volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._works: bool | None = None

    def play(self, name: str) -> None:
        if not self.ready():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=made.get(name) or samples(name))
        self._sounds[name].set_volume(self.volume)
        self._sounds[name].play()

    def ready(self) -> bool:
        """Whether a sound would be heard. The first time, this opens the device, which may be slow."""
        if self.volume and self._works is None:
            try:
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return bool(self.volume and self._works)


def samples(name: str) -> bytes:
    """A sound as 16-bit mono samples."""
    strikes, rng = _STRIKES[name], Random(0)
    wave = [0.0] * int(RATE * max(start + 6 * ring for start, _, ring, _ in strikes) + 2)
    for start, pitch, ring, loudness in strikes:
        rustle = 0.0
        for n in range(int(RATE * 6 * ring)):
            time = n / RATE
            rustle += (rng.uniform(-1, 1) - rustle) * 0.45
            swell = min(1.0, time / 0.002) * exp(-time / ring)
            wave[int(start * RATE) + n] += loudness * swell * (sin(tau * pitch * time) if pitch else rustle)
    return array("h", (int(12000 * max(-1.0, min(1.0, level))) for level in wave)).tobytes()
