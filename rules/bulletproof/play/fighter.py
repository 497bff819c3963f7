"""A character in a fight."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from rules.bulletproof import ailments, hazards, health, modifiers, t, terms
from rules.bulletproof.attacks import Reaction
from rules.bulletproof.health import Health
from rules.bulletproof.play import powers
from rules.bulletproof.play.powers import Boost
from rules.bulletproof.play.records import Attack, Character
from rules.bulletproof.play.sheet import SHEET
from rules.bulletproof.play.states import STATES
from rules.bulletproof.reference.damage import hurt
from rules.bulletproof.reference.shared import MOST_ADDED
from rules.core import Switches, Text
from rules.core.characters.reading import attacks_of
from rules.core.fights import fighter
from rules.core.fights.fighter import Status, Track, countdown
from rules.core.wording.text import Json

STUNNING = "stunning"

_HEALTH = {
    "standing": t("{name} has {left} Endurance left, out of {full}."),
    "unconscious": t("{name} is unconscious, at {left} Endurance out of {full}."),
    "dying": t("{name} is probably dead, at {left} Endurance out of {full}."),
}
_UNHURT = Health(1)


@dataclass(eq=False, repr=False, slots=True)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    health: Health = _UNHURT
    roll: int | None = None
    """The total of their opening Perception roll, if the order was rolled for."""
    plot_points: int = 0
    guard: Reaction | None = None
    """The defence that they have paid for, and can repeat until their next action."""
    boosts: tuple[Boost, ...] = ()
    drained: Mapping[str, int] = field(default_factory=dict)
    """Damage to attributes and powers."""
    tolls: Mapping[str, int] = field(default_factory=dict)
    """Of each long hazard, the points or failed rolls so far. Of an acute infection, the days left."""
    sprinted: int = 0
    """The length of their last sprint on foot, in rounds."""
    last_sprint: int = 0
    """Its last round."""
    distracted_from: int = 0
    """The round in which a distraction starts to count."""

    usual: Character = field(init=False)
    """`sheet` is this one, as boosts and drains have left it."""
    changes: Hashable = field(init=False)
    """Tells apart the fighters of one sheet whose figures differ."""

    left: int = field(init=False)
    """Of Endurance. A forecast reads it at every step, so it is kept in step with `health`."""

    def __post_init__(self) -> None:
        self.left = self.health.left

    def set_health(self, now: Health) -> None:
        self.health, self.left = now, now.left

    def take_sheet(self, plain: Json) -> None:
        held = self.attack
        super(Fighter, self).take_sheet(plain)
        self.usual, self.attack = self.sheet, held
        self.restate()

    def restate(self) -> None:
        """After a change to `boosts`, `drained` or `tolls`."""
        self.sheet, self.changes = self.usual, None
        if self.boosts or self.drained or self.tolls:
            self.sheet = powers.changed(self.usual, self.boosts, self.losses.items())
            self.changes = (self.boosts, *self.drained.items(), *self.tolls.items())
        self.attacks = attacks_of(SHEET, self.sheet)
        self.attack = self.attack if self.attack < len(self.attacks) else 0

    @property
    def losses(self) -> dict[str, int]:
        """What their attributes and powers have lost, to lack of sleep too."""
        tired = hazards.sleepless(self.tolls.get("sleep", 0), self.usual.reason, self.usual.willpower)
        lost = dict(self.drained)
        for name in ("reason", "willpower"):
            lost[name] = lost.get(name, 0) + getattr(tired, name)
        return {name: points for name, points in lost.items() if points}

    def ailment(self, besides: str = "") -> int:
        """What thirst, hunger and illness add to their difficulties."""
        added = sum(ailments.penalty(cause, toll) for cause, toll in self.tolls.items() if cause != besides)
        return min(added, MOST_ADDED)

    @property
    def pace(self) -> str:
        return "sprinting" if "sprinting" in self.states else "running" if "running" in self.states else "walking"

    @property
    def hindrance(self) -> int:
        """What is added to the difficulty of any roll of theirs."""
        return min(modifiers.PACES[self.pace] + self.ailment(), MOST_ADDED)

    @property
    def can_react(self) -> bool:
        return self.left > 0 and "helpless" not in self.states

    @property
    def status(self) -> Status:
        return "standing" if self.left > 0 else _fallen(self.health)

    @property
    def lost(self) -> int:
        return self.health.lost + self.health.stunned

    @property
    def layers(self) -> list[int]:
        """Of protection, as they stand."""
        return list(self.sheet.layers(powers_on="powers_off" not in self.states))

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        self.set_health(hurt(self.health, points, switches, kind == STUNNING))

    def heal(self, points: int, kind: str) -> None:
        self.set_health(health.regain(self.health, points, kind == STUNNING))

    def health_line(self) -> Text:
        return _HEALTH[self.health.state].filled(name=self.name, left=self.health.left, full=self.health.endurance)

    def tracks(self) -> list[Track]:
        return countdown(terms.ENDURANCE, self.health.left, self.health.endurance)

    def refit(self, before: Character | None) -> None:
        self.set_health(self.health._replace(endurance=self.sheet.endurance))

    def carry(self, last: Self) -> None:
        self.set_health(last.health)
        self.plot_points, self.drained, self.tolls = last.plot_points, last.drained, last.tolls
        self.restate()


@lru_cache(maxsize=256)
def _fallen(left: Health) -> Status:
    return "dead" if left.state == "dying" else "down"
