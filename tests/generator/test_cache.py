"""Whatever happens to a file in the cache, the build gets the right bytes."""

import base64
import hashlib
import os

import pytest

from generator.support.cache import cached, forget_unused
from generator.support.npm import Package

CONTENT = bytes(range(256))


def become_a_folder(path):
    path.unlink()
    (path / "inside").mkdir(parents=True)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "one byte changed": lambda path: path.write_bytes(path.read_bytes()[:-1] + b"?"),
    "a folder": become_a_folder,
}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PARAVENT_CACHE", str(tmp_path))
    return tmp_path


@each_damage
def test_a_damaged_entry_is_made_again_and_then_reused(damage, cache):
    cached(b"inputs", lambda: CONTENT)
    damage(*cache.iterdir())
    assert cached(b"inputs", lambda: CONTENT) == CONTENT
    assert cached(b"inputs", lambda: b"made a third time") == CONTENT


def test_a_whole_entry_under_the_wrong_name_is_made_again(cache):
    cached(b"English", lambda: b"book")
    cached(b"French", lambda: b"livre")
    first, second = cache.iterdir()
    second.write_bytes(first.read_bytes())
    assert (cached(b"English", lambda: b"book"), cached(b"French", lambda: b"livre")) == (b"book", b"livre")


@each_damage
def test_a_damaged_download_is_fetched_again(damage, cache, monkeypatch):
    monkeypatch.setattr(Package, "_pack", lambda self, folder: (folder / "tool-1.tgz").write_bytes(CONTENT))
    package = Package("tool", "1", base64.b64encode(hashlib.sha512(CONTENT).digest()).decode())
    damage(package.fetch())
    assert package.fetch().read_bytes() == CONTENT
    assert [path.name for path in cache.iterdir()] == ["tool-1.tgz"]


def test_only_unused_entries_are_forgotten(cache):
    for inputs in (b"used", b"unused"):
        cached(inputs, lambda: b"old")
    for entry in cache.iterdir():
        os.utime(entry, (0, 0))
    cached(b"used", lambda: b"new")
    forget_unused()
    assert [cached(inputs, lambda: b"new") for inputs in (b"used", b"unused")] == [b"old", b"new"]
