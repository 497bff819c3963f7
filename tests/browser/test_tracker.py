"""Running a fight from a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import AXE, SMALL_TARGETS, TOO_WIDE, VIOLATIONS
from tests.browser.forms import PHONE
from tests.fights import FIGHTS, NEXT, add, move


class Tracker:
    def __init__(self, page, host, game, lang="en"):
        self.page = page
        page.goto(f"{host.url}{lang}/{game}/tracker/")
        self.heading, self.lines = page.locator("[data-heading]"), page.locator("[data-who]")
        self.error = page.locator("[data-tracker-error]")
        expect(page.locator("[data-tracker]")).to_have_attribute("data-state", "live")

    def press(self, command):
        self.page.locator(f"[data-do={command}]").click()

    def do(self, action):
        name, page = action["do"], self.page
        if name == "next":
            return self.press("next")
        if page.locator(f"[data-on-turn={name}]").count():
            return page.locator(f"[data-on-turn={name}]").click()
        if name != "add":
            page.locator(f"[data-who='{action['who']}']").click()
        form = page.locator(f"form:has(button[value={name}])")
        expect(form).to_be_visible()
        if name == "add":
            form.evaluate("form => form.reset()")
        for field, value in action["inputs"].items():
            control = form.locator(f"[name={field}]")
            if value is True:
                control.check()
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)
        form.locator(f"button[value={name}]").click()
        return expect(form.locator("[name=name]")).to_be_empty() if name == "add" else expect(form).to_be_hidden()

    def open_file(self, content):
        file = {"name": "fight.json", "mimeType": "application/json", "buffer": content}
        self.page.locator("[type=file]").set_input_files(file)


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", **PHONE)


@pytest.mark.parametrize("game", FIGHTS)
def test_a_short_fight_with_a_reload_in_the_middle(page, host, game):
    tracker = Tracker(page, host, game)
    for number, (action, heading, line) in enumerate(FIGHTS[game]):
        if number == len(FIGHTS[game]) // 2:
            page.reload()
        tracker.do(action)
        expect(tracker.heading).to_have_text(heading)
        expect(tracker.lines.filter(has_text=line).first).to_be_visible()
    tracker.press("undo")
    expect(tracker.heading).to_have_text(FIGHTS[game][-2][1])
    tracker.lines.first.click()
    expect(page.locator(".moves")).to_be_visible()
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
    assert not page.evaluate(TOO_WIDE)


def test_export_import_and_refusals(page, host):
    name = '<img src=x onerror="throw Error()"> Zoé'
    tracker = Tracker(page, host, "brp", "fr")
    tracker.do(add(name))
    tracker.do(move("damage", 1, points="3"))
    with page.expect_download() as download:
        tracker.press("export")
    exported = download.value.path().read_bytes()
    tracker.press("clear")
    expect(tracker.lines).to_have_count(0)
    tracker.press("undo")
    expect(tracker.lines).to_have_count(1)
    tracker.press("clear")
    tracker.open_file(b"\xef\xbb\xbf" + exported)
    expect(tracker.lines).to_have_text(f"{name} Rang 10 PV 7/10")

    stored = page.evaluate("JSON.stringify(localStorage)")
    newer = json.dumps(json.loads(exported) | {"version": 2}).encode()
    for content, cause in [(exported[:-5], "abîmé"), (newer, "plus récent"), (b" " * 2_000_000, "dépasse 1")]:
        tracker.open_file(content)
        expect(tracker.error).to_contain_text(cause)
        expect(tracker.lines).to_contain_text("PV 7/10")
        assert page.evaluate("JSON.stringify(localStorage)") == stored


def test_a_stored_fight_that_cannot_be_opened_is_never_overwritten(page, host):
    newer = '{"format": "paravent-encounter", "version": 9}'
    page.goto(host.url)
    page.evaluate("text => localStorage['paravent.encounter.brp'] = text", newer)
    tracker = Tracker(page, host, "brp")
    expect(tracker.error).to_contain_text("newer Paravent")
    tracker.press("clear")
    tracker.do(add("Ada"))
    assert page.evaluate("localStorage['paravent.encounter.brp.previous']") == newer


@pytest.mark.parametrize(
    ("sabotage", "message"),
    [
        (
            "for (let size = 1 << 22, n = 0; size; n++) try { localStorage[n] = 'x'.repeat(size) } catch "
            "{ size >>= 1 }",
            "is full",
        ),
        ("Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }; 0", "blocks storage"),
    ],
    ids=["full", "blocked"],
)
def test_storage_that_fails_is_reported_and_the_fight_goes_on(page, host, sabotage, message):
    tracker = Tracker(page, host, "brp")
    page.evaluate(sabotage)
    tracker.do(add("Ada"))
    expect(page.locator("[data-notice]")).to_contain_text(message)
    tracker.do(NEXT)
    expect(tracker.heading).to_have_text("Round 2 · Ada")
    expect(tracker.error).to_contain_text("not being saved")


def test_a_hundred_combatants_quick_taps_and_a_second_tab(page, host):
    tracker = Tracker(page, host, "brp")
    other = Tracker(page.context.new_page(), host, "brp")
    tracker.do(add("Rat", copies="100"))
    page.locator("[data-do=next]").evaluate("button => { for (let tap = 0; tap < 40; tap++) button.click() }")
    expect(tracker.heading).to_have_text("Round 1 · Rat 41")
    expect(page.locator("[data-who='41']")).to_be_in_viewport()
    expect(page.locator("[data-do=next]")).to_be_in_viewport()
    expect(other.heading).to_have_text("Round 1 · Rat 41")
