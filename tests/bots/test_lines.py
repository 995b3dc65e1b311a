from tabletop.bots import best_line

# The bait pays well unless the rival finds its one good reply, which its rule of thumb does not.
PAYS = {("safe",): 0.5, ("bait", "usual"): 0.9, ("bait", "idle"): 0.9, ("bait", "sharp"): 0.1}


class Trap:
    def __init__(self):
        self.actor, self.line = 0, ()

    def moves(self):
        return {(): ["bait", "safe"], ("bait",): ["usual", "idle", "sharp"]}.get(self.line, [])

    def step(self, move):
        self.actor, self.line = 1, (*self.line, move)

    def finish(self):
        while moves := self.moves():
            self.step(moves[0])
        return PAYS[self.line], 1 - PAYS[self.line]


def test_more_playouts_find_the_reply_that_a_rule_of_thumb_misses():
    assert [best_line(Trap, playouts) for playouts in (0, 8, 300)] == ["bait", "bait", "safe"]
