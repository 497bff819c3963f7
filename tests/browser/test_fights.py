"""Whole fights from characters."""

import json
import re

import pytest
from playwright.sync_api import expect

from rules import answer
from rules.catalogue import GAME_IDS
from tests.browser.checks import AXE, SMALL_TARGETS, TOO_WIDE, VIOLATIONS
from tests.browser.forms import PHONE
from tests.browser.storage import store, stored
from tests.browser.trackers import COUNT_EFFORT, SEEDED, Tracker
from tests.characters import lined_up, samples
from tests.fights import move

SIDES_STANDING = """new Set([...document.querySelectorAll(".combatants > li:not(.out)")]
    .map((line) => line.matches(".player"))).size"""


def actions(page, game):
    return len(json.loads(stored(page)[f"encounter.{game}"])["actions"])


def wait_for_action(page, game, count):
    script = "([game, count]) => JSON.parse(localStorage[`paravent.encounter.${game}`]).actions.length > count"
    page.wait_for_function(script, arg=[game, count])


# One plays in Pyodide itself.
@pytest.mark.parametrize("game", [GAME_IDS[0], *(pytest.param(one, marks=pytest.mark.relayed) for one in GAME_IDS[1:])])
def test_import_a_party_and_fight_to_the_end_in_four_taps_an_attack(new_page, host, game):
    page, lang = new_page(reduced_motion="reduce", **PHONE), "fr" if GAME_IDS.index(game) % 2 else "en"
    page.add_init_script(f"{SEEDED}; {COUNT_EFFORT}")
    party, foes = samples(game, lang)
    file = answer({"export": game, "characters": party, "format": "csv", "lang": lang})["text"]
    page.goto(f"{host.url}{lang}/{game}/characters/")
    page.locator("[type=file]").set_input_files({"name": "party.csv", "mimeType": "text/csv", "buffer": file.encode()})
    page.locator("[data-do=keep]").click()
    tracker = Tracker(page, host, game, lang)
    tracker.press("party")
    for _ in range(3):
        page.locator("[data-recruits] button", has_text=foes[0]["name"]).first.click()
    expect(tracker.lines).to_have_count(7)
    if tracker.button("initiative").count():
        tracker.press("initiative")
        expect(page.locator("[data-adding]")).not_to_have_attribute("open", "")
        expect(page.locator("[data-do=initiative]")).to_be_hidden()
        expect(tracker.lines.first).to_be_in_viewport()

    attacks = 0
    while page.evaluate(SIDES_STANDING) == 2:
        before, acting = actions(page, game), page.locator("li:not(.out) > [data-who][aria-current]")
        if not acting.count():
            tracker.press("next")
            wait_for_action(page, game, before)
            continue
        if attacks:
            expect(acting).to_be_in_viewport()
            expect(tracker.button("attack")).to_be_in_viewport(ratio=1)
        page.evaluate("effort.taps = 0")
        tracker.button("attack").tap()
        expect(tracker.action.locator("[data-value]:visible").first).to_be_in_viewport()
        expect(tracker.action.locator(".chip.out")).to_have_count(page.locator(".combatants > li.out").count())
        tracker.action.locator("[data-aim=target] input:checked").tap()
        tracker.button("roll").tap()
        expect(tracker.action.locator(".outcome:visible")).to_be_in_viewport()
        if attacks == 1:
            page.evaluate(AXE)
            assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
            assert not page.evaluate(TOO_WIDE)
        tracker.action.locator(".bar .primary:not([data-do=roll])").tap()
        wait_for_action(page, game, before)
        expect(tracker.action).to_be_hidden()
        assert page.evaluate("effort") == {"taps": 4, "typed": 0}
        attacks += 1
        if attacks == 2:
            lines = tracker.lines.all_inner_texts()
            page.reload()
            tracker.live()
            assert tracker.lines.all_inner_texts() == lines
    assert attacks > 2
    assert page.url.endswith("/tracker/")
    tracker.unfold("log")
    played = json.loads(stored(page)[f"encounter.{game}"])["actions"]
    assert sum(action["do"] == "resolve" for action in played) == attacks
    expect(page.locator("[data-log] li").first).to_have_text(played[-1]["told"][lang])


@pytest.mark.relayed
def test_on_a_laptop_it_plays_by_keyboard_with_real_dice_and_prints(page, host):
    party, foes = samples("shadowrun")
    store(page, host, {"encounter.shadowrun": lined_up("shadowrun", party[0], foes[0], foes[1])["encounter"]})
    tracker = Tracker(page, host, "shadowrun")
    order, attack = page.locator(".combatants").bounding_box(), tracker.action.bounding_box()
    assert order["x"] + order["width"] < attack["x"]
    before = tracker.lines.all_inner_texts()
    page.keyboard.press("t")
    expect(tracker.action.locator("[data-aim=target] label:has(:checked)")).to_have_text(foes[1]["name"])
    for asked, said in {"Attack": "5 hits", "Defen": "0 hits"}.items():
        expect(tracker.action.locator(".prompt label")).to_contain_text(asked)
        page.keyboard.type(said)
        page.keyboard.press("Enter")
    expect(tracker.action.locator(".rolls button")).to_have_count(2)
    page.locator("[data-log] summary").click()
    page.keyboard.press("r")
    expect(tracker.button("apply")).to_be_enabled()
    expect(tracker.action.locator(".rolls button").first).to_contain_text("5 ✕")
    page.keyboard.press("Enter")
    expect(page.locator(".latest")).to_have_text(re.compile(f"^{party[0]['name']} .* {foes[1]['name']}"))

    page.emulate_media(media="print")
    expect(page.locator(".paper > li")).to_have_count(3)
    expect(page.locator(".paper")).to_contain_text(party[0]["attacks"][0]["name"])
    expect(page.locator(".paper .boxes i", has_text="✕").first).to_be_visible()
    page.emulate_media(media="screen")
    page.keyboard.press("u")
    expect(tracker.lines).to_have_text(before, use_inner_text=True)
    page.keyboard.press("n")
    expect(tracker.heading).not_to_contain_text(party[0]["name"])
    assert page.url.endswith("/tracker/")


@pytest.mark.relayed
def test_an_attack_being_set_up_survives_a_reaction_and_a_step_in_another_tab(page, host):
    page.add_init_script(SEEDED)
    party, foes = samples("shadowrun")
    shooter = party[0] | {"attacks": [{"name": "Pistol", "pool": 20, "base": 1, "mode": "sa"}]}
    store(page, host, {"encounter.shadowrun": lined_up("shadowrun", shooter, foes[0], foes[1])["encounter"]})
    tracker = Tracker(page, host, "shadowrun")
    form = tracker.action.locator("[data-form]")
    dice, far = tracker.action.locator("[data-field=attack_roll]"), form.locator("[name=range][value=medium]")
    tracker.action.locator("[data-aim=target] [value='3']").check()
    far.check()
    tracker.press("roll")
    expect(dice).not_to_be_empty()
    rolled = dice.text_content()
    form.locator("[name=on_full_defence]").check()
    expect(tracker.action.locator("[data-field=defence_roll]")).to_have_count(0)
    Tracker(page.context.new_page(), host, "shadowrun").do(move("condition", 2, text="deaf"))
    tracker.press("roll")
    expect(tracker.button("apply")).to_be_enabled()
    expect(dice).to_have_text(rolled)
    tracker.press("apply")
    expect(page.locator(".latest")).to_contain_text(foes[1]["name"])
    expect(dice).to_have_count(0)
    expect(far).to_be_checked()
    tracker.action.locator("[data-aim=target] [value='2']").check()
    expect(far).not_to_be_checked()


@pytest.mark.relayed
def test_correct_a_combatant_share_the_fight_and_carry_the_party_on(new_page, host):
    page, friend = new_page(**PHONE), new_page()
    tracker = Tracker(page, host, "vitality")
    tracker.press("sample")
    expect(tracker.lines).to_have_count(8)
    tracker.do(move("lose", 1, points="5"))
    tracker.do(move("condition", 1, text="<dazzled>", rounds="2"))
    hero = page.locator("[data-who='1']")
    hero.click()
    tracker.press("edit")
    page.locator("[data-sheet] [name=name]").fill("<Zoé>")
    page.locator("[data-sheet] [name=vitality]").fill("40")
    page.get_by_role("button", name="Done").click()
    expect(hero).to_have_text(re.compile(r"<Zoé>.*35/40.*<dazzled> \(2\srounds left\)"))
    tracker.unfold("initiative")
    page.locator("[data-initiative] [name='1']").fill("99")
    page.get_by_role("button", name="Set these").click()
    expect(tracker.heading).to_have_text("Round 1 · <Zoé>")

    tracker.press("share-all")
    friend.goto(page.locator("[data-link] input").input_value())
    expect(friend.locator("[data-offer]")).to_contain_text("Sample fight")
    assert stored(friend) == {}
    friend.get_by_role("button", name="Keep it").click()
    expect(friend.locator("[data-who]")).to_have_text(tracker.lines.all_text_contents())

    tracker.press("next-fight")
    expect(tracker.lines).to_have_count(4)
    expect(tracker.lines.filter(has_text="<Zoé>")).to_contain_text("35/40")
