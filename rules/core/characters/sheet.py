"""How a game declares its character sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from rules.core.inputs.fields import Field, Whole
from rules.core.wording.text import Json, Text, Value

Character = TypeVar("Character")
Attack = TypeVar("Attack")


class Skill(NamedTuple):
    name: str
    score: int
    """The figure that is rolled."""


class Shelf(NamedTuple):
    """Ready-made figures that the sheet offers in a menu, such as the source's weapons."""

    label: Text
    items: Sequence[tuple[Text, Mapping[str, Json]]]
    rows: str | None = None
    """With `attacks` or `skills`, each adds a row there, named as the item. Or else it sets the sheet's fields."""


class Doubt(NamedTuple):
    """Something about a character that only their player can settle."""

    message: Text
    options: Sequence[tuple[Text, Mapping[str, Json]]]
    """Each answer, and the fields that it sets. None empties one."""


def sampler(*names: str) -> Callable[..., Json]:
    """Writes a sheet's `samples`, whose usual figures come in the order of `names`.

    >>> sampler("body", "edge")("Ada", True, (4, 2), {"name": "Knife"}, passes=2)
    {'name': 'Ada', 'player': True, 'body': 4, 'edge': 2, 'passes': 2, 'attacks': ({'name': 'Knife'},)}
    """

    def sample(name: str | Text, player: bool, figures: Sequence[float], *attacks: Json, **more: Json) -> Json:
        return {"name": name, "player": player, **dict(zip(names, figures, strict=True)), **more, "attacks": attacks}

    return sample


@dataclass(eq=False, repr=False)
class Sheet(Generic[Character, Attack]):
    """A character is stored as plain JSON. The game's code gets it as two NamedTuples, with the defaults filled in."""

    character: Callable[..., Character]
    """Takes `name`, `player`, `attacks`, each of `fields` and, if there is a `score`, `skills`."""
    fields: Sequence[Field]
    attack: Callable[..., Attack]
    """Takes `name` and each of `attack_fields`."""
    attack_fields: Sequence[Field]
    """Cells of a row: any kind of field but `Choices`, `Rows` and `Faces`."""
    unarmed: Callable[[Character], Attack]
    """What somebody with no listed attack fights with. Its name is empty."""
    summary: Callable[[Character], Sequence[tuple[Text, Value]]]
    """The figures that a list of characters and a printed fight show, under short labels."""
    attack_summary: Callable[[Character, Attack], Value]
    samples: Sequence[Mapping[str, Json]]
    """A ready party and its foes. Names and notes may be `Text`."""
    score: Whole | None = None
    """The field of a skill's figure, named `score`."""
    shelves: Sequence[Shelf] = ()
    doubts: Callable[[Character], Sequence[Doubt]] = lambda character: ()
    derived: Mapping[str, Callable[[Mapping[str, Any]], int]] = field(default_factory=dict)
    """For a field with no default, what the rules make of the other fields."""
    respell: Callable[[dict[str, Json]], dict[str, Json]] = lambda cells: cells
    """Spreads what one cell says over several, such as a damage code. It sees each character and each attack."""


AnySheet = Sheet[Any, Any]
