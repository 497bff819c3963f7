"""Falls, fire, acid, lasers and electricity."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from rules.core import (
    LENGTH,
    OURS,
    Choice,
    InputError,
    Measure,
    Output,
    Row,
    Stride,
    Table,
    Values,
    Working,
    calculator,
    metres,
)
from rules.shadowrun import hazards, t, terms
from rules.shadowrun.damage import Injury, Kind, Weapon
from rules.shadowrun.reference import late_edge, soaking
from rules.shadowrun.reference.notation import Code, DamageCode, Rating
from rules.shadowrun.reference.shared import (
    BODY,
    DV,
    HIGHEST_ATTRIBUTE,
    HIGHEST_DAMAGE,
    IMPACT,
    RARE_RULESET,
    RULESET,
    SOAK_BONUS,
    SOAK_ROLL,
    Reader,
    edge_input,
    page,
)

_SOAKING = (SOAK_BONUS, edge_input(rare=True), late_edge.OWN_SOAK.use, SOAK_ROLL, late_edge.OWN_SOAK.roll)
_HEIGHT = t("Height")
_TABULATED_STARTS = (*(lowest for lowest, _ in hazards.FALL_BANDS), *range(9, 20, hazards.METRES_PER_EXTRA_BOX))
_FIRST_UNTABULATED = _TABULATED_STARTS[-1] + hazards.METRES_PER_EXTRA_BOX
_SOURCES = {
    "fire": t("Fire"),
    "acid": t("Acid"),
    "electricity": t("Electricity"),
    "laser": t("Laser"),
}
_AFTERMATH = {
    "acid": t("The acid goes on eating materials at this DV, unless it comes from a spell."),
    "electricity": soaking.RESIST_SHOCK,
}


def _fall_rows() -> Iterator[Row]:
    for lowest in _TABULATED_STARTS:
        yield Row(hazards.fall_damage(lowest), (metres(lowest, minimum=True), hazards.fall_damage(lowest)))


falls = Table(
    "falls",
    t("Falling damage"),
    (t("From a height of"), DV),
    _fall_rows,
    [
        t(
            "Each further {step} adds 1 box: {n} from {height}.",
            step=Stride(hazards.METRES_PER_EXTRA_BOX, LENGTH),
            n=hazards.fall_damage(_FIRST_UNTABULATED),
            height=metres(_FIRST_UNTABULATED, minimum=True),
        ),
        page(162),
    ],
    ["fall"],
)


def _counted_height(height: Fraction, table: Reader) -> int:
    differs = hazards.fall_damage(height) != hazards.fall_damage(height, "round-up")
    return hazards.whole_metres(height, table.reading("fall") if differs else OURS)


def set_up_fall(inputs: Mapping[str, Any], table: Reader) -> Injury:
    hazard, impact = Weapon(hazards.fall_damage(_counted_height(inputs["height"], table))), inputs["impact"]
    armour = hazards.half(impact, soaking.rounding(table, impact))
    soak = soaking.soak_of(table, {**inputs, "body": inputs["body"] or 1}, armour)
    return Injury(hazard.base, hazard.kind_dealt(0, armour), soak)


@calculator(
    "fall",
    t("Fall"),
    rule="hazards#fall",
    inputs=[
        Measure("height", _HEIGHT, LENGTH, default="0 m", maximum=100_000),
        Rating("body", terms.BODY, 1, HIGHEST_ATTRIBUTE, hint=t("Type it for the soak roll")),
        IMPACT,
        RARE_RULESET,
        *_SOAKING,
    ],
    outputs=[
        Output("damage_value", t("Boxes before soak"), main=True),
        soaking.main(soaking.SOAK_POOL),
        soaking.main(soaking.MEAN_BOXES),
        soaking.KIND_DEALT,
        soaking.KNOCKDOWN,
        soaking.BOXES,
        soaking.KNOCKED_DOWN,
    ],
    example={"height": "10 m", "body": 4, "impact": 5},
)
def fall(work: Working, **inputs: Any) -> Values:
    height, injury = inputs["height"], set_up_fall(inputs, work)
    counted, (damage_value, _, soak) = _counted_height(height, work), injury
    if counted > height:
        work.say(t("The height is rounded up to {height}.", height=metres(counted, minimum=True)), ruling="fall")
    _explain_height(work, max(height, Fraction(counted)), damage_value)
    kind = _explain_kind(work, Weapon(damage_value), soak.armour)
    code = soaking.damage_code(damage_value, kind) if kind else 0
    values: Values = {"damage_value": code, "kind": kind and soaking.named_kind(kind)}
    if inputs["body"] is None:
        return values
    soaking.explain_impact(work, soak, inputs["impact"], halved=True)
    return values | soaking.soak_odds(work, damage_value, soak) | soaking.roll_soak(work, inputs, injury)


def _explain_kind(work: Working, hazard: Weapon, armour: int) -> Kind | None:
    if not hazard.base:
        return None
    soaking.explain_kind(work, hazard, 0, armour, "hazard-kind")
    return hazard.kind_dealt(0, armour)


def _explain_height(work: Working, height: Fraction, damage_value: int) -> None:
    _, last = max(hazards.FALL_BANDS)
    banded = hazards.fall_damage(min(int(height), last))
    text = (
        t("The first {height}", height=metres(last, minimum=True))
        if damage_value > banded
        else t("A fall of {height}", height=metres(height))
    )
    work.add("damage_value", banded, text, ruling="fall")
    if damage_value > banded:
        text = t(
            "{more} more, at 1 box for every {step} or part of it",
            more=metres(int(height) - last, minimum=True),
            step=Stride(hazards.METRES_PER_EXTRA_BOX, LENGTH),
        )
        work.add("damage_value", damage_value - banded, text)
    if 0 < damage_value <= hazards.fall_damage(_TABULATED_STARTS[-1]):
        work.highlight("falls", damage_value)


def _burn(inputs: Mapping[str, Any]) -> Weapon:
    value, typed_kind, _ = Code.of(inputs["damage_value"])
    return Weapon(value, kind=typed_kind or ("stun" if hazards.stuns(inputs["source"]) else "physical"))


def _fire_reading(inputs: Mapping[str, Any], table: Reader) -> str:
    return table.reading("fire-armour") if inputs["source"] == "fire" and inputs["impact"] else OURS


def set_up_burn(inputs: Mapping[str, Any], table: Reader) -> Injury:
    source, impact, ruleset, fire = inputs["source"], inputs["impact"], inputs["ruleset"], _fire_reading(inputs, table)
    rounding = soaking.rounding(table, impact) if hazards.halves_armour(source, ruleset, fire) else OURS
    hazard, armour = _burn(inputs), hazards.armour_against(source, impact, ruleset, fire, rounding)
    return Injury(hazard.base, hazard.kind_dealt(0, armour), soaking.soak_of(table, inputs, armour))


@calculator(
    "special_damage",
    t("Fire, acid and other burns"),
    rule="hazards#special",
    inputs=[
        Choice("source", t("Source"), _SOURCES, default="fire"),
        DamageCode(
            "damage_value",
            terms.DAMAGE_VALUE,
            0,
            HIGHEST_DAMAGE,
            default=0,
            hint=t("Type 7, 7P or 7S, net hits included"),
        ),
        BODY,
        IMPACT,
        RULESET,
        *_SOAKING,
    ],
    outputs=[
        soaking.main(soaking.SOAK_POOL),
        soaking.main(soaking.MEAN_BOXES),
        soaking.main(soaking.KIND_DEALT),
        soaking.KNOCKDOWN,
        Output("armour_ruined", t("Armour ruined")),
        soaking.BOXES,
        soaking.KNOCKED_DOWN,
    ],
    example={"source": "fire", "damage_value": 7, "body": 4, "impact": 3},
)
def special_damage(work: Working, **inputs: Any) -> Values:
    source, impact = inputs["source"], inputs["impact"]
    if Code.of(inputs["damage_value"]).electric and source != "electricity":
        raise InputError("not_allowed", t("“(e)” marks electricity: choose it as the source."), "damage_value")
    value, _, soak = injury = set_up_burn(inputs, work)
    halved = hazards.halves_armour(source, inputs["ruleset"], _fire_reading(inputs, work))
    soaking.explain_impact(work, soak, impact, halved, ("fire-armour",) * (source == "fire"))
    kind = _explain_kind(work, _burn(inputs), soak.armour)
    values = soaking.soak_odds(work, value, soak) | {"kind": kind and soaking.named_kind(kind)}
    if source == "fire":
        values["armour_ruined"] = _explain_fire(work, value, impact)
    elif source in _AFTERMATH:
        work.conclude(_AFTERMATH[source])
    return values | soaking.roll_soak(work, inputs, injury)


def _explain_fire(work: Working, damage_value: int, impact: int) -> bool:
    overwhelmed = hazards.fire_ruins_armour(damage_value, impact)
    if impact:
        work.say(t("A DV above {n} ruins this armour.", n=hazards.RUIN_FACTOR * impact), ruling="fire-ruin")
    if overwhelmed:
        work.conclude(t("No armour holds this fire back. The GM decides whether it keeps burning."))
    return overwhelmed and impact > 0
