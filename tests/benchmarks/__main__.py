"""`./run python -m tests.benchmarks` prints every figure of docs/measurements.md. Run it on an idle machine."""

import os
import platform
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from generator.support.cache import cache_folder
from tests.benchmarks import browser, odds
from tests.browser.browsers import launch


def build_times(site):
    with TemporaryDirectory() as cache:
        # The first build of a fresh cache also fetches Pyodide, so it is linked in.
        for archive in cache_folder().glob("*.tgz"):
            (Path(cache) / archive.name).symlink_to(archive)
        for label in ("nothing cached but Pyodide", "warm"):
            start = time.perf_counter()
            command = [sys.executable, "-m", "generator", "build", "--out", site]
            subprocess.run(command, env=os.environ | {"PARAVENT_CACHE": cache}, capture_output=True, check=True)
            yield f"Whole build, {label}", f"{time.perf_counter() - start:.1f} s"


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, chromium = Path(folder) / "site", launch(playwright)
        print(
            f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, Chromium "
            f"{chromium.version}"
        )
        print("\n| Measure | Result |\n|---|---|")
        for figures in (build_times(site), odds.figures(), browser.figures(chromium, site)):
            for name, result in figures:
                print(f"| {name} | {result} |", flush=True)


main()
