"""The leaderboard as a plain value, with all its wording, for any front end to draw."""

from collections import Counter
from dataclasses import dataclass
from math import inf

from companion.scoring.card import spell_to_par
from companion.scoring.formats.by_total import Tally
from companion.scoring.presentation.lines import NO_RETURN, UNKNOWN
from companion.scoring.presentation.words import counted, listed, ordinal
from companion.scoring.tournaments.progress import Competitor, Progress, Status

_OUT = {Status.CUT: "CUT", Status.NO_RETURN: NO_RETURN, Status.WITHDRAWN: "WD"}
_MOST_NAMED = 3
SIMULATED_MARK = "*"
_WAITING = "A score waits on a par or a stroke index. Give it in the chart book or on a card."


@dataclass(frozen=True)
class LeaderboardLine:
    golfer: int
    name: str
    status: Status
    place: int | None
    position: str
    """Such as "1", "T4" or "CUT". Empty before a first score."""
    to_par: int | None
    """In Stableford, two points a hole is level, and more is under."""
    thru: int
    """Holes finished today."""
    today: int | None
    rounds: tuple[int | None, ...]
    """The strokes or the points of each finished round, net if the tournament is."""
    total: int | None
    allowance: int | None
    cells: tuple[str, ...]
    """The figures as they are printed, under the leaderboard's `headings`."""
    working: tuple[str, ...]
    """How a tie was settled."""
    simulated: bool = False
    """Whether any of their cards is the computer's, or the first will be."""
    simulated_rounds: tuple[int, ...] = ()
    """Which of the rounds, from 1. Play-off holes count on after the last."""
    by_computer: bool = False
    """Whether the computer plays their next round."""
    average: float | None = None

    @property
    def marked_name(self) -> str:
        """For wherever the line is shown, with the leaderboard's `legend`."""
        return f"{self.name}{SIMULATED_MARK}" if self.simulated else self.name

    @property
    def place_in_words(self) -> str:
        """Such as "1st", "T4" or "CUT"."""
        return ordinal(self.place) if self.place and self.position.isdigit() else self.position


@dataclass(frozen=True)
class CutLine:
    below: int
    """How many lines are above it."""
    words: str


@dataclass(frozen=True)
class Leaderboard:
    id: int
    name: str
    game: str
    course: str
    scoring: str
    practice: bool
    headline: str
    today: int
    """The latest round that anyone has begun."""
    finished: bool
    headings: tuple[str, ...]
    lines: tuple[LeaderboardLine, ...]
    cut: CutLine | None
    notice: str

    @property
    def legend(self) -> str:
        is_wanted = any(line.simulated for line in self.lines)
        return f"{SIMULATED_MARK} Simulated by the computer, in whole or in part." * is_wanted

    @property
    def marked_headline(self) -> str:
        """For a list, where the winner's line is not beside it."""
        return self.headline + " (simulated)" * any(line.simulated for line in self.winners)

    @property
    def own_lines(self) -> list[LeaderboardLine]:
        """The golfers whom a person plays, if the computer plays the others."""
        own = [line for line in self.lines if not line.by_computer]
        return own if len(own) < len(self.lines) else []

    @property
    def winners(self) -> list[LeaderboardLine]:
        return [line for line in self.lines if line.place == 1] if self.finished else []

    @property
    def working(self) -> list[tuple[str, ...]]:
        """Each settled tie, from the top."""
        return list(dict.fromkeys(line.working for line in self.lines if line.working))


def leaderboard_of(progress: Progress) -> Leaderboard:
    terms, field = progress.terms, progress.field
    today = max((day for one in field for day in one.tallies), default=1)
    sharing = Counter(one.place for one in field)
    lines = tuple(_line(progress, one, today, sharing[one.place] > 1) for one in _ranked(progress))
    rounds = (f"R{day}" for day in range(1, terms.rounds + 1) if terms.rounds > 1)
    total = "Points" if terms.format.highest_wins else "Total"
    unknown = progress.waits_on_course or any(line.cells[-1] == UNKNOWN for line in lines)
    return Leaderboard(
        id=progress.event.id,
        name=terms.name,
        game=terms.setup.game,
        course=listed(terms.courses),
        scoring=terms.scoring,
        practice=terms.setup.practice,
        headline=_headline(progress),
        today=today,
        finished=progress.finished,
        headings=("To par", "Thru", "Today", *rounds, total),
        lines=lines,
        cut=_cut_line(progress, lines),
        notice=_WAITING if unknown else "",
    )


def _ranked(progress: Progress) -> list[Competitor]:
    ranked = sorted(progress.with_status(Status.IN), key=lambda one: one.place or inf)
    if cut := progress.terms.cut:
        ranked += progress.in_order(progress.with_status(Status.CUT), cut.after)
    return ranked + progress.with_status(Status.NO_RETURN) + progress.with_status(Status.WITHDRAWN)


def _line(progress: Progress, one: Competitor, today: int, tied: bool) -> LeaderboardLine:
    terms = progress.terms
    has_total = one.status in (Status.IN, Status.CUT)
    total = one.total(one.last_day) if has_total else Tally()
    now = one.tallies.get(today, Tally()) if today <= one.last_day else Tally()
    days = range(1, terms.rounds + 1)
    counting = {day for day in one.returned if day <= one.last_day}
    rounds = tuple(one.tallies[day].score if day in counting else None for day in days)
    by_round = [_score(one.tallies[day]) if day in counting else "" for day in days]
    thru = "F" if now.holes == len(terms.setup.holes) else str(now.holes or "")
    first = one.golfer.cards[min(one.tallies)] if one.tallies else None
    simulated = tuple(day for day, card in one.golfer.cards.items() if card.simulated)
    return LeaderboardLine(
        golfer=one.golfer.number,
        name=one.golfer.name,
        status=one.status,
        place=one.place,
        position=_OUT.get(one.status) or f"{'T' * tied}{one.place}" * bool(one.place),
        to_par=total.over_par if total.holes else None,
        thru=now.holes,
        today=now.over_par if now.holes else None,
        rounds=rounds,
        total=total.score if total.holes else None,
        allowance=first.allowance if first and terms.setup.net else None,
        cells=(_to_par(total), thru, _to_par(now), *by_round * (len(days) > 1), _score(total)),
        working=one.working,
        simulated=bool(simulated) or (one.golfer.by_computer and not one.golfer.cards),
        simulated_rounds=simulated,
        by_computer=one.golfer.by_computer,
        average=None if one.golfer.average is None else float(one.golfer.average),
    )


def _to_par(tally: Tally) -> str:
    if not tally.holes:
        return ""
    return UNKNOWN if tally.over_par is None else spell_to_par(tally.over_par)


def _score(tally: Tally) -> str:
    if not tally.holes:
        return ""
    return UNKNOWN if tally.score is None else str(tally.score)


def _headline(progress: Progress) -> str:
    terms, names = progress.terms, [one.golfer.name for one in progress.leaders]
    who = listed(names) if 0 < len(names) <= _MOST_NAMED else counted(len(names), "golfer")
    if progress.day > terms.rounds:
        return f"{terms.day_title(progress.day)}: {who}"
    if progress.due:
        of = f" of {terms.rounds}" if terms.rounds > 1 else ""
        return f"Round {progress.day}{of}: {counted(len(progress.due), 'card')} to come"
    if not progress.finished:
        return "Waiting for a par or a stroke index"
    if not names:
        return "Nobody finished"
    return f"{who} wins {progress.how_won}".strip() if len(names) == 1 else f"{who} tie"


def _cut_line(progress: Progress, lines: tuple[LeaderboardLine, ...]) -> CutLine | None:
    cut = progress.terms.cut
    if cut is None:
        return None
    if progress.cut_made:
        missed = [at for at, line in enumerate(lines) if line.status is Status.CUT]
        return CutLine(missed[0], f"Cut: {cut}") if missed else None
    outside = [at for at, line in enumerate(lines) if line.place and line.place > cut.top]
    return CutLine(outside[0], f"Projected cut: {cut}") if outside else None
