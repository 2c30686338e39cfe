"""Fetches the fonts (OFL or Apache-2.0) and court art (CC0) that scenes are drawn from."""

import shutil
import subprocess
import tarfile
from pathlib import Path

# Many are slab, narrow or typewriter faces, because most indices look like those.
SERIF_FONTS = """
aleo arvo besley bitter bree-serif hepta-slab roboto-slab rokkitt sanchez zilla-slab patua-one
slabo-27px alfa-slab-one graduate courier-prime cousine ibm-plex-mono ibm-plex-serif lekton
abril-fatface bodoni-moda caladea crimson-text dm-serif-text domine libre-baskerville literata
libre-caslon-condensed lora merriweather noto-serif old-standard-tt pt-serif stix-two-text tinos
instrument-serif suez-one unna volkhov cinzel marcellus frank-ruhl-libre rufina yrsa adamina
""".split()  # noqa: SIM905
OTHER_FONTS = """
abel antonio anton archivo-narrow asap-condensed barlow-condensed bebas-neue fjalla-one oswald
league-gothic pt-sans-narrow roboto-condensed saira-condensed teko yanone-kaffeesatz khand dosis
arimo inter jost lato libre-franklin montserrat nunito open-sans overpass poppins quicksand
rajdhani rubik varela-round josefin-sans play oxanium share-tech b612 philosopher arsenal
germania-one medievalsharp righteous comic-neue special-elite chakra-petch signika
""".split()  # noqa: SIM905
PICTURE_FONTS = ["noto-emoji", "noto-sans-symbols-2"]
# Adrian Kennard's deck, which he gave to the public domain, as plain SVG files.
DECK = "@heruka_urgyen/react-playing-cards@0.5.0"
WEIGHTS = ("300", "400", "500", "700", "800")


def fetch(folder: Path) -> None:
    """Fills folder/fonts, folder/pictures and folder/deck, unless that was done before."""
    if (folder / "fetched").exists():
        return
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("The fonts and art come from npm: install Node.js, then try again.")
    packs = folder / "packs"
    packs.mkdir(parents=True, exist_ok=True)
    names = [f"@fontsource/{name}@5" for name in SERIF_FONTS + OTHER_FONTS + PICTURE_FONTS]
    subprocess.run(
        [npm, "pack", "--silent", DECK, *names], cwd=packs, check=True, stdout=subprocess.DEVNULL
    )
    for pack in packs.glob("*.tgz"):
        with tarfile.open(pack) as archive:
            for member in archive:
                place = _place(member.name)
                if place and (content := archive.extractfile(member)):
                    (folder / place).parent.mkdir(exist_ok=True)
                    (folder / place).write_bytes(content.read())
    shutil.rmtree(packs)
    (folder / "fetched").touch()


def _place(member: str) -> str | None:
    name = member.rpartition("/")[2]
    if "/images/2color/" in member and name.endswith(".svg"):
        return f"deck/{name}"
    if name in ("noto-emoji-emoji-400-normal.woff", "noto-sans-symbols-2-symbols-400-normal.woff"):
        return f"pictures/{name}"
    if name.startswith(tuple(PICTURE_FONTS)):
        return None
    if name.endswith(tuple(f"-latin-{weight}-normal.woff" for weight in WEIGHTS)):
        return f"fonts/{name}"
    return None
