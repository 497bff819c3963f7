"""Tables on a 360 px phone."""

import pytest

from generator.pages.outline import Page, topic_pages
from rules import games
from rules.core.wording.locale import LANGS
from tests.browser.forms import PHONE, go

pytestmark = pytest.mark.relayed

SCROLLING = """[...document.querySelectorAll("[data-table] .scroller")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 && box.querySelector("tbody tr").cells.length <= 6)
    .map((box) => box.parentNode.dataset.table)"""
BROKEN_WORDS = """[...document.querySelectorAll(".glossary :is(th, td)")].flatMap((cell) => {
    const text = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode();
    return [...text.data.matchAll(/\\p{L}+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String);
})"""
# Five columns, four of them with distances of eight digits.
TOO_WIDE_FOR_A_PHONE = {"bulletproof.range_penalties"}


@pytest.mark.parametrize("lang", LANGS)
def test_a_phone_shows_six_columns_and_whole_words(new_page, host, lang):
    page = new_page(**PHONE)
    page.goto(f"{host.url}{lang}/")
    scrolling = set()
    for game in games():
        for topic in topic_pages(game):
            go(page, f"{host.url}{lang}/{topic.address}")
            scrolling |= set(page.evaluate(SCROLLING))
        go(page, f"{host.url}{lang}/{Page('glossary', game).address}")
        assert page.evaluate(BROKEN_WORDS) == []
        assert page.locator(".glossary").evaluate("table => table.getBoundingClientRect().right <= innerWidth")
    assert scrolling == TOO_WIDE_FOR_A_PHONE
