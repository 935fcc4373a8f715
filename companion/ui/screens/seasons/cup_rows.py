"""A cup on the screen: the score, and a line for each match."""

from __future__ import annotations

from companion.scoring.seasons.cup import Cup, Team
from companion.scoring.seasons.matches import MatchLine, MatchState
from companion.ui.kit import Column, Element, Panel, Row, Space, Text, theme


def score_strip(cup: Cup, indent: float) -> Element:
    """`indent` is the room at the right of the matches, so that each team stands over its own."""

    def figure(team: Team) -> Element:
        return Text(team.figure, 40, theme.INK, font=theme.SLAB, align="centre", span=80)

    first, second = cup.teams
    parts = [
        Text(first.name, theme.LARGE, theme.INK, font=theme.BOLD, may_cut=True),
        figure(first),
        Text("–", theme.LARGE, theme.PENCIL, align="centre", span=20),
        figure(second),
        Text(second.name, theme.LARGE, theme.INK, font=theme.BOLD, align="right", may_cut=True),
        Space(span=indent),
    ]
    return Panel(Row(parts), fill=theme.CREAM, pad=(14, 0), span=56)


def match_row(match: MatchLine) -> Element:
    """The first team's side on the left, and the winners' in gold."""

    def side(at: int) -> Element:
        ink = theme.CREAM if match.winner is None else (theme.FADED, theme.GOLD)[match.winner == at]
        return Text(
            "\n".join(match.sides[at].names),
            theme.BODY,
            ink,
            font=theme.PLAIN if match.winner == 1 - at else theme.BOLD,
            align="right" if at else "left",
            may_cut=True,
        )

    words = "v" if match.state is MatchState.TO_PLAY else match.words
    ahead, words = match.lead or (match.winner, words)
    if ahead is not None:
        words = f"‹ {words}" if ahead == 0 else f"{words} ›"
    middle = [
        Text(f"{match.number}. {match.title}", theme.SMALL, theme.MUTED, align="centre"),
        Text(words, 20, font=theme.BOLD, align="centre", may_cut=True),
    ]
    fill = theme.RAISED if match.can_play else theme.PANEL
    return Panel(Row([side(0), Column(middle, gap=0, span=190), side(1)]), fill=fill, pad=(14, 1))
