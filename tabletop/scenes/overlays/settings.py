"""How the table looks, moves and sounds."""

from functools import partial

from tabletop.scenes.forms import labelled, question
from tabletop.scenes.manager import Scene
from tabletop.scenes.menu_looks import Swatch
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Back, Button, Label, Tone
from tabletop.table.style import BACKS, FELTS, TEMPOS
from tabletop.table.theme import BODY, CREAM, HEADING, MUTED, RED

VOLUMES = {0.0: "Off", 0.3: "Quiet", 0.6: "Middling", 1.0: "Loud"}


class Settings(Scene):
    overlay = True

    def lay_out(self) -> Layout:
        app, chosen = self.app, self.app.preferences
        page, box = sheet((760, 644))
        page.put(
            "title",
            Label("Settings", HEADING + 6, CREAM, TITLE, (400, 46), "left"),
            (box.left + 236, box.top + 48),
        )
        rows = Box(box.left + 36, box.top + 86, box.width - 60, 270).rows(5)
        speeds = {name: name.title() for name in TEMPOS}
        question(page, "Animation", rows[0], speeds, chosen.speed, partial(self._set, "speed"), 108)
        volume = min(VOLUMES, key=lambda level: abs(level - chosen.volume))
        question(page, "Sound", rows[1], VOLUMES, volume, self._set_volume, 108)
        sizes = {False: "Usual", True: "Larger"}
        question(page, "Text", rows[2], sizes, chosen.larger_text, partial(self._set, "larger_text"), 108)
        screens = {False: "Window", True: "Full screen"}
        question(page, "Screen", rows[3], screens, chosen.full_screen, app.fill_screen, 108)
        notes = {True: "On", False: "Off"}
        question(page, "First-time notes", rows[4], notes, chosen.notes, partial(self._set, "notes"), 108)
        felts, backs = Box(rows[0].left, rows[4].bottom + 6, rows[0].width, 196).rows(2, 4)
        for (name, colour), cell in zip(FELTS.items(), labelled(page, "Felt", felts).columns(5), strict=True):
            look = Swatch(colour or None, name.title() if colour else "Each game's", name == chosen.felt)
            page.click(page.put(f"Felt: {name}", look, cell.centre), partial(self._set, "felt", name))
        for name, cell in zip(BACKS, labelled(page, "Card back", backs).columns(5), strict=False):
            look = Swatch(Back(RED, "cards_spade", pattern=name), name.title(), name == chosen.back)
            page.click(page.put(f"Card back: {name}", look, cell.centre), partial(self._set, "back", name))
        note = "Text is larger wherever it has room, and other small print is magnified under the pointer."
        if chosen.larger_text:
            page.put(
                "note",
                Label(note, BODY * self.app.style.text - 3, MUTED, box=(520, 56), align="left"),
                (box.left + 296, box.bottom - 46),
            )
        page.focus = offer(
            page, Button("Done", tone=Tone.MAIN, key="Esc"), (box.right - 100, box.bottom - 46), app.pop
        )
        return page

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.preferences, name, value)
        self.app.remember()

    def _set_volume(self, volume: float) -> None:
        self._set("volume", volume)
        self.app.speaker.play("token")
