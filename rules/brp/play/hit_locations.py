"""Hit locations in a stat block. Our rules have none, and their points are not the character's."""

import re

from rules.core.importing.page import Page

_PLACES = (
    r"(?:(?:right|left|r\.?|l\.?) ?(?:hind|fore|front)?[ -]?(?:leg|arm|wing)|head|chest|abdomen|torso|body|tail"
    r"|(?:hind|fore)[ -]?(?:quarters?|q)|(?:jambe|bras|aile|patte)(?: avant| arriere)? (?:droite?|gauche|d|g)\.?"
    r"|tete|poitrine|torse|thorax|queue)"
)
LOCATION = (
    r"(?:1?d20[ |]+)?(?:(?:hit )?locations?|localisations?)\b"
    rf"|(?:\d\d?(?:-\d\d?)?[ |]+)?{_PLACES}[ :|(,]+(?:\d|ap\b|hp\b|pa\b|pv\b|armo|armure)(?!.*(?:%|\dd\d))"
)
"""The start of a line that heads them, or gives a usual one."""
_POINTS = r"(?:ap|hp|pa|pv|armou?r|armure|hit points) ?:? ?\d{1,2}"
_PART = rf"(?:\d\d?(?:-\d\d?)? )?[^\W\d][^\d\n:(]{{0,30}}?[ :(]{{1,3}}{_POINTS}[ ,;/]{{1,3}}{_POINTS}[). ]*+"
_PARTS = re.compile(rf"(?:^{_PART}(?:\n|\Z)){{2,}}+", re.MULTILINE)
_CHARACTERISTIC = re.compile(r"\b(?:con|siz|tai)\b")


def other_locations(page: Page) -> None:
    """Below a creature's characteristics, several lines of a word with only its armour and its hit points."""
    if first := _CHARACTERISTIC.search(page.text.lower()):
        for found in _PARTS.finditer(page.plain, first.end()):
            page.claim(*found.span())
