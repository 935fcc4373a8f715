"""What the table does for players who read the printed chart: ask less, and remember more."""

from contextlib import suppress
from dataclasses import replace

from companion.charts.book import ChartBook
from companion.charts.kinds import BadCell
from companion.golf.journal import CellChange
from companion.golf.prompts import UNSEEN, Answer, Choose, LookUp, Number, RowRead, Throw
from companion.round.amend import Automatic, settle, stroke_end_after
from companion.round.driver import Round
from companion.table.record import Record


def has_blanks_to_read(book: ChartBook) -> bool:
    """Whether the game has charts at all, and the round is played with the owner's."""
    return not book.practice and any(not table.background for table in book.charts.tables)


def shortcut(record: Record) -> Choose | None:
    """The question that follows the awaited throw, if the app has little use for its dice."""
    play, prompt = record.play, record.play.prompt
    if record.stuck or not isinstance(prompt, Throw) or prompt.reads is None:
        return None
    if not _is_left_to_players(record.book, prompt.reads, play.state.setup.read_myself):
        return None
    trial = play.rewound(len(play.entries))
    pass_over_dice(trial, record.automatic)
    if not isinstance(trial.prompt, Choose):
        return None
    return replace(trial.prompt, text=f"{prompt.text}, or just say where it ends", extends=None)


def pass_over_dice(play: Round, automatic: Automatic) -> None:
    play.answer(UNSEEN)
    settle(play, automatic)


def _is_left_to_players(book: ChartBook, reads: RowRead, read_myself: bool) -> bool:
    """Whether most rolls would meet a blank. A photograph's unsure cell is none."""
    if reads.table is None:
        return True
    if not read_myself or book.practice:
        return False
    table = book.table(reads.table)
    cells = table.cells() if reads.row is None else table.cells_of(reads.row)
    blanks = [cell for cell in book.blanks(cells) if book.guess(cell) is None]
    return 2 * len(blanks) > len(cells)


def look_up_answered_by(record: Record, answer: Answer) -> int | None:
    """The position of the look-up, left to the players, whose very cell this answer gives."""
    play, prompt = record.play, record.play.prompt
    cell = prompt.tells if isinstance(prompt, Choose | Number) else None
    if cell is None or record.book.practice:
        return None
    # An answer such as "Missed" says less than the cell does.
    with suppress(BadCell):
        record.book.parse(cell, str(answer))
        return max(
            (at for at, asked in play.prompts.items() if asked == LookUp(cell)), default=None
        )
    return None


def told_for(record: Record, throw: int, faces: Answer) -> CellChange | None:
    """The cell that was told for a throw. Once a die is corrected, it was another roll's."""
    play = record.play
    prompt, old = play.prompts[throw], play.entries[throw].answer
    if not (isinstance(prompt, Throw) and isinstance(old, tuple) and isinstance(faces, tuple)):
        return None
    prompt.scheme.check(faces)
    if prompt.scheme.roll(old) == prompt.scheme.roll(faces):
        return None
    stroke = range(throw + 1, stroke_end_after(play.entries, throw))
    for step in reversed(record.history.steps[: record.history.standing]):
        if step.keep <= throw:
            break
        wrote = step.wrote
        if wrote and step.keep in stroke and wrote.before.skipped and wrote.before.typed is None:
            later_throws = (
                isinstance(play.prompts.get(at), Throw) for at in range(throw + 1, step.keep)
            )
            if not any(later_throws):
                return wrote
    return None
