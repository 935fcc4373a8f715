"""Which rows of a rounds file are new. Rows without an id are told by what they hold."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import accumulate

from companion.files.errors import BadFile
from companion.files.rounds.file import CardRow, RoundsFile, StartingHandicap
from companion.games.common import plural
from companion.golf.names import name_key
from companion.scoring.handicaps.played import PlayedCard

_LONGEST_LIST = 60


@dataclass
class ImportPlan:
    source: RoundsFile
    new: list[CardRow] = field(default_factory=list)
    known: int = 0
    differing: list[str] = field(default_factory=list)
    """The places of known rows that say something else than the card kept, which stands."""
    new_players: list[str] = field(default_factory=list)
    new_courses: list[str] = field(default_factory=list)
    starting: list[StartingHandicap] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.new or self.starting)

    def describe(self) -> str:
        parts = [plural(len(self.new), "new card")]
        # Naming them shows up a misspelling before it becomes a second book or course.
        for what, names in (("new player", self.new_players), ("new course", self.new_courses)):
            if names:
                parts.append(f"{plural(len(names), what)} ({_listed(names)})")
        if self.starting:
            parts.append(plural(len(self.starting), "starting handicap"))
        if self.known:
            parts.append(f"{self.known} already in the book")
        return " ".join([f"{', '.join(parts)}.", *self._warnings()])

    def _warnings(self) -> Iterator[str]:
        if self.differing:
            yield (
                f"The book has a different version of {_first_of(self.differing)}, and keeps"
                " it: correct a card under Past rounds."
            )
        # A row with a cell too few looks like this, with every stroke one hole early.
        if short := [row.place for row in self.new if not row.card.is_whole]:
            yield f"Holes are blank on {_first_of(short)}: only a whole nine or eighteen counts."
        if wrong := self.source.wrong_totals:
            yield f"The holes do not add up to the total on {_first_of(wrong)}. The holes count."
        if headings := list(dict.fromkeys(self.source.passed_over)):
            yield f"Columns passed over: {_listed(headings)}."
        if lines := self.source.unread_lines:
            yield f"Not taken for cards: {_listed(lines)}."


def _listed(names: list[str]) -> str:
    ends = accumulate(len(name) + len(", ") for name in names)
    shown = names[: max(1, sum(end <= _LONGEST_LIST for end in ends))]
    listed = ", ".join(name[:_LONGEST_LIST] for name in shown)
    return listed if shown == names else f"{listed} and {len(names) - len(shown)} more"


def _first_of(places: list[str]) -> str:
    return f"{places[0]} and {len(places) - 1} more" if places[1:] else places[0]


def fingerprint(card: PlayedCard) -> str:
    """Stored with rounds, so its recipe must not change."""
    who_and_where = (card.game, name_key(card.course), name_key(card.player))
    content = "\n".join((card.played_on.isoformat(), *who_and_where, *map(str, card.strokes)))
    return blake2b(content.encode(), digest_size=12).hexdigest()


def match_rows(
    source: RoundsFile, kept: list[PlayedCard], fingerprints: Mapping[int, str]
) -> ImportPlan:
    """`fingerprints` hold what rounds imported without an id said, before any correction."""
    rows, by_id = _with_unique_ids(source.rows), {card.id: card for card in kept}
    named = [_with_same_id(row.card, by_id) for row in rows]
    taken = {card.id for card in named if card}
    by_content: defaultdict[str, deque[PlayedCard]] = defaultdict(deque)
    without_own_id: defaultdict[str, deque[PlayedCard]] = defaultdict(deque)
    for card in kept:
        as_imported = fingerprints.get(card.round_id)
        for content in {fingerprint(card), as_imported or fingerprint(card)}:
            by_content[content].append(card)
            if as_imported:
                without_own_id[content].append(card)

    plan = ImportPlan(source, known=len(source.rows) - len(rows))
    for row, same_id in zip(rows, named, strict=True):
        # Two cards that each came with an id of their own are two rounds, however alike.
        alike = without_own_id if row.card.id else by_content
        match = same_id or _take(alike[fingerprint(row.card)], taken)
        if match is None:
            plan.new.append(row)
            continue
        _check_same_round(row, match)
        plan.known += 1
        if _differs(row.card, match):
            plan.differing.append(row.place)
    return plan


def _with_unique_ids(rows: Iterable[CardRow]) -> list[CardRow]:
    """People number rounds, not cards, so the players who share an id each get their own."""
    first_with: dict[tuple[str, str], CardRow] = {}
    players_with: Counter[str] = Counter()
    unique = []
    for row in rows:
        given, player = row.card.id, name_key(row.card.player)
        if earlier := given and first_with.get((given, player)):
            if fingerprint(earlier.card) != fingerprint(row.card):
                raise BadFile(f"{row.place}, column id: “{given}” is also on {earlier.place}.")
            continue
        first_with[given, player] = row
        players_with[given] += 1
        unique.append(row)
    return [
        row._replace(card=replace(row.card, id=f"{row.card.id}/{name_key(row.card.player)}"))
        if row.card.id and players_with[row.card.id] > 1
        else row
        for row in unique
    ]


def _with_same_id(card: PlayedCard, by_id: Mapping[str, PlayedCard]) -> PlayedCard | None:
    """An id that is shared in this file may not have been in the last, or the other way round."""
    player = name_key(card.player)
    alone = by_id.get(card.id.removesuffix(f"/{player}"))
    if alone and name_key(alone.player) == player:
        return alone
    return by_id.get(f"{card.id}/{player}") or by_id.get(card.id)


def _take(candidates: deque[PlayedCard], taken: set[str]) -> PlayedCard | None:
    while candidates:
        card = candidates.popleft()
        if card.id not in taken:
            taken.add(card.id)
            return card
    return None


def _check_same_round(row: CardRow, kept: PlayedCard) -> None:
    """Two files that both number their rows from 1 must not hide each other's cards."""
    card = row.card
    holes_apart = sum(
        ours != theirs for ours, theirs in zip(card.strokes, kept.strokes, strict=True)
    )
    elsewhere = (card.played_on, name_key(card.player)) != (kept.played_on, name_key(kept.player))
    if card.id == kept.id and (card.game != kept.game or (elsewhere and holes_apart > 3)):
        raise BadFile(
            f"{row.place}, column id: “{card.id}” belongs to another card, {kept.player}'s of "
            f"{kept.played_on}. Leave the id blank for a new one."
        )


def _differs(card: PlayedCard, kept: PlayedCard) -> bool:
    if (card.played_on, card.strokes, card.counts) != (kept.played_on, kept.strokes, kept.counts):
        return True
    return card.set_handicap not in (None, kept.set_handicap, kept.played_off)
