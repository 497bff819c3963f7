"""The diagrams of an answer, as a reader sees them."""

import re
from functools import cache

from lxml import etree

from rules import answer, calculators
from tests.samples import sample_requests


def figures(markup):
    return re.findall(r'<figure class="diagram".*?</figure>', markup)


class Picture:
    def __init__(self, markup):
        self.figure = etree.fromstring(markup)
        self.name, self.title = self.figure.get("data-diagram"), self.figure.findtext("figcaption")
        self.description = self.figure.find(".//svg").get("aria-label")
        self.words = [plain(text.text or "") for text in self.figure.iter("text")]

    def number(self, pattern):
        """The one figure that `#` stands for, in English."""
        wanted = re.escape(pattern).replace(r"\#", r"(-?[\d,]+)")
        (found,) = {match[1] for line in (*self.words, plain(self.title)) if (match := re.search(wanted, line))}
        return int(found.replace(",", ""))

    def shapes(self, style):
        return [shape for shape in self.figure.iter() if shape.get("class") == style]


def plain(text):
    return text.replace("\u00a0", " ").replace("−", "-")


def pictures(reply):
    return {one.name.partition(".")[2]: one for one in map(Picture, figures(reply["html"]["detail"]))}


def drawn(calculator_id, request=(), /, **inputs):
    return pictures(answer({"calculator": calculator_id, "inputs": inputs, "html": "", **dict(request)}))


@cache
def sampled(calculator_id, count=25):
    """Answers in English, from the example to the limits."""
    requests = sample_requests(calculator_id, calculators()[calculator_id], count)
    return [reply for request in requests if "error" not in (reply := answer(request | {"html": ""}))]
