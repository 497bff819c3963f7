"""Put a finished build in place without harming what is already there."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from generator.support.errors import BuildError

MARKER = ".paravent"
"""Lists the top-level entries that the last build wrote. Nothing else in the folder is ours to remove."""
_WORK_PREFIX = ".paravent-building-"


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Give an empty folder to build in. Its contents replace the last build in `out` only if all goes well."""
    previous = _previous_entries(out)
    created = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    work = Path(mkdtemp(prefix=_WORK_PREFIX, dir=out)).resolve()
    new, old = work / "new", work / "old"
    try:
        new.mkdir()
        old.mkdir()
        yield new
        names = sorted(entry.name for entry in new.iterdir())
        for name in names:
            if name not in previous and (out / name).exists():
                raise BuildError(f"{out / name} is not from a Paravent build; move it or choose another --out")
        (out / MARKER).write_text("\n".join(names) + "\n", "utf-8")
        for name in sorted(previous | set(names)):
            if name in previous:
                (out / name).rename(old / name)
            if name in names:
                (new / name).rename(out / name)
    finally:
        shutil.rmtree(work)
        if created and not any(out.iterdir()):
            out.rmdir()


def _previous_entries(out: Path) -> set[str]:
    if not out.exists():
        return set()
    if not out.is_dir():
        raise BuildError(f"{out} is a file; --out takes a folder")
    present = {entry.name for entry in out.iterdir() if not entry.name.startswith(_WORK_PREFIX)}
    if MARKER in present:
        return present & set((out / MARKER).read_text("utf-8").splitlines())
    if present:
        raise BuildError(f"{out} holds files that Paravent did not write; choose an empty or new folder for --out")
    return set()
