"""All that a game declares about its fights."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Generic, NamedTuple, TypeAlias

from rules.core.declaring.calculator import Calculator
from rules.core.declaring.switches import Switches
from rules.core.fights.actions import Act, Action, Part
from rules.core.fights.common import common_actions
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import Initiative, O
from rules.core.inputs.fields import Choice, Field
from rules.core.wording.text import Text, Value, t

ATTACK, TEST = "resolve", "test"
Inputs: TypeAlias = tuple[tuple[str, Hashable], ...]
"""What a game master would choose in an action's form: names, with values as a request gives them."""


class Wear(NamedTuple, Generic[F, O]):
    """For a game in which a fight can wear away the protection on a sheet."""

    strips: Callable[[Act[F, O]], bool]
    """Whether enough of these attacks would leave the target with none."""
    can_hurt_bare: Callable[[Act[F, O]], bool]


class Surprise(NamedTuple, Generic[F, O]):
    """What a forecast does to a side that is surprised."""

    words: Text = t("A surprised side does nothing in the first round.")
    state: str = ""
    """The tracker's, which they have for as long as it lasts."""
    moment: Callable[[O], Hashable] = lambda order: order.round()
    """It lasts until this changes."""
    stops: Callable[[Iterable[F]], bool] = lambda foes: True
    """Whether they lose their turns, given the foes who are standing."""
    springs: Callable[[Fight[F, O], Sequence[str]], None] = lambda fight, surprised: None
    """Whatever else it does, as the fight opens."""


def skill_names(one: F, smart: bool = False) -> list[Value]:
    """Those of a sheet's `skills` that are not also attacks."""
    attacks = {attack.name for attack in one.attacks}
    return [skill.name for skill in getattr(one.sheet, "skills", ()) if skill.name not in attacks]


class Tactics(NamedTuple, Generic[F, O]):
    """What a forecast chooses. Each `Act` is an attack with its form filled."""

    words: Text
    """What it assumes in this game, besides what it assumes in all."""
    mean: Callable[[Act[F, O]], Fraction]
    """The damage of a turn's attacks on average, by which it picks the attack."""
    can_hurt: Callable[[Act[F, O]], bool]
    """Whether any number of these attacks could ever bring the target down."""
    opening: Callable[[Fight[F, O], F], Action[F, O] | None] | None = None
    """What they do before attacking. It is asked until it gives nothing."""
    deaths: bool = True
    """False where the source does not say when a combatant dies."""
    wear: Wear[F, O] | None = None
    notes: Callable[[Fight[F, O]], Sequence[Text]] = lambda fight: ()
    """What it has assumed of this very fight."""
    choices: Callable[[Fight[F, O], F], Inputs] | None = None
    """What they choose in the attack's form, in plain play."""
    surprise: Surprise[F, O] = Surprise()
    paralysing: frozenset[str] = frozenset()
    """The states in which a fighter does nothing, though the order still gives them a turn."""
    inescapable: frozenset[str] = frozenset()
    """The actions that still fall due once the fight is over, such as a poison's onset."""
    sheltering: frozenset[str] = frozenset()
    """The states that nothing in a forecast ends, and that bear on the choice of a target or of an attack."""
    unused: Callable[[F, bool], Sequence[Value]] = skill_names
    """What their sheet has that is never played, attacks aside. It is told whether they play smartly."""


@dataclass(eq=False, repr=False)
class Combat(Generic[F, O]):
    game: str
    fighter: type[F]
    order: type[O]
    _: KW_ONLY
    actions: Sequence[Action[F, O]]
    """The plain attack is named `resolve`."""
    tactics: Tactics[F, O]
    guide: Text
    rule: str
    """The "page#heading" of the order of play."""
    joining: Sequence[Field] = ()
    """What is asked of a newcomer who has no sheet. Those named as the sheet's fields go on it."""
    initiative: Initiative[F, O] | None = None
    scene: Sequence[Choice] = ()
    parts: Mapping[str, Sequence[Part[F, O]]] = field(default_factory=dict)
    """By name, for the calculators that take characters and are no action's."""

    @cached_property
    def named(self) -> dict[str, list[Action[F, O]]]:
        named: dict[str, list[Action[F, O]]] = {}
        for action in (*self.actions, *common_actions(self.fighter, self.order, self.scene)):
            named.setdefault(action.name, []).append(action)
        return named

    def made_with(self, name: str, one: F) -> Action[F, O] | None:
        """The action of that name for their `weapon`."""
        return next((action for action in self.named[name] if action.takes(one)), None)

    def on_page(self, calculator: Calculator) -> Action[F, O]:
        """What characters take part in, on a calculator's own page."""
        own = next((action for action in self.actions if action.calculator is calculator), None)
        parts = self.parts.get(calculator.name, own.parts if own else ())
        options = own.options if own else ()
        return Action(calculator.name, calculator.title, None, calculator=calculator, parts=parts, options=options)

    def new_fight(self) -> Fight[F, O]:
        return self.opened(Fight(self.order()))

    def opened(self, fight: Fight[F, O]) -> Fight[F, O]:
        """Give a fight all that is not stored."""
        for place, one in enumerate(fight.cast, 1):
            one.id = str(place)
            one.take_sheet(fight.plain(one))
        fight.gather()
        return self.under(fight, {}, {})

    def under(self, fight: Fight[F, O], rulings: Mapping[str, str], settings: Mapping[str, str]) -> Fight[F, O]:
        """A fight keeps the readings and settings that it is played under, until it is given others."""
        own = {name: reading for name, reading in rulings.items() if name.startswith(f"{self.game}.")}
        fight.rulings, fight.settings = {**fight.rulings, **own}, {**fight.settings, **settings}
        fight.switches = Switches(fight.rulings, self.game)
        for one in fight.cast:
            one.switches = fight.switches
        return fight
