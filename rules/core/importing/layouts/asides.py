"""Lines that are kept as notes whatever figures they hold, such as hit locations or a loss of Sanity."""

import re

from rules.core.importing.page import LONGEST_LINE, Page


def asides(page: Page) -> None:
    aside = re.compile(rf"[| ]*+(?:{page.lexicon.vocabulary.asides or '(?!)'})")
    for start, end in page.lines():
        if end - start > LONGEST_LINE or aside.match(page.plain, start, end):
            page.claim(start, end)
