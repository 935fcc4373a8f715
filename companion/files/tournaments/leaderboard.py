"""A leaderboard as text for a terminal or a forum post, as a spreadsheet and as a PDF."""

from companion.files.seasons.report import Report, Section, for_a_forum, kind_of
from companion.files.sheets.spreadsheet import SUFFIXES, Page, to_bytes
from companion.scoring.tournaments.leaderboard import Leaderboard

KINDS = {
    ".pdf": "PDF to print",
    ".txt": "Text, for a forum post",
    ".csv": "CSV",
    ".xlsx": "Workbook",
}


def as_text(board: Leaderboard) -> str:
    widest = max(len(name) for name in ("Golfer", *(line.marked_name for line in board.lines)))

    def row(position: str, name: str, cells: tuple[str, ...]) -> str:
        figures = "".join(f"{cell:>7}" for cell in cells)
        return f"{position:<5}{name:<{widest}}{figures}".rstrip()

    rows = [row(line.position, line.marked_name, line.cells) for line in board.lines]
    if board.cut:
        rows.insert(board.cut.below, f"---- {board.cut.words} ----")
    parts = [
        "\n".join(_titles(board)),
        "\n".join([row("Pos", "Golfer", board.headings), *rows]),
        *("\n".join(tie) for tie in board.working),
        board.legend,
        board.notice,
    ]
    return "\n\n".join(filter(None, parts))


def exported(board: Leaderboard, file_name: str) -> bytes:
    suffix = kind_of(file_name, (*KINDS, *SUFFIXES))
    if suffix == ".txt":
        return for_a_forum(as_text(board))
    if suffix == ".pdf":
        from companion.files.seasons.pdf import report_pdf

        return report_pdf(_report(board))
    rows: list[list[str | int]] = [[title] for title in _titles(board)]
    rows.append(["Pos", "Golfer", *board.headings, *["Simulated"] * bool(board.legend)])
    heading = len(rows) - 1
    for line in board.lines:
        figures = (int(cell) if cell.lstrip("+-").isdigit() else cell for cell in line.cells)
        rows.append([line.position, line.name, *figures, *["yes"] * line.simulated])
    return to_bytes(file_name, [Page("Leaderboard", rows, (0, heading))])


def _report(board: Leaderboard) -> Report:
    rows = [(line.position, line.marked_name, *line.cells) for line in board.lines]
    cut = {board.cut.below: board.cut.words} if board.cut else {}
    section = Section("", ("Pos", "Golfer", *board.headings), rows, 2, cut)
    notes = [*map(" ".join, board.working), board.legend, board.notice]
    name, about, headline = _titles(board)
    return Report(name, about, headline, (section,), list(filter(None, notes)))


def _titles(board: Leaderboard) -> list[str]:
    about = (board.course, board.scoring, "Practice" * board.practice)
    return [board.name, " · ".join(filter(None, about)), board.headline]
