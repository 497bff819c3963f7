"""A character in a fight."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from rules.core import AnySign, Positive, Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import State, Status, Track, countdown
from rules.vitality import combat, t, terms
from rules.vitality.play.records import Attack, Character
from rules.vitality.play.sheet import SHEET

STATES = {
    "disadvantage": State(
        t("next attack at a disadvantage"),
        t("{who} will make their next attack at a disadvantage."),
        t("{who} is rid of that disadvantage."),
        "disadvantaged, hampered, désavantage, désavantagé, désavantagée",
    ),
    "lasting_disadvantage": State(
        t("lasting disadvantage"),
        t("{who} is at a disadvantage on every roll."),
        t("{who} is no longer at a disadvantage."),
        "at a disadvantage, désavantage permanent",
        lasting=True,
    ),
    "advantage": State(
        t("lasting advantage"),
        t("{who} has an advantage on every roll."),
        t("{who} no longer has an advantage."),
        "advantaged, avantage, avantagé, avantagée",
        lasting=True,
    ),
    "partial_cover": State(
        t("partial cover"),
        t("{who} takes partial cover."),
        t("{who} leaves their partial cover."),
        "cover, in cover, half cover, abri, couvert, à couvert, couvert partiel",
        replaces=("solid_cover",),
    ),
    "solid_cover": State(
        t("solid cover"),
        t("{who} takes solid cover."),
        t("{who} leaves their solid cover."),
        "full cover, total cover, abri total, couvert total",
        replaces=("partial_cover",),
    ),
    "burnt": State(
        t("burnt"), t("{who} is burnt."), t("{who} is no longer burnt."), "burned, burn, brûlé, brûlée", lasting=True
    ),
    "coma": State(
        t("coma"),
        t("{who} falls into a coma."),
        t("{who} comes out of the coma."),
        "in a coma, dans le coma",
        lasting=True,
    ),
    "dead": State(
        t("dead"),
        t("{who} dies."),
        t("{who} comes back to life."),
        "killed, death, mort, morte, tué, tuée",
        lasting=True,
    ),
}
RESTED = combat.Actions()


class Wound(NamedTuple):
    zone: int
    location: int | None = None
    """The face of the D20, once it is rolled."""

    def words(self) -> Text:
        words = t("zone {zone}, location {n}") if self.location else t("zone {zone}")
        return words.filled(zone=self.zone, n=self.location)


@dataclass(eq=False, repr=False, slots=True)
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
    modifier: AnySign = 0
    """The game master's bonus or penalty to all their skill rolls."""

    @property
    def status(self) -> Status:
        if self.states and ("dead" in self.states or "coma" in self.states):
            return "dead" if "dead" in self.states else "down"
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

    @property
    def unlocated(self) -> list[int]:
        """The places in `wounds` of those whose D20 is still to roll."""
        return [place for place, wound in enumerate(self.wounds) if wound.location is None]

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        self.vitality -= points

    def heal(self, points: int, kind: str) -> None:
        self.vitality = min(self.sheet.vitality, self.vitality + points)

    def health_line(self) -> Text:
        if self.status == "standing":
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
        self.vitality, self.wounds, self.modifier = last.vitality, last.wounds, last.modifier
        self.half_levels, self.points_per_level = last.half_levels, last.points_per_level
