"""What each claim and stance in a meeting is worth, against a rival whose ways are known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..rules.view import UNSAID, Meeting
from .model import STANCES, WORTHS, Spot, Stakes
from .reading import Mix, spot_of

Worths = Mapping[int, float]  # what the rival's card may be worth, with weights
SURPRISE = 0.02  # the chance of a word that no style would say


@dataclass(frozen=True)
class Talk:
    """One seat's side of a meeting, with its card down."""

    meeting: Meeting
    seat: int
    worth: int
    stakes: Stakes
    rival: Callable[[Spot], Mix]

    def values(self, worths: Worths) -> dict[str, float]:
        """For each of the moves that the seat has now."""
        meeting, seat = self.meeting, self.seat
        claim, heard, stance = meeting.claims[seat], meeting.claims[1 - seat], meeting.stances[1 - seat]
        if heard == UNSAID:
            return {f"claim {claim}": self._opening(claim, worths) for claim in WORTHS}
        worths = self._given(worths, f"claim {heard}", claiming=True)
        if stance:
            return self._last_word(
                claim, heard, stance == "call", self._given(worths, stance, claiming=False)
            )
        if claim != UNSAID:
            return self._reply(claim, heard, worths)
        return {f"claim {claim}": max(self._reply(claim, heard, worths).values()) for claim in WORTHS}

    def _given(self, worths: Worths, said: str, claiming: bool) -> Worths:
        weights = {
            worth: n
            * (SURPRISE + self.rival(spot_of(self.meeting, 1 - self.seat, worth, claiming)).get(said, 0))
            for worth, n in worths.items()
        }
        total = sum(weights.values())
        return {worth: n / total for worth, n in weights.items()}

    def _opening(self, claim: int, worths: Worths) -> float:
        steal = self.meeting.steal
        replies: dict[tuple[int, str], dict[int, float]] = {}
        for worth, n in worths.items():
            for said, share in self.rival(Spot(steal, False, worth, UNSAID, claim)).items():
                for stance, part in self.rival(Spot(steal, False, worth, int(said[-1]), claim)).items():
                    replies.setdefault((int(said[-1]), stance), {})[worth] = n * share * part
        return sum(
            self.stakes.granted(claim != self.worth) * sum(behind.values())
            if stance == "concede"
            else max(self._last_word(claim, heard, stance == "call", behind).values())
            for (heard, stance), behind in replies.items()
        )

    def _last_word(self, claim: int, heard: int, called: bool, worths: Worths) -> dict[str, float]:
        values = dict.fromkeys(STANCES, 0.0)
        for worth, n in worths.items():
            values["concede"] += n * self.stakes.conceded(heard != worth)
            outcome = self.worth >= worth, claim != self.worth, heard != worth
            values["call"] += n * self.stakes.showdown(*outcome, True, called)
            values["show"] += n * self.stakes.showdown(*outcome, False, called)
        return values

    def _reply(self, claim: int, heard: int, worths: Worths) -> dict[str, float]:
        values = dict.fromkeys(STANCES, 0.0)
        for worth, n in worths.items():
            values["concede"] += n * self.stakes.conceded(heard != worth)
            outcome = self.worth > worth, claim != self.worth, heard != worth
            for stance, calls in (("call", True), ("show", False)):
                mix = self.rival(Spot(self.meeting.steal, True, worth, heard, claim, calls))
                values[stance] += (
                    n
                    * sum(
                        share * self.stakes.granted(claim != self.worth)
                        if answer == "concede"
                        else share * self.stakes.showdown(*outcome, calls, answer == "call")
                        for answer, share in mix.items()
                    )
                    / sum(mix.values())
                )
        return values
