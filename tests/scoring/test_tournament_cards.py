from hypothesis import given
from hypothesis import strategies as st

from companion.golf.facts import Scored
from companion.golf.setup import ALL_HOLES, BACK_NINE, Hole, Player, Setup
from companion.scoring.card import Card
from companion.scoring.formats import FORMATS
from companion.scoring.summary import summarise
from companion.scoring.tournaments.cards import tally_of
from companion.scoring.tournaments.event import FORMAT_IDS, DayCard, Event, Golfer, Terms
from companion.scoring.tournaments.leaderboard import leaderboard_of
from companion.scoring.tournaments.progress import Progress


@given(
    form=st.sampled_from(FORMAT_IDS),
    holes=st.sampled_from([ALL_HOLES, BACK_NINE]),
    allowance=st.integers(-6, 54),
    indexes=st.permutations(ALL_HOLES) | st.just([None] * 18),
    pars=st.just([3, 4, 5] * 6) | st.just([4] * 11 + [None] * 7),
    strokes=st.lists(st.sampled_from([*range(1, 12), None]), min_size=18, max_size=18),
    played=st.integers(0, 30),
)
def test_a_brief_card_adds_up_as_the_full_card_does(
    form, holes, allowance, indexes, pars, strokes, played
):
    course = tuple(map(Hole, pars, indexes))
    setup = Setup(
        game="",
        course="",
        players=(Player("Ann"),),
        holes=holes,
        card=course,
        net=True,
        allowances=(allowance,),
    )
    card = Card(setup, (Scored(hole, 0, strokes[hole - 1]) for hole in holes[:played]))
    brief = DayCard(1, 0, summarise(card).balls[0].strokes, course, allowance, closed=False)
    assert tally_of(FORMATS[form], holes, brief) == FORMATS[form].tally(card, 0)


def board_without_pars(form, *cards):
    terms = Terms(name="Open", setup=Setup(game="", course="", players=(), format=form))
    golfers = tuple(
        Golfer(at, f"G{at}", None, None, {1: DayCard(at, 0, strokes, (Hole(),) * 18, 0, False)})
        for at, strokes in enumerate(cards)
    )
    return leaderboard_of(Progress(Event(1, terms, golfers)))


def test_stroke_play_needs_no_pars():
    assert board_without_pars("stroke", (5,) * 18, (4,) * 18).headline == "G1 wins"
    part_played = board_without_pars("stroke", (5,) * 3 + (0,) * 15, (4,) * 18)
    assert [line.name for line in part_played.lines] == ["G1", "G0"]


def test_stableford_waits_for_the_pars_and_names_no_winner():
    board = board_without_pars("stableford", (5,) * 18, (4,) * 18)
    assert not board.finished and "par" in board.notice
    assert [line.place for line in board.lines] == [None, None]
