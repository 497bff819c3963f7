"""A character in a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from rules.brp import injury, t, terms, timing
from rules.brp.injury import Wounds
from rules.brp.play.records import UNARMED, Attack, Character
from rules.brp.play.sheet import SHEET
from rules.brp.play.states import KNOCKED_OUT, STATES
from rules.core import Positive, Switches, Text
from rules.core.fights import fighter
from rules.core.fights.fighter import Status, Track, countdown
from rules.core.wording.text import Json

Characteristic = Literal["strength", "con", "siz", "int", "pow", "dex"]

_HEALTH = {
    "standing": t("{name} has {left:hit point|hit points} left, out of {full}."),
    "unconscious": t("{name} is unconscious, at {left:hit point|hit points} out of {full}."),
    "dying": t("{name} is at {left:hit point|hit points} out of {full}, and dies at the end of the round."),
}
_UNHURT = Wounds()


class Illness(NamedTuple):
    con: Positive
    """On falling ill."""
    day: Positive = 1
    """That of the last roll."""
    drains: Characteristic | None = None
    """None for a minor disease."""
    score: Positive = 1
    """Of what it drains, on falling ill."""
    cost: int = 0
    """The hit points that a minor disease took, which are no other injury."""


@dataclass(eq=False, repr=False, slots=True)
class Fighter(fighter.Fighter[Character, Attack]):
    SHEET = SHEET
    STATES = STATES

    full_hit_points: Positive = 1
    lost: int = 0
    wounds: Wounds = _UNHURT
    dead: bool = False
    drained: Mapping[str, int] = field(default_factory=dict)
    """The characteristic points that are gone from their sheet, and may come back."""
    illness: Illness | None = None
    cover_points: int | None = None
    """What their cover stops, unless it stops everything."""

    weapon_length: timing.Length = "medium"
    skill: int = 0
    """With the weapon in hand."""
    drawn: int = 0
    """Its place among `attacks`, where several have that length and skill."""
    drawing: bool = False
    """They have paid for drawing a weapon, and have yet to say which."""
    wear: tuple[int, ...] = ()
    """The damage to each weapon, once there is any."""
    fired: tuple[int, ...] = ()
    """The shots gone from each, likewise."""

    weapon_changes: int = 0
    """Weapons drawn or stowed this round."""
    movement: timing.Movement = "none"
    """This round."""
    acted: bool = False
    last_blow: bool = False
    """Felled by someone who acts at the very same moment, and so still due their own action."""

    out: bool = field(init=False)
    """A forecast reads it at every step, so it is kept in step with what it follows from."""
    broken: bool = field(init=False, default=False)
    """One of their weapons is. It is kept likewise."""

    def __post_init__(self) -> None:
        self.take_stock()

    def take_sheet(self, plain: Json) -> None:
        super(Fighter, self).take_sheet(plain)
        self.set_wear(self.wear)

    def take_stock(self) -> None:
        self.out = self.full_hit_points - self.lost <= injury.UNCONSCIOUS_AT or self.dead or KNOCKED_OUT in self.states

    @property
    def hit_points(self) -> int:
        return self.full_hit_points - self.lost

    @property
    def rank(self) -> int:
        return timing.dex_rank(self.sheet.dex, self.weapon_changes, self.movement)

    @property
    def precedence(self) -> timing.Precedence:
        return _precedence(self.sheet.dex, self.weapon_changes, self.movement, self.weapon_length, self.skill)

    @property
    def able(self) -> bool:
        return self.last_blow or not self.out

    @property
    def status(self) -> Status:
        """Once they can do no more, the dying count as dead, as they are if nobody treats them in this round."""
        if not self.out:
            return "standing"
        return "dead" if self.dead or (self.hit_points <= injury.DYING_AT and not self.last_blow) else "down"

    @property
    def held(self) -> int | None:
        """The place of the weapon in hand. None if the GM has set one that the sheet does not list."""
        return self._held_among(self.sheet.attacks)

    def _held_among(self, attacks: tuple[Attack, ...]) -> int | None:
        fitting = [at for at, one in enumerate(attacks) if one.skill == self.skill and one.reach == self.weapon_length]
        return self.drawn if self.drawn in fitting else next(iter(fitting), None)

    @property
    def using(self) -> int | None:
        """The place of the chosen attack or, if its weapon is broken, of the first whole one. None for bare hands."""
        if not (self.broken and self.is_broken(self.attack)):
            return self.attack
        return next((place for place in range(len(self.attacks)) if not self.is_broken(place)), None)

    @property
    def weapon(self) -> Attack:
        place = self.using if self.broken else self.attack
        return UNARMED if place is None else self.attacks[place]

    def weapon_points(self, place: int | None) -> int | None:
        """The hit points that a weapon has left, if the sheet gives it any."""
        full = None if place is None else self.attacks[place].hit_points
        return full if place is None or full is None else max(0, full - count_at(self.wear, place))

    def set_wear(self, wear: tuple[int, ...]) -> None:
        self.wear = wear
        self.broken = any(map(self.is_broken, range(len(self.attacks))))

    def is_broken(self, place: int | None) -> bool:
        return self.weapon_points(place) == 0

    def shots(self, place: int | None) -> int | None:
        """What a weapon has left, if they are counted."""
        full = None if place is None else self.attacks[place].ammo
        return full if place is None or full is None else max(0, full - count_at(self.fired, place))

    def must_draw(self) -> bool:
        """Whether their `weapon` is not at hand."""
        if len(self.attacks) == 1 or (place := self.using) is None:
            return False
        if (held := self.held) == place or self.weapon.natural:
            return False
        if held is None:
            return self.weapon.reach != self.weapon_length
        wanted, in_hand = self.weapon, self.attacks[held]
        both_in_hand = self.sheet.attacks_per_round > 1 and wanted.weapon == in_hand.weapon == "melee"
        # A dagger may be listed twice, to stab and to throw.
        return not (both_in_hand or (wanted.name == in_hand.name and wanted.weapon != in_hand.weapon))

    def ammunition(self) -> Mapping[str, int]:
        counted = ((place, self.shots(place)) for place in range(len(self.attacks)))
        return {self.attacks[place].name or f"#{place + 1}": left for place, left in counted if left is not None}

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        if points:
            self.lost += points
            self.wounds = Wounds((*self.wounds.untreated, points), self.wounds.treated)
            self.take_stock()

    def heal(self, points: int, kind: str) -> None:
        self.lost -= 0 if self.dead else injury.restored(points, self.lost)
        self.wounds = self.wounds.within(self.lost)
        self.take_stock()

    def health_line(self) -> Text:
        line = t("{name} is dead.") if self.dead else _HEALTH[injury.state(self.hit_points)]
        return line.filled(name=self.name, left=self.hit_points, full=self.full_hit_points)

    def tracks(self) -> list[Track]:
        return countdown(terms.HIT_POINTS, self.hit_points, self.full_hit_points)

    def refit(self, before: Character | None) -> None:
        self.full_hit_points, attacks = self.sheet.hit_points, self.sheet.attacks
        self.take_stock()
        had = before.attacks if before else ()
        if attacks == had:
            return
        place = self._held_among(had) or 0
        self.drawn = place if place < len(attacks) else 0
        self.weapon_length = attacks[self.drawn].reach if attacks else self.weapon_length
        self.skill = attacks[self.drawn].skill if attacks else 0
        self.set_wear(_by_name(self.wear, had, attacks))
        self.fired = _by_name(self.fired, had, attacks)

    def carry(self, last: Self) -> None:
        """The last round has ended for the dying."""
        for name in ("lost", "wounds", "drained", "illness", "weapon_length", "skill", "drawn", "fired"):
            setattr(self, name, getattr(last, name))
        self.set_wear(last.wear)
        self.dead = last.dead or last.hit_points <= injury.DYING_AT
        self.take_stock()


@lru_cache(maxsize=256)
def _precedence(dex: int, changes: int, moved: timing.Movement, length: timing.Length, skill: int) -> timing.Precedence:
    return timing.precedence(timing.dex_rank(dex, changes, moved), length, skill)


def count_at(counts: tuple[int, ...], place: int) -> int:
    return counts[place] if place < len(counts) else 0


def _by_name(counts: tuple[int, ...], had: tuple[Attack, ...], attacks: tuple[Attack, ...]) -> tuple[int, ...]:
    """A weapon keeps its count wherever a correction moves it."""
    kept = {one.name: count for one, count in zip(had, counts, strict=False)}
    return tuple(kept.get(one.name, 0) for one in attacks) if counts else ()
