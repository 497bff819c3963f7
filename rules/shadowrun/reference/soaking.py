"""The inputs, outputs and steps of a soak roll, wherever the damage came from."""

from rules.core import (
    Chance,
    Choice,
    Distribution,
    Mean,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    constant,
    histogram,
)
from rules.shadowrun import damage, hazards, recoil, t, terms
from rules.shadowrun.damage import Soak, Weapon
from rules.shadowrun.reference.rolling import finish_pool, hits_text, take_faces
from rules.shadowrun.reference.shared import ARMOUR_NAME, HIGHEST_ARMOUR, HIGHEST_DAMAGE, IMPACT, SOAK_DICE

KINDS = {"physical": t("Physical"), "stun": t("Stun")}
_BOXES = t("Boxes taken")
_RULE = "damage#soak"

BASE = Whole("base", t("Base DV"), 0, HIGHEST_DAMAGE, default=0)
AP = Whole("ap", terms.PENETRATION, -HIGHEST_ARMOUR, 10, default=0)
ARMOUR = Whole("armour", ARMOUR_NAME, 0, HIGHEST_ARMOUR, default=0)
KIND = Choice("kind", t("Weapon's damage"), KINDS, default="physical", rare=True)

SOAK_POOL = Output("soak_dice", SOAK_DICE)
MEAN_BOXES = Output("mean_boxes", t("Average boxes"))
KNOCKDOWN = Output("knockdown", t("Chance of knockdown"))
BOXES = Output("boxes", _BOXES)
KNOCKED_DOWN = Output("knocked_down", t("Knocked down"))
DAMAGE_VALUE = Output("damage_value", terms.DAMAGE_VALUE)
KIND_DEALT = Output("kind", t("Damage"))


def main(output: Output) -> Output:
    return output._replace(main=True)


def weapon_of(base: int, ap: int, kind: damage.Kind, burst: str = "none", spread: str = "narrow") -> Weapon:
    return Weapon(base, ap, recoil.BURSTS[burst] if spread == "narrow" else 0, kind)


def named_kind(kind: damage.Kind) -> Named:
    return Named(kind, KINDS[kind])


def damage_code(damage_value: int, kind: damage.Kind) -> Named:
    """As players write it: 8P."""
    return Named(
        damage_value,
        t("{n}P", n=damage_value) if kind == "physical" else t("{n}S", n=damage_value),
    )


def explain_armour(work: Working, body: int, armour: int, weapon: Weapon) -> None:
    """The terms of `soak_dice` against a weapon."""
    work.add("soak_dice", body, terms.BODY, _RULE)
    if armour:
        work.add("soak_dice", armour, ARMOUR_NAME, _RULE)
    if change := weapon.armour_left(armour) - armour:
        label = terms.PENETRATION if change == weapon.ap else t("Penetration, down to no armour")
        work.add("soak_dice", change, label, _RULE)


def explain_impact(work: Working, body: int, impact: int, halved: bool, ruling: str = "half-armour") -> None:
    """The terms of `soak_dice` against anything but a weapon."""
    work.add("soak_dice", body, terms.BODY, _RULE)
    if impact and halved:
        label = t("Half of Impact {n}", n=impact)
        work.add("soak_dice", hazards.half(impact), label, "damage#armour", ruling)
    elif impact:
        work.add("soak_dice", impact, IMPACT.label, "damage#armour")


def explain_edge(work: Working, soak: Soak) -> None:
    finish_pool(work, "soak_dice", soak.body + soak.armour, soak.edge, ruleset=soak.ruleset)
    if soak.edge and soak.body_dice.cap:
        text = t("The Body and Edge dice keep {n} hits at most.", n=soak.body_dice.cap)
        work.say(text, _RULE, ("soak-cap", "edge-cap"))
        work.conclude(t("Read real dice in order: Body and Edge, then armour, then those from sixes."))


def explain_knockdown(work: Working, soak: Soak) -> None:
    words: Values = {"body": soak.body, "heavy": damage.ALWAYS_KNOCKS_DOWN}
    if soak.ruleset == "sheet":
        text = t(
            "The target falls on taking {body:box|boxes} or more, or if the DV reaches {heavy} before the soak.",
            **words,
        )
    else:
        text = t("The target falls on taking {n:box|boxes} or more.", n=min(soak.body, damage.ALWAYS_KNOCKS_DOWN))
    work.say(text, "damage#knockdown")


def chart_boxes(work: Working, boxes: Distribution, open_ended: bool = False) -> None:
    work.chart(histogram(_BOXES, boxes, lambda taken: "good" if taken else "bad", open_ended))


def soak_odds(work: Working, damage_value: int, soak: Soak) -> Values:
    harm = damage.harm(constant(damage_value), soak)
    work.say(t("Each hit of the soak roll cancels one box."), _RULE)
    chart_boxes(work, harm.boxes)
    explain_knockdown(work, soak)
    return {"soak_dice": soak.pool.dice, "mean_boxes": Mean(harm.boxes.mean()), "knockdown": Chance(harm.knockdown)}


def read_soak(roll: Roll, soak: Soak) -> int | None:
    faces = take_faces(roll, soak.pool)
    return soak.read(faces) if faces else None


def after_soak(damage_value: int, hits: int, soak: Soak) -> tuple[Values, Text]:
    """What a soak roll leaves, and the words for it."""
    boxes = damage.boxes(damage_value, hits)
    down = damage.knocks_down(damage_value, boxes, soak.body, soak.ruleset)
    line = t(
        "Soak: {hits}, leaving {boxes:box|boxes}{down}.",
        hits=hits_text(hits),
        boxes=boxes,
        down=t("; knocked down") if down else "",
    )
    return {"boxes": boxes, "knocked_down": down}, line


def roll_soak(work: Working, roll: Roll, damage_value: int, soak: Soak) -> Values:
    if (hits := read_soak(roll, soak)) is None:
        return {}
    values, line = after_soak(damage_value, hits, soak)
    work.rolled(line)
    return values
