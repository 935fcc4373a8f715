import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.golf import facts
from companion.golf.errors import BadAnswer
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, HOLES, Hole
from companion.scoring.formats import FORMATS, format_of
from companion.scoring.formats.ties import Entrant
from companion.scoring.line_ups import LINE_UPS, line_up_of, line_ups_for
from companion.scoring.presentation.printout import player_lines
from tests.scoring.cards import X, card_of, course, outcome_of, placed

PARS = [4] * HOLES
PAIRS = {"partners": ((0, 1), (2, 3))}
NO_INDEXES = course(indexes=[None] * HOLES)


def pars_but(**strokes):
    """pars_but(h3=5) is a bogey on the third."""
    return [strokes.get(f"h{hole}", 4) for hole in ALL_HOLES]


def test_holing_out_first_neither_wins_nor_loses_the_lead():
    assert outcome_of([3], []).headline == "All level so far"
    assert outcome_of([3, 4], [4]).headline == "Ann leads after 1 hole"
    assert outcome_of([4, 4], [4], format="stableford").headline == "All level after 1 hole"
    assert placed(outcome_of([3, 6], [4])) == [(1, "Ann", "+1"), (2, "Bob", "E")]


def test_partners_count_their_better_ball_even_if_one_picks_up():
    outcome = outcome_of([X, 3], [4, 6], [4, 4], [5, 4], **PAIRS)
    assert outcome.headline == "Ann & Bob lead after 2 holes"
    assert placed(outcome) == [(1, "Ann & Bob", "-1"), (2, "Cy & Di", "E")]


def test_picking_up_is_no_return_in_stroke_play_and_only_a_lost_hole_elsewhere():
    rows = pars_but(h1=X, h2=1, h3=3), pars_but(h1=9)
    assert placed(outcome_of(*rows)) == [(1, "Bob", "+5"), (2, "Ann", "NR")]
    assert placed(outcome_of(*rows, format="stableford"))[0] == (1, "Ann", "38 pts")
    assert placed(outcome_of(*rows, format="par")) == [(1, "Ann", "1 up"), (2, "Bob", "1 down")]
    assert outcome_of(pars_but(h1=X), pars_but(h2=X), ties="sudden-death").headline == "No return"


def test_strokes_are_ignored_in_a_gross_round():
    rows, strokes = (PARS, [5] * HOLES), (0, 19)
    for form in FORMATS:
        assert outcome_of(*rows, format=form, allowances=strokes).standings[0].name == "Ann"
        net = outcome_of(*rows, format=form, allowances=strokes, net=True)
        assert [standing.name for standing in net.standings if standing.place == 1] == ["Bob"]


def test_a_whole_net_round_needs_no_index_but_part_of_one_does():
    options = {"card": NO_INDEXES, "net": True, "allowances": (-2, 20)}
    outcome = outcome_of(PARS, [5] * HOLES, **options)
    assert [one.detail for one in outcome.standings] == ["90 − 20 = 70", "72 + 2 = 74"]
    part = outcome_of([4] * 3, [5] * 3, **options)
    assert (part.known, part.headline) == (False, "Waiting for a stroke index")
    assert "the stroke index of holes 1 to 3" in part.working


def test_points_wait_for_a_par_and_come_when_it_is_given():
    card = card_of([4, 4], format="stableford", card=(Hole(4), *[Hole()] * 17))
    assert "the par of hole 2," in FORMATS["stableford"].outcome(card).working
    card.add(facts.HoleKnown(2, par=5))
    assert FORMATS["stableford"].outcome(card).headline == "Ann: 5 points after 2 holes"


def test_an_unknown_index_holds_up_a_match_only_where_it_could_decide_a_hole():
    options = {"format": "match", "card": NO_INDEXES, "net": True, "allowances": (0, 5)}
    assert outcome_of([3], [6], **options).headline == "Ann 1 up"
    assert not outcome_of([4], [5], **options).known


def test_countback_orders_every_place_and_shows_its_working():
    rows = pars_but(h1=3, h18=5), pars_but(h1=5, h18=3), pars_but(h10=5, h18=3), [5] * HOLES
    outcome = outcome_of(*rows, ties="countback")
    assert outcome.headline == "Bob wins on countback"
    assert [standing.name for standing in outcome.standings] == ["Bob", "Cy", "Ann", "Di"]
    assert outcome.working == "Last 9: Ann 37, Bob 35, Cy 36."
    assert outcome_of(*rows).headline == "Ann, Bob and Cy tie"


def test_a_net_countback_over_nine_holes_takes_off_ninths():
    rows = [4] * 9, [6, 5, 5, 4, 4, 4, 5, 4, 4]
    outcome = outcome_of(*rows, holes=BACK_NINE, net=True, allowances=(0, 5), ties="countback")
    assert outcome.working == "Last 6: Ann 24 − 0 = 24, Bob 25 − 3 = 22."


def test_sudden_death_drops_the_beaten_and_keeps_the_strokes():
    rows = [*PARS, 4, 4], [*pars_but(h5=6), 5, 4], [*PARS, 5, X], [*[6] * HOLES, X, X]
    card = card_of(*rows, ties="sudden-death", net=True, allowances=(0, 2, 0, 0))
    form = format_of(card.setup)
    assert [form.sides_playing(card, hole) for hole in (19, 20)] == [[0, 1, 2], [0, 1]]
    outcome = form.outcome(card)
    assert (outcome.headline, form.next_hole(card)) == ("Bob wins the play-off", None)
    assert [standing.place for standing in outcome.standings] == [1, 2, 2, 4]
    assert outcome.working.splitlines()[1] == "Play-off, hole 2: Ann 4, Bob 3."


@pytest.mark.parametrize(
    ("won", "headline"),
    [
        ("ABH", "All square"),
        ("AAB" + "A", "Ann 2 up"),
        ("BB" + "H" * 14, "Bob 2 up, dormie"),
        ("AAA" + "H" * 13 + "BB", "Ann wins 3 and 2"),
        ("H" * 17 + "B", "Bob wins 1 up"),
        ("AB" * 9, "Match halved"),
    ],
)
def test_a_match_in_golfs_words(won, headline):
    rows = ([3 if letter == side else 4 for letter in won] for side in "AB")
    assert outcome_of(*rows, format="match").headline == headline


def test_we_and_they_on_the_card():
    card = card_of([4, 4, X], [3, 5, 4], [4, 5, X], format="match", partners=((0,), (1, 2)))
    listed = {line.label: line for line in player_lines(card)}
    assert list(listed) == ["Ann", "We", "Bob", "Cy", "They"]
    assert listed["We"].over([1, 2, 3, 4]) == ["−", "+", "−", ""]
    assert (listed["They"].total(FRONT_NINE), listed["Ann"].total(FRONT_NINE)) == ("+1", "NR")


def test_golfprofis_example_of_a_net_hole():
    options = {"format": "match", "net": True, "allowances": (54, 36)}
    assert outcome_of([6], [6], **options).headline == "Ann 1 up"


def test_each_match_of_a_three_ball_has_its_own_strokes():
    options = {"format": "match", "net": True, "allowances": (0, 5, 6)}
    assert "Bob v Cy: Cy 1 up." in outcome_of([4], [4], [4], **options).working
    own = outcome_of([4], [4], [4], rules={"match-strokes": "own"}, **options)
    assert "Bob v Cy: All square." in own.working


def test_skins_carry_over_and_can_be_played_off():
    rows = pars_but(h3=3), pars_but(h3=5, h4=3), pars_but(h18=5)
    assert outcome_of([4, 4], [4, 4], format="skins").headline == "All level, 2 carried"
    outcome = outcome_of(*rows, format="skins")
    assert placed(outcome) == [(1, "Ann", "3 skins"), (2, "Bob", "1 skin"), (3, "Cy", "0 skins")]
    assert outcome.working.endswith("14 skins went unclaimed.")
    extra = [*rows[0], 5], [*rows[1], 4], [*rows[2], X]
    card = card_of(*extra, format="skins", ties="sudden-death")
    assert FORMATS["skins"].sides_playing(card, 19) == [0, 1]
    assert FORMATS["skins"].outcome(card).headline == "Bob wins with 15 skins"


def test_an_abandoned_round_has_no_winner():
    card = card_of([3, 4, 9], [4, 4])
    card.add(facts.Abandoned())
    outcome = FORMATS["stroke"].outcome(card)
    assert (outcome.headline, placed(outcome)[0]) == ("Round abandoned", (1, "Ann", "-1"))
    assert outcome.working == "When play stopped: Ann leads after 2 holes."


def test_an_index_used_twice_is_pointed_out():
    twice = course(indexes=[2, *range(2, HOLES + 1)])
    outcome = outcome_of([4], card=twice, net=True, allowances=(5,))
    assert outcome.working == "Stroke index 2 is on holes 1 and 2: check the card."


def test_tallies_and_tie_breaks_work_across_cards():
    form = FORMATS["stroke"]
    first, second = card_of(pars_but(h1=3, h18=5)), card_of(PARS, pars_but(h1=5, h12=3))
    total = form.tally(first, 0) + form.tally(card_of([3, 3]), 0)
    assert (total.holes, total.score, form.figure(total)) == (20, 78, "-2")
    ann, bob = Entrant(first, 0), Entrant(second, 1)
    assert form.countback([ann, bob]).behind == {bob: 0, ann: 1}
    assert form.play_off([ann, bob], [2, 3]).leaders == [ann, bob]
    assert form.play_off([ann, bob], ALL_HOLES).leaders == [ann]


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (4, {"format": "match"}, "two sides"),
        (1, {"format": "skins"}, "two sides"),
        (2, {"format": "match", "ties": "countback"}, "no countback"),
    ],
)
def test_what_cannot_be_played_is_refused(players, options, message):
    setup = card_of([], players=players, **options).setup
    with pytest.raises(BadAnswer, match=message):
        format_of(setup).check(setup)


def test_every_line_up_on_offer_can_be_played_and_is_known_again():
    offered = set()
    for form in FORMATS.values():
        for players in range(1, 5):
            plain = card_of([], players=players, format=form.id).setup
            for line_up in line_ups_for(plain):
                for sides in line_up.pairings(players):
                    setup = line_up.applied_to(plain, sides)
                    setup.check()
                    form.check(setup)
                    assert line_up_of(setup) is line_up
                    offered.add(line_up.id)
    assert offered == set(LINE_UPS)


@settings(max_examples=150)
@given(st.data())
def test_a_result_is_unknown_or_the_same_as_on_the_full_card(data):
    form = data.draw(st.sampled_from(list(FORMATS.values())))
    rng = data.draw(st.randoms(use_true_random=False))
    players, holes = rng.choice((2, 3)), rng.choice((ALL_HOLES, BACK_NINE))
    played = rng.choice((1, 4, len(holes)))
    rows = [[rng.choice((3, 4, 4, 4, 5, 7)) for _ in range(played)] for _ in range(players)]
    whole = course(indexes=rng.sample(ALL_HOLES, HOLES))
    part = list(whole)
    for at in rng.sample(range(HOLES), 2):
        part[at] = rng.choice((Hole(), Hole(par=4), Hole(index=whole[at].index)))
    strokes = tuple(rng.choice((0, 0, 3, 18, -2)) for _ in rows)
    options = {"format": form.id, "holes": holes, "ties": rng.choice(form.ties), "net": True}
    truth, guess = (
        outcome_of(*rows, card=tuple(known), allowances=strokes, **options)
        for known in (whole, part)
    )
    assert truth.known
    if guess.known:
        assert guess.headline == truth.headline
        assert [one[:2] for one in placed(guess)] == [one[:2] for one in placed(truth)]
    else:
        assert "The result depends on the" in guess.working
