"""The pages in headless Chromium at 360 px, served on loopback."""

import threading
from contextlib import closing

import pytest
from selenium.webdriver.support.wait import WebDriverWait
from werkzeug.serving import make_server

from companion.web.site import create_site
from scripts.harness import seasons
from scripts.harness.phone import HEIGHT, Phone
from tests.web.club import AWKWARD, GREEK, LONG, OWN


@pytest.fixture(scope="module")
def phone():
    with closing(Phone()) as opened:
        yield opened


@pytest.fixture
def server(phone, full_folder):
    served = make_server("127.0.0.1", 0, create_site(full_folder, "secret", print), threaded=True)
    threading.Thread(target=served.serve_forever, daemon=True).start()
    phone.scan(f"http://127.0.0.1:{served.port}/secret/")
    yield served
    phone.scan("about:blank")
    served.shutdown()


def banner_after_waking(phone, saying):
    """Waits for these words, or with none for the banner to go. Returns its top and bottom."""

    def is_said(browser):
        browser.execute_script("dispatchEvent(new Event('visibilitychange'))")
        said = phone.all("#lost")[0].text
        return saying in said if saying else not said

    WebDriverWait(phone.browser, 30, 0.1).until(is_said)
    script = "const box = lost.getBoundingClientRect(); return [box.top, box.bottom]"
    return phone.browser.execute_script(script)


def test_a_league_and_a_tour_fit_the_phone_with_every_name_whole(phone, server):
    walk = [
        ("Card", LONG),
        ("Book", AWKWARD),
        (LONG, "House handicap"),
        ("All statistics", GREEK),
        ("Dice", "Are the dice fair?"),
        ("Rounds", OWN),
        ("Records", OWN),
        ("Hole by hole", LONG),
        ("Leaders", OWN),
        (OWN, "Round 4"),
        ("The whole card", "The Open, round 1"),
        ("The Open, round 1", "Simulated by the computer"),
        ("Honours", "The Open"),
        ("Seasons", LONG),
        ("The Tour", "$1,800,000"),
        ("Seasons", "Knock-outs and cups"),
        ("Family Cup", f"{LONG} & {AWKWARD}"),
        ("Seasons", "Spring Knock-out"),
        ("Winter <League>", GREEK),
        ("8 March 2026", AWKWARD),
        ("Winter <League>", "Events"),
        ("Spring Knock-out", "Winner of match 3"),
        ("Match 1", "Ann wins 1 up"),
    ]
    for link, expected in walk:
        phone.press(link)
        assert (phone.shows(expected), phone.fits, phone.cut_words) == (True, True, []), link
    phone.browser.execute_script(
        "document.querySelector('h1').style = 'width: 9px; white-space: pre'"
    )
    assert "Ann wins 1 up" in phone.cut_words


def test_a_stale_page_gives_its_cause_wherever_it_is_scrolled(
    phone, server, full_folder, monkeypatch
):
    site = server.app
    phone.browser.execute_script("scrollTo(0, 700)")

    phone.browser.set_network_conditions(offline=True, latency=0, throughput=-1)
    top, bottom = banner_after_waking(phone, "This phone is offline")
    assert phone.browser.execute_script("return scrollY") > 500 and 0 <= top < bottom < HEIGHT
    phone.browser.delete_network_conditions()
    banner_after_waking(phone, "")

    monkeypatch.setitem(site.view_functions, "pages.card", lambda: 1 / 0)
    banner_after_waking(phone, "The companion met an error")

    server.app = create_site(full_folder, "another", print)
    banner_after_waking(phone, "Sharing has a new code")

    server.shutdown()
    server.server_close()
    banner_after_waking(phone, "The companion is not answering")
    assert phone.shows("Not updated since") and phone.shows(LONG)


def test_an_open_page_follows_the_book_and_says_when_its_subject_has_gone(phone, server, clubhouse):
    server.app = create_site(clubhouse.folder, "secret", print)
    season = seasons.new_season(clubhouse)
    phone.scan(f"http://127.0.0.1:{server.port}/secret/seasons/{season}")
    seasons.hand_in(clubhouse, seasons.row("Ann", 80))
    clubhouse.seasons.add_evening(season, seasons.day(1))
    banner_after_waking(phone, "")
    WebDriverWait(phone.browser, 30, 0.1).until(lambda _: phone.shows("Ann leads"))
    clubhouse.seasons.delete(season)
    banner_after_waking(phone, "There is no season 1")
