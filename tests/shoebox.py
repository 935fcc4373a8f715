"""Paper cards, written as a rounds file, and short ways to get them into a book."""

from contextlib import closing

from companion.clubhouse.rounds_exchange import apply_import, cards_to_export
from companion.files.rounds.file import read_rounds, write_rounds
from companion.files.sheets.spreadsheet import read_sheets
from companion.golf.prompts import Cell
from companion.round.overrides import CorrectScore
from scripts.harness.playing import play, setup_for

HOUSE, PROFI = "challenge-golf", "golfprofi"
COURSES = {HOUSE: "Pebble Beach", PROFI: "Links"}
PARS = (4, 5, 4, 4, 3, 5, 3, 4, 4, 4, 4, 3, 4, 5, 4, 4, 3, 5)
HEADINGS = f"date,game,course,player,handicap,{','.join(map(str, range(1, 19)))}"


def over_par(strokes):
    """A card this far over par, spread evenly from the first hole."""
    each, left_over = divmod(strokes, 18)
    return [par + each + (hole < left_over) for hole, par in enumerate(PARS)]


def row(day="2026-03-01", strokes=PARS, player="Ann", game=HOUSE, handicap="", *more, course=None):
    holes = [*strokes, *[""] * (18 - len(strokes))]
    return ",".join(map(str, (day, game, course or COURSES[game], player, handicap, *holes, *more)))


def shoebox(*rows, more=""):
    return "\n".join((f"{HEADINGS},{more}".rstrip(","), *rows, "")).encode()


def take_in(club, content, file_name="cards.csv"):
    return apply_import(club, read_rounds(read_sheets(content, file_name), file_name))


def exported(club, file_name="cards.csv"):
    return write_rounds(file_name, *cards_to_export(club))


def lay_out_course(club, game=PROFI, course="Links"):
    """The pars above, with the holes in order of difficulty."""
    book = club.book(game)
    for hole, par in enumerate(PARS, start=1):
        book.put(Cell(f"course:{course}", "par", str(hole)), str(par))
        book.put(Cell(f"course:{course}", "index", str(hole)), str(hole))


def play_round(club, *cards, game=HOUSE, day=None, **options):
    """Enter a card for each of Ann, Bob... at the table, and return the round's id."""
    options = {"players": len(cards), "practice": False, "course": COURSES[game]} | options
    with closing(club.new_round(setup_for(club, game, score_only=True, **options), day)) as table:
        while table.prompt:
            play(table, cards[table.view.up][table.play.state.hole - 1])
    return table.id


def correct(club, round_id, hole, strokes):
    with closing(club.open_round(round_id)) as table:
        table.override(table.token, CorrectScore(hole, 0, strokes))


def pages(club, game=HOUSE, name="Ann"):
    """Everything that a book says."""
    book = club.handicaps.book(game, name)
    return book.handicap, [
        (each.card.played_on, each.gross, each.net, each.points, each.after, each.explanation)
        for each in book.entries
    ]
