"""A list of golfers as it is typed in a letter, with a title, numbering and handicaps in line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from companion.files.heading_words import meaning_of, terms_in
from companion.files.sheets.spreadsheet import SheetRow
from companion.golf.names import name_key

_TITLE = re.compile(
    r"\b(?:open|cup|trophy|championships?|tournament|turnier|classic|invitational|medal|league"
    r"|competition|stableford|society|club|golf|golfers|players|entries|entrants|participants"
    r"|meeting|outing|scramble|swindle|sweep|mug|shield|salver|bowl|plate|memorial|qualifier"
    r"|challenge|invitation|matchplay|skins|tour|draw|annual|monthly|weekly|christmas|xmas|pokal"
    r"|^(?:mon|tues|wednes|thurs|fri|satur|sun)day\b(?=.*[0-9]|$)"
    r"|(?:\w+['’]s?|boxing|finals) day|round [0-9]"
    r"|list|sheet|(?:19|20)[0-9]{2})\b|:$|^#|^(?:the )?(?:field|masters)$|^\W+$"
    r"|[0-9][/.][0-9]+[/.][0-9]",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[0-9]{1,3}(?:[.):]\s*|\s+)|[-–*•·]\s*)(?=[^\W\d])")
_HANDICAP_AT_END = re.compile(
    r"(?P<name>.*?[^\s:=,–—-])(?:\s*[:=]\s*|\s+[-–—]\s+|\s+|(?=[(\[]))"
    r"(?P<bracket>[(\[])?(?P<word>(?:h/?c|h'?cap|hd?cp|handicap|off)[.:]?\s*)?"
    r"(?P<handicap>[-+−]?[0-9]{1,2}(?:[.,][0-9]+)?|scr|scratch)[)\]]?",
    re.IGNORECASE,
)
_LONGEST_LINE = 80


class Listed(NamedTuple):
    line: SheetRow
    name: str
    handicap: str


def titles_in(lines: Sequence[SheetRow]) -> Sequence[SheetRow]:
    """The lines at the top that name the event, or stand apart from an unbroken list."""
    count = 0
    while count + 1 < len(lines) and (_is_title(lines[count]) or _is_underlined(lines, count)):
        count += 1
    first, *rest = lines[count:]
    is_apart = len(rest) > 1 and rest[0].number > first.number + 1
    is_unbroken = is_apart and rest[-1].number - rest[0].number == len(rest) - 1
    return lines[: count + (is_unbroken and not count and len(_filled(first)) == 1)]


def doubt_about_first(listed: list[Listed]) -> str:
    first, *rest = listed
    if first.handicap or len(rest) < 2:
        return ""
    if not all(each.handicap for each in rest):
        is_unlike = all(len(first.name.split()) > max(2, len(one.name.split())) for one in rest)
        return f"“{first.name}” was taken as a golfer. Is it a title?" * is_unlike
    return f"“{first.name}” has no handicap, and was taken as a golfer. Is it a title?"


def without_bullets(listed: list[Listed]) -> list[Listed]:
    bullets = [_BULLET.match(each.name) for each in listed]
    if not all(bullets):
        return listed
    return [each._replace(name=_BULLET.sub("", each.name, count=1)) for each in listed]


def with_handicaps_parted(listed: list[Listed]) -> list[Listed]:
    """`Ann Lee 12.4` is a name and a handicap. `Team 1` above `Team 2` is only a name."""
    found = [_handicap_at_end(each) for each in listed]
    ends = [match for match in found if match]
    is_plain = any(map(_is_plainly_a_handicap, ends))
    parted = [
        each._replace(name=match["name"], handicap=match["handicap"]) if match else each
        for each, match in zip(listed, found, strict=True)
    ]
    are_distinct = len({name_key(each.name) for each in parted}) == len(parted)
    has_column = any(each.handicap for each, match in zip(listed, found, strict=True) if not match)
    are_full_names = all(" " in end["name"] for end in ends)
    is_usual = are_distinct and (2 * len(ends) >= len(listed) or are_full_names)
    if has_column or (not are_distinct and any(each.handicap for each in listed)):
        return listed
    return parted if is_plain or is_usual else listed


def _is_plainly_a_handicap(end: re.Match[str]) -> bool:
    return bool(end["bracket"] or end["word"]) or not end["handicap"].isdigit()


def _handicap_at_end(listed: Listed) -> re.Match[str] | None:
    # The decimal comma of `Ann Lee 12,4` is taken for a separator.
    if len(listed.name) > _LONGEST_LINE or not re.fullmatch(r"([0-9]\)?)?", listed.handicap):
        return None
    return _HANDICAP_AT_END.fullmatch(",".join(filter(None, (listed.name, listed.handicap))))


def _is_title(line: SheetRow) -> bool:
    first, *others = _filled(line)
    if others:
        has_figure = any(re.fullmatch(r"[-+−]?[0-9]{1,2}([.,][0-9]+)?", cell) for cell in others)
        return not has_figure and bool(_TITLE.search(first))
    end = _HANDICAP_AT_END.fullmatch(first[:_LONGEST_LINE])
    if end and _is_plainly_a_handicap(end):
        return False
    is_headings = (
        "handicap" in terms_in(first) and meaning_of(first, ("handicap", "playing")) == "player"
    )
    return is_headings or bool(_TITLE.search(first))


def _is_underlined(lines: Sequence[SheetRow], at: int) -> bool:
    """Only the top line can be, since a rule further down parts two groups."""
    is_rule = re.fullmatch(r"[-=_*~]{3,}", "".join(lines[at + 1].cells))
    return at == 0 and bool(is_rule) and len(_filled(lines[at])) == 1


def _filled(line: SheetRow) -> list[str]:
    return [cell for cell in line.cells if cell]
