"""What slow steps made, kept between builds under a digest of their inputs."""

import hashlib
import os
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

_KEPT_SECONDS = 14 * 24 * 3600


def cache_folder() -> Path:
    folder = Path(os.environ.get("PARAVENT_CACHE") or user_cache_path("paravent")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(inputs: bytes, make: Callable[[], bytes]) -> bytes:
    entry = cache_folder() / f"made-{hashlib.sha256(inputs).hexdigest()[:32]}"
    if entry.is_file():
        entry.touch()
        return entry.read_bytes()
    content = make()
    # Renamed into place, so that another build never reads half of it.
    with NamedTemporaryFile(dir=entry.parent, delete=False) as partial:
        partial.write(content)
    Path(partial.name).replace(entry)
    return content


def forget_unused() -> None:
    for entry in cache_folder().glob("made-*"):
        if entry.stat().st_mtime < time.time() - _KEPT_SECONDS:
            entry.unlink(missing_ok=True)
