"""Start-up, typing, weight and memory, in Chromium."""

import gzip
import statistics
import threading
from collections import defaultdict
from urllib.parse import urlsplit

from generator.commands.serve import Handler, open_server
from generator.pages.outline import all_pages
from generator.runtime.pyodide import PYODIDE
from generator.support.paths import write
from rules import calculators
from rules.catalogue import sections
from rules.core.wording.locale import LANGS
from tests.browser.forms import BENCHMARKS, go
from tests.browser.links import link, spelled
from tests.samples import largest_inputs

STARTS = 9
TYPED = "[type=text]"
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.startedAt = performance.now();
</script>"""
WATCH_FOR_LIVE = """new MutationObserver(() => {
    if (document.querySelector("[data-state=live]")) window.startedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
# From the input event to the new answer laid out, at a fast typist's pace. Each stroke changes the answer, by
# moving one input back and forth. Writing the address is the last thing that a form does with an answer.
STROKES = """async (form, selector) => {
    const stroke = async (control, pause) => {
        await new Promise((rested) => setTimeout(rested, pause));
        if (control.type === "checkbox") control.checked = !control.checked;
        else if (control.type === "text") [control.value, control.other] = [control.other, control.value];
        else control.selectedIndex ^= 1;
        const start = performance.now();
        await new Promise((answered) => {
            history.replaceState = (...parts) => {
                History.prototype.replaceState.apply(history, parts);
                if (parts[2]) answered();
            };
            control.dispatchEvent(new Event("input", { bubbles: true }));
        });
        form.offsetHeight;
        return performance.now() - start;
    };
    const shown = () => form.querySelector(".result").textContent + form.querySelector(".detail").textContent;
    let chosen;
    for (const control of form.querySelectorAll(`.field:not([hidden]) :is(${selector})`)) {
        control.other = control.value.replace(/\\d+/, (digits) => BigInt(digits) + (digits > 1 ? -1n : 1n));
        const before = shown();
        await stroke(control, 0);
        const accepted = !form.matches(".refused");
        const changes = accepted && shown() !== before;
        await stroke(control, 0);
        // Far off a table, every input may give the same answer.
        if (changes || (accepted && !chosen)) chosen = control;
        if (changes) break;
    }
    const times = [];
    while (chosen && times.length < 15) times.push(await stroke(chosen, 100));
    return times;
}"""
NEXT_TURNS = """async (root) => {
    const times = [];
    for (let turn = 0; turn < 21; turn++) {
        const start = performance.now();
        await new Promise((moved) => {
            const watch = new MutationObserver(() => (watch.disconnect(), moved()));
            watch.observe(root.querySelector("[data-heading]"), { childList: true });
            root.querySelector("[data-do=next]").click();
        });
        root.offsetHeight;
        times.push(performance.now() - start);
    }
    return times;
}"""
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


def figures(chromium, site):
    stock = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]
    for name, content in (PYODIDE.files(stock) | {"index.html": STOCK_PAGE}).items():
        write(site / "stock" / name, content)
    with open_server(site, 0, Isolating) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        yield from start_up(chromium, url)
        page = chromium.new_context(service_workers="block").new_page()
        with (site / "runtime/worker.js").open("a") as worker:
            worker.write(KEEP_HEAP)
        yield from weights(page, site, url)
        yield from typing(page, url)
        yield from trackers(page, url)
        yield from memory(page)
        server.shutdown()


def start_up(chromium, url):
    times = {"stock/": [], f"en/{BENCHMARKS}": []}
    for _ in range(STARTS):
        for address, taken in times.items():
            with chromium.new_context() as context:
                page = context.new_page()
                page.add_init_script(WATCH_FOR_LIVE)
                # Chromium is still busy opening the new profile, which is no part of either start.
                page.wait_for_timeout(1500)
                page.goto(url + address)
                taken.append(page.wait_for_function("window.startedAt", polling=200).json_value())
    stock, ours = map(statistics.median, times.values())
    yield (
        "Navigation to a live calculator",
        f"{ours / stock:.2f} of stock Pyodide's start ({ours:.0f} ms against {stock:.0f} ms)",
    )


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


def typing(page, url):
    medians = defaultdict(dict)
    for calculator_id, calculator in calculators().items():
        for label, inputs, controls in (
            ("Keystroke to result, on the example", calculator.example, TYPED),
            ("Keystroke to result, at the input limits", largest_inputs(calculator_id, calculator), TYPED),
            ("Menu or tick to result, on the example", calculator.example, "select, [type=checkbox]"),
        ):
            go(page, f"{url}fr/credits/")
            go(page, f"{url}fr/{link(calculator_id, spelled(calculator_id, inputs))}")
            form = page.locator(f"[data-calculator='{calculator_id}'][data-state=live]:not(.refused)")
            form.scroll_into_view_if_needed()
            if times := form.evaluate(STROKES, controls):
                medians[label][calculator_id] = statistics.median(times)
    for label, taken in medians.items():
        slowest = ", ".join(f"`{name}` {taken[name]:.1f} ms" for name in sorted(taken, key=taken.get, reverse=True)[:3])
        yield f"{label} ({len(taken)} forms)", f"median {statistics.median(taken.values()):.1f} ms; slowest {slowest}"
    if unmeasured := set(calculators()).difference(*medians.values()):
        raise LookupError(f"No input could be moved in {unmeasured}")


def trackers(page, url):
    medians = {}
    for game in (game for game in sections() if game.tracker):
        go(page, f"{url}fr/{game.id}/tracker/")
        page.fill("[data-add] [name=name]", "Sbire")
        page.fill("[data-add] [name=copies]", "100")
        page.click("[value=add]")
        page.wait_for_selector("[data-who='100']")
        medians[game.id] = statistics.median(page.locator("[data-tracker]").evaluate(NEXT_TURNS))
    yield "Next turn with 100 combatants", ", ".join(f"`{name}` {taken:.0f} ms" for name, taken in medians.items())


def memory(page):
    parts = page.evaluate("performance.measureUserAgentSpecificMemory()")["breakdown"]
    scripts = sum(part["bytes"] for part in parts if any("Worker" in by["scope"] for by in part["attribution"]))
    heap = page.workers[0].evaluate("heap.buffer.byteLength")
    yield (
        "Worker's memory, after all of the above",
        f"{(scripts + heap) / 1e6:.0f} MB ({heap / 1e6:.0f} of WebAssembly)",
    )
