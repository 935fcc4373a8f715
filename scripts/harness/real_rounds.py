"""Rounds that count, played by sensible golfers on the practice charts copied in as the owner's."""

from msgspec import structs

from companion.charts.tables import COURSE
from companion.games import GAMES
from companion.golf.journal import Source
from companion.golf.prompts import Choose, LookUp, Throw
from companion.table.view import SeenThrow
from scripts.harness.golfers import golfer_for
from scripts.harness.golfers.golfprofi import Golfer
from scripts.harness.playing import setup_for


def copy_practice_charts(club, game):
    """Returns the name of the course."""
    practice, own = club.book(game, practice=True), club.book(game)
    with club.database.transaction():
        for table in practice.charts.tables:
            for name in practice.names(table.id):
                if not own.known_name(table.id, name):
                    own.add_name(table.id, name)
        own.put_all(practice.charts.practice)
    return practice.names(COURSE)[0]


def begin_real_round(club, game, course, on=None, **options):
    setup = setup_for(club, game, practice=False, course=course, **options)
    if family := GAMES[game].golfer_cards:
        card = club.book(game, practice=True).names(family)[-1]
        notes = {f"golfer {player}": card for player in range(len(setup.players))}
        setup = structs.replace(setup, notes=notes)
    return club.new_round(setup, on)


def throwing_golfer(game, chance):
    """One who lets the app see the dice, which a GolfProfi player need not."""
    return Golfer(chance, gives_values=True) if game == "golfprofi" else golfer_for(game, chance)


def play_real_round(club, game, course, chance, sources=(Source.CAMERA,), **options):
    """Each throw comes from one of `sources`. Returns the closed table."""
    table, golfer = begin_real_round(club, game, course, **options), throwing_golfer(game, chance)
    while table.prompt:
        play_on(table, golfer, chance, chance.choice(sources))
    table.close()
    return table


def play_on(table, golfer, chance, source):
    for given in table.view.standing:
        wanted = golfer.wants(table, given.prompt)
        if wanted not in (None, given.answer):
            table.amend(table.token, given.position, wanted)
            return
    prompt = table.prompt
    wanted = None if isinstance(prompt, LookUp) else golfer.wants(table, prompt)
    if wanted is not None or isinstance(prompt, LookUp):
        table.answer(table.token, wanted)
    elif isinstance(prompt, Throw):
        _throw(table, prompt.scheme, chance, source)
    elif prompt.default is not None:
        table.answer(table.token, prompt.default)
    else:
        first = prompt.options[0].value if isinstance(prompt, Choose) else prompt.lowest
        table.answer(table.token, first)


def _throw(table, scheme, chance, source):
    faces = tuple(chance.choice(die.faces) for die in scheme.dice)
    if source is Source.VIRTUAL:
        table.throw_virtually(table.token)
    elif source is Source.CAMERA:
        table.see(SeenThrow(scheme, faces), table.throw_token)
    else:
        table.answer(table.token, scheme.faces_for(scheme.roll(faces)))
