"""QR codes for pages and the terminal."""

import io

import qrcode

from print.codes import dark_runs, qr_cells


def svg(text: str) -> str:
    """Black on white whatever the page's colours, for not every camera reads the reverse."""
    rows = qr_cells(text)
    strokes = [f"M{x} {y}.5h{length}" for x, y, length in dark_runs(rows)]
    size = len(rows)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" '
        f'width="{size * 8}" height="{size * 8}" shape-rendering="crispEdges">'
        f'<path fill="#fff" d="M0 0h{size}v{size}H0z"/>'
        f'<path stroke="#000" d="{"".join(strokes)}"/></svg>'
    )


def png(text: str) -> bytes:
    file = io.BytesIO()
    qrcode.make(text).save(file)
    return file.getvalue()


def for_terminal(text: str, blocks: bool = True) -> str:
    """In its own black and white. Without `blocks` it needs no character beyond ASCII."""
    rows = qr_cells(text, border=2)
    if not blocks:
        lines = ["".join(f"\x1b[{40 if dark else 107}m  " for dark in row) for row in rows]
    else:
        rows.append([False] * len(rows))
        lines = [
            "\x1b[30;107m" + "".join(" ▄▀█"[2 * a + b] for a, b in zip(top, low, strict=True))
            for top, low in zip(rows[::2], rows[1::2], strict=True)
        ]
    return "\n".join(f"{line}\x1b[0m" for line in lines)
