"""What the browser prints, read back from its own PDF."""

import re

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from rules.catalogue import games, played_ids
from rules.core.wording.locale import Locale
from tests.browser.storage import with_characters
from tests.characters import samples

pytestmark = pytest.mark.relayed

MARKUP = "<img src=x onerror='throw Error()'>"


@pytest.fixture
def page(new_page):
    opened = new_page()
    opened.add_init_script("window.print = () => document.documentElement.dataset.printed = ''")
    return opened


def printed(page):
    """On US Letter, which is the shorter paper."""
    document = PdfDocument(page.pdf(format="Letter"))
    return [re.sub(r"\s+", " ", one.get_textpage().get_text_range()) for one in document]


def press(page, button):
    page.evaluate("delete document.documentElement.dataset.printed")
    button.click()
    page.wait_for_selector("html[data-printed]", state="attached")
    return printed(page)


@pytest.mark.parametrize("game", played_ids())
def test_each_player_takes_one_page_and_foes_share_theirs(page, host, game):
    party, foes = samples(game, "fr")
    with_characters(page, host, game, [*party[:2], *(foes[0] | {"name": f"Sbire {letter}"} for letter in "ABCD")])
    page.goto(f"{host.url}fr/{game}/characters/")
    sheets = press(page, page.locator("[data-do=print-party]"))
    assert len(sheets) == 2
    for one in party[:2]:
        (own,) = (text for text in sheets if text.startswith(one["name"]))
        assert all(attack["name"] in own for attack in one["attacks"])
    (cards,) = press(page, page.locator("[data-do=print-foes]"))
    assert re.findall(r"Sbire (\w)\b", cards) == list("ABCD")


def test_a_crowded_sheet_keeps_its_figures_and_cuts_its_notes(page, host):
    skills = [{"name": f"Skill {number}", "score": 7} for number in range(24)]
    crowded = samples("shadowrun")[0][0] | {"name": MARKUP, "skills": skills, "notes": "A long life. " * 1500}
    with_characters(page, host, "shadowrun", [crowded | {"attacks": crowded["attacks"] * 4}])
    page.goto(f"{host.url}en/shadowrun/characters/")
    (text,) = press(page, page.get_by_role("button", name="Print", exact=True))
    assert text.replace(" ", "").startswith(MARKUP.replace(" ", ""))
    assert (text.count("Submachine gun"), len(re.findall(r"Skill \d+ 7", text))) == (4, 24)
    assert "the notes are cut here" in text


def test_the_browsers_own_command_prints_the_sheet_being_edited(page, host):
    with_characters(page, host, "brp", [{"name": "Ada", "con": 12, "siz": 14}, {"name": "Bruno"}])
    page.goto(f"{host.url}en/brp/characters/")
    page.get_by_role("button", name="Edit").first.click()
    page.locator("[data-sheet] [name=con]").fill("16")
    page.wait_for_function(
        "dispatchEvent(new Event('beforeprint')) && document.querySelector('.printout')?.textContent.includes('CON16')"
    )
    (text,) = printed(page)
    assert text.startswith("Ada")
    assert re.search(r"HIT POINTS LEFT 15 14 13", text)
    assert "Bruno" not in text
    page.keyboard.press("Tab")
    expect(page.locator(".printout")).to_have_count(0)


def test_a_table_that_switches_every_ruling_still_prints_on_one_page(page, host):
    switches = {name: ruling for game in games() for name, ruling in game.switches().items()}
    chosen = ",".join(f"{name}:{ruling.switch}" for name, ruling in switches.items())
    page.goto(f"{host.url}fr/table-rules/?rulings={chosen}")
    expect(page.locator("[data-chosen]:visible")).to_have_count(len(switches))
    (text,) = printed(page)
    for ruling in switches.values():
        assert re.sub(r"\s", "", ruling.alternative.show(Locale("fr"))) in text.replace(" ", "")


def test_a_players_own_page_prints_their_sheet(page, host):
    party, _ = samples("brp")
    with_characters(page, host, "brp", party[:1])
    page.goto(f"{host.url}en/brp/sheet/")
    (sheet,) = press(page, page.locator("[data-do=print]"))
    assert all(words in sheet for words in (party[0]["name"], party[0]["attacks"][0]["name"], "STR"))
    assert "Find an action" not in sheet
