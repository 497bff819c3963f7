"""Diagrams in a real font, on a phone."""

import pytest
from playwright.sync_api import expect

from generator.pages.diagrams import diagram_html, diagram_names
from rules import answer, calculators, games
from rules.core.diagrams.diagram import find_diagram
from rules.core.wording.locale import LANGS
from tests.browser.forms import PHONE
from tests.browser.storage import store
from tests.browser.trackers import Tracker
from tests.characters import four_against_seven, lined_up
from tests.diagrams import figures
from tests.samples import sample_requests

pytestmark = pytest.mark.relayed

# A line's box is taller than its letters, and a digit's a little wider.
CLIPPED_OR_OVERLAPPING = """(markup) => {
    const page = document.querySelector("[data-page-of]");
    page.innerHTML = markup;
    return [...page.querySelectorAll("svg")].flatMap((svg) => {
        const frame = svg.getBoundingClientRect();
        const lines = [...svg.querySelectorAll("text:not(:empty)")].map((line) => [line, line.getBoundingClientRect()]);
        const clash = (a, b) =>
            a.left + 1 < b.right && b.left + 1 < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
        return lines.filter(([, box], place) =>
            box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > frame.bottom + 2 ||
            lines.slice(place + 1).some(([, other]) => clash(box, other)),
        ).map(([line]) => `${svg.closest("figure").dataset.diagram}: ${line.textContent}`);
    });
}"""


def every_figure(lang, samples=2):
    for game in games():
        for name in diagram_names(game):
            if not find_diagram(game.id, name).calculator:
                yield diagram_html(game, name, lang, "")
    for calculator_id, calculator in calculators().items():
        for request in sample_requests(calculator_id, calculator, samples):
            reply = answer(request | {"lang": lang, "typed_in": "en", "units": "imperial", "html": ""})
            yield from figures(reply["html"]["detail"]) if "html" in reply else ()


@pytest.mark.parametrize("lang", LANGS)
def test_no_word_is_clipped_or_lies_on_another(new_page, host, lang):
    page = new_page(**PHONE)
    page.goto(f"{host.url}{lang}/credits/")
    drawn = set(every_figure(lang))
    assert len(drawn) > 50
    assert page.evaluate(CLIPPED_OR_OVERLAPPING, "".join(drawn)) == []


def test_a_box_leads_to_its_rule_and_a_diagram_follows_the_keys(new_page, host):
    page = new_page(**PHONE)
    page.goto(f"{host.url}en/brp/")
    page.locator("[data-diagram='brp.attack']").get_by_role("link", name="Roll the d100").click()
    expect(page).to_have_url(f"{host.url}en/brp/rolls/#degrees")
    form = page.locator("[data-calculator='brp.skill'][data-state=live]")
    form.locator("[name=skill]").fill("80")
    # The example's roll is Difficult.
    expect(form.locator("[data-diagram='brp.d100'] svg")).to_contain_text("09–40")


def test_the_tracker_draws_once_its_fold_is_open(new_page, host):
    page, (party, foes) = new_page(**PHONE), four_against_seven("three_d6")
    store(page, host, {"encounter.three_d6": lined_up("three_d6", party[0], foes[0])["encounter"]})
    tracker = Tracker(page, host, "three_d6")
    tracker.press("attack")
    tracker.action.locator("[data-working] > summary").click()
    expect(tracker.action.locator("[data-diagram='three_d6.blow']")).to_be_visible()
