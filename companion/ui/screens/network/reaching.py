"""The way from a screen that needs a phone to the one that gets a network."""

from __future__ import annotations

from functools import partial

from companion.devices.sharing import NoNetwork
from companion.ui.context import Context
from companion.ui.kit import Button, Stage, theme
from companion.ui.screens.network.overview import NetworkScreen, open_network
from hardware.system_bus import has_bus


def share_or_connect(stage: Stage, context: Context) -> None:
    """Turn sharing on. A Pi with no network asks for one first, and a laptop raises NoNetwork."""
    try:
        context.sharing.start()
    except NoNetwork:
        if not has_bus():
            raise
        stage.open(NetworkScreen(context, once_connected=context.sharing.start))


def network_tool(stage: Stage, context: Context) -> Button | None:
    """For a page's bar. A second phone needs the hotspot's code, which is there."""
    opening = partial(open_network, stage, context)
    return Button("Network", opening, theme.QUIET, span=110) if has_bus() else None
