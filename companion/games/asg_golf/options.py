"""The rulebook's four options, and its one close call with two fair answers."""

from companion.games.game import HouseRule, Scene
from companion.golf.prompts import Option

OFF, ON = "off", "on"
_OFF_OR_ON = (Option(OFF, "Off"), Option(ON, "On"))

POOR_LIES = HouseRule(
    "rough",
    "Poor lies in the rough",
    (
        Option(OFF, "Off"),
        Option("standard", "Standard: on a 6"),
        Option("pga", "PGA: on 5 or 6"),
        Option("us-open", "US Open: on 4 to 6"),
    ),
    "One die is thrown before each shot from the rough.",
)
TREE_CHARTS = HouseRule(
    "trees", "Trees charts", _OFF_OR_ON, "A throw gives the position, lie and longest club."
)
WEATHER = HouseRule("wind", "Wind", _OFF_OR_ON, "The first hole's diagram says how to find it.")
CONDITIONS = HouseRule(
    "conditions",
    "Soft and hard courses",
    _OFF_OR_ON,
    "Changes the roll, and adds a third die to the throw for a first putt's length.",
)
HALVES = HouseRule(
    "halves",
    "Half of 35 yards",
    (Option("up", "20: round up"), Option("down", "15: round down")),
    "The grid has a line every five yards, and the rulebook does not say which way to round.",
)

HOUSE_RULES = (POOR_LIES, TREE_CHARTS, WEATHER, CONDITIONS, HALVES)


def is_on(scene: Scene, rule: HouseRule) -> bool:
    return scene.rules[rule.key] != OFF


def rounds_up(scene: Scene) -> bool:
    return scene.rules[HALVES.key] == "up"
