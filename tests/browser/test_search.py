"""Search in the page. Which query finds what is tested under Node, in tests/search/."""

import pytest
from playwright.sync_api import expect

from tests.browser.forms import search, throw_form

pytestmark = pytest.mark.relayed


def test_the_index_loads_on_first_use_and_the_open_game_comes_first(page, host):
    page.goto(f"{host.url}en/vitality/")
    assert page.evaluate("window.paraventIndex") is None
    expect(search(page, "armor").first).to_have_attribute("data-game", "vitality")


def test_a_result_names_its_game_and_leads_to_its_row(page, host):
    page.goto(f"{host.url}fr/")
    result = search(page, "curare").first
    expect(result).to_contain_text("Bulletproof Blues")
    result.get_by_role("link").click()
    expect(page.locator("tr", has_text="curare").first).to_be_in_viewport()
    expect(page.locator(".found")).to_be_hidden()


def test_nothing_found_says_so(page, host):
    page.goto(f"{host.url}en/")
    results = search(page, "<zzzzqq>(")
    expect(page.locator(".found")).to_have_text("Nothing found.")
    expect(results).to_have_count(0)


def test_a_subject_left_out_says_so(page, host):
    page.goto(f"{host.url}fr/")
    results = search(page, "magie")
    expect(page.locator(".found [role=status]")).to_contain_text("ne traite pas la magie")
    expect(results).to_have_count(5)


def test_the_answer_comes_first_and_opens_its_calculator(page, host):
    page.goto(f"{host.url}fr/")
    expect(search(page, "vigueur 8 lance 1,8 t").first).to_contain_text("Distance 8 m")
    page.keyboard.press("Enter")
    throw = throw_form(page).live()
    expect(throw.field("mass")).to_have_value("1,8 t")
    expect(throw.value("distance_m")).to_have_text("8 m")


def test_an_answer_fills_the_calculator_of_the_open_page(page, host):
    page.goto(f"{host.url}en/brp/falls/?brp.fall.height=3")
    expect(search(page, "fall 12 m").first).to_contain_text("4D6")
    page.locator("[data-search-answer] a").click()
    expect(page.locator("[data-value=dice]")).to_have_text("4D6")
    page.wait_for_url("**/?brp.fall.height=12+m#brp-fall")


def test_an_answer_follows_the_units_and_the_tables_readings(page, host):
    page.goto(f"{host.url}en/vitality/rulings/")
    page.locator("[data-ruling='vitality.fall']").check()
    page.locator("[data-units-switch]").click()
    answer = search(page, "fall 28").first
    expect(answer).to_contain_text("Height: 28 ft")
    expect(answer).to_contain_text("3D10")


def test_results_do_not_wait_for_python(page, host):
    page.context.route("**/runtime/**", lambda route: None)
    page.goto(f"{host.url}en/")
    expect(search(page, "brp fall 12 m").first).to_contain_text("Damage by height")
    page.keyboard.press("Enter")
    page.wait_for_url("**/brp/falls/#fall")
