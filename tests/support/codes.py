"""QR codes as other programs save them."""

import io

from PIL import Image, ImageOps

from companion import qr


def white_on_clear(text):
    """The PNG that is made for a dark page."""
    modules = Image.open(io.BytesIO(qr.png(text))).convert("L")
    code, file = Image.new("RGBA", modules.size, "white"), io.BytesIO()
    code.putalpha(ImageOps.invert(modules))
    code.save(file, "PNG")
    return file.getvalue()
