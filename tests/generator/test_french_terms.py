"""One French term for each thing, in the catalogues and on the pages."""

import re

import pytest

from generator.support.paths import PROJECT
from generator.translating.catalogues import domains

EVERYWHERE = r"défaire|électrocuté|\bcouverts?\b|(?<!tir de )couverture|modificateurs? de blessures"
REJECTED = {
    "core": r"^tombe$|à terre",
    "shadowrun": r"dégâts?",
    "brp": r"dommages?|son résultat|\binconscient\b",
    "vitality": r"dommages?",
}


def french(name):
    return [message.string for message in domains()[name].read("fr") if message.id]


@pytest.mark.parametrize("name", REJECTED)
def test_no_rejected_term_is_back(name):
    pages = [page.read_text("utf-8") for page in (PROJECT / "site_src/fr" / name).glob("*.md")]
    assert pages or name == "core"
    rejected = re.compile(f"{EVERYWHERE}|{REJECTED[name]}", re.IGNORECASE)
    assert [found[0] for text in (*french(name), *pages) for found in rejected.finditer(text)] == []


@pytest.mark.parametrize("name", REJECTED)
def test_no_label_is_only_masculine(name):
    labels = {"inconscient", "brûlé", "blessé", "assommé", "surpris", "étendu", "maîtrisé", "caché"}
    assert not labels & {text.lower() for text in french(name)}
