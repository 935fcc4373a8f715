import pytest

from hardware.display import (
    Display,
    boot_rotation,
    find_display,
    has_touch_panel,
    place_on_card,
    set_backlight,
)


def write(folder, **files):
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(f"{text}\n")


def test_touch_display_2_is_found_to_be_portrait(tmp_path):
    assert find_display(tmp_path) is None
    write(tmp_path / "card0-HDMI-A-1", status="connected", modes="1920x1080\n1280x720")
    assert not find_display(tmp_path).is_portrait
    write(tmp_path / "card1-DSI-1", status="connected", modes="720x1280")
    assert find_display(tmp_path) == Display("1", "DSI-1", (720, 1280))
    assert find_display(tmp_path).is_portrait


@pytest.mark.parametrize(
    ("ids", "place"), [((32, 42, 53), 1), ((53, 42, 32), 0), (("", "", ""), 1)], ids=str
)
def test_the_panel_is_counted_among_the_displays_of_its_card(tmp_path, ids, place):
    write(tmp_path / "card0-HDMI-A-3", status="connected", modes="1920x1080", connector_id=1)
    write(tmp_path / "card1-Composite-1", status="connected", modes="", connector_id=2)
    write(tmp_path / "card1-Writeback-1", status="connected", modes="1024x768", connector_id=3)
    write(tmp_path / "card1-HDMI-A-1", status="connected", modes="1920x1080", connector_id=ids[0])
    write(tmp_path / "card1-HDMI-A-2", status="disconnected", modes="", connector_id=ids[1])
    write(tmp_path / "card1-DSI-1", status="connected", modes="800x480", connector_id=ids[2])
    assert place_on_card(find_display(tmp_path), tmp_path) == place


@pytest.mark.parametrize(
    ("argument", "option"),
    [
        ("video=DSI-1:720x1280@60,rotate=90", "rotate=90"),
        ("video=DSI-1:800x480@60,rotate=180,margin_left=4", "rotate=180"),
        ("video=DSI-1:panel_orientation=upside_down", "panel_orientation=upside_down"),
        ("video=800x480,reflect_x", "reflect_x"),
        ("video=DSI-1:800x480@60,rotate=0,panel_orientation=normal", ""),
        ("video=HDMI-A-1:1920x1080M@60,rotate=90", ""),
        ("fbcon=rotate:1", ""),
    ],
)
def test_only_a_rotation_of_the_display_in_use_is_found(tmp_path, argument, option):
    write(tmp_path / "proc", cmdline=f"console=tty1 {argument} rootwait")
    assert boot_rotation(Display("1", "DSI-1", None), tmp_path / "proc/cmdline") == option


def test_a_keyboard_is_no_touch_panel(tmp_path):
    write(tmp_path / "event0/device/capabilities", abs="0")
    assert not has_touch_panel(tmp_path)
    write(tmp_path / "event1/device/capabilities", abs="260800000000003")
    assert has_touch_panel(tmp_path)


def test_the_backlight_is_never_quite_off(tmp_path):
    write(tmp_path / "broken", max_brightness="")
    write(tmp_path / "panel", max_brightness=31, brightness=31)
    for share, level in ((0.5, "16"), (0.01, "1")):
        set_backlight(share, tmp_path)
        assert (tmp_path / "panel/brightness").read_text() == level
