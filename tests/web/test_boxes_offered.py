import pytest

from companion.web import site


@pytest.mark.parametrize("page", ["files", "photograph"])
def test_the_phone_offers_the_owners_boxes_as_they_change(clubhouse, page):
    phone = site.create_site(clubhouse.folder, "secret", lambda upload: None).test_client()
    assert "ASG Golf" in phone.get(f"/secret/{page}").text
    clubhouse.boxes.choose(["challenge-golf"])
    text = phone.get(f"/secret/{page}").text
    assert "Challenge Golf" in text and "ASG Golf" not in text
