"""The first visit and the return visit against stock Pyodide's, on this process's clock."""

import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.runtime.pyodide import PYODIDE
from generator.support.paths import write
from tests.benchmarks.stage import served
from tests.browser.browsers import QUIET, launch, require
from tests.browser.forms import BENCHMARKS
from tests.browser.snapshots import WATCH_WORKERS, wait_for_snapshot

STARTS = 7
STOCK_FILES = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
console.log("started");
</script>"""
WATCH_FOR_LIVE = """new MutationObserver((_, watch) => {
    if (document.querySelector("[data-state=live]")) watch.disconnect(), console.log("started");
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""


def start_ms(context, address, rest_ms):
    """In a new tab. Chromium is still busy opening it for a while, which is no part of either start."""
    with context.new_page() as page:
        page.add_init_script(WATCH_FOR_LIVE)
        page.wait_for_timeout(rest_ms)
        with page.expect_console_message(lambda message: message.text == "started"):
            start = time.perf_counter()
            page.goto(address, wait_until="commit")
        return 1000 * (time.perf_counter() - start)


def in_turn(start, stock_address, our_address):
    rounds = [(start(stock_address), start(our_address)) for _ in range(STARTS)]
    stock, ours = map(statistics.median, zip(*rounds, strict=True))
    ratios = [mine / theirs for theirs, mine in rounds]
    return (
        f"{ours / stock:.2f} of stock Pyodide's start ({ours:.0f} ms against {stock:.0f} ms); "
        f"single rounds from {min(ratios):.2f} to {max(ratios):.2f}"
    )


def first_visits(playwright, *addresses):
    def start(address):
        with chromium.new_context() as context:
            return start_ms(context, address, 1000)

    with launch(playwright) as chromium:
        return in_turn(start, *addresses)


def return_visits(playwright, profile, stock, ours):
    """The profile is on disk, as a player's is, so that both sites have the browser's caches."""
    options = {"executable_path": require(playwright, "chromium"), "args": [*QUIET, "--disable-gpu"]}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        start_ms(context, stock, 0)
        with context.new_page() as page:
            page.add_init_script(WATCH_WORKERS)
            page.goto(ours)
            wait_for_snapshot(page)
        return in_turn(lambda address: start_ms(context, address, 500), stock, ours)


def figures(playwright, site):
    with TemporaryDirectory() as stock, TemporaryDirectory() as profile:
        for name, content in (PYODIDE.files(STOCK_FILES) | {"index.html": STOCK_PAGE}).items():
            write(Path(stock, name), content)
        with served(stock) as stock_url, served(site) as url:
            addresses = stock_url, f"{url}en/{BENCHMARKS}"
            yield "First visit, to a live calculator", first_visits(playwright, *addresses)
            yield "Return visit, to a live calculator", return_visits(playwright, profile, *addresses)
