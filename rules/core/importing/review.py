"""A draft, checked against the sheet. A bad figure goes to the notes, and the rest is kept."""

import re

from rules.core.characters.reading import MAX_NOTES, MAX_SKILLS, NAME, Read, read_character
from rules.core.importing.accounts import unused_lines
from rules.core.importing.drafts import Cells, Draft, Entry, quoted, shortened
from rules.core.importing.readings import ask_if_limited, choose_among_quotes, choose_reading, respell
from rules.core.importing.vocabulary import Lexicon
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Choice, Field, Number
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.wording.locale import Locale
from rules.core.wording.text import Value, t


def review(draft: Draft, lexicon: Lexicon, locale: Locale) -> Cells:
    """The character as it is stored. The draft is left with its remarks and its questions."""
    _name(draft, locale)
    if not draft.exact:
        lexicon.vocabulary.prepare(draft)
    respell(draft, lexicon.fields, lexicon)
    for attack in draft.attacks:
        respell(attack, lexicon.attack_fields, lexicon)
    if not draft.exact:
        _interpret(draft, lexicon)
        lexicon.vocabulary.finish(draft)
    _fit(draft, lexicon)
    read = _read(draft, lexicon, locale)
    if not draft.exact and _derive(draft, read, lexicon):
        read = _read(draft, lexicon, locale)
    if draft.version == 1 and (changes := lexicon.vocabulary.from_version_1(read.plain)):
        draft.cells |= changes
        read = _read(draft, lexicon, locale)
    attacks = [
        {name: value for name, value in plain.items() if name in attack.cells or name not in attack.missing}
        for plain, attack in zip(read.plain["attacks"], _kept(draft.attacks), strict=True)
    ]
    return read.plain | {"attacks": attacks, "notes": _notes(draft, locale)}


def _kept(entries: list[Entry]) -> list[Entry]:
    return [
        entry for entry in entries if any(cell not in (None, "") and cell is not False for cell in entry.cells.values())
    ]


def _name(draft: Draft, locale: Locale) -> None:
    """A character cannot go without one, so the likeliest stands until the question is answered."""
    quotes = draft.quoted("name")
    if len(quotes) > 1:
        options = {quote.value: quote.value or t("None of these") for quote in quotes}
        answer = draft.ask("name", t("Which is the name?"), options)
        draft.cells["name"] = quotes[0].value if answer is None else answer
        for quote in quotes:
            quote.fate = "used" if quote.value == draft.cells["name"] else "left"
    given = draft.cells.get("name")
    name = " ".join(given.split()) if isinstance(given, str) else shortened(given) if type(given) is int else ""
    if len(name) > MAX_CHARACTERS:
        draft.leave(name)
        draft.remarks.append(t("The name was cut to {n} characters.", n=MAX_CHARACTERS))
    if not name.strip(" \u200b\u200e\u200f\u2060\ufeff"):
        name = t("Character {n}", n=draft.place).show(locale)
        draft.remarks.append(t("No name was found."))
    draft.cells["name"] = name[:MAX_CHARACTERS].strip()


def _interpret(draft: Draft, lexicon: Lexicon) -> None:
    for name in list(draft.cells):
        field = lexicon.fields.get(name)
        if name not in ("name", "notes", "heading"):
            choose_among_quotes(draft, draft, name, _label(field) if field else None, name)
            count = len(re.findall(r"\d+", str(draft.cells.get(name))))
            # The columns of a table come in the same order on every line.
            choose_reading(draft, draft, name, field, "column" if count > 2 else f"{name}:reading")
            if isinstance(field, Number) and field.minimum > 0 and str(draft.cells.get(name)).startswith("+"):
                draft.drop(name)
            elif name in (lexicon.vocabulary.armour, *lexicon.vocabulary.listed):
                ask_if_limited(draft, name)
    for place, attack in enumerate(draft.attacks):
        _interpret_attack(draft, attack, f"attack {place}", lexicon)
    for place, skill in enumerate(_kept(draft.skills)):
        skill.cells["score"] = re.sub(r"\s*%", "", skill.cells["score"])
        if not lexicon.vocabulary.score:
            choose_reading(draft, skill, "score", lexicon.sheet.score, f"skill {place}")
        if "score" not in skill.cells:
            skill.drop_all("asked")


def _label(field: Field) -> Value:
    return t("“{words}”", words=field.label)


def _interpret_attack(draft: Draft, attack: Entry, topic: str, lexicon: Lexicon) -> None:
    vocabulary = lexicon.vocabulary
    if "bare" in attack.cells:
        _ask_bare(draft, attack, lexicon.attack_fields[vocabulary.bare], f"{topic}:bare")
    for name, field in lexicon.attack_fields.items():
        if name in attack.cells:
            choose_among_quotes(draft, attack, name, _label_in(attack, field), f"{topic}:{name}")
            choose_reading(draft, attack, name, field, f"{topic}:{name}:reading")
    if attack.missing & {*vocabulary.needs}:
        attack.drop_all("asked")
        return
    for name, value in lexicon.clues.in_name(attack.name).items():
        clued = lexicon.attack_fields.get(name)
        if name not in attack.cells and clued and value != clued.default:
            shown: Value = clued.options[value] if isinstance(clued, Choice) else value
            remark = t("Going by the name {attack}, “{label}” is “{value}”.")
            draft.remarks.append(remark.filled(attack=quoted(attack.name), label=clued.label, value=shown))
        attack.cells.setdefault(name, value)
    for name in vocabulary.needs[:-1]:
        if name not in attack.cells:
            attack.missing.add(name)
            draft.remarks.append(t("{label} is not given.", label=_label_in(attack, lexicon.attack_fields[name])))


def _ask_bare(draft: Draft, attack: Entry, field: Field, topic: str) -> None:
    number = attack.cells["bare"]
    message = t("In {attack}, is {n} the “{label}”?", attack=quoted(attack.words), n=number, label=field.label)
    answer = draft.ask(topic, message, {"yes": t("Yes"), "no": t("No")})
    if answer == "yes":
        attack.cells |= {field.name: attack.cells.pop("bare"), "name": attack.name.removesuffix(number).strip()}
    else:
        attack.drop("bare", "left" if answer else "asked")
        attack.missing |= set() if answer else {field.name}


def _label_in(attack: Entry, field: Field) -> Value:
    return t("“{label}” of {attack}", label=field.label, attack=quoted(attack.name))


def _fit(draft: Draft, lexicon: Lexicon) -> None:
    """Leaves only what the sheet has a field for."""
    score = {"score"} if lexicon.sheet.score else set()
    for skill in _kept(draft.skills)[MAX_SKILLS if score else 0 :]:
        skill.drop_all()
    for entries, known in (([draft], lexicon.fields), (draft.attacks, lexicon.attack_fields), (draft.skills, score)):
        for entry in entries:
            entry.cells.pop("heading", None)
            entry.cells = entry.cells if known is score else lexicon.sheet.respell(entry.cells)
            for name in [name for name in entry.cells if name not in known and name != "name"]:
                entry.drop(name)
    damage = lexicon.attack_fields.get(lexicon.damage)
    # A default would pass for its damage.
    for attack in _kept(draft.attacks) if damage and damage.default is not None and not draft.exact else ():
        if lexicon.damage not in attack.cells:
            draft.remarks.append(t("{attack} was left out: it has no damage.", attack=quoted(attack.name)))
            attack.drop_all()


def _read(draft: Draft, lexicon: Lexicon, locale: Locale) -> Read:
    """Each round takes away at least one figure, attack or skill."""
    while True:
        rows = {"attacks": _kept(draft.attacks), "skills": _kept(draft.skills)}
        lists = {name: [entry.cells for entry in entries] for name, entries in rows.items() if entries}
        try:
            return read_character(lexicon.sheet, draft.cells | {"notes": ""} | lists, locale)
        except InputError as error:
            if not any([_drop(found, draft, rows, lexicon) for found in (error, *error.others)]):  # noqa: C419
                raise


def _drop(error: InputError, draft: Draft, rows: dict[str, list[Entry]], lexicon: Lexicon) -> bool:
    # Without the row and column that a form needs.
    cause = error.message.values.get("cause", error.message)
    if error.field in rows:
        entries = rows[error.field]
        incomplete = (
            one for one in entries if not (one.cells.get("name") and one.cells.get("score") not in (None, ""))
        )
        entry = entries[error.cell[0]] if error.cell else next(incomplete, entries[-1])
        field = (NAME, *lexicon.sheet.attack_fields)[error.cell[1]] if error.cell and error.field == "attacks" else NAME
        if field.name in ("name", lexicon.damage) or field.name not in entry.cells:
            if entry.cells:
                draft.remarks.append(t("{words} was left out. {cause}", words=quoted(entry.words), cause=cause))
                entry.drop_all()
            return True
        label = _label_in(entry, field)
    elif error.field in draft.cells:
        entry, field = draft, lexicon.fields[error.field]
        label = _label(field)
    else:
        return False
    remark = t("{figure} was left out of {label}. {cause}")
    draft.remarks.append(remark.filled(figure=quoted(entry.drop(field.name)), label=label, cause=cause))
    return True


def _derive(draft: Draft, read: Read, lexicon: Lexicon) -> bool:
    """Only from figures that were given: one worked out from defaults would stay wrong once they are filled in."""
    given = {name: getattr(read.record, name) for name in read.plain if name != "notes"}
    before = len(draft.cells)
    for name, derive in lexicon.sheet.derived.items():
        field = lexicon.fields[name]
        if name not in given and name not in draft.missing and not field.rare:
            try:
                draft.cells[name] = value = derive(given)
            except KeyError:
                continue
            draft.derived[name] = t("“{label}” was not given, and works out at {n}.", label=field.label, n=value)
            draft.remarks.append(draft.derived[name])
    return len(draft.cells) > before


def _notes(draft: Draft, locale: Locale) -> str:
    """Its own, then all that was not used or not settled."""
    own = draft.cells.get("notes")
    if own is not None and not isinstance(own, str):
        draft.drop("notes")
    lines = [*(own.strip().splitlines() if isinstance(own, str) else ()), *unused_lines(draft)]
    lines += dict.fromkeys(note.show(locale) for note in draft.notes)
    unanswered = (question for question in draft.questions.values() if draft.answer(question) is None)
    lines += [t("Not answered: {question}", question=question.message).show(locale) for question in unanswered]
    notes = "\n".join("\n".join(lines).splitlines()).strip()
    if len(notes) > MAX_NOTES:
        remark = t("Notes hold {most} characters. The last {n} are cut, from {words} on.")
        draft.remarks.append(remark.filled(most=MAX_NOTES, n=len(notes) - MAX_NOTES, words=quoted(notes[MAX_NOTES:])))
    return notes[:MAX_NOTES].rstrip()
