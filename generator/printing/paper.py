"""A page's HTML without what only the website can use, in an edition's units."""

import re

from lxml import html
from lxml.html import HtmlElement

_MEASURE = re.compile(r"\d[\d,.]*\u00a0(?:km/h|kg|km|m|t|US tons?|mph|lb|ft|mi)\b")


def leave_the_web(content: HtmlElement) -> None:
    """Paper has no calculators, nor the words about them. A worked example's diagram becomes a figure."""
    for element in content.xpath(".//form") + content.find_class("online"):
        element.drop_tree()
    # A table repeats no question that its page asks elsewhere.
    asked = set(content.xpath(".//a[@class='ruling'][not(ancestor::figure)]/@href"))
    for link in content.xpath(".//figure//a[@class='ruling']"):
        if link.get("href") in asked:
            link.getparent().remove(link)
        asked.add(link.get("href"))
    # Nor does a chapter, whose later marks stand alone.
    met = set()
    for link in content.xpath(".//a[@class='ruling']"):
        if link.get("href") in met:
            link.set("class", "ruling-again")
        met.add(link.get("href"))
    for mark in content.xpath(".//span[@data-pictured]"):
        figure = html.Element(
            "figure", {"data-diagram": mark.get("data-pictured"), "data-inputs": mark.get("data-inputs")}
        )
        mark.getparent().addnext(figure)
        mark.drop_tree()


def keep_units(content: HtmlElement, imperial: bool, metric: bool) -> None:
    """With both, each measure in feet or pounds is followed by the metric one, in a <small>."""
    for figure in content.xpath(".//figure[contains(@class, 'imperial')]"):
        figure.drop_tree()
    for converted in content.xpath(".//span[@class='imperial']"):
        original = converted.getprevious()
        if imperial and metric:
            _add_metric(converted, original.text)
        (original if imperial else converted).drop_tree()


def _add_metric(converted: HtmlElement, original: str) -> None:
    text = converted.text or ""
    measures, originals = list(_MEASURE.finditer(text)), _MEASURE.findall(original)
    # A sentence that gives both already has more of them.
    if not measures or len(measures) != len(originals):
        return
    ends = [measure.end() for measure in measures]
    converted.text = text[: ends[0]]
    for words, start, end in zip(originals, ends, [*ends[1:], len(text)], strict=True):
        small = html.Element("small")
        small.text, small.tail = words, text[start:end]
        converted.append(small)
