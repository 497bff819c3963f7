"""A draft, checked against the sheet. A bad figure goes to the notes, and the rest is kept."""

import re
from collections.abc import Mapping

from rules.core.characters.reading import NAME, Read, read_character
from rules.core.importing.drafts import Cells, Draft, left_out_remark, quoted, shortened
from rules.core.importing.folding import key
from rules.core.importing.vocabulary import Lexicon, keys, spellings
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Choice, Field, Flag, Number
from rules.core.inputs.parsing import MAX_CHARACTERS, tidy
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, Value, t

MOST_REMARKS = 60
_NOTHING = re.compile(r"[-?,;/ ]*|n/?a|none|aucune?|neant")
_TICKS = {"x": True, "y": True, "o": True, "n": False, "✓": True, "✔": True}


def settle(draft: Draft, number: int, lexicon: Lexicon, locale: Locale) -> tuple[Cells, list[Text]]:
    """The character as it is stored, and the notes on it."""
    _name(draft, number, locale)
    draft.cells = _respelt(draft.cells, lexicon.fields, lexicon)
    draft.attacks = [_respelt(attack, lexicon.attack_fields, lexicon) for attack in draft.attacks]
    if not draft.exact:
        _guess(draft, lexicon)
        lexicon.vocabulary.finish(draft)
    draft.cells, *draft.attacks = map(lexicon.sheet.respell, (draft.cells, *draft.attacks))
    for cells, known in ((draft.cells, lexicon.fields), *((one, lexicon.attack_fields) for one in draft.attacks)):
        for name in [name for name in cells if name not in known and name != "name"]:
            draft.left_out.append(f"{name} {shortened(cells.pop(name))}")
    read = _read(draft, lexicon, locale)
    if not draft.exact and _derive(draft, read, lexicon):
        read = _read(draft, lexicon, locale)
    remarks = [*capped(draft.remarks), *left_out_remark(draft.left_out)]
    return read.plain, [t("{name}: {remark}", name=read.plain["name"], remark=remark) for remark in remarks]


def capped(remarks: list[Text]) -> list[Text]:
    more = len(remarks) - MOST_REMARKS
    return remarks if more <= 1 else [*remarks[:MOST_REMARKS], t("{n} more notes are not shown.", n=more)]


def _name(draft: Draft, number: int, locale: Locale) -> None:
    name = draft.name if isinstance(draft.name, str) else shortened(draft.name) if type(draft.name) is int else ""
    if len(name := " ".join(name.split())) > MAX_CHARACTERS:
        name = name[:MAX_CHARACTERS]
        draft.remarks.append(t("The name was cut to {n} characters.", n=MAX_CHARACTERS))
    if not name.strip(" \u200b\u200e\u200f\u2060\ufeff"):
        name = t("Character {n}", n=number).show(locale)
        draft.remarks.append(t("No name was found."))
    draft.name = name


def _respelt(cells: Cells, fields: Mapping[str, Field], lexicon: Lexicon) -> Cells:
    """Options by their label, ticks as people make them, and a dash for no figure."""
    respelt = {}
    for name, cell in cells.items():
        field = fields.get(name)
        if name not in ("name", "notes") and isinstance(cell, str) and len(cell) <= MAX_CHARACTERS:
            if _NOTHING.fullmatch(tidy(cell)) and cell not in getattr(field, "options", ()):
                continue
            if isinstance(field, Choice) and cell not in field.options:
                cell = _option(field, cell, lexicon)
            elif isinstance(field, Flag):
                cell = _TICKS.get(cell.lower(), cell)
            elif isinstance(field, Number):
                cell = cell.removesuffix("%")
        respelt[name] = cell
    return respelt


def _option(field: Choice, cell: str, lexicon: Lexicon) -> Json:
    said = key(cell)
    name, meant = lexicon.words.get(said, ("", cell))
    labelled = (option for option, label in field.options.items() if said in spellings(option, label))
    return meant if name == field.name else next(labelled, cell)


def _guess(draft: Draft, lexicon: Lexicon) -> None:
    for (name, value), words in lexicon.vocabulary.guesses.items():
        field, clues = lexicon.attack_fields[name], keys(words)
        for attack in draft.attacks:
            said = f" {key(shortened(attack.get('name', '')))} "
            if name not in attack and any(f" {clue} " in said or f" {clue}s " in said for clue in clues):
                attack[name] = value
                if value != field.default:
                    shown: Value = field.options[value] if isinstance(field, Choice) else value
                    remark = t("Guessed from the name {attack}: “{label}” is “{value}”.")
                    draft.remarks.append(remark.filled(attack=quoted(attack["name"]), label=field.label, value=shown))


def _read(draft: Draft, lexicon: Lexicon, locale: Locale) -> Read:
    """Each round takes away at least one figure, or else an attack."""
    while True:
        try:
            return read_character(lexicon.sheet, {"name": draft.name, **draft.cells, "attacks": draft.attacks}, locale)
        except InputError as error:
            if any([_drop(found, draft, lexicon) for found in (error, *error.others)]):  # noqa: C419
                continue
            if error.field != "attacks" or not draft.attacks:
                raise
            attack = draft.attacks.pop(error.cell[0] if error.cell else -1)
            remark = t("{attack} was left out. {cause}", attack=quoted(attack.get("name", "")), cause=_cause(error))
            draft.remarks.append(remark)


def _drop(error: InputError, draft: Draft, lexicon: Lexicon) -> bool:
    if error.field == "attacks" and error.cell:
        cells, field = draft.attacks[error.cell[0]], (NAME, *lexicon.sheet.attack_fields)[error.cell[1]]
        label = t("{label} of {attack}", label=field.label, attack=quoted(cells.get("name", "")))
    elif error.field in lexicon.fields:
        cells, field = draft.cells, lexicon.fields[error.field]
        label = field.label
    else:
        return False
    if field.name not in cells:
        return False
    remark = t("{figure} was left out ({label}). {cause}")
    draft.remarks.append(remark.filled(figure=quoted(cells.pop(field.name)), label=label, cause=_cause(error)))
    return True


def _cause(error: InputError) -> Value:
    """Without the row and column that a form needs."""
    return error.message.values.get("cause", error.message)


def _derive(draft: Draft, read: Read, lexicon: Lexicon) -> bool:
    """Only from figures that were given: one worked out from defaults would stay wrong once they are filled in."""
    given = {name: getattr(read.record, name) for name in read.plain if name != "notes"}
    before = len(draft.cells)
    for name, derive in lexicon.sheet.derived.items():
        if name not in given:
            try:
                draft.cells[name] = value = derive(given)
            except KeyError:
                continue
            label = lexicon.fields[name].label
            draft.remarks.append(t("“{label}” was not given, and works out at {n}.", label=label, n=value))
    return len(draft.cells) > before
