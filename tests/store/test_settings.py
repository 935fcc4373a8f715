import pytest

from companion.golf.errors import CompanionError, Damaged, TooNew
from companion.store.settings import FILE_NAME, Settings


def test_settings_and_house_rules_are_kept(tmp_path):
    Settings(tmp_path).set("pin_ok", 22)
    Settings(tmp_path).set_house_rule("challenge-golf", "smoothy", "every-roll")
    settings = Settings(tmp_path)
    assert settings["pin_ok"] == 22
    assert settings.house_rules("challenge-golf") == {"smoothy": "every-roll"}


def test_no_two_buttons_share_a_pin_and_no_two_roles_a_colour(tmp_path):
    settings = Settings(tmp_path)
    settings.set("pin_ok", 5)
    settings.set("tens_die", "white")
    assert settings["pin_previous"] == 16
    assert settings.roles == {"tens": "white", "units": "red", "direction": "blue"}


def test_a_value_off_the_list_is_refused(tmp_path):
    with pytest.raises(CompanionError, match="rotation"):
        Settings(tmp_path).set("rotation", 45)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(tmp_path, encoding):
    (tmp_path / FILE_NAME).write_text('{"settings":\r\n{"rotation": 90}}', encoding=encoding)
    assert Settings(tmp_path)["rotation"] == 90


@pytest.mark.parametrize(
    ("content", "error", "cause"),
    [
        ("{", Damaged, "truncated"),
        ('{"settings": {"rotaton": 90}}', Damaged, "rotaton"),
        ('{"version": 2, "more": 1}', TooNew, "newer"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, error, cause):
    (tmp_path / FILE_NAME).write_text(content)
    with pytest.raises(error, match=cause):
        Settings(tmp_path)


def test_a_file_edited_by_hand_may_have_any_capitals(tmp_path):
    (tmp_path / FILE_NAME).write_text(
        '{"settings": {"tens_die": "Green", "rotation": "90", "caller": "on"},'
        ' "house_rules": {"Challenge Golf": {"Wind_at_turn": "Throw"}}}'
    )
    settings = Settings(tmp_path)
    assert (settings["tens_die"], settings["rotation"], settings["caller"]) == ("green", 90, True)
    assert settings.house_rules("challenge-golf") == {"wind-at-turn": "throw"}


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ('{"challenge-golf": {"wind-at-turn": "toss"}}', "cannot be “toss”, so it is played as"),
        ('{"challenge-golf": {"wind-at-trun": "throw"}}', "Its rules are wind-at-turn, smoothy."),
        ('{"chalenge-golf": {"wind-at-turn": "throw"}}', "“chalenge-golf” has no house rule"),
    ],
)
def test_a_misspelt_house_rule_is_named_and_locks_nobody_out(tmp_path, rules, named):
    (tmp_path / FILE_NAME).write_text(f'{{"house_rules": {rules}}}')
    Settings(tmp_path).set_house_rule("challenge-golf", "smoothy", "every-roll")
    settings = Settings(tmp_path)
    [doubt] = settings.doubts()
    assert named in doubt
    assert "wind-at-turn" not in settings.house_rules("challenge-golf")
