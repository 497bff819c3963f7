"""A stat block's attributes and armour: initials that mean two things, augmented ratings, and pieces that are worn."""

import re

from rules.core.importing.drafts import Draft, Entry, quoted
from rules.core.importing.page import Find, Page
from rules.shadowrun import t
from rules.shadowrun.play.sheet import ATTRIBUTES

_GARMENT = re.compile(
    r"\b(?:armou?r(?:ed)?|jacket|vest|coat|\w*suit|clothing|leathers?|helmet|shield"
    r"|armure|gilet|veste|manteau|blouson|casque|bouclier)\b"
)
_PAIR = re.compile(r"(?<![\w/.])(\+?\d{1,2} ?/ ?\+?\d{1,2})(?![\w/])")
_MOST_AUGMENTED = 7
_AUGMENTED = re.compile(r"(\d+) ?[(\[/] ?(\d+) ?[)\]]?")


def armour_worn(page: Page) -> None:
    """A pair of ratings after a piece's name, as in "Lined coat (6/4)", or on the lines under a heading "Armor"."""
    is_under, last = False, 0
    for start, end, under, _ in page.stretches:
        is_heading = (
            not re.search(r"\d", page.plain[start:end]) and page.lexicon.field_of(page.plain[start:end]) == "armour"
        )
        is_under = is_heading or (is_under and page.text.count("\n", last, start) == 1)
        last, free = end, start
        for pair in _PAIR.finditer(page.plain, start, end) if under != "prose" else ():
            name = re.split(r"[,;]", page.plain[max(free, pair.start() - 80) : pair.start()])[-1]
            label = re.split(r"[\d|·]", name.rstrip(" :|(["))[-1]
            if page.lexicon.field_of(label) is None and (is_under or _GARMENT.search(name)):
                entry = Entry()
                page.put(entry, "worn", pair[1].replace(" ", ""), *pair.span())
                page.found(Find(*pair.span(), "figures", entry))
            free = pair.end()


def read_figures(draft: Draft) -> None:
    _read_initials(draft)
    _read_armour(draft)
    for quote in draft.quotes:
        # The second of "4 (6)" or "4/6" is the augmented rating. That of "4 (30)" may be its cost, and is asked about.
        both = quote.field in (*ATTRIBUTES, "edge", "passes") and _AUGMENTED.fullmatch(quote.value[:20])
        if both and 0 <= int(both[2]) - int(both[1]) <= _MOST_AUGMENTED:
            quote.value = both[2]
    used = (quote for quote in reversed(draft.quotes) if quote.fate == "used")
    draft.cells = {quote.field: quote.value for quote in used} | {"name": draft.cells["name"]}


def _read_initials(draft: Draft) -> None:
    """C is Constitution or Charisma, and Ch is Charisme or Chance: whichever no other label gives, in that order."""
    for initial, meanings in (("c", ("body", "charisma")), ("ch", ("charisma", "edge"))):
        quotes, free = draft.quoted(initial), [name for name in meanings if not draft.quoted(name)]
        if initial == "c" and len(quotes) == 1 and len(free) == 2 and not draft.quoted("ch"):
            message = t("Is {words} Body (Constitution) or Charisma?", words=quoted(quotes[0].words))
            answer = draft.ask("initial", message, {name: ATTRIBUTES[name] for name in free}, shared=True)
            free = [answer] if answer else []
            quotes[0].fate = "used" if answer else "asked"
        for quote, name in zip(quotes, [*free, *meanings[-1:] * len(quotes)], strict=False):
            quote.field = name


def _read_armour(draft: Draft) -> None:
    """A stated total holds. Pieces marked + add to any other, and several others are asked about."""
    pieces = draft.quoted("worn")
    added = [quote for quote in pieces if quote.value.startswith("+")]
    is_stated = any(draft.quoted(name) for name in ("armour", "ballistic", "impact"))
    extra = [sum(int(quote.value.split("/")[side]) for quote in added) for side in (0, 1)]
    for quote in pieces:
        if is_stated or quote.value.startswith("+"):
            quote.field, quote.fate = "", "left"
        else:
            totals = (int(own) + more for own, more in zip(quote.value.split("/"), extra, strict=True))
            quote.field, quote.value = "armour", "/".join(map(str, totals))
            quote.words = quote.value
    if added and draft.quoted("armour") and not is_stated:
        draft.remarks.append(t("The armour counts the pieces marked +."))
