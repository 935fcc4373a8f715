"""Sharing with phones: the switch, the QR code, and what has been sent."""

from __future__ import annotations

from functools import lru_cache, partial

import segno
from kivy.graphics.texture import Texture

from companion.clubhouse.uploads import Upload
from companion.files.sheets.spreadsheet import Spreadsheet
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Drawing,
    Element,
    Painter,
    Panel,
    Row,
    Screen,
    Text,
    theme,
)
from companion.ui.parts.waiting import in_background
from companion.ui.screens.charts.files import offer
from companion.ui.screens.handicaps.rounds_files import offer_rounds
from companion.ui.screens.system.upkeep import offer_restore

_INVITATION = (
    "Phones on your home network can follow the card and the leaderboard, download files, and send "
    "charts, rounds and backups. Only someone who scans the code gets in."
)


class PhonesScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sharing = context.sharing

    def build(self) -> Element:
        sharing = self._sharing
        if sharing.is_on:
            words = (
                "Scan the code with a phone on the same network." if sharing.url else "Starting…"
            )
            switch = Button("Turn sharing off", sharing.stop, span=60)
        else:
            words = sharing.trouble or _INVITATION
            switch = Button("Turn sharing on", sharing.start, theme.PRIMARY, span=60, likely=True)
        side = Column(
            [
                Text(words, 24, align="centre"),
                Text(sharing.url, theme.SMALL, theme.MUTED, align="centre", span=50)
                if sharing.url
                else None,
                self._next_upload(),
                switch,
            ]
        )
        code = Drawing(partial(_paint_code, sharing.url), span=330) if sharing.url else None
        return self.page("Phones", Panel(Row([code, side], gap=16), pad=(8 if code else 110, 12)))

    def _next_upload(self) -> Element | None:
        waiting = list(self._sharing.waiting)
        if not waiting:
            return None
        more = f", and {len(waiting) - 1} more" if waiting[1:] else ""
        review = partial(self._review, waiting[0])
        note = f"{waiting[0].name}{more}"
        return Button(
            "Look at it", review, theme.PRIMARY, note=note, span=76, likely=True, may_cut=True
        )

    def _review(self, upload: Upload) -> None:
        if upload in self._sharing.waiting:
            self._sharing.waiting.remove(upload)
        if upload.kind == "backup":
            offer_restore(self.stage, self._context, upload.name, upload.content)
        elif upload.kind == "rounds":
            offer_rounds(self.stage, self._context.club, upload.name, upload.content)
        else:
            then = partial(self._offer_cells, upload)
            in_background(self.stage, f"Reading {upload.name}", upload.sheets, then)

    def _offer_cells(self, upload: Upload, sheets: list[Spreadsheet]) -> None:
        club = self._context.club
        offer(self.stage, club.book(upload.game), upload.name, partial(upload.plan, club, sheets))


def _paint_code(url: str, painter: Painter, box: Box) -> None:
    painter.picture(box, _code_texture(url))


@lru_cache(maxsize=1)
def _code_texture(url: str) -> Texture:
    rows = [list(row) for row in segno.make_qr(url, error="m").matrix_iter(border=4)]
    texture = Texture.create(size=(len(rows), len(rows)), colorfmt="rgba")
    texture.mag_filter = "nearest"
    black, white = bytes((0, 0, 0, 255)), bytes((255, 255, 255, 255))
    pixels = b"".join(black if dark else white for row in reversed(rows) for dark in row)
    texture.blit_buffer(pixels, colorfmt="rgba")
    return texture
