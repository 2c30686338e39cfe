import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.support.codes import white_on_clear
from tests.support.paths import FIXTURES
from vision.errors import Unreadable
from vision.photo import open_photo
from vision.qr import read_links

HEIC = FIXTURES / "red-corner-turned.heic"
# How a camera stores an upright picture under each EXIF orientation.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def red_corner(width=120, height=80):
    image = Image.new("RGB", (width, height), "white")
    image.paste("red", (0, 0, width // 3, height // 3))
    return image


def saved(image, kind, orientation=1, **options):
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = orientation
    stored = image.transpose(STORED[orientation]) if orientation in STORED else image
    stored.save(file, kind, exif=exif, **options)
    return file.getvalue()


def assert_upright(opened, width=120, height=80):
    assert (opened.width, opened.height) == (width, height)
    assert np.allclose(opened.pixels[5, 5], (0, 0, 255), atol=12)
    assert np.allclose(opened.pixels[[5, -5, -5], [-5, 5, -5]], 255, atol=12)


def refusal(data):
    with pytest.raises(Unreadable) as raised:
        open_photo(data)
    return raised.value


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_every_format_comes_out_upright(kind, orientation):
    assert_upright(open_photo(saved(red_corner(), kind, orientation)))


def test_a_heic_photo_is_turned_once():
    assert_upright(open_photo(HEIC.read_bytes()))


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "PNG")])
def test_other_colour_modes(mode, kind):
    assert_upright(open_photo(saved(red_corner().convert(mode), kind)))


def test_sixteen_bit_grey_keeps_its_shades():
    image = Image.fromarray(np.full((40, 40), 100 * 256, np.uint16))
    assert open_photo(saved(image, "PNG")).pixels[0, 0].tolist() == [100, 100, 100]


def test_paper_shows_through_a_transparent_picture():
    assert open_photo(saved(Image.new("RGBA", (40, 40)), "PNG")).pixels.min() == 255


def test_a_white_code_on_a_clear_ground_is_read():
    assert read_links(open_photo(white_on_clear("tableside")).pixels) == ["tableside"]


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_lack_its_end_mark_but_none_of_its_picture(progressive):
    noise = np.random.default_rng(0).integers(0, 256, (80, 120, 3), np.uint8)
    data = saved(Image.fromarray(noise), "JPEG", progressive=progressive)
    for lacking in (1, 2):
        assert np.array_equal(open_photo(data[:-lacking]).pixels, open_photo(data).pixels)
    for lacking in (100, 300, 3000):
        assert refusal(data[:-lacking]).code == "photo-damaged"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_large_photo_is_reduced_and_remembers_its_size(kind):
    opened = open_photo(saved(red_corner(300, 8192), kind, orientation=6))
    assert_upright(opened, 300, 8192)
    assert (opened.pixels.shape, opened.scale) == ((4096, 150, 3), 2)


def png_that_claims(width, height):
    data = saved(red_corner(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_too_many_pixels_are_refused_before_decoding():
    error = refusal(png_that_claims(20000, 10000))
    assert (error.code, error.values) == (
        "photo-too-many-pixels",
        {"megapixels": 200, "limit": 120},
    )


def test_a_phones_200_megapixel_jpeg_is_reduced():
    opened = open_photo(saved(Image.new("L", (16320, 12240)), "JPEG"))
    assert (opened.width, opened.pixels.shape) == (16320, (3060, 4080, 3))


@pytest.mark.parametrize(("frame", "limit"), [(b"\xff\xc0", 250), (b"\xff\xc2", 120)])
def test_a_progressive_jpeg_has_the_lower_limit(frame, limit):
    data = saved(red_corner(), "JPEG", progressive=limit == 120)
    at = data.index(frame) + 5
    error = refusal(data[:at] + struct.pack(">HH", 20000, 15000) + data[at + 4 :])
    assert error.values == {"megapixels": 300, "limit": limit}


def test_refusals_name_their_cause():
    assert refusal(b"").code == "photo-empty"
    assert refusal(b"%PDF-1.7").code == "not-a-photo"
    assert refusal(b"\xff\xd8\xff\xe0 not a photo").code == "photo-damaged"
    assert refusal(saved(red_corner(8, 8), "PNG")).code == "photo-too-small"


SAMPLES = [saved(red_corner(), kind, 6) for kind in ("JPEG", "PNG", "WEBP", "AVIF")]
SAMPLES.append(HEIC.read_bytes())


@pytest.mark.parametrize("data", SAMPLES, ids=["jpeg", "png", "webp", "avif", "heic"])
def test_a_cut_off_photo_is_refused(data):
    assert refusal(data[: len(data) * 3 // 4]).code == "photo-damaged"


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=300)
@given(
    st.sampled_from(SAMPLES), st.dictionaries(st.integers(0, 700), st.integers(0, 255), max_size=4)
)
def test_a_corrupted_photo_opens_or_is_refused(sample, changes):
    data = bytearray(sample)
    for place, value in changes.items():
        data[place % len(data)] = value
    try:
        assert open_photo(bytes(data)).pixels.shape[2] == 3
    except Unreadable as error:
        assert "photo" in error.code
