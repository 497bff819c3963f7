"""Falls, fire, acid, lasers and electricity."""

from collections.abc import Iterator
from fractions import Fraction

from rules.core import (
    LENGTH,
    OURS,
    Choice,
    InputError,
    Measure,
    Output,
    Roll,
    Row,
    Table,
    Values,
    Working,
    calculator,
    metres,
)
from rules.shadowrun import hazards, t, terms
from rules.shadowrun.damage import Kind, Weapon
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.notation import Code, DamageCode, Rating
from rules.shadowrun.reference.shared import (
    BODY,
    DV,
    HIGHEST_ATTRIBUTE,
    HIGHEST_DAMAGE,
    IMPACT,
    RARE_RULESET,
    RULESET,
    SOAK_ROLL,
    edge_input,
    page,
)
from rules.shadowrun.rulesets import Ruleset

_HEIGHT = t("Height")
_TABULATED_STARTS = (*(lowest for lowest, _ in hazards.FALL_BANDS), *range(9, 20, hazards.METRES_PER_EXTRA_BOX))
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
        t("Then 1 more box for every {step}, or part of it.", step=metres(hazards.METRES_PER_EXTRA_BOX)),
        page(162),
    ],
    ["fall"],
)


@calculator(
    "fall",
    t("Fall"),
    rule="hazards#fall",
    inputs=[
        Measure("height", _HEIGHT, LENGTH, default="0 m", maximum=100_000),
        Rating("body", terms.BODY, 1, HIGHEST_ATTRIBUTE, hint=t("Type it for the soak roll")),
        IMPACT,
        RARE_RULESET,
        edge_input(rare=True),
        SOAK_ROLL,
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
def fall(
    work: Working, height: Fraction, body: int | None, impact: int, ruleset: Ruleset, edge: int, soak_roll: Roll
) -> Values:
    differs = hazards.fall_damage(height) != hazards.fall_damage(height, "round-up")
    counted = hazards.whole_metres(height, work.reading("fall") if differs else OURS)
    damage_value, armour = hazards.fall_damage(counted), hazards.half(impact, soaking.rounding(work, impact))
    if counted > height:
        work.say(t("The height is rounded up to {height}.", height=metres(counted)), ruling="fall")
    _explain_height(work, max(height, Fraction(counted)), damage_value)
    kind = _explain_kind(work, Weapon(damage_value), armour)
    code = soaking.damage_code(damage_value, kind) if kind else 0
    values: Values = {"damage_value": code, "kind": kind and soaking.named_kind(kind)}
    if body is None:
        return values
    soak = soaking.soak_of(work, body, armour, edge, ruleset)
    soaking.explain_impact(work, soak, impact, halved=True)
    return values | soaking.soak_odds(work, damage_value, soak) | soaking.roll_soak(work, soak_roll, damage_value, soak)


def _explain_kind(work: Working, hazard: Weapon, armour: int) -> Kind | None:
    if not hazard.base:
        return None
    soaking.explain_kind(work, hazard, 0, armour, "hazard-kind")
    return hazard.kind_dealt(0, armour)


def _explain_height(work: Working, height: Fraction, damage_value: int) -> None:
    _, last = max(hazards.FALL_BANDS)
    banded = hazards.fall_damage(min(int(height), last))
    text = (
        t("The first {height}", height=metres(last))
        if damage_value > banded
        else t("A fall of {height}", height=metres(height))
    )
    work.add("damage_value", banded, text, ruling="fall")
    if damage_value > banded:
        text = t(
            "{more} more, at 1 box for every {step} or part of it",
            more=metres(int(height) - last),
            step=metres(hazards.METRES_PER_EXTRA_BOX),
        )
        work.add("damage_value", damage_value - banded, text)
    if 0 < damage_value <= hazards.fall_damage(_TABULATED_STARTS[-1]):
        work.highlight("falls", damage_value)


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
        edge_input(rare=True),
        SOAK_ROLL,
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
def special_damage(
    work: Working,
    source: str,
    damage_value: int | Code,
    body: int,
    impact: int,
    ruleset: Ruleset,
    edge: int,
    soak_roll: Roll,
) -> Values:
    value, typed_kind, electric = Code.of(damage_value)
    if electric and source != "electricity":
        raise InputError("not_allowed", t("“(e)” marks electricity: choose it as the source."), "damage_value")
    fire = work.reading("fire-armour") if source == "fire" and impact else OURS
    halved = hazards.halves_armour(source, ruleset, fire)
    armour = hazards.armour_against(source, impact, ruleset, fire, soaking.rounding(work, impact) if halved else OURS)
    soak = soaking.soak_of(work, body, armour, edge, ruleset)
    soaking.explain_impact(work, soak, impact, halved, ("fire-armour",) * (source == "fire"))
    hazard = Weapon(value, kind=typed_kind or ("stun" if hazards.stuns(source) else "physical"))
    kind = _explain_kind(work, hazard, armour)
    values = soaking.soak_odds(work, value, soak) | {"kind": kind and soaking.named_kind(kind)}
    if source == "fire":
        values["armour_ruined"] = _explain_fire(work, value, impact)
    elif source in _AFTERMATH:
        work.conclude(_AFTERMATH[source])
    return values | soaking.roll_soak(work, soak_roll, value, soak)


def _explain_fire(work: Working, damage_value: int, impact: int) -> bool:
    overwhelmed = hazards.fire_ruins_armour(damage_value, impact)
    if impact:
        work.say(t("A DV above {n} ruins this armour.", n=hazards.RUIN_FACTOR * impact), ruling="fire-ruin")
    if overwhelmed:
        work.conclude(t("No armour holds this fire back. The GM decides whether it keeps burning."))
    return overwhelmed and impact > 0
