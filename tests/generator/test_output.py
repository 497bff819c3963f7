import subprocess
import sys
from pathlib import Path

import pytest

from generator.commands.output import MARKER, replacing
from generator.support.errors import BuildError
from generator.support.paths import PROJECT


def publish(out, **files):
    with replacing(out) as new:
        for name, text in files.items():
            (new / name).write_text(text)


def contents(out):
    return {path.name: path.read_text() for path in out.iterdir() if path.name != MARKER}


def test_a_rebuild_replaces_our_files_and_keeps_the_hosts(tmp_path):
    publish(tmp_path, page="old", gone="old")
    (tmp_path / "CNAME").write_text("theirs")
    publish(tmp_path, page="new")
    assert contents(tmp_path) == {"page": "new", "CNAME": "theirs"}


def test_a_folder_that_is_not_ours_is_refused(tmp_path):
    (tmp_path / "thesis").write_text("years of work")
    with pytest.raises(BuildError, match="did not write"):
        publish(tmp_path, page="new")
    assert contents(tmp_path) == {"thesis": "years of work"}


def test_a_file_of_theirs_is_never_overwritten(tmp_path):
    publish(tmp_path, page="old")
    (tmp_path / "print").write_text("theirs")
    with pytest.raises(BuildError, match="not from a Paravent build"):
        publish(tmp_path, page="new", print="ours")
    assert contents(tmp_path) == {"page": "old", "print": "theirs"}


def test_a_marker_cannot_name_anything_outside_its_folder(tmp_path):
    (tmp_path / "neighbour").write_text("kept")
    publish(tmp_path / "out", page="old")
    (tmp_path / "out" / MARKER).write_text("page\n../neighbour\n")
    publish(tmp_path / "out", page="new")
    assert (tmp_path / "neighbour").read_text() == "kept"


@pytest.fixture
def other_build(tmp_path):
    """A build into the same folder, halfway through until it is given a line."""
    script = """
import pathlib, sys
from generator.commands.output import replacing
with replacing(pathlib.Path(sys.argv[1])) as new:
    (new / "page").write_text("the other's")
    print(flush=True)
    input()
"""
    command = [sys.executable, "-c", script, tmp_path]
    with subprocess.Popen(command, cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield process
        process.kill()


def test_what_a_killed_build_left_is_cleared(other_build, tmp_path):
    other_build.kill()
    other_build.wait()
    assert any(tmp_path.glob(".paravent-building-*/new/page"))
    publish(tmp_path, page="new")
    assert contents(tmp_path) == {"page": "new"}


def test_a_leftover_with_no_lock_is_cleared(tmp_path):
    (tmp_path / ".paravent-building-k3x_9a1b" / "new").mkdir(parents=True)
    publish(tmp_path, page="new")
    assert contents(tmp_path) == {"page": "new"}


def test_a_build_that_is_still_running_is_left_to_finish(other_build, tmp_path):
    publish(tmp_path, page="new")
    other_build.communicate(b"\n")
    assert other_build.returncode == 0
    assert contents(tmp_path) == {"page": "the other's"}


def test_a_build_stopped_while_it_swaps_files_disowns_none(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    publish(tmp_path, page="old", gone="old")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", interrupt)
        publish(tmp_path, page="new")
    publish(tmp_path, page="new")
    assert contents(tmp_path) == {"page": "new"}


def test_their_own_git_attributes_are_kept(tmp_path):
    publish(tmp_path, page="old")
    (tmp_path / ".gitattributes").write_text("theirs")
    for _ in range(2):
        publish(tmp_path, page="new", **{".gitattributes": "ours"})
        assert contents(tmp_path) == {"page": "new", ".gitattributes": "theirs"}
