"""A site that goes through git still matches the digests in its service worker."""

import base64
import hashlib
import json
import shutil
import subprocess

import pytest


def git(folder, autocrlf, *arguments):
    settings = ["-c", f"core.autocrlf={autocrlf}", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *settings, *arguments], cwd=folder, capture_output=True, check=True)


def mismatched(site):
    listing = (site / "sw.js").read_text("utf-8").partition("const FILES = ")[2]
    files, _ = json.JSONDecoder().raw_decode(listing)
    assert any(address.endswith(".csv") for address in files)
    for address, (digest, *_) in files.items():
        path = site / address / "index.html" if (site / address).is_dir() else site / address
        if hashlib.sha256(path.read_bytes()).digest() != base64.b64decode(digest):
            yield address


@pytest.mark.parametrize(
    ("their_attributes", "left_out", "hosts_autocrlf"),
    [("", [], "false"), ("", [], "true"), ("* text=auto eol=crlf", [], "false"), ("", [".gitattributes"], "false")],
    ids=["from Windows", "to Windows", "the repository's own rules", "copied with site/*"],
)
def test_git_changes_no_line_end(their_attributes, left_out, hosts_autocrlf, site, tmp_path):
    repository = tmp_path / "repository"
    shutil.copytree(site, repository / "docs", ignore=shutil.ignore_patterns("*.pdf", "paravent.zip"))
    (repository / ".gitattributes").write_text(their_attributes)
    for name in left_out:
        (repository / "docs" / name).unlink()
    for step in (["init"], ["add", "."], ["commit", "-m", "Publish"]):
        git(repository, "true", *step)
    git(tmp_path, hosts_autocrlf, "clone", "repository", "host")
    assert list(mismatched(tmp_path / "host" / "docs")) == []
