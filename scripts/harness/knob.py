"""Turns a rotary encoder on gpiozero's mock pins."""

KNOB_PINS = {"pin_knob_a": 24, "pin_knob_b": 25, "pin_knob_push": 26}


def turn(factory, detents):
    """Clockwise, A's contact closes first."""
    pins = [factory.pin(KNOB_PINS[part]) for part in ("pin_knob_a", "pin_knob_b")]
    first, second = pins if detents > 0 else reversed(pins)
    for _ in range(abs(detents)):
        first.drive_low()
        second.drive_low()
        first.drive_high()
        second.drive_high()
