"""The forecast's page, and the workers that share its fights."""

import json

import pytest
from playwright.sync_api import expect

from rules import answer
from rules.catalogue import GAME_IDS
from tests.browser.checks import AXE, SMALL_TARGETS, VIOLATIONS
from tests.browser.forms import PHONE, go
from tests.browser.storage import with_characters
from tests.browser.test_every_form import ASK_WORKER
from tests.characters import four_against_seven, samples

CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: %d })"
# Notes which workers were given fights, and which were ended.
# With `failing`, all but the page's own die of their first.
WATCH_WORKERS = """{
    const [post, played] = [Worker.prototype.postMessage, (window.played = new Set())];
    const [terminate, ended] = [Worker.prototype.terminate, (window.ended = new Set())];
    Worker.prototype.terminate = function () { ended.add(this), terminate.call(this) };
    let own;
    Worker.prototype.postMessage = function (message) {
        const { only } = JSON.parse(message.request);
        if (only?.[1]) (own ??= this), played.add(this);
        if (only?.[1] && window.failing && this !== own) this.onmessage({ data: { failure: "Out of memory" } });
        else post.call(this, message);
    };
}"""


def test_the_same_seed_gives_the_same_forecast_in_the_browser(page, host):
    forecasts = [{"forecast": game, "sides": four_against_seven(game), "fights": 20, "seed": 7} for game in GAME_IDS]
    requests = [request | more for request in forecasts for more in ({"lang": "fr", "html": ""}, {"sample": 3})]
    page.goto(host.url)
    texts = list(map(json.dumps, requests))
    assert page.evaluate(ASK_WORKER, texts) == [json.dumps(answer(json.loads(text))) for text in texts]


def test_a_forecast_sharpens_stops_and_prepares_the_fight(new_page, host):
    page = new_page(**PHONE)
    page.add_init_script(CORES % 2)
    party, foes = samples("brp")
    with_characters(page, host, "brp", [party[0], foes[0]])
    page.goto(f"{host.url}en/brp/forecast/")
    shown = page.locator("[data-answer]")
    expect(shown).to_have_attribute("data-fights", "1000")
    whole = answer({"forecast": "brp", "sides": [[party[0]], [foes[0]]]})
    expect(shown.locator(".sentence")).to_have_text(whole["sentence"])
    expect(shown.locator("dd").first).to_have_text("{text} {margin}".format(**whole["outcomes"][0]))
    page.get_by_role("button", name="Sharpen the figures").click()
    expect(page.locator("progress")).to_be_visible()
    page.get_by_role("button", name="Stop").first.click()
    expect(page.locator("progress")).to_be_hidden()
    page.get_by_role("button", name="Read a sample fight").click()
    expect(page.locator("[data-story]")).to_contain_text(f"{party[0]['name']} attacks")
    expect(page.locator("[data-story]")).to_contain_text("Damage dice")
    assert 1000 <= int(shown.get_attribute("data-fights")) < 20_000

    page.get_by_role("button", name="Deadly").click()
    found = answer({"forecast": "brp", "sides": [[party[0]], [foes[0]]], "danger": "deadly"})
    rung, [count] = page.locator("[data-found] button").first, found["values"]["found"][0]["counts"]
    expect(rung).to_have_text("{label}{note}{text}{margin}".format(**found["found"][0]), timeout=60_000)
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
    rung.click()
    expect(page.locator("[data-who]")).to_have_count(1 + count)
    page.locator(".roster").get_by_role("link", name="The odds from here").click()
    expect(shown.locator("tbody tr")).to_have_count(1 + count)
    go(page, f"{host.url}en/brp/combat/")
    expect(page.locator("[data-calculator]").first).to_have_attribute("data-state", "live")


@pytest.mark.relayed
@pytest.mark.parametrize(("cores", "workers", "failing"), [(1, 1, False), (16, 4, False), (3, 3, True)])
def test_any_number_of_workers_gives_the_same_answer_and_they_are_ended(page, host, cores, workers, failing):
    page.add_init_script(f"{CORES % cores}; {WATCH_WORKERS}; window.failing = {json.dumps(failing)}")
    party, foes = samples("three_d6")
    page.goto(f"{host.url}en/three_d6/forecast/")
    shown = page.locator("[data-answer]")
    expect(shown).to_have_attribute("data-fights", "1000")
    whole = answer({"forecast": "three_d6", "sides": [party, [foes[0]] * len(party)]})
    figures = [one[column] for one in whole["combatants"] for column in whole["columns"]]
    expect(shown.locator("td")).to_have_text(["{text} {margin}".format(**figure) for figure in figures])
    assert page.evaluate("played.size") == workers
    page.wait_for_function("count => ended.size === count", arg=workers - 1)


@pytest.mark.relayed
def test_remembered_tactics_are_stated_and_an_empty_side_cannot_be_prepared(page, host):
    party, foes = samples("vitality")
    with_characters(page, host, "vitality", [party[0], foes[0]])
    page.goto(f"{host.url}en/vitality/forecast/")
    page.get_by_text("Tactics and rules").first.click()
    page.get_by_label("Who is surprised").select_option("foes")
    stated = page.locator("[data-stated]")
    expect(stated).to_have_text("The foes are surprised.")
    page.reload()
    expect(stated).to_have_text("The foes are surprised.")
    page.get_by_role("button", name="Back to the usual tactics").click()
    expect(stated).to_have_count(0)

    page.get_by_role("button", name=f"One fewer: {foes[0]['name']}").click()
    expect(page.locator("[data-forecast-error]")).to_contain_text("somebody on each side")
    expect(page.get_by_role("button", name="Prepare this fight")).to_be_disabled()


@pytest.mark.relayed
def test_a_die_that_the_sheets_leave_open_is_chosen_in_one_tap(page, host):
    party, foes = samples("vitality")
    with_characters(page, host, "vitality", [party[0] | {"dodge": 40}, foes[0]])
    page.goto(f"{host.url}en/vitality/forecast/")
    page.locator("[data-forecast-error]").get_by_role("button", name="d20").click()
    expect(page.locator("[data-answer]")).to_contain_text("A skill of 40 cannot fail on a d20")
