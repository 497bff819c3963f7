import pytest

from generator.commands.output import MARKER, replacing
from generator.support.errors import BuildError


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
