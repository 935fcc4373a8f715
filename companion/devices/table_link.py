"""Keeps the camera and the caller in step with the round in play."""

from companion.devices.caller import Caller
from companion.devices.camera import DiceCamera
from companion.table.table import Table


class TableLink:
    def __init__(self, table: Table, camera: DiceCamera, caller: Caller) -> None:
        self._table = table
        self._camera = camera
        self._caller = caller

    def open(self) -> None:
        self._table.on_change = self._follow
        self._follow()

    def close(self) -> None:
        self._table.on_change = None
        self._camera.rest()

    def _follow(self) -> None:
        self._camera.aim_at(self._table)
        self._caller.follow(self._table)
