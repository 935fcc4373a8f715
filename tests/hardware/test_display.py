from hardware.display import Display, find_display, has_touch_panel, set_backlight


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
