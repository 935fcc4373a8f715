"""The one list of settings, which drives their defaults, their checks and their screen."""

from dataclasses import dataclass

from hardware.vision.reading import COLOURS

SettingValue = str | int | bool | None


@dataclass(frozen=True)
class Setting:
    key: str
    section: str
    label: str
    default: SettingValue
    choices: dict[SettingValue, str]
    """Each allowed value, with its name on the screen."""
    help: str = ""
    needs_restart: bool = False


def _named(*values: SettingValue) -> dict[SettingValue, str]:
    return {value: str(value).capitalize() for value in values}


def _pin(key: str, label: str, default: int | None) -> Setting:
    choices: dict[SettingValue, str] = {None: "None"} | {n: f"GPIO {n}" for n in range(2, 28)}
    note = "BCM numbers. 5, 6, 16, 17 and 22 to 27 clash with nothing."
    return Setting(f"pin_{key}", "Buttons", label, default, choices, note, needs_restart=True)


def _role(role: str, default: str) -> Setting:
    note = "For games that tell three ordinary dice apart by colour."
    return Setting(
        f"{role}_die", "Dice", f"{role.capitalize()} die", default, _named(*COLOURS), note
    )


_CAMERAS: dict[SettingValue, str] = {
    "auto": "Find one",
    "pi": "Pi camera",
    **{f"usb:{number}": f"USB {number}" for number in range(4)},
    "none": "No camera",
}
_MAINS: dict[SettingValue, str] = {50: "50 Hz", 60: "60 Hz"}
_ROTATIONS: dict[SettingValue, str] = {None: "Automatic"} | {
    degrees: f"{degrees}°" for degrees in (0, 90, 180, 270)
}
_BRIGHTNESS: dict[SettingValue, str] = {share: f"{share}%" for share in (100, 75, 50, 25)}
_DIMMING: dict[SettingValue, str] = {0: "Never", **{n: f"{n} minutes" for n in (2, 5, 10, 30)}}
_OFF_ON: dict[SettingValue, str] = {False: "Off", True: "On"}
_WINDOWS: dict[SettingValue, str] = {False: "In a window", True: "Full screen"}
_CADDIE_HELP = "A button during play that shows the exact odds of the stroke in hand."
_CHIMES_HELP = "Also for an eagle, an ace, a new best and an unlock: on the speaker and the buzzer."

SETTINGS = {
    setting.key: setting
    for setting in (
        Setting("camera", "Dice", "Camera", "auto", _CAMERAS, needs_restart=True),
        Setting("mains_hertz", "Dice", "Mains", 50, _MAINS, "Stops lamps from flickering.", True),
        _role("tens", "red"),
        _role("units", "white"),
        _role("direction", "blue"),
        _pin("previous", "Previous", 5),
        _pin("next", "Next", 6),
        _pin("ok", "OK", 16),
        _pin("undo", "Undo", 17),
        _pin("knob_a", "Knob A (CLK)", None),
        _pin("knob_b", "Knob B (DT)", None),
        _pin("knob_push", "Knob push (SW)", None),
        _pin("shutdown", "Shut down", None),
        _pin("led", "LED", None),
        _pin("buzzer", "Buzzer", None),
        Setting("caddie", "Caddie and caller", "Offer the caddie", False, _OFF_ON, _CADDIE_HELP),
        Setting(
            "caller",
            "Caddie and caller",
            "Speak the results",
            False,
            _OFF_ON,
            "It needs espeak-ng.",
        ),
        Setting("chimes", "Caddie and caller", "Chime for a birdie", True, _OFF_ON, _CHIMES_HELP),
        Setting(
            "rotation", "Screen", "Rotation", None, _ROTATIONS, "Touches turn with the picture."
        ),
        Setting("brightness", "Screen", "Brightness", 100, _BRIGHTNESS, "For a Pi's own display."),
        Setting("dim_minutes", "Screen", "Dim after", 10, _DIMMING, "A touch or a throw wakes it."),
        Setting("fullscreen", "Screen", "On a desktop", False, _WINDOWS, needs_restart=True),
    )
}
