from tabletop.engine.facts import Fact


def test_what_a_whisper_shows_reaches_only_its_audience():
    fact = Fact("You look.", audience=(0,), others="Someone looks.", shown="the board")
    assert fact.heard_by(0) == fact.logged_for(0) == Fact("You look.", shown="the board")
    assert fact.heard_by(1) == Fact("Someone looks.")


def test_a_fleeting_fact_is_heard_and_then_logged_as_the_others_heard_it():
    fact = Fact("It is a five.", audience=(0,), others="A card is shown.", fleeting=True)
    assert (fact.heard_by(0).text, fact.logged_for(0).text) == ("It is a five.", "A card is shown.")
    assert Fact("It is a five.", audience=(0,), fleeting=True).logged_for(0) is None
