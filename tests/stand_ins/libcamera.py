"""Enough of libcamera for the real picamera2 to run on: a Camera Module 3 over a tray.

The JSON file that $CAMERA_SCENE names says how it behaves, and may change at any time. Each frame's
first byte is ten times the lens position, and its second is the focus mode.
"""

import ctypes
import json
import os
import queue
import sys
import termios
import threading
import time
from collections import deque
from enum import IntEnum
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

OTHERS_THAT_NEED_A_PI = """
    pykms prctl v4l2 videodev2 av simplejpeg piexif pidng pidng.camdefs pidng.core
    libarchive libarchive.read tqdm jsonschema OpenEXR Imath
"""
SENSOR = (2304, 1296)
FRAMES_IN_A_SEARCH = 12


def scene(name, otherwise=None):
    return json.loads(Path(os.environ["CAMERA_SCENE"]).read_text()).get(name, otherwise)


def stall_if_asked(call):
    """As in the real bindings, no other thread of the process can run meanwhile."""
    if scene("stalls_in") == call:
        ctypes.PyDLL(None).sleep(600)


if scene("broken"):
    raise {"numpy": ValueError("numpy.dtype size changed"), "library": OSError("libpisp.so.1")}[
        scene("broken")
    ]


class Heap:
    def alloc(self, _name, size):
        descriptor = os.memfd_create("frame")
        os.ftruncate(descriptor, size)
        return SimpleNamespace(get=lambda: descriptor, isValid=lambda: True)

    def close(self):
        pass


sys.modules.update({name: MagicMock() for name in OTHERS_THAT_NEED_A_PI.split()})
sys.modules["picamera2.dma_heap"] = MagicMock(
    DmaHeap=Heap,
    DMA_BUF_IOCTL_SYNC=termios.FIOCLEX,
    dma_buf_sync=type("Sync", (ctypes.Structure,), {"_fields_": [("flags", ctypes.c_uint64)]}),
    **dict.fromkeys((f"DMA_BUF_SYNC_{name}" for name in ("READ", "RW", "START", "END")), 0),
)


class Record:
    def __init__(self, *_, **fields):
        vars(self).update(fields)

    def __str__(self):
        return str(vars(self))


class Size:
    def __init__(self, width, height):
        self.width, self.height = width, height


class Rectangle:
    def __init__(self, x, y, width, height):
        self.x, self.y, self.width, self.height = x, y, width, height


class Transform(Record):
    hflip = vflip = transpose = 0


class ColorSpace(Record):
    primaries = transferFunction = ycbcrEncoding = range = 0
    YcbcrEncoding = Range = MagicMock()
    Sycc = Smpte170m = Rec709 = Raw = classmethod(lambda cls: cls())


class FrameBuffer:
    Plane = Record

    def __init__(self, planes):
        self.planes = planes
        self.metadata = Record(status=FrameMetadata.Status.Success)


class Controls:
    AfModeEnum = IntEnum("AfModeEnum", "Manual Auto Continuous", start=0)
    AfStateEnum = IntEnum("AfStateEnum", "Idle Scanning Focused Failed", start=0)
    AfTriggerEnum = IntEnum("AfTriggerEnum", "Start Cancel", start=0)

    def __getattr__(self, name):
        setattr(self, name, Record(name=name, type=None))
        return getattr(self, name)


controls = Controls()
Mode, State = controls.AfModeEnum, controls.AfStateEnum
PixelFormat, SensorConfiguration = str, Record
_libcamera = sys.modules[__name__]
CameraConfiguration, ControlType, FrameMetadata, Orientation, StreamRole = (
    MagicMock() for _ in range(5)
)


class Request:
    Status = MagicMock()

    def __init__(self, cookie):
        self.cookie, self.status = cookie, self.Status.Complete
        self.buffers, self.asked = {}, {}

    def add_buffer(self, stream, buffer):
        self.buffers[stream] = buffer

    def set_control(self, control, value):
        self.asked[control] = value

    def reuse(self):
        self.asked = {}


class Configuration(list):
    at = list.__getitem__

    def validate(self):
        for stream in self:
            stream.stride = stream.size.width * 3
            stream.frame_size = stream.stride * stream.size.height


class Lens:
    """A search sweeps the lens, and one that fails leaves it at the far end."""

    def __init__(self):
        self.mode, self.state, self.position, self.frames_left = Mode.Manual, State.Idle, 1.0, 0

    def step(self, asked):
        if asked.get("AfMode", self.mode) != self.mode:
            self.mode, self.state, self.frames_left = asked["AfMode"], State.Idle, 0
        if self.mode == Mode.Manual:
            self.position = asked.get("LensPosition", self.position)
        hunts = self.mode == Mode.Continuous and self.state in (State.Idle, State.Failed)
        if hunts or (self.mode == Mode.Auto and "AfTrigger" in asked):
            self.state, self.frames_left = State.Scanning, FRAMES_IN_A_SEARCH
        elif self.state == State.Scanning:
            self.frames_left -= 1
            self.position = float(self.frames_left % 12)
            if self.frames_left <= 0 and (outcome := scene("focus", "works")) != "endless":
                found = outcome == "works"
                self.state, self.position = (State.Focused, 5.0) if found else (State.Failed, 0.0)


class Camera:
    id = "/base/i2c/imx708"

    def __init__(self, manager):
        self.properties = {controls.Model: "imx708", controls.ColorFilterArrangement: 0}
        names = "ExposureTime AnalogueGain ColourGains AwbEnable AfMode AfTrigger LensPosition"
        self.controls = {
            **{getattr(controls, name): Record(min=0, max=9, default=0) for name in names.split()},
            controls.FrameDurationLimits: Record(min=17_000, max=10**6, default=0),
            controls.ScalerCrop: Record(min=0, max=Rectangle(0, 0, *SENSOR), default=0),
        }
        self._manager, self._lens = manager, Lens()

    def acquire(self):
        stall_if_asked("acquire")
        if refusal := scene("refuses"):
            raise RuntimeError(f"Failed to acquire camera: {refusal}")

    def release(self):
        pass

    def generate_configuration(self, roles):
        formats = Record(pixel_formats=["SRGGB10_CSI2P"], sizes=lambda _: [Size(*SENSOR)])
        return Configuration(Record(formats=formats, stream=object()) for _ in roles)

    def configure(self, _configuration):
        pass

    def create_request(self, cookie):
        return Request(cookie)

    def start(self, asked):
        self._queued = queue.SimpleQueue()
        self._lens.step({control.name: value for control, value in asked.items()})
        self._sensor = threading.Thread(target=self._expose, daemon=True)
        self._sensor.start()

    def queue_request(self, request):
        self._queued.put(request)

    def stop(self):
        stall_if_asked("stop")
        self._queued.put(None)
        self._sensor.join()

    def _expose(self):
        while request := self._queued.get():
            time.sleep(0.002)
            stall_if_asked("frame")
            if scene("loose_cable"):
                continue
            lens = self._lens
            lens.step({control.name: value for control, value in request.asked.items()})
            request.metadata = {
                controls.ExposureTime: 9990,
                controls.AnalogueGain: 2.5,
                controls.ColourGains: (1.8, 1.6),
                controls.AfState: lens.state,
                controls.LensPosition: lens.position,
            }
            picture = next(iter(request.buffers.values())).planes[0].fd
            os.pwrite(picture, bytes([round(10 * lens.position), lens.mode]), 0)
            self._manager.complete(request)


class CameraManager:
    _only = None

    def __init__(self):
        self.event_fd = os.eventfd(0, os.EFD_NONBLOCK)
        self._camera, self._ready = Camera(self), deque()

    @classmethod
    def singleton(cls):
        cls._only = cls._only or cls()
        return cls._only

    @property
    def cameras(self):
        return [] if scene("absent") else [self._camera]

    def complete(self, request):
        self._ready.append(request)
        os.eventfd_write(self.event_fd, 1)

    def get_ready_requests(self):
        os.eventfd_write(self.event_fd, 1)
        os.eventfd_read(self.event_fd)
        return [self._ready.popleft() for _ in range(len(self._ready))]
