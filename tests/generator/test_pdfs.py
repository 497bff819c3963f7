import ctypes
import re
import unicodedata
from functools import cache

import pytest
from pypdfium2 import PdfDocument, raw

from generator.offline.downloads import EDITIONS
from generator.pages.outline import topic_pages
from rules import games
from rules.catalogue import sheet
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


def texts(page):
    return list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT]))


def type_size(text):
    size = ctypes.c_float()
    assert raw.FPDFTextObj_GetFontSize(text, size)
    return round(size.value * abs(text.get_matrix().d), 2)


def books(edition):
    return [edition.book(), *map(edition.book, games())]


def handouts(edition):
    return [name(game) for game in games() for name in (edition.screen, edition.sheet)]


def whole_row(cells, locale):
    return squeezed("".join(show(cell, locale) for cell in cells))


def assert_holds(path, tables, locale):
    """Each row and each note is there in one piece, on a page that also has its table's headings."""
    for table in tables:
        headed = [page for page in pages(path) if whole_row(table.columns, locale) in page]
        for row in table.rows():
            assert any(whole_row(row.cells, locale) in page for page in headed), (path.name, table.name, row.key)
        for note in table.notes:
            assert any(squeezed(note.show(locale)) in page for page in headed), (path.name, table.name, note.en)


@every_edition
def test_every_cell_and_note_of_every_table_is_printed_under_its_headings(site, edition):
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
        assert sizes(edition.sheet(game)) == [POINTS[edition.paper]]


@every_edition
def test_screens_and_sheets_carry_the_credit(site, edition):
    for game in games():
        for name in (edition.screen(game), edition.sheet(game)):
            assert squeezed(game.credit.show(Locale(edition.lang))) in pages(site / name)[-1], name


@every_edition
def test_nothing_is_set_under_8_points(site, edition):
    for name in books(edition) + handouts(edition):
        for number, page in enumerate(PdfDocument(site / name), 1):
            assert min(map(type_size, texts(page))) >= 8, (name, number)


@every_edition
def test_only_the_last_page_of_a_book_ends_early(site, edition):
    footer = 55
    for name in books(edition):
        for number, page in list(enumerate(PdfDocument(site / name), 1))[1:-1]:
            lowest = min(bottom for text in texts(page) if (bottom := text.get_bounds()[1]) > footer)
            assert lowest < 0.35 * page.get_height(), (name, number)
        assert len(pages(site / name)[-1]) > 120, f"{name} ends on a page with next to nothing"


@every_edition
def test_a_blank_sheet_has_every_field_and_option(site, edition):
    for game in games():
        (text,) = pages(site / edition.sheet(game))
        for field in (*sheet(game.id).fields, *sheet(game.id).attack_fields):
            assert whole_row([field.label, *getattr(field, "options", {}).values()], Locale(edition.lang)) in text


@every_edition
def test_a_blank_sheet_is_linked_from_its_game_and_the_downloads(site, edition):
    for game in games():
        for page in ("downloads", f"{game.id}/characters"):
            assert edition.sheet(game) in (site / edition.lang / page / "index.html").read_text("utf-8")


def test_the_only_embedded_font_is_the_credited_one(site):
    fonts = {
        font for path in site.glob("print/*") for font in re.findall(rb"/BaseFont */\w+\+(\w+)", path.read_bytes())
    }
    assert fonts == {b"LibertinusSerif"}


def test_a_cross_reference_gives_the_right_page(site):
    text = pages(site / EDITIONS[0].book(games()[0]))
    title = squeezed(games()[0].rulings["no-margin"].title.show(Locale()))
    (number,) = set(re.findall(rf"§{re.escape(title)},p\.(\d+?)(?=\D)", "".join(text)))
    assert f"{title}THETEXT" in text[int(number) - 1]
