"""How an action is declared, once, for its calculator, the tracker and the forecast."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar

from rules.core.declaring.calculator import Calculator
from rules.core.declaring.switches import Switches
from rules.core.fights.dice import NO_DICE, DiceSource
from rules.core.fights.effects import Effect
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.fields import Choices, Context, Field, Line, Reading
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, Value, t

Figures = TypeVar("Figures")
Given: TypeAlias = Mapping[str, Json]
"""Inputs as JSON numbers, booleans, ids and language-neutral text."""
Group: TypeAlias = Literal["attacks", "holds", "defence", "turn", "hazards", "care", "tests", "states"]


class Other(Line):
    """Another combatant, by id."""

    widget = "combatant"


@dataclass(eq=False, repr=False)
class FewerTicks(Choices):
    """It shows fewer options than it takes: the others have a control of their own."""

    _: KW_ONLY
    whole: Choices

    @classmethod
    def without(cls, whole: Choices, *left_out: str, rare: bool = False) -> Self:
        shown = {key: label for key, label in whole.options.items() if key not in left_out}
        return cls(whole.name, whole.label, shown, hint=whole.hint, rare=rare, whole=whole)

    def parse(self, raw: Json, context: Context) -> Reading:
        return self.whole.parse(raw, context)


class Form:
    """An action's inputs, as its calculator gets them."""

    __slots__ = ("given", "memo", "picks", "supplied", "values")

    def __init__(self, values: dict[str, Any], given: Collection[str], picks: Mapping[str, str]) -> None:
        self.values, self.picks = values, picks
        self.given = given
        """The names of those that the game master gave. They prevail over the parts', but ticks add up."""
        self.supplied: dict[str, Json] = {}
        self.memo: dict[object, Any] = {}

    def __getitem__(self, name: str) -> Any:
        return self.values[name]


class Act(Generic[F, O]):
    """One fighter's action on one target. With no target, it is on themself."""

    form: Form
    first = True
    """False for the later targets of one action, whose attacker must not pay again."""
    count = 1
    """How many targets the action has."""
    on_page = False
    """It only fills in a calculator's page: nothing will be played, and a part may have nobody in it."""
    team: "Sequence[Act[F, O]]" = ()
    """In an action made `together`, everyone's."""

    def __init__(self, fight: Fight[F, O], who: F, target: F, dice: DiceSource = NO_DICE) -> None:
        self.fight, self.who, self.target = fight, who, target
        self.dice, self.switches = dice, fight.switches

    def read(self, build: Callable[[Mapping[str, Any], Switches], Figures]) -> Figures:
        """The inputs as the rules take them. A forecast builds that once for each `key`."""
        memo = self.form.memo
        if (figures := memo.get(build)) is None:
            figures = memo[build] = build(self.form.values, self.switches)
        return figures


class Pick(NamedTuple, Generic[F]):
    """A choice among what one fighter has, such as their skills. Parts find its id in `form.picks`."""

    name: str
    label: Text
    options: Callable[[F], Mapping[str, Value]]
    names: Callable[[F], Mapping[str, Value]] | None = None
    """The options as the log words them, if their labels give figures away."""


class Part(NamedTuple, Generic[F, O]):
    """Who takes part, and the only place that says what they give the calculator.

    A calculator's page may have nobody in the other part, and then has a blank fighter there. So a part learns what
    it can of the other from `act.form`, which holds the reader's choices and all that earlier parts gave.
    """

    name: str
    label: Text
    gives: Callable[[F, Act[F, O]], Given] = lambda one, act: {}
    armed: bool = False
    """One of their attacks is chosen with them, and is then their `weapon`."""
    picks: Sequence[Pick[F]] = ()
    many: bool = False
    asks: Sequence[str] = ()
    """The inputs that differ from one of `many` to the next, such as their distance."""
    among: Literal["foes", "friends", "anyone"] = "foes"
    """Whom a target usually is. Only with `anyone` can it be the fighter themself."""
    usual: Callable[[Fight[F, O], F], str | None] | None = None
    """A fighter's target when none is named, such as whoever holds them."""


@dataclass(eq=False, repr=False)
class Action(Generic[F, O]):
    """It decorates its one function, which gives the effects of an `Act` and changes nothing itself.

    Actions may share a name, if each `takes` different weapons.
    """

    name: str
    label: Text
    group: Group | None
    """Where the menu has it. With none, it only falls due, or has a control of its own."""
    says: Text | Callable[[Act[F, O]], Text] | None = None
    """The log's first sentence. It may name `{who}`, `{target}`, `{attack}`, a pick or an input."""
    _: KW_ONLY
    calculator: Calculator | None = None
    tells: Callable[[Act[F, O]], Iterable[Text | None]] | None = None
    """The log's sentences on the dice, in place of the calculator's, which has no names. Targets may share some."""
    parts: Sequence[Part[F, O]] = ()
    """Who does it, then to whom."""
    cost: str | Callable[[Act[F, O]], str | None] | None = None
    options: Sequence[Field] = ()
    """Inputs besides the calculator's."""
    fixed: Given = field(default_factory=dict)
    """The calculator's inputs that make it this action."""
    shared: Collection[str] = ()
    """The dice that are rolled once for all the targets, and the `offers` that are answered once for everybody."""
    together: bool = False
    """Several do it as one. Its function is called once, and finds them in `act.team`."""
    takes: Callable[[F], bool] = lambda one: True
    """Whether it is made with their `weapon`."""
    offered: Callable[[Fight[F, O], F], object] = lambda fight, one: True
    """Whether it means anything for them now. What the rules merely forbid gets a `Warn` instead."""
    leads: Callable[[Fight[F, O], F], object] = lambda fight, one: False
    """Whether it is among the first things that they are offered."""
    rule: str | None = None
    """Its "page#heading", if it is not the calculator's."""
    quick: Sequence[str] | None = None
    """The inputs that stay in view. By default, its options and whatever the parts do not give, if not rare."""
    offers: Collection[str] = ()
    """The inputs that are hidden until an `Offer`. Dice among them are asked for, but never awaited."""
    hides: Collection[str] = ()
    """The inputs that a request may give, but that the page leaves out."""
    lasting: Collection[str] = ()
    """The inputs that the page offers again for the same two fighters, such as their range."""
    words: str = ""
    """A condition typed as one of these, between commas, plays this action."""
    on_turn: bool = False
    """For whoever is acting, beside the button that ends their turn."""
    starts: bool = False
    """It can only happen in play, so the fight has started. So does anything with a cost."""
    key: Callable[[Act[F, O]], Hashable] | None = None
    """For a forecast: all of the fight's changing state that bears on the effects through the parts."""
    effects: Callable[[Act[F, O]], Iterable[Effect[F, O]]] = lambda act: ()

    def __call__(self, effects: Callable[[Act[F, O]], Iterable[Effect[F, O]]]) -> Self:
        return replace(self, effects=effects)

    @cached_property
    def fields(self) -> dict[str, Field]:
        inputs = self.calculator.inputs if self.calculator else ()
        return {one.name: one for one in (*inputs, *self.options)}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return read_fields(list(self.fields.values()), {}, Locale()).values()

    @cached_property
    def picks(self) -> dict[str, tuple[int, Pick[F]]]:
        """Each with the place of its part. In a request, a pick hides any input of the same name."""
        return {pick.name: (place, pick) for place, part in enumerate(self.parts) for pick in part.picks}

    @property
    def armed(self) -> bool:
        return bool(self.parts) and self.parts[0].armed

    @cached_property
    def target(self) -> Part[F, O] | None:
        return self.parts[1] if len(self.parts) > 1 else None

    @property
    def form_id(self) -> str:
        many = "-many" if self.target and self.target.many else ""
        return (f"{self.name}-{self.calculator.name}" if self.calculator else self.name) + many


WHO, TARGET = t("Character"), t("Target")
