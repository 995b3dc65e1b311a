"""What the prompt bar says about the laptop itself: who may look, and what it is waiting for."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tabletop.engine.facts import named
from tabletop.engine.players import Player, colours
from tabletop.engine.story import Sight
from tabletop.engine.words import listed
from tabletop.host.sharing import Laptop, Passing, SideBySide, Wait
from tabletop.scenes.bars import DOOR_KEY
from tabletop.scenes.play.trays import OPENERS
from tabletop.table.looks import Button, Tag, Tone
from tabletop.table.theme import SEAT_COLOURS, darker

if TYPE_CHECKING:
    from tabletop.phones.room import Room


def line(laptop: Laptop, sight: Sight, names: Sequence[str], labels: Mapping[str, str]) -> str:
    """In place of the game's own prompt, or nothing."""
    if laptop.wait is Wait.LEAVE:
        return "Your turn is done. Hide your side when you have seen enough."
    if laptop.wait is Wait.OVER and laptop.host.result and not sight.result:
        return named(laptop.host.result.why, names)
    if isinstance(laptop, SideBySide) and laptop.in_trays:
        keys = dict(zip(laptop.sides, OPENERS, strict=True))
        calls = [f"{names[seat]}, hold {labels[keys[seat]]}" for seat in laptop.in_trays]
        return f"{'; '.join(calls)}. Choose by the keys in your tray."
    if laptop.wait is Wait.MOVE and not sight.moves:
        seats = [names[seat] for seat in laptop.host.choosing if seat in laptop.away]
        return f"{listed(seats)}, choose on your {'phones' if seats[1:] else 'phone'}." if seats else ""
    return ""


def onward(laptop: Laptop, held: bool) -> Button | None:
    """The button that goes on. A beat that is `held` waits for it."""
    words = {Wait.LEAVE: "Hide my side", Wait.OVER: "Result", Wait.BEAT: "Go on" * held}.get(laptop.wait)
    return Button(words, key="Space") if words else None


def privacy(laptop: Laptop, sight: Sight, players: Sequence[Player]) -> Tag | None:
    if not isinstance(laptop, Passing):
        return None
    if (seat := sight.view.seat) is None:
        return Tag("Everyone may look", "eye", "#ffffff20")
    return Tag(
        f"Only {players[seat].name}", "eye_lock", darker(SEAT_COLOURS[colours(players)[seat]], 0.2), points=13
    )


def door(laptop: Laptop, names: Sequence[str], by_key: bool) -> Button | None:
    """The button that opens a hand from the open table."""
    if laptop.door is None or laptop.wait is Wait.HAND_OFF:
        return None
    text = "Look first" if laptop.wait is Wait.MOVE else f"To {names[laptop.door]}"
    return Button(text, tone=Tone.PLAIN, width=220, key=DOOR_KEY * by_key)


def phones(room: "Room", names: Sequence[str]) -> Button:
    """The button that shows who has which seat. It lights up when that needs seeing to."""
    if any(guest.asks is not None for guest in room.guests.values()):
        return Button("A phone asks", icon="cellphone_message", width=200)
    if lost := [names[seat] for seat, guest in room.seats.items() if not guest.link]:
        text = f"{len(lost)} are away" if lost[1:] else f"{lost[0]} is away"
        return Button(text, icon="cellphone_off", tone=Tone.PLAIN, width=220)
    return Button("Phones", icon="cellphone", tone=Tone.QUIET)
