"""The board between holes: every score by name, the match or the lead, and the last stroke."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion.scoring.presentation.holes import HoleScore, HoleSummary
from companion.ui.kit import Action, Box, Drawing, Element, Painter, Row, Space, Touchable, theme
from companion.ui.parts.marks import paint_score
from companion.ui.parts.result_board import Throws, dice_row, dice_width
from companion.ui.parts.short_names import short_names, shortened

_SCORES = 70
_LINE = 22
_ROOMY = 300
"""From this width a score's name is large, with the player's beside the net score."""


@dataclass
class HoleBoard(Element):
    summary: HoleSummary
    names: Sequence[str]
    """By ball."""
    last_stroke: str = ""
    throws: Throws = ()
    change: Action | None = None
    ends_round: bool = False

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.CREAM, 10)
        inner = box.inset(3, 2)
        short = short_names(self.names)
        scores = [
            Drawing(partial(_paint_ball, score, short[score.ball])) for score in self.summary.scores
        ]
        Row(scores, gap=3).paint(painter, inner._replace(y=inner.y + 1, height=_SCORES - 1))

        foot = Box(box.x + 12, inner.bottom - theme.TOUCH, box.width - 24, theme.TOUCH)
        words = foot._replace(width=foot.width - dice_width(self.throws, theme.TOUCH))
        news = shortened(" · ".join(filter(None, (self.summary.title, *self._news()))), self.names)
        write = partial(painter.text, align="left", may_cut=True)
        if self.last_stroke:
            write(words._replace(height=26), news, theme.BODY, theme.INK, font=theme.BOLD)
            under = words._replace(y=words.y + 25, height=_LINE)
            write(under, self.last_stroke, theme.SMALL, theme.PENCIL)
        else:
            write(words, news, theme.LARGE, theme.INK, font=theme.BOLD)
        Touchable(Space(), "Change the result", self.change).paint(painter, words)
        dice = foot._replace(x=words.right + 12, width=foot.right - words.right)
        dice_row(self.throws, theme.TOUCH).paint(painter, dice)

    def _news(self) -> tuple[str, ...]:
        summary = self.summary
        if not summary.is_complete:
            return ("so far",)
        # Beside a hole's name, "Bob wins" would be taken for that hole.
        return (summary.verdict, "" if self.ends_round else summary.standing)


def _paint_ball(score: HoleScore, short_name: str, painter: Painter, box: Box) -> None:
    ink, soft = (theme.GOLD, theme.CREAM) if score.feat else (theme.INK, theme.PENCIL)
    painter.fill(box, theme.DEEP if score.feat else theme.PARCHMENT)
    mark = box._replace(x=box.x + 2, width=box.height)
    paint_score(painter, mark.inset(1), score, theme.CREAM if score.feat else ink)
    words = box._replace(x=mark.right + 4, width=box.right - mark.right - 8)
    called = score.called.capitalize() + "!" * bool(score.feat)
    called = called or ("Holed" if score.finish else "To finish")
    notes = " · ".join(filter(None, (score.net, score.earned)))
    write = partial(painter.text, align="left", may_cut=True)
    if words.width > 2 * _ROOMY:
        width = painter.width_of(called, theme.RESULT, theme.BOLD) + 20
        write(words, called, theme.RESULT, ink, font=theme.BOLD)
        beside = words._replace(x=words.x + width, width=words.width - width)
        write(beside, "\n".join(filter(None, (score.name, notes))), theme.BODY, soft)
        return
    if words.width > _ROOMY:
        write(words._replace(height=25), " · ".join(filter(None, (score.name, notes))), 20, soft)
        write(words._replace(y=words.y + 23, height=44), called, 36, ink, font=theme.BOLD)
        return
    if painter.width_of(notes, theme.SMALL) > words.width and score.net:
        notes = score.earned or score.net.replace("double bogey", "double")
    top = words.y + (1 if notes else 10)
    name = score.name if painter.width_of(score.name, theme.SMALL) <= words.width else short_name
    write(words._replace(y=top, height=_LINE), name, theme.SMALL, soft)
    write(words._replace(y=top + 20, height=27), called, theme.BODY, ink, font=theme.BOLD)
    write(words._replace(y=top + 45, height=_LINE), notes, theme.SMALL, soft)
