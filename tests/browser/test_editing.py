"""Sheets and fights under two tabs, bad input and full storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.forms import PHONE, go
from tests.browser.sheets import CharactersPage
from tests.browser.storage import FILL_UP, MAKE_ROOM, saved, soon, store, stored, with_characters
from tests.browser.trackers import Tracker
from tests.fights import add, play

pytestmark = pytest.mark.relayed


def figures(page, *names, game="brp"):
    return [[character.get(name) for name in names] for character in saved(page, game)]


def test_a_sheet_open_in_two_tabs_keeps_both_edits(page, host):
    with_characters(page, host, "brp", [{"name": "Ada", "con": 10, "dex": 10}])
    one, other = CharactersPage(page, host), CharactersPage(page.context.new_page(), host)
    one.press("Edit")
    other.change("Ada", con=17)
    expect(one.field("con")).to_have_value("17")
    one.fill(dex=14)
    soon(lambda: figures(page, "con", "dex"), [[17, 14]])
    one.press("Undo my changes")
    soon(lambda: figures(page, "con", "dex"), [[17, 10]])

    one.press("Edit")
    one.fill(con="lots")
    other.change("Ada", con=12)
    soon(lambda: figures(page, "con"), [[12]])
    one.fill(con=9)
    page.locator(".banner", has_text="from another tab").get_by_role("button", name="Undo").click()
    soon(lambda: figures(page, "con"), [[12]])


def test_a_refused_figure_is_kept_as_typed_and_costs_no_other(page, host):
    characters = CharactersPage(page, host)
    characters.press("New character")
    characters.fill(name="Bear", strength="3D6+12", con=14, siz=23, notes="Hungry")
    skill = characters.sheet.locator("[name=attacks][data-cell='1']")
    characters.sheet.locator("[name=attacks]").first.fill("Bite")
    skill.fill("25")
    characters.field("con").focus()
    skill.press_sequentially("0000", delay=60)
    go(page, f"{host.url}en/brp/")
    soon(lambda: figures(page, "strength", "con", "siz", "notes"), [[None, 14, 23, "Hungry"]])
    characters = CharactersPage(page, host)
    expect(characters.cards.locator(".error")).to_contain_text("STR 3D6+12")
    assert [(one["name"], one["skill"]) for one in saved(page, "brp")[0]["attacks"]] == [("Bite", 25)]
    characters.press("Edit")
    expect(characters.field("strength")).to_have_value("3D6+12")
    expect(characters.field("strength")).to_have_attribute("aria-invalid", "true")

    runners = CharactersPage(page, host, "shadowrun")
    runners.create("Kit", body=4)
    runners.press("Edit")
    runners.field("body").select_text()
    for digit, kept in zip("150", (1, 15, 4), strict=True):
        page.keyboard.type(digit)
        soon(lambda: figures(page, "body", game="shadowrun"), [[kept]])


def test_what_found_no_room_outlives_a_reload_and_spares_the_other_tab(page, host):
    with_characters(page, host, "brp", [{"name": "Ada"}])
    one, other = CharactersPage(page, host), CharactersPage(page.context.new_page(), host)
    page.evaluate(FILL_UP)
    one.create("Bo")
    page.reload()
    expect(page.locator("[data-notice=storage]")).to_contain_text("is full")
    expect(one.cards).to_have_count(2)
    other.page.evaluate(MAKE_ROOM)
    other.create("Cy")
    one.create("Di")
    soon(lambda: figures(other.page, "name"), [["Ada"], ["Bo"], ["Cy"], ["Di"]])
    expect(page.locator("[data-notice=storage]")).to_have_count(0)


def test_a_damaged_list_says_so_and_an_export_is_whole_unless_asked(page, host):
    store(page, host, {"characters.vitality": '{"version": 1, "characters": [{"id": "a", "char'})
    with_characters(page, host, "brp", [{"name": "Ada"}, {"name": "Bo"}])
    CharactersPage(page, host, "vitality")
    expect(page.get_by_text("cannot be read")).to_be_visible()
    expect(page.locator("[data-do=samples]")).to_be_hidden()

    def exported():
        with page.expect_download() as download:
            characters.press("Export as JSON")
        return [one["name"] for one in json.loads(download.value.path().read_bytes())["characters"]]

    characters = CharactersPage(page, host)
    page.get_by_label("Find a character").fill("bo")
    expect(characters.cards).to_have_count(1)
    assert exported() == ["Ada", "Bo"]
    page.get_by_label("Export only those found (1)").check()
    assert exported() == ["Bo"]


def test_a_correction_waits_in_its_own_fight(page, host):
    fights = {"encounter.brp": "Ada", "encounter.brp.other": "Bo"}
    store(page, host, {name: play("brp", add(who))["encounter"] for name, who in fights.items()})
    tracker, before = Tracker(page, host, "brp"), stored(page)
    tracker.lines.click()
    tracker.press("edit")
    page.locator("[data-sheet] [name=name]").fill("Zoé")
    tracker.unfold("shelf")
    for name in ("Bo", "Ada"):
        page.locator("[data-fights]").get_by_role("button", name="Open").click()
        expect(tracker.lines).to_contain_text(name)
        expect(page.get_by_role("button", name="Done")).to_be_visible(visible=name == "Ada")
    page.get_by_role("button", name="Done").click()
    expect(tracker.lines).to_contain_text("Zoé")
    assert stored(page)["encounter.brp.other"] == before["encounter.brp.other"]


def test_taps_in_two_tabs_at_once_all_count(page, host):
    store(page, host, {"encounter.brp": play("brp", add("Rat", copies="70"))["encounter"]})
    tabs = [Tracker(tab, host, "brp") for tab in (page, page.context.new_page())]
    for tab in tabs:
        tab.button("next").evaluate("button => { for (let tap = 0; tap < 30; tap++) button.click() }")
    for tab in tabs:
        expect(tab.heading).to_have_text("Round 1 · Rat 61")


def test_a_rolled_attack_outlives_back_a_reload_and_another_tab(new_page, host):
    page = new_page(**PHONE)
    page.goto(f"{host.url}en/brp/")
    tracker = Tracker(page, host, "brp")
    tracker.press("sample")
    tracker.press("attack")
    tracker.action.locator("[data-aim=target] input").nth(1).check()
    tracker.press("roll")
    expect(tracker.button("apply")).to_be_enabled()
    told = tracker.action.locator(".outcome")
    rolled, attacker = told.inner_text(), tracker.heading.text_content().split(" · ")[1]
    other = Tracker(page.context.new_page(), host, "brp")
    page.go_back()
    expect(tracker.action).to_be_hidden()
    page.locator("[data-notice=unapplied]").get_by_role("button", name="Bring back").click()
    expect(told).to_have_text(rolled, use_inner_text=True)
    other.press("next")
    expect(tracker.action.get_by_text("Out of turn")).to_be_visible()
    page.reload()
    expect(told).to_have_text(rolled, use_inner_text=True)
    tracker.press("apply")
    expect(other.page.locator(".latest")).to_contain_text(attacker)

    other.page.set_viewport_size({"width": 1280, "height": 800})
    other.press("next")
    other.press("roll")
    expect(other.button("apply")).to_be_enabled()
    other.press("next")
    other.page.locator("[data-notice=unapplied]").get_by_role("button", name="Bring back").click()
    expect(other.button("apply")).to_be_enabled()
