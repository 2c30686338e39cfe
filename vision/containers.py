"""Whether a video file was cut off, by the sizes that its container declares.

Its frame count and duration cannot tell. A whole file falls short of them too, when its rate
varies, its sound runs on, or it was trimmed without being encoded again.
"""

import re
import struct
from collections.abc import Callable
from pathlib import Path

# From a part's header: its kind, and the bytes to the next header, or 0 where that is not known.
HeaderReader = Callable[[bytes], tuple[bytes, int]]

_HEADER_BYTES = 16
_START_BYTES = 1000  # enough for five packets of MPEG-TS
_TS_SYNC = b"G"
_TS_PACKETS = (188, 0), (192, 4)  # a packet's size, and where its sync byte is
# Only parts that hold the film count, since some cameras append data of their own.
# Matroska's are Segment, Cluster, SimpleBlock and BlockGroup.
_FILM = re.compile(
    rb"mdat|moov|moof|RIFF|LIST|\d\d(db|dc|wb)|\x18\x53\x80\x67|\x1f\x43\xb6\x75|\xa3|\xa0"
)


def is_cut_off(path: Path) -> bool:
    """Knows MP4 and MOV, AVI, Matroska and WebM, and MPEG-TS. Any other file passes for whole."""
    size, at, kind = path.stat().st_size, 0, b""
    with path.open("rb") as file:
        start = file.read(_START_BYTES)
        for packet, offset in _TS_PACKETS:
            if start[offset::packet].startswith(_TS_SYNC * 5):
                file.seek(size - size % packet + offset)
                return file.read(1) == _TS_SYNC  # one more packet begins, and does not end
        read_header = _reader_for(start)
        while read_header and at + _HEADER_BYTES <= size:
            file.seek(at)
            kind, length = read_header(file.read(_HEADER_BYTES))
            if not length:
                break
            at += length
    return at > size and bool(_FILM.fullmatch(kind))


def _reader_for(start: bytes) -> HeaderReader | None:
    if start.startswith(b"RIFF"):
        return _riff_chunk
    if start.startswith(b"\x1a\x45\xdf\xa3"):
        return _ebml_element
    return _mp4_box if start[4:8] in (b"ftyp", b"moov") else None


def _mp4_box(header: bytes) -> tuple[bytes, int]:
    short, kind, long = struct.unpack(">I4sQ", header)
    return kind, long if short == 1 else short


def _riff_chunk(header: bytes) -> tuple[bytes, int]:
    kind, size = struct.unpack_from("<4sI", header)
    if kind in (b"RIFF", b"LIST") and size in (0, 0xFFFFFFFF):
        return kind, 12  # its size was never filled in, so go by the chunks inside
    return kind, 8 + size + size % 2 if kind.strip(b"\0") else 0


def _ebml_element(header: bytes) -> tuple[bytes, int]:
    # An id and a size, each as many bytes long as the place of its first set bit.
    id_bytes = 9 - header[0].bit_length()
    size_bytes = 9 - header[id_bytes].bit_length()
    if id_bytes > 4 or size_bytes > 8:
        return b"", 0
    unknown = (1 << 7 * size_bytes) - 1
    size = int.from_bytes(header[id_bytes : id_bytes + size_bytes]) & unknown
    # A live recording leaves sizes unknown, so go by the elements inside.
    return header[:id_bytes], id_bytes + size_bytes + (0 if size == unknown else size)
