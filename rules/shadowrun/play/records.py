"""A character and their attacks, and the pools that follow from a sheet."""

from typing import Literal, NamedTuple

from rules.core import OURS, half_up
from rules.shadowrun import defence, pools
from rules.shadowrun.attacks import Attacker, Target
from rules.shadowrun.damage import Armour, Kind, Penetration

Mode = Literal["ss", "sa", "bf", "fa"]
"""Single shot, semi-automatic, burst fire or full automatic."""


class Attack(NamedTuple):
    name: str = ""
    pool: int | None = None
    base: int = 0
    kind: Kind = "physical"
    ap: Penetration = 0
    melee: bool = False
    mode: Mode = "ss"
    """The fastest that the weapon has."""
    bonus: int = 0
    """Dice from a smartgun or a specialisation, which `pool` leaves out."""
    compensation: int = 0
    reach: int = 0
    skill: int | None = None
    electric: bool = False
    heavy: bool = False


class Character(NamedTuple):
    name: str
    player: bool
    body: int
    agility: int
    reaction: int
    strength: int
    charisma: int
    intuition: int
    logic: int
    willpower: int
    edge: int
    passes: int
    ballistic: int
    impact: int
    dodge: int
    melee_skill: int
    gymnastics: int
    attacks: tuple[Attack, ...]

    @property
    def armour(self) -> Armour:
        return Armour(self.ballistic, self.impact)

    @property
    def ratings(self) -> defence.Ratings:
        return defence.Ratings(self.reaction, self.dodge, self.melee_skill, self.gymnastics)

    @property
    def reach(self) -> int:
        """That of their longest melee weapon."""
        return max((attack.reach for attack in self.attacks if attack.melee), default=0)


def unarmed(character: Character) -> Attack:
    """The Damage Value is from the published rules."""
    return Attack(base=half_up(character.strength), kind="stun", melee=True)


def as_attacker(character: Character, attack: Attack) -> Attacker:
    """With no pool on the sheet it is Agility + the skill, and a skill that is not given either is lacking."""
    pool, skill = attack.pool, attack.skill
    if pool is None:
        pool, skill = character.agility + (skill or pools.DEFAULTING), skill or 0
    attribute = character.agility if skill == 0 else None
    return Attacker(pool, attack.base, attack.ap, attack.kind, attack.electric, 0, skill, attribute, attack.bonus)


def as_target(character: Character, ranged: bool, full_defence: bool = False, parry_reading: str = OURS) -> Target:
    """On full defence, they take the kind that rolls the most dice."""
    stances = defence.FULL_DEFENCES if full_defence else ("normal",)
    allowed = (defence.ratings_rolled(character.ratings, stance, ranged, parry_reading) for stance in stances)
    rolled = max(filter(None, allowed), key=pools.total)
    return Target(
        pool=pools.total(rolled),
        body=character.body,
        armour=character.armour,
        full_defence=full_defence,
        skill=max((rating.dice for rating in rolled if rating.key != "reaction"), default=None),
        attribute=character.reaction,
        willpower=character.willpower,
    )
