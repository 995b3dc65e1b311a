"""Why a move is a good one. Nothing here tells of a board out of sight, since remembering is the game."""

from tabletop.engine import parse
from tabletop.engine.words import count

from ..rules.site import MAP, in_a_set, placings
from ..rules.tiles import NAMED, special
from ..rules.view import OFFICE, PLAYS, ROOM_OF, Phase, View, price
from .plans import SHREWD, Outlook


def reason(view: View, text: str) -> str:
    move, room = parse(text), ROOM_OF[view.chairs[view.stage.turn]]
    board = view.boards[room]
    match move.verb:
        case "sit":
            return _of_a_chair(view, move.numbers[0])
        case "take" if board:
            heap = move.numbers[0] - 1
            tiles = count(len(board.piles[heap]), "tile")
            return f"For what you need, it is the best bargain: {tiles} for {price(board, heap)}."
        case "build" if board:
            ways = placings(board.cells, view.players, view.actor, NAMED[move.words[0]], False)
            points = max(
                won
                for cell, turn, won in ways
                if (MAP.names[cell], turn) == (move.words[1], move.numbers[-1])
            )
            return f"It scores {points}, and is the best way to build what is left of the set."
        case "survey" if view.stage.phase is Phase.SEND:
            return "Of these tiles, it does most toward a set at the other site."
        case "survey":
            kept = [tile for space, tile in enumerate(view.surveys[room], 1) if space not in move.numbers]
            if in_a_set((*kept, NAMED[move.words[0]])):
                return "It makes a set, which you can build at once."
            return "It is a step toward a set, and the best for its shape and for what it leaves in your bag."
        case "play":
            return f"Of the specials that you drew, the {special(NAMED[move.words[0]]).label} gains you most."
        case "done":
            return "No special here is worth the tile that it would cost."
        case "return":
            return "None of these fits, so they all go back to your bag."
    return "Of the tiles that you drew, it is the one that you will miss least."


def _of_a_chair(view: View, chair: int) -> str:
    room = ROOM_OF[chair]
    if room == OFFICE:
        if Outlook(view, SHREWD).stuck:
            return "No tile in your bag completes a set that you have begun, and the office may have one."
        return f"With {count(len(view.bag), 'tile')} in your bag, more would do you the most good now."
    if chair in PLAYS:
        return "The specials in your bag promise more now than a tile surveyed would."
    pegged = view.pegged[room][view.actor]
    if pegged >= 2:
        return f"You have {pegged} tiles surveyed there, so one more may make a set."
    return "Only your lower score counts, and work at this site does most to raise it in the end."
