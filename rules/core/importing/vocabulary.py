"""How a game declares the words of its stat blocks, and the labels that follow from them and from its sheet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.core.characters.reading import NAME, NOTES, PLAYER
from rules.core.characters.sheet import AnySheet
from rules.core.importing.drafts import Draft
from rules.core.importing.folding import key
from rules.core.inputs.fields import Choice, Field, Flag
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import Json, Value, show

if TYPE_CHECKING:
    from rules.core.importing.elements import Element

Meanings = Mapping[tuple[str, Json], str]
"""For a field and one of its values, words separated by commas."""
_NONE: Mapping[Any, str] = MappingProxyType({})


class Vocabulary(NamedTuple):
    """What people write besides the sheet's names and labels. Labels are separated by commas, in any language.

    A pattern sees lower case without accents. Its first group, if it has one, is the figure.
    """

    figures: Mapping[str, str]
    """Labels by field. A name that the sheet lacks is for its `respell` to spread."""
    attack_figures: Mapping[str, str]
    damage: str
    """The field that makes a line an attack."""
    bare: str
    """The attack's field that a number with no label is taken for."""
    unused: str = ""
    """Labels of the game's figures that the sheet has no place for."""
    notation: str = ""
    """A pattern for the figures that are neither plain numbers nor dice."""
    shapes: Mapping[str, str] = _NONE
    """Patterns for the figures that need no label, by field, whether the character's or an attack's."""
    words: Meanings = _NONE
    """What an attack line says in place of an option or a tick."""
    guesses: Meanings = _NONE
    """Words in an attack's name that suggest what its line does not say. The first match counts."""
    finish: Callable[[Draft], None] = lambda draft: None
    """Puts what was typed into the sheet's terms."""
    from_xml: "Callable[[Element], Draft] | None" = None


ATTACK_LABELS = "attack, attacks, weapon, weapons, attaque, attaques, arme, armes"
_EVERY_GAME = {
    NAME.name: "character, character name, npc, personnage, nom du personnage, pnj, names, noms",
    PLAYER.name: "pc, pj, player character, joueur, personnage joueur",
    NOTES.name: "note, description, comment, comments, remarque, remarques, commentaire, commentaires",
}


class Lexicon:
    """A game's labels, by their `key`."""

    def __init__(self, sheet: AnySheet, vocabulary: Vocabulary) -> None:
        self.sheet, self.vocabulary = sheet, vocabulary
        self.fields = {field.name: field for field in (NAME, PLAYER, *sheet.fields, NOTES)}
        self.attack_fields = {field.name: field for field in sheet.attack_fields}
        self.figures = _labels(self.fields.values(), _EVERY_GAME | dict(vocabulary.figures))
        self.attack_figures = _labels(sheet.attack_fields, vocabulary.attack_figures)
        self.exported = _labels(sheet.attack_fields, {})
        """An attack's labels as the sheet has them, which people may use for something else."""
        self.unused = keys(vocabulary.unused)
        self.words = _words(sheet.attack_fields) | {
            word: meaning for meaning, words in vocabulary.words.items() for word in keys(words)
        }
        self.ticks = {label: name for label, name in self.figures.items() if isinstance(self.fields.get(name), Flag)}


def keys(labels: str) -> frozenset[str]:
    return frozenset(filter(None, map(key, labels.split(","))))


def spellings(name: str, label: Value) -> list[str]:
    return list(filter(None, map(key, [name, *(show(label, Locale(lang)) for lang in LANGS)])))


def _labels(fields: Iterable[Field], more: Mapping[str, str]) -> dict[str, str]:
    declared = {label: field.name for field in fields for label in spellings(field.name, field.label)}
    return declared | {label: name for name, labels in more.items() for label in keys(labels)}


def _words(fields: Sequence[Field]) -> dict[str, tuple[str, Json]]:
    words: dict[str, tuple[str, Json]] = {}
    for field in fields:
        options: Mapping[str, Value] = field.options if isinstance(field, Choice) else {}
        words |= {word: (field.name, option) for option in options for word in spellings(option, options[option])}
        if isinstance(field, Flag):
            words |= dict.fromkeys(spellings(field.name, field.label), (field.name, True))
    return words
