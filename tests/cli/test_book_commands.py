import json

from tests.shoebox import HOUSE, PROFI, lay_out_course, over_par, row, shoebox


def imported(run, tmp_path, *rows, flags=()):
    (tmp_path / "cards.csv").write_bytes(shoebox(*rows))
    return run("rounds", "import", tmp_path / "cards.csv", *flags)


def test_the_rulebooks_example_from_file_to_book(run, tmp_path, clubhouse):
    lay_out_course(clubhouse)
    ran = imported(run, tmp_path, row(strokes=over_par(33), game=PROFI, handicap=39))
    assert ran == (0, "Imported 1 new card, 1 new player (Ann).\n", "")
    book = json.loads(run("book", PROFI, "ann", "--json").out)
    wanted = {"date": "2026-03-01", "gross": 105, "net": 66, "points": 42, "handicap_after": 34.5}
    assert book["handicap"] == 34.5
    assert wanted.items() <= book["rounds"][0].items()
    printed = run("book", PROFI, "Ann").out
    assert "42 points: 3 x 1.0 + 3 x 0.5, from 39 to 34.5" in printed
    assert "Next, at 34.0: 6 chips" in printed
    assert "Scoring average: 105.0" in run("book", PROFI, "Ann", "--stats").out
    assert json.loads(run("book", HOUSE, "Ann", "--json").out) == {"handicap": None, "rounds": []}


def test_one_bad_row_imports_nothing(run, tmp_path):
    ran = imported(run, tmp_path, row(), row(strokes=[4, "?"]))
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert "line 3, column 2" in ran.err
    assert run("book", HOUSE, "Ann") == (1, "", "golf-companion: There is no player “Ann”.\n")


def test_a_flag_settles_ambiguous_dates(run, tmp_path):
    assert "Add --day-first or --month-first" in imported(run, tmp_path, row("01/03/2026")).err
    assert (
        "Would"
        in imported(run, tmp_path, row("01/03/2026"), flags=["--month-first", "--dry-run"]).out
    )
    imported(run, tmp_path, row("01/03/2026"), flags=["--day-first"])
    assert run("rounds", "export", tmp_path / "out.csv").status == 0
    [_, line] = (tmp_path / "out.csv").read_text().splitlines()
    assert line.startswith(row("2026-03-01"))


def test_managing_players(run, tmp_path):
    imported(run, tmp_path, row(), row(player="Annie"), row(player="Bob"))
    assert run("players", "handicap", HOUSE, "Ann", "-2.1").out == "Ann's handicap is now +2.1.\n"
    assert run("players", "handicap", PROFI, "Cy", "99").status == 1
    assert run("players", "merge", "annie", "ann").out == "Ann now has 2 rounds.\n"
    assert run("players", "rename", "Ann", "Anna").status == 0
    assert run("players", "remove", "Bob", typed="n\n").status == 1
    assert run("players", "remove", "Bob", typed="y\n").status == 0
    assert run("players").out == "Anna: challenge-golf +2.1\n"


def test_an_import_points_out_what_may_be_a_slip(run, tmp_path):
    no_handicap_cell = row(course="Pebble Bech").replace("Ann,,", "Ann,")
    (tmp_path / "a.csv").write_bytes(shoebox(row(), no_handicap_cell, more="Total,cuonts"))
    said = run("rounds", "import", tmp_path / "a.csv", "--dry-run").out
    assert "1 new course (Pebble Bech)" in said
    assert "Holes are blank on a.csv, line 3:" in said
    assert "Columns passed over: cuonts." in said


def test_taking_a_handicap_from_nobody_creates_no_player(run):
    assert run("players", "handicap", HOUSE, "Typo", "none").status == 1
    assert run("players").out == "No players yet.\n"


def test_saving_under_a_long_name_or_over_a_folder(run, tmp_path):
    assert run("rounds", "export", tmp_path / f"{'a' * 250}.csv").status == 0
    ran = run("backup", tmp_path)
    assert ran.status == 1
    assert "is a folder" in ran.err


def test_card_refuses_flags_that_it_would_have_to_ignore(run, tmp_path):
    imported(run, tmp_path, row())
    assert run("card", "--list", tmp_path / "a.pdf").status == 2
    assert run("card", "--round", 1, "--game", PROFI).status == 2
    assert run("card", "-h").status == 0


def test_a_long_list_of_new_players_ends_at_a_whole_name(run, tmp_path):
    ran = imported(run, tmp_path, *(row(player=f"Player number {each}") for each in range(9)))
    assert "Player number 2 and 6 more)" in ran.out


def test_a_card_is_turned_net_and_back_after_the_round(run, tmp_path, clubhouse):
    lay_out_course(clubhouse)
    imported(run, tmp_path, row(strokes=over_par(33), game=PROFI, handicap=39))
    assert "Ann: 66 (net)" in run("card", "--round", "1", "--net").out
    assert "Ann: 66 (net)" in run("card", "--round", "1").out
    assert "Ann: 105 (gross)" in run("card", "--round", "1", "--gross").out
