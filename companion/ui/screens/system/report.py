"""Makes the report on this machine, and hands it to a USB stick or a phone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from companion.devices import report
from companion.devices.hardware_check import Finding
from companion.ui.context import Context
from companion.ui.kit import Dialogue, Item, Stage
from companion.ui.parts.stick import save_file
from companion.ui.parts.waiting import in_background
from companion.ui.screens.system.phones import PhonesScreen

_CONTENTS = (
    "It holds this check, how fast the app runs, the camera's picture of the tray and the log."
    " It holds no round, chart or password."
)


def save_report(stage: Stage, context: Context, findings: Sequence[Finding]) -> None:
    folder, tray = context.club.folder, context.camera.tray

    def offer(made: bytes) -> None:
        answers = [
            Item("To a USB stick", partial(save_file, stage, context, report.FILE_NAME, made)),
            Item("To a phone", partial(share, made)),
        ]
        stage.open(Dialogue("The report is ready", _CONTENTS, answers))

    def share(made: bytes) -> None:
        report.keep_report(folder, made)
        stage.open(PhonesScreen(context, download=report.FILE_NAME))

    make = partial(report.make_report, folder, findings, tray.latest_frame() if tray else None)
    in_background(stage, "Making the report", make, offer)
