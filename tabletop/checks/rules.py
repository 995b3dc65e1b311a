"""What holds for the rules of every game."""

import re
from itertools import islice
from random import Random

import msgspec

from tabletop.checks.case import Case, Flaw, expect, in_every_setup, once
from tabletop.checks.twins import check_facts, check_secrets, legal
from tabletop.engine.rules import parse
from tabletop.engine.story import Story
from tabletop.store.files import saves_folder
from tabletop.store.saves import load, save

EVERY_STEP = 200  # of a longer match, later steps are sampled


@in_every_setup
def random_matches_end_with_winners_scores_and_a_reason(case: Case) -> None:
    for seed in range(10):
        result = case.finished(seed).result
        assert result
        expect(set(result.winners) <= set(range(case.players)), f"the winners are not seats: {result}")
        whole = [type(score) for score in result.scores] == [int] * case.players
        expect(whole, f"the scores are not one integer for each seat: {result}")
        expect(result.why.endswith((".", "!")), f"the reason is not a sentence: {result}")


@in_every_setup
def moves_are_short_lower_case_and_distinct_and_weights_are_positive(case: Case) -> None:
    for match in case.random_play():
        moves = match.moves()
        expect(len(set(moves)) == len(moves), f"a move is offered twice: {moves}")
        for move in moves:
            expect(re.fullmatch(r"[a-z][a-z0-9 -]{0,39}", move), f"{move!r} is not a short lower-case move")
        for move, weight in match.odds().items():
            expect(type(weight) is int and weight > 0, f"{move!r} has the weight {weight!r}")


@in_every_setup
def a_match_saved_at_any_step_loads_the_same(case: Case) -> None:
    length, path = len(case.finished().steps), saves_folder() / "match.json"
    stops = {0, length, *Random(0).sample(range(length), min(length, 12))}
    for step, match in enumerate(case.random_play()):
        if step in stops:
            save(match, path)
            first, second = (
                (one.steps, one.moves(), one.result, one.view(step % case.players))
                for one in (match, load(path))
            )
            expect(first == second, f"the same steps gave another match: {match.steps}")


@in_every_setup
def an_imagined_state_fits_its_view_and_can_be_played_on(case: Case) -> None:
    rng = Random(0)
    for seed in range(2):
        for step, match in enumerate(case.random_play(seed)):
            if step > EVERY_STEP and step % 7:
                continue
            state = match._state
            for seat in {None, step % case.players, max(state.actor, 0)}:
                view = state.view(seat)
                imagined = case.game.rules.imagine(view, rng)
                if (again := imagined.view(seat)) != view or hash(again) != hash(view):
                    raise Flaw(f"a state imagined from\n  {view}\nhas the view\n  {again}")
                if seat == state.actor and legal(imagined) != match.moves():
                    raise Flaw(f"a state imagined from {view} has other moves: {legal(imagined)}")
                for _ in range(30 if step % 10 == 0 else 1):
                    if moves := legal(imagined):
                        imagined.step(rng.choice(moves))


@in_every_setup
def a_view_is_plain_json_and_loses_nothing_on_the_way(case: Case) -> None:
    for match in islice(case.random_play(), 0, None, 11):
        for seat in (None, case.players - 1):
            view, typed = match.view(seat), match._state.view(seat)
            expect(typed.seat == seat, f"the view for seat {seat} says that it is for {typed.seat}")
            if (again := msgspec.convert(view["table"], case.game.rules.view_type)) != typed:
                raise Flaw(f"by way of JSON, the view\n  {typed}\nbecomes\n  {again}")


@in_every_setup
def every_step_is_told_and_a_copy_is_untouched_by_later_steps(case: Case) -> None:
    story = Story(case.game.rules(case.setup))
    for actor, move in case.finished().steps:
        before = story.state.copy()
        remembered = repr(vars(before))
        facts = [beat.fact for beat in story.watch(move) if beat.fact]
        told = any(actor == "chance" or fact.heard_by(actor) for fact in facts)
        expect(told, f"the step {move!r} tells its actor nothing")
        expect(repr(vars(before)) == remembered, f"the step {move!r} changes an earlier copy of the state")


@in_every_setup
def twin_matches_give_a_seat_the_same_views(case: Case) -> None:
    unlisted = check_secrets(case.game, case.setup, Random(0), matches=2) - case.game.rules.secret_verbs
    expect(not unlisted, f"{sorted(unlisted)} hide something, and are not in secret_verbs")


@in_every_setup
def a_seat_is_told_no_more_than_its_view_knows(case: Case) -> None:
    for seed in range(3):
        check_facts(case.game, case.setup, Random(seed))


@once
def each_secret_verb_really_keeps_a_secret(case: Case) -> None:
    told = set(case.game.rules.secret_verbs)
    for seed in range(30):
        told -= check_secrets(case.game, case.setup, Random(seed), matches=1)
        if not told:
            return
    raise Flaw(f"{sorted(told)} are in secret_verbs, but every seat is told what they do")


@in_every_setup
def undo_and_automatic_moves_give_nothing_away(case: Case) -> None:
    rng, imagine = Random(0), case.game.rules.imagine
    for match in case.random_play():
        state, seat = match._state, match._state.actor
        if seat < 0:
            continue
        move = rng.choice(match.moves())
        if state.routine():
            choices = {len(legal(imagine(state.view(None), rng))) for _ in range(8)}
            expect(
                choices == {1}, f"{move!r} is made as routine, but an onlooker cannot know it to be forced"
            )
        if state.retractable(parse(move)):
            worlds = [state.copy(), *(imagine(state.view(seat), rng) for _ in range(4))]
            for world in worlds:
                world.step(move)
            learned = len({world.view(seat) for world in worlds}) > 1
            expect(not learned, f"{move!r} can be taken back, but teaches its seat something")
