"""What a phone's camera would read off another screen."""

import io

import zxingcpp
from PIL import Image


def read_code(element):
    element.scroll_into_view_if_needed()
    element.evaluate("picture => picture.decode?.()")
    return read_picture(element.screenshot())


def read_picture(data):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(data)))
    return code.text
