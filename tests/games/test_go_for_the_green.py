import pytest

from companion.games.go_for_the_green.charts import CHARTS
from companion.golf.dice import BLACK_DIE_ORDINARY
from companion.golf.prompts import Cell
from companion.round.overrides import MoveBall
from scripts.harness.playing import change, play, setup_for, standing

GAME = "go-for-the-green"


@pytest.fixture
def tee(clubhouse):
    """One player on Merion's first tee, with the printed cells and any others given."""

    def start(chart="men", lie=None, cells=(), **options):
        for (table, row, column), value in dict(cells).items():
            clubhouse.book(GAME).put(Cell(table, row, str(column)), value)
        table = clubhouse.new_round(setup_for(clubhouse, GAME, practice=False, **options))
        play(table, chart)
        if lie:
            table.override(table.token, MoveBall(0))
            play(table, lie)
        return table

    return start


def headline(table):
    return table.view.results[0].headline


def clubs(table):
    return [option.value for option in standing(table, "club").prompt.options]


def test_the_rulebook_hole_at_merion_is_a_bogey_five(tee):
    table = tee()
    play(table, 22)
    assert headline(table) == "230 yards, line L"
    play(table, "Light rough")
    change(table, "club", "8 iron")
    play(table, 32, 12)
    assert headline(table) == "120 yards, line R"
    play(table, "Fairway")
    change(table, "aim", "aim 10")
    play(table, 31)
    assert headline(table) == "5 yards, line A"
    play(table, "Zone 3", 33)
    assert headline(table) == "Very short putt left"
    play(table, 25)
    score = table.card.score(0, 1)
    assert (score.gross, score.putts, table.card.to_par(0)) == (5, 2, 1)


def test_exactly_six_dice_cells_are_printed():
    assert sum(CHARTS.table(cell.table).scheme is not None for cell in CHARTS.printed) == 6


def test_the_practice_charts_are_complete(clubhouse):
    book = clubhouse.book(GAME, practice=True)
    charts = [table for table in book.tables() if table.id != "dice"]
    assert not book.blanks(cell for table in charts for cell in table.cells())
    assert not CHARTS.practice.keys() & CHARTS.printed.keys()


def test_the_driver_is_for_the_tee_only(tee):
    assert "1-wood" in clubs(tee())
    assert "1-wood" not in clubs(tee(lie="Fairway"))


def test_women_read_their_own_chart(tee):
    assert play(tee("women"), 22).blank.cell == Cell("women-clubs", "1-wood", "22")


@pytest.mark.parametrize(("chart", "limit"), [("men", 110), ("women", 100)])
def test_a_safety_shot_uses_the_approach_chart_within_its_limit(tee, chart, limit):
    table = tee(chart)
    change(table, "club", "Approach")
    assert standing(table, "chosen aim").prompt.bands[0].longest == limit


def test_a_fluff_is_a_stroke_and_the_next_try_rolls_for_the_lie_again(tee):
    table = tee(lie="Trap", cells={("men-lies", "woods-trap", 10): "t"})
    view = play(table, 10)
    assert (headline(table), view.prompt.key) == ("Fluffed", "lie roll")
    assert view.caption == "Ann, stroke 2, from the trap"


def test_a_blank_box_costs_no_yards_and_no_stroke(tee):
    cells = {("men-lies", "woods-deep-rough", 20): "blank", ("men-clubs", "2-wood", 21): "200 p"}
    table = tee(lie="Deep rough", cells=cells)
    play(table, 20, 21)
    assert (headline(table), table.card.score(0, 1).strokes) == ("200 yards, line P", 1)


def test_the_trees_are_escaped_on_the_heavy_rough_column_and_never_backwards(tee):
    table = tee(lie="In trees", cells={("men-approach-rough", "0-25", 30): "-15L"})
    change(table, "aim", "aim 10")
    play(table, 30)
    assert headline(table) == "0 yards, line L"


def test_the_approach_columns_are_asked_for_once(tee):
    table = tee(lie="In trees")
    change(table, "aim", "aim 60")
    assert play(table, 30).blank.cell.table == "approach-columns"
    assert play(table, "25 50 75 110").blank.cell == Cell("men-approach-rough", "51-75", "30")


def test_a_shot_over_trees_shows_the_clubs_clearance(tee):
    table = tee(lie="Behind trees", cells={("men-trees", "2-wood", "yards"): "90"})
    assert "90 yards from the trees" in play(table, "Fairway").prompt.text


@pytest.mark.parametrize(
    ("answers", "place"),
    [
        (["Out of bounds"], "tee"),
        (["Water", "Play again"], "tee"),
        (["Lateral water", "Light rough"], "light rough"),
        (["Deep in trees", "Deep rough"], "deep rough"),
    ],
)
def test_trouble_costs_one_stroke(tee, answers, place):
    assert play(tee(), 22, *answers).caption == f"Ann, stroke 3, from the {place}"


def test_a_shot_can_be_holed(tee):
    table = tee()
    play(table, 22, "In the hole")
    assert table.card.score(0, 1).gross == 1


def test_reading_the_chart_oneself_goes_straight_to_the_lie(tee):
    table = tee(read_myself=True)
    change(table, "club", "5 iron")
    assert play(table, 39).prompt.key == "lie"
    assert play(table, "Light rough", 39, 39).prompt.key == "lie"
    play(table, "Zone 2", 39, "VSP", 39, "Holed")
    assert table.card.score(0, 1).gross == 4


def test_the_owner_can_add_a_club_and_a_zone_while_playing(tee):
    table = tee(read_myself=True)
    table.add_option(table.token, "5 wood", standing(table, "club").position)
    assert play(table, 20).results[0].working.startswith("5 wood")
    table.add_option(table.token, "4")
    assert table.view.caption.endswith("from zone 4")


def test_ordinary_dice_stand_in_by_house_rule(tee):
    table = tee(rules={"dice": "ordinary"})
    assert table.prompt.scheme == BLACK_DIE_ORDINARY
    play(table, ("3", "2", "6"))
    assert headline(table) == "230 yards, line L"


def test_the_owner_can_correct_the_faces(tee):
    table = tee(cells={("dice", "black", "faces"): "1 1 2 2 3 3"})
    assert table.prompt.scheme.dice[0].faces == tuple("112233")


def test_players_take_the_hole_one_at_a_time(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, GAME, players=2))
    assert play(table, "men", "women", 15, 33).up == 1
    assert play(table, 22, "Fairway").up == 1
    assert play(table, 22, "In the hole").up == 0


def test_a_cell_that_names_zone_4_finds_the_row_that_the_owner_called_zone_4(tee):
    cells = {("men-putting", "3", 22): "4", ("men-putting", "Zone 4", 22): "holed"}
    assert play(tee(lie="Zone 3", cells=cells), 22, 22).results[0].headline == "Holed in 2"


def test_a_ball_cannot_be_holed_without_a_stroke(tee):
    table = tee()
    table.override(table.token, MoveBall(0))
    assert "holed" not in [option.value for option in table.prompt.options]
