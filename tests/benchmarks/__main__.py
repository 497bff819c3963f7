"""`./run python -m tests.benchmarks` prints the figures of docs/measurements.md. Run it on an idle machine."""

import os
import platform
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from generator.commands.build import build
from tests.benchmarks import building, forecasts, keystrokes, odds, starts, trackers, weight
from tests.browser.browsers import launch

IN_BROWSER = {
    "starts": starts,
    "weight": weight,
    "keystrokes": keystrokes,
    "trackers": trackers,
    "forecasts": forecasts,
}
PARTS = ("building", "odds", *IN_BROWSER)


def figures(part, playwright, built, given, released):
    if part == "building":
        return building.figures(built)
    if part == "odds":
        return odds.figures()
    if not given and not built.exists():
        build(built)
    if part == "forecasts":
        return forecasts.figures(playwright, given or built, released)
    return IN_BROWSER[part].figures(playwright, given or built)


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--site", type=Path, metavar="DIR", help="measure this built site in the browser")
    parser.add_argument("--released", type=Path, metavar="DIR", help="a built checkout of 4908552, to compare with")
    options = parser.parse_args()
    if unknown := set(options.parts).difference(PARTS):
        parser.error(f"no part is named {', '.join(sorted(unknown))}")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        with launch(playwright) as chromium:
            versions = f"Python {platform.python_version()}, Chromium {chromium.version}"
        print(f"{os.cpu_count()} cores, {platform.machine()}, {versions}\n\n| Measure | Result |\n|---|---|")
        for part in options.parts or PARTS:
            start = time.perf_counter()
            for name, result in figures(part, playwright, Path(folder) / "site", options.site, options.released):
                print(f"| {name} | {result} |", flush=True)
            print(f"{part} took {time.perf_counter() - start:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
