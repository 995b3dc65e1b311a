"""The secrecy checks must catch a game that leaks on purpose, by whichever door it leaks."""

import sys
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace

import pytest

from tabletop.checks.frames import check_frames
from tabletop.checks.twins import Leak, check_secrets
from tabletop.engine import CHANCE, OVER, Game, Pace, Result, Rules, SeatView, who
from tabletop.table.looks import Button, Label


@dataclass(frozen=True)
class View(SeatView):
    coin: str
    said: int


class Coin(Rules):
    """Seat 0 hides a coin; both say "hm" twice; nobody ever finds out."""

    view_type = View
    secret_verbs = frozenset({"coin"})
    door = ""
    peeked = ""  # a side door to the layout

    def __init__(self, setup):
        self.actor, self.coin, self.said = CHANCE, "", 0

    def odds(self):
        return {"coin heads": 1, "coin tails": 1}

    def moves(self):
        return ["hm"]

    def play(self, move):
        if move.verb == "coin":
            self.coin = Coin.peeked = move.words[0]
            others = self.coin if self.door == "log" else "A coin is hidden."
            slow = self.door == "pause" and self.coin == "heads"
            self.whisper(0, f"The coin shows {self.coin}.", others, Pace.SLOW if slow else Pace.PLAIN)
            self.actor = int(self.door == "turn" and self.coin == "heads")
        else:
            self.tell(f"{who(self.actor)} hums.")
            self.said += 1
            self.actor = OVER if self.said == 4 else 1 - self.actor

    def result(self):
        return Result([0, 1], [0, 0], "Nobody knows.")

    def view(self, seat):
        return View(seat, self.actor, self.coin if seat == 0 or self.door == "view" else "", self.said)

    @classmethod
    def imagine(cls, view, rng):
        raise NotImplementedError

    def progress(self):
        return self.coin if self.door == "progress" else "Humming"


def lay_out(table, view):
    nudge = Coin.door == "pixels" and Coin.peeked == "heads"
    table.put("coin", Label(view.coin or "hidden"), (640 + 9 * nudge, 300))
    table.button(Button("Hum"), (640, 400), "hm")
    if Coin.door == "sound" and Coin.peeked == "heads" and view.said:
        table.sound("pop")


@pytest.fixture
def coin(monkeypatch, tmp_path):
    for name, part in {
        "rules": {"State": Coin},
        "layout": {"lay_out": lay_out},
    }.items():
        monkeypatch.setitem(sys.modules, f"coin.{name}", SimpleNamespace(**part))
    monkeypatch.setitem(sys.modules, "coin", SimpleNamespace(__path__=[tmp_path]))
    return Game("coin", "Coin", "coin", "", (2,), 1, (), "points")


def test_a_game_that_keeps_its_secret_passes(coin):
    assert check_secrets(coin, coin.setup(2, {}), Random(0)) == {"coin"}
    assert check_frames(coin, coin.setup(2, {})) == 2


@pytest.mark.parametrize(
    ("door", "what"), [("view", "the view"), ("turn", "who acts"), ("progress", "the progress")]
)
def test_a_leak_in_the_rules_is_caught_and_shown(coin, monkeypatch, door, what):
    monkeypatch.setattr(Coin, "door", door)
    with pytest.raises(Leak, match=rf"(?s)coin (heads|tails).*coin (heads|tails).*{what}"):
        check_secrets(coin, coin.setup(2, {}), Random(0))


@pytest.mark.parametrize("door", ["log", "pause"])
def test_a_secret_that_is_told_is_missing_from_the_secrets_kept(coin, monkeypatch, door):
    monkeypatch.setattr(Coin, "door", door)
    assert check_secrets(coin, coin.setup(2, {}), Random(0)) == set() != Coin.secret_verbs


@pytest.mark.parametrize("door", ["view", "pixels", "sound"])
def test_a_leak_on_the_screen_is_caught(coin, monkeypatch, door):
    monkeypatch.setattr(Coin, "door", door)
    with pytest.raises(Leak, match="frames, sounds or pauses"):
        check_frames(coin, coin.setup(2, {}))
