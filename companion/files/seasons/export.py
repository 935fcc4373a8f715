"""The kinds of file that results are exported as."""

from pathlib import PurePath

from companion.files.errors import BadFile
from companion.files.seasons.report import Report, as_spreadsheet, as_text
from companion.files.seasons.reports import contest_report, standings_report
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.standings import Standings

KINDS = {".pdf": "PDF to print", ".txt": "Forum post", ".csv": "CSV", ".xlsx": "Workbook"}


def exported(results: Standings | Bracket | Cup | Report, file_name: str) -> bytes:
    """The file's content, by the ending of its name."""
    suffix = PurePath(file_name).suffix.lower()
    if suffix not in KINDS:
        raise BadFile(
            f"Cannot tell what kind of file {file_name} is. End it in {', '.join(KINDS)}."
        )
    report = report_of(results)
    if suffix == ".txt":
        # BBCode's fixed-width block, which only a closing tag in a name could break out of.
        return f"[code]\n{as_text(report).replace('[/', '(/')}\n[/code]\n".encode()
    if suffix != ".pdf":
        return as_spreadsheet(report, file_name)
    from companion.files.seasons.bracket_pdf import bracket_pdf
    from companion.files.seasons.pdf import report_pdf

    return bracket_pdf(results, report) if isinstance(results, Bracket) else report_pdf(report)


def report_of(results: Standings | Bracket | Cup | Report) -> Report:
    if isinstance(results, Report):
        return results
    return standings_report(results) if isinstance(results, Standings) else contest_report(results)
