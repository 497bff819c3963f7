"""A character in a fight."""

from dataclasses import dataclass, field
from typing import Literal, Self

from rules.core import Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import State, Status, Track
from rules.shadowrun import initiative, monitor, t
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.play.records import Attack, Character
from rules.shadowrun.play.sheet import SHEET

TRACKS = {"physical": t.context("condition track", "Physical"), "stun": t.context("condition track", "Stun")}
STATES = {"prone": State(t("prone"), t("{who} falls prone."), t("{who} gets up."), "on the ground, au sol")}
_UNHURT = Monitor(1, 1)


@dataclass(eq=False, repr=False)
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

    # A forecast reads these at every step, so they are kept in step with `monitor`.
    out: bool = field(init=False)
    penalty: int = field(init=False)
    """Dice lost to wounds."""

    def __post_init__(self) -> None:
        self._mark(self.monitor)

    def _mark(self, hurt: Monitor) -> None:
        self.monitor, self.out, self.penalty = hurt, hurt.out, -hurt.modifier

    @property
    def status(self) -> Status:
        return "standing" if not self.out else "dead" if self.monitor.dead else "down"

    @property
    def lost(self) -> int:
        return self.monitor.physical + self.monitor.stun

    @property
    def edge_left(self) -> int:
        return self.sheet.edge - self.edge_spent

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
        return t(
            "{name} has {physical:Physical box|Physical boxes} ticked out of {length}, and {stun} Stun out of {width}.",
            name=self.name,
            physical=hurt.physical,
            length=hurt.physical_track,
            stun=hurt.stun,
            width=hurt.stun_track,
        )

    def tracks(self) -> list[Track]:
        hurt = self.monitor
        physical = Track(TRACKS["physical"], hurt.physical_track, hurt.physical - hurt.overflow, "physical")
        return [physical, Track(TRACKS["stun"], hurt.stun_track, hurt.stun, "stun")]

    def refit(self, before: Character | None) -> None:
        resized = Monitor(self.sheet.body, self.sheet.willpower, self.monitor.physical)
        self._mark(monitor.mark(resized, self.monitor.stun, "stun"))
        self.edge_spent = min(self.edge_spent, self.sheet.edge)

    def carry(self, last: Self) -> None:
        self._mark(last.monitor)
        self.edge_spent = last.edge_spent
