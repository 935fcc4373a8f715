"""Where a ball can lie, and what water, out of bounds and an unplayable lie cost."""

from dataclasses import replace

from companion.charts.book import ChartBook
from companion.games import zones
from companion.games.challenge_golf.playchart import CHIP_BANDS, LONG_IRONS, SHORT_IRONS
from companion.games.common import OUT_OF_BOUNDS, take_relief
from companion.games.game import Turn
from companion.games.position import Position, lie_in_words, yards_to_go
from companion.golf.facts import TEE, Spot
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose, names

FAIRWAY, TRAP, GREENSIDE, TREE = "fairway", "trap", "greenside-trap", "tree"
GREEN, CHIP = zones.GREEN, "chip"
"""These two lies are followed by a colon and their zone or band."""

ROUGH_LIMITS = {"rough-1": 220, "rough-2": 150, "rough-3": 100}
LONGEST_CLUB = "longest club"
"""The memo on a ball that must be played over trees."""

TWO_AREAS = (
    "A ball that touches two areas is in the first of: water, a trap, under a tree, the green. "
    "Otherwise it takes the worse lie. Rough 3 is all other land."
)

_GROUND = (
    Option(FAIRWAY, "Fairway"),
    *(
        Option(lie, f"Rough {lie[-1]}", f"At most {limit} yards from here.")
        for lie, limit in ROUGH_LIMITS.items()
    ),
)
_FAR_LIES = (*_GROUND, Option(TRAP, "Trap", "A trap more than 50 yards from the green."))
_UNDER_TREE = Option(TREE, "Under tree", "Only a recovery shot can be played.")
_BEHIND_TREE = Option("behind-tree", "Behind tree", "The next shot must clear a tree.", False)
_GREENSIDE = Option(GREENSIDE, "Green trap", "A trap within 50 yards of the green.")
CHIPS = tuple(
    Option(f"{CHIP}:{band}", f"Chip {band}", "Yards to the green. On a line, the shorter band.")
    for band in CHIP_BANDS
)
_TREE_GAPS = (
    Option(SHORT_IRONS, "Up to 20", "Short irons only: a longer club hits the tree and stops."),
    Option(LONG_IRONS, "20 to 100", "No woods: they hit the tree and stop."),
    Option("any", "Over 100", "Any club clears it."),
)

_UNPLAYABLE = "unplayable"
_TROUBLE = (
    Option(
        "water", "Water", "Drop behind where it went in, with that point in line with the hole."
    ),
    Option(
        "lateral", "Lateral water", "Drop within 2 yards of either bank, no nearer the hole.", False
    ),
    Option(
        _UNPLAYABLE,
        "Unplayable",
        "Drop within 2 yards and no nearer the hole, or back on the line from the hole.",
        False,
    ),
)

_GREEN_RADIUS = 12


def find_ball(turn: Turn) -> Script[Spot]:
    rows = yield from names("putts")
    lies = _playable_lies(rows)
    ground, by_the_green = lies[: lies.index(_GREENSIDE)], lies[lies.index(_GREENSIDE) :]
    options = (*ground, *_TROUBLE, *by_the_green, OUT_OF_BOUNDS, Option(TEE, "Tee", likely=False))
    likeliest = _likeliest(turn.spot.to_go)
    question = Choose(
        "lie", "Where is it?", options, likeliest, help=TWO_AREAS, extends="putts", adds="a zone"
    )
    found = yield from choose(question)

    lie = yield from take_relief(found, _TROUBLE, _drops(turn, found, lies, rows))
    if lie is None:
        return turn.before
    if lie == _BEHIND_TREE.value:
        return (yield from _behind_tree(turn))
    return placed(zones.green_lie(lie) if lie in rows else lie, turn.spot.to_go)


def placed(lie: str, guess: int | None = None) -> Spot:
    """A spot whose distance left agrees with its lie, so that the farthest ball plays first."""
    kind, _, detail = lie.partition(":")
    if kind == GREEN:
        return Spot(lie, int(detail) if detail.isdecimal() else 0)
    if kind == CHIP:
        nearest, farthest = (_GREEN_RADIUS + int(yards) for yards in detail.split("-"))
        return Spot(lie, min(max(guess or 0, nearest + 1), farthest))
    if guess is None and kind != GREENSIDE:
        return Spot(lie)
    return Spot(lie, max(guess or 0, _GREEN_RADIUS))


def zone_label(zone: str) -> str:
    return "Touching hole" if zone == "0" else zones.zone_label(zone)


def green_options(rows: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option(row, zone_label(row)) for row in rows)


def near_green(spot: Spot) -> bool:
    return str(spot.lie).partition(":")[0] == GREEN or spot.lie == CHIPS[0].value


def whereabouts(spot: Spot) -> str:
    kind, _, detail = str(spot.lie).partition(":")
    zone = zone_label(detail).lower()
    place = {
        TEE: "from the tee",
        FAIRWAY: "from the fairway",
        TRAP: "from a fairway trap",
        GREENSIDE: "from a trap by the green",
        TREE: "from under a tree",
        CHIP: f"{detail} yards off the green",
        GREEN: "touching the hole" if detail == "0" else f"on the green, {zone}",
    }.get(kind, f"from rough {kind[-1]}")
    return f"{place}, over trees" if LONGEST_CLUB in spot.memo else place


def position(turn: Turn, book: ChartBook) -> Position:
    kind, _, detail = str(turn.spot.lie).partition(":")
    if kind == GREEN:
        return Position(zone_label(detail))
    if kind in (CHIP, GREENSIDE):
        return Position(
            next(lie.label for lie in (*CHIPS, _GREENSIDE) if lie.value == turn.spot.lie)
        )
    lie = _UNDER_TREE.label if kind == TREE else lie_in_words(turn.spot)
    return Position(lie, yards_to_go(turn.spot, book, kind == TEE))


def _playable_lies(rows: tuple[str, ...]) -> tuple[Option, ...]:
    """From the fairway in to the hole. However near the ball is, each has the same place."""
    return (
        *_FAR_LIES,
        _UNDER_TREE,
        _GREENSIDE,
        *CHIPS[::-1],
        *green_options(rows)[::-1],
        _BEHIND_TREE,
    )


def _drops(
    turn: Turn, trouble: str, lies: tuple[Option, ...], zone_rows: tuple[str, ...]
) -> list[Option]:
    """No drop from water is on the green, and an unplayable ball stays in its trap."""
    if trouble != _UNPLAYABLE:
        return [lie for lie in lies if lie.value not in zone_rows]
    if turn.last_lie in (TRAP, GREENSIDE):
        traps = (lie for lie in lies if lie.value in (TRAP, GREENSIDE))
        return [replace(trap, likely=trap.value == turn.last_lie) for trap in traps]
    return list(lies)


def _likeliest(to_go: int | None) -> str:
    if to_go is None or to_go > _GREEN_RADIUS + 50:
        return FAIRWAY
    if to_go <= _GREEN_RADIUS:
        return str(max(1, (to_go + 3) // 4))
    off_green = to_go - _GREEN_RADIUS
    return CHIPS[(off_green > 10) + (off_green > 30)].value


def _behind_tree(turn: Turn) -> Script[Spot]:
    ground = yield from choose(
        Choose("ground", "Behind the tree, what does the ball lie in?", _FAR_LIES, FAIRWAY)
    )
    club = yield from choose(Choose("tree", "How many yards to the tree?", _TREE_GAPS))
    return Spot(ground, turn.spot.to_go, {LONGEST_CLUB: club})
