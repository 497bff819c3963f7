"""A character in a fight."""

from dataclasses import dataclass
from typing import Self

from rules.core import AnySign, Positive, Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import State, Status, Track, countdown
from rules.three_d6 import combat, injury, t, terms
from rules.three_d6.play.records import BARE_HANDS, Attack, Character
from rules.three_d6.play.sheet import SHEET

STATES = {
    "helped": State(t("helped"), t("{who} gains an advantage on their next test."), t("{who} is no longer helped.")),
    "hindered": State(
        t("hindered"), t("{who} takes a disadvantage on their next test."), t("{who} is no longer hindered.")
    ),
    "crippled": State(
        terms.CRIPPLED, t("{who} is Crippled for life."), t("{who} is no longer Crippled."), lasting=True
    ),
}
FOR_ONE_TEST = frozenset({"helped", "hindered"})


@dataclass(eq=False, repr=False)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    max_ep: Positive = 1
    ep: AnySign = 1
    stance: int = 0
    """The extra successes needed to hit them."""
    loses_activation: bool = False
    damage_per_turn: int = 0
    rounds_out: int = 0
    """Until they come round, from a blackout or from critical condition."""
    fell_during: str = ""
    """Whose activations count down `rounds_out`. With nobody, their own do."""
    tried_stabilising: bool = False
    broken: tuple[str, ...] = ()
    """Weapons, by name."""

    @property
    def status(self) -> Status:
        return "standing" if self.ep > 0 else "down"

    @property
    def lost(self) -> int:
        return self.max_ep - self.ep

    @property
    def injury(self) -> injury.State:
        return injury.state(self.ep, self.sheet.robot)

    @property
    def weapon(self) -> Attack:
        """A broken one gives way to the best that is left, and then to bare hands."""
        chosen = self.attacks[self.attack]
        if chosen.name not in self.broken:
            return chosen
        whole = (other for other in self.attacks if other.name not in self.broken)
        return max(whole, key=lambda other: (other.base + other.power_factor, other.base), default=BARE_HANDS)

    @property
    def can_self_stabilise(self) -> bool:
        return self.ep < 0 and not self.tried_stabilising

    def has_turn(self) -> bool:
        """The fallen have nothing to do, but for a player's one try at stabilising."""
        return self.ep > 0 or (self.player and self.can_self_stabilise)

    def precedence(self) -> tuple[int, int, bool]:
        return combat.precedence(self.sheet.physical, self.sheet.kind, self.player)

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        self.lose(points)

    def lose(self, points: int, during: str = "") -> None:
        """A wait that this starts ends as an activation of `during` begins."""
        before, self.ep = self.ep, self.ep - points
        if points and before >= 0 >= self.ep:
            self.rounds_out = injury.UNAIDED_ROUNDS if self.ep else injury.BLACKOUT_ROUNDS
            self.stance, self.tried_stabilising, self.fell_during = 0, False, during

    def heal(self, points: int, kind: str) -> None:
        if points:
            self.treat(points)

    def treat(self, points: int = 0) -> None:
        """Any care starts from 0 EP, wakes them, and ends damage per turn."""
        self.ep, self.rounds_out, self.damage_per_turn = min(self.max_ep, max(0, self.ep) + points), 0, 0

    def wait(self) -> None:
        """One round of unconsciousness goes by."""
        self.rounds_out -= 1
        if self.ep < 0 and not self.rounds_out:
            self.ep, self.states = 0, self.states | {"crippled"}

    def health_line(self) -> Text:
        return t("{name} has {left} EP left, out of {full}.", name=self.name, left=self.ep, full=self.max_ep)

    def tracks(self) -> list[Track]:
        return countdown(terms.ENERGY_POINTS, self.ep, self.max_ep)

    def refit(self, before: Character | None) -> None:
        """A change of EP is the order's to apply, as it may fell them."""
        if before is None:
            self.ep = self.max_ep = self.sheet.ep
        self.broken = tuple(name for name in self.broken if any(attack.name == name for attack in self.attacks))

    def carry(self, last: Self) -> None:
        self.ep, self.broken, self.damage_per_turn = last.ep, last.broken, last.damage_per_turn
        self.rounds_out, self.tried_stabilising = last.rounds_out, last.tried_stabilising
