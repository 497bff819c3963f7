"""How a game declares the words of its stat blocks, and the labels that follow from them and from its sheet."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.core.characters.reading import NAME, NOTES, PLAYER
from rules.core.characters.sheet import AnySheet
from rules.core.importing.drafts import Cells, Draft
from rules.core.importing.labels import any_of, key, keys, words_of
from rules.core.inputs.fields import Choice, Field, Flag
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import Json, Value, show

if TYPE_CHECKING:
    from rules.core.importing.elements import Element
    from rules.core.importing.page import Page

Meanings = Mapping[tuple[str, Json], str]
"""For a field and one of its values, words separated by commas."""
_NONE: Mapping[Any, str] = MappingProxyType({})


class Vocabulary(NamedTuple):
    """What people write besides the sheet's names and labels. Labels are separated by commas, in any language.

    A pattern sees lower case without accents. A field that the sheet lacks is for `prepare` or `finish` to take away.
    """

    figures: Mapping[str, str]
    """Labels by field."""
    main: Sequence[str]
    """The fields that a stat block gives once. Where they come again, the next character has begun."""
    attack_figures: Mapping[str, str]
    needs: Sequence[str]
    """The fields that make a phrase an attack. The last is its damage."""
    bare: str
    """The attack's field that a number between its name and its damage stands for."""
    asks_bare: bool = False
    """Such a number may as well be part of a weapon's name."""
    unused: str = ""
    """Labels of the game's figures that the sheet has no place for."""
    armour: str = ""
    """The field whose figure may come after a few words, as in "Armour: leather (2)"."""
    listed: Sequence[str] = ()
    """The fields that may be listed among the skills."""
    notation: str = ""
    """A pattern for the figures that are neither plain numbers nor dice."""
    shapes: Mapping[str, str] = _NONE
    """Patterns for an attack's figures that need no label. The first group, if there is one, is the figure."""
    score: str = ""
    """A pattern for a skill's figure, if it can be more than a number."""
    skills: str = ""
    """The skills that are known without a heading above them."""
    words: Meanings = _NONE
    """What an attack says in place of an option or a tick."""
    clues: Meanings = _NONE
    """Words in an attack's name that settle a field. The first that fits counts, and "*axe" fits "poleaxe".

    A value of None leaves the field open.
    """
    asides: str = ""
    """A pattern for the start of lines whose figures are not the character's."""
    layouts: "Sequence[Callable[[Page], None]]" = ()
    """The game's own, which come before the common ones that read within a line."""
    prepare: Callable[[Draft], None] = lambda draft: None
    """Reads the game's own notation, before each figure is made one number."""
    finish: Callable[[Draft], None] = lambda draft: None
    """Puts the figures into the sheet's terms, and asks what it cannot settle."""
    from_xml: "Callable[[Element], Draft] | None" = None
    from_version_1: Callable[[Cells], Cells] = lambda character: {}
    """What to add to a character of the first export."""


ATTACK_LABELS = "attack, attacks, weapon, weapons, attaque, attaques, arme, armes"
SKILL_LABELS = "skills, active skills, compétences, compétences actives, powers, pouvoirs"
_EVERY_GAME = {
    NAME.name: "character, character name, npc, personnage, nom du personnage, pnj, names, noms, street name, alias, "
    "investigator, investigateur",
    PLAYER.name: "pc, pj, player character, joueur, personnage joueur",
    NOTES.name: "note, description, comment, comments, remarque, remarques, commentaire, commentaires",
}


class Lexicon:
    """A game's labels, by their `key`."""

    def __init__(self, sheet: AnySheet, vocabulary: Vocabulary) -> None:
        self.sheet, self.vocabulary, self.damage = sheet, vocabulary, vocabulary.needs[-1]
        self.fields = {field.name: field for field in (NAME, PLAYER, *sheet.fields, NOTES)}
        self.attack_fields = {field.name: field for field in sheet.attack_fields}
        self.figures = dict.fromkeys(keys(vocabulary.unused), "") | labels_of(
            self.fields.values(), _EVERY_GAME | dict(vocabulary.figures)
        )
        """A label that the sheet has no place for gives no field."""
        self.attack_figures = labels_of(sheet.attack_fields, vocabulary.attack_figures)
        self.skills = keys(vocabulary.skills)
        self.words = _words(sheet.attack_fields) | {
            word: meaning for meaning, words in vocabulary.words.items() for word in keys(words)
        }
        self.clues = Clues(vocabulary.clues)

    def field_of(self, label: str) -> str | None:
        """What is in brackets may count, as in "Armour (Impact)". None if it is no label."""
        whole = " ".join(words_of(label[:60])) if "(" in label else ""
        return self.figures[whole] if whole in self.figures else self.figures.get(key(label))


class Clues:
    def __init__(self, meanings: Meanings) -> None:
        self._patterns = [(meaning, _clue_pattern(words)) for meaning, words in meanings.items()]

    def in_name(self, name: str) -> dict[str, Json]:
        said, found = " ".join(words_of(name)), dict[str, Json]()
        for (field, value), pattern in self._patterns:
            if field not in found and pattern.search(said):
                found[field] = value
        return {field: value for field, value in found.items() if value is not None}


def spellings(name: str, label: Value) -> list[str]:
    return list(filter(None, map(key, [name, *(show(label, Locale(lang)) for lang in LANGS)])))


def labels_of(fields: Iterable[Field], more: Mapping[str, str] = _NONE) -> dict[str, str]:
    declared = {label: field.name for field in fields for label in spellings(field.name, field.label)}
    return declared | {label: name for name, labels in more.items() for label in keys(labels)}


def _words(fields: Sequence[Field]) -> dict[str, tuple[str, Json]]:
    """A rare option, such as "none" or "wide", says nothing without its label."""
    words: dict[str, tuple[str, Json]] = {}
    for field in fields:
        options: Mapping[str, Value] = field.options if isinstance(field, Choice) and not field.rare else {}
        words |= {word: (field.name, option) for option in options for word in spellings(option, options[option])}
        if isinstance(field, Flag):
            words |= dict.fromkeys(spellings(field.name, field.label), (field.name, True))
    return words


def _clue_pattern(words: str) -> re.Pattern[str]:
    endings = keys(",".join(word for word in words.split(",") if "*" in word))
    return re.compile(rf"(?:\b{any_of(keys(words) - endings)}|{any_of(endings)})(?:e?s|x)?\b")
