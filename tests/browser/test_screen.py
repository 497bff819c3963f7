"""My screen, and the log of rolls."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.forms import BENCHMARKS, PHONE, Form, assert_throws, go

pytestmark = pytest.mark.relayed


def pinned(page):
    return page.locator("[data-pin] > :last-child")


def expect_pins(page, *ids):
    expect(pinned(page)).to_have_count(len(ids))
    for position, pin in enumerate(ids):
        expect(pinned(page).nth(position)).to_have_id(pin)


def test_pin_from_two_games_reorder_and_share(new_page, host):
    page = new_page(**PHONE)
    page.goto(f"{host.url}en/{BENCHMARKS}")
    page.locator("#bulletproof-throw").get_by_role("button", name="Pin to my screen").click()
    page.get_by_role("link", name="my screen", exact=True).click()
    page.get_by_label("Table or calculator to pin").select_option("brp-table-falls")
    page.get_by_role("button", name="Pin", exact=True).click()
    expect_pins(page, "bulletproof-throw", "brp-table-falls")
    assert_throws(page)
    page.get_by_role("button", name="Move down, Lift and throw").click()
    page.reload()
    expect_pins(page, "brp-table-falls", "bulletproof-throw")
    page.get_by_role("button", name="Share").click()
    link = page.locator("[data-link] input").input_value()

    friend = new_page()
    friend.goto(f"{host.url}fr/screen/")
    friend.evaluate("""localStorage["paravent.screen"] = '{"version": 1, "pins": ["brp-skill"]}'""")
    friend.goto(link.replace("/en/", "/fr/"))
    expect_pins(friend, "brp-table-falls", "bulletproof-throw")
    expect(Form(friend, "bulletproof.throw").value("distance_m")).to_have_text("8 m")
    friend.get_by_role("button", name=re.compile("^Retirer")).first.click()
    assert "bulletproof" not in friend.evaluate('localStorage["paravent.screen"]')
    friend.get_by_role("button", name="L’ajouter au mien").click()
    expect_pins(friend, "brp-skill", "bulletproof-throw")

    page.emulate_media(media="print")
    expect(page.locator("#brp-table-falls table")).to_be_visible()
    expect(page.locator("[data-screen] button:visible")).to_have_count(0)


def test_a_link_with_unknown_pieces_shows_the_rest(page, host):
    page.goto(f"{host.url}en/screen/?pins=<b>gone</b>,brp-skill")
    expect_pins(page, "brp-skill")
    expect(page.locator("[data-note=missing]")).to_be_visible()


def test_the_log_keeps_real_and_rolled_dice_across_pages_and_languages(page, host):
    page.goto(f"{host.url}en/bulletproof/task-rolls/")
    task = Form(page, "bulletproof.task").live().fill(attribute="4", difficulty="12", dice="6 5")
    task.field("dice").press("Enter")
    expect(task.box.locator("[data-roll-log] summary")).to_have_text("Last rolls 1")
    page.goto(f"{host.url}fr/")
    go(page, f"{host.url}fr/bulletproof/damage/")
    log = Form(page, "bulletproof.attack").live().box.locator("[data-roll-log]")
    log.locator("summary").click()
    expect(log.locator("li")).to_have_text(
        [re.compile(r"Bulletproof Blues.*succès extrême\s: 11 aux dés \(6 et 5\) \+ 4.* = 15")]
    )


def test_each_visit_rolls_afresh_and_the_log_stays_short(page, host):
    def twelve_rolls():
        page.goto(f"{host.url}en/bulletproof/task-rolls/")
        task, rolls = Form(page, "bulletproof.task").live(), []
        for _ in range(12):
            task.field("dice").evaluate("box => box.value = ''")
            task.box.get_by_role("button", name="Roll").click()
            expect(task.field("dice")).not_to_be_empty()
            rolls.append(task.field("dice").input_value())
        expect(task.box.locator("[data-roll-log] summary")).to_have_text("Last rolls 10")
        return rolls

    assert twelve_rolls() != twelve_rolls()
