"""A crowded fight and a long one, in each game's tracker."""

import json
import statistics

from rules.catalogue import GAME_IDS
from tests.benchmarks.stage import by_game, instrumented
from tests.characters import attack, four_against_seven, joins, lined_up
from tests.fights import NEXT, play

CROWD = 100
LONG = 1000
NEXT_TURNS = """async (root) => {
    const times = [];
    while (times.length < 11) {
        await new Promise((rested) => setTimeout(rested, 50));
        times.push(await answered(() => root.querySelector("[data-do=next]").click()));
    }
    return times;
}"""
# On a wide screen the attack of whoever is acting is already open, so it takes two taps: roll, and apply.
ATTACKS = """async (root) => {
    const rest = () => new Promise((rested) => setTimeout(rested, 50));
    const tap = async (selector) => (await rest(), answered(() => root.querySelector(selector).click()));
    const times = [];
    for (let tries = 0; times.length < 5; tries++) {
        if (tries > 30) throw new Error("Nobody can attack");
        const rolled = root.querySelector(".action").hidden ? null : await tap(".action [data-do=roll]");
        const apply = ".action .bar .primary:not([data-do=roll])";
        if (rolled && root.querySelector(apply)) times.push(Math.max(rolled, await tap(apply)));
        else await tap("[data-do=next]");
    }
    return times;
}"""
# The page opens whatever another tab has just stored.
OPEN = """([key, text]) => answered(() => {
    localStorage[key] = text;
    dispatchEvent(new StorageEvent("storage", { key, newValue: text, storageArea: localStorage }));
})"""


def crowded(game_id):
    party, foes = four_against_seven(game_id)
    return play(game_id, *map(joins, party), joins(foes[0], copies=CROWD - len(party)))["encounter"]


def short_and_long(game_id):
    """The same eleven combatants with no action behind them, and with LONG actions, one in three an attack."""
    party, foes = four_against_seven(game_id)
    reply = lined_up(game_id, *party, *foes)
    none = reply["encounter"] | {"actions": [], "undo": [], "redo": []}
    while (count := len(reply["encounter"]["actions"])) < LONG:
        who = reply["acting"]
        if who and count % 3 == 0:
            reply = play(game_id, attack(who, target="2" if who == "1" else "1"), start=reply, roll=count)
        else:
            reply = play(game_id, NEXT, start=reply)
    return none, reply["encounter"]


def figures(playwright, site):
    turns, attacks, openings = {}, {}, {}
    with instrumented(playwright, site) as (page, url):
        for game_id in GAME_IDS:

            def open_ms(encounter, key=f"paravent.encounter.{game_id}"):
                return page.evaluate(OPEN, [key, json.dumps(encounter)])

            page.goto(f"{url}fr/{game_id}/tracker/")
            root = page.wait_for_selector("[data-tracker][data-state=live]")
            open_ms(crowded(game_id))
            assert page.locator("[data-who]").count() == CROWD
            turns[game_id] = f"{statistics.median(root.evaluate(NEXT_TURNS)):.0f} ms"
            attacks[game_id] = f"{statistics.median(root.evaluate(ATTACKS)):.0f} ms"
            both = short_and_long(game_id)
            none, long = map(statistics.median, zip(*(list(map(open_ms, both)) for _ in range(7)), strict=True))
            openings[game_id] = f"{long / none:.1f}× ({long:.0f} ms)"
    yield f"Next turn with {CROWD} combatants", by_game(turns)
    yield f"An attack with {CROWD} combatants, its slower tap", by_game(attacks)
    yield f"Opening a fight of {LONG:,} actions, against one of none", by_game(openings)
