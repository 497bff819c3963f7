"""The preview of an import: its marks, its questions and its corrections; and the files that need a library."""

import json
import re
import zipfile

from playwright.sync_api import expect

from generator.offline.downloads import DISK_EDITION, DISK_FOLDER
from tests.browser.checks import AXE, SMALL_TARGETS, TOO_WIDE, VIOLATIONS
from tests.browser.forms import PHONE
from tests.browser.sheets import SPREADSHEETS, CharactersPage, open_spreadsheets
from tests.browser.storage import saved, soon, stored, with_characters
from tests.imports import SAMPLES

GUNNER = "Gunner\nOwes <b>12</b> dollars to <img src=x>.\nSTR 70 SIZ 65 DEX 60 HP 12\nLee-Enfield 45%, damage 2D6"


def test_a_correction_outlasts_the_answers_and_all_is_kept(new_page, host):
    page = new_page(reduced_motion="reduce", **PHONE)
    characters, preview = CharactersPage(page, host), page.locator("[data-understood]")
    characters.paste(GUNNER)
    expect(preview.locator(".source .asked")).to_have_text(["STR 70", "SIZ 65", "DEX 60"])
    expect(preview.locator(".source .used")).to_have_text(["Gunner", "HP 12", "Lee-Enfield", "45%", "damage 2D6"])
    expect(preview.locator(".source")).to_have_text(GUNNER)
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) + [page.evaluate(TOO_WIDE)] == [False]
    characters.press("Correct the figures")
    characters.fill(hit_points="many")
    characters.press("Done")
    expect(characters.field("hit_points")).to_have_attribute("aria-invalid", "true")
    characters.fill(hit_points=14)
    characters.sheet.locator("[name=attacks] input, [data-columns] input").nth(1).fill("50")
    characters.done()
    for label in ("Keep them as they are", "Divide by 5", "Firearm"):
        characters.press(label)
        expect(preview.get_by_role("button", name=label)).to_have_attribute("aria-pressed", "true")
    assert saved(page, "brp") == []
    characters.press("Keep")
    expect(characters.cards).to_have_count(1)
    (one,) = saved(page, "brp")
    attack = {"name": "Lee-Enfield", "skill": 50, "damage": "2D6", "weapon": "firearm", "length": "medium"}
    assert (one["strength"], one["hit_points"], one["attacks"]) == (14, 14, [attack])
    expect(characters.cards).to_contain_text(re.compile(r"Dodge\s24%"))
    assert one["notes"] == "Owes 12 dollars to <img src=x>."


def test_a_derived_figure_follows_a_correction(page, host):
    characters = CharactersPage(page, host)
    characters.paste("Docker\nSTR 14 CON 12 SIZ 15 DEX 11")
    characters.press("Correct the figures")
    characters.fill(dex=16, con=18)
    characters.done()
    expect(page.locator("[data-understood] .figures")).to_have_text(re.compile(r"HP\s17.*Dodge\s32%"))
    expect(page.locator("[data-understood]")).not_to_contain_text("works out at")


def test_a_library_is_fetched_only_for_a_file_that_needs_it(page, host):
    fetched = []
    page.on("request", lambda request: "/libraries/" in request.url and fetched.append(request.url.rsplit("/")[-1]))
    CharactersPage(page, host)
    page.locator("[type=file]").set_input_files(SAMPLES / "contrebandiere.txt")
    expect(page.locator("[data-understood] .card")).to_contain_text("Dague")
    assert fetched == []
    page.route("**/libraries/*", lambda route: route.abort(), times=1)
    page.locator("[type=file]").set_input_files(SPREADSHEETS[0])
    expect(page.locator("[data-understood] > .error")).to_contain_text("could not be loaded")
    open_spreadsheets(page)
    assert set(fetched) == {"charset_normalizer.pack", "openpyxl.pack"}
    unicode_text = {"name": "a.txt", "mimeType": "", "buffer": "Nom\tFOR\nZoé\t9".encode("utf-16")}
    page.locator("[type=file]").set_input_files(unicode_text)
    expect(page.locator("[data-understood] .card")).to_contain_text(["Zoé"])


def test_spreadsheets_open_from_disk(page, site, tmp_path):
    zipfile.ZipFile(site / DISK_EDITION).extractall(tmp_path)
    page.goto((tmp_path / DISK_FOLDER / "en/brp/characters/index.html").as_uri())
    expect(page.locator("[data-characters]")).to_have_attribute("data-state", "live", timeout=60_000)
    open_spreadsheets(page)


def test_a_stored_character_whose_armour_now_weighs_is_asked_about_once(page, host):
    heavy, light = ({"name": name, "body": body, "ballistic": 8} for name, body in (("Ada", 2), ("Bo", 4)))
    with_characters(page, host, "shadowrun", [heavy, light], version=1)
    characters = CharactersPage(page, host, "shadowrun")
    expect(page.locator("[data-list] .question")).to_have_count(1)
    characters.press("Yes, leave them", "Ada")
    soon(lambda: saved(page, "shadowrun"), [heavy | {"encumbrance": 0}, light])
    assert json.loads(stored(page)["characters.shadowrun"])["version"] == 2
