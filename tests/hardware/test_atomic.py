import os
import stat

from hardware.atomic import write_atomically


def test_the_file_and_then_its_folder_reach_the_disk(tmp_path, monkeypatch):
    path, synced = tmp_path / "new" / "a.json", []
    monkeypatch.setattr(
        os, "fsync", lambda handle: synced.append((os.fstat(handle).st_ino, path.exists()))
    )
    write_atomically(path, b"{}")
    assert synced == [(path.stat().st_ino, False), (path.parent.stat().st_ino, True)]
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == b"{}"


def test_the_file_has_ordinary_permissions(tmp_path):
    (tmp_path / "plain").touch()
    write_atomically(tmp_path / "atomic", b"")
    assert len({stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}) == 1
