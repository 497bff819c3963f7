"""Put a finished build in place without harming what is already there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.offline.line_ends import GIT_ATTRIBUTES
from generator.support.errors import BuildError
from generator.support.scratch import scratch_folder

MARKER = ".paravent"
"""Lists the top-level entries that the last build wrote. Nothing else in the folder is ours to remove."""
_WORK_PREFIX = ".paravent-building-"


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Give an empty folder to build in. Its contents replace the last build in `out` only if all goes well."""
    # A wrong folder is refused before the build, not after it.
    _previous_entries(out)
    created = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    try:
        with scratch_folder(out, _WORK_PREFIX) as work:
            new, old = work / "new", work / "old"
            new.mkdir()
            old.mkdir()
            yield new
            _swap(out, new, old)
    finally:
        if created and not any(out.iterdir()):
            out.rmdir()


def _swap(out: Path, new: Path, old: Path) -> None:
    def mark(ours: set[str]) -> None:
        (old / MARKER).write_text("\n".join(sorted(ours)) + "\n", "utf-8")
        (old / MARKER).replace(out / MARKER)

    previous = _previous_entries(out)
    names = {entry.name for entry in new.iterdir()}
    theirs = {name for name in names - previous if (out / name).exists()}
    if clashes := theirs - {GIT_ATTRIBUTES}:
        raise BuildError(f"{out / min(clashes)} is not from a Paravent build; move it or choose another --out")
    names -= theirs
    # Until the swap is over, the entries of both builds are ours.
    mark(previous | names)
    for name in sorted(previous | names):
        if name in previous:
            (out / name).rename(old / name)
        if name in names:
            (new / name).rename(out / name)
    mark(names)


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
