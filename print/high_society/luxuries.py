"""A poster for each of the ten items, 100 wide and 144 high.

On a screen the value covers the top left 45 by 45, so nothing that matters stands there.
"""

from print.drawing import (
    Part,
    Shape,
    backdrop,
    box,
    disc,
    dots,
    place,
    rays,
    sparkle,
    spokes,
    stroke,
    symmetric,
)
from print.palette import (
    AMBER,
    BRASS,
    BRONZE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    JADE,
    NAVY,
    PLUM,
    ROSE,
    SAND,
    SKY,
    WHITE,
    mix,
)

SHEET = box(0, 0, 100, 144)


def sunburst(colour: str, x: float, y: float, glow: str = WHITE) -> list[Part]:
    return [Shape(SHEET, colour), backdrop(Shape(rays(x, y, 12), mix(colour, glow, 0.12)))]


def tea() -> list[Part]:
    return [
        Shape(SHEET, SKY),
        Shape(disc(54, 76, 42), mix(SKY, WHITE, 0.5)),
        Shape("M0 110H100V144H0z", GREEN),
        stroke("M0 115H100M0 139H100", BRASS, 1.2),
        stroke(
            "M66 44C58 36 74 30 66 20M77 47C70 39 85 33 78 24M55 40C50 34 60 29 55 23", WHITE, 2
        ),
        stroke("M74 75C99 64 99 102 75 101", BRASS, 4),
        Shape("M27 101C9 99 15 79 5 69L12 67C22 73 16 84 27 83z", CREAM, GREEN, 1.2),
        Shape("M32 110C14 96 21 70 38 66H64C81 70 88 96 70 110z", CREAM, GREEN, 1.2),
        Shape("M37 66C38 54 64 54 65 66z" + disc(51, 53, 3.6), GOLD, GREEN, 1.2),
        Shape("M31 102A20 20 0 0 1 71 102z", JADE),
        stroke(spokes(51, 102, 7, 20, range(-60, 61, 30)), CREAM, 1.3),
        Shape("M44 102A7 7 0 0 1 58 102zM31 108H71L73 113H29z", GOLD),
        stroke("M83 113C93 110 92 123 80 122", GOLD, 2.2),
        Shape("M55 110H85C85 122 79 128 70 128C61 128 55 122 55 110z", WHITE, GREEN, 1),
        Shape(disc(70, 110, 15, 2.8), BRONZE, GOLD, 1.4),
        Shape("M49 128H91C86 135 54 135 49 128z", CREAM),
        stroke("M15 123H31M15 131H31", ROSE, 5),
        stroke("M14 127H32", CREAM, 2),
    ]


def perfume() -> list[Part]:
    return [
        *sunburst(ROSE, 46, 96, CREAM),
        Shape(disc(46, 92, 43), CREAM),
        Shape("M0 126H100V144H0z", PLUM),
        stroke("M0 131H100", GOLD, 1.2),
        stroke("M52 62C72 52 82 62 83 78", PLUM, 2),
        Shape(disc(84, 87, 8, 10) + "M82 97H86L90 118H78z", PLUM),
        stroke("M78 82L90 91M78 91L90 82M81 102H87M84 107V117", GOLD, 1),
        symmetric(
            Shape("M46.5 70H34V77H26V86H18V118L26 127H46.5z", AMBER),
            Shape("M18 86H26V127L18 118z", BRASS),
            stroke("M46 70H34V77H26V86H18V118L26 127H46", PLUM, 1.5),
            stroke("M34 77V127M26 86V127", CREAM, 0.9),
            axis=46,
        ),
        Shape("M46 84L58 102L46 120L34 102z", PLUM, CREAM, 1.2),
        Shape(sparkle(46, 102, 7), GOLD),
        Shape("M40 58H52V70H40z", GOLD, PLUM, 1.5),
        Shape("M46 59L30 45A21 21 0 0 1 62 45z", JADE, PLUM, 1.5),
        stroke(spokes(46, 59, 3, 20, (-25, 0, 25)), CREAM, 1),
        Shape(sparkle(76, 26, 9) + sparkle(88, 43, 5) + sparkle(60, 15, 4), WHITE),
    ]


def champagne() -> list[Part]:
    def coupe(x: float, y: float) -> Part:
        bowl = Shape("M-13 0H13C12 13 -12 13 -13 0z", GOLD, CREAM, 1.2)
        return place(stroke("M0 10V23M-7 24H7", CREAM, 1.8), bowl, x=x, y=y)

    tower = [(50, 58), (35, 84), (65, 84), (20, 110), (50, 110), (80, 110)]
    return [
        *sunburst(NAVY, 50, 60, SKY),
        Shape("M0 135H100V144H0z", BRASS),
        stroke("M56 35C51 41 50 48 50 58M37 59V84M63 59V84M22 85V110M78 85V110", GOLD, 1.3),
        *(coupe(x, y) for x, y in tower),
        place(
            Shape("M-3 0H3V14C3 21 10 22 10 32V70H-10V32C-10 22 -3 21 -3 14z", JADE),
            Shape("M-3.6 0H3.6V15L6 21H-6L-3.6 15z", GOLD),
            Shape("M-10 36H10V53H-10z", CREAM),
            Shape(sparkle(0, 44, 6), BRASS),
            x=56,
            y=35,
            turn=-116,
        ),
        dots([(25, 66), (14, 80), (76, 62), (88, 76), (84, 50), (9, 98), (92, 96)], GOLD, 3),
        dots([(18, 56), (70, 50), (8, 68), (93, 60), (40, 48), (82, 70)], CREAM, 1.7),
    ]


def gramophone() -> list[Part]:
    return [
        *sunburst(JADE, 58, 56, CREAM),
        Shape("M0 132H100V144H0z", GREEN),
        stroke("M36 78C16 88 14 99 25 100L44 99", BRONZE, 5),
        Shape("M27 81C38 70 38 54 38 40L78 80C60 78 46 78 31 86z", BRASS, BRONZE, 1),
        place(
            Shape(disc(0, 0, 34, 22), GOLD, BRONZE, 1.3),
            stroke("M0 7L-33 -4M0 7L-20 -17M0 7V-22M0 7L20 -17M0 7L33 -4", BRASS, 1.2),
            stroke("M0 7L-25 14M0 7L25 14", BRASS, 1.2),
            Shape(disc(0, 8, 10, 6), BRONZE),
            x=62,
            y=55,
            turn=45,
        ),
        Shape(disc(52, 105, 27, 4), INK),
        Shape(disc(52, 104.5, 7, 1.3) + disc(46, 99, 3.4), GOLD),
        Shape("M21 110H81V132H21z", PLUM),
        stroke("M18 110H84M17 133H85", GOLD, 3),
        stroke("M39 128A12 12 0 0 1 63 128z" + spokes(51, 128, 0, 12, (-45, 0, 45)), GOLD, 1),
        stroke("M28 116V127M32 116V127M70 116V127M74 116V127M82 120H89V126H95", GOLD, 1.4),
        stroke("M79 22V9L90 6V19M13 72V58L19 62", CREAM, 1.6),
        dots([(77, 22), (88, 19), (11, 72)], CREAM, 5.5),
    ]


def watch() -> list[Part]:
    chain = [(57, 32), (62, 27), (68, 23), (75, 22), (82, 24), (87, 29), (90, 36), (92, 43)]
    chain += [(93, 50), (95, 57), (98, 63)]
    return [
        *sunburst(GREEN, 50, 92, GOLD),
        dots(chain, GOLD, 4.6),
        dots(chain, GREEN, 1.8),
        stroke(disc(50, 40, 9, 8), GOLD, 2.6),
        Shape("M46 49H54V58H46z", BRASS),
        Shape(box(43, 43, 14, 8, 2), GOLD),
        stroke("M47 44V50M50 44V50M53 44V50", BRONZE, 0.8),
        Shape(disc(50, 94, 39), GOLD, BRONZE, 1),
        Shape(disc(50, 94, 33), CREAM, BRASS, 2.4),
        stroke(disc(50, 94, 20) + disc(50, 106, 6), SAND, 1.4),
        stroke(spokes(50, 94, 24, 29, range(0, 360, 30)), GREEN, 1.3),
        stroke(spokes(50, 94, 22, 29, range(0, 360, 90)), GREEN, 3),
        Shape("M50 94L39 90L35 83L43 85z", INK),
        Shape("M50 94L60 84L72 78L63 88z", INK),
        stroke("M50 106L47 110", INK, 1),
        Shape(disc(50, 94, 2.6), BRASS, INK, 1),
        Shape(sparkle(77, 67, 8) + sparkle(11, 131, 5), WHITE),
    ]


def ring() -> list[Part]:
    return [
        *sunburst(PLUM, 50, 66, ROSE),
        Shape(disc(50, 108, 27) + disc(50, 110, 20), GOLD),
        stroke("M31 119A21 21 0 0 0 69 119", BRASS, 2),
        symmetric(
            Shape("M51 92H38L27 92L34 82L35 70L42 80H51z", BRASS), dots([(33, 88)], WHITE, 4)
        ),
        Shape("M34 45H66L79 60L50 88L21 60z", SKY),
        Shape("M34 45L38 60H21zM50 45L62 60H38zM66 45L79 60H62z", WHITE),
        Shape("M38 60H62L50 88z", mix(SKY, WHITE, 0.55)),
        Shape("M62 60H79L50 88z", mix(SKY, NAVY, 0.3)),
        stroke("M34 45H66L79 60L50 88L21 60zM21 60H79M38 60L50 88L62 60", WHITE, 1),
        stroke(spokes(50, 62, 32, 45, (0, 20, 40, 60)), GOLD, 1.6),
        Shape(sparkle(70, 47, 11), WHITE),
        Shape(sparkle(12, 84, 6) + sparkle(88, 88, 5) + sparkle(86, 14, 5), GOLD),
    ]


def piano() -> list[Part]:
    black_keys = "".join(f"M{x} 97v4" for x in (20, 24, 32, 36, 40, 48, 52, 60, 64, 68))
    return [
        Shape(SHEET, GOLD),
        Shape("M8 144V62A42 42 0 0 1 92 62V144z", CREAM),
        stroke("M4 124V62A46 46 0 0 1 96 62V124", BRONZE, 0.8),
        Shape("M0 122H100V144H0z", GREEN),
        Shape(disc(50, 132, 42, 6), JADE),
        Shape("M17 81L66 33C78 30 88 40 84 49C80 57 66 56 60 64C52 76 40 80 17 81z", INK),
        stroke("M31 74L67 39C75 37 81 42 79 47", BRASS, 1),
        stroke("M70 55L78 82", INK, 2),
        Shape("M16 81H80C86 81 89 84 89 88V99L76 109H11V103L16 95z", INK),
        stroke("M21 84H80", BRASS, 1.6),
        Shape("M16 96H72L74 105H13z", WHITE),
        stroke(black_keys, INK, 2),
        Shape("M33 79H55L53 93H31z", CREAM, INK, 1),
        stroke("M36 83H51M35 86H50M35 89H46", INK, 0.7),
        Shape("M14 108H22L19 132H17zM66 108H74L71 132H69zM80 100H87L84 125H82z", INK),
        stroke("M41 108V123M47 108V123M38 124H50", INK, 2),
        dots([(18, 133), (70, 133), (83, 126), (41, 127), (47, 127)], GOLD, 3),
    ]


def roadster() -> list[Part]:
    """Seen head on, the way motor posters showed them."""
    return [
        Shape(SHEET, AMBER),
        Shape(disc(58, 52, 36), GOLD),
        Shape(disc(58, 52, 25), CREAM),
        Shape("M0 84L14 70L30 84H70L88 66L100 78V144H0z", BRONZE),
        Shape("M0 100H100V144H0z", SAND),
        Shape(disc(50, 131, 46, 6), BRONZE),
        symmetric(
            Shape(box(11, 104, 14, 28, 4), INK),
            Shape("M50 54H30L27 72H50", SKY),
            stroke("M50 54H30L27 72M27 66H21", INK, 2),
            Shape("M51 70H28C23 78 24 100 26 118H51z", GREEN),
            Shape("M7 114C5 88 26 86 33 108L38 119H28C24 105 12 105 7 114z", JADE, GREEN, 1),
            stroke("M12 101C14 96 19 95 22 97", CREAM, 1.2),
            Shape(disc(29, 88, 7.5), WHITE, GOLD, 2.2),
            dots([(19, 65), (32, 107)], GOLD, 5),
        ),
        stroke("M53 70A8 8 0 0 1 68 70M50 54V70", INK, 1.6),
        Shape("M39 81C39 71 61 71 61 81L58 114L50 119L42 114z", INK, GOLD, 2),
        stroke("M43 78L45 115M46.5 76L47.5 117M50 68V118M53.5 76L52.5 117M57 78L55 115", GOLD, 1),
        stroke("M9 120C30 125 70 125 91 120", CREAM, 3.4),
        Shape(box(42, 120, 16, 7, 1), CREAM, INK, 1),
    ]


def yacht() -> list[Part]:
    def swell(y: int, shift: int) -> str:
        return f"M{shift} {y}" + "c6 5 14 5 20 0" * 6 + "V144H-20z"

    return [
        Shape(SHEET, SKY),
        Shape(disc(72, 62, 24), GOLD),
        stroke("M4 66H24M0 72H15M76 88H100M85 82H100", WHITE, 3),
        Shape("M0 104H100V144H0z", JADE),
        Shape("M55 14C47 48 32 80 12 104H54z", WHITE, NAVY, 0.8),
        Shape("M29 80H54V87H25zM21 92H54V95H19z", NAVY),
        Shape(
            "M58 24C80 46 92 80 92 106C80 100 68 100 59 104C66 80 64 48 58 24z", CREAM, NAVY, 0.8
        ),
        stroke("M56 8V110M10 105H56", NAVY, 1.6),
        Shape("M56 7L72 10L56 14z", NAVY),
        Shape("M8 111L96 107C90 116 82 122 74 126H22z", NAVY),
        stroke("M13 114L90 111", GOLD, 1.2),
        dots([(40, 118), (50, 117.5), (60, 117)], CREAM, 2.6),
        Shape(swell(121, -8), GREEN, WHITE, 1.2),
        Shape(swell(133, -18), NAVY, SKY, 1.2),
        stroke("M76 22C79 18 82 20 83 23C85 20 88 19 91 22M86 33L89 35L93 33", NAVY, 1.2),
    ]


def villa() -> list[Part]:
    return [
        Shape(SHEET, NAVY),
        Shape("M84 10A12 12 0 1 0 93 29A11 11 0 0 1 84 10z", CREAM),
        Shape(sparkle(58, 14, 3) + sparkle(90, 48, 3) + sparkle(10, 54, 3), GOLD),
        Shape(disc(50, 100, 56), mix(NAVY, SKY, 0.2)),
        Shape("M0 112H100V144H0z", GREEN),
        symmetric(
            Shape("M14 78H36V112H14z", SAND),
            Shape("M12 78L17 68H36V78z", JADE),
            stroke("M21 85V90M29 85V90M21 99V106M29 99V106", BRASS, 4.4),
            Shape("M7 70C-1 92 0 108 5 118H9C14 108 15 92 7 70z", JADE, GREEN, 1),
            Shape("M51 66H34V112H51z", CREAM),
            Shape("M51 44C42 44 37 52 37 61H51z", GOLD),
            stroke("M50 44C45 48 44 54 44 60", BRASS, 1),
            Shape("M51 60H36V66H51z", SAND),
            Shape("M51 80H37V110H51z", BRONZE),
            stroke("M37 81V110M44 81V110", WHITE, 3.2),
            Shape("M51 111H33L30 118H51z", SAND),
            Shape("M51 118H40L27 144H51z", CREAM),
            dots([(27, 124), (17, 137)], JADE, 11),
        ),
        stroke("M50 44V33", GOLD, 1.4),
        Shape("M50 33L60 36L50 39zM47 111V97A3 3 0 0 1 53 97V111z", GOLD),
        Shape("M31 80L50 67L69 80z", WHITE, BRASS, 1),
        Shape(disc(50, 135, 13, 4), SKY, BRASS, 1.4),
        stroke("M50 134V123M50 128C47 119 42 124 42 131M50 128C53 119 58 124 58 131", JADE, 1.2),
    ]


POSTERS = (tea, perfume, champagne, gramophone, watch, ring, piano, roadster, yacht, villa)
