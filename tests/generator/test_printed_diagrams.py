"""Diagrams on paper."""

import json
import re

import pytest
from lxml import etree

from generator.pages.diagrams import diagram_names, printed
from generator.printing.typesetting import typeset
from generator.support.errors import BuildError
from rules.catalogue import game, games
from rules.core.wording.locale import Locale

EVERY = """
#set document(title: "Every diagram")
#for d in json("drawn.json") [#image(bytes(d.svg), format: "svg", width: d.width * 1pt, alt: d.description)]
"""


def test_every_diagram_stands_alone_and_typst_sets_it():
    drawn = [printed(one, name, Locale("fr", "imperial"), 240) for one in games() for name in diagram_names(one)]
    for one in drawn:
        svg = etree.fromstring(one.svg)
        assert "var(" not in one.svg
        assert 240 / float(svg.get("viewBox").split()[2]) * int(svg.get("font-size")) == pytest.approx(9)
        assert one.title and one.description
        assert all(link.x + link.width <= one.width and link.y + link.height <= one.height for link in one.links)
    files = {
        "main.typ": EVERY,
        "drawn.json": json.dumps([one._asdict() for one in drawn]),
    }
    assert b"Libertinus" in typeset("diagrams", files)


def test_a_flowchart_keeps_its_links_and_a_calculators_diagram_takes_inputs():
    assert "brp/combat/#defence" in [link.rule for link in printed(game("brp"), "attack", Locale(), 240).links]
    assert "Success: 13–60" in printed(game("brp"), "d100", Locale(), 240, inputs={"skill": 60}).description
    with pytest.raises(BuildError, match="does not draw blast"):
        printed(game("bulletproof"), "blast", Locale(), 240, inputs={"radius": 0})


def test_a_worked_examples_diagram_converts_as_roughly_as_its_text():
    grenade = {"rating": 5, "radius": 16, "distance": 12}
    told = printed(game("bulletproof"), "blast", Locale("en", "imperial"), 240, inputs=grenade).description
    assert re.findall(r"([\d.]+)\sft", told) == ["25", "50", "40"]
