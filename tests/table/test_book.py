"""The book as rounds are played, corrected and imported, and as players change."""

from contextlib import closing
from datetime import date
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.clubhouse.clubhouse import Clubhouse
from companion.files.errors import BadFile
from companion.golf.errors import CompanionError, InUse
from companion.golf.prompts import Cell
from companion.golf.setup import Player
from companion.round.overrides import Abandon, GivePutt, SetStrokes
from scripts.harness.playing import play, setup_for
from tests.shoebox import (
    HOUSE,
    PARS,
    PROFI,
    correct,
    exported,
    lay_out_course,
    over_par,
    pages,
    play_round,
    row,
    shoebox,
    take_in,
)  # fmt: skip

FIRST, SECOND = date(2026, 3, 1), date(2026, 3, 2)


@pytest.fixture
def club(clubhouse):
    lay_out_course(clubhouse)
    return clubhouse


def fresh_club(folder):
    club = Clubhouse(Path(folder))
    club.database.query("PRAGMA synchronous = OFF")
    return club


def test_a_round_enters_the_book_and_the_next_is_played_off_the_new_handicap(club):
    entry = club.handicaps.entry(play_round(club, over_par(49), game=PROFI), 0)
    assert entry.explanation == "41 points: 5 x 1.0, from 54 to 49"
    gained, lost, ahead = club.handicaps.unlocks(entry)
    assert [unlock.handicap for unlock in (*gained, *lost, *ahead)] == [53, 52, 48]
    setup = club.prepared(setup_for(club, PROFI, (Player("ANN"), Player("Bob")), practice=False))
    assert setup.players == (Player("Ann", Decimal(49)), Player("Bob", Decimal(54)))
    assert setup.allowances == (49, 54)


def test_practice_uses_the_handicap_and_stays_out_of_the_book(club):
    take_in(club, shoebox(row(handicap=12)))
    round_id = play_round(club, PARS, PARS, practice=True, course=None)
    assert club.rounds.get(round_id).setup.players[0].handicap == 12
    assert club.handicaps.entry(round_id, 0) is None
    assert club.players.names() == ["Ann"]
    assert len(exported(club).splitlines()) == 2


def test_a_new_games_draft_takes_its_way_with_ties_and_ignores_imports(club):
    play_round(club, PARS)
    take_in(club, shoebox(row(player="Zed", game=PROFI)))
    assert (club.draft().ties, club.draft(PROFI).ties) == ("stand", "sudden-death")
    assert club.draft(PROFI).players == (Player("Ann"),)


def test_undoing_the_last_score_takes_the_round_out_of_the_book(club):
    with closing(club.open_round(play_round(club, PARS))) as table:
        table.undo(table.token)
        assert pages(club) == (None, [])
        play(table, 9)
    assert pages(club)[1][0][1] == 76
    assert club.rounds.rebuild_summaries() == 0


def test_a_round_abandoned_on_the_first_tee_leaves_no_card(club):
    with closing(club.new_round(setup_for(club, practice=False, score_only=True))) as table:
        table.override(table.token, Abandon())
    assert (pages(club), len(exported(club).splitlines())) == ((None, []), 1)


def test_a_guided_round_brings_its_putts_and_the_summary_keeps_step(club):
    with closing(club.new_round(setup_for(club, practice=False, holes=(1,)))) as table:
        table.override(table.token, SetStrokes(0, 3))
        table.override(table.token, GivePutt(0))
    [card] = club.handicaps.cards(HOUSE)
    assert (card.gross, card.putts[0], club.rounds.rebuild_summaries()) == (4, 1, 0)


def test_summaries_can_be_rebuilt_from_the_facts(club):
    play_round(club, PARS)
    before = pages(club)
    club.database.query("UPDATE rounds SET summary = 'lost'")
    assert club.rounds.rebuild_summaries() == 1
    assert pages(club) == before


@pytest.mark.parametrize("imported", [False, True])
def test_a_correction_moves_the_book_and_no_other_rounds_result(club, imported, tmp_path):
    if imported:
        rows = (row(day, over_par(n), game=PROFI) for day, n in ((FIRST, 49), (SECOND, 47)))
        take_in(club, shoebox(*rows))
    else:
        play_round(club, over_par(49), game=PROFI, day=FIRST)
        play_round(club, over_par(47), game=PROFI, day=SECOND)
    first, second = club.handicaps.book(PROFI, "Ann").entries
    correct(club, first.card.round_id, 1, 4)
    after = club.handicaps.book(PROFI, "Ann").entries
    assert [entry.after for entry in after] == [46, 46]
    assert (after[1].net, after[1].points) == (second.net, second.points) == (70, 38)
    assert after[1].explanation.startswith("Played off 49.0, and counted off 46.0.")
    assert club.card(second.card.round_id).setup.allowances == (49,)
    with fresh_club(tmp_path / "other") as other:
        take_in(other, exported(club))
        assert pages(other, PROFI) == pages(club, PROFI)


def test_a_corrected_date_reorders_the_book(club):
    play_round(club, over_par(49), game=PROFI, day=FIRST)
    club.correct_date(play_round(club, over_par(47), game=PROFI, day=SECOND), date(2025, 1, 1))
    handicap, rounds = pages(club, PROFI)
    assert (handicap, [points for _, _, _, points, _, _ in rounds]) == (47, [38, 41])


cards = st.lists(st.integers(2, 10) | st.just("X"), min_size=18, max_size=18)


@settings(max_examples=20)
@given(st.sampled_from([HOUSE, PROFI]), st.lists(cards, min_size=1, max_size=5), st.data())
def test_a_corrected_last_round_gives_the_same_book_as_a_clean_entry(game, played, data):
    hole, slip = data.draw(st.integers(1, 18)), data.draw(st.integers(1, 12))
    *earlier, last = played
    last = ["picked-up" if strokes == "X" else strokes for strokes in last]
    books = []
    for entered in (last, [*last[: hole - 1], slip, *last[hole:]]):
        with TemporaryDirectory() as folder, fresh_club(folder) as club:
            lay_out_course(club)
            take_in(club, shoebox(*(row(FIRST, each, game=game) for each in earlier)))
            round_id = play_round(club, entered, game=game, day=SECOND)
            if entered is not last:
                correct(
                    club, round_id, hole, None if played[-1][hole - 1] == "X" else last[hole - 1]
                )
            books.append(pages(club, game))
    assert books[0] == books[1]


def test_old_cards_can_come_in_any_order_and_before_their_course(clubhouse):
    take_in(clubhouse, shoebox(row(SECOND, over_par(47), game=PROFI)))
    take_in(clubhouse, shoebox(row(FIRST, over_par(49), game=PROFI)))
    assert [page[1:5] for page in pages(clubhouse, PROFI)[1]] == [
        (121, None, None, 54),
        (119, None, None, 54),
    ]
    lay_out_course(clubhouse)
    assert [page[1:5] for page in pages(clubhouse, PROFI)[1]] == [
        (121, 67, 41, 49),
        (119, 70, 38, 47),
    ]
    with closing(clubhouse.open_round(1)) as table:
        assert (table.card.to_par(0), table.view.undo) == (47, None)


def test_a_round_keeps_its_pars_rating_and_slope(club):
    club.book(HOUSE).put(Cell("course:Pebble Beach", "rating", "all"), "70.5")
    play_round(club, PARS)
    take_in(club, shoebox(row()))
    before = pages(club)
    assert all("rating 70.5: differential 1.5" in page[-1] for page in before[1])
    club.book(HOUSE).put(Cell("course:Pebble Beach", "slope", "all"), "150")
    club.book(HOUSE).put(Cell("course:Pebble Beach", "par", "1"), "3")
    assert pages(club) == before


def test_a_blank_hole_on_an_imported_card_can_be_filled_in(club):
    take_in(club, shoebox(row(strokes=PARS[:17])))
    assert not club.handicaps.entry(1, 0).counts
    correct(club, 1, 18, 5)
    assert club.handicaps.entry(1, 0).counts
    with closing(club.open_round(1)) as table:
        table.undo(table.token)
    assert club.handicaps.entry(1, 0).gross == sum(PARS[:17])


@pytest.mark.parametrize("file_name", ["cards.csv", "cards.xlsx"])
def test_export_then_import_into_an_empty_folder_gives_the_same_books(club, tmp_path, file_name):
    club.book(HOUSE).put(Cell("course:Pebble Beach", "slope", "all"), "130")
    for name, game, handicap in (("Ann", PROFI, "39"), ("Bob", HOUSE, "+1.5"), ("=Di", HOUSE, "7")):
        club.handicaps.set_starting(game, club.players.add(name), handicap)
    for strokes in (35, 3, -4, 8):
        play_round(club, over_par(strokes), over_par(1), day=SECOND)
    play_round(club, over_par(33), game=PROFI, day=FIRST)
    play_round(club, over_par(20), game=PROFI, counts=False)
    play_round(club, PARS, players=2, partners=((0, 1),), shared_ball=True)
    take_in(club, shoebox(row(FIRST, ["X", *PARS[1:9]]), row(SECOND, PARS, "Bob", HOUSE, 4.5)))
    content = exported(club, file_name)
    assert take_in(club, content, file_name).is_empty
    with fresh_club(tmp_path / "other") as other:
        take_in(other, content, file_name)
        for game in (HOUSE, PROFI):
            for name in ("Ann", "Bob", "=Di"):
                assert pages(other, game, name) == pages(club, game, name)
        assert sorted(exported(other).splitlines()) == sorted(exported(club).splitlines())
        assert take_in(other, content, file_name).is_empty


def test_export_writes_a_handicap_only_where_it_was_set_by_hand(club):
    take_in(club, shoebox(row(FIRST, game=PROFI, handicap=39), row(SECOND, game=PROFI)))
    play_round(club, PARS, game=PROFI, day=SECOND)
    assert [line.split(b",")[4] for line in exported(club).splitlines()[1:]] == [b"39.0", b"", b""]


def test_putts_travel_with_a_card(club):
    putts = " ".join(["2", "0", "?", *["1"] * 15])
    take_in(club, shoebox(row(FIRST, PARS, "Ann", HOUSE, "", putts), more="putts"))
    assert exported(club).decode().strip().endswith(putts)


def test_rows_without_ids_match_by_content_and_occurrence(club):
    assert len(take_in(club, shoebox(row(), row())).new) == 2
    assert take_in(club, shoebox(row(), row(player=" ANN"))).is_empty
    assert len(take_in(club, shoebox(row(), row(), row())).new) == 1
    correct(club, 1, 1, 9)
    club.players.rename("Ann", "Anna")
    again = take_in(club, shoebox(row(), row(), row()))
    assert (again.is_empty, again.differing) == (True, ["cards.csv, line 2"])
    assert club.players.names() == ["Anna"]


def test_rows_with_ids_match_by_id(club):
    def numbered(*rows):
        return take_in(
            club, shoebox(*(row(*each, HOUSE, "", id_) for id_, *each in rows), more="id")
        )

    assert len(numbered((1, FIRST, PARS, "Ann"), (2, FIRST, PARS, "Ann")).new) == 2
    assert numbered((1, FIRST, over_par(1), "Ann")).differing == ["cards.csv, line 2"]
    sharing = (1, FIRST, PARS, "Bob"), (1, FIRST, PARS, "Ann")
    assert [len(numbered(*sharing).new) for _ in range(2)] == [1, 0]
    with pytest.raises(BadFile, match=r"line 3, column id.*another card"):
        numbered((3, FIRST, PARS, "Cy"), (2, SECOND, over_par(9), "Di"))
    with pytest.raises(BadFile, match=r"line 3, column id.*also on"):
        numbered((3, FIRST, PARS, "Cy"), (3, SECOND, PARS, "Cy"))
    assert club.players.spelt("Cy") is None


def test_renaming_reaches_every_card_and_play_goes_on(club):
    finished = play_round(club, PARS, PARS)
    with closing(club.new_round(setup_for(club, players=2))) as table:
        play(table, 7, 9)
        awaited = table.prompt.key
    club.players.rename("ann", 'Zoë "Z"')
    assert club.card(finished).setup.ball_name(0) == 'Zoë "Z"'
    with closing(club.open_round(table.id)) as table:
        assert (table.prompt.key, table.view.balls[0].name) == (awaited, 'Zoë "Z"')
    with pytest.raises(CompanionError, match="Merge them"):
        club.players.rename("Bob", 'zoë "z"')


def test_a_name_is_one_player_however_it_was_typed(club):
    names = ("Zoë O'Neil", "ZOE\u0308  O’NEIL", "Ｚｏë o'neil")
    take_in(club, shoebox(*(row(player=name) for name in names)))
    assert club.players.names() == ["Zoë O'Neil"]


def test_merging_makes_one_book_unless_they_shared_a_card(club):
    take_in(club, shoebox(row(), row(SECOND, player="Annie"), row(SECOND, player="Annie")))
    club.players.merge("Annie", "Ann")
    assert (club.players.names(), pages(club)[0]) == (["Ann"], -2)
    play_round(club, PARS, PARS)
    with pytest.raises(CompanionError, match="already on their card"):
        club.players.merge("Bob", "Ann")


def test_removing_a_player_leaves_the_others_their_rounds(club):
    play_round(club, PARS)
    together = play_round(club, PARS, over_par(3))
    bobs = pages(club, name="Bob")
    club.players.remove("Ann")
    correct(club, together, 1, 5)
    assert (club.players.names(), club.rounds.finished_ids()) == (["Bob"], [together])
    assert (pages(club), pages(club, name="Bob")) == ((None, []), bobs)


def test_an_open_round_cannot_be_deleted(club):
    with closing(club.open_round(play_round(club, PARS))) as table, pytest.raises(InUse):
        club.delete_round(table.id)
    club.delete_round(table.id)
    assert pages(club) == (None, [])


def test_a_removed_player_is_not_in_the_next_draft(club):
    play_round(club, PARS, PARS, partners=((0, 1),))
    club.players.remove("Ann")
    assert (club.draft().players, club.draft().partners) == ((Player("Bob"),), ())


def test_a_rating_that_comes_with_the_pars_reaches_the_cards_imported_before(clubhouse, tmp_path):
    def describe_course(club, rating):
        lay_out_course(club, HOUSE, "Home")
        club.book(HOUSE).put(Cell("course:Home", "rating", "all"), rating)
        club.book(HOUSE).put(Cell("course:Home", "slope", "all"), "128")

    cards = shoebox(*(row(strokes=over_par(over), course="Home") for over in (9, 12, 15, 7)))
    with fresh_club(tmp_path / "course first") as other:
        describe_course(other, "70.5")
        take_in(other, cards)
        wanted = pages(other)
    take_in(clubhouse, cards)
    describe_course(clubhouse, "70.5")
    assert pages(clubhouse) == wanted
    # Once a card is opened it keeps the course as it stood.
    for round_id in clubhouse.rounds.finished_ids():
        clubhouse.open_round(round_id).close()
    describe_course(clubhouse, "75")
    assert pages(clubhouse) == wanted


def test_a_player_is_not_removed_from_under_an_open_round(club):
    with closing(club.new_round(setup_for(club, HOUSE, 1, practice=False))):
        with pytest.raises(InUse):
            club.remove_player("ann")
        assert len(club.rounds.unfinished()) == 1
    club.remove_player("ann")
    assert club.rounds.unfinished() == []
