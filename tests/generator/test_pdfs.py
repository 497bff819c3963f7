import re
import unicodedata
from functools import cache

import pytest
from pypdfium2 import PdfDocument

from generator.offline.downloads import EDITIONS
from generator.pages.outline import topic_pages
from rules import games
from rules.core.wording.locale import Locale
from rules.core.wording.text import show

every_edition = pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: f"{edition.lang}-{edition.label}")
POINTS = {"a4": (595, 842), "us-letter": (612, 792)}


def squeezed(text):
    """Without the spaces and hyphens that line breaks add or remove."""
    return re.sub(r"[\s\u00ad\ufffe\x02-]", "", unicodedata.normalize("NFKC", text))


@cache
def pages(path):
    return [squeezed(page.get_textpage().get_text_range()) for page in PdfDocument(path)]


def whole_row(cells, locale):
    return squeezed("".join(show(cell, locale) for cell in cells))


def assert_holds(path, tables, locale):
    """Each row is there in one piece, on a page that also has its table's headings."""
    for table in tables:
        headed = [page for page in pages(path) if whole_row(table.columns, locale) in page]
        for row in table.rows():
            assert any(whole_row(row.cells, locale) in page for page in headed), (path.name, table.name, row.key)


@every_edition
def test_every_cell_of_every_table_is_printed_under_its_headings(site, edition):
    locale = Locale(edition.lang)
    for game in games():
        assert_holds(site / edition.book(game), game.tables.values(), locale)
        assert_holds(site / edition.book(), game.tables.values(), locale)
        assert_holds(site / edition.screen(game), [game.tables[name] for name in game.screen], locale)


@every_edition
def test_a_booklet_has_its_calculators_rulings_and_credit(site, edition):
    for game in games():
        text = "".join(pages(site / edition.book(game)))
        wanted = [game.credit, *(item.title for item in (*game.calculators.values(), *game.rulings.values()))]
        for words in wanted:
            assert squeezed(words.show(Locale(edition.lang))) in text


@every_edition
def test_bookmarks_lead_to_each_topic(site, edition):
    for game in games():
        path = site / edition.book(game)
        marks = {mark.get_title(): mark.get_dest().get_index() for mark in PdfDocument(path).get_toc(max_depth=1)}
        for title in ["Index", *(page.title(edition.lang) for page in topic_pages(game))]:
            assert squeezed(title) in pages(path)[marks[title]]


@every_edition
def test_paper_sizes_and_two_page_screens(site, edition):
    def sizes(name):
        return [tuple(map(round, page.get_size())) for page in PdfDocument(site / name)]

    assert set(sizes(edition.book())) == {POINTS[edition.paper]}
    for game in games():
        assert sizes(edition.screen(game)) == [POINTS[edition.paper][::-1]] * 2


def test_a_cross_reference_gives_the_right_page(site):
    text = pages(site / EDITIONS[0].book(games()[0]))
    (number,) = set(re.findall(r"§Noranktospare,p\.(\d+?)(?=\D)", "".join(text)))
    assert "NoranktospareTHETEXT" in text[int(number) - 1]
