"""An attack on real dice, followed as far as the rolls given allow."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core import Text, Values, Working, added_up, ask_for, joined
from rules.vitality import damage, t
from rules.vitality.attacks import Outcome, Setup
from rules.vitality.reference import shared
from rules.vitality.reference.defence import DEFENCES

_CRITICALS = {
    "dodge": t("A critical dodge."),
    "block": t("A critical block: the target gets a free attack in return."),
}


def read_rolls(work: Working, attack: Setup, inputs: Mapping[str, Any]) -> Values:
    """Each die is taken only once the attack reaches it, so that none is rolled or asked about for nothing."""
    attacker, target, guard, dealt = attack.attacker, attack.target, None, None
    if (face := shared.take_test(inputs["attack_die"], attack.aim, attack.sides)) is None:
        return {}
    lines = [shared.roll_line(t("Attack"), face, attack.aim)]
    if attack.defence and attack.resolve(face).awaits == "defence":
        guard = shared.take_test(inputs["defence_die"], target.defence_skill, attack.sides)
        lines += [shared.roll_line(DEFENCES[attack.defence], guard, target.defence_skill)] if guard else []
    if attack.resolve(face, guard).awaits == "damage":
        dealt = inputs["damage_dice"].take_total(attacker.dice, attacker.bonus)
        lines += _damage(attack, dealt, inputs["damage_dice"].faces)
    work.rolled(joined(*lines, *_ending(attack, attack.resolve(face, guard, dealt))))
    if dealt is None:
        return {}
    hit = shared.explain_hit(work, dealt, attacker.bonus, inputs["type"], target.armour, attack.readings)
    return {"damage_taken": hit.taken, "armour_after": hit.armour.levels}


def _damage(attack: Setup, dealt: int | None, faces: tuple[int, ...]) -> Iterator[Text]:
    dice, bonus = attack.attacker.dice, attack.attacker.bonus
    if dealt is None:
        yield ask_for(dice)
        if bonus:
            yield t("The damage bonus, {n:+}, is counted for you.", n=bonus)
    elif dice.groups:
        yield added_up(dice, dealt, faces)
        if bonus:
            yield t("With the damage bonus of {n:+}: {total}.", n=bonus, total=dealt + bonus)


def _ending(attack: Setup, outcome: Outcome) -> Iterator[Text]:
    vitality, zones = attack.target.vitality, attack.target.zone_tops
    if outcome.awaits == "defence":
        yield t("The target may now defend: roll a d{sides} and type its face.", sides=attack.sides)
    elif outcome.defended:
        yield _CRITICALS[outcome.defence] if outcome.critical_defence and outcome.defence else t("No damage.")
    elif outcome.taken is not None:
        yield t("Vitality lost: {n}.", n=outcome.taken)
        if vitality and (zone := damage.wound_zone(vitality, outcome.taken, zones, attack.readings.wound)):
            yield t("A wound in zone {n}: roll a D20 for its location.", n=zone)
