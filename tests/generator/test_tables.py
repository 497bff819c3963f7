import csv
import io
import re

import pytest

from generator.pages.documents import read_page
from generator.pages.spreadsheets import table_csv
from rules.catalogue import game, games
from rules.core import Row, Signed, Table, joined, metres, seconds
from rules.core.wording.locale import LANGS, Locale

TABLES = game("bulletproof").tables


def rows(table, locale, delimiter=","):
    return list(csv.reader(io.StringIO(table_csv(table, locale).decode("utf-8-sig")), delimiter=delimiter))


def test_figures_are_bare_numbers_with_the_unit_in_the_heading():
    heading, *body = rows(TABLES["benchmarks"], Locale())
    assert (heading[2], body[4][:4]) == ("Lifts (kg)", ["5", "brick", "2000", "60"])
    heading, *body = rows(TABLES["benchmarks"], Locale("en", "imperial"))
    assert (heading[2], body[0][2]) == ("Lifts (lb)", "110")


def test_french_spreadsheets_get_semicolons_and_decimal_commas():
    heading, *body = rows(TABLES["task_odds"], Locale("fr"), ";")
    assert (heading[4], body[3][4]) == ("Difficulté 12 (%)", "41,666667")


def column(*cells):
    table = Table("t", joined(), ("heading",), lambda: [Row(key, (cell,)) for key, cell in enumerate(cells)])
    return [cell for (cell,) in rows(table, Locale())]


@pytest.mark.parametrize("text", ["=1+1", "+1+A1", "-1+A1", "@SUM(A1)", "\t=1+1", " =1+1"])
def test_text_never_becomes_a_formula(text):
    note = joined(text)
    table = Table("t", joined(), (text, "bonus"), lambda: [Row(1, (text, Signed(-2)))], notes=[note])
    assert rows(table, Locale()) == [["'" + text, "bonus"], ["'" + text, "-2"], ["", ""], ["'" + text, ""]]


def test_a_number_among_words_is_still_a_number():
    assert column(Signed(2), "varies", Signed(-3), "−1", None) == ["heading", "2", "varies", "-3", "-1", ""]
    assert column(metres(3), "any") == ["heading (m)", "3", "any"]
    assert column(metres(3), 4) == ["heading", "3\u00a0m", "4"]


def test_durations_share_one_unit():
    assert column(seconds(43200), seconds(129600)) == ["heading (h)", "12", "36"]
    assert column(seconds(6), seconds(60)) == ["heading (s)", "6", "60"]


def test_the_face_00_is_100():
    _, *body = rows(game("brp").tables["chances"], Locale())
    assert (body[0][3:], body[19][3:]) == (["1", "96–100"], ["1–20", "100"])


@pytest.mark.parametrize(("lang", "delimiter"), [("en", ","), ("fr", ";")])
def test_every_table_keeps_its_notes_and_disguises_no_number(lang, delimiter):
    disguised = re.compile(r"('?[+−]|'-?)[\d.,]+|0\d+|\d+(\s\d{3})+|[\d.,]+\s?%")
    for table in (table for owner in games() for table in owner.tables.values()):
        written = rows(table, Locale(lang), delimiter)
        assert not [cell for row in written for cell in row if disguised.fullmatch(cell)], table.name
        notes = [row[0].removeprefix("'") for row in written[len(list(table.rows())) + 2 :]]
        assert notes == [note.show(Locale(lang)) for note in table.notes]


def test_no_two_files_download_under_one_name(site):
    names = {
        (page.parent / link.get("href")).resolve(): link.get("download")
        for lang in LANGS
        for page in (site / lang).rglob("index.html")
        for link in read_page(page).xpath("//figure//a[@download]")
    }
    assert len(set(names.values())) == len(names) == len(list(site.rglob("*.csv")))
    assert names[(site / "fr/brp/tables/falls.csv").resolve()] == "brp-falls-fr.csv"
