"""Seeded whole rounds of any game, shared by the tests and by scripts/bot_rounds.py."""

import random
from decimal import Decimal

from msgspec import structs

from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, Player
from scripts.harness.bots import Bot, check_round
from scripts.harness.playing import setup_for

LINE_UPS = (
    {"players": 1},
    {"players": 2, "format": "match"},
    {"players": 3},
    {"players": 4},
    {"players": 4, "format": "match", "partners": ((0, 1), (2, 3)), "shared_ball": True},
    {"players": 4, "format": "match", "partners": ((0, 2), (1, 3)), "ties": "sudden-death"},
    {"players": 3, "format": "match", "net": True, "ties": "sudden-death"},
    {"players": 3, "format": "match", "partners": ((0,), (1, 2)), "shared_ball": True},
    {"players": 4, "format": "match", "partners": ((3,), (0, 1, 2)), "net": True},
    {"players": 4, "partners": ((0, 1), (2, 3)), "net": True, "ties": "countback"},
    {"players": 3, "format": "stableford", "net": True, "ties": "sudden-death"},
    {"players": 2, "format": "par", "ties": "countback"},
    {"players": 4, "format": "skins", "net": True, "ties": "sudden-death"},
)


def play_seeded_round(clubhouse, game, seed, practice, nine_holes=False):
    rng = random.Random(seed)
    rules = {rule.key: rng.choice(rule.choices).value for rule in game.house_rules}
    setup = setup_for(
        clubhouse,
        game.id,
        practice=practice,
        holes=rng.choice((FRONT_NINE, BACK_NINE)) if nine_holes else ALL_HOLES,
        rules=rules,
        read_myself=rng.random() < 0.2,
        **LINE_UPS[seed % len(LINE_UPS)],
    )
    if setup.net:
        players = (Player(one.name, Decimal(rng.randint(0, 540)) / 10) for one in setup.players)
        setup = structs.replace(setup, players=tuple(players))
    return check_round(Bot(clubhouse, setup, rng, mischief=0.08))
