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
    Text,
    Values,
    Whole,
    Working,
    calculator,
    metres,
)
from rules.shadowrun import hazards, pools, terms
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

_HEIGHT = Text("Height", "Hauteur")
_TABULATED_STARTS = (*(lowest for lowest, _ in hazards.FALL_BANDS), *range(9, 20, hazards.METRES_PER_EXTRA_BOX))
_SOURCES = {
    "fire": Text("Fire", "Feu"),
    "acid": Text("Acid", "Acide"),
    "electricity": Text("Electricity", "Électricité"),
    "laser": Text("Laser", "Laser"),
}
_AFTERMATH = {
    "acid": Text(
        "The acid goes on eating materials at this DV, unless it comes from a spell.",
        "L'acide continue de ronger les matériaux à cette VD, sauf s'il vient d'un sort.",
    ),
    "electricity": Text("The target must also resist the shock.", "La cible doit aussi résister au choc."),
}


def _fall_rows() -> Iterator[Row]:
    for lowest in _TABULATED_STARTS:
        yield Row(hazards.fall_damage(lowest), (metres(lowest, minimum=True), hazards.fall_damage(lowest)))


falls = Table(
    "falls",
    Text("Falling damage", "Dommages de chute"),
    (Text("From a height of", "À partir de"), DV),
    _fall_rows,
    [
        Text(
            "Then one more box for every {step}.",
            "Ensuite, une case de plus tous les {step}.",
            step=metres(hazards.METRES_PER_EXTRA_BOX),
        ),
        page(162),
    ],
    ["fall"],
)


@calculator(
    "fall",
    Text("Fall", "Chute"),
    rule="hazards#fall",
    inputs=[
        Measure("height", _HEIGHT, LENGTH, default="0 m", maximum=100_000),
        Whole("body", terms.BODY, 1, HIGHEST_RATING, hint=Text("For the soak roll", "Pour l'encaissement")),
        IMPACT,
        RARE_RULESET,
        SOAK_ROLL,
    ],
    outputs=[
        Output("damage_value", Text("Boxes before soak", "Cases avant encaissement"), main=True),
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
        Text("The first {height}", "Jusqu'à {height}", height=metres(last))
        if damage_value > banded
        else Text("A fall of {height}", "Une chute de {height}", height=metres(height))
    )
    work.add("damage_value", banded, text, ruling="fall")
    if damage_value > banded:
        text = Text(
            "{more} more, at one box for each {step} started",
            "{more} de plus, à une case par tranche de {step} entamée",
            more=metres(int(height) - last),
            step=metres(hazards.METRES_PER_EXTRA_BOX),
        )
        work.add("damage_value", damage_value - banded, text)
    if 0 < damage_value <= hazards.fall_damage(_TABULATED_STARTS[-1]):
        work.highlight("falls", damage_value)


@calculator(
    "special_damage",
    Text("Fire, acid and other burns", "Feu, acide et autres brûlures"),
    rule="hazards#special",
    inputs=[
        Choice("source", Text("Source", "Origine"), _SOURCES, default="fire"),
        Whole(
            "damage_value",
            terms.DAMAGE_VALUE,
            0,
            HIGHEST_DAMAGE,
            default=0,
            hint=Text("Net hits included", "Succès excédentaires compris"),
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
        Output("armour_ruined", Text("Armour ruined", "Armure détruite")),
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
        work.say(
            Text(
                "A DV above {n} ruins this armour.",
                "Une VD supérieure à {n} détruit cette armure.",
                n=hazards.RUIN_FACTOR * impact,
            ),
            ruling="fire-ruin",
        )
    if overwhelmed:
        work.conclude(
            Text(
                "No armour holds this fire back. The GM decides whether it keeps burning.",
                "Plus aucune armure ne retient ce feu. Le MJ décide s'il continue de brûler.",
            )
        )
    return overwhelmed and impact > 0


@calculator(
    "shock",
    Text("Resist a shock", "Résister à un choc"),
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
        Output("resisted", Text("Stays up", "Reste debout"), main=True),
        Output("turns", Text("Turns down otherwise", "Sinon, tours à terre"), main=True),
        Output("dice_rolled", DICE_ROLLED, main=True),
        Output("modifier", Text("Penalty, even if resisted", "Malus, même en résistant")),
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
    work.say(Text("It takes {n} hits to stay up.", "Il faut {n} succès pour rester debout.", n=hazards.SHOCK_THRESHOLD))
    work.add(
        "turns",
        hazards.SHOCK_TURNS,
        Text("Combat Turns on the ground, unable to attack", "Tours de combat à terre, sans pouvoir attaquer"),
        ruling="shock-time",
    )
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
        state = (
            Text("Stays up", "Reste debout") if up else Text("Down for {n} turns", "À terre pour {n} tours", n=turns)
        )
        work.rolled(headed(state, describe(result)))
    return values
