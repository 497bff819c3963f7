"""What a visit downloads, and the memory of a worker that has served every game."""

import gzip
import json
from pathlib import Path
from urllib.parse import urlsplit

from generator.commands.serve import Handler
from generator.pages.outline import all_pages
from rules import calculators
from rules.catalogue import GAME_IDS
from rules.core.wording.locale import LANGS
from tests.benchmarks.stage import instrumented, python_ms
from tests.browser.forms import BENCHMARKS, go
from tests.characters import four_against_seven
from tests.samples import largest_inputs

# Chromium's figure leaves out WebAssembly's memory, so the benchmark's copy of the worker keeps a hold on it.
KEEP_HEAP = """
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (module, imports) => {
    self.heap ??= imports?.env?.memory;
    return instantiate(module, imports);
};"""


class Isolating(Handler):
    def end_headers(self):
        # Chromium measures memory only for an isolated page.
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def do_GET(self):
        if self.path != "/runtime/worker.js":
            return super().do_GET()
        script = Path(self.translate_path(self.path)).read_bytes() + KEEP_HEAP.encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Content-Length", str(len(script)))
        self.end_headers()
        return self.wfile.write(script)


def figures(playwright, site):
    with instrumented(playwright, site, Isolating) as (page, url):
        yield from weights(page, site, url)
        yield from memory(page)


def weights(page, site, url):
    def gzipped(paths):
        return sum(len(gzip.compress(path.read_bytes())) for path in paths)

    asked = set()
    page.context.on(
        "request", lambda request: request.url.startswith(url) and asked.add(urlsplit(request.url).path[1:])
    )
    page.goto(f"{url}fr/{BENCHMARKS}")
    page.wait_for_selector("[data-state=live]")
    assets = gzipped(site / path for path in asked if "/assets/" in path)
    heaviest = max(gzipped([site / lang / found.address / "index.html"]) for found in all_pages() for lang in LANGS)
    yield "Heaviest page with its styles and scripts, gzipped", f"{(assets + heaviest) / 1e3:.0f} kB"
    yield "Python, gzipped", f"{gzipped(site / path for path in asked if path.startswith('runtime/')) / 1e6:.2f} MB"
    arrived = page.evaluate("performance.now()")
    go(page, f"{url}fr/bulletproof/damage/")
    page.wait_for_selector("[data-calculator='bulletproof.attack'][data-state=live]")
    yield (
        "Link to a live calculator on the next page",
        f"{page.evaluate('performance.now()') - arrived:.0f} ms, {len(page.workers)} worker",
    )


def memory(page):
    requests = [
        *({"calculator": name, "inputs": largest_inputs(name, found)} for name, found in calculators().items()),
        *({"forecast": game_id, "sides": four_against_seven(game_id), "fights": 100} for game_id in GAME_IDS),
    ]
    python_ms(
        page,
        [
            json.dumps(request | {"lang": "fr", "typed_in": "en"} if "calculator" in request else request)
            for request in requests
        ],
    )
    label = "Worker's memory, after every calculator at its limits and a forecast in each game"
    heap = page.workers[0].evaluate("heap.buffer.byteLength")
    parts = page.evaluate("async () => { try { return await performance.measureUserAgentSpecificMemory() } catch {} }")
    if parts is None:
        yield label, f"{heap / 1e6:.0f} MB of WebAssembly; the rest needs the whole Chromium, not its headless shell"
        return
    scripts = sum(
        part["bytes"] for part in parts["breakdown"] if any("Worker" in by["scope"] for by in part["attribution"])
    )
    yield label, f"{(scripts + heap) / 1e6:.0f} MB ({heap / 1e6:.0f} of WebAssembly)"
