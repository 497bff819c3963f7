"""One value for each figure. What can be read in several ways is asked, and is missing until it is answered."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress

from rules.core.importing.drafts import Draft, Entry, quoted
from rules.core.importing.labels import key
from rules.core.importing.marks import DICE, SAYS_AVERAGE
from rules.core.importing.vocabulary import Lexicon, spellings
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Choice, Choices, Dice, Field, Flag, Number, Wholes
from rules.core.inputs.parsing import MAX_CHARACTERS, parse_dice, tidy
from rules.core.wording.text import Json, Value, t

_MOST_OPTIONS = 12
_NOTHING = re.compile(r"[-?,;/ ]*|n/?a|none|aucune?|neant")
_TICKS = {"x": True, "y": True, "o": True, "n": False, "✓": True, "✔": True}
_ROLL = re.compile(rf"(?<!\d)\(?({DICE})\)?(?: ?[x×*] ?(\d{{1,2}}))?")
_LIMITING = "only|vs|versus|against|spell|seulement|uniquement|contre|sort"
_LIMIT = rf"[(\[][^()\[\]\d]{{0,40}}\b(?:{_LIMITING})\b[^()\[\]\d]{{0,60}}[)\]]"
_LIMIT_WITHIN, _LIMIT_AFTER = re.compile(_LIMIT, re.IGNORECASE), re.compile(f" ?{_LIMIT}", re.IGNORECASE)


def respell(entry: Entry, fields: Mapping[str, Field], lexicon: Lexicon) -> None:
    """Options by their label, ticks as people make them, and a dash for no figure."""
    for name, cell in list(entry.cells.items()):
        field = fields.get(name)
        if name in ("name", "notes") or not isinstance(cell, str) or len(cell) > MAX_CHARACTERS:
            continue
        if isinstance(field, Choice) and (option := _option(field, cell, lexicon)) in field.options:
            entry.cells[name] = option
        elif _NOTHING.fullmatch(tidy(cell)):
            del entry.cells[name]
        elif isinstance(field, Choices):
            whole = (part.strip() for part in re.split("[,;]", cell))
            parts = (one for part in whole for one in _split_options(field, part, lexicon))
            entry.cells[name] = [_option(field, part, lexicon) for part in parts]
        elif isinstance(field, Flag):
            entry.cells[name] = _TICKS.get(cell.lower(), cell)
        elif isinstance(field, Number) and not isinstance(field, Wholes):
            entry.cells[name] = re.sub(r"\s*%|(?<=\d)[ -]?(?:points?|pts?)\.?$", "", cell)


def _option(field: Choice | Choices, cell: str, lexicon: Lexicon) -> Json:
    said = key(cell)
    name, meant = lexicon.words.get(said, ("", cell))
    labelled = (option for option, label in field.options.items() if said in spellings(option, label))
    return cell if cell in field.options else next(labelled, meant if name == field.name else cell)


def _split_options(field: Choices, words: str, lexicon: Lexicon) -> list[str]:
    return [words] if _option(field, words, lexicon) in field.options else re.split(" and | et ", words)


def choose_among_quotes(draft: Draft, entry: Entry, name: str, label: Value, topic: str) -> None:
    """For a field that is given several times."""
    quotes = entry.quoted(name)
    rivals = list({tidy(str(quote.value)).replace(" ", "").strip("+%"): quote for quote in quotes[::-1]}.values())
    if len(rivals) < 2:
        return
    options = {str(quote.value): quote for quote in quotes if quote in rivals[-_MOST_OPTIONS:]}
    message = t("Several figures are given for {label}. Which is right?", label=label)
    message = message if label else t("These figures disagree. Which is right?")
    chosen = draft.ask(topic, message, {value: quote.words or value for value, quote in options.items()})
    if chosen is None:
        entry.drop(name, "asked")
        return
    entry.cells[name] = options[chosen].value
    for quote in quotes:
        quote.fate = "used" if quote is options[chosen] else "left"


def choose_reading(draft: Draft, entry: Entry, name: str, field: Field | None, topic: str) -> None:
    """For "3D6 (10-11)", "9/12" or "4D6/2D6". All the averages of a file are asked about at once."""
    cell = entry.cells.get(name)
    if not isinstance(cell, str) or len(cell) > MAX_CHARACTERS or isinstance(field, Wholes):
        return
    readings, are_averages = (
        _numbers(tidy(cell)) if isinstance(field, Number) and not field.lettered else ([cell], False)
    )
    if isinstance(field, Dice) and re.search(r"d\d[^/]*/ ?\d*d\d", tidy(cell)):
        readings = [part.strip() for part in re.split(r"/(?= ?\d*[dD]\d)", cell)]
    elif isinstance(field, Dice) and (repeated := re.fullmatch(r"(.+?) ?[x×] ?\d", cell)):
        # It may be the number of such attacks.
        readings = [repeated[1], cell]
    words = quoted(next((quote.words for quote in entry.quoted(name)), entry.words))
    if are_averages:
        message = t("Some figures are dice or a range, such as {words}. Which average goes on the sheet?", words=words)
        chosen = draft.ask("average", message, {"0": t("The lower"), "1": t("The higher")}, shared=True)
    elif len(set(readings)) > 1:
        message = t("{words} holds several figures. Which goes on the sheet?", words=words)
        options = {str(place): reading for place, reading in enumerate(readings[:_MOST_OPTIONS])}
        chosen = draft.ask(topic, message, options)
    else:
        chosen = "0"
    if chosen is None:
        entry.drop(name, "asked")
    else:
        entry.cells[name] = readings[int(chosen)]


def ask_if_limited(draft: Draft, name: str) -> None:
    """The sheet's figure counts every time, and that of "Armour 6 (only against fire)" may not."""
    for quote in draft.quoted(name)[:1]:
        after = _LIMIT_AFTER.match(draft.source, quote.spans[-1][1]) if quote.spans else None
        if not (after or _LIMIT_WITHIN.search(quote.words)):
            continue
        message = t("Should {words} count every time?", words=quoted(quote.words + (after[0] if after else "")))
        answer = draft.ask(f"{name}:limit", message, {"yes": t("Yes"), "no": t("No")})
        quote.is_kept = True
        if answer != "yes":
            draft.drop(name, "left" if answer else "asked")


def _numbers(cell: str) -> tuple[list[str], bool]:
    """Its readings, and whether they are the two ends of an average.

    >>> _numbers("2d6+4 (11)"), _numbers("3d6"), _numbers("9/12")
    ((['11'], False), (['10', '11'], True), (['9', '12'], False))
    """
    cell = re.sub(SAYS_AVERAGE, "", re.sub(" (?:of|sur) ", "/", cell))
    rest = _ROLL.sub(" ", cell).strip(" ()[]|:=") if "d" in cell else cell
    if ends := re.fullmatch(r"(\d+) ?- ?(\d+)", rest):
        return ([ends[1], ends[2]], True) if int(ends[1]) < int(ends[2]) else ([cell], False)
    if re.fullmatch(r"\d+(?:[ /|()\[\]]+\d+)*[)\]]?", rest):
        return re.findall(r"\d+", rest), False
    if not rest and (roll := _ROLL.fullmatch(cell)):
        with suppress(InputError):
            mean = parse_dice(roll[1]).mean() * int(roll[2] or 1)
            return [str(math.floor(mean)), str(math.ceil(mean))], True
    return [cell], False
