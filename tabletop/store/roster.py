"""The people who play at this laptop. Saves keep names as they were typed, and the roster says who is who."""

import unicodedata
from dataclasses import dataclass, field

from tabletop.engine.players import MOST_SEATS, Player


@dataclass
class Person:
    name: str
    colour: int = 0
    aliases: list[str] = field(default_factory=list)  # former names, and those that were merged into this one


@dataclass(frozen=True)
class Roster:
    """Of two people side by side, the earlier sits at the left."""

    people: list[Person]

    def find(self, name: str) -> Person | None:
        known = ((person, [person.name, *person.aliases]) for person in self.people)
        return next((person for person, names in known if folded(name) in map(folded, names)), None)

    def identity(self, name: str) -> str:
        """The same for all of one person's names, however they were typed."""
        return folded(person.name if (person := self.find(name)) else name)

    def player(self, name: str) -> Player:
        """A name as the roster has it, with its colour."""
        return Player(person.name, None, person.colour) if (person := self.find(name)) else Player(name)

    def enrol(self, name: str, colour: int | None = None) -> Person:
        """A newcomer gets the colour that is asked for, or else the least used."""
        if not (person := self.find(name)):
            used = [person.colour for person in self.people]
            person = Person(name, min(range(MOST_SEATS), key=used.count) if colour is None else colour)
            self.people.append(person)
        return person

    def rename(self, person: Person, name: str) -> None:
        """If the name is someone else's, the two become that one."""
        heir = self.find(name) or person
        if heir is person:
            person.name, former = name, [person.name, *person.aliases]
            person.aliases = [alias for alias in former if folded(alias) != folded(name)]
        else:
            heir.aliases += [person.name, *person.aliases]
            self.people.remove(person)

    def side(self, player: Player) -> int:
        """Lower is further to the left."""
        return self.people.index(person) if (person := self.find(player.name)) else len(self.people)

    def swap_sides(self, left: Player, right: Player) -> None:
        one, other = (self.people.index(self.enrol(player.name, player.colour)) for player in (left, right))
        self.people[one], self.people[other] = self.people[other], self.people[one]


def folded(name: str) -> str:
    """Without case or stray spaces."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())
