"""The kinds of file that a card is exported as."""

from pathlib import PurePath

from companion.files.cards.sheet import spreadsheet
from companion.files.cards.text import forum_post
from companion.files.errors import BadFile
from companion.scoring.presentation.printout import Printout

KINDS = {".pdf": "PDF to print", ".csv": "CSV", ".xlsx": "Workbook", ".txt": "Forum post"}


def exported(printout: Printout, file_name: str) -> bytes:
    """The file's content, by the ending of its name."""
    suffix = PurePath(file_name).suffix.lower()
    if suffix not in KINDS:
        raise BadFile(
            f"Cannot tell what kind of file {file_name} is. End it in {', '.join(KINDS)}."
        )
    if suffix == ".pdf":
        from companion.files.cards.pdf import card_pdf

        return card_pdf(printout)
    return forum_post(printout) if suffix == ".txt" else spreadsheet(printout, suffix)
