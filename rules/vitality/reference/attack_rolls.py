"""An attack on real dice, followed as far as the rolls given allow."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from rules.core import Text, Values, Working, added_up, ask_for, joined
from rules.vitality import damage, t
from rules.vitality.attacks import Outcome, Setup
from rules.vitality.reference import circumstances, shared
from rules.vitality.reference.wounds import read_location

_DEFENCES = {"dodge": t("The dodge"), "block": t("The block")}
_CRITICALS = {
    "dodge": t("It is a critical dodge."),
    "block": t("It is a critical block: the target gets a free attack in return."),
}


def read_rolls(work: Working, attack: Setup, inputs: Mapping[str, Any], ticked: Collection[str]) -> Values:
    """Each die is taken only once the attack reaches it, so that none is rolled or asked about for nothing."""
    target, sides, guard, dealt = attack.target, attack.sides, None, None
    if (face := shared.take_test(inputs["attack_die"], attack.aim, sides)) is None:
        _draw(work, attack, None)
        return {}
    lines = [*circumstances.told(ticked), shared.roll_line(t("The attack"), face, attack.aim, sides)]
    if attack.circumstances.solid_cover:
        lines = [t("Solid cover stops the shot.")]
    if attack.defence and attack.resolve(face).awaits == "defence":
        guard = shared.take_test(inputs["defence_die"], attack.guard, sides)
        lines += [shared.roll_line(_DEFENCES[attack.defence], guard, attack.guard, sides)] if guard else []
    if attack.resolve(face, guard).awaits == "damage":
        dealt = inputs["damage_dice"].take_total(attack.attacker.dice, attack.bonus)
        lines += damage_lines(attack, dealt, inputs["damage_dice"].faces)
    if dealt is not None or attack.resolve(face, guard).awaits:
        _draw(work, attack, dealt)
    if dealt is None:
        work.rolled(joined(*lines, _ending(attack, attack.resolve(face, guard))))
        return {}
    hit = shared.explain_hit(work, dealt, attack.bonus, inputs["type"], target.armour, attack.readings)
    values: Values = {"damage_taken": hit.taken, "armour_after": hit.armour.levels}
    lines.append(_loss(hit))
    if target.vitality and (
        zone := damage.wound_zone(target.vitality, hit.taken, target.zone_tops, attack.readings.wound)
    ):
        line, located = read_location(zone, inputs["location_die"])
        lines.append(line)
        values |= located
    work.rolled(joined(*lines))
    return values


def _draw(work: Working, attack: Setup, dealt: int | None) -> None:
    """Until the damage is rolled, a middling one."""
    attacker, target = attack.attacker, attack.target
    of, dealt = ("unrolled hit", int(attacker.dice.mean())) if dealt is None else ("hit", dealt)
    stopped, taken, _ = damage.hit(dealt + attack.bonus, attacker.kind, target.armour, attack.readings)
    work.draw("blow", of=of, stopped=stopped, taken=taken, vitality=target.vitality, zones=target.zone_tops)


def damage_lines(attack: Setup, dealt: int | None, faces: tuple[int, ...]) -> Iterator[Text]:
    dice, bonus = attack.attacker.dice, attack.bonus
    if dealt is None:
        yield ask_for(dice)
        if bonus:
            yield t("The damage bonus, {n:+}, is counted for you.", n=bonus)
    elif dice.groups:
        yield added_up(dice, dealt, faces)
        if bonus:
            yield t("The damage bonus of {n:+} makes that {total}.", n=bonus, total=dealt + bonus)


def _loss(hit: damage.Hit) -> Text:
    if not hit.stopped:
        return t("The target loses {n} vitality.", n=hit.taken)
    return t("Armour stops {stopped} damage, and the target loses {n} vitality.", stopped=hit.stopped, n=hit.taken)


def _ending(attack: Setup, outcome: Outcome) -> Text | None:
    if outcome.awaits == "defence":
        return t("The target may now defend: roll a d{sides} and type its face.", sides=attack.sides)
    if not outcome.defended:
        return None
    return (
        _CRITICALS[outcome.defence]
        if outcome.critical_defence and outcome.defence
        else t("The attack deals no damage.")
    )
