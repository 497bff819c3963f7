"""One French term for one thing: those that were given up do not come back."""

import re

import pytest

from generator.support.paths import PROJECT
from generator.translating.catalogues import domains

COVER = r"couverts?|couvertures?"
GIVEN_UP = {
    "bulletproof": COVER,
    "compare": COVER,
    "brp": rf"{COVER}|dommages",
    "vitality": rf"{COVER}|dommages",
    "shadowrun": r"couverts?|(?<!tir de )couvertures?|dégâts?|électrocutée?|modificateurs? de blessures?",
    "three_d6": rf"{COVER}|tours?|estropi\w+|tomb\w+ à 0",
}
MASCULINE = r"(probablement mort|inconscient|affaibli|stupéfait|entravé|touché|soigneur)"


def french(name):
    return [message.string for message in domains()[name].read("fr") if message.id]


@pytest.mark.parametrize("name", GIVEN_UP)
def test_a_term_that_was_given_up_is_in_no_catalogue_or_page(name):
    pages = [page.read_text("utf-8") for page in (PROJECT / "site_src/fr" / name).glob("*.md")]
    found = re.findall(rf"\b(?:{GIVEN_UP[name]})\b", "\n".join(french(name) + pages), re.IGNORECASE)
    assert pages and found == []


@pytest.mark.parametrize("name", GIVEN_UP)
def test_no_label_for_a_character_is_masculine_only(name):
    assert [label for label in french(name) if re.fullmatch(MASCULINE, label, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", ["core", "site"])
def test_what_every_game_shares_does_not_say_degats_where_shadowrun_says_dommages(name):
    assert [text for text in french(name) if re.search(r"dégâts|^tombe$|défaire", str(text), re.IGNORECASE)] == []
