"""Settings, phones, the network, the hardware check, and what is shown when something breaks."""

from contextlib import closing

from gpiozero.pins.mock import MockFactory

from companion.clubhouse.folder import database_file
from companion.golf.errors import Damaged
from scripts.gallery.scenes import PATIENCE, Studio, scene
from scripts.harness.knob import KNOB_PINS
from scripts.harness.system import OPEN, PrivateSystem


@scene("SettingsScreen HouseRules PhonesScreen PowerMenu")
def settings(app: Studio) -> None:
    app.touch("Settings")
    app.shoot("settings")
    app.touch("House rules", "Challenge Golf")
    app.shoot("house-rules")
    app.home()
    app.reach("Phones", "Turn sharing on")
    app.see("Scan the code with")
    app.shoot("phones")
    app.touch("Back", "Switch off")
    app.shoot("switch-off")


@scene("HardwareCheck TouchTrial ButtonTrial KnobTrial SoundScreen", camera="simulated")
def hardware_check(app: Studio) -> None:
    app.wiring.context.pins.knob = dict(zip(("A", "B", "push"), KNOB_PINS.values(), strict=True))
    app.wiring.connect_pins(MockFactory())
    app.touch("Settings", "This machine", "Check the hardware")
    app.wait_for(lambda: "Look again" in app.targets and app.shows("are arriving"), PATIENCE)
    app.shoot("hardware-check")
    app.touch("Touch", "Try it", "Top left")
    app.shoot("touch-trial")
    for leave, part in (("Done", "Buttons"), ("Close", "Knob")):
        app.touch(leave, part, "Try it")
        app.press("next")
        app.shoot(f"{part.lower()}-trial")
    app.touch("Close", "Sound", "Try it")
    app.shoot("sound")
    app.reach("Back", "Save a report")
    app.see("The report is ready")
    app.shoot("report")


@scene(
    "NetworkScreen CountryPicker WifiList ExactKeyboard Attempt HotspotScreen ClockScreen TimeSheet"
)
def network(app: Studio) -> None:
    with closing(PrivateSystem()) as system, system.as_a_pi(country=None):
        system.add_router("Home", "long enough")
        system.add_router("The Cafe", security=OPEN, strength=30)
        app.reach("Settings", "This machine", "Network, address and version")
        app.see("Join Wi-Fi")
        app.shoot("network")
        app.reach("Join Wi-Fi", "I")
        app.shoot("country")
        app.touch("Ireland")
        app.see("The Cafe")
        app.shoot("wifi")
        app.touch("Home")
        app.type("long enougg")
        app.shoot("password")
        app.touch("Done")
        app.see("The password is wrong")
        app.shoot("wrong-password")
        app.home()
        app.reach("Settings", "This machine", "Network, address and version", "Start a hotspot")
        app.see("The hotspot is on")
        app.shoot("hotspot")
        app.home()
        app.reach("Settings", "This machine", "Date, time and zone")
        app.see("Network time")
        app.shoot("clock")
        app.touch("Time")
        app.shoot("time")
        app.home()


@scene("FailureScreen DamagedDataScreen")
def trouble(app: Studio) -> None:
    from companion.ui.screens.system.damaged_data import DamagedDataScreen
    from companion.ui.screens.system.failure import FailureScreen

    app.open(FailureScreen(app.wiring.context, KeyError("an example")))
    app.shoot("failure")
    folder = app.club.folder
    damage = Damaged(f"{database_file(folder)} is damaged.", database_file(folder))
    app.open(DamagedDataScreen(folder, damage, app.home))
    app.shoot("damaged-data")
