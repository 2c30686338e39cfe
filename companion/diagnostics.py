"""The checks of `tableside doctor`. They contact no other computer."""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from companion import catalog, limits, qr
from companion.addresses import (
    EVERY_INTERFACE,
    Listening,
    is_loopback,
    lan_addresses,
    reachable_host,
)
from companion.errors import Refusal, ServerError
from companion.server import ports
from companion.store.database import Database
from companion.store.history import History
from companion.store.settings import Settings, SettingsStore
from vision.errors import Unreadable

if TYPE_CHECKING:
    from vision.photo import Pixels

_SAMPLE_CARD = "7h"  # as we print it, it has both markers and indices
LOW_DISK = 200 * limits.MB
FINE_CAMERA = 1080  # pixels on its short side


@dataclass(frozen=True)
class Finding:
    """Its words are `doctor.found.CODE`, and the remedy is `doctor.mend.CODE`."""

    status: Literal["ok", "note", "fault"]
    code: str
    values: dict[str, object] = field(default_factory=dict)


def data_folder(folder: Path) -> Iterator[Finding]:
    where: dict[str, object] = {"folder": folder}
    # A missing folder is not made here, so it is judged by the one it would be made in.
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.exists(path))  # noqa: PTH110
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        yield Finding("fault", "data-closed", where)
        return
    try:
        with Database.if_kept(folder) as database:
            database.check()
            SettingsStore(database)
            games = History(database).count()
        if database.path and not os.access(database.path, os.W_OK):
            raise ServerError("read-only")
    except Refusal as error:
        yield Finding("fault", "data-trouble", where | {"reason": error})
    else:
        yield Finding("ok", "data-ok" if database.path else "data-new", where | {"games": games})
    if (free := shutil.disk_usage(nearest).free) < LOW_DISK:
        yield Finding("fault", "disk-low", {"megabytes": free // limits.MB})


def address(folder: Path, listening: Listening) -> Iterator[Finding]:
    settings = _settings(folder)
    host = reachable_host(listening, settings.lan_address)
    url = settings.public_url or f"http://{host}:{listening.port}"
    choices = lan_addresses()
    free_to_choose = listening.host == EVERY_INTERFACE and not settings.public_url
    if is_loopback(url):
        code = "address-none" if free_to_choose else "address-loopback"
        yield Finding("fault", code, {"url": url})
        return
    yield Finding("ok", "address-ok", {"url": url})
    if settings.printed_url not in ("", url, settings.rules_url):
        yield Finding("fault", "address-changed", {"old": settings.printed_url})
    if not settings.wifi_tested:
        yield Finding("note", "address-untested")
        if free_to_choose and len(choices) > 1:
            yield Finding("note", "address-several", {"addresses": ", ".join(choices)})


def free_ports(folder: Path, listening: Listening) -> Iterator[Finding]:
    if _is_served(folder):
        yield Finding("ok", "ports-serving")
        return
    try:
        with ports.listen(listening.host, listening.port) as http:
            port = http.getsockname()[1]
            with ports.listen_beside(listening.host, port) as https:
                secure = https.getsockname()[1]
    except ServerError as error:
        yield Finding("fault", "ports-trouble", {"reason": error})
    else:
        yield Finding("ok", "ports-ok", {"port": port, "secure": secure})


def decoders() -> Iterator[Finding]:
    """Tries each on a picture, because a library may import and still fail."""
    trials: dict[str, Callable[[], bool]] = {
        "markers": _reads_a_marker,
        "qr": _reads_a_qr_code,
        "heic": _has_heic,
        "playing": _reads_a_playing_card,
    }
    for part, trial in trials.items():
        try:
            reason = "" if trial() else "no result"
        except Exception as error:  # a broken installation fails in any way at all
            reason = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        if reason:
            yield Finding("fault", "decoder-broken", {"part": part, "reason": reason})
            continue
        yield Finding("ok", "decoder-ok", {"part": part})
        if part == "qr" and not _has_zbar():
            yield Finding("note", "no-zbar")
        if part == "playing" and not _has_onnxruntime():
            installed = find_spec("onnxruntime") is not None
            yield Finding("note", "onnxruntime-broken" if installed else "no-onnxruntime")


def camera(number: int, on_wait: Callable[[], None]) -> Iterator[Finding]:
    try:
        from vision.video import open_when_allowed

        with open_when_allowed(number, on_wait) as video:
            frame = next((frame for _, frame in video.frames()), None)
    except (Unreadable, ImportError):
        frame = None
    if frame is None:
        yield Finding("note", "camera-none", {"number": number})
        return
    size: dict[str, object] = {"number": number, "width": frame.width, "height": frame.height}
    fine = min(frame.width, frame.height) >= FINE_CAMERA
    yield Finding("ok", "camera-ok", size) if fine else Finding("note", "camera-coarse", size)


def _settings(folder: Path) -> Settings:
    try:
        with Database.if_kept(folder) as database:
            return SettingsStore(database).current
    except Refusal:
        return Settings()  # the data folder's own check says why


def _is_served(folder: Path) -> bool:
    try:
        if os.path.isdir(folder):  # noqa: PTH112
            with ports.only_server(folder):
                pass
    except ServerError as error:
        return error.code == "already-serving"
    return False


def _sample_card() -> "Pixels":
    from print.pdf import to_array

    return to_array(catalog.find_card(_SAMPLE_CARD)[1].printed_face(_SAMPLE_CARD), 100)


def _reads_a_marker() -> bool:
    from vision.markers import read_markers
    from vision.photo import jpeg, open_photo

    photo = open_photo(jpeg(_sample_card()))
    return _SAMPLE_CARD in [sighting.card for sighting in read_markers(photo.pixels)]


def _reads_a_qr_code() -> bool:
    from vision.photo import open_photo
    from vision.qr import read_links

    return read_links(open_photo(qr.png("tableside")).pixels) == ["tableside"]


def _has_zbar() -> bool:
    from vision.qr import zbar

    return zbar() is not None


def _has_onnxruntime() -> bool:
    from vision.models import has_onnxruntime

    return has_onnxruntime()


def _has_heic() -> bool:
    import pillow_heif

    return bool(pillow_heif.libheif_info()["decoders"])


def _reads_a_playing_card() -> bool:
    import numpy as np

    from vision.playing.reader import read_playing

    card = _sample_card()
    table = np.pad(card, ((150, 150), (150, 150), (0, 0)), constant_values=70)
    return _SAMPLE_CARD in [sighting.card for sighting in read_playing(table)]
