"""What a kitten can meet in the city."""

from dataclasses import dataclass

from tabletop.engine.words import count

SKILLS = ("agility", "hunting", "charm", "courage")
AGILITY, HUNTING, CHARM, COURAGE = range(4)
NEAR, FAR, HIGH = range(3)  # where an encounter lies: near a home, far from it, or on a roof
PREY = ("insect", "fish", "bird", "mouse")
FRIEND, GIFT, DARE, SNACK = "friend", "gift", "dare", "snack"
DAUNTING = 7  # an encounter this hard also gives a treat


@dataclass(frozen=True)
class Encounter:
    name: str
    icon: str
    tier: int
    skill: int
    difficulty: int
    prize: str
    deed: str  # what a kitten that wins it does

    @property
    def treats(self) -> int:
        return 2 if self.prize == SNACK else int(self.difficulty >= DAUNTING)

    @property
    def reward(self) -> str:
        """The prize, in words."""
        if self.prize == SNACK:
            return count(self.treats, "treat")
        prize = f"prey ({self.prize})" if self.prize in PREY else f"a {self.prize}"
        return prize + " to carry home" * (self.prize == GIFT) + ", and a treat" * self.treats


ENCOUNTERS = {
    encounter.name.replace(" ", "-"): encounter
    for encounter in (
        Encounter("butterfly", "butterfly", NEAR, AGILITY, 3, "insect", "leaps and lands on the butterfly"),
        Encounter("sparrow", "bird", NEAR, AGILITY, 4, "bird", "is quicker than the sparrow"),
        Encounter("ball of yarn", "volleyball", NEAR, AGILITY, 3, GIFT, "rounds up the ball of yarn"),
        Encounter("ladybird", "ladybug", NEAR, HUNTING, 2, "insect", "puts a paw on the ladybird"),
        Encounter("goldfish", "fishbowl", NEAR, HUNTING, 3, "fish", "scoops out the goldfish"),
        Encounter("field mouse", "rodent", NEAR, HUNTING, 4, "mouse", "pounces on the field mouse"),
        Encounter("lost key", "key_variant", NEAR, HUNTING, 3, GIFT, "sniffs out the lost key"),
        Encounter("noodle cart", "noodles", NEAR, CHARM, 2, SNACK, "mews a scrap from the noodle cart"),
        Encounter("schoolchild", "account_school", NEAR, CHARM, 3, FRIEND, "walks the schoolchild to class"),
        Encounter("grandfather", "human_cane", NEAR, CHARM, 4, FRIEND, "curls up on the grandfather’s lap"),
        Encounter("puddle", "water", NEAR, COURAGE, 2, DARE, "wades right through the puddle"),
        Encounter("tortoise", "tortoise", NEAR, COURAGE, 3, FRIEND, "touches noses with the tortoise"),
        Encounter("bicycle", "bicycle_basket", NEAR, COURAGE, 4, DARE, "rides in the bicycle’s basket"),
        Encounter("bumblebee", "bee", NEAR, COURAGE, 4, "insect", "bats down the bumblebee"),
        Encounter("cicada", "bug", FAR, AGILITY, 4, "insect", "shakes the cicada from its tree"),
        Encounter("rabbit", "rabbit", FAR, AGILITY, 5, FRIEND, "keeps up with the rabbit"),
        Encounter("paper parasol", "umbrella", FAR, AGILITY, 5, GIFT, "runs down the paper parasol"),
        Encounter("koi", "fish", FAR, HUNTING, 5, "fish", "hooks the koi"),
        Encounter("pantry mouse", "cheese", FAR, HUNTING, 5, "mouse", "outwaits the pantry mouse"),
        Encounter("river duck", "duck", FAR, HUNTING, 6, "bird", "stalks the river duck"),
        Encounter("lucky charm", "clover", FAR, CHARM, 4, GIFT, "is given the lucky charm"),
        Encounter("postman", "mailbox", FAR, CHARM, 4, FRIEND, "joins the postman’s round"),
        Encounter("monk", "meditation", FAR, CHARM, 5, FRIEND, "makes the monk smile"),
        Encounter("sushi chef", "chef_hat", FAR, CHARM, 5, "fish", "melts the sushi chef’s heart"),
        Encounter("fish stall", "storefront", FAR, COURAGE, 5, "fish", "raids the fish stall"),
        Encounter("temple bell", "bell", FAR, COURAGE, 5, DARE, "sits under the temple bell as it booms"),
        Encounter("sleeping dog", "dog", FAR, COURAGE, 6, DARE, "tiptoes over the sleeping dog"),
        Encounter("grass snake", "snake", FAR, COURAGE, 7, DARE, "stares down the grass snake"),
        Encounter("stray kite", "kite", HIGH, AGILITY, 6, GIFT, "untangles the stray kite"),
        Encounter("bat", "bat", HIGH, AGILITY, 7, DARE, "plays tag with the bat"),
        Encounter("pinwheel", "pinwheel", HIGH, AGILITY, 8, GIFT, "plucks the pinwheel from the gable"),
        Encounter("attic dormouse", "rodent", HIGH, HUNTING, 6, "mouse", "surprises the attic dormouse"),
        Encounter("crow", "bird", HIGH, HUNTING, 7, "bird", "outwits the crow"),
        Encounter("drying mackerel", "fish", HIGH, HUNTING, 8, "fish", "unhooks the drying mackerel"),
        Encounter("old tomcat", "cat", HIGH, CHARM, 6, FRIEND, "wins over the old tomcat"),
        Encounter("stargazer", "telescope", HIGH, CHARM, 8, GIFT, "coaxes a ribbon from the stargazer"),
        Encounter("owl", "owl", HIGH, COURAGE, 7, FRIEND, "says good evening to the owl"),
        Encounter("ogre tile", "emoticon_devil", HIGH, COURAGE, 9, DARE, "hisses back at the ogre tile"),
    )
}
