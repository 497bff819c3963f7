"""The log's sentences on an attack. Those that name no target are told once for a whole explosion."""

from collections.abc import Iterator

from rules.core import Text
from rules.vitality import t
from rules.vitality.attacks import Outcome, Setup
from rules.vitality.play import harm
from rules.vitality.play.kinds import Act
from rules.vitality.reference import circumstances
from rules.vitality.reference.attack import rolled_under
from rules.vitality.reference.attack_rolls import damage_lines
from rules.vitality.reference.shared import DAMAGE_DICE, LOCATION, roll_line

_DEFENCES = {
    "dodge": (t("{name} fails to dodge"), t("{name} dodges"), t("{name} makes a critical dodge")),
    "block": (t("{name} fails to block"), t("{name} blocks"), t("{name} makes a critical block")),
}


def of_attack(
    act: Act, attack: Setup, face: int, guard: int | None, dealt: int | None, outcome: Outcome
) -> Iterator[Text]:
    if attack.circumstances.solid_cover:
        yield t("Solid cover stops the shot.")
        return
    yield from circumstances.told(rolled_under(act.form.values))
    yield roll_line(t("The attack"), face, attack.aim, attack.sides)
    if outcome.defence:
        result = _DEFENCES[outcome.defence][outcome.defended + outcome.critical_defence].filled(name=act.target.name)
        line = t("{result}: {face} on the d{sides}, for {skill} or less.")
        yield line.filled(result=result, face=guard, sides=attack.sides, skill=attack.guard)
    if dealt is not None and outcome.taken is not None:
        yield from damage_lines(attack, dealt, act.dice.rolls[DAMAGE_DICE.name].faces)
        yield from _loss(act, outcome.taken, dealt + attack.bonus - outcome.taken)


def _loss(act: Act, taken: int, stopped: int) -> Iterator[Text]:
    name = act.target.name
    line = (
        t("{name} loses {n} vitality, after armour stops {stopped}.")
        if stopped > 0
        else t("{name} loses {n} vitality.")
    )
    yield line.filled(name=name, n=taken, stopped=stopped)
    if act.form["vitality"] and (zone := harm.wound_zone(act, taken)):
        faces = act.dice.rolls[LOCATION.name].faces
        where = t(", with {n} on the D20 for its location", n=faces[0]) if faces else ""
        yield t("{name} suffers a wound in zone {zone}{where}.", name=name, zone=zone, where=where)
