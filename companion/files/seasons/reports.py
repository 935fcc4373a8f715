"""What each of a season's pages holds, for printing."""

from collections.abc import Sequence

from companion.files.seasons.report import Report, Section
from companion.games import find_game
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.honours import Honour
from companion.scoring.seasons.matches import MatchLine, MatchSide, MatchState
from companion.scoring.seasons.records import KINDS, CourseRecords, Record
from companion.scoring.seasons.standings import SeasonEvent, Standings
from companion.scoring.seasons.words import marked, simulated_key, spell_day


def merit_section(standings: Standings) -> Section:
    lines = [(line.position, line.label, *line.cells) for line in standings.lines]
    return Section("", ("Pos", "Golfer", *standings.headings), lines, 2)


def standings_report(standings: Standings) -> Report:
    events = [
        (str(number), event.played_on.isoformat(), event.result.title, event.result.headline)
        for number, event in enumerate(standings.events, start=1)
    ]
    notes = [standings.notice, simulated_key(line.simulated for line in standings.lines)]
    notes += [
        f"{event.result.title}: {note}" for event in standings.events for note in event.result.notes
    ]
    sections = (
        merit_section(standings),
        Section("Events", ("No", "Date", "Event", "Result"), events, 4),
    )
    about = f"{find_game(standings.terms.game).title} · {standings.about}"
    return Report(standings.name, about, standings.headline, sections, list(filter(None, notes)))


def event_report(standings: Standings, event: SeasonEvent) -> Report:
    result = event.result
    rows = [
        (one.position, marked(one.name, one.simulated), one.score, award)
        for one, award in zip(result.finishers, standings.awards_in(event), strict=True)
    ]
    section = Section("", ("Pos", "Golfer", "Score", standings.terms.unit), rows, 2)
    notes = filter(None, (*result.notes, simulated_key(one.simulated for one in result.finishers)))
    title = f"{standings.name}: {result.title}"
    return Report(title, result.about, result.headline, (section,), list(notes))


def contest_report(contest: Bracket | Cup) -> Report:
    sides = contest.terms.teams or ("Golfer", "Against")
    sections = [
        Section(stage.title, ("Match", *sides, "Result"), list(map(_match_row, stage.matches)), 4)
        for stage in contest.stages
    ]
    notes = list(contest.notes)
    if isinstance(contest, Cup):
        notes += [f"{team.name}: {', '.join(team.golfers)}." for team in contest.teams]
    about = f"{find_game(contest.terms.setup.game).title} · {contest.terms.about}"
    return Report(contest.terms.name, about, contest.headline, sections, notes)


def honours_report(honours: Sequence[Honour]) -> Report:
    by_game: dict[str, list[tuple[str, ...]]] = {}
    for one in honours:
        row = one.day.isoformat(), one.kind, one.title, marked(one.who, one.simulated), one.detail
        by_game.setdefault(one.game, []).append(row)
    headings = ("Date", "Kind", "Name", "Winner", "Result")
    sections = [Section(find_game(game).title, headings, by_game[game], 5) for game in by_game]
    notes = filter(None, [simulated_key(one.simulated for one in honours)])
    return Report("Honours", "", "Nothing has been won yet." * (not honours), sections, list(notes))


def records_report(game_id: str, courses: Sequence[CourseRecords]) -> Report:
    sections = []
    for course in courses:
        rounds = [
            (length.title, one.kind, one.figure, one.who, spell_day(one.holders[0].played_on))
            for length in course.rounds
            for one in length.records
        ]
        holes = [(str(one.hole), str(one.par or ""), *_held(one.records)) for one in course.holes]
        sections += [
            Section(course.course, ("Holes", "Record", "Score", "Held by", "Since"), rounds, 5),
            Section(f"{course.course}, by hole", ("Hole", "Par", *KINDS), holes, 5),
        ]
    return Report("Records", find_game(game_id).title, "No cards yet." * (not courses), sections)


def _held(records: Sequence[Record]) -> list[str]:
    held = {record.kind: f"{record.figure}  {record.who}" for record in records}
    return [held.get(kind, "") for kind in KINDS]


def _match_row(match: MatchLine) -> tuple[str, ...]:
    words = match.words
    if match.state is MatchState.DECIDED and match.winner is not None:
        words = f"{match.sides[match.winner].label}: {words}"
    return str(match.number or ""), *map(_seeded, match.sides), words


def _seeded(side: MatchSide) -> str:
    return f"({side.seed}) {side.label}" if side.seed else side.label
