"""Gathers a finished round's story from its facts and the handicap books."""

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.handicaps import Unlocks, in_brief
from companion.games.game import Unlock
from companion.golf.journal import facts_of
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.handicaps.rounding import spell_handicap
from companion.scoring.presentation import story
from companion.scoring.presentation.holes import Feat
from companion.scoring.presentation.story import HandicapNews, Highlight, Story
from companion.store.cards import Cards
from companion.table.table import Table


def story_of(club: Clubhouse, table: Table) -> Story:
    card, game = table.card, table.play.state.game
    honours: list[Highlight | None] = []
    handicaps = []
    for player, entries in _books_so_far(club, table).items():
        name, unlocks = card.setup.players[player].name, club.handicaps.unlocks(entries[-1])
        unlocks = unlocks._replace(gained=in_brief(unlocks.gained))
        honours.append(story.new_best(name, [entry.card for entry in entries]))
        if unlocks.gained:
            honours.append(Highlight("Unlocked", name, _labels(unlocks.gained), Feat.UNLOCK))
        reasons = _reasons(entries[-1], unlocks)
        handicaps.append(HandicapNews(name, story.handicap_change(entries), reasons))
    drive = story.longest_drive(card, facts_of(table.play.entries), game.shot_unit)
    return Story(
        table.outcome.headline,
        tuple(filter(None, (story.best_hole(card), drive))),
        tuple(filter(None, honours)),
        tuple(handicaps),
        story.why_not_counted(card.setup),
    )


def _books_so_far(club: Clubhouse, table: Table) -> dict[int, tuple[BookEntry, ...]]:
    """By player, each book that has this round in it, up to that entry."""
    books = {}
    for player, name in Cards(club.database).seats(table.id):
        entries = club.handicaps.book(table.card.setup.game, name).entries
        rounds = [entry.card.round_id for entry in entries]
        if table.id in rounds:
            books[player] = entries[: rounds.index(table.id) + 1]
    return books


def _reasons(entry: BookEntry, unlocks: Unlocks) -> tuple[str, ...]:
    sentences = [entry.explanation.removesuffix(".") + "."]
    for lead_in, some in (("Unlocked", unlocks.gained), ("Lost", unlocks.lost)):
        sentences += [f"{lead_in}: {_labels(some)}."] if some else []
    if unlocks.next:
        figure = spell_handicap(unlocks.next[0].handicap)
        sentences.append(f"Next, at {figure}: {_labels(unlocks.next)}.")
    return tuple(sentences)


def _labels(unlocks: tuple[Unlock, ...]) -> str:
    return "; ".join(unlock.label for unlock in unlocks)
