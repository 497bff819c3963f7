"""An attack on real dice, followed as far as the rolls given allow."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core import DiceExpression, Roll, Text, Values, Working, added_up, ask_for, joined
from rules.vitality import attacks, combat, t
from rules.vitality.damage import Readings
from rules.vitality.reference import shared
from rules.vitality.reference.defence import DEFENCES

_CRITICALS = {
    "dodge": t("A critical dodge."),
    "block": t("A critical block: the target gets a free attack in return."),
}


class Attack(NamedTuple):
    attacker: attacks.Attacker
    target: attacks.Target
    circumstances: attacks.Circumstances
    readings: Readings
    sides: int
    dice: DiceExpression
    type: str

    @property
    def aim(self) -> int:
        return attacks.aim(self.attacker, self.circumstances)

    @property
    def defence(self) -> combat.Defence | None:
        return attacks.usable_defence(self.attacker, self.target, self.circumstances)

    def resolve(self, rolls: attacks.Rolls) -> attacks.Outcome:
        return attacks.resolve(self.attacker, self.target, self.circumstances, rolls, self.readings)


def read_rolls(work: Working, attack: Attack, attack_die: Roll, defence_die: Roll, damage_dice: Roll) -> Values:
    """Each die is taken only once the attack reaches it, so that none is rolled or asked about for nothing."""
    rolls = attacks.Rolls(shared.take_test(attack_die, attack.aim, attack.sides))
    if rolls.attack is None:
        return {}
    if attack.resolve(rolls).awaits == "defence":
        rolls = rolls._replace(defence=shared.take_test(defence_die, attack.target.defence_skill, attack.sides))
    if attack.resolve(rolls).awaits == "damage":
        rolls = rolls._replace(damage=damage_dice.take_total(attack.dice, attack.attacker.bonus))
    outcome = attack.resolve(rolls)
    work.happened = None if outcome.awaits else outcome
    damage = _damage(attack, rolls, outcome, damage_dice.faces)
    work.rolled(joined(*_tests(attack, rolls, outcome), *damage, *_ending(attack, outcome)))
    if outcome.hit is None or rolls.damage is None:
        return {}
    shared.explain_hit(work, rolls.damage, attack.attacker.bonus, attack.type, attack.target.armour, attack.readings)
    return {"damage_taken": outcome.hit.taken, "armour_after": outcome.hit.armour.levels}


def _tests(attack: Attack, rolls: attacks.Rolls, outcome: attacks.Outcome) -> list[Text]:
    lines = [shared.roll_line(t("Attack"), rolls.attack, attack.aim)] if rolls.attack else []
    if outcome.defence and rolls.defence:
        lines.append(shared.roll_line(DEFENCES[outcome.defence], rolls.defence, attack.target.defence_skill))
    return lines


def _damage(attack: Attack, rolls: attacks.Rolls, outcome: attacks.Outcome, faces: tuple[int, ...]) -> Iterator[Text]:
    bonus = attack.attacker.bonus
    if outcome.awaits == "damage":
        yield ask_for(attack.dice)
        if bonus:
            yield t("The damage bonus, {n:+}, is counted for you.", n=bonus)
    elif rolls.damage is not None and attack.dice.groups:
        yield added_up(attack.dice, rolls.damage, faces)
        if bonus:
            yield t("With the damage bonus of {n:+}: {total}.", n=bonus, total=rolls.damage + bonus)


def _ending(attack: Attack, outcome: attacks.Outcome) -> list[Text]:
    if outcome.awaits == "defence":
        return [t("The target may now defend: roll a d{sides} and type its face.", sides=attack.sides)]
    if outcome.defended:
        return [_CRITICALS[outcome.defence] if outcome.critical_defence and outcome.defence else t("No damage.")]
    if outcome.hit is None:
        return []
    lines = [t("Vitality lost: {n}.", n=outcome.hit.taken)]
    if outcome.wound_zone:
        lines.append(t("A wound in zone {n}: roll a D20 for its location.", n=outcome.wound_zone))
    return lines
