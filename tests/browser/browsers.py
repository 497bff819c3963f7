"""Find Chromium, Firefox and WebKit's driver for the tests. Run as a module, it installs whichever is missing."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Each one's commands, starting with its Debian package. The headless shell builds no window for each test.
NAMES = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
# Each command, and its Debian package.
WEBKIT = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find(playwright, browser):
    chosen, downloaded = os.environ.get(f"PARAVENT_{browser.upper()}"), getattr(playwright, browser).executable_path
    return next(
        (path for path in (chosen, *map(shutil.which, NAMES[browser]), downloaded) if path and Path(path).exists()),
        None,
    )


def require(playwright, browser):
    path = find(playwright, browser)
    assert path, f"no {browser}: `./run test` installs it, or set PARAVENT_{browser.upper()}"
    return path


def launch(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=require(playwright, "chromium"), args=[*QUIET, "--disable-gpu", *flags]
    )


def install(browsers, packages):
    print(f"Installing {', '.join([*browsers, *packages])} for the browser tests", file=sys.stderr)
    linux = sys.platform == "linux"
    if linux and os.geteuid() == 0 and platform.freedesktop_os_release()["ID"] == "debian":
        quietly = {"env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, "stdout": subprocess.DEVNULL}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        packages = [*(NAMES[name][0] for name in browsers), *packages]
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], check=True, **quietly)
        return
    if browsers:
        subprocess.run([sys.executable, "-m", "playwright", "install", *["--with-deps"] * linux, *browsers], check=True)
    if packages:
        print(f"The WebKit tests will fail until you install {', '.join(packages)}", file=sys.stderr)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        missing = [browser for browser in NAMES if not find(playwright, browser)]
    for_webkit = [package for command, package in WEBKIT.items() if not shutil.which(command)]
    if missing or for_webkit:
        install(missing, for_webkit)
