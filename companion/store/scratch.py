"""Temporary folders for copies of the database, which hold guests' names."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.store.database import folder_faults


@contextmanager
def scratch_folder(data: Path) -> Iterator[Path]:
    """Outside the data folder, so that a full or read-only one can still be backed up."""
    # Windows cannot remove a file that a virus scanner has open; it goes with the next sweep.
    with (
        folder_faults(),
        tempfile.TemporaryDirectory(prefix=_prefix(data), ignore_cleanup_errors=True) as folder,
    ):
        yield Path(folder)


def sweep_scratch(data: Path) -> None:
    """Removes what a killed server left. Only for the one server of this data folder."""
    with suppress(OSError):
        for folder in Path(tempfile.gettempdir()).glob(f"{_prefix(data)}*"):
            shutil.rmtree(folder, ignore_errors=True)


def _prefix(data: Path) -> str:
    """Names the data folder, so that a sweep spares the work of a server on another one."""
    digest = hashlib.sha256(os.fsencode(data.resolve())).hexdigest()
    return f"tableside-scratch-{digest[:12]}-"
