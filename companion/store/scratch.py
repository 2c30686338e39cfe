"""The temporary folder: its faults, and our copies of the database, which hold guests' names."""

import hashlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.errors import ServerError
from companion.store.database import fault_code


@contextmanager
def temporary_faults() -> Iterator[None]:
    """Names the temporary folder as the cause, for it may be on another disk than the data."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, OSError) or fault_code(error) in ("disk-full", "disk-fault"):
            # It is None if no folder could be written to when Python looked for one.
            raise ServerError("temporary-folder", folder=tempfile.tempdir or "TEMP") from error
        raise


@contextmanager
def scratch_folder(data: Path) -> Iterator[Path]:
    """Outside the data folder, so that a full or read-only one can still be backed up."""
    with temporary_faults():
        # Windows cannot remove a file that a virus scanner has open; it goes with the next sweep.
        folder = tempfile.TemporaryDirectory(prefix=_prefix(data), ignore_cleanup_errors=True)
    with folder as name:
        yield Path(name)


def sweep_scratch(data: Path) -> None:
    """Removes what a killed server left. Only for the one server of this data folder."""
    with suppress(OSError):
        for folder in Path(tempfile.gettempdir()).glob(f"{_prefix(data)}*"):
            shutil.rmtree(folder, ignore_errors=True)


def _prefix(data: Path) -> str:
    """Names the data folder, so that a sweep spares the work of a server on another one."""
    digest = hashlib.sha256(os.fsencode(data.resolve())).hexdigest()
    return f"tableside-scratch-{digest[:12]}-"
