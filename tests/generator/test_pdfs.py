import ctypes
import re
import unicodedata
from functools import cache
from itertools import pairwise

import pytest
from pypdfium2 import PdfDocument, raw

from generator.offline.downloads import EDITIONS, editions
from generator.pages.outline import topic_pages
from rules import games
from rules.catalogue import game, played_ids, sheet_layout
from rules.core.characters.printed import blank_sheet
from rules.core.wording.locale import Locale
from rules.core.wording.text import show

every_edition = pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: f"{edition.lang}-{edition.label}")
POINTS = {"a4": (595, 842), "us-letter": (612, 792)}
LONG_LIST = 22
ONLINE = r"\b(?:calculat(?:or|eur|rice)s?|menus?|trackers?|suivi de combat|click|cliquez|saisissez|this site|ce site)\b"


def squeezed(text):
    """Without the spaces and hyphens that line breaks add or remove."""
    return re.sub(r"[\s\u00ad\ufffe\x02-]", "", unicodedata.normalize("NFKC", text))


@cache
def written(path):
    return [page.get_textpage().get_text_range() for page in PdfDocument(path)]


@cache
def pages(path):
    return list(map(squeezed, written(path)))


def texts(page):
    return list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT]))


def type_size(text):
    size = ctypes.c_float()
    assert raw.FPDFTextObj_GetFontSize(text, size)
    return round(size.value * abs(text.get_matrix().d), 2)


def books(edition):
    return [edition.book(), *map(edition.book, games())]


def loose_sheets(edition):
    return [name(one) for one in games() for name in (edition.screen, edition.handout, edition.sheet)]


def whole_row(cells, locale):
    return squeezed("".join(show(cell, locale) for cell in cells))


def without_metric(text):
    """A US Letter booklet follows each measure with the metric one, in brackets or on a second line."""
    return re.sub(r"\s\(\d[\d,.]*\s(?:km/h|kg|km|m|t)\)|\r\n\d[\d,.]*\s(?:km/h|kg|km|m|t)\b", "", text)


def assert_holds(printed, table, locale):
    """Each row and note is on a page that has the headings. Only a long list may take two pages."""
    wanted = [whole_row(cells, locale) for cells in (*(row.cells for row in table.rows()), *zip(table.notes))]
    headed = [page for page in printed if whole_row(table.columns, locale) in page]
    assert [row for row in wanted if not any(row in page for page in headed)] == [], table.name
    assert len(wanted) > LONG_LIST or any(all(row in page for row in wanted) for page in headed), table.name


@every_edition
def test_every_table_is_printed_whole(site, edition):
    for one in games():
        for path in (site / edition.book(one), site / edition.book()):
            printed = [
                page + squeezed(without_metric(text)) for page, text in zip(pages(path), written(path), strict=True)
            ]
            for table in one.tables.values():
                assert_holds(printed, table, Locale(edition.lang, edition.units))


@every_edition
def test_a_booklet_has_its_rulings_and_credit(site, edition):
    for one in games():
        text = "".join(pages(site / edition.book(one)))
        for words in [one.credit, *(ruling.title for ruling in one.rulings.values())]:
            assert squeezed(words.show(Locale(edition.lang))) in text


@every_edition
def test_bookmarks_lead_to_each_topic(site, edition):
    for one in games():
        path = site / edition.book(one)
        marks = {mark.get_title(): mark.get_dest().get_index() for mark in PdfDocument(path).get_toc(max_depth=1)}
        for title in ["Index", *(page.title(edition.lang) for page in topic_pages(one))]:
            assert squeezed(title) in pages(path)[marks[title]]


@every_edition
def test_paper_sizes_and_page_counts(site, edition):
    def sizes(name):
        return [tuple(map(round, page.get_size())) for page in PdfDocument(site / name)]

    upright = POINTS[edition.paper]
    assert set(sizes(edition.book())) == {upright}
    for one in games():
        assert sizes(edition.screen(one)) in [[upright[::-1]] * count for count in (2, 3, 4)]
        assert sizes(edition.sheet(one)) == sizes(edition.handout(one)) == [upright]


@every_edition
def test_loose_sheets_carry_the_credit(site, edition):
    for one in games():
        for name in (edition.screen(one), edition.handout(one), edition.sheet(one)):
            assert squeezed(one.credit.show(Locale(edition.lang))) in pages(site / name)[-1], name


@every_edition
def test_nothing_is_set_under_8_points_or_9_on_a_screen(site, edition):
    # The book of all the games has the booklets' own pages.
    for name in books(edition)[1:] + loose_sheets(edition):
        for number, page in enumerate(PdfDocument(site / name), 1):
            assert min(map(type_size, texts(page))) >= (9 if "-screen-" in name else 8), (name, number)


@every_edition
def test_every_pdf_is_tagged(site, edition):
    for name in books(edition) + loose_sheets(edition):
        assert raw.FPDFCatalog_IsTagged(PdfDocument(site / name)), name


@every_edition
def test_paper_never_speaks_of_the_website(site, edition):
    for name in books(edition)[1:] + loose_sheets(edition):
        assert re.findall(ONLINE, " ".join(written(site / name)), re.IGNORECASE) == [], name


@every_edition
def test_a_screen_sends_no_one_to_another_table_or_to_a_gap_in_the_source(site, edition):
    for one in games():
        text = " ".join(written(site / edition.screen(one)))
        assert re.findall(r"voir la table|see the table|source ne |source does not", text, re.IGNORECASE) == []


def test_us_letter_gives_a_rough_figure_in_feet_then_in_metres(site):
    a4, letter = ("".join(pages(site / edition.book(game("bulletproof")))) for edition in editions("en"))
    assert "Upto50ft(16m)" in letter
    assert "Upto16m" in a4
    assert "Upto50ft" not in a4


@every_edition
def test_no_page_of_a_booklet_is_half_empty_but_the_last(site, edition):
    footer = 55
    for name in books(edition)[1:]:
        for number, page in list(enumerate(PdfDocument(site / name), 1))[1:-1]:
            lowest = min(bottom for text in texts(page) if (bottom := text.get_bounds()[1]) > footer)
            assert lowest < 0.5 * page.get_height(), (name, number)
        assert len(pages(site / name)[-1]) > 120, f"{name} ends on a page with next to nothing"


@every_edition
def test_a_blank_sheet_has_every_panel_box_and_tick_of_its_layout(site, edition):
    for game_id in played_ids():
        (text,) = pages(site / edition.sheet(game(game_id)))
        rows = blank_sheet(sheet_layout(game_id), Locale(edition.lang, edition.units))["rows"]
        for panel in (panel for row in rows for stack in row for panel in stack["panels"]):
            labels = [item["label"] for item in (*panel.get("items", ()), *panel.get("columns", ()))]
            ticks = [label for group in panel.get("groups", ()) for label, _ in group["options"]]
            for words in (panel["title"].upper(), *labels, *ticks):
                assert squeezed(words) in text, game_id


def test_shadowruns_blank_sheet_has_tracks_with_their_wound_modifiers(site):
    (text,) = pages(site / EDITIONS[0].sheet(game("shadowrun")))
    assert "PHYSICALTRACK−1−2−3−4−5−6" in text
    assert "STUNTRACK−1−2−3−4" in text


@every_edition
def test_each_pdf_is_linked_from_the_downloads_and_a_blank_sheet_from_its_game(site, edition):
    downloads = (site / edition.lang / "downloads/index.html").read_text("utf-8")
    assert [name for name in books(edition) + loose_sheets(edition) if name not in downloads] == []
    for one in games():
        assert edition.sheet(one) in (site / edition.lang / one.id / "characters/index.html").read_text("utf-8")


def test_the_only_embedded_fonts_are_the_credited_ones(site):
    fonts = {
        font for path in site.glob("print/*") for font in re.findall(rb"/BaseFont */\w+\+(\w+)", path.read_bytes())
    }
    assert fonts == {b"LibertinusSerif"}


@every_edition
def test_a_rulings_question_is_at_the_foot_of_its_marks_page_with_the_page_of_its_answer(site, edition):
    for one in games():
        text, asked = pages(site / edition.book(one)), 0
        for ruling in one.rulings.values():
            question = squeezed(ruling.title.show(Locale(edition.lang, edition.units)))
            for before, page in pairwise(text):
                for mark, answered in re.findall(rf"(§\d+){re.escape(question)}p\.(\d+)", page):
                    # When a foot is full, its last notes run on to the next page.
                    assert (before + page).count(mark) > 1, (one.id, question)
                    assert mark + question in text[int(answered) - 1], (one.id, question)
                    asked += 1
        assert asked >= len(one.rulings)


@every_edition
def test_a_chapter_that_marks_a_ruling_twice_asks_its_question_once(site, edition):
    text = "".join(pages(site / edition.book(game("brp"))))
    question = squeezed(game("brp").rulings["fall"].title.show(Locale(edition.lang, edition.units)))
    (mark,) = re.findall(rf"(§\d+){re.escape(question)}p\.", text)
    # Its two marks, its note and its answer.
    assert text.count(mark) == 4


@every_edition
def test_a_screens_page_number_is_the_booklets(site, edition):
    title = {"en": "Recoil", "fr": "Recul"}[edition.lang]
    (number,) = re.findall(rf"{title}\sp\.\s(\d+)", " ".join(written(site / edition.screen(game("shadowrun")))))
    marks = PdfDocument(site / edition.book(game("shadowrun"))).get_toc()
    found = next(mark for mark in marks if title.lower() in mark.get_title().lower())
    assert found.get_dest().get_index() + 1 == int(number)
