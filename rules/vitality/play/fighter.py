"""A character in a fight."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from rules.core import AnySign, Positive, Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import State, Status, Track, countdown
from rules.vitality import combat, damage, t, terms
from rules.vitality.play.records import Attack, Character
from rules.vitality.play.sheet import SHEET

STATES = {
    "burnt": State(t("Burnt"), t("{who} is burnt."), t("{who} is no longer burnt."), lasting=True),
    "disadvantage": State(
        t("Next attack at a disadvantage"),
        t("{who} will make their next attack at a disadvantage."),
        t("{who} is rid of that disadvantage."),
    ),
}
RESTED = combat.Actions()
LOSS = "loss"
"""The kind of `Hurt` whose wound, if there is one, is an effect of its own."""


class Wound(NamedTuple):
    zone: int


@dataclass(eq=False, repr=False)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    vitality: AnySign = 1
    half_levels: int = 0
    """Of armour. A forecast looks them up at each attack, and fractions are slow."""
    points_per_level: Positive = 1
    """It counts unless the fight has a figure for everybody."""
    actions: combat.Actions = RESTED
    wounds: tuple[Wound, ...] = ()
    initiative: int = 0
    strikes_back: str | None = None
    """The one on whom a critical block has won them a free attack."""

    @property
    def status(self) -> Status:
        return "standing" if self.vitality > 0 else "down"

    @property
    def lost(self) -> int:
        return self.sheet.vitality - self.vitality

    @property
    def armour(self) -> Fraction:
        return Fraction(self.half_levels, 2)

    @property
    def zones(self) -> tuple[int, ...]:
        """A minion's wounds are only narrated."""
        return () if self.sheet.minion else self.sheet.zones

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        if kind != LOSS and (zone := damage.wound_zone(self.vitality, points, self.zones, switches.reading("wound"))):
            self.wounds += (Wound(zone),)
        self.vitality -= points

    def heal(self, points: int, kind: str) -> None:
        self.vitality = min(self.sheet.vitality, self.vitality + points)

    def health_line(self) -> Text:
        if self.vitality > 0:
            line = t("{name} has {left} vitality left, out of {full}.")
        else:
            line = t("{name} is out of the fight, at {left} vitality out of {full}.")
        return line.filled(name=self.name, left=self.vitality, full=self.sheet.vitality)

    def tracks(self) -> list[Track]:
        return countdown(terms.VITALITY, self.vitality, self.sheet.vitality)

    def refit(self, before: Character | None) -> None:
        """Worn armour and a swapped initiative stay, unless the sheet's own figure has changed."""
        sheet = self.sheet
        self.vitality = sheet.vitality - (before.vitality - self.vitality if before else 0)
        if not before or sheet.armour != before.armour:
            self.half_levels = int(2 * sheet.armour)
        if not before or sheet.initiative != before.initiative:
            self.initiative = sheet.initiative

    def carry(self, last: Self) -> None:
        self.vitality, self.wounds = last.vitality, last.wounds
        self.half_levels, self.points_per_level = last.half_levels, last.points_per_level
