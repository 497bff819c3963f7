"""The game master's screen on a phone: what each action costs in taps, and real dice."""

import json
import re

import pytest
from playwright.sync_api import expect

from rules.catalogue import GAME_IDS, combat
from tests.browser.checks import AXE, SMALL_TARGETS, VIOLATIONS
from tests.browser.storage import store, stored
from tests.browser.trackers import COUNT_EFFORT, SEEDED, Tracker
from tests.characters import attack, four_against_seven, joins, lined_up, samples
from tests.fights import NEXT, move, play

pytestmark = pytest.mark.relayed
TITAN, NOVA, SAGITTA, MERCENARY, COBRA = "1", "2", "4", "5", "9"


@pytest.fixture
def page(new_page):
    opened = new_page(viewport={"width": 390, "height": 720}, has_touch=True, reduced_motion="reduce")
    opened.add_init_script(f"{SEEDED}; {COUNT_EFFORT}")
    return opened


def open_fight(page, host, game, fight):
    store(page, host, {f"encounter.{game}": fight["encounter"]})
    return Tracker(page, host, game)


def superheroes(*actions):
    party, foes = samples("bulletproof")
    party = sorted(party, key=lambda one: one["name"] != "Titan")
    cast = [*map(joins, party), joins(foes[0], copies=4, group=True), *map(joins, foes[1:4])]
    return play("bulletproof", *cast, *actions, roll=1)


def start(name):
    return ["[data-do=more]", f".menu [data-action={name}]"]


def target(who):
    return f"[data-aim=target] [value='{who}']"


def caught(who, zone):
    return f".caught[data-id='{who}'] [value={zone}]"


ATTACK, ROLL, APPLY = ".turn [data-do=attack]", "[data-do=roll]", ".action .bar .primary:not([data-do=roll])"
HELD = {"do": "grapple", "who": COBRA, "inputs": {"target": TITAN, "dice": "6 6"}}
HEIGHT = 12
# What has happened before, the most taps, what is tapped or typed, and whom the log's line then names.
TASKS = {
    "attack": ([], 4, [ATTACK, target(COBRA), ROLL, APPLY], ["Titan attacks Cobra"]),
    "grapple": ([], 5, [*start("grapple"), target(COBRA), ROLL, APPLY], ["Titan", "Cobra"]),
    "slam": ([], 5, [*start("slam"), target(COBRA), ROLL, APPLY], ["Titan", "Cobra"]),
    "escape": ([HELD], 5, [".turn [data-action=escape]", ROLL, APPLY], ["Titan"]),
    "car": (
        [],
        8,
        [*start("throw"), "[data-caught] [value='5']", "[data-caught] [value='9']", APPLY],
        ["Titan", "car", "Mercenary 1", "Cobra"],
    ),
    "blast": (
        [NEXT] * 3,
        8,
        [ATTACK, "[value='#3']", caught(5, "near"), caught(6, "far"), caught(9, "near"), ROLL, APPLY],
        ["Sagitta", "Mercenary 1", "Mercenary 2", "Cobra"],
    ),
    "fall": ([], 4, [f"[data-who='{NOVA}']", ".menu [data-action=fall]", HEIGHT, APPLY], ["Nova", "12 m"]),
    "perception": (
        [],
        4,
        ["[data-do=party-test]", "[data-picks] [value=perception]", ROLL, APPLY],
        ["Perception", "Titan", "Nova", "Mistral", "Sagitta"],
    ),
    "henchmen": ([NEXT] * 4, 5, [ATTACK, target(NOVA), ROLL, APPLY], [f"Mercenary {n} attacks Nova" for n in "1234"]),
}


@pytest.mark.parametrize("task", TASKS)
def test_a_task_takes_few_taps_and_is_one_step(page, host, task):
    earlier, most, steps, named = TASKS[task]
    fight = superheroes(*earlier)
    tracker = open_fight(page, host, "bulletproof", fight)
    for step in steps:
        if step == HEIGHT:
            expect(tracker.action.locator("[name=height]")).to_be_focused()
            page.keyboard.type(str(step))
            expect(tracker.action.locator(".happened")).to_contain_text("Nova")
        else:
            page.locator(f"{step}:visible").tap()
    expect(tracker.action).to_be_hidden()
    for words in named:
        expect(page.locator(".latest")).to_contain_text(re.compile(words.replace(" ", r"\s"), re.I))
    effort = page.evaluate("effort")
    assert effort["taps"] <= most
    assert effort["typed"] == (2 if HEIGHT in steps else 0)
    played = json.loads(stored(page)["encounter.bulletproof"])["actions"]
    assert len(played) == len(fight["encounter"]["actions"]) + 1
    assert page.url.endswith("/tracker/")


def test_what_they_can_do_now_comes_first_with_its_chance(page, host):
    open_fight(page, host, "bulletproof", superheroes(HELD))
    expect(page.locator(".turn [data-action=escape]")).to_have_text(re.compile(r"\d%"))
    open_fight(
        page, host, "bulletproof", superheroes(HELD | {"who": TITAN, "inputs": {"target": COBRA, "dice": "6 6"}})
    )
    for name in ("squeeze", "throw_held"):
        expect(page.locator(f".turn [data-action={name}]")).to_be_in_viewport()
    page.locator("[data-do=more]").tap()
    expect(page.locator(".menu [data-action=slam]")).to_have_text(re.compile(r"\d%"))
    page.get_by_label("Find an action").fill("POISÔN")
    expect(page.locator(".menu [data-action]:visible").first).to_have_attribute("data-action", "poison")
    page.keyboard.press("Enter")
    expect(page.locator(".action [data-rule]")).to_have_attribute("href", re.compile(r"/bulletproof/.*#poison"))


def test_a_name_shows_the_character_and_each_figure_rolls(page, host):
    tracker = open_fight(page, host, "bulletproof", superheroes())
    tracker.lines.filter(has_text="Mistral").tap()
    expect(tracker.character).to_contain_text("Expertise in dodging")
    tracker.character.get_by_role("button", name="Agility 7").tap()
    # 5 or more on two dice.
    expect(tracker.action.locator("[data-value=success]")).to_have_text("83.3%")
    page.go_back()
    expect(tracker.lines.first).to_be_visible()
    assert page.url.endswith("/tracker/")
    page.go_back()
    expect(page).not_to_have_url(re.compile("tracker"))


def test_a_group_shares_out_its_targets(page, host):
    tracker = open_fight(page, host, "bulletproof", superheroes(*[NEXT] * 4))
    for step in (ATTACK, target(NOVA), target(SAGITTA), ROLL, APPLY):
        page.locator(step).tap()
    expect(page.locator(".latest")).to_have_text(
        re.compile("1 attacks Nova.*2 attacks Sag.*3 attacks Nova.*4 attacks Sag")
    )
    expect(tracker.heading).to_contain_text("Cobra")


def chip(name, value):
    return f".action .chip:has([name='{name}'][value='{value}'])"


def test_in_a_combined_attack_each_chooses_their_weapon_and_pays_for_themself(page, host):
    tracker = open_fight(page, host, "bulletproof", superheroes(NEXT))
    for step in (*start("combined"), chip("who", TITAN), target(COBRA)):
        page.locator(f"{step}:visible").tap()
    expect(tracker.action.locator(".warning", has_text="same attribute")).to_be_visible()
    page.locator(chip(f"weapon {TITAN}", "#2")).tap()
    expect(tracker.action.locator(".warning", has_text="same attribute")).to_have_count(0)
    tracker.enter("=8")
    expect(tracker.action.locator(".prompt label")).to_contain_text("Titan")
    tracker.enter("=2")
    expect(tracker.button("apply")).to_be_enabled()
    tracker.unfold("offers")
    for step in (chip("whose", TITAN), ".tick:has([name=plot_points][value=hit])"):
        page.locator(step).tap()
    expect(tracker.action.locator(".effects li", has_text="plot point")).to_have_text([re.compile("Titan")])
    expect(tracker.button("apply")).to_be_in_viewport(ratio=1)


def test_one_victim_of_a_blast_spends_edge_alone(page, host):
    grenade = {"name": "Grenade", "pool": 6, "base": 9, "area": True}
    victims = [{"name": name, "player": True, "edge": 2, "body": 4} for name in ("Ann", "Bea")]
    thrower = {"name": "Thrower", "reaction": 9, "attacks": [grenade]}
    tracker = open_fight(page, host, "shadowrun", lined_up("shadowrun", thrower, *victims))
    for step in (ATTACK, caught(2, "centre"), caught(3, "centre")):
        page.locator(step).tap()
    for hits in (3, 1, 1):
        asked = tracker.action.locator(".prompt label").text_content()
        tracker.enter(f"{hits} hits")
        expect(tracker.action.locator(".prompt label:visible", has_text=asked)).to_have_count(0)
    tracker.unfold("offers")
    page.locator(chip("whose", "3")).tap()
    page.locator("[data-offered] [data-name=soak_late_edge] .chip", has_text="Add dice").tap()
    expect(tracker.action.locator(".prompt label")).to_contain_text("Bea")
    tracker.enter("1 hits")
    expect(tracker.action.locator(".effects li", has_text="Edge")).to_have_text([re.compile("Bea")])


def test_a_point_is_not_spent_on_dice_that_were_taken_back(page, host):
    tracker = open_fight(page, host, "bulletproof", superheroes())
    for step in (ATTACK, ".keypad [data-key='2']", ".tick:has([name=plot_points][value=hit])"):
        page.locator(f"{step}:visible").first.tap()
    expect(tracker.action.locator(".effects")).to_contain_text("plot point")
    expect(tracker.action.locator("[data-offers]")).to_have_attribute("open", "")
    tracker.press("take-back")
    tracker.enter("=11")
    expect(tracker.action.locator(".outcome")).to_contain_text("11 on the dice")
    expect(tracker.action.locator(".effects")).not_to_contain_text("plot point")


def test_a_later_attacker_on_the_same_target_shows_no_odds_yet(page, host):
    tracker = open_fight(page, host, "bulletproof", superheroes(*[NEXT] * 4))
    page.locator(ATTACK).tap()
    expect(tracker.action.locator(".member")).to_contain_text(["%", *["Next, on the same target."] * 3])


def test_a_total_can_be_given_as_faces(page, host):
    tracker = open_fight(page, host, "bulletproof", superheroes())
    for step in (ATTACK, *(f".keypad [data-key='{key}']" for key in ("switch", "3", "4"))):
        page.locator(step).tap()
    expect(tracker.action.locator(".outcome")).to_contain_text("7 on the dice (3 and 4)")


# The keys that are tapped, and how the log then keeps each roll.
KEYS = {
    "bulletproof": (["9"], {"dice": "=9"}),
    "shadowrun": (["4", "1", "0"], {"attack_roll": "4 hits", "defence_roll": "1 hits", "soak_roll": "0 hits"}),
    "three_d6": (["switch", "2", "4", "6"], {"dice": "2 4 6"}),
    "brp": (["0", "0"], {"dice": "[100]"}),
}


@pytest.mark.parametrize("game", KEYS)
def test_real_dice_are_asked_one_at_a_time_in_view_of_the_result(page, host, game):
    keys, kept = KEYS[game]
    party, foes = four_against_seven(game)
    tracker = open_fight(page, host, game, lined_up(game, *party, *foes))
    tracker.button("attack").tap()
    for key in keys:
        for part in (".prompt label", "#action-dice", ".keypad", ".happened > *:visible >> nth=0"):
            expect(tracker.action.locator(part)).to_be_in_viewport(ratio=1)
        asked = tracker.action.locator(".prompt label").text_content()
        page.locator(f".keypad [data-key='{key}']").tap()
        if game == "shadowrun" and key != keys[-1]:
            expect(tracker.action.locator(".prompt label")).not_to_have_text(asked)
    expect(tracker.action.locator(".outcome")).to_be_in_viewport(ratio=1)
    page.locator(APPLY).tap()
    expect(tracker.action).to_be_hidden()
    inputs = json.loads(stored(page)[f"encounter.{game}"])["actions"][-1]["inputs"]
    assert {name: inputs[name] for name in kept} == kept
    assert page.evaluate("effort.typed") == 0


def test_dice_that_can_be_read_in_two_ways_or_in_none_are_asked_again(page, host):
    tracker = open_fight(page, host, "bulletproof", superheroes())
    tracker.press("attack")
    tracker.enter("7 7")
    expect(tracker.action.locator(".prompt .error")).not_to_be_empty()
    expect(tracker.action.locator("#action-dice")).to_have_value("7 7 ")
    tracker.enter("11")
    expect(tracker.action.locator(".question button")).to_have_count(3)
    expect(tracker.button("apply")).to_be_disabled()
    tracker.action.locator(".question button").nth(1).click()
    expect(tracker.action.locator(".outcome")).to_contain_text("11 on the dice")
    tracker.press("take-back")
    expect(tracker.action.locator(".keypad")).to_be_visible()


def test_what_the_rules_forbid_is_shown_before_it_is_played(page, host):
    fight = superheroes(move("force", NOVA))
    tracker = open_fight(page, host, "bulletproof", fight)
    for step in (f"[data-who='{NOVA}']", ".menu [data-action=force]"):
        page.locator(step).tap()
    expect(tracker.action.locator(".warning").first).to_be_in_viewport()
    assert json.loads(stored(page)["encounter.bulletproof"]) == fight["encounter"]
    tracker.press("apply")
    expect(tracker.action).to_be_hidden()


@pytest.mark.parametrize("game", GAME_IDS)
def test_eleven_and_the_last_result_fit_and_every_action_opens(page, host, game):
    party, foes = four_against_seven(game)
    fight = lined_up(game, *party, *foes)
    for roll in range(4):
        fight = play(game, attack(fight["acting"], end_turn=True), start=fight, roll=roll)
    tracker = open_fight(page, host, game, fight)
    page.locator("[data-tracker]").evaluate("root => root.scrollIntoView()")
    for part in (*tracker.lines.all(), page.locator(".latest"), page.locator(".turn")):
        expect(part).to_be_in_viewport(ratio=1)
    assert tracker.lines.last.bounding_box()["y"] + 44 <= page.locator(".foot").bounding_box()["y"] + 1
    untouched = [one["id"] for one in fight["combatants"] if not one["lost"]]
    assert page.locator(f"[data-who='{untouched[-1]}'] i").count() == 0

    tracker.press("more")
    expect(page.locator(".menu [data-action]").first).to_be_visible()
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
    opened = page.evaluate(OPEN_EACH)
    assert len(opened) > len(combat(game).named) / 3
    assert {name: fault for name, fault in opened.items() if fault} == {}


# For each action that has a panel: its small targets, and any input that it shows twice.
OPEN_EACH = f"""async () => {{
    const found = {{}}, panel = document.querySelector(".action");
    for (const choice of document.querySelectorAll(".menu .item:not(:has(a)) [data-action]")) {{
        choice.click();
        panel.querySelector(".bar .primary")?.classList.remove("primary");
        while (!panel.querySelector(".bar .primary")) await new Promise((later) => setTimeout(later, 5));
        const labels = [...panel.querySelectorAll("[data-form] .field:not([hidden])")]
            .map((field) => field.querySelector("label, legend, .legend").textContent.trim());
        const faults = [...({SMALL_TARGETS})(), ...labels.filter((label, at) => labels.indexOf(label) < at)];
        found[choice.dataset.action] = faults.join() + (panel.scrollWidth > innerWidth ? "too wide" : "");
    }}
    return found;
}}"""


def test_the_screen_stays_awake_during_a_fight(page, host):
    page.add_init_script("""window.awake = 0;
        WakeLock.prototype.request = async () => (awake++, { release: () => awake-- })""")
    tracker = open_fight(page, host, "bulletproof", superheroes())
    assert page.evaluate("awake") == 0
    tracker.press("next")
    page.wait_for_function("awake === 1")
    page.locator(".game-name").click()
    page.wait_for_function("awake === 0")
