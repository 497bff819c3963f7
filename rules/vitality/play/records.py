"""A character and their attacks, with every figure filled in."""

from fractions import Fraction
from typing import NamedTuple

from rules.core import DiceExpression
from rules.core.characters.sheet import Skill
from rules.core.wording.folding import folded
from rules.vitality.damage import TYPES


class Attack(NamedTuple):
    name: str = ""
    skill: int = 0
    damage: DiceExpression = DiceExpression(())
    type: str = "blunt"
    aimed: str | None = None
    """`shot` or `not_a_shot`, if the sheet says."""
    undodgeable: bool = False
    unblockable: bool = False

    @property
    def is_shot(self) -> bool:
        return self.aimed == "shot" if self.aimed else TYPES[self.type].shot


class Character(NamedTuple):
    name: str
    player: bool
    vitality: int
    armour: Fraction
    dodge: int
    block: int
    initiative: int
    zones: tuple[int, ...]
    critical: int
    equipped: bool
    minion: bool
    flexibility: int | None
    attacks: tuple[Attack, ...]
    skills: tuple[Skill, ...]

    def score(self, name: str) -> int | None:
        """That of a skill, from the sheet's own field for it or else from `skills`."""
        own = {"dodge": self.dodge, "block": self.block, "flexibility": self.flexibility}
        wanted = _spelt(name)
        listed = (skill.score for skill in self.skills if _spelt(skill.name) == wanted)
        return own.get(wanted) or next(listed, own.get(wanted))

    def every_score(self) -> list[int]:
        rolled = [*(attack.skill for attack in self.attacks), *(skill.score for skill in self.skills)]
        return [self.dodge, self.block, self.flexibility or 0, *rolled]


def is_defence(skill: str) -> bool:
    return _spelt(skill) in ("dodge", "block")


def _spelt(name: str) -> str:
    plain = folded(name)
    return {"esquive": "dodge", "blocage": "block", "souplesse": "flexibility"}.get(plain, plain)
