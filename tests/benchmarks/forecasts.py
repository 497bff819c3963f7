"""The forecast of four against seven in each game: in CPython, and on its page. `--released` adds the ratios."""

import json
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from rules.catalogue import GAME_IDS
from tests.benchmarks.stage import by_game, served
from tests.browser.browsers import launch
from tests.browser.forms import go

FIGHTS, SLICE, ROUNDS = 1000, 100, 3
OURS = Path(__file__).parents[2]
# It runs in either checkout. For each count that it reads, it plays up to it and prints the processor time taken.
PLAYER = """
import json, sys, time
from rules import answer
from tests.characters import four_against_seven
request = {"forecast": sys.argv[1], "sides": [*four_against_seven(sys.argv[1])], "tactics": json.loads(sys.argv[2])}
answer({"tracker": sys.argv[1]}), answer({"forecast": sys.argv[1]})
values = None
for count in sys.stdin:
    start = time.process_time()
    values = answer(request | {"fights": int(count), "after": values})["values"]
    print(time.process_time() - start, flush=True)
"""
# From the moment that the forecast's page is there, with Python running: when each count of fights was shown.
WATCH_SLICES = """() => {
    window.slices = [];
    let start;
    new MutationObserver(() => {
        const answer = document.querySelector("[data-forecast] [data-answer]");
        if (answer) start ??= performance.now();
        if (answer?.dataset.fights) slices.push(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-fights"] });
}"""
HAS_SNAPSHOT = "async () => Boolean(await caches.match(new URL('../../../runtime/snapshot', location.href)))"


def processor_seconds(game_id, players):
    """Each starts afresh, and they take turns, so that a busy machine slows them alike. A slice counts at its best."""
    best = {}
    for _ in range(ROUNDS):
        with ExitStack() as stack:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            running = {
                name: stack.enter_context(
                    subprocess.Popen([sys.executable, "-c", PLAYER, game_id, json.dumps(tactics)], cwd=folder, **pipes)
                )
                for name, (folder, tactics) in players.items()
            }
            for count in range(SLICE, FIGHTS + 1, SLICE):
                for name, player in running.items():
                    print(count, file=player.stdin, flush=True)
                    taken = float(player.stdout.readline())
                    best[name, count] = min(taken, best.get((name, count), taken))
    return {name: sum(taken for (who, _), taken in best.items() if who == name) for name in players}


def returning(chromium, url):
    """A page in a browser that has the site and its snapshot."""
    page = chromium.new_context().new_page()
    page.goto(f"{url}en/{GAME_IDS[0]}/tracker/")
    for _ in range(240):
        if page.evaluate(HAS_SNAPSHOT):
            return page
        page.wait_for_timeout(500)
    raise TimeoutError("No snapshot was taken")


def on_the_page(page, url, game_id):
    """The times of the first estimate and of the last, in a worker that has made no forecast yet."""
    page.goto(f"{url}en/{game_id}/tracker/")
    page.wait_for_selector("[data-tracker][data-state=live]")
    samples = json.loads(page.locator("[data-samples]").get_attribute("data-samples"))
    party, foes = ([one["name"] for one in samples if one["player"] == side] for side in (True, False))
    picked = {game_id: [Counter(f"0 {name}" for name in side) for side in (party[:4], [foes[0]] * 6 + [foes[1]])]}
    page.evaluate("text => localStorage['paravent.forecasts'] = text", json.dumps({"version": 1} | picked))
    page.evaluate(WATCH_SLICES)
    go(page, f"{url}en/{game_id}/forecast/")
    page.wait_for_selector(f"[data-fights='{FIGHTS}']", timeout=120_000)
    assert sum(map(int, page.locator("[data-side] li b").all_inner_texts())) == 11
    slices = page.evaluate("slices")
    page.goto("about:blank")
    return slices[0], slices[-1]


def figures(playwright, site, released=None):
    """`released` is a checkout of commit 4908552, with its site built in `site/`."""
    players = {"plain": (OURS, {"play": "plain"}), "smart": (OURS, {})} | ({"old": (released, {})} if released else {})
    seconds = {game_id: processor_seconds(game_id, players) for game_id in GAME_IDS}
    results = {game_id: f"{one['plain']:.2f} / {one['smart']:.2f} s" for game_id, one in seconds.items()}
    yield f"Forecast: {FIGHTS:,} fights in CPython, plain / smart", by_game(results)
    if released:
        results = {game_id: f"{one['old'] / one['plain']:.2f}×" for game_id, one in seconds.items()}
        yield "Forecast: speed of plain play, against 4908552", by_game(results)

    with ExitStack() as stack:
        chromium = stack.enter_context(launch(playwright))
        urls = [stack.enter_context(served(folder)) for folder in (site, *([released / "site"] if released else []))]
        pages = [(returning(chromium, url), url) for url in urls]
        for page, _ in pages:
            page.goto("about:blank")
        runs = {
            game_id: [[on_the_page(*page, game_id) for page in pages] for _ in range(ROUNDS)] for game_id in GAME_IDS
        }

    def best(game_id, which, moment):
        return min(run[which][moment] for run in runs[game_id])

    yield "Forecast: the first estimate", by_game({one: f"{best(one, 0, 0):.0f} ms" for one in runs})
    yield f"Forecast: {FIGHTS:,} smart fights", by_game({one: f"{best(one, 0, 1) / 1000:.1f} s" for one in runs})
    if released:
        results = {one: f"{best(one, 0, 1) / best(one, 1, 1):.2f}" for one in runs}
        yield f"Forecast: that time ÷ that of {FIGHTS:,} plain fights in 4908552", by_game(results)
