"""A character in a fight."""

from dataclasses import dataclass
from typing import Self

from rules.brp import injury, t, terms, timing
from rules.brp.play.records import Attack, Character
from rules.brp.play.sheet import SHEET
from rules.core import Positive, Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import State, Status, Track, countdown

KNOCKED_OUT = "knocked_out"

STATES = {
    KNOCKED_OUT: State(
        t("knocked out"), t("{who} is knocked out."), t("{who} comes round."), "ko, k.o, assommé, assommée", True
    ),
}
_HEALTH = {
    "standing": t("{name} has {left:hit point|hit points} left, out of {full}."),
    "unconscious": t("{name} is unconscious, at {left:hit point|hit points} out of {full}."),
    "dying": t("{name} is at {left:hit point|hit points} out of {full}, and dies at the end of the round."),
}


@dataclass(eq=False, repr=False)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    full_hit_points: Positive = 1
    lost: int = 0
    dead: bool = False
    weapon_length: timing.Length = "medium"
    skill: int = 0
    """With the weapon in hand."""
    weapon_changes: int = 0
    """Weapons drawn or stowed this round."""
    movement: timing.Movement = "none"
    """This round."""
    acted: bool = False
    last_blow: bool = False
    """Felled by someone who acts at the very same moment, and so still due their own action."""

    @property
    def hit_points(self) -> int:
        return self.full_hit_points - self.lost

    @property
    def rank(self) -> int:
        return timing.dex_rank(self.sheet.dex, self.weapon_changes, self.movement)

    @property
    def precedence(self) -> timing.Precedence:
        return timing.precedence(self.rank, self.weapon_length, self.skill)

    @property
    def out(self) -> bool:
        return self.full_hit_points - self.lost <= injury.UNCONSCIOUS_AT or self.dead or KNOCKED_OUT in self.states

    @property
    def status(self) -> Status:
        """The dying count as dead, since a forecast heals nobody."""
        if not self.out or self.last_blow:
            return "standing"
        return "dead" if self.dead or self.hit_points <= injury.DYING_AT else "down"

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        self.lost += points

    def heal(self, points: int, kind: str) -> None:
        self.lost -= 0 if self.dead else injury.restored(points, self.lost)

    def health_line(self) -> Text:
        line = t("{name} is dead.") if self.dead else _HEALTH[injury.state(self.hit_points)]
        return line.filled(name=self.name, left=self.hit_points, full=self.full_hit_points)

    def tracks(self) -> list[Track]:
        return countdown(terms.HIT_POINTS, self.hit_points, self.full_hit_points)

    def refit(self, before: Character | None) -> None:
        self.full_hit_points, attacks = self.sheet.hit_points, self.sheet.attacks
        had = before.attacks if before else ()
        if attacks and attacks != had:
            in_hand = (self.weapon_length, self.skill)
            place = next((place for place, one in enumerate(had) if (one.reach, one.skill) == in_hand), 0)
            held = attacks[place if place < len(attacks) else 0]
            self.weapon_length, self.skill = held.reach, held.skill
        elif had and not attacks:
            self.skill = 0

    def carry(self, last: Self) -> None:
        """The last round has ended for the dying."""
        self.lost, self.dead = last.lost, last.dead or last.hit_points <= injury.DYING_AT
        self.weapon_length, self.skill = last.weapon_length, last.skill
