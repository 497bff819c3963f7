"""Whose turn it is, and what an action costs. Each game has its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from rules.core.declaring.switches import Switches
from rules.core.fights.fighter import Card, F
from rules.core.inputs.fields import Whole
from rules.core.odds.cup import Cup
from rules.core.wording.text import Text, t


@dataclass(eq=False, repr=False, slots=True)
class Order(Generic[F]):
    """Changed in place and stored, as a `Fighter` is."""

    fighters: dict[str, F] = field(init=False)
    """Those in the fight, by id, as they joined."""
    news: tuple[Text, ...] = field(init=False, default_factory=tuple)
    """Sentences for the log, on whatever the passing of turns has done."""

    def round(self) -> int:
        raise NotImplementedError

    def acting(self) -> str | None:
        raise NotImplementedError

    def listed(self) -> Sequence[str]:
        """Everybody, as the order shows them."""
        raise NotImplementedError

    def card(self, one: F) -> Card:
        raise NotImplementedError

    def heading(self) -> tuple[Text, Text | None]:
        """The round in the game's terms, and words for whatever acts when no fighter does."""
        return t("Round {n}", n=self.round()), None

    def join(self, one: F, inputs: Mapping[str, Any], started: bool) -> None:
        """`inputs` are the game's `joining`. Until the fight has started, a newcomer may take the first turn."""
        raise NotImplementedError

    def leave(self, one: F) -> None:
        """They are still among `fighters`, and so is somebody else."""
        raise NotImplementedError

    def advance(self) -> None:
        """End the turn."""
        raise NotImplementedError

    def settle(self) -> None:
        """After every action: pass the turn on, for as long as whoever has it can do nothing and somebody else can."""

    def objection(self, one: F, cost: str) -> Text | None:
        """Why the rules would not let them pay for an action. The game master may still allow it."""
        raise NotImplementedError

    def pay(self, one: F, cost: str, target: F) -> None:
        raise NotImplementedError

    def can_attack(self, one: F) -> bool:
        """Whether whoever is acting can still attack in this turn, with their `weapon`."""
        raise NotImplementedError

    def owes(self, one: F) -> bool:
        """Whether they are out, but still due an action at this very moment."""
        return False

    def hurt(self, one: F, points: int, kind: str, switches: Switches) -> None:
        """For a game in which wounds bear on the order."""
        one.hurt(points, kind, switches)

    def heal(self, one: F, points: int, kind: str) -> None:
        one.heal(points, kind)

    def note_states(self, one: F) -> None:
        """One of their states was set or ended."""

    def reseat(self, one: F, started: bool) -> None:
        """Their sheet was corrected, or they have brought wounds from another fight."""

    def rejoin(self) -> None:
        """Before the fight starts, a forecast has shuffled `fighters`. Line them up as if they had joined that way."""
        self.reseat(next(iter(self.fighters.values())), started=False)

    def is_sound(self) -> bool:
        """Whether a stored order, whose types are right, holds together."""
        return sorted(self.listed()) == sorted(self.fighters) and self.acting() in (None, *self.fighters)


O = TypeVar("O", bound=Order[Any])  # noqa: E741


class Initiative(NamedTuple, Generic[F, O]):
    field: Whole
    seat: Callable[[O, Mapping[str, int], bool], None]
    """`seat(order, scores by id, started)`. Until the fight has started, the best score takes the first turn."""
    roll: Callable[[F, Cup], int] | None = None
    """None where the game does not say how: scores can then only be typed."""
    each_round: bool = False
    due: Callable[[O], bool] = lambda order: False
    """Whether someone has to roll, once scores were set or the fight has started."""
    lacks: Callable[[F], bool] = lambda one: True
    """Whether they have no score for now. A forecast keeps the others'."""
