"""What players get: their screen, links and copies, and a sheet of their own."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import AXE, SMALL_TARGETS, VIOLATIONS
from tests.browser.forms import PHONE
from tests.browser.links import unpacked
from tests.browser.storage import saved, soon, store, with_characters
from tests.browser.trackers import SEEDED, Tracker
from tests.characters import attack, joins, samples
from tests.fights import move, play

pytestmark = pytest.mark.relayed
TELEVISION = {"width": 1920, "height": 1080}
VILLAIN = {
    "name": "<Baron>",
    "endurance": 97,
    "protection": 0,
    "notes": "Fears silver",
    "attacks": [{"name": "Cane", "attribute": "prowess", "rating": 3}, {"name": "Doomsday ray", "rating": 13}],
}
SECRETS = re.compile(r"\b(97|9[0-6])\b|silver|Doomsday|Lurker")


def ambush():
    party, _ = samples("bulletproof")
    cast = [*map(joins, party), joins(VILLAIN), joins({"name": "Lurker"}, hidden=True)]
    return play("bulletproof", *cast, attack(6, target="2", dice="1 1"), attack(1, target="5", dice="5 4"))


def test_nothing_sent_to_the_players_holds_a_secret(new_page, host):
    page = new_page(permissions=["clipboard-read", "clipboard-write"], **PHONE)
    store(page, host, {"encounter.bulletproof": ambush()["encounter"]})
    tracker = Tracker(page, host, "bulletproof")
    assert SECRETS.search(page.locator(".latest").text_content())
    tracker.unfold("log")

    def copied(command):
        page.evaluate("navigator.clipboard.writeText('')")
        tracker.press(command)
        soon(lambda: bool(page.evaluate("navigator.clipboard.readText()")), True)
        return page.evaluate("navigator.clipboard.readText()")

    link = copied("share")
    for sent in (copied("copy-last"), copied("copy-log"), unpacked(link)):
        assert "Nova attacks <Baron>" in sent
        assert not SECRETS.search(sent)
    for sent in (copied("copy-whole-log"), unpacked(copied("share-all"))):
        assert SECRETS.search(sent)

    player = new_page(**PHONE)
    player.goto(link)
    expect(player.locator(".foes li")).to_have_text(re.compile(r"<Baron>\s*Hurt"))
    player.goto(link[:-9])
    expect(player.locator("[data-view]")).to_contain_text("damaged")


def test_the_players_screen_follows_the_fight_and_has_no_control(new_page, host):
    page = new_page()
    store(page, host, {"encounter.bulletproof": ambush()["encounter"]})
    tracker = Tracker(page, host, "bulletproof")
    with page.context.expect_page() as opened:
        page.locator(".roster").get_by_role("link", name="Players’ screen").click()
    screen = opened.value
    screen.set_viewport_size(TELEVISION)
    expect(screen.locator(".faces b")).to_have_text(["5", "4"])
    assert not SECRETS.search(screen.locator("[data-players]").inner_html())
    tracker.press("next")
    expect(screen.locator("[data-view] header")).to_have_text(re.compile(r"Round 1\s*Now Titan\s*Then Mistral"))
    tracker.lines.last.click()
    tracker.press("reveal")
    expect(screen.locator(".foes li")).to_have_count(2)
    assert screen.locator(":is(a, button, input):visible").count() == 0
    sizes = "nodes => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize))"
    assert min(screen.locator("[data-view] :is(p, li)").evaluate_all(sizes)) >= 34
    assert screen.locator("[data-players]").evaluate("box => box.scrollHeight <= box.clientHeight")
    screen.evaluate(AXE)
    assert screen.evaluate(VIOLATIONS) == []


def test_a_player_plays_from_their_sheet_and_sends_their_wounds(new_page, host):
    page, master = new_page(reduced_motion="reduce", **PHONE), new_page()
    page.add_init_script(SEEDED)
    pistol = {"name": "Pistol", "pool": 9, "base": 5, "mode": "sa", "ammo": 15}
    kit = {"name": "Kit", "player": True, "edge": 3, "attacks": [pistol], "skills": [{"name": "Climbing", "score": 8}]}
    with_characters(page, host, "shadowrun", [kit])
    page.goto(f"{host.url}en/shadowrun/characters/")
    page.get_by_role("link", name="Play", exact=True).click()
    sheet, action = page.locator(".character"), page.locator(".action")
    sheet.get_by_role("group", name="Stun").get_by_role("button", name="6", exact=True).click()
    expect(sheet.locator("[aria-pressed=true][data-do=mark]")).to_have_count(6)
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []

    # Six boxes take two dice off.
    for name, dice in (("Climbing", "6D6"), ("Pistol", "7D6")):
        sheet.get_by_role("button", name=name).click()
        expect(action.locator(".prompt label")).to_contain_text(dice)
        action.locator("[data-do=roll]").click()
        action.locator("[data-do=apply]").click()
        expect(action).to_be_hidden()
    page.reload()
    expect(sheet.get_by_role("button", name="Pistol")).to_contain_text("14 left")
    page.locator("[data-do=undo]").click()
    expect(sheet.get_by_role("button", name="Pistol")).to_contain_text("15 left")
    assert saved(page, "shadowrun")[0]["attacks"] == [pistol]

    page.locator("[data-do=send]").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    store(master, host, {"encounter.shadowrun": play("shadowrun", joins({"name": "Guard"}))["encounter"]})
    master.goto(page.locator("[data-link] input").input_value())
    master.get_by_role("button", name="Add them to my fight").click()
    expect(master.locator("[data-who]", has_text="Kit")).to_contain_text("Stun 6/9")
    expect(master.locator("[data-who]")).to_have_count(2)
    master.goto(host.url)
    master.goto(page.locator("[data-link] input").input_value())
    expect(master.locator("[data-offer]")).to_contain_text("Boxes ticked for Kit: 6 in your fight, 6 in this link.")
    assert Tracker(page, host, "shadowrun").lines.count() == 0


@pytest.mark.parametrize("name", ["Ada", "Wolf"])
def test_play_opens_the_character_whose_card_it_is_on(page, host, name):
    with_characters(page, host, "brp", [{"name": "Ada", "player": True}, {"name": "Wolf"}])
    page.goto(f"{host.url}en/brp/characters/")
    page.locator("[data-list] > li", has_text=name).get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".character > header strong")).to_have_text(name)


def test_a_long_link_comes_with_a_file(page, host):
    story = " ".join(f"{number * 7919 % 100_003:x}" for number in range(900))
    with_characters(page, host, "brp", [{"name": "Ada", "player": True, "notes": story}])
    page.goto(f"{host.url}en/brp/characters/")
    page.locator("[data-do=share]").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save it as a file").click()
    assert json.loads(download.value.path().read_bytes())["characters"][0]["notes"] == story


def test_a_calculator_takes_combatants_as_they_stand_and_hands_its_action_to_the_fight(page, host):
    shielded = {"name": "Warden", "endurance": 9, "force_field": 4}
    fight = play("bulletproof", joins(shielded), move("powers_off", 1))
    store(page, host, {"encounter.bulletproof": fight["encounter"]})
    with_characters(page, host, "bulletproof", [shielded])
    page.goto(f"{host.url}en/bulletproof/environment/")
    fall = page.locator("[data-calculator='bulletproof.fall']")
    fall.locator("[name=height]").fill("100")
    fall.locator("[data-role]").select_option(index=1)
    expect(fall.locator("[name=protection]")).to_have_value("4")
    fall.locator("[data-role]").select_option(index=2)
    expect(fall.locator("[name=protection]")).not_to_have_value("4")
    fall.get_by_role("link", name="Play this in the fight").click()
    expect(page.locator(".action [name=height]")).to_have_value("100")
    page.locator(".action [data-do=apply]").click()
    expect(page.locator(".latest")).to_contain_text(re.compile(r"Warden.*100\sm"))


def test_a_calculator_hands_over_only_the_action_that_has_its_answer(page, host):
    party, foes = samples("bulletproof")
    store(page, host, {"encounter.bulletproof": play("bulletproof", joins(party[1]), joins(foes[1]))["encounter"]})
    page.goto(f"{host.url}en/bulletproof/attacks/")
    form = page.locator("[data-calculator='bulletproof.manoeuvre']")
    link = form.get_by_role("link", name="Play this in the fight")
    form.locator("[data-role=attacker]").select_option(label="Titan")
    form.locator("[data-role=target]").select_option(label="Cobra")
    for kind, offered in (("taunt", True), ("ram", False), ("grapple", True)):
        form.locator("[name=kind]").select_option(kind)
        expect(link).to_be_visible(visible=offered)
    link.click()
    expect(page.locator("#action-title")).to_have_text(re.compile("Titan.*Grapple"))


def test_a_weapons_own_form_gets_the_figures_and_a_last_keystroke_is_checked(page, host):
    for game, who in (("shadowrun", "Kestrel"), ("brp", "Aldith")):
        party, foes = samples(game)
        fight = play(game, joins(next(one for one in party if one["name"] == who)), joins(foes[0]))
        store(page, host, {f"encounter.{game}": fight["encounter"]})
    page.goto(f"{host.url}en/shadowrun/melee/")
    form = page.locator("[data-calculator='shadowrun.melee']")
    form.locator("[data-role=attacker]").select_option(label="Kestrel · Sword")
    form.locator("[data-role=target]").select_option(label="Ganger")
    expect(form.locator("[data-play]")).to_be_visible()
    form.locator("[name=attack_pool]").fill("15")
    form.locator("[data-play]").click()
    expect(page.locator(".action [name=attack_pool]")).to_have_value("15")

    page.goto(f"{host.url}en/brp/rolls/")
    form = page.locator("[data-calculator='brp.skill']")
    form.locator("[data-role]").select_option(label="Aldith")
    expect(form.locator("[data-play]")).to_be_visible()
    form.locator("[name=skill]").fill("20")
    form.locator("[data-play]").evaluate("link => link.addEventListener('mousedown', (down) => down.preventDefault())")
    form.locator("[data-play]").click()
    expect(page.locator(".banner")).to_contain_text("No action plays these figures")


def test_a_calculator_follows_the_readers_choice_and_forgets_its_characters(page, host):
    party, foes = samples("brp")
    with_characters(page, host, "brp", [party[0], foes[0]])
    page.goto(f"{host.url}en/brp/combat/")
    blow = page.locator("[data-calculator='brp.attack']")
    blow.locator("[data-role=target]").select_option(label="Aldith")
    for defence, skill in (("parry", "75"), ("dodge", "40")):
        blow.locator("[name=defence]").select_option(defence)
        expect(blow.locator("[name=defence_skill]")).to_have_value(skill)
    blow.locator("[data-do=reset]").click()
    assert blow.locator("[data-role]").evaluate_all("menus => menus.map((menu) => menu.selectedIndex)") == [0, 0]
