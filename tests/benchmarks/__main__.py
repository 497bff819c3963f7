"""`./run python -m tests.benchmarks` prints every figure of docs/measurements.md. Run it on an idle machine."""

import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks import browser, building, odds
from tests.browser.browsers import launch


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, chromium = Path(folder) / "site", launch(playwright)
        print(
            f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, Chromium "
            f"{chromium.version}"
        )
        print("\n| Measure | Result |\n|---|---|")
        for figures in (building.figures(site), odds.figures(), browser.figures(chromium, site)):
            for name, result in figures:
                print(f"| {name} | {result} |", flush=True)


main()
