"""Temporary folders that a later run clears, should their owner be killed."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """First clears the folders with this prefix whose owner is gone."""
    for other in parent.glob(f"{prefix}*"):
        if other.is_dir():
            # It may be in use, or belong to another user.
            with suppress(Timeout, OSError), _owning(other):
                pass
    folder = parent.resolve() / f"{prefix}{secrets.token_hex(4)}"
    # Locked before it exists, so that no other run ever finds it without an owner.
    with _owning(folder):
        folder.mkdir(mode=0o700)
        yield folder


@contextmanager
def _owning(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, which the system frees however its holder ends. On leaving, remove both."""
    lock_file = folder.with_name(f"{folder.name}.lock")
    lock = FileLock(lock_file)
    lock.acquire(blocking=False)
    try:
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            lock_file.unlink()
