"""A page's HTML without what only the website can use, in an edition's units."""

import re

from lxml import html
from lxml.html import HtmlElement

_MEASURE = re.compile(r"\d[\d,.]*\u00a0(?:km/h|kg|km|m|t|US tons?|mph|lb|ft|mi)\b")
_HEADINGS = ("h1", "h2", "h3", "h4")


def drop_online(content: HtmlElement) -> None:
    """A heading of the class `online` takes its whole section with it."""
    for element in content.find_class("online"):
        for follower in list(element.itersiblings()) if element.tag in _HEADINGS else ():
            if follower.tag in _HEADINGS and str(follower.tag) <= str(element.tag):
                break
            follower.drop_tree()
        element.drop_tree()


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
