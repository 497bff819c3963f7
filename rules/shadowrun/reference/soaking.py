"""The inputs, outputs and steps of a soak roll, wherever the damage came from."""

from rules.core import (
    OURS,
    Chance,
    Choice,
    Distribution,
    InputError,
    Mean,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Working,
    constant,
    histogram,
)
from rules.shadowrun import damage, t, terms
from rules.shadowrun.damage import Armour, ArmourType, Soak, Weapon
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.reference.caps import Rated, cap_readings
from rules.shadowrun.reference.notation import ArmourRatings, DamageCode, PenetrationCode
from rules.shadowrun.reference.rolling import explain_pool, hits_text, take
from rules.shadowrun.reference.shared import ARMOUR_NAME, HIGHEST_ARMOUR, HIGHEST_DAMAGE, IMPACT, SOAK_DICE, Reader
from rules.shadowrun.rulesets import Ruleset

MISS = t("Miss")
RESIST_SHOCK = t("The target must also resist the shock.")
KINDS = {"physical": t("Physical"), "stun": t("Stun")}
_BOXES = t("Boxes taken")
_RULE = "damage#soak"

BASE = DamageCode("base", t("Base DV"), 0, HIGHEST_DAMAGE, default=0, hint=t("Type 5, 5P or 6S(e)"))
AP = PenetrationCode("ap", terms.PENETRATION, -HIGHEST_ARMOUR, 10, default=0, hint=t("Type -2 or -half"))
ARMOUR = ArmourRatings("armour", ARMOUR_NAME, 0, HIGHEST_ARMOUR, default=0, hint=t("Type 8, or 8/6"))
KIND = Choice(
    "kind",
    t("Weapon's damage"),
    KINDS,
    default="physical",
    rare=True,
    hint=t("Choose it unless you typed a code such as 6S"),
)

SOAK_POOL = Output("soak_dice", SOAK_DICE)
MEAN_BOXES = Output("mean_boxes", t("Average boxes"))
KNOCKDOWN = Output("knockdown", t("Chance of knockdown"))
BOXES = Output("boxes", _BOXES)
KNOCKED_DOWN = Output("knocked_down", t("Knocked down"))
DAMAGE_VALUE = Output("damage_value", terms.DAMAGE_VALUE)
KIND_DEALT = Output("kind", t("Damage"))


def main(output: Output) -> Output:
    return output._replace(main=True)


def rounding(work: Reader, impact: int) -> str:
    """How the table halves this rating."""
    return work.reading("half-armour") if impact % 2 else OURS


def soak_readings(work: Reader, body: int, edge: int, ruleset: Ruleset, readings: Readings = OUR_READINGS) -> Readings:
    return cap_readings(work, Rated(attribute=body), ruleset, edge, readings) if edge else readings


def soak_of(work: Reader, body: int, armour: int, edge: int, ruleset: Ruleset) -> Soak:
    return Soak(body, armour, edge, ruleset, soak_readings(work, body, edge, ruleset))


def named_kind(kind: damage.Kind) -> Named:
    return Named(kind, KINDS[kind])


def damage_code(damage_value: int, kind: damage.Kind) -> Named:
    """As players write it: 8P."""
    return Named(
        damage_value,
        t("{n}P", n=damage_value) if kind == "physical" else t("{n}S", n=damage_value),
    )


def note_armour_type(work: Working, armour: int | Armour, armour_type: ArmourType) -> None:
    """Which of two ratings was used, if both were typed."""
    if isinstance(armour, Armour):
        name = terms.BALLISTIC if armour_type == "ballistic" else terms.IMPACT
        text = t(
            "The {name} rating applies: {n}. To use the other, type it alone.", name=name, n=armour.rating(armour_type)
        )
        work.say(text, "damage#armour")
        work.conclude(text)


def explain_armour(work: Working, body: int, armour: int, weapon: Weapon) -> None:
    """The terms of `soak_dice` against a weapon."""
    work.add("soak_dice", body, terms.BODY, _RULE)
    faced = weapon.armour_faced(armour)
    if armour and weapon.halves:
        work.add("soak_dice", faced, t("Half of Impact {n}", n=armour), "damage#armour", "half-armour")
    elif armour:
        work.add("soak_dice", armour, ARMOUR_NAME, _RULE)
    if change := weapon.armour_left(armour) - faced:
        label = terms.PENETRATION if change == weapon.ap else t("Penetration, down to no armour")
        work.add("soak_dice", change, label, _RULE)


def explain_kind(work: Working, weapon: Weapon, net_hits: int, armour: int, ruling: str | None = None) -> None:
    words: Values = {"value": weapon.base + net_hits, "armour": weapon.armour_left(armour)}
    if weapon.kind == "stun":
        text = t("This damage is Stun, whatever the armour.")
    elif weapon.kind_dealt(net_hits, armour) == "physical":
        text = t("{value} beats armour {armour}: the damage is Physical.", **words)
    else:
        text = t("{value} does not beat armour {armour}: the damage becomes Stun.", **words)
    work.say(text, "hazards#kind" if ruling else _RULE, ruling)


def explain_impact(work: Working, soak: Soak, impact: int, halved: bool, rulings: tuple[str, ...] = ()) -> None:
    """The terms of `soak_dice` against anything but a weapon."""
    work.add("soak_dice", soak.body, terms.BODY, _RULE)
    if impact and halved:
        label = t("Half of Impact {n}", n=impact)
        work.add("soak_dice", soak.armour, label, "damage#armour", (*rulings, "half-armour"))
    elif impact:
        work.add("soak_dice", impact, IMPACT.label, "damage#armour", rulings)
    explain_edge(work, soak)


def explain_edge(work: Working, soak: Soak) -> None:
    if not soak.edge:
        return
    explain_pool(work, "soak_dice", soak.body + soak.armour, soak.edge, soak.pool)
    if cap := soak.body_dice.cap:
        work.say(t("The Body and Edge dice keep {n} hits at most.", n=cap), _RULE, ("soak-cap", "edge-cap"))
        work.conclude(t("Read real dice in order: Body and Edge, then armour, then the extra dice from sixes."))
        work.conclude(t("If you count the soak hits yourself, keep {n} at most from the Body and Edge dice.", n=cap))
    elif soak.ruleset == "sheet":
        work.say(t("Spending Edge lifts the cap on the Body dice."), _RULE, ("soak-cap", "edge-cap"))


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


def check_soak_hits(hits: int, soak: Soak, field: str) -> None:
    if (most := soak.most_hits) is not None and hits > most:
        message = t("A soak roll of {dice:die|dice} keeps {n:hit|hits} at most.", dice=soak.pool.dice, n=most)
        raise InputError("too_many_hits", message, field)


def read_soak(roll: Roll, soak: Soak) -> int | None:
    if (rolled := take(roll, soak.pool)) is None:
        return None
    check_soak_hits(hits := soak.read(rolled), soak, roll.field)
    return hits


def after_soak(damage_value: int, hits: int, soak: Soak) -> tuple[Values, Text]:
    """What a soak roll leaves, and the words for it."""
    boxes = damage.boxes(damage_value, hits)
    down = damage.knocks_down(damage_value, boxes, soak.body, soak.ruleset)
    return {"boxes": boxes, "knocked_down": down}, soak_line(hits, boxes, down)


def soak_line(hits: int, boxes: int, down: bool) -> Text:
    return t(
        "Soak: {hits}, leaving {boxes:box|boxes}{down}.",
        hits=hits_text(hits),
        boxes=boxes,
        down=t("; knocked down") if down else "",
    )


def roll_soak(work: Working, roll: Roll, damage_value: int, soak: Soak) -> Values:
    if (hits := read_soak(roll, soak)) is None:
        return {}
    values, line = after_soak(damage_value, hits, soak)
    work.rolled(line)
    return values
