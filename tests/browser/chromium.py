"""Find a Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find(playwright):
    candidates = [os.environ.get("PARAVENT_CHROMIUM"), *map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright):
    path = find(playwright)
    assert path, "no Chromium: `./run test` installs one, or set PARAVENT_CHROMIUM"
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def install():
    print("Installing Chromium for the browser tests", file=sys.stderr)
    if (
        Path("/etc/debian_version").exists()
        and os.geteuid() == 0
        and "ubuntu" not in Path("/etc/os-release").read_text()
    ):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(
            ["apt-get", "install", "-y", "-qq", "chromium"], env=quietly, stdout=subprocess.DEVNULL, check=True
        )
    else:
        libraries = ["--with-deps"] if sys.platform == "linux" else []
        subprocess.run([sys.executable, "-m", "playwright", "install", *libraries, "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        missing = not find(playwright)
    if missing:
        install()
