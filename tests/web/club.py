"""A small league and a short tour, with the names that are hardest to show."""

import random
from contextlib import closing

from companion.golf.setup import ALL_HOLES, Player
from companion.scoring.tournaments.event import Cut
from scripts.harness import seasons, tournaments
from scripts.harness.playing import setup_for
from scripts.harness.real_rounds import copy_practice_charts, play_real_round
from scripts.harness.seasons import GAME

LONG, AWKWARD, DOTS, GREEK = "Christopher Featherstone", "<b>&\"a/b?#%'", "..", "Νίκος Παππάς"
LEAGUE = (LONG, AWKWARD, GREEK, "Ann", DOTS)
OWN = "Severiano Ballesteros"


def fill(club, evenings=8):
    """Season 1 is the league, with knock-out 1 and cup 2. Season 2 is the tour, of tournament 1."""
    chance = random.Random(1)
    cards = [
        seasons.row(_quoted(name), chance.randint(76, 84) + 4 * at, on=7 * week + 1)
        for week in range(evenings)
        for at, name in enumerate(LEAGUE)
    ]
    seasons.hand_in(club, *cards)
    league = seasons.new_season(club, name="Winter <League> / 1", net=True, best=3)
    for week in range(4):
        club.seasons.add_evening(league, seasons.day(7 * week + 1))

    course, pair = copy_practice_charts(club, GAME), (Player(LONG), Player("Ann"))
    play_real_round(club, GAME, course, chance, on=seasons.day(2), players=pair)

    contests, setup = club.seasons.contests, seasons.match_setup(club, course="Pebble Beach")
    knock_out = contests.create_knock_out("Spring Knock-out", setup, LEAGUE, league)
    seasons.play_match(club, knock_out, 1, {"Ann": -1})
    contests.give(knock_out, 2, 0)
    teams = [("Reds", LEAGUE[:2]), ("Blues", LEAGUE[2:4])]
    cup = contests.create_cup("Family Cup", setup, teams, season=league)
    seasons.play_match(club, cup, 1, {})
    contests.give(cup, 2, 0)

    field = [Player(OWN), *tournaments.professionals(11, average=68, step=0.5)]
    options = {"practice": False, "holes": ALL_HOLES, "course": "Pebble Beach"}
    tour = tournaments.begin(club, field, rounds=4, cut=Cut(2, 8), **options)
    for _ in range(4):
        tournaments.play_day(club, tour, **{OWN: {1: -1, 2: -2, 5: 1}})
    club.tournaments.computer.simulate(tour)
    money = {"awards": (1800000, 1090000, 690000), "currency": "$"}
    club.seasons.add_tournament(seasons.new_season(club, name="The Tour", **money), tour)


def four_ball_in_play(club, through=12):
    players = tuple(map(Player, LEAGUE[:4]))
    options = {"format": "match", "partners": ((0, 1), (2, 3)), "net": True, "score_only": True}
    setup = setup_for(club, GAME, players=players, practice=False, course="Pebble Beach", **options)
    with closing(club.new_round(setup)) as table:
        tournaments.score(table, {LONG: {1: -1, 2: -2, 3: 7}, "Ann": {4: 1, 5: "X"}}, through)
        return table.id


def _quoted(name):
    return '"' + name.replace('"', '""') + '"'
