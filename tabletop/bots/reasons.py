"""Why a move is good, in one sentence from what its seat knows."""

from collections.abc import Mapping
from random import Random
from typing import Any

from tabletop.bots.brain import Turn
from tabletop.bots.levels import PROOFS, brain, surely_wins
from tabletop.bots.playouts import Budget, Decision, Playouts
from tabletop.engine.catalog import Game
from tabletop.engine.foretelling import foretold
from tabletop.engine.rules import OVER, Bluff, parse
from tabletop.engine.words import count

WORLDS = 200
SURE = 2  # standard errors, past which a difference is more than noise
HINT_SECONDS, FEWEST, MOST = 0.7, 6, 200  # of playing on, for a hint that has no plainer reason


def plainly(game: Game, decision: Decision, move: str) -> str:
    """A reason that needs no playing on, or nothing."""
    turn: Turn[Any] = Turn(decision.view, decision.moves, Random(0))
    if not decision.moves[1:]:
        return "It is your only move."
    if surely_wins(game, turn, move):
        return "It wins the match on the spot."
    if _only_hope(game, turn, move):
        return "Any other move loses the match on the spot."
    if own := brain(game).reason(turn, move):
        return own
    if game.score == "points" and (gain := foretold(game, decision.view, move)[1]) > 0:
        return f"It is sure to score {count(gain, 'point')}."
    return _of_a_claim(game, turn, move)


def for_a_hint(game: Game, decision: Decision, mix: Mapping[str, float]) -> str:
    """For the favourite of a bot's moves. Failing all else, it is played on against the likeliest other."""
    move = max(mix, key=mix.__getitem__)
    if reason := plainly(game, decision, move):
        return reason
    others = [other for other in decision.moves if other not in mix]
    if not others:
        return "No move here is plainly best, and varying them keeps you hard to read."
    other, work = others[len(others) // 2], HINT_SECONDS * brain(game).pace
    lead = Playouts(game).lead(decision, move, other, Budget(work, FEWEST, MOST))
    if lead.mean > SURE * lead.error:
        return (
            f"Played on from what you know, it wins about {lead.mean:.0%} more matches than a careless move."
        )
    return "It is sound, but a quick trial shows no clear gap between the moves here."


def _only_hope(game: Game, turn: Turn[Any], move: str) -> bool:
    hope = False
    for _ in range(PROOFS):
        state = game.rules.imagine(turn.view, turn.rng)
        for one in turn.moves:
            after = state.copy()
            after.step(one)
            if after.actor != OVER or turn.seat in after.result().winners:
                if one != move:
                    return False
                hope = True
    return hope


def _of_a_claim(game: Game, turn: Turn[Any], move: str) -> str:
    """How a claim, made or answered, stands to the truth, over all that the seat cannot rule out."""
    first = game.rules.imagine(turn.view, turn.rng)
    calls = [one for one in turn.moves if first.bluff(parse(one)) in (Bluff.RIGHT_CALL, Bluff.WRONG_CALL)]
    claims = first.bluff(parse(move)) in (Bluff.TRUTH, Bluff.LIE)
    if not claims and not calls:
        return ""
    tested = parse(move if claims or move in calls else calls[0])
    kinds = (game.rules.imagine(turn.view, turn.rng).bluff(tested) for _ in range(WORLDS))
    true = sum(kind in (Bluff.TRUTH, Bluff.WRONG_CALL) for kind in kinds) / WORLDS
    if claims:
        return _making(true)
    return _doubting(true) if move in calls else _allowing(true)


def _percent(share: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(share, 0.01), 0.99):.0%}"


def _making(true: float) -> str:
    if true == 1:
        return "It is true, so a challenge would only help you."
    if true == 0:
        return "It is a lie, but one that is worth the risk of a challenge."
    return f"It rests on what you have not seen, which makes it true about {_percent(true)} of the time."


def _doubting(true: float) -> str:
    if true == 0:
        return "Nothing that you have seen leaves room for that claim, so it is a lie."
    if true < 0.5:
        return f"Only about {_percent(true)} of what they could hold makes the claim true."
    return "The claim may well be true, but a rival who is never challenged can lie for free."


def _allowing(true: float) -> str:
    if true == 1:
        return "All that you have seen bears the claim out, so a challenge would fail."
    if true >= 0.5:
        return "The claim fits what you have seen, so a challenge would likely fail."
    if true > 0:
        return "By luck alone the claim would be unlikely, but people mostly claim what they have."
    return ""
