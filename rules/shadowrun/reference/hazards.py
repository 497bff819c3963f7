"""Falls, fire, acid, lasers and electric shocks."""

from collections.abc import Iterator
from fractions import Fraction

from rules.core import (
    LENGTH,
    Chance,
    Choice,
    Measure,
    Output,
    Roll,
    Row,
    Signed,
    Table,
    Values,
    Whole,
    Working,
    calculator,
    metres,
)
from rules.shadowrun import hazards, pools, t, terms
from rules.shadowrun.damage import Soak
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.rolling import describe, headed, read_roll
from rules.shadowrun.reference.shared import (
    BODY,
    DICE,
    DICE_ROLLED,
    DV,
    HALF_IMPACT,
    HIGHEST_ARMOUR,
    HIGHEST_DAMAGE,
    HIGHEST_RATING,
    IMPACT,
    NET_HITS,
    RARE_RULESET,
    RULESET,
    SOAK_ROLL,
    SUCCEEDED,
    WILLPOWER,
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
    "electricity": t("The target must also resist the shock."),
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
        t("Then one more box for every {step}.", step=metres(hazards.METRES_PER_EXTRA_BOX)),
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
        Whole("body", terms.BODY, 1, HIGHEST_RATING, hint=t("For the soak roll")),
        IMPACT,
        RARE_RULESET,
        SOAK_ROLL,
    ],
    outputs=[
        Output("damage_value", t("Boxes before soak"), main=True),
        soaking.main(soaking.SOAK_POOL),
        soaking.main(soaking.MEAN_BOXES),
        soaking.KNOCKDOWN,
        soaking.BOXES,
        soaking.KNOCKED_DOWN,
    ],
    example={"height": "10 m", "body": 4, "impact": 5},
)
def fall(work: Working, height: Fraction, body: int | None, impact: int, ruleset: Ruleset, soak_roll: Roll) -> Values:
    damage_value = hazards.fall_damage(height)
    _explain_height(work, height, damage_value)
    if body is None:
        return {"damage_value": damage_value}
    soak = Soak(body, hazards.half(impact), ruleset=ruleset)
    soaking.explain_impact(work, body, impact, halved=True)
    values = soaking.soak_odds(work, damage_value, soak)
    return {"damage_value": damage_value} | values | soaking.roll_soak(work, soak_roll, damage_value, soak)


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
            "{more} more, at one box for each {step} started",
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
        Whole(
            "damage_value",
            terms.DAMAGE_VALUE,
            0,
            HIGHEST_DAMAGE,
            default=0,
            hint=t("Net hits included"),
        ),
        BODY,
        IMPACT,
        RULESET,
        SOAK_ROLL,
    ],
    outputs=[
        soaking.main(soaking.SOAK_POOL),
        soaking.main(soaking.MEAN_BOXES),
        soaking.KNOCKDOWN,
        Output("armour_ruined", t("Armour ruined")),
        soaking.BOXES,
        soaking.KNOCKED_DOWN,
    ],
    example={"source": "fire", "damage_value": 7, "body": 4, "impact": 3},
)
def special_damage(
    work: Working, source: str, damage_value: int, body: int, impact: int, ruleset: Ruleset, soak_roll: Roll
) -> Values:
    soak = Soak(body, hazards.armour_against(source, impact, ruleset), ruleset=ruleset)
    soaking.explain_impact(
        work, body, impact, hazards.halves_armour(source, ruleset), "fire-armour" if source == "fire" else "half-armour"
    )
    values = soaking.soak_odds(work, damage_value, soak)
    if source == "fire":
        values["armour_ruined"] = _explain_fire(work, damage_value, impact)
    elif source in _AFTERMATH:
        work.conclude(_AFTERMATH[source])
    return values | soaking.roll_soak(work, soak_roll, damage_value, soak)


def _explain_fire(work: Working, damage_value: int, impact: int) -> bool:
    overwhelmed = hazards.fire_ruins_armour(damage_value, impact)
    if impact:
        work.say(t("A DV above {n} ruins this armour.", n=hazards.RUIN_FACTOR * impact), ruling="fire-ruin")
    if overwhelmed:
        work.conclude(t("No armour holds this fire back. The GM decides whether it keeps burning."))
    return overwhelmed and impact > 0


@calculator(
    "shock",
    t("Resist a shock"),
    rule="hazards#shock",
    inputs=[
        BODY,
        WILLPOWER,
        NET_HITS,
        RULESET,
        Whole("impact", IMPACT.label, 0, HIGHEST_ARMOUR, default=0, when=("ruleset", ("published",))),
        DICE,
    ],
    outputs=[
        Output("resisted", t("Stays up"), main=True),
        Output("turns", t("Turns down otherwise"), main=True),
        Output("dice_rolled", DICE_ROLLED, main=True),
        Output("modifier", t("Penalty, even if resisted")),
        SUCCEEDED,
    ],
    example={"body": 4, "willpower": 3, "net_hits": 2},
)
def shock(work: Working, body: int, willpower: int, net_hits: int, ruleset: Ruleset, impact: int, dice: Roll) -> Values:
    pool, turns = Pool(hazards.shock_pool(body, willpower, impact, ruleset)), hazards.shock_turns(net_hits)
    work.add("dice_rolled", body, terms.BODY)
    work.add("dice_rolled", willpower, terms.WILLPOWER)
    if armour := pool.dice - body - willpower:
        work.add("dice_rolled", armour, HALF_IMPACT, "rulesets#differences", "half-armour")
    work.say(t("It takes {n} hits to stay up.", n=hazards.SHOCK_THRESHOLD))
    work.add("turns", hazards.SHOCK_TURNS, t("Combat Turns on the ground, unable to attack"), ruling="shock-time")
    work.add("turns", net_hits, terms.NET_HITS)
    values: Values = {
        "resisted": Chance(pools.success(pool, hazards.SHOCK_THRESHOLD)),
        "turns": turns,
        "dice_rolled": pool.dice,
    }
    if modifier := hazards.SHOCK_MODIFIER[ruleset]:
        values["modifier"] = Signed(modifier)
    if result := read_roll(dice, pool):
        values["succeeded"] = up = result.hits >= hazards.SHOCK_THRESHOLD
        state = t("Stays up") if up else t("Down for {n} turns", n=turns)
        work.rolled(headed(state, describe(result)))
    return values
