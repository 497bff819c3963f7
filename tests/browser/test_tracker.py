"""Running a fight from a phone."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules.catalogue import combat
from rules.core.fights.saved import MAX_FILE_BYTES
from tests.browser.checks import AXE, SMALL_TARGETS, TOO_WIDE, VIOLATIONS
from tests.browser.forms import PHONE
from tests.browser.storage import BLOCK, FILL_UP, store, stored
from tests.browser.trackers import Tracker
from tests.fights import FIGHTS, NEXT, add, move, play

pytestmark = pytest.mark.relayed

SAVED = Path(__file__).parent.parent / "saved"


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", **PHONE)


@pytest.mark.parametrize("game", FIGHTS)
def test_a_short_fight_with_a_reload_in_the_middle(page, host, game):
    tracker, fight = Tracker(page, host, game), None
    for number, (action, heading, _) in enumerate(FIGHTS[game]):
        if number == len(FIGHTS[game]) // 2:
            page.reload()
        fight = play(game, action, start=fight, html="")
        if "who" in action and any(not one.group for one in combat(game).named.get(action["do"], ())):
            # No menu has it: a state's chip or another action does its work.
            store(page, host, {f"encounter.{game}": fight["encounter"]})
            tracker = Tracker(page, host, game)
        else:
            tracker.do(action)
        expect(tracker.heading).to_have_text(heading)
        expect(tracker.lines).to_have_text([re.sub("<[^>]*>", "", line) for line in fight["html"]])
    tracker.press("undo")
    expect(tracker.heading).to_have_text(FIGHTS[game][-2][1])
    tracker.lines.first.click()
    expect(tracker.character).to_be_visible()
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
    assert not page.evaluate(TOO_WIDE)


def test_export_import_and_refusals(page, host):
    name = '<img src=x onerror="throw Error()"> Zoé'
    tracker = Tracker(page, host, "brp", "fr")
    tracker.do(add(name))
    tracker.do(move("damage", 1, points="3"))
    expect(tracker.button("undo")).to_have_text(f"Annuler Dégâts 3 · {name}")
    exported = tracker.exported()
    tracker.press("clear")
    expect(tracker.lines).to_have_count(0)
    tracker.open_file(b"\xef\xbb\xbf" + exported)
    page.get_by_role("button", name="Garder les deux").click()
    expect(tracker.lines).to_have_text(f"{name} PV 7/10")

    before = stored(page)
    newer = json.dumps(json.loads(exported) | {"version": 4}).encode()
    for content, cause in [(exported[:-5], "abîmé"), (newer, "plus récent"), (b" " * (MAX_FILE_BYTES + 1), "dépasse")]:
        tracker.open_file(content)
        expect(tracker.error).to_contain_text(cause)
        expect(tracker.lines).to_contain_text("PV 7/10")
        assert stored(page) == before


def test_undo_goes_back_step_by_step_through_an_import_and_redo_comes_forward(page, host):
    tracker = Tracker(page, host, "brp")
    tracker.do(add("Ada"))
    tracker.do(move("damage", 1, points="3"))
    tracker.open_file(json.dumps(play("brp", add("Bo"), NEXT)["encounter"]).encode())
    steps = [("Import", "Bo"), ("Damage 3 · Ada", "HP 7/10"), ("Add · Ada", re.compile(r"^Ada\s*$"))]
    for step, line in steps:
        expect(tracker.lines).to_contain_text(line)
        expect(tracker.button("undo")).to_have_text(f"Undo {step}")
        tracker.press("undo")
    expect(tracker.lines).to_have_count(0)
    for step, line in reversed(steps):
        expect(tracker.button("redo")).to_have_text(f"Redo {step}")
        tracker.press("redo")
        expect(tracker.lines).to_contain_text(line)


def test_every_fight_that_was_put_aside_can_be_opened_again(page, host):
    tracker = Tracker(page, host, "brp")
    for name in ("Ada", "Bo", "Cy"):
        tracker.do(add(name))
        tracker.press("clear")
        expect(tracker.lines).to_have_count(0)
    page.reload()
    tracker.unfold("shelf")
    fights = page.locator("[data-fights] li")
    fights.filter(has_text="Bo").get_by_role("button", name="Delete").click()
    expect(fights).to_have_count(2)
    page.get_by_role("button", name="Bring back").click()
    expect(fights).to_have_count(3)
    expect(fights.locator("small").first).to_have_text(re.compile(r"\w+ \d+, \d{4} · not started"))
    fights.filter(has_text="Ada").get_by_role("button", name="Open").click()
    expect(tracker.heading).to_have_text("Round 1 · Ada")
    page.get_by_label("Name of this fight").fill("The <docks>")
    fights.filter(has_text="Bo").get_by_role("button", name="Open").click()
    fights.filter(has_text="The <docks> · Ada").get_by_role("button", name="Open").click()
    expect(page.locator("[data-fight-name]")).to_have_text("The <docks>")
    page.goto(f"{host.url}en/")
    page.get_by_role("link", name="Back to the fight: The <docks>").click()
    expect(tracker.heading).to_have_text("Round 1 · Ada")


def test_a_version_1_fight_stays_until_its_migration_is_stored(page, host):
    saved = json.loads((SAVED / "brp-v1.json").read_text("utf-8"))
    text = json.dumps(saved["encounter"])
    store(page, host, {"encounter.brp": text, "encounter.brp.previous": text})
    page.evaluate(FILL_UP)
    tracker = Tracker(page, host, "brp")
    expect(tracker.lines).to_have_count(len(saved["figures"]))
    assert stored(page)["encounter.brp"] == text
    page.evaluate("localStorage.removeItem(0)")
    tracker = Tracker(page, host, "brp")
    expect(tracker.lines).to_have_count(len(saved["figures"]))
    assert json.loads(stored(page)["encounter.brp"])["version"] == 3
    tracker.unfold("shelf")
    expect(page.locator("[data-fights] li")).to_contain_text(saved["figures"][0][0])


def test_a_stored_fight_that_cannot_be_opened_is_never_overwritten(page, host):
    newer = '{"format": "paravent-encounter", "version": 9}'
    store(page, host, {"encounter.brp": newer})
    tracker = Tracker(page, host, "brp")
    expect(tracker.error).to_contain_text("newer Paravent")
    tracker.press("clear")
    expect(tracker.error).to_be_empty()
    tracker.do(add("Ada"))
    assert stored(page)["encounter.brp"] == newer


@pytest.mark.parametrize(("sabotage", "message"), [(FILL_UP, "is full"), (BLOCK, "blocks")], ids=["full", "blocked"])
def test_storage_that_fails_is_reported_and_the_fight_goes_on(page, host, sabotage, message):
    tracker = Tracker(page, host, "brp")
    page.evaluate(sabotage)
    tracker.do(add("Ada"))
    expect(page.locator("[data-notice]")).to_contain_text(message)
    tracker.do(NEXT)
    expect(tracker.heading).to_have_text("Round 2 · Ada")
    expect(tracker.error).to_contain_text("not being saved")


def test_with_storage_full_a_new_fight_changes_nothing_and_the_warning_stays(page, host):
    page.clock.install()
    tracker = Tracker(page, host, "brp")
    tracker.do(add("Ada"))
    page.evaluate(FILL_UP)
    before = stored(page)
    tracker.press("clear")
    warning = page.locator("[data-notice=storage]")
    expect(warning).to_contain_text("is full")
    page.clock.fast_forward(10_000)
    with page.expect_download() as download:
        warning.get_by_role("button", name="Export").click()
    assert json.loads(download.value.path().read_bytes())["entries"]["encounter.brp"] == before["encounter.brp"]
    expect(tracker.heading).to_have_text("Round 1 · Ada")
    assert stored(page) == before


def test_a_double_tap_on_apply_next_or_undo_counts_once(page, host):
    tracker = Tracker(page, host, "brp")
    tracker.do(add("Ada", copies="6"))
    tracker.lines.first.click()
    page.locator("[data-now] [data-action=damage]").click()
    page.keyboard.type("3")
    tracker.button("apply").dblclick(delay=40)
    expect(tracker.button("undo")).to_have_text("Undo Damage 3 · Ada 1")
    tracker.button("next").dblclick(delay=40)
    expect(tracker.heading).to_have_text("Round 1 · Ada 2")
    assert [action["do"] for action in json.loads(tracker.exported())["actions"]] == ["add", "damage", "next"]
    expect(tracker.character).to_be_hidden()
    tracker.button("undo").dblclick(delay=40)
    expect(tracker.heading).to_have_text("Round 1 · Ada 1")
    assert [action["do"] for action in json.loads(tracker.exported())["actions"]] == ["add", "damage"]


def test_the_player_tick_is_for_one_combatant(page, host):
    tracker = Tracker(page, host, "three_d6")
    tracker.do(add("Jules", player=True))
    expect(page.locator("[data-add] [name=player]")).not_to_be_checked()


def test_one_fight_in_two_tabs(page, host):
    one, other = Tracker(page, host, "brp"), Tracker(page.context.new_page(), host, "brp")
    one.do(add("Ada"))
    one.do(move("damage", 1, points="3"))
    expect(other.lines).to_contain_text("HP 7/10")
    other.press("undo")
    expect(one.lines).to_have_text("Ada")
    other.press("clear")
    expect(one.lines).to_have_count(0)
    other.press("undo")
    expect(one.lines).to_have_text("Ada")


def test_a_hundred_combatants_and_quick_taps(page, host):
    tracker = Tracker(page, host, "brp")
    tracker.do(add("Rat", copies="100"))
    page.locator("[data-do=next]").evaluate("button => { for (let tap = 0; tap < 40; tap++) button.click() }")
    expect(tracker.heading).to_have_text("Round 1 · Rat 41")
    expect(page.locator("[data-who='41']")).to_be_in_viewport()
    expect(page.locator("[data-do=next]")).to_be_in_viewport()
