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
    "prone": State(
        t("Prone"), t("{who} falls to the ground."), t("{who} gets up."), "on the ground, knocked down, au sol"
    ),
    "helped": State(
        t("Helped"),
        t("{who} gains an advantage on their next test."),
        t("{who} is no longer helped."),
        "help, aide, aidée",
    ),
    "hindered": State(
        t("Hindered"),
        t("{who} takes a disadvantage on their next test."),
        t("{who} is no longer hindered."),
        "hinder, gêne, gênée",
    ),
    "advantage": State(
        terms.ADVANTAGE,
        t("{who} now has an advantage on every test."),
        t("{who} loses their advantage."),
        "advantaged, avantagée",
    ),
    "disadvantage": State(
        terms.DISADVANTAGE,
        t("{who} now has a disadvantage on every test."),
        t("{who} is rid of their disadvantage."),
        "disadvantaged, désavantagée",
    ),
    "crippled": State(
        terms.CRIPPLED,
        t("{who} is Crippled for life."),
        t("{who} is no longer Crippled."),
        "disabled, estropié, estropiée, séquelle",
        lasting=True,
    ),
}
FOR_ONE_TEST = frozenset({"helped", "hindered"})
COMES_ROUND = t("{name} comes round at 0 EP.")
_HEALTH: dict[injury.State, Text] = {
    "ok": t("{name} has {left} EP left, out of {full}."),
    "weakened": t("{name} has {left} EP left, out of {full}, which gives a disadvantage."),
    "seriously_injured": t("{name} is at 0 EP, and cannot act."),
    "critical": t("{name} is in critical condition, at {left} EP."),
}
_BY_HAND = "boxes"
"""Clearing a box is a correction, and no care."""


@dataclass(eq=False, repr=False, slots=True)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    max_ep: Positive = 1
    ep: AnySign = 1
    stance: int = 0
    """The extra successes needed to hit them."""
    loses_activation: bool = False
    early: tuple[str, ...] = ()
    """The actions that they have spent with their group, before their own place in the order has come."""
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
        if chosen.name not in self.broken or chosen.automatic:
            return chosen
        whole = (other for other in self.attacks if other.name not in self.broken and not other.automatic)
        return max(whole, key=lambda other: (other.base + other.power_factor, other.base), default=BARE_HANDS)

    @property
    def can_self_stabilise(self) -> bool:
        return self.ep < 0 and not self.tried_stabilising

    def edges(self, swayed: bool = True) -> tuple[bool, bool]:
        """Whether a test of theirs has an advantage, and a disadvantage. `swayed` counts Help and Hinder."""
        states = self.states
        return (
            "advantage" in states or (swayed and "helped" in states),
            "disadvantage" in states or (swayed and "hindered" in states) or self.injury == "weakened",
        )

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
        if kind == _BY_HAND:
            self.ep = min(self.max_ep, self.ep + points)
            if self.ep >= 0:
                self.rounds_out = 0 if self.ep else min(self.rounds_out, injury.BLACKOUT_ROUNDS)
        elif points:
            self.treat(points)

    def treat(self, points: int = 0) -> None:
        """Any care starts from 0 EP, wakes them, and ends damage per turn."""
        self.ep, self.rounds_out, self.damage_per_turn = min(self.max_ep, max(0, self.ep) + points), 0, 0

    def wait(self) -> tuple[Text, ...]:
        """One round of unconsciousness goes by. Gives what the log should say of it."""
        self.rounds_out -= 1
        if self.rounds_out:
            return ()
        woken = COMES_ROUND.filled(name=self.name)
        if self.ep >= 0:
            return (woken,)
        self.ep, self.states = 0, self.states | {"crippled"}
        return woken, STATES["crippled"].begins.filled(who=self.name)

    def health_line(self) -> Text:
        line = t("{name} passes out, at 0 EP.") if self.rounds_out and not self.ep else _HEALTH[self.injury]
        return line.filled(name=self.name, left=self.ep, full=self.max_ep)

    def tracks(self) -> list[Track]:
        return [track._replace(kind=_BY_HAND) for track in countdown(terms.ENERGY_POINTS, self.ep, self.max_ep)]

    def refit(self, before: Character | None) -> None:
        """A change of EP is the order's to apply, as it may fell them."""
        if before is None:
            self.ep = self.max_ep = self.sheet.ep
        self.broken = tuple(name for name in self.broken if any(attack.name == name for attack in self.attacks))

    def carry(self, last: Self) -> None:
        self.ep, self.broken, self.damage_per_turn = last.ep, last.broken, last.damage_per_turn
        self.rounds_out, self.tried_stabilising = last.rounds_out, last.tried_stabilising
