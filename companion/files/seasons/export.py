"""The kinds of file that results are exported as."""

from companion.files.seasons.report import Report, as_spreadsheet, as_text, for_a_forum, kind_of
from companion.files.seasons.reports import contest_report, standings_report
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.standings import Standings

KINDS = {".pdf": "PDF to print", ".txt": "Forum post", ".csv": "CSV", ".xlsx": "Workbook"}


def exported(results: Standings | Bracket | Cup | Report, file_name: str) -> bytes:
    """The file's content, by the ending of its name."""
    suffix, report = kind_of(file_name, KINDS), report_of(results)
    if suffix == ".txt":
        return for_a_forum(as_text(report))
    if suffix != ".pdf":
        return as_spreadsheet(report, file_name)
    from companion.files.seasons.bracket_pdf import bracket_pdf
    from companion.files.seasons.pdf import report_pdf

    return bracket_pdf(results, report) if isinstance(results, Bracket) else report_pdf(report)


def report_of(results: Standings | Bracket | Cup | Report) -> Report:
    if isinstance(results, Report):
        return results
    return standings_report(results) if isinstance(results, Standings) else contest_report(results)
