"""How a game declares what its characters do in a fight. The tracker and the forecast both play from it."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from rules.core.characters.sheet import Attack, Character, Sheet
from rules.core.declaring.calculator import Calculator
from rules.core.declaring.switches import Switches
from rules.core.fights.tracker import State, Tracker
from rules.core.inputs.fields import Field, Whole
from rules.core.odds.cup import Cup
from rules.core.wording.text import Json, Text

Status: TypeAlias = Literal["standing", "down", "dead"]


class Bout(NamedTuple, Generic[Character, Attack]):
    """Who attacks whom, with what, and under which rules."""

    who: str
    target: str
    attacker: Character
    defender: Character
    attack: Attack
    settings: Mapping[str, str]
    """The remembered inputs that the fight holds, such as its ruleset. One that is absent has its default."""
    switches: Switches


class Initiative(NamedTuple, Generic[State, Character]):
    field: Whole
    seat: Callable[[State, Mapping[str, int], bool], State]
    """`seat(state, scores by id, started)`. Until the fight has started, the best score takes the first turn."""
    roll: Callable[[State, str, Character, Cup], int] | None = None
    """None where the game does not say how: scores can then only be typed."""
    each_round: bool = False
    due: Callable[[State], bool] = lambda state: False
    """Whether someone has to roll, once scores were set or the fight has started."""


class Wear(NamedTuple, Generic[State, Character, Attack]):
    """For a game in which a fight can wear away the protection on a sheet."""

    strips: Callable[[Bout[Character, Attack]], bool]
    """Whether enough of these attacks would leave the target with none."""
    can_hurt_now: Callable[[State, Bout[Character, Attack]], bool]
    """Like `Combat.can_hurt`, against what is left of it."""
    can_hurt_bare: Callable[[Bout[Character, Attack]], bool]
    """The same, against none."""


class Track(NamedTuple):
    """Boxes to tick on paper."""

    label: Text
    boxes: int
    ticked: int


def countdown(label: Text, left: int, full: int) -> list[Track]:
    """The one track of a game whose points run down, and may go below 0."""
    return [Track(label, full, full - max(0, left))]


class Combat(NamedTuple, Generic[State, Character, Attack]):
    tracker: Tracker[State]
    """A character fills in the inputs of its `sheet` that share a name with their own fields."""
    sheet: Sheet[Character, Attack]
    refit: Callable[[State, str, Character, Character | None], State]
    """`refit(state, who, character, before)` follows an arrival, with no `before`, or a correction. Wounds stay."""
    carry: Callable[[State, str, State, str], State]
    """`carry(state, who, last, was)`: bring into a new fight what outlasts the last one, such as wounds."""
    tracks: Callable[[State, str], Sequence[Track]]

    calculators: Sequence[Calculator]
    """Each sets `work.happened` to what the game's attack function gave, once it has all the dice that it needs."""
    calculator: Callable[[Attack], Calculator]
    quick: Sequence[str]
    """The inputs and options that stay in view during an attack. The others fold away."""
    supply: Callable[[State, Bout[Character, Attack], Mapping[str, Any]], Mapping[str, Json]]
    """The inputs and options that the sheets and the fight give, as JSON numbers, booleans and ids.

    It also sees the values that the game master gave, which prevail. With none given, it plays the default tactics.
    """
    apply: Callable[[State, Bout[Character, Attack], Mapping[str, Any], Any], tuple[State, int]]
    """`apply(state, bout, inputs and options, happened)` gives the next state, and the damage that the target took."""
    ready: Callable[[State, str, Attack], bool]
    """Whether whoever is acting can still make this attack in this turn."""

    acting: Callable[[State], str | None]
    round: Callable[[State], int]
    status: Callable[[State, str], Status]
    striker: Callable[[Bout[Character, Attack]], Callable[[State, Cup], tuple[State, int]]]
    """For the forecast: `supply` with nothing given, the attack function and `apply`, with no odds and no wording.

    It must draw its dice in the calculator's order. It is made once for a bout, and called in thousands of fights.
    """
    mean: Callable[[State, Bout[Character, Attack]], Fraction]
    """The damage of a turn's attacks on average, by which a forecast picks the attack."""
    can_hurt: Callable[[Bout[Character, Attack]], bool]
    """Whether any number of these attacks could ever bring the target down."""
    tactics: Text
    """What a forecast assumes in this game, besides what it assumes in all."""

    options: Sequence[Field] = ()
    """Choices in an attack that its calculator does not ask about."""
    lasting: Sequence[str] = ()
    """Inputs that the page offers again when the same attacker next aims at the same target, such as cover."""
    only_if: Mapping[str, Callable[[Any], bool]] = {}
    """Options that are offered only once the dice call for them, from what happened."""
    deaths: bool = True
    """False where the source does not say when a combatant dies."""
    opening: Callable[[State, str], str | None] = lambda state, who: None
    """The tracker's move, with no inputs, that the default tactics play before attacking. None once there is none."""
    initiative: Initiative[State, Character] | None = None
    wielded: Callable[[State, str, Character, Attack], Attack] = lambda state, who, character, attack: attack
    """This attack, or what stands in for it while it cannot be used. `striker` must ask too."""
    wear: Wear[State, Character, Attack] | None = None


AnyBout = Bout[Any, Any]
AnyCombat = Combat[Any, Any, Any]
