"""Faults, questions, dice and the reader's place, in any form."""

import re
import threading

import pytest
from playwright.sync_api import expect

from rules import calculators
from rules.core import Number
from tests.browser.forms import BENCHMARKS, PHONE, Form, go, throw_form
from tests.browser.links import link, page_of

pytestmark = pytest.mark.relayed


def opened(page, host, calculator_id, lang="en", **inputs):
    page.goto(f"{host.url}{lang}/{link(calculator_id, inputs) if inputs else page_of(calculator_id)}")
    return Form(page, calculator_id).live()


def test_every_fault_is_marked_and_the_result_links_to_the_first(new_page, host):
    page = new_page(**PHONE)
    attack = opened(page, host, "bulletproof.attack", rating="x", ailment="99")
    expect(attack.box.locator("[aria-invalid]")).to_have_count(2)
    attack.box.locator(".result a").click()
    expect(attack.field("rating")).to_be_focused()
    grid = Form(page, "bulletproof.matchups")
    cell = grid.field("heroes").nth(2)
    cell.fill("many")
    expect(grid.box.locator("[aria-invalid]")).to_have_count(1)
    expect(cell).to_have_attribute("aria-invalid", "true")


def test_a_phone_can_type_a_minus_wherever_one_is_allowed(site):
    for calculator_id, calculator in calculators().items():
        page = (site / "en" / page_of(calculator_id) / "index.html").read_text("utf-8")
        for field in calculator.inputs:
            if isinstance(field, Number) and field.minimum < 0:
                box = re.search(f'id="{calculator_id.replace(".", "-")}-{field.name}"[^>]*', page)
                assert 'inputmode="text"' in box[0]


def test_plus_starts_from_what_the_field_means(page, host):
    damage = opened(page, host, "three_d6.damage")
    damage.field("weapon").select_option(index=damage.field("weapon").locator("option").count() - 1)
    worth = int(
        damage.box.locator("[data-name=weapon]").evaluate(
            "box => JSON.parse(box.dataset.figures).base[box.querySelector('select').value]"
        )
    )
    damage.box.locator("[data-name=base] [data-nudge='1']").click()
    expect(damage.field("base")).to_have_value(str(worth + 1))
    assert worth > 1
    wound = opened(page, host, "vitality.wound").fill(vitality="1,000")
    wound.box.locator("[data-name=vitality] [data-nudge='-1']").click()
    expect(wound.field("vitality")).to_have_value("999")


def test_dice_that_could_be_faces_or_a_total_are_asked_about_before_any_outcome(page, host):
    task = opened(page, host, "bulletproof.task", attribute="4", difficulty="12").fill(dice="11")
    expect(task.box.locator(".question:not(:empty)")).to_contain_text("How should “11” be read?")
    expect(task.box.locator(".outcome")).to_be_empty()
    task.box.get_by_role("button", name="A total of 11").click()
    expect(task.field("dice")).to_have_value("=11")
    expect(task.box.locator(".outcome")).to_contain_text("15")
    attack = opened(page, host, "bulletproof.attack", "fr").fill(protection="2,5")
    expect(attack.box.locator(".question:not(:empty)")).to_contain_text("2,5")
    expect(attack.value("hit")).to_have_text("—")


def test_a_total_that_needs_the_flat_bonus_is_one_tap_away_and_our_own_die_is_never_in_question(page, host):
    blow = opened(page, host, "brp.attack", skill="60", damage="1D8+1").fill(dice="40", damage_dice="9")
    blow.box.get_by_role("button", name="9 with the +1 included").click()
    expect(blow.box.locator(".outcome")).to_contain_text("8 on the dice + 1 = 9")
    blow.fill(damage_dice="")
    blow.box.get_by_role("button", name="Roll", exact=True).click()
    expect(blow.field("damage_dice")).not_to_be_empty()
    blow.fill(damage="1D8+2")
    expect(blow.box.locator(".outcome")).to_contain_text("on the die + 2")


def test_roll_keeps_typed_dice_marks_those_that_scored_and_one_tap_clears_them(page, host):
    attack = opened(page, host, "shadowrun.attack", attack_pool="4", defence_pool="30").fill(attack_roll="1 2 5 6")
    rolled = set()
    for _ in range(2):
        before = attack.field("defence_roll").input_value()
        attack.box.locator("[data-roll]").click()
        expect(attack.field("defence_roll")).not_to_have_value(before)
        rolled.add(attack.field("defence_roll").input_value())
    expect(attack.field("attack_roll")).to_have_value("1 2 5 6")
    expect(attack.box.locator(".pips").first.locator("mark")).to_have_text(["5", "6"])
    attack.box.get_by_role("button", name="Clear the dice").click()
    expect(attack.field("attack_roll")).to_be_empty()
    expect(attack.box.locator(".outcome")).to_be_empty()


def test_a_hidden_field_keeps_its_value_and_meaning(page, host):
    throw = opened(page, host, "bulletproof.throw").fill(brawn="8", mass="1,800")
    expect(throw.value("distance_m")).to_have_text("8 m")
    throw.field("object").select_option(label="Humvee")
    page.locator("[data-units-switch]").click()
    expect(throw.field("mass")).to_have_value("1800 kg")
    attack = opened(page, host, "vitality.attack").fill(defence_skill="13")
    attack.field("defence").select_option("none")
    expect(page).not_to_have_url(re.compile("dodge"))
    page.locator("[data-language-switch]").click()
    attack.live().field("defence").select_option("block")
    expect(attack.field("defence_skill")).to_have_value("13")


def test_a_bare_number_beside_a_fault_survives_the_units_switch(page, host):
    throw = opened(page, host, "bulletproof.throw").fill(brawn="x", mass="150")
    page.locator("[data-units-switch]").click()
    expect(throw.field("mass")).to_have_value("150 kg")


def wait_for_top(part, least, most):
    """The page scrolls back to its place a frame after it has moved."""
    part.page.wait_for_function(
        "([part, least, most]) => { const { top } = part.getBoundingClientRect(); return least < top && top < most }",
        arg=[part.element_handle(), least, most],
    )


def test_the_language_switch_and_back_keep_the_readers_place(new_page, host):
    page = new_page(**PHONE)
    page.goto(f"{host.url}en/bulletproof/damage/")
    recovery = Form(page, "bulletproof.recovery").live()
    recovery.box.evaluate("form => scrollBy(0, form.getBoundingClientRect().top - 60)")
    page.locator("[data-language-switch]").click()
    expect(page).to_have_url(re.compile("/fr/.*#"))
    wait_for_top(recovery.live().box, 20, 100)

    throw = opened(page, host, "bulletproof.throw", brawn="8", mass="1.8 t")
    throw.box.locator(".working summary").click()
    throw.box.locator(".working a.ruling").first.click()
    expect(page).to_have_url(re.compile("rulings"))
    page.go_back()
    expect(throw.live().box.locator(".working a.ruling").first).to_be_in_viewport()


def test_a_link_lands_on_its_heading_though_the_page_moves_as_it_loads(new_page, host):
    ready, page = threading.Event(), new_page(**PHONE)
    host.interfere = lambda path: None if not path.endswith(".wasm") or ready.wait(60) else 503
    page.goto(f"{host.url}en/{BENCHMARKS}#table")
    page.evaluate("document.body.style.overflowAnchor = 'none'; document.querySelector('h1').style.height = '900px'")
    ready.set()
    throw_form(page).live()
    wait_for_top(page.locator("#table"), 40, 100)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_nothing_overlaps_at_320_pixels(new_page, host, lang):
    spilling = """[...document.querySelectorAll(
            "html, .md-header__inner, .panel, .main-values > div, .field, .panel button")]
        .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.outerHTML.slice(0, 150))"""
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(f"{host.url}{lang}/")
    faults = {}
    for address in sorted(set(map(page_of, calculators()))):
        go(page, f"{host.url}{lang}/{address}")
        page.evaluate("document.querySelectorAll('article details').forEach((fold) => fold.open = true)")
        faults |= {address: found} if (found := page.evaluate(spilling)) else {}
    assert not faults
