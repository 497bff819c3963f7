"""An attack on real dice, followed as far as the faces given allow."""

from typing import NamedTuple

from rules.core import DiceExpression, Roll, Text, Values, Working, joined
from rules.vitality import combat, t
from rules.vitality.damage import Armour, wounds, zone
from rules.vitality.reference import shared
from rules.vitality.reference.defence import DEFENCES


class Attack(NamedTuple):
    sides: int
    skill: int
    defence: combat.Defence | None
    defence_skill: int
    critical: int
    dice: DiceExpression
    bonus: int
    type: str
    armour: Armour


def read_rolls(work: Working, attack: Attack, attack_die: Roll, defence_die: Roll) -> Text | None:
    """Say how the two rolls went. If the attack lands, return that line for the damage to finish."""
    if not (aim := attack_die.take_each([attack.sides])):
        return None
    line = shared.roll_line(t("Attack"), aim[0], attack.skill)
    if not combat.succeeds(aim[0], attack.skill):
        work.rolled(line)
        return None
    if not attack.defence:
        return line
    if not (guard := defence_die.take_each([attack.sides])):
        work.rolled(joined(line, t("The target may now defend.")))
        return None
    line = joined(line, shared.roll_line(DEFENCES[attack.defence], guard[0], attack.defence_skill))
    if not combat.succeeds(guard[0], attack.defence_skill):
        return line
    critical = combat.succeeds(guard[0], attack.critical)
    work.rolled(joined(line, t("A critical defence.") if critical else t("No damage.")))
    return None


def read_damage(
    work: Working, attack: Attack, line: Text, damage_dice: Roll, vitality: int | None, zones: tuple[int, ...]
) -> Values:
    faces = damage_dice.take_each(attack.dice.sides())
    if faces is None:
        work.rolled(joined(line, t("Roll the damage.")))
        return {}
    landed = shared.explain_hit(work, attack.dice.total(faces), attack.bonus, attack.type, attack.armour)
    line = joined(line, t("Vitality lost: {n}.", n=landed.taken))
    if landed.armour != attack.armour:
        line = joined(line, t("Armour left: {n}.", n=landed.armour.levels))
    if vitality and wounds(vitality, landed.taken, zones):
        line = joined(line, t("A wound, in zone {n}.", n=zone(vitality - landed.taken, zones)))
    work.rolled(line)
    return {"damage_taken": landed.taken, "armour_after": landed.armour.levels}
