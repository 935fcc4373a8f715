from scripts.harness.seasons import GAME, day, hand_in, row


def held(records):
    return [f"{record.kind} {record.figure} {record.who}" for record in records]


def test_records_by_course_and_by_hole(clubhouse):
    hand_in(
        clubhouse,
        row("Bob", 70, on=2, handicap=0),
        row("Ann", 70, on=1),
        row("Cy", 85, on=3, handicap=19),
        row("Di", ["X", 1, *[4] * 16], on=3, handicap=18),
        row("Ed", [3] * 9, on=3),
        row("Flo", [3] * 12, on=3),
        row("Gus", 60, course="Away", par=None),
    )
    home, away = clubhouse.seasons.records(GAME)
    eighteen, nine = home.rounds
    assert held(eighteen.records) == [
        "Gross 70 (-2) Ann and Bob",
        "Net 66 (-6) Cy",
        "Stableford 54 pts Di",
    ]
    assert eighteen.records[0].holders[0].played_on == day(1)
    assert (nine.title, held(nine.records)) == ("front nine", ["Gross 27 (-9) Ed"])
    assert held(home.holes[0].records) == [
        "Gross 3 (-1) Ed and Flo",
        "Net 3 (-1) Cy",
        "Stableford 3 pts Cy",
    ]
    assert held(home.holes[1].records)[0] == "Gross 1 (-3) Di"
    assert held(away.rounds[0].records) == ["Gross 60 Gus"]
