from companion.games import GAMES
from companion.table.topics import topics


def test_a_golfers_card_offers_only_the_rows_that_are_thrown_for(clubhouse):
    card, club, *_ = topics(GAMES["asg-golf"], clubhouse.book("asg-golf"), {})
    assert card.title == "Stuart Appleby"
    assert [bool(entry.scheme) for entry in card.entries] == [True] * 3
    assert club.entries
