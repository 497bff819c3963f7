"""A character in a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from rules.core import Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import Status, Track
from rules.shadowrun import initiative, monitor, t
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.play.records import Attack, Character, Mode
from rules.shadowrun.play.sheet import SHEET
from rules.shadowrun.play.states import STATES

TRACKS = {"physical": t.context("condition track", "Physical"), "stun": t.context("condition track", "Stun")}
_UNHURT = Monitor(1, 1)


class Called(NamedTuple):
    """What the game master makes of a Called Shot."""

    dice_lost: int
    damage: int


class Effort(NamedTuple):
    """An extended test under way."""

    skill: str
    rating: int
    threshold: int
    rolls_made: int
    progress: int


@lru_cache(maxsize=4096)
def _condition(hurt: Monitor) -> tuple[bool, int, Status]:
    return hurt.out, -hurt.modifier, "standing" if not hurt.out else "dead" if hurt.dead else "down"


@dataclass(eq=False, repr=False, slots=True)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    monitor: Monitor = _UNHURT
    initiative: int = 0
    """As rolled, before wounds."""
    wounds_in_initiative: int = 0
    """Dice of wound penalty that `initiative` is taken to allow for already."""
    initiative_due: bool = False
    """A Combat Turn has begun, and they have neither rolled again nor acted."""
    extra_pass: bool = False
    """Bought with Edge, for this Combat Turn."""
    goes_first: bool = False
    """Bought with Edge, for their next phase."""
    edge_spent: int = 0
    defences: int = 0
    """Since they last acted."""
    full_defence: Literal["no", "declared", "held"] = "no"
    """It is `declared` for the rest of their own phase, then `held` until their next one starts."""
    owes_phase: bool = False
    """A full defence out of turn has taken the Complex Action of their next phase."""
    shocked_turns: int = 0
    """Combat Turns left without attacking, this one included."""
    jolted_turns: int = 0
    """Combat Turns left with the published game's penalty for a shock, this one included."""
    edge_burnt: bool = False
    fired: tuple[int, ...] = ()
    """The rounds gone from each attack's magazine."""
    readied: int | None = None
    """The place of the attack that they last used or readied."""
    fire_mode: Mode | None = None
    """Of that weapon, if one was set."""
    aims: int = 0
    """Their Take Aim actions, while they are aiming."""
    called: Called | None = None
    failed: Mapping[str, int] = field(default_factory=dict)
    """Their failures in a row, by skill."""
    effort: Effort | None = None

    # A forecast reads these at every step, so they are kept in step with `monitor`.
    out: bool = field(init=False)
    _status: Status = field(init=False)
    penalty: int = field(init=False)
    """Dice lost to wounds."""

    def __post_init__(self) -> None:
        self._mark(self.monitor)

    def _mark(self, hurt: Monitor) -> None:
        self.monitor = hurt
        self.out, self.penalty, self._status = _condition(hurt)

    @property
    def status(self) -> Status:
        return self._status

    @property
    def lost(self) -> int:
        return self.monitor.physical + self.monitor.stun

    @property
    def edge_left(self) -> int:
        return self.sheet.edge - self.edge_spent

    @property
    def counts_edge(self) -> bool:
        """With no Edge on their sheet, the count is the players' to keep."""
        return bool(self.sheet.edge or self.edge_burnt)

    @property
    def slowed(self) -> int:
        return self.sheet.slowed(self.switches)

    @property
    def aim(self) -> int:
        return max(1, self.aims) if "aiming" in self.states else 0

    @property
    def mode(self) -> Mode:
        return self.fire_mode if self.fire_mode and self.readied == self.attack else self.weapon.mode

    def loaded(self, place: int) -> int | None:
        """The rounds left for that attack, if they are counted."""
        attack = self.attacks[place]
        if attack.ammo is None or attack.melee:
            return None
        return max(0, attack.ammo - self.fired[place]) if place < len(self.fired) else attack.ammo

    def ammunition(self) -> dict[str, int]:
        left = ((attack.name or f"#{place + 1}", self.loaded(place)) for place, attack in enumerate(self.attacks))
        return {name: rounds for name, rounds in left if rounds is not None}

    @property
    def score(self) -> int:
        wounds = self.penalty - self.wounds_in_initiative
        return initiative.wounded(self.initiative, wounds) if wounds > 0 else self.initiative

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        self._mark(monitor.mark(self.monitor, points, "stun" if kind == "stun" else "physical"))

    def heal(self, points: int, kind: str) -> None:
        self._mark(monitor.heal(self.monitor, points, "stun" if kind == "stun" else "physical"))

    def health_line(self) -> Text:
        hurt = self.monitor
        if hurt.out:
            return (t("{name} dies.") if hurt.dead else t("{name} is out of the fight.")).filled(name=self.name)
        physical = t("{n} of {length} Physical boxes", n=hurt.physical, length=hurt.physical_track)
        stun = t("{n} of {length} Stun boxes", n=hurt.stun, length=hurt.stun_track)
        if not (ticked := (physical,) * bool(hurt.physical) + (stun,) * bool(hurt.stun)):
            return t("{name} has no box ticked.", name=self.name)
        wounds = t(", for a wound modifier of {n:+}", n=-self.penalty) if self.penalty else ""
        return t("{name} has {boxes} ticked{wounds}.", name=self.name, boxes=ticked, wounds=wounds)

    def tracks(self) -> list[Track]:
        hurt = self.monitor
        physical = Track(TRACKS["physical"], hurt.physical_track, hurt.physical - hurt.overflow, "physical")
        return [physical, Track(TRACKS["stun"], hurt.stun_track, hurt.stun, "stun")]

    def refit(self, before: Character | None) -> None:
        sheet = self.sheet
        resized = Monitor(
            sheet.body, sheet.willpower, self.monitor.physical, 0, sheet.extra_boxes, sheet.pain_tolerance
        )
        self._mark(monitor.mark(resized, self.monitor.stun, "stun"))
        self.edge_spent = min(self.edge_spent, sheet.edge)
        if before and (names := [attack.name for attack in before.attacks]) != [
            attack.name for attack in sheet.attacks
        ]:
            fired = dict(zip(names, self.fired, strict=False))
            self.fired = tuple(fired.get(attack.name, 0) for attack in sheet.attacks)
            self.readied = self.fire_mode = None

    def carry(self, last: Self) -> None:
        self._mark(last.monitor)
        self.edge_spent, self.edge_burnt, self.fired, self.effort = (
            last.edge_spent,
            last.edge_burnt,
            last.fired,
            last.effort,
        )
