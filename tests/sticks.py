"""Stands in for lsblk and udisksctl, with a folder as the stick."""

import json

from hardware.sticks import StickError

SD_CARD = {
    "path": "/dev/mmcblk0",
    "rm": False,
    "children": [{"path": "/dev/mmcblk0p2", "fstype": "ext4", "mountpoint": "/"}],
}


class Drives:
    def __init__(self, folder, plugged_in=True):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.plugged_in = plugged_in
        self.mounted = False
        self.refusal = None
        self.asked = []

    def __call__(self, command):
        if command[0] == "lsblk":
            drives = [SD_CARD, self._stick()] if self.plugged_in else [SD_CARD]
            return json.dumps({"blockdevices": drives})
        assert command[2:4] == ("--block-device", "/dev/sda1")
        if self.refusal:
            raise StickError(self.refusal)
        self.asked.append(command[1])
        self.mounted = command[1] == "mount"
        return ""

    def _stick(self):
        part = {
            "path": "/dev/sda1",
            "label": "GOLF",
            "fstype": "vfat",
            "mountpoint": str(self.folder) if self.mounted else None,
        }
        return {"path": "/dev/sda", "tran": "usb", "rm": True, "children": [part]}
