"""Every page on a 360 px phone, light and dark, and on paper."""

import pytest
from playwright.sync_api import expect

from generator.pages.outline import all_pages
from tests.browser.checks import AXE, CUT_TABLES, SMALL_TARGETS, TOO_WIDE, VIOLATIONS
from tests.browser.forms import BENCHMARKS, PHONE, Form, go, search, throw_form

pytestmark = pytest.mark.relayed


def settle(page):
    page.wait_for_function("!document.querySelector('[data-state=static]')")
    page.evaluate("document.querySelectorAll('article details').forEach((fold) => fold.open = true)")


# The two languages share their markup, so each is checked whole in one colour scheme.
@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("fr", "dark")])
def test_every_page_on_a_phone(new_page, host, lang, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce", **PHONE)
    page.goto(f"{host.url}{lang}/")
    page.evaluate(AXE)
    faults = {}
    for address in (found.address for found in all_pages()):
        go(page, f"{host.url}{lang}/{address}")
        settle(page)
        found = page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) + ["too wide"] * page.evaluate(TOO_WIDE)
        faults |= {address: found} if found else {}
    assert not faults


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_search_errors_and_the_menus_of_a_desktop(new_page, host, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    page.goto(f"{host.url}fr/{BENCHMARKS}?bulletproof.throw.mass=x")
    settle(page)
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []
    expect(search(page, "chute").first).to_be_visible()
    assert page.evaluate(VIOLATIONS) == []


def test_the_result_stays_in_view_while_typing_far_below_it(new_page, host):
    page = new_page(**PHONE)
    page.goto(f"{host.url}en/bulletproof/damage/")
    attack = Form(page, "bulletproof.attack").live()
    attack.box.get_by_text("More options").click()
    attack.fill(ailment="3")
    expect(attack.value("hit")).to_have_text("27.8%")
    expect(attack.value("hit")).to_be_in_viewport(ratio=1)
    expect(attack.field("ailment")).to_be_in_viewport()
    expect(attack.box.locator(".result")).to_have_attribute("aria-live", "polite")


def test_a_wide_table_scrolls_under_its_first_column(new_page, host):
    page = new_page(**PHONE)
    page.goto(f"{host.url}en/{BENCHMARKS}")
    cells = page.locator('[data-table="bulletproof.benchmarks"] [data-row="5"] > *')
    cells.last.scroll_into_view_if_needed()
    expect(cells.first).to_be_in_viewport(ratio=0.99)
    expect(cells.nth(1)).not_to_be_in_viewport()


def test_from_search_to_an_answer_by_keyboard(page, host):
    page.goto(f"{host.url}en/")
    expect(search(page, "lift and throw").first).to_be_visible()
    page.keyboard.press("Enter")
    throw = throw_form(page).live()
    for _ in range(4):
        if not throw.field("brawn").evaluate("box => box === document.activeElement"):
            page.keyboard.press("Tab")
    page.keyboard.press("ArrowUp")
    expect(throw.value("distance_m")).to_have_text("8 m")


def test_no_printed_page_loses_a_column(new_page, host):
    # The width of A4 between the margins.
    page = new_page(viewport={"width": 688, "height": 1000}, color_scheme="dark")
    page.emulate_media(media="print")
    page.goto(f"{host.url}fr/")
    for address in (found.address for found in all_pages()):
        go(page, f"{host.url}fr/{address}")
        assert page.evaluate(CUT_TABLES) == 0, address
    expect(page.locator("header.md-header")).to_be_hidden()
    expect(page.locator("h1")).to_have_css("color", "rgb(33, 30, 26)")


def test_the_contrast_check_sees_a_look_that_appears_later(page, host):
    page.goto(f"{host.url}en/credits/")
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []
    page.locator("article p").last.evaluate("line => line.style.color = '#ddd'")
    assert [fault.partition(":")[0] for fault in page.evaluate(VIOLATIONS)] == ["color-contrast"]
