import numpy as np
import pytest
from PIL import Image

from hardware.pictures import MOST_BYTES, PictureError, load_picture
from hardware.vision.reader import read_dice


@pytest.fixture
def photo(samples):
    return Image.fromarray(samples[0][..., ::-1])


@pytest.mark.parametrize(
    ("mode", "name"),
    [("L", "a.jpg"), ("CMYK", "a.jpg"), ("RGBA", "a.png"), ("LA", "a.png"), ("P", "a.gif"),
     ("RGB", "a.webp"), ("RGB", "a.bmp"), ("RGB", "a.tiff")],
)  # fmt: skip
def test_each_kind_of_picture_loads_alike(photo, tmp_path, mode, name):
    photo = photo.reduce(6)
    photo.convert(mode).save(tmp_path / name)
    frame = load_picture(tmp_path / name)
    wanted = np.asarray(photo.convert(mode).convert("RGB"))[..., ::-1]
    assert np.abs(frame.astype(int) - wanted).mean() < 4


def test_sixteen_bits_are_scaled_down(tmp_path):
    Image.fromarray(np.full((40, 40), 0x8000, np.uint16)).save(tmp_path / "a.png")
    assert (load_picture(tmp_path / "a.png") == 128).all()


def test_a_large_turned_phone_photo_reads_like_the_original(photo, samples, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    large = photo.resize((4000, 3000), Image.Resampling.BILINEAR).rotate(90, expand=True)
    large.save(tmp_path / "é 1.JPG", exif=exif)
    reading = read_dice(load_picture(tmp_path / "é 1.JPG"))
    assert reading.sure
    assert [die.face for die in reading.dice] == [die.face for die in read_dice(samples[0]).dice]


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.bmp"])
def test_a_truncated_picture_is_refused(photo, tmp_path, name):
    path = tmp_path / name
    photo.reduce(4).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with pytest.raises(PictureError, match="cut short"):
        load_picture(path)


def test_other_bad_files_name_their_fault(tmp_path):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "text.jpg").write_text("fore!")
    (tmp_path / "folder.jpg").mkdir()
    (tmp_path / "vast.ppm").write_bytes(b"P6 9000 9000 255 ")
    (tmp_path / "vaster.ppm").write_bytes(b"P6 90000 90000 255 ")
    Image.new("RGB", (1, 1)).save(tmp_path / "dot.png")
    with (tmp_path / "long.jpg").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    faults = {
        "empty.jpg": "is empty",
        "text.jpg": "not a picture",
        "folder.jpg": "a folder",
        "vast.ppm": "52 megapixels",
        "vaster.ppm": "52 megapixels",
        "dot.png": "too small",
        "long.jpg": "64 MB",
        "absent.jpg": "No such file",
    }
    for name, fault in faults.items():
        with pytest.raises(PictureError, match=f"{name}.*{fault}"):
            load_picture(tmp_path / name)
