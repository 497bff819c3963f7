import csv
import io

from generator.pages.tables import table_csv
from rules.catalogue import game
from rules.core import Row, Signed, Table, Text
from rules.core.wording.locale import Locale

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


def test_text_never_becomes_a_formula():
    table = Table("t", Text("", ""), ("name", "bonus"), lambda: [Row(1, ("=1+1", Signed(-2)))])
    assert rows(table, Locale())[1] == ["'=1+1", "-2"]
