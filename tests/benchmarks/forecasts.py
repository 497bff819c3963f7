"""The forecast of four against seven in each game, in Chromium."""

import json
from collections import Counter, defaultdict

from rules.catalogue import GAME_IDS
from rules.core.forecast.arena import Arena
from rules.core.forecast.tally import cup_for
from rules.requests.forecast import _arena
from tests.benchmarks.by_hand import Table
from tests.benchmarks.stage import by_game, instrumented, python_ms
from tests.browser.forms import go
from tests.characters import four_against_seven

FIGHTS = 1000
BY_HAND = 3
COUNTS = (100, 200, 400)
SCALES = (1, 2)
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


class Counting(Arena):
    attacks = 0

    def striker(self, bout, attack):
        strike = super().striker(bout, attack)

        def counted(state, cup):
            self.attacks += 1
            return strike(state, cup)

        return counted


def attacks_in(game_id, sides, fights):
    plain = _arena(json.dumps([game_id, sides, None, None, {}, {}]))
    arena = Counting(plain.combat, plain.fight, plain.sides, plain.tactics, plain.switches)
    for number in range(fights):
        arena.play(cup_for(0, number))
    return arena.attacks


def on_the_page(page, url, game_id, sides):
    """The times of the first estimate and of the last, in a worker that has made no forecast yet."""
    page.goto(f"{url}en/{game_id}/tracker/")
    page.wait_for_selector("[data-tracker][data-state=live]")
    picked = {game_id: [Counter(f"0 {character['name']}" for character in side) for side in sides]}
    page.evaluate("text => localStorage['paravent.forecasts'] = text", json.dumps({"version": 1} | picked))
    page.evaluate(WATCH_SLICES)
    go(page, f"{url}en/{game_id}/forecast/")
    page.wait_for_selector(f"[data-fights='{FIGHTS}']", timeout=120_000)
    assert sum(map(int, page.locator("[data-side] li b").all_inner_texts())) == sum(map(len, sides))
    slices = page.evaluate("slices")
    return slices[0], slices[-1]


def measures(page, url, game_id):
    def forecast_ms(sides, fights):
        return python_ms(page, [json.dumps({"forecast": game_id, "sides": sides, "fights": fights})])

    sides = four_against_seven(game_id)
    first, last = on_the_page(page, url, game_id, sides)
    yield "Forecast: the first estimate", f"{first:.0f} ms"
    yield f"Forecast: {FIGHTS:,} fights", f"{last / 1000:.1f} s"

    tables = [Table(game_id, seed).play_out() for seed in range(BY_HAND)]
    requests = [request for table in tables for request in table.requests]
    python_ms(page, requests[:10])
    by_hand = python_ms(page, requests) / BY_HAND
    yield "Forecast: fights a second, against one action at a time", f"{by_hand / (last / FIGHTS):.0f}×"
    ours, theirs = attacks_in(game_id, sides, 100) / 100, sum(table.attacks for table in tables) / BY_HAND
    yield "Attacks in a fight: forecast / one action at a time", f"{ours:.0f} / {theirs:.0f}"

    forecast_ms(sides, 1)
    times = " / ".join(f"{forecast_ms(sides, count):.0f}" for count in COUNTS)
    yield f"Forecast of {' / '.join(map(str, COUNTS))} fights", f"{times} ms"
    costs = []
    for scale in SCALES:
        larger = [[character for character in side for _ in range(scale)] for side in sides]
        forecast_ms(larger, 20)
        attacks = attacks_in(game_id, larger, 100)
        costs.append(f"{1000 * forecast_ms(larger, 100) / attacks:.0f} µs at {attacks / 100:.0f}")
    yield "Forecast: cost of an attack, by attacks in a fight (4 against 7 / 8 against 14)", " / ".join(costs)


def figures(playwright, site):
    results = defaultdict(dict)
    with instrumented(playwright, site) as (page, url):
        for game_id in GAME_IDS:
            for label, result in measures(page, url, game_id):
                results[label][game_id] = result
    for label, each in results.items():
        yield label, by_game(each)
