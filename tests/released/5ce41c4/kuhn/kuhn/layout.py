from tabletop.table.geometry import Box
from tabletop.table.looks import Back, Button, Deck, Face, Mat, Token, Tone
from tabletop.table.theme import BLUE, GREEN, PLAY, RED
from tabletop.table.zones import row

BACK, CHIP = Back(BLUE, "poker_chip"), Token(RED, "poker_chip")
FACES = {
    "jack": Face("chess_knight", GREEN, "J"),
    "queen": Face("chess_queen", BLUE, "Q"),
    "king": Face("chess_king", RED, "K"),
}


def lay_out(table, view):
    table.duel_plates([2 - stake for stake in view.stakes])
    table.recent(Box(1000, 250, 250, 200))
    table.put("deck", Deck(BACK, 3 - len(view.cards)), (330, PLAY.y), stock=True)
    table.put("pot", Mat((320, 150), "The pot"), PLAY.centre)
    table.spread("stakes", [CHIP] * sum(view.stakes), row(PLAY.centre, sum(view.stakes), 56))
    for seat, y in ((table.rival, 150), (table.me, 555)):
        if seat < len(view.cards):
            table.put(f"card {seat}", FACES.get(view.cards[seat], BACK), (PLAY.x, y), scale=1.2)
        if view.stakes[seat] == 1:
            table.put(f"chip {seat}", CHIP, (PLAY.x - 130, y))
    stake, decline = ("call", "fold") if "bet" in view.said else ("bet", "check")
    if table.moves:
        table.drag(f"chip {table.me}", "pot", stake)
        table.button(Button(decline.title(), tone=Tone.PLAIN), (PLAY.x + 160, 555), decline)
        table.prompt(f"drag your chip to the pot to {stake}, or else {decline}.")
