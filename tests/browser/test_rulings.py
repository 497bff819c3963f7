"""A table's own readings: chosen, remembered, marked and shared."""

import re

import pytest
from playwright.sync_api import expect

from rules import answer, games
from tests.browser.forms import Form, go
from tests.browser.links import link, page_of
from tests.browser.storage import store, stored
from tests.browser.trackers import Tracker
from tests.fights import add, move

pytestmark = pytest.mark.relayed

FALL = {"calculator": "vitality.fall", "inputs": {"height": "5.5 m", "vitality": "15"}}
OURS, THEIRS = (answer(FALL | {"rulings": {"fall": reading}})["shown"] for reading in ("ours", "round-up"))
CHANGED = next(theirs for ours, theirs in zip(OURS, THEIRS, strict=True) if ours != theirs)


def test_a_switch_beside_a_result_is_remembered_and_a_link_carries_it_alone(new_page, host):
    page, friend = new_page(), new_page()
    page.goto(f"{host.url}en/{link('vitality.fall', FALL['inputs'])}")
    fall = Form(page, "vitality.fall").live()
    fall.box.locator(".switches summary").click()
    fall.box.locator("[data-ruling='vitality.fall']").check()
    expect(fall.value(CHANGED["name"])).to_have_text(CHANGED["text"])
    expect(fall.box.locator(".verdict").last).to_contain_text("your table’s own ruling")
    expect(page.locator(".otherwise").first).to_be_visible()
    expect(page).to_have_url(re.compile("~rulings=vitality.fall:round-up"))

    friend.goto(page.url)
    theirs = Form(friend, "vitality.fall").live()
    expect(theirs.value(CHANGED["name"])).to_have_text(CHANGED["text"])
    assert stored(friend) == {}
    theirs.box.get_by_role("button", name="Use my table’s rulings").click()
    expect(theirs.value(CHANGED["name"])).not_to_have_text(CHANGED["text"])

    page.goto(friend.url)
    expect(fall.live().value(CHANGED["name"])).not_to_have_text(CHANGED["text"])
    page.goto(f"{host.url}en/vitality/rulings/")
    expect(page.locator("[data-ruling='vitality.fall']")).to_be_checked()


def test_the_tracker_obeys_a_switch_from_the_rulings_page(page, host):
    page.goto(f"{host.url}en/vitality/rulings/")
    page.locator("[data-ruling='vitality.armour-points']").check()
    tracker = Tracker(page, host, "vitality")
    tracker.do(add("Guard", vitality="12", armour="2.5"))
    tracker.do(move("damage", 1, points="6"))
    expect(tracker.lines).to_contain_text("Vitality 9/12")


def test_our_tables_rules_are_shared_by_link_and_kept_only_on_request(new_page, host):
    page, friend = new_page(), new_page()
    store(page, host, {"settings": {"version": 1, "choices": {"three_d6.reading": "example"}}})
    page.goto(f"{host.url}en/table-rules/")
    page.get_by_text("Choose for Shadowrun").click()
    page.locator("[data-ruling='shadowrun.recoil']").check()
    page.get_by_role("button", name="Share").click()
    friend.goto(page.locator("[data-link] input").input_value().replace("/en/", "/fr/"))
    chosen = friend.locator("[data-chosen]:visible")
    assert chosen.evaluate_all("all => all.map((one) => one.dataset.chosen)") == [
        "shadowrun.recoil",
        "three_d6.extra-successes",
    ]
    assert stored(friend) == {}
    friend.get_by_role("button", name="Les adopter").click()
    go(friend, f"{host.url}fr/{page_of('three_d6.damage')}")
    expect(Form(friend, "three_d6.damage").box.locator(".verdict").last).to_contain_text("votre table")


def test_an_old_reading_is_migrated_where_it_was_stored_and_refused_in_a_link(page, host):
    # The closing example: 2 successes with a light pistol cost 4 EP as it is printed, and 3 by the rule.
    hit = {"base": "2", "successes": "2", "reading": "example"}
    shot = {"physical": "3", "weapon": "light_pistol", "dice": "1 3 5", "reading": "example"}
    old = {
        "screen": {"pins": ["three_d6-damage"]},
        "forms": {"forms": {"three_d6.damage": hit}},
        "rolls": {"rolls": [{"calculator": "three_d6.attack", "inputs": shot, "at": 1}]},
    }
    store(page, host, {name: {"version": 1} | entry for name, entry in old.items()})
    page.goto(f"{host.url}en/screen/")
    expect(Form(page, "three_d6.damage").live().value("damage")).to_have_text("4")
    go(page, f"{host.url}en/{page_of('three_d6.attack')}")
    log = Form(page, "three_d6.attack").live().box.locator("[data-roll-log]")
    log.locator("summary").click()
    expect(log.locator("li")).to_contain_text("4 damage")
    go(page, f"{host.url}en/{link('three_d6.damage', hit)}")
    expect(Form(page, "three_d6.damage").box).to_contain_text("There is no input “reading”")


def test_each_switch_is_marked_in_the_prose_that_it_bears_on(site):
    for game in games():
        for name, ruling in game.switches().items():
            page = site / "en" / game.address(ruling.rule).partition("#")[0] / "index.html"
            assert f'data-switch="{name}"' in page.read_text("utf-8"), name
