"""Calibrating the camera and teaching it dice, on the drawn tray."""

from scripts.gallery.scenes import PATIENCE, Studio, scene


@scene("CalibrationWizard", camera="simulated")
def calibrating(app: Studio) -> None:
    app.touch("Settings", "Calibrate the camera")
    app.wait_for(lambda: {"Calibrate now", "Throw"} <= set(app.targets), PATIENCE)
    app.shoot("calibrate-aim")
    app.reach("Calibrate now", "It is empty", "Throw")
    app.see("1 of 4")
    app.shoot("calibrate-throws")
    app.touch("That will do")
    app.wait_for(lambda: "Save" in app.targets, PATIENCE)
    app.shoot("calibrate-verdict")


@scene("SpecialDice DieScreen ThrowingScreen", camera="simulated")
def teaching(app: Studio) -> None:
    app.touch("Settings", "Dice", "Teach special dice", "GolfProfi")
    app.shoot("special-dice")
    app.reach("White d10", "Teach it", "Throw")
    app.wait_for(lambda: "Face 6" in app.targets, PATIENCE)
    app.shoot("name-face")
    app.touch("Face 6")
    app.touch("Back")
    app.see("faces known")
    app.shoot("taught-die")


@scene("TeachingScreen", camera=["34"])
def showing_each_face(app: Studio) -> None:
    app.touch("Settings", "Dice", "Teach special dice", "GolfProfi", "White d10", "Show each face")
    app.see("Empty the tray")
    app.shoot("show-faces")
