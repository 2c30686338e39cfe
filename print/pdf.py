"""Pictures as the pages of a PDF, and as pixels by way of it."""

import io
import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import TYPE_CHECKING

import pypdfium2
from PIL.Image import Image
from reportlab import rl_config
from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from print.drawing import Group, Part, Picture, Shape, Text
from print.lettering import AS_TYPED, font, printable
from print.palette import channels

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

ROUND, EVEN_ODD = 1, 0
AT_ONCE = 6  # pictures held as pixels
_CELLS = re.compile(r"M(\d+) (\d+)h(\d+)v1h-\3z")  # a run of a code's dark squares
# Neither pdfium nor reportlab's font subsetting may be used by two threads at once.
_one_at_a_time = threading.RLock()
rl_config.useA85 = 0  # it takes a third of the time, and only makes the file larger


def to_pdf(pages: Iterable[Picture], title: str = "") -> bytes:
    with _one_at_a_time:
        file = io.BytesIO()
        # Without this font every page names Helvetica, which is not embedded.
        regular = font(bold=False).fontName
        canvas = Canvas(file, initialFontName=regular, invariant=True)  # type: ignore[arg-type]
        canvas.setTitle(title)
        canvas.setAuthor("Tableside")
        canvas.setViewerPreference("PrintScaling", "None")
        for page in pages:
            canvas.setPageSize((page.width * mm, page.height * mm))
            canvas.transform(mm, 0, 0, -mm, 0, page.height * mm)
            canvas.setLineCap(ROUND)
            canvas.setLineJoin(ROUND)
            for part in page.parts:
                _draw(canvas, part)
            canvas.showPage()
        canvas.save()
        return file.getvalue()


def to_images(pictures: Iterable[Picture], dpi: float) -> Iterator[Image]:
    """Each picture in RGB, on white."""
    pictures = list(pictures)
    with _one_at_a_time, closing(pypdfium2.PdfDocument(to_pdf(pictures))) as document:
        images = [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document]
    # pdfium rounds a page's size up.
    for image, picture in zip(images, pictures, strict=True):
        yield image.crop((0, 0, *(round(n * dpi / 25.4) for n in (picture.width, picture.height))))


def to_array(picture: Picture, dpi: float) -> "NDArray[np.uint8]":
    """As OpenCV holds a picture: rows of blue, green and red."""
    import numpy as np

    return np.ascontiguousarray(np.asarray(next(to_images([picture], dpi)))[..., ::-1])


def to_pngs(pictures: Sequence[Picture], dpi: float) -> Iterator[bytes]:
    for start in range(0, len(pictures), AT_ONCE):
        for image in to_images(pictures[start : start + AT_ONCE], dpi):
            file = io.BytesIO()
            image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield file.getvalue()


def to_png(picture: Picture, dpi: float) -> bytes:
    return next(to_pngs([picture], dpi))


def _draw(canvas: Canvas, part: Part) -> None:
    match part:
        case Shape():
            if part.fill:
                canvas.setFillColorRGB(*_shares(part.fill))
            if part.stroke:
                canvas.setStrokeColorRGB(*_shares(part.stroke))
                canvas.setLineWidth(part.width)
            stroke, fill = int(bool(part.stroke)), int(bool(part.fill))
            canvas.drawPath(_path(part.path), stroke, fill, EVEN_ODD)
        case Text():
            _write(canvas, part)
        case Group():
            canvas.saveState()
            canvas.translate(part.x, part.y)
            canvas.rotate(part.turn)
            canvas.scale(-part.scale if part.mirror else part.scale, part.scale)
            if part.window:
                window = canvas.beginPath()
                window.rect(0, 0, *part.window)
                canvas.clipPath(window, stroke=0)
            for inner in part.parts:
                _draw(canvas, inner)
            canvas.restoreState()


def _write(canvas: Canvas, text: Text) -> None:
    canvas.saveState()
    canvas.transform(1, 0, 0, -1, text.x, text.y)
    canvas.setFont(font(text.bold).fontName, text.size)
    canvas.setFillColorRGB(*_shares(text.fill))
    write = {
        "start": canvas.drawString,
        "middle": canvas.drawCentredString,
        "end": canvas.drawRightString,
    }
    words = printable(text.words)
    typed = words.translate(AS_TYPED)
    if typed != words:  # so that a password may be copied, searched for and read aloud
        canvas.addLiteral(f"/Span <</ActualText <FEFF{typed.encode('utf-16-be').hex()}>>> BDC")
    write[text.anchor](0, 0, words)
    if typed != words:
        canvas.addLiteral("EMC")
    canvas.restoreState()


def _shares(colour: str) -> tuple[float, float, float]:
    red, green, blue = channels(colour)
    return red / 255, green / 255, blue / 255


def _path(svg: str) -> PDFPathObject:
    """A code skips the parser and its cache: a shelf's labels have thousands, each used once."""
    if not _CELLS.match(svg) or _CELLS.sub("", svg):
        return _parsed(svg)
    path = PDFPathObject()
    for x, y, length in _CELLS.findall(svg):
        path.rect(int(x), int(y), int(length), 1)
    return path


@lru_cache(maxsize=4096)
def _parsed(svg: str) -> PDFPathObject:
    parsed, path = SvgPath(svg), PDFPathObject()
    steps = ((path.moveTo, 2), (path.lineTo, 2), (path.curveTo, 6), (path.close, 0))
    numbers = iter(parsed.points)
    for operator in parsed.operators:
        step, count = steps[int(operator)]
        step(*(next(numbers) for _ in range(count)))
    return path
