"""The book, the tournaments and the seasons, as a phone is sent them."""

import html
import re
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.setup import Player
from companion.web.site import create_site
from scripts.harness import seasons, tournaments
from scripts.harness.seasons import GAME
from tests.web.club import AWKWARD, DOTS, GREEK, LEAGUE, LONG, OWN


@pytest.fixture
def full(full_folder):
    return create_site(full_folder, "secret", print).test_client()


@pytest.fixture
def phone(clubhouse):
    return create_site(clubhouse.folder, "secret", print).test_client()


def words(page):
    assert page.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page.text)).split())


def links(page, holding=""):
    found = map(html.unescape, re.findall(r'href="([^"]*)"', page.text))
    return [link for link in found if holding in link]


def read(client, address, **query):
    return words(client.get(f"/secret/{address}", query_string=query))


def test_every_link_works_names_stay_text_and_nothing_is_written(full, full_folder):
    routes = full.application.url_map.bind("")
    with closing(sqlite3.connect(full_folder / "golf.sqlite3")) as watcher:
        before = watcher.execute("PRAGMA data_version").fetchall()
        waiting, seen, reached = ["/secret/"], set(), set()
        while waiting:
            page = full.get(address := waiting.pop())
            assert page.status_code == 200, address
            reached.add(routes.match(address.partition("?")[0])[0])
            if page.mimetype != "text/html":
                continue
            assert '<b>&"' not in page.text and "<League>" not in page.text, address
            for link in links(page):
                assert link.startswith("/secret/")
                # One round stands for the others, and the files have their own tests.
                like = re.sub(r"(?<=rounds/)\d+|(?<=golfers/)\d+", "", link)
                if like not in seen and not re.search("/(files|photograph|static)", link):
                    seen.add(like)
                    waiting.append(link)
        assert watcher.execute("PRAGMA data_version").fetchall() == before
    parts = ("book.", "rounds.", "seasons.", "statistics.", "tournaments.")
    assert {one for one in full.application.view_functions if one.startswith(parts)} <= reached


@pytest.mark.parametrize(
    "address",
    ["", "dice", "players", "rounds", "records", "leaders", "tournaments", "seasons", "honours"],
)
def test_an_empty_book_says_what_will_come(phone, address):
    assert re.search("appears? here|yet|first finished", read(phone, address))


def test_players_are_sorted_by_handicap_and_professionals_stand_apart(full, full_folder):
    page = read(full, "players")
    with Clubhouse(full_folder) as club:
        lowest_first = sorted(LEAGUE, key=lambda name: club.handicaps.current(GAME, name))
    assert sorted(LEAGUE, key=page.index) == lowest_first
    assert OWN not in page and "1 tour professional" in page
    assert f"{OWN} 4 rounds" in read(full, f"professionals/{GAME}")


def test_a_plus_handicap_comes_first_and_none_comes_last(phone, clubhouse):
    seasons.hand_in(clubhouse, seasons.row("Al", 80))
    for name, handicap in (("Bo", "9"), ("Cy", "0"), ("Di", "+2")):
        clubhouse.roster.start_book(GAME, name, handicap)
    assert re.findall(r"\b(Al|Bo|Cy|Di)\b", read(phone, "players")) == ["Di", "Cy", "Bo", "Al"]


def test_each_name_leads_to_its_own_page(full):
    pages = [words(full.get(link)) for link in links(full.get("/secret/players"), "?name=")]
    for name in LEAGUE:
        assert sum(f"{name} Challenge Golf" in page for page in pages) == 1


def test_imported_cards_are_all_listed_by_date_and_lead_to_their_cards(phone, clubhouse):
    days = [*range(30, 46), *range(1, 30)]
    seasons.hand_in(clubhouse, *(seasons.row("Ann", 72 + day, on=day) for day in days))
    assert "Ann: 117" in read(phone, "")
    for address in ("/secret/rounds", f"/secret/players/{GAME}?name=Ann"):
        first = phone.get(address)
        pages = first, phone.get(links(first, "page=2")[0])
        cards = [link for page in pages for link in links(page, "/rounds/")]
        assert len(set(cards)) == 45
        scores = re.findall(r'class="(?:score|figure)">(\d+)', pages[0].text + pages[1].text)
        assert list(map(int, scores)) == list(range(117, 72, -1))
        assert "Ann: 73" in words(phone.get(cards[-1]))
    assert ["Page 2" in read(phone, "rounds", page=n) for n in (9, -1, "x")] == [True, False, False]


def test_the_trend_falls_as_a_player_improves(phone, clubhouse):
    seasons.hand_in(clubhouse, *(seasons.row("Ann", 99 - 3 * day, on=day) for day in range(1, 6)))
    page = phone.get(f"/secret/players/{GAME}?name=ann")
    points = re.search(r'points="([^"]*)"', page.text)[1].split()
    depths = [float(point.split(",")[1]) for point in points]
    assert len(depths) == 3 and depths[0] < depths[1] < depths[2]
    assert f"House handicap {clubhouse.handicaps.current(GAME, 'Ann')}" in words(page)


def test_a_player_s_rounds_include_a_shared_ball(full):
    assert "A shared ball counts for no handicap" in read(full, f"players/{GAME}", name=LONG)


def test_statistics_are_by_player_hole_and_season(full, full_folder):
    with Clubhouse(full_folder) as club:
        hit = club.performances.player(GAME, LONG).total.fairways
    fairways = f"Fairways hit {hit.total} of {hit.count}"
    assert hit.count and fairways in read(full, f"players/{GAME}", name=LONG)
    page = read(full, f"players/{GAME}/statistics", name=LONG)
    assert fairways in page and "Winter <League> / 1 4 +" in page
    assert "Home Hole Played To par Net 1 8 " in page
    in_season = read(full, f"players/{GAME}/statistics/1", name=LONG)
    assert "Fairways hit No lies were given" in in_season and " Net 1 4 " in in_season
    assert OWN not in read(full, f"statistics/{GAME}") and OWN in read(full, f"statistics/{GAME}/2")


def test_the_dice_are_plotted_as_they_fell(full, full_folder):
    with Clubhouse(full_folder) as club:
        report = club.performances.dice(GAME)
    page = full.get("/secret/dice")
    heights = list(map(float, re.findall(r'<rect [^>]* height="([\d.]+)"', page.text)))
    seen = report.dice[0].observed
    assert [one / heights[0] * seen[0] for one in heights[: len(seen)]] == pytest.approx(seen, 0.01)
    assert len(report.luck) == 2
    assert all(f"{one.name} {one.throws} throws" in words(page) for one in report.luck)


def test_the_card_has_its_totals(phone, clubhouse):
    seasons.hand_in(clubhouse, seasons.row("Ann", 83), seasons.row("Bob", [5] * 9))
    assert "Out In Total To par Par 36 36 72 Ann 45 38 83 +11" in read(phone, "rounds/1")
    assert "Total To par Par 36 Bob 45 +9" in read(phone, "rounds/2")


def test_a_tournament_s_card_names_its_event_and_leads_to_it(phone, clubhouse):
    event = tournaments.begin(clubhouse, 2, rounds=2)
    tournaments.play_day(clubhouse, event)
    tournaments.begin(clubhouse, 3)
    page = phone.get("/secret/")
    assert "The Open, round 1" in words(page) and f"/secret/tournaments/{event}" in links(page)
    assert "The Open, round 1" in read(phone, "rounds")
    assert "Cy" in read(phone, "tournaments/2") and "Cy" not in read(phone, "tournaments/1")


def test_only_the_computer_s_scores_are_marked(phone, clubhouse):
    field = [Player("Ann"), *tournaments.professionals(1, average=Decimal(60))]
    event = tournaments.begin(clubhouse, field, rounds=2, practice=False, course="Pebble Beach")
    tournaments.play_day(clubhouse, event)
    clubhouse.tournaments.computer.take_over(event, 1)
    tournaments.play_day(clubhouse, event)
    board = read(phone, f"tournaments/{event}")
    assert re.search(r"Pro 1\* \d+\* · 36 ", board) and "Ann 36 · 36 " in board
    assert "* Simulated by the computer" in board
    cards = read(phone, f"tournaments/{event}/golfers/1")
    assert "Round 1 Pebble Beach · Simulated" in cards and "Round 2 Pebble Beach Hole" in cards
    assert "(simulated)" in read(phone, "tournaments")
    assert re.search(r"Pro 1 ?\*", read(phone, "honours"))


def test_a_season_shows_its_standings_events_and_matches(full, full_folder):
    with Clubhouse(full_folder) as club:
        lines = club.seasons.standings(1).lines
    page = read(full, "seasons/1")
    shown = re.findall(r"(T?\d) (\D+?) 4 events(?: · \d wins?)? ([\d.]+)", page)
    assert shown == [(line.position, line.name, line.cells[-1]) for line in lines]
    assert page.count("Event ") == 4 and "Reds lead 1½–½" in page
    assert read(full, "seasons/1/golfer", name=LONG).count("not counted") == 1
    assert f"1 {LONG} Score 78 − 0 = 78 10" in read(full, "seasons/1/events/1")
    assert "$1,800,000" in read(full, "seasons/2")
    bracket = read(full, "contests/1")
    assert f"4 Ann 5 {DOTS} Match 1 · 1 up" in bracket
    assert f"Final 1 {LONG} Winner of match 3" in bracket


@pytest.mark.parametrize(
    ("address", "name", "holds"),
    [
        ("tournaments/1/leaderboard", "The Open", OWN),
        ("seasons/1/standings", "Winter League 1", GREEK),
        ("seasons/1/events/1/results", "Winter League 1 1 March 2026", AWKWARD),
        ("contests/1/matches", "Spring Knock-out", "Ann: 1 up"),
        ("contests/2/matches", "Family Cup", "Reds lead"),
        ("honours", "Honours", "The Open"),
        (f"records/{GAME}/records", "Records", LONG),
    ],
)
def test_results_download_as_pdf_and_forum_text(full, address, name, holds):
    pdf, text = (full.get(f"/secret/{address}.{kind}") for kind in ("pdf", "txt"))
    assert pdf.data.startswith(b"%PDF") and f"{name}.pdf" in pdf.headers["Content-Disposition"]
    assert text.text.startswith("[code]") and holds in text.text


@pytest.mark.parametrize(
    ("address", "says"),
    [
        ("rounds/999", "There is no round 999"),
        ("tournaments/9", "There is no tournament 9"),
        ("tournaments/9/leaderboard.pdf", "There is no tournament 9"),
        ("tournaments/1/golfers/99", "The Open has no golfer 99"),
        ("seasons/9", "There is no season 9"),
        ("seasons/2/events/1", "The Tour has no such event"),
        ("seasons/2/golfer?name=Ann", "“Ann” has no result in The Tour"),
        ("contests/9", "There is no knock-out or cup 9"),
        (f"players/{GAME}?name=Zed", "Zed"),
        (f"players/{GAME}?name=%00%ff", "no player"),
        (f"players/{GAME}/statistics", "no player"),
        (f"statistics/{GAME}/9", "There is no season 9"),
        ("statistics/golfprofi/1", "is played in Challenge Golf"),
        ("players/chess?name=Ann", "chess"),
        (f"records/{GAME}?name=Away", "no card on a course called “Away”"),
        (f"seasons/{'9' * 30}", "There is no such page"),
        ("nowhere", "There is no such page"),
    ],
)
def test_what_is_not_there_gets_a_clear_page(full, address, says):
    page = full.get(f"/secret/{address}")
    assert page.status_code in (400, 404) and says in page.text and "<nav>" in page.text


@pytest.mark.parametrize("address", ["/", "/nowhere", "/wrong/nowhere", "/wrong/secret/players"])
def test_a_stranger_s_unknown_address_gives_no_token_away(full, address):
    page = full.get(address)
    assert page.status_code == 404 and "Scan the code" in page.text and "secret" not in page.text
