import io
import json
import re

import pytest

from companion.clubhouse.inbox import Inbox
from companion.clubhouse.uploads import Upload
from companion.devices.sharing import home_address
from companion.files.backup import check_backup, make_backup
from companion.games import GAMES
from companion.golf.errors import CompanionError
from companion.golf.prompts import Cell
from companion.golf.setup import Player
from companion.scoring.tournaments.event import Cut
from companion.web import site
from scripts.harness.playing import play, setup_for
from scripts.harness.tournaments import begin, play_day
from tests.shoebox import row, shoebox, take_in

GAME = "challenge-golf"
AWKWARD = '<b>&"=1+1'


@pytest.fixture
def delivered():
    return []


@pytest.fixture
def phone(clubhouse, delivered):
    return site.create_site(clubhouse.folder, "secret", delivered.append).test_client()


@pytest.fixture
def table(clubhouse):
    setup = setup_for(clubhouse, players=(Player(AWKWARD),), practice=False, score_only=True)
    table = clubhouse.new_round(setup)
    play(table, 3, 7)
    return table


def send(phone, address, content, name="sent.csv"):
    return phone.post(f"/secret/{address}", data={"file": (io.BytesIO(content), name)})


def test_no_address_answers_without_the_token(phone, table):
    for rule in phone.application.url_map.iter_rules():
        address = re.sub(r"<(id|any\((\w+))[^>]*>", lambda match: match[2] or "1", rule.rule)
        address = re.sub(r"<[^>]*>", "wrong", address)
        response = phone.open(address, method="POST" if "POST" in rule.methods else "GET")
        assert (response.status_code, "Scan the code" in response.text) == (404, True), address


def test_the_card_is_live_and_a_name_stays_text(phone, table):
    page = phone.get("/secret/").text
    assert "&lt;b&gt;&amp;&#34;=1+1" in page and AWKWARD not in page
    assert '<span class="birdie">3<' in page
    play(table, 11)
    assert '<span class="worse">11<' in phone.get("/secret/").text


@pytest.mark.parametrize(
    "address",
    [
        "",
        "leaders",
        "files",
        "inbox",
        "photograph",
        f"photograph/{GAME}",
        *(f"files/{game}" for game in GAMES),
    ],
)
def test_pages_link_only_to_working_addresses_of_our_own(phone, table, address):
    page = phone.get(f"/secret/{address}")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self'")
    links = re.findall(r'(?:href|src)="([^"]*)"', page.text)
    assert all(link.startswith("/secret/") for link in links)
    quick = [link for link in links if not link.endswith("charts.xlsx")]
    assert {phone.get(link).status_code for link in quick} == {200}


def test_the_leaderboard_shows_the_field_and_the_cut(phone, clubhouse):
    event = begin(
        clubhouse, [Player(AWKWARD), Player("Bob"), Player("Cy")], rounds=2, cut=Cut(1, 2)
    )
    play_day(clubhouse, event, Bob=1, Cy=3)
    page = phone.get("/secret/leaders").text
    rows = re.findall(r'class="name">([^<]*)|class="(cut)"', page)
    assert ["".join(row) for row in rows] == ["&lt;b&gt;&amp;&#34;=1+1", "Bob", "cut", "Cy"]


def test_downloads_are_the_real_files(phone, table):
    assert phone.get("/secret/rounds/1/card.pdf").data.startswith(b"%PDF")
    assert check_backup(phone.get("/secret/backup.zip").data).files


def test_a_pasted_column_waits_for_the_device(phone, clubhouse, delivered):
    form = {"row": json.dumps(["putts", "2"]), "from": "3", "values": "2\r\n\r\n1\r\n"}
    assert phone.post(f"/secret/files/{GAME}/column", data=form).status_code == 200
    book, cell = clubhouse.book(GAME), Cell("putts", "2", "5")
    assert book.get(cell) is None
    delivered[0].plan(clubhouse, []).apply(book)
    assert book.get(cell).text == "1"


def test_the_phone_shows_the_values_that_it_took_from_a_paste(phone):
    form = {"row": json.dumps(["course:Pebble Beach", "length"]), "values": "1\t378\n3\t285.0"}
    page = phone.post(f"/secret/files/{GAME}/column", data=form).text
    assert "<p>Hole 1: 378</p><p>Hole 3: 285</p>" in page


def test_a_bad_cell_is_named_at_once_though_the_dates_are_ambiguous(phone, delivered):
    response = send(phone, "rounds", shoebox(row("01/03/2026", [4, "four"])))
    assert (response.status_code, "“four” is not a score" in response.text) == (400, True)
    assert delivered == []


def test_each_kind_of_file_is_handed_over_and_changes_nothing(phone, clubhouse, delivered):
    charts = phone.get(f"/secret/files/{GAME}/charts.csv").data
    holes = ",".join(map(str, range(1, 19)))
    card = f"date,game,course,player,{holes}\n2026-03-01,{GAME},Pebble Beach,Zed{',4' * 18}\n"
    send(phone, f"files/{GAME}/charts", charts)
    phone.post(
        f"/secret/files/{GAME}/course",
        data={"file": (io.BytesIO(b"hole,par\n1,4\n"), "mine.csv"), "name": "Mine"},
    )
    send(phone, "rounds", card.encode())
    send(phone, "backup", make_backup(clubhouse.folder), "all.zip")
    assert [upload.kind for upload in delivered] == ["charts", "course", "rounds", "backup"]
    assert clubhouse.book(GAME).names("course") == ("Pebble Beach",)
    assert not clubhouse.players.names()


@pytest.mark.parametrize(
    "address", [f"files/{GAME}/charts", "files/chess/charts", "rounds", "backup"]
)
def test_a_bad_file_is_refused_on_the_phone(phone, delivered, address):
    response = send(phone, address, b"\x00\x01 rubbish")
    assert (response.status_code, delivered) == (400, [])
    assert "That did not work" in response.text


def test_an_oversized_upload_is_refused_with_the_limit(phone, delivered):
    phone.application.config["MAX_CONTENT_LENGTH"] = 1000
    response = send(phone, "backup", b"0" * 2000)
    assert (response.status_code, "50 MB" in response.text, delivered) == (413, True, [])


def test_the_page_is_only_put_on_a_private_network():
    assert home_address(["127.0.0.1", "169.254.3.4", "192.168.1.20"]) == "192.168.1.20"
    with pytest.raises(CompanionError, match="home network"):
        home_address(["127.0.0.1"])


def test_looking_at_an_imported_card_writes_nothing(phone, clubhouse):
    take_in(clubhouse, shoebox(row(handicap="12")))
    before = clubhouse.handicaps.revision
    assert phone.get("/secret/rounds/1").status_code == 200
    assert clubhouse.card(1).setup.players[0].handicap == 12
    assert clubhouse.handicaps.revision == before


def test_several_pictures_in_one_request_are_each_handed_over(phone, delivered):
    files = [(io.BytesIO(name.encode()), f"{name}.jpg") for name in "ab"]
    response = phone.post(f"/secret/photograph/{GAME}", data={"file": files, "course": " Home "})
    assert response.status_code == 303
    assert delivered == [Upload("photograph", f"{n}.jpg", n.encode(), GAME, "Home") for n in "ab"]
    assert phone.post(f"/secret/photograph/{GAME}").status_code == 400
    assert send(phone, "photograph/chess", b"c").status_code == 400


def test_a_full_inbox_is_explained_on_the_phone(clubhouse, monkeypatch):
    monkeypatch.setattr("companion.clubhouse.inbox.MOST_ITEMS", 1)
    phone = site.create_site(clubhouse.folder, "secret", Inbox(clubhouse.folder).add).test_client()
    send(phone, f"photograph/{GAME}", b"one", f"{AWKWARD[:3]}.jpg")
    response = send(phone, f"photograph/{GAME}", b"two", "two.jpg")
    assert (response.status_code, "no room for two.jpg" in response.text) == (400, True)
    assert "&lt;b&gt;.jpg" in phone.get("/secret/inbox").text


def test_a_picture_that_has_gone_leads_back_to_the_inbox(phone):
    assert phone.get("/secret/inbox/0123").location == "/secret/inbox"
    assert "no longer waiting" in phone.get("/secret/inbox/0123/picture.jpg").text
