"""One French term for one thing: those that were given up do not come back."""

import re

import pytest

from generator.support.paths import PROJECT
from generator.translating.catalogues import domains

EVERYWHERE = r"défaire|électrocutée?|couverts?|(?<!tir de )couvertures?|modificateurs? de blessures?"
# What every game shares has neither « dégâts » nor « dommages », since each game keeps one of the two.
SHARED = r"dégâts?|dommages?|^tombe$|à terre"
GIVEN_UP = {
    "core": SHARED,
    "site": SHARED,
    "compare": r"dommages?",
    "bulletproof": r"dommages?",
    "shadowrun": r"dégâts?",
    "three_d6": r"dommages?|tours?|estropi\w+|tomb\w+ à 0",
    "brp": r"dommages?|son résultat|inconscient",
    "vitality": r"dommages?",
}
MASCULINE = (
    r"probablement mort|inconscient|affaibli|stupéfait|entravé|touché|soigneur|brûlé|blessé|assommé|surpris|étendu"
    r"|maîtrisé|caché"
)


def french(name):
    strings = (message.string for message in domains()[name].read("fr") if message.id)
    return [text for string in strings for text in ([string] if isinstance(string, str) else string)]


@pytest.mark.parametrize("name", GIVEN_UP)
def test_a_term_that_was_given_up_is_in_no_catalogue_or_page(name):
    pages = [page.read_text("utf-8") for page in (PROJECT / "site_src/fr" / name).glob("*.md")]
    assert pages or name in ("core", "site")
    given_up = re.compile(rf"\b(?:{EVERYWHERE}|{GIVEN_UP[name]})\b", re.IGNORECASE)
    assert [text for text in french(name) + pages if given_up.search(text)] == []


@pytest.mark.parametrize("name", GIVEN_UP)
def test_no_label_for_a_character_is_masculine_only(name):
    assert [label for label in french(name) if re.fullmatch(MASCULINE, label, re.IGNORECASE)] == []
