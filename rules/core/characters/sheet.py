"""How a game declares its character sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from rules.core.inputs.fields import Field
from rules.core.wording.text import Json, Text, Value

Character = TypeVar("Character")
Attack = TypeVar("Attack")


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
    """Takes `name`, `player`, `attacks` and each of `fields`."""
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
    derived: Mapping[str, Callable[[Mapping[str, Any]], int]] = field(default_factory=dict)
    """For a field with no default, what the rules make of the other fields."""
    respell: Callable[[dict[str, Json]], dict[str, Json]] = lambda cells: cells
    """Spreads what one cell says over several, such as a damage code. It sees each character and each attack."""


AnySheet = Sheet[Any, Any]
