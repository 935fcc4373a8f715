"""What each kind of competition puts on the honours board, once it has been won."""

from datetime import date

from companion.clubhouse.tournaments import StoredTournament
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.honours import Honour
from companion.scoring.seasons.results import EventResult
from companion.scoring.seasons.standings import Standings


def season_honour(standings: Standings) -> Honour | None:
    terms, leaders = standings.terms, standings.leaders
    if not leaders:
        return None
    day = max(event.played_on for event in standings.events if event.result.counts)
    total = terms.spell_total(leaders[0].points)
    names, simulated = tuple(one.name for one in leaders), any(one.simulated for one in leaders)
    return Honour("Season", standings.id, terms.name, terms.game, day, names, total, simulated)


def tournament_honour(stored: StoredTournament, result: EventResult) -> Honour | None:
    winners, game = result.winners, stored.terms.setup.game
    if not winners:
        return None
    names, simulated = tuple(one.name for one in winners), any(one.simulated for one in winners)
    score = winners[0].score + " points" * stored.terms.format.highest_wins
    return Honour(
        "Tournament", stored.id, result.title, game, stored.begun_on, names, score, simulated
    )


def contest_honour(contest: Bracket | Cup, day: date) -> Honour | None:
    name, game = contest.terms.name, contest.terms.setup.game
    if isinstance(contest, Bracket):
        if contest.winner is None:
            return None
        final = contest.matches[-1].sentence.removeprefix(f"{contest.winner} ")
        return Honour("Knock-out", contest.id, name, game, day, (contest.winner,), final)
    if not (contest.winner or contest.finished):
        return None
    ahead, behind = sorted(contest.teams, key=lambda team: team.points, reverse=True)
    winners = (contest.winner,) if contest.winner else contest.terms.teams
    return Honour("Cup", contest.id, name, game, day, winners, f"{ahead.figure}–{behind.figure}")
