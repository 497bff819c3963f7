"""A character in a fight."""

from dataclasses import dataclass
from typing import Self

from rules.bulletproof import health, t, terms
from rules.bulletproof.attacks import Reaction
from rules.bulletproof.health import Health
from rules.bulletproof.play.records import Attack, Character
from rules.bulletproof.play.sheet import SHEET
from rules.bulletproof.reference.damage import hurt
from rules.core import Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import State, Status, Track, countdown

STUNNING = "stunning"

STATES = {
    "prone": State(terms.PRONE, t("{who} falls prone."), t("{who} gets up."), "on the ground, au sol"),
    "held": State(t("Held"), t("{who} is held."), t("{who} is free."), "restrained, grappled, agrippé, entravé"),
    "powers_off": State(t("Powers off"), t("{who}'s powers switch off."), t("{who}'s powers are back on.")),
}
_HEALTH = {
    "standing": t("{name} has {left} Endurance left, out of {full}."),
    "unconscious": t("{name} is unconscious, at {left} Endurance out of {full}."),
    "dying": t("{name} is probably dead, at {left} Endurance out of {full}."),
}
_UNHURT = Health(1)


@dataclass(eq=False, repr=False)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    health: Health = _UNHURT
    roll: int | None = None
    """The total of their opening Perception roll, if the order was rolled for."""
    plot_points: int = 0
    guard: Reaction | None = None
    """The defence that they have paid for, and can repeat until their next action."""

    @property
    def status(self) -> Status:
        return "standing" if self.health.left > 0 else "dead" if self.health.state == "dying" else "down"

    @property
    def lost(self) -> int:
        return self.health.lost + self.health.stunned

    @property
    def layers(self) -> list[int]:
        """Of protection, as they stand."""
        return list(self.sheet.layers(powers_on="powers_off" not in self.states))

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        self.health = hurt(self.health, points, switches, kind == STUNNING)

    def heal(self, points: int, kind: str) -> None:
        self.health = health.regain(self.health, points)

    def health_line(self) -> Text:
        return _HEALTH[self.health.state].filled(name=self.name, left=self.health.left, full=self.health.endurance)

    def tracks(self) -> list[Track]:
        return countdown(terms.ENDURANCE, self.health.left, self.health.endurance)

    def refit(self, before: Character | None) -> None:
        self.health = self.health._replace(endurance=self.sheet.endurance)

    def carry(self, last: Self) -> None:
        self.health, self.plot_points = last.health, last.plot_points
