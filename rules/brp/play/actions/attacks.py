"""The attack."""

from collections.abc import Hashable, Mapping
from typing import Any

from rules.brp import attacks, rolls, t
from rules.brp.attacks import Rolled
from rules.brp.play import parts
from rules.brp.play.effects import LastBlow, Wield
from rules.brp.play.fighter import KNOCKED_OUT
from rules.brp.play.kinds import Act, Action, Effects
from rules.brp.play.order import ACTION
from rules.brp.reference.attack import attack
from rules.brp.reference.blows import set_up
from rules.core import DiceExpression, Switches
from rules.core.fights.effects import Hurt, SetState


def _prepared(inputs: Mapping[str, Any], switches: Switches) -> tuple[attacks.Attack, attacks.Chances, DiceExpression]:
    blow = set_up(inputs, switches)
    return blow, blow.chances(), blow.damage_dice()


def _stances(act: Act) -> Hashable:
    return act.who.skill, act.target.skill, act.target.weapon_length, act.target.status


@Action(
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} attacks {target} ({attack})."),
    calculator=attack,
    parts=parts.ATTACK,
    cost=ACTION,
    quick=["defence", "circumstances"],
    key=_stances,
)
def strike(act: Act) -> Effects:
    (blow, chances, dice), who, target = act.read(_prepared), act.who, act.target
    roll, defence = act.dice.face("dice", rolls.SIDES), None
    outcome = attacks.resolve(blow, Rolled(roll), chances)
    if outcome.awaits == "defence":
        defence = act.dice.face("defence_dice", rolls.SIDES)
        outcome = attacks.resolve(blow, Rolled(roll, defence), chances)
    if outcome.awaits == "damage":
        outcome = attacks.resolve(blow, Rolled(roll, defence, act.dice.total("damage_dice", dice)), chances)
    if outcome.knocked_out or outcome.dealt:
        yield SetState(target.id, KNOCKED_OUT) if outcome.knocked_out else Hurt(target.id, outcome.dealt)
        if act.fight.order.acts_with(who, target):
            yield LastBlow(target.id)
    if who.sheet.attacks and (who.weapon.skill != who.skill or who.weapon.reach != who.weapon_length):
        yield Wield(who.id, who.weapon.reach, who.weapon.skill)
