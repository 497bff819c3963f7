"""The throw calculator and its grid."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from rules.bulletproof import damage, hazards, t, terms, throwing
from rules.bulletproof.benchmarks import RANKS, benchmark, figure
from rules.bulletproof.objects import WEIGHT_OF
from rules.bulletproof.reference.benchmarks import MASS_LABEL, MATERIALS, explain_printed_rank, explain_rank
from rules.bulletproof.reference.hazards import explain_soft_landing
from rules.bulletproof.reference.shared import DISTANCE, LAYERS, LOST, OFF_THE_TABLE, explain_damage, rank_input
from rules.core import (
    MASS,
    Choice,
    Flag,
    Measure,
    Named,
    Output,
    Switches,
    Value,
    Values,
    Working,
    calculator,
    grid,
    kilograms,
    metres,
)

_HEAVIEST_IN_GRID = 8


class Impact(NamedTuple):
    throw: throwing.Throw
    distance: int
    rating: int
    damage: int


def set_up(inputs: Mapping[str, Any], switches: Switches) -> Impact:
    listed = WEIGHT_OF.get(inputs["object"])
    mass, printed = (listed.kilograms, listed.rank) if listed else (inputs["mass"], None)
    result = throwing.throw(inputs["brawn"], mass, inputs["grappled"], printed)
    distance = throwing.distance(result, switches.reading("no-margin", result.can_lift and not result.rank))
    rating = hazards.softened(result.rank, switches.reading("fall", result.rank % 2)) if inputs["soft"] else result.rank
    return Impact(result, distance, rating, damage.damage(rating, damage.protection_value(inputs["protection"])))


@calculator(
    "throw",
    t("Lift and throw"),
    rule="benchmarks#throwing",
    inputs=[
        rank_input("brawn", terms.BRAWN),
        Measure("mass", MASS_LABEL, MASS, default=0),
        Choice(
            "object",
            t("Or an object"),
            {key: row.names[key] for key, row in WEIGHT_OF.items()},
            replaces=("mass",),
            alphabetical=True,
        ),
        Flag("grappled", t("It is held in a grapple"), rare=True),
        Flag("soft", t("It lands on something soft"), rare=True),
        replace(LAYERS, label=t("Protection against the impact"), rare=True),
    ],
    outputs=[
        Output("distance_m", DISTANCE, main=True),
        Output("damage_rating", t("Damage rating"), main=True),
        LOST,
        Output("mass_rank", t("Rank of the mass")),
        Output("can_lift", t("Can lift it")),
        Output("can_carry", t("Moves freely with it")),
        Output("breaks", t("The impact breaks")),
    ],
    example={"brawn": 7, "mass": "900 kg"},
)
def throw(work: Working, **inputs: Any) -> Values:
    brawn, mass, named, grappled = (inputs[name] for name in ("brawn", "mass", "object", "grappled"))
    result, distance, rating, _ = set_up(inputs, work.switches)
    if named:
        listed = WEIGHT_OF[named]
        mass = Fraction(listed.kilograms)
        explain_printed_rank(work, listed.names[named], "lifts", listed.kilograms, listed.rank)
        work.highlight("weights", listed.kilograms)
    elif not (grappled and result.mass_rank):
        explain_rank(work, "lifts", mass)
    if grappled and result.mass_rank:
        nearest = t(
            "In a grapple, {mass} is nearest to {figure}: rank {rank}.",
            mass=kilograms(mass),
            figure=kilograms(figure("lifts", result.mass_rank)),
            rank=result.mass_rank,
        )
        work.say(nearest, "attacks#grapple", ruling="grapple-mass")
    _explain_throw(work, brawn, result, distance, inputs["soft"])
    work.draw("throw", ["mass_rank", "can_lift"], brawn=brawn, result=result, distance=distance)
    material = benchmark(rating).breaks if rating else None
    if material:
        work.say(
            t("In the Breaks column, rank {rank} gives {material}.", rank=rating, material=MATERIALS[material]),
            "benchmarks#table",
            ruling="breaks",
        )
    harm: Values = {"damage": explain_damage(work, rating, inputs["protection"])} if inputs["protection"] else {}
    return harm | {
        "distance_m": metres(distance),
        "damage_rating": rating,
        "mass_rank": OFF_THE_TABLE if result.mass_rank is None else result.mass_rank,
        "can_lift": result.can_lift,
        "can_carry": result.can_carry,
        "breaks": Named(material, MATERIALS[material] if material else t("nothing")),
    }


def _explain_throw(work: Working, brawn: int, result: throwing.Throw, distance: int, soft: bool) -> None:
    if not result.can_lift:
        too_heavy = t("Too heavy: Brawn {brawn} lifts {limit}.", brawn=brawn, limit=kilograms(figure("lifts", brawn)))
        work.say(too_heavy, ruling="no-margin")
        work.conclude(too_heavy)
        work.highlight("benchmarks", brawn)
        return
    work.add("damage_rating", brawn, terms.BRAWN)
    work.add("damage_rating", result.rank - brawn, t("Rank of the mass"))
    if soft:
        explain_soft_landing(work, result.rank)
    if result.rank:
        work.say(
            t("In the Throws column, rank {rank} gives {distance}.", rank=result.rank, distance=metres(result.distance))
        )
    else:
        barely = t("With no rank to spare, it is thrown {distance}.", distance=metres(distance))
        no_margin = barely if distance else t("It can be lifted, but not thrown.")
        work.say(no_margin, ruling="no-margin")
        work.conclude(no_margin)
    work.highlight("benchmarks", result.rank or brawn)


def _distance(brawn: int, mass_rank: int) -> Value:
    result = throwing.throw(brawn, figure("lifts", mass_rank))
    return metres(result.distance) if result.can_lift else None


throw_distances = grid(
    "throw_distances",
    t("Throw distance by Brawn and mass"),
    down=(terms.BRAWN, RANKS),
    across=(t("Mass, up to"), range(_HEAVIEST_IN_GRID + 1)),
    column_label=lambda rank: kilograms(figure("lifts", rank)),
    cell=_distance,
    notes=[t("A dash means too heavy to lift. For each further rank of mass, read one row higher.")],
    rulings=["between-rows", "no-margin"],
)
