"""A picture as compact SVG. With no ids and no styles, it may be inlined under a strict CSP."""

from html import escape

from print.drawing import Group, Part, Picture, Shape, Text, short


def to_svg(picture: Picture) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="0 0 {short(picture.width)} {short(picture.height)}" fill="none" '
        'fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(map(_element, picture.parts))}</svg>"
    )


def _element(part: Part) -> str:
    match part:
        case Shape():
            fill = f' fill="{part.fill}"' if part.fill else ""
            stroke = f' stroke="{part.stroke}" stroke-width="{short(part.width)}"'
            return f'<path d="{part.path}"{fill}{stroke if part.stroke else ""}/>'
        case Text():
            return (
                f'<text x="{short(part.x)}" y="{short(part.y)}" font-size="{short(part.size)}" '
                f'font-family="Pretendard,sans-serif" font-weight="{700 if part.bold else 400}" '
                f'text-anchor="{part.anchor}" fill="{part.fill}">{escape(part.words)}</text>'
            )
        case Group():
            return _group(part)


def _group(group: Group) -> str:
    inside = "".join(map(_element, group.parts))
    if group.window:
        width, height = map(short, group.window)
        inside = f'<svg width="{width}" height="{height}">{inside}</svg>'
    steps = [
        f"translate({short(group.x)} {short(group.y)})" if group.x or group.y else "",
        f"rotate({short(group.turn)})" if group.turn else "",
        f"scale({group.scale:.3g})" if group.scale != 1 else "",
        "scale(-1 1)" if group.mirror else "",
    ]
    return f'<g transform="{"".join(steps)}">{inside}</g>' if any(steps) else inside
