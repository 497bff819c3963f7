"""Backups and links: checked whole, set against the player's own, and undone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import AXE, SMALL_TARGETS, TOO_WIDE, VIOLATIONS
from tests.browser.forms import BENCHMARKS, PHONE, Form, assert_throws, go, throw_form
from tests.browser.sheets import BackupPage, CharactersPage
from tests.browser.storage import saved, soon, store, stored, with_characters
from tests.browser.trackers import Tracker
from tests.characters import samples
from tests.fights import NEXT, add, move, play

pytestmark = pytest.mark.relayed


def choices(page):
    return json.loads(stored(page)["settings"])["choices"]


def test_one_file_restores_everything_and_a_damaged_one_nothing_unasked(new_page, host):
    page, elsewhere = new_page(), new_page()
    with_characters(page, host, "shadowrun", samples("shadowrun")[0])
    store(page, host, {"encounter.brp": play("brp", add("Bo"))["encounter"]})
    here = BackupPage(page, host)
    page.locator("[data-units-switch]").click()
    whole = here.save()
    file = json.loads(whole)
    heroes = file["entries"]["characters.shadowrun"]
    second = heroes.index('"body"', heroes.index('"id": "1"'))
    cuts = [heroes[:500], heroes[: heroes.index('"body"')] + heroes[second:]]

    there = BackupPage(elsewhere, host)
    there.open(whole[:-9])
    expect(there.status).to_contain_text("not a whole Paravent backup")
    for cut, more in zip(cuts, ({"checksums": None}, {}), strict=True):
        there.open(json.dumps(file | more | {"entries": file["entries"] | {"characters.shadowrun": cut}}))
        expect(there.review).to_contain_text("left out: Characters (Shadowrun 4)")
        assert stored(elsewhere) == {}
    store(elsewhere, host, {"characters.shadowrun": cuts[0]})
    BackupPage(elsewhere, host).open(whole)
    expect(there.status).to_contain_text("Restored")
    restored = stored(elsewhere)
    assert [restored.pop(name) for name in list(restored) if name.startswith("unread.")] == [cuts[0]]
    assert {name: json.loads(text) for name, text in restored.items()} == {
        name: json.loads(text) for name, text in stored(page).items()
    }


def test_a_players_wounds_follow_their_character_and_the_later_ones_are_taken(page, host):
    ada = {"name": "Ada", "player": True, "hit_points": 12}
    backups, fight = [], play("brp", {"do": "add", "character": ada})
    with_characters(page, host, "brp", [ada])
    for points in (2, 5):
        fight = play("brp", move("mark", 1, points=points), start=fight)
        store(page, host, {"encounter.brp.own-0": fight["encounter"]})
        backups.append(BackupPage(page, host).save())
    page.evaluate("localStorage.clear()")
    store(page, host, {"characters.brp": {"version": 1, "characters": [{"id": "other", "character": ada}]}})
    restoring = BackupPage(page, host)
    restoring.open(backups[0])
    expect(restoring.status).to_contain_text("Restored")
    restoring.open(backups[1])
    expect(restoring.review).to_contain_text("A player’s wounds")
    page.locator("[data-do=confirm]").click()
    expect(restoring.status).to_contain_text("Restored")
    assert [name for name in stored(page) if name.startswith("encounter")] == ["encounter.brp.own-other"]
    page.goto(f"{host.url}en/brp/sheet/")
    expect(page.locator(".track")).to_contain_text("7 of 12 ticked")


def test_an_older_backup_replaces_only_what_it_is_told_to(new_page, host):
    page = new_page(**PHONE)
    with_characters(page, host, "brp", [{"name": "Ada", "con": 10}, {"name": "Bo"}])
    old = {"units": "metric", "shadowrun.ruleset": "sheet"}
    fight = {"encounter.brp": play("brp", add("Cy"))["encounter"], "settings": {"version": 1, "choices": old}}
    store(page, host, fight | {"fights": {"version": 1, "open": {"brp": "encounter.brp"}}})
    older = BackupPage(page, host).save()
    with_characters(page, host, "brp", [{"name": "Ada Lovelace", "con": 15}, {"name": "Bo"}])
    later = {
        "encounter.brp": play("brp", add("Cy"), NEXT)["encounter"],
        "encounter.brp.b": play("brp", add("Di"))["encounter"],
        "fights": {"version": 1, "open": {"brp": "encounter.brp.b"}},
        "settings": {"version": 2, "choices": {"units": "imperial", "shadowrun.ruleset": "published"}},
    }
    store(page, host, later)
    backup, before = BackupPage(page, host), stored(page)
    backup.open(older)
    expect(backup.review.locator("li")).to_have_count(4)
    expect(backup.review).to_contain_text("CON 15 → 10")
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
    assert not page.evaluate(TOO_WIDE)
    backup.confirm()
    expect(backup.status).to_contain_text("already here")
    assert stored(page) == before

    backup.open(older)
    page.locator("[data-for-all]").get_by_label("Replace").check()
    backup.confirm()
    expect(backup.status).to_contain_text("Restored")
    assert ([one["name"] for one in saved(page, "brp")], choices(page)) == (["Ada", "Bo"], old)
    assert stored(page)["fights"] == before["fights"]
    page.get_by_role("button", name="Undo").click()
    soon(lambda: list(map(json.loads, map(stored(page).get, before))), list(map(json.loads, before.values())))

    crowd = [{"id": f"rat{number}", "character": {"name": f"Rat {number}"}} for number in range(499)]
    entries = {"characters.brp": json.dumps({"version": 1, "characters": crowd})}
    backup.open(json.dumps({"format": "paravent-backup", "version": 1, "entries": entries}))
    expect(backup.review).to_contain_text("500 characters at most")
    backup.review.get_by_role("checkbox").first.uncheck()
    backup.confirm()
    soon(lambda: len(saved(page, "brp")), 500)


def test_a_pasted_link_is_recognised_even_under_a_new_name(page, host):
    with_characters(page, host, "brp", [{"name": name, "player": True, "con": 10} for name in ("Ada", "Bo")])
    store(page, host, {"encounter.brp": play("brp", add("Cy"))["encounter"]})
    characters = CharactersPage(page, host)
    link = characters.party_link().replace(f"{host.url}en/", "https://club.example/rules/fr/")
    characters.change("Ada", name="Adèle")
    characters.paste(f"Here is the party: {link}.")
    understood = page.locator("[data-understood]")
    expect(understood.locator(".clash")).to_have_text([re.compile("Adèle → Ada"), re.compile("Already here")])
    understood.get_by_label("Have both").check()
    characters.press("Keep")
    expect(characters.cards).to_have_count(3)
    characters.press("Undo")
    soon(lambda: [one["name"] for one in saved(page, "brp")], ["Adèle", "Bo"])

    Tracker(page, host, "brp").press("share-all")
    expect(page.locator("[data-link] input")).not_to_be_empty()
    link = page.locator("[data-link] input").input_value()
    BackupPage(page, host)
    page.get_by_label("Open a link").fill(link)
    expect(page.locator("[data-offer]")).to_contain_text("You already have this fight")


def test_saved_figures_stay_on_my_screen_until_a_link_is_adopted(page, host):
    mine = {"bulletproof.throw": {"brawn": "9", "mass": "50 kg"}, "bulletproof.attack": {"attribute": "12"}}
    pins = ["bulletproof-throw", "bulletproof-attack"]
    store(page, host, {"screen": {"version": 1, "pins": pins}, "forms": {"version": 1, "forms": mine}})
    before = stored(page)
    page.goto(f"{host.url}en/compare/darkness/")
    attack = Form(page, "bulletproof.attack").live()
    expect(attack.box.locator(".result")).to_contain_text("27.8%")
    attack.fill(attribute="2").box.locator("[data-do=reset]").click()
    assert stored(page) == before

    page.goto(f"{host.url}en/screen/?pins={','.join(pins)}&bulletproof.throw.brawn=3")
    assert_throws(page)
    expect(page.locator("[data-clashes]")).to_contain_text("Lift and throw")
    assert stored(page) == before
    page.get_by_role("button", name="Add it to mine").click()
    expect(throw_form(page).field("brawn")).to_have_value("8")
    expect(attack.field("attribute")).to_have_value("12")
    page.get_by_role("button", name="Undo").click()
    expect(throw_form(page).field("brawn")).to_have_value("9")


def test_a_links_grid_leaves_mine_alone(page, host):
    page.goto(f"{host.url}en/bulletproof/damage/")
    hero = Form(page, "bulletproof.matchups").live().field("heroes").first
    hero.fill("Zoé")
    expect(page).to_have_url(re.compile("Zo"))
    page.reload()
    expect(Form(page, "bulletproof.matchups").live().box.locator(".offer")).to_have_count(0)
    page.goto(page.url.replace("Zo", "Chlo"))
    hero.fill("Max")
    expect(page).to_have_url(re.compile("Max"))
    assert "Zoé" in stored(page)["forms"]
    page.get_by_role("button", name="Show mine").click()
    expect(hero).to_have_value("Zoé")


def test_a_tables_link_carries_its_ruleset_and_spares_other_games(new_page, host):
    page, friend = new_page(), new_page()
    store(page, host, {"settings": {"version": 1, "choices": {"shadowrun.ruleset": "published"}}})
    own = {"ruling.brp.severity": "one-point", "ruling.shadowrun.recoil": "flat"}
    store(friend, host, {"settings": {"version": 1, "choices": own}})
    page.goto(f"{host.url}en/table-rules/")
    page.get_by_role("button", name="Share").click()
    for link, wanted in (
        (page.locator("[data-link] input").input_value(), {"shadowrun.ruleset": "published"}),
        (f"{host.url}en/table-rules/?rulings=shadowrun.fall:round-up", {"ruling.shadowrun.fall": "round-up"}),
    ):
        friend.goto(link)
        expect(friend.locator("[data-changes] li")).to_have_count(2)
        friend.get_by_role("button", name="Make them mine").click()
        assert choices(friend) == own | wanted | {"ruling.shadowrun.recoil": "ours"}
        friend.get_by_role("button", name="Undo").click()
        assert choices(friend) == own


def test_a_field_says_what_a_bare_number_means_now(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    label = throw_form(page).live().box.locator("[data-name=mass] label")
    for unit in ("lb", "kg"):
        page.locator("[data-units-switch]").click()
        expect(label).to_contain_text(f"({unit})")
    go(page, f"{host.url}en/bulletproof/damage/")
    shown = page.locator(".measure input").evaluate_all("boxes => boxes.map((box) => box.placeholder)")
    assert any(shown)
    assert not [default for default in shown if re.fullmatch(r"[1-9][\d.]*", default)]
