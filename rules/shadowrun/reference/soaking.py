"""The inputs, outputs and steps of a soak roll, wherever the damage came from."""

from collections.abc import Mapping
from typing import Any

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
    joined,
)
from rules.shadowrun import damage, pools, t, terms
from rules.shadowrun.damage import Armour, ArmourType, Soak, Weapon
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.reference import late_edge
from rules.shadowrun.reference.caps import Rated, cap_readings
from rules.shadowrun.reference.notation import ArmourRatings, DamageCode, PenetrationCode
from rules.shadowrun.reference.rolling import explain_pool, hits_text, take, typed_dice
from rules.shadowrun.reference.shared import (
    ARMOUR_NAME,
    HIGHEST_ARMOUR,
    HIGHEST_DAMAGE,
    IMPACT,
    SOAK_BONUS,
    SOAK_DICE,
    Reader,
)
from rules.shadowrun.rulesets import Ruleset

MOST_AGAINST_UNLIMITED = 320
"""Such dice could cancel any DV, so the exact odds grow with it: to 40,000 digits for the highest fall."""

MISS = t("Miss")
RESIST_SHOCK = t("The target must also resist the shock.")
KINDS = {"physical": t("Physical"), "stun": t("Stun")}
_BOXES = t("Boxes taken")
_RULE = "damage#soak"
_DICE_PER_HIT = 3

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


def soak_of(work: Reader, inputs: Mapping[str, Any], armour: int, spent: late_edge.Inputs = late_edge.OWN_SOAK) -> Soak:
    body, ruleset, (edge, point) = inputs["body"], inputs["ruleset"], spent.read(inputs)
    readings = soak_readings(work, body, inputs[spent.dice], ruleset)
    return Soak(body, armour, edge, ruleset, readings, inputs[SOAK_BONUS.name], point)


def named_kind(kind: damage.Kind) -> Named:
    return Named(kind, KINDS[kind])


def damage_code(damage_value: int, kind: damage.Kind) -> Named:
    """As players write it: 8P."""
    return Named(
        damage_value,
        t("{n}P", n=damage_value) if kind == "physical" else t("{n}S", n=damage_value),
    )


def note_armour_type(work: Working, armour: int | Armour, armour_type: ArmourType) -> Text | None:
    """Which of two ratings was used, if both were typed."""
    if not isinstance(armour, Armour):
        return None
    name = terms.BALLISTIC if armour_type == "ballistic" else terms.IMPACT
    text = t(
        "The {name} rating applies: {n}. To use the other, type it alone.", name=name, n=armour.rating(armour_type)
    )
    work.say(text, "damage#armour")
    return text


def explain_armour(work: Working, body: int, armour: int, weapon: Weapon) -> None:
    """The terms of `soak_dice` against a weapon."""
    work.add("soak_dice", body, terms.BODY, _RULE)
    faced = weapon.armour_faced(armour)
    if armour and weapon.halves:
        work.add("soak_dice", faced, t("Half of armour {n}", n=armour), "damage#armour", "half-armour")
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
    """The last terms of `soak_dice`."""
    if soak.bonus:
        work.add("soak_dice", soak.bonus, SOAK_BONUS.label, _RULE)
    if soak.late and soak.late.use == "after" and (cap := soak._replace(edge=1).body_dice.cap):
        work.say(t("The Body and Edge dice keep {n} hits at most.", n=cap), _RULE, ("soak-cap", "edge-cap"))
    if not soak.edge:
        return
    explain_pool(work, "soak_dice", soak.body + soak.uncapped, soak.edge, soak.pool)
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
    work.say(t("Each hit of the soak roll cancels one box."), _RULE)
    if damage_value > MOST_AGAINST_UNLIMITED and pools.is_unbounded(soak.pool):
        text = t(
            "Past a DV of {most}, we give no odds for dice that explode without limit. They cancel {mean} boxes on "
            "average.",
            most=MOST_AGAINST_UNLIMITED,
            mean=Mean(pools.mean_hits(soak.pool)),
        )
        work.conclude(text)
        return {"soak_dice": soak.pool.dice}
    harm = damage.harm(constant(damage_value), soak)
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


def after_soak(damage_value: int, hits: int, soak: Soak) -> Values:
    boxes = damage.boxes(damage_value, hits)
    return {"boxes": boxes, "knocked_down": damage.knocks_down(damage_value, boxes, soak.body, soak.ruleset)}


def soak_line(work: Working, damage_value: int, soak: Soak, hits: int, late: str | None = None) -> Text:
    """A knockdown is said beside the result, since a fight's log has its own sentence for it."""
    after = after_soak(damage_value, hits, soak)
    late_edge.note_kept(work, soak.late, late)
    if after["knocked_down"]:
        work.conclude(t("The damage knocks the target down."))
    scored = t("{name} ({effect})", name=hits_text(hits), effect=late_edge.DONE[late]) if late else hits_text(hits)
    return t("The soak roll scores {hits}, which leaves {boxes:box|boxes} to tick.", hits=scored, boxes=after["boxes"])


def draw(
    work: Working, injury: damage.Injury, hits: int | None, willpower: int | None = None, before: Monitor | None = None
) -> None:
    """Until the soak is rolled, a middling one. With no monitor from `before`, on a victim who was unhurt."""
    value, kind, soak = injury
    if value:
        work.draw(
            "blow",
            value=value,
            kind=kind,
            hits=soak.pool.dice // _DICE_PER_HIT if hits is None else hits,
            rolled=hits is not None,
            before=before or Monitor(soak.body, willpower or 1),
            stun=bool(willpower),
            assumed=before is None,
        )


def roll_soak(work: Working, inputs: Mapping[str, Any], injury: damage.Injury) -> Values:
    value, kind, soak = injury
    soaked = soak.roll(typed_dice(inputs))
    draw(work, injury, soaked[0] if soaked else None)
    if soaked is None:
        return {}
    if not soaked[1]:
        check_soak_hits(soaked[0], soak, "soak_roll")
    work.rolled(joined(t("The DV is {code}.", code=damage_code(value, kind)), soak_line(work, value, soak, *soaked)))
    return after_soak(value, soaked[0], soak)
