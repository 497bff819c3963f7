"""Two tabs, and the Back button: nothing that a player made is lost."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.forms import BENCHMARKS, Form, assert_throws, go, throw_form
from tests.browser.storage import store, stored

pytestmark = pytest.mark.relayed


def test_a_pin_from_another_tab_survives_a_reordering(page, host):
    store(page, host, {"screen": {"version": 1, "pins": ["brp-skill", "brp-table-falls"]}})
    page.goto(f"{host.url}en/screen/")
    other = page.context.new_page()
    other.goto(f"{host.url}en/{BENCHMARKS}")
    other.locator("#bulletproof-throw .pin").click()
    expect(page.locator("[data-pin]")).to_have_count(3)
    page.locator("[data-do=down]").first.click()
    assert json.loads(stored(page)["screen"])["pins"] == ["brp-table-falls", "brp-skill", "bulletproof-throw"]


def test_a_setting_follows_from_another_tab_and_through_back(page, host):
    page.goto(f"{host.url}en/shadowrun/tests/")
    test, extended = Form(page, "shadowrun.test").live().fill(pool="7"), Form(page, "shadowrun.extended")
    expect(page).to_have_url(re.compile("test.ruleset=sheet"))
    go(page, f"{host.url}en/shadowrun/edge/")
    Form(page, "shadowrun.edge").field("ruleset").select_option("published")
    page.go_back()
    expect(test.field("ruleset")).to_have_value("published")
    expect(extended.field("ruleset")).to_have_value("published")
    expect(page).to_have_url(re.compile("pool=7.*test.ruleset=published"))

    other = page.context.new_page()
    other.goto(f"{host.url}fr/shadowrun/edge/")
    Form(other, "shadowrun.edge").field("ruleset").select_option("sheet")
    other.locator("[data-units-switch]").click()
    expect(test.field("ruleset")).to_have_value("sheet")
    expect(page.locator("html")).to_have_attribute("data-units", "imperial")
    expect(page).to_have_url(re.compile("test.ruleset=sheet"))


def test_back_within_a_page_brings_the_address_up_to_date(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw = throw_form(page).live().fill(brawn="7")
    expect(page).to_have_url(re.compile("brawn=7"))
    page.locator(".md-nav--secondary a[href$='#table']").click()
    throw.fill(brawn="9")
    expect(page).to_have_url(re.compile("brawn=9.*#table"))
    page.go_back()
    expect(page).to_have_url(re.compile("brawn=9[^#]*$"))
    expect(throw.field("brawn")).to_have_value("9")


def test_a_grid_and_a_pinned_calculator_are_kept_until_they_are_reset(page, host):
    page.goto(f"{host.url}en/bulletproof/damage/")
    hero = Form(page, "bulletproof.matchups").live().field("heroes").first
    hero.fill("Zoé")
    expect(page).to_have_url(re.compile("Zo"))
    page.goto(f"{host.url}en/{BENCHMARKS}")
    assert_throws(page)
    page.locator("#bulletproof-throw .pin").click()
    page.goto(f"{host.url}fr/screen/")
    expect(throw_form(page).field("mass")).to_have_value("1,8 t")
    page.goto(f"{host.url}en/bulletproof/damage/")
    expect(hero).to_have_value("Zoé")
    page.locator("#bulletproof-matchups [data-do=reset]").click()
    expect(hero).not_to_have_value("Zoé")
    page.get_by_role("button", name="Put my figures back").click()
    expect(hero).to_have_value("Zoé")


def test_only_good_settings_are_remembered(page, host):
    page.goto(f"{host.url}en/vitality/damage/")
    damage = Form(page, "vitality.damage").live()
    damage.box.locator(".rare summary").click()
    damage.fill(points_per_level="3")
    expect(Form(page, "vitality.wear").field("points_per_level")).to_have_value("3")
    expect(damage.fill(points_per_level="0").error("points_per_level")).to_contain_text("From 1")
    assert json.loads(stored(page)["settings"])["choices"] == {"vitality.points_per_level": "3"}


@pytest.mark.parametrize("text", ['{"version": 2, "pins": {}}', "{cut sho"])
def test_what_cannot_be_read_is_never_overwritten(page, host, text):
    store(page, host, {"screen": text})
    page.goto(f"{host.url}en/{BENCHMARKS}")
    page.locator("#bulletproof-throw .pin").click()
    warning = page.locator("[data-notice=storage]")
    expect(warning).to_contain_text("newer Paravent")
    assert stored(page) == {"screen": text}
    warning.get_by_role("button", name="Set it aside").click()
    assert sorted(stored(page).values()) == sorted([text, '{"version":1,"pins":["bulletproof-throw"]}'])
