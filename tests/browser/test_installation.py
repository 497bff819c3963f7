"""Paravent away from this checkout: installed with pip, and under `mkdocs serve`."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.forms import BENCHMARKS, assert_throws
from tests.browser.hosting import Host


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stderr
    return done


# With the site built, its PDFs are in the cache.
@pytest.mark.usefixtures("site")
def test_pip_on_python_3_11_from_a_git_url_and_a_wheel(checkout, tmp_path, page):
    git = ["git", "-C", checkout.folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "-m", "test"]):
        run(*git, *step)
    environment = tmp_path / "python"
    run("uv", "venv", "--seed", "--no-project", "--python", "3.11", environment, cwd=tmp_path)
    pip = [environment / "bin/python", "-m", "pip"]
    run(*pip, "wheel", "--no-deps", f"git+{checkout.folder.as_uri()}", cwd=tmp_path)
    shutil.rmtree(checkout.folder)
    run(*pip, "install", "--no-compile", *tmp_path.glob("*.whl"), cwd=tmp_path)

    done = run(environment / "bin/paravent", "build", "--site-url", "https://example.invalid/rules", cwd=tmp_path)
    assert sum("shipping source" in line for line in done.stderr.splitlines()) == 1
    assert f"https://example.invalid/rules/fr/{BENCHMARKS}" in (tmp_path / "site/fr/sitemap.xml").read_text()
    host = Host(tmp_path / "site")
    page.goto(f"{host.url}fr/{BENCHMARKS}")
    assert_throws(page)
    host.stop()


@pytest.fixture
def preview(checkout):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(
        command, cwd=checkout.folder, env=os.environ | {"PARAVENT_LANG": "fr"}, stderr=subprocess.PIPE, text=True
    ) as server:
        assert any("Serving on" in line for line in server.stderr)
        yield f"http://{address}/"
        server.terminate()


def test_mkdocs_serve_previews_one_language_and_reloads_on_an_edit(checkout, preview, page):
    page.goto(preview + BENCHMARKS)
    assert_throws(page)
    checkout.edit("rules/bulletproof/translations/fr.po", '"carton"', '"papier mâché"')
    run(sys.executable, "-m", "generator.translating", "bulletproof", cwd=checkout.folder)
    expect(page.locator('[data-table="bulletproof.benchmarks"]')).to_contain_text("papier mâché", timeout=120_000)
