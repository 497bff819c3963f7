"""The odds of one attack, from its roll to vitality lost."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from rules.core import (
    Chance,
    Choice,
    Dice,
    Flag,
    Output,
    Switches,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    record,
)
from rules.vitality import combat, t
from rules.vitality.attacks import Attacker, Circumstances, Setup, Target
from rules.vitality.damage import TYPES, Armour
from rules.vitality.reference import circumstances, readings, shared
from rules.vitality.reference.attack_odds import explain_odds
from rules.vitality.reference.attack_rolls import read_rolls
from rules.vitality.reference.defence import COVERS, DEFENCES
from rules.vitality.reference.wounds import LOCATION_ROLL

_TABLED_SKILLS = range(2, 21, 2)
_D100_PER_D20 = combat.DICE["d100"] // combat.DICE["d20"]
_IF_DEFENDING = ("defence", tuple(DEFENCES))


def _on_both_dice(skill: int) -> Text:
    return t("{a} ({b})", a=skill, b=skill * _D100_PER_D20) if skill else t.context("skill", "None")


hit_odds = grid(
    "hit_odds",
    t("Chance that an attack lands"),
    down=(t("Attack"), _TABLED_SKILLS),
    across=(t("Dodge or block"), range(0, 17, 4)),
    cell=lambda skill, defence: Chance(combat.attack_odds(skill, defence, combat.DICE["d20"]).landed),
    row_label=_on_both_dice,
    column_label=_on_both_dice,
    notes=[t("Skills are for a d20, with the d100 equivalent in brackets.")],
    rulings=["die"],
)


@calculator(
    "attack",
    t("Attack"),
    rule="attack#attack",
    inputs=[
        shared.DIE,
        Whole("skill", t("Attack skill"), 0, shared.HIGHEST_SKILL, default=0),
        Dice("damage", shared.DAMAGE, default="0"),
        shared.TYPE,
        Choice("defence", t("Target's defence"), {"none": t.context("defence", "None"), **DEFENCES}, default="none"),
        Whole(
            "defence_skill",
            t("Defence skill"),
            0,
            shared.HIGHEST_SKILL,
            default=0,
            when=_IF_DEFENDING,
        ),
        shared.ARMOUR,
        replace(circumstances.MODIFIER, label=t("Bonus or penalty to hit"), rare=True),
        replace(
            circumstances.MODIFIER,
            name="defence_modifier",
            label=t("Bonus or penalty to the defence"),
            rare=True,
            when=_IF_DEFENDING,
        ),
        circumstances.CIRCUMSTANCES,
        shared.BONUS,
        shared.POINTS_PER_LEVEL,
        Whole(
            "critical",
            t("Highest critical defence roll"),
            0,
            shared.HIGHEST_SKILL,
            default=0,
            rare=True,
            when=_IF_DEFENDING,
        ),
        Whole("vitality", t("Target's vitality"), 1, shared.HIGHEST_POINTS, rare=True),
        shared.zones_input(rare=True),
        Choice("cover", t("Cover from a shot"), COVERS, blank=t("None"), rare=True),
        Flag("not_a_shot", t("Not a shot, so cover does not count"), rare=True),
        Flag("free", t("A free attack, after a critical block"), rare=True),
        *shared.EXCEPTIONS,
        shared.die_input("attack_die", t("Attack roll")),
        shared.die_input("defence_die", t("Defence roll"), when=_IF_DEFENDING),
        shared.DAMAGE_DICE,
        replace(shared.LOCATION, rare=True),
    ],
    outputs=[
        Output("hit", t("Chance that the attack lands"), main=True),
        Output("mean_damage", t("Average vitality lost"), main=True),
        Output("mean_on_hit", t("Average loss if it lands")),
        Output("critical_defence", t("Critical defence")),
        Output("wound", t("Risk of a wound")),
        Output("drained", shared.DRAINED),
        Output("damage_taken", shared.VITALITY_LOST),
        Output("armour_after", shared.ARMOUR_LEFT),
        LOCATION_ROLL,
    ],
    example={"skill": 14, "damage": "2D6", "type": "piercing", "armour": 3, "defence": "dodge", "defence_skill": 8},
)
def make_attack(work: Working, **inputs: Any) -> Values:
    attack, defence, type = set_up(inputs, work.switches), inputs["defence"], inputs["type"]
    ticked = _ticked(inputs)
    if inputs["free"]:
        verdict = t("A free attack cannot be dodged, and takes no bonus and no advantage.")
        work.say(verdict, "attack#criticals", "free-attack")
        work.conclude(verdict)
    circumstances.explain(work, ticked)
    if inputs["cover"] and inputs["not_a_shot"]:
        verdict = t("The target's cover does not count, as this attack is not a shot.")
        work.say(verdict, "attack#cover", "shots")
        work.conclude(verdict)
    _explain_aim(work, attack, _cover(inputs))
    if defence == "block":
        shared.explain_block(work, type, inputs["equipped"], inputs["unblockable"])
    elif defence == "dodge":
        shared.explain_dodge(work, attack.circumstances.undodgeable)
    if defence != "none" and not attack.defence:
        work.conclude(t("{name} is no use against this attack.", name=DEFENCES[defence]))
    return explain_odds(work, attack, type) | read_rolls(work, attack, inputs, rolled_under(inputs))


def set_up(inputs: Mapping[str, Any], switches: Switches) -> Setup:
    kind, worn = TYPES[inputs["type"]], Armour(inputs["armour"], inputs["points_per_level"])
    defence, vitality, zones = inputs["defence"], inputs["vitality"], inputs["zones"]
    return Setup(
        Attacker(inputs["skill"], kind, inputs["bonus"], inputs["damage"]),
        Target(
            worn, None if defence == "none" else defence, inputs["defence_skill"], inputs["critical"], vitality, zones
        ),
        record(Circumstances, {**inputs, "solid_cover": _cover(inputs) == "solid"}),
        combat.DICE[inputs["die"]],
        readings.of_armour(switches, kind, worn)._replace(wound=readings.of_wounds(switches, vitality, zones)),
    )


def _ticked(inputs: Mapping[str, Any]) -> list[str]:
    return [name for name in inputs["circumstances"] if not (name == "advantage" and inputs["free"])]


def rolled_under(inputs: Mapping[str, Any]) -> list[str]:
    """The circumstances of the attack roll, with partial cover's."""
    return _ticked(inputs) + ["disadvantage"] * (_cover(inputs) == "partial")


def _cover(inputs: Mapping[str, Any]) -> str | None:
    return None if inputs["not_a_shot"] else inputs["cover"]


def _explain_aim(work: Working, attack: Setup, cover: str | None) -> None:
    sides, target = attack.sides, attack.aim
    if cover:
        work.highlight("cover", cover)
    if cover == "solid":
        verdict = t("Solid cover stops the shot, unless the shooter finds a line of fire.")
        work.say(verdict, "attack#cover")
        work.conclude(verdict)
        return
    if cover:
        verdict = t("Partial cover gives a disadvantage. Our source does not define it, so these odds leave it out.")
        work.say(verdict, "attack#cover", "circumstances")
        work.conclude(verdict)
    circumstances.explain_modifier(work, attack.attacker.skill, attack.modifier)
    shared.explain_roll(work, t("Attack"), target, sides)
    if sides == combat.DICE["d20"] and target in _TABLED_SKILLS:
        work.highlight("hit_odds", target)
    elif sides == combat.DICE["d100"] and Fraction(target, _D100_PER_D20) in _TABLED_SKILLS:
        work.highlight("hit_odds", target // _D100_PER_D20)
