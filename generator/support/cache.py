"""What slow steps made, kept between builds under a digest of their inputs."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

from generator.support.progress import report

_SEAL_BYTES = hashlib.sha256().digest_size
_KEPT_SECONDS = 14 * 24 * 3600


def cache_folder() -> Path:
    folder = Path(os.environ.get("PARAVENT_CACHE") or user_cache_path("paravent")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """An entry is a seal, then the content. One whose seal does not match is made again."""
    key = hashlib.sha256(inputs).hexdigest()
    entry = cache_folder() / f"made-{key}"
    with suppress(OSError):
        stored = entry.read_bytes()
        seal, content = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
        if seal == _seal(key, content):
            os.utime(entry)
            return content
        report(f"{entry} is damaged; making it again")
    content = make()
    # Named like an entry, so that it too is forgotten if the build is killed here.
    with NamedTemporaryFile(dir=entry.parent, prefix="made-", delete=False) as partial:
        partial.write(_seal(key, content) + content)
    put_in_place(Path(partial.name), entry)
    return content


def put_in_place(finished: Path, entry: Path) -> None:
    """By renaming, so that another build never reads half of it."""
    if entry.is_dir():
        shutil.rmtree(entry)
    finished.replace(entry)


def forget_unused() -> None:
    for entry in cache_folder().glob("made-*"):
        # Another build may be removing or renaming it.
        with suppress(OSError):
            if entry.stat().st_mtime < time.time() - _KEPT_SECONDS:
                entry.unlink()


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()
