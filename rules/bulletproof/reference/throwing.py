"""The throw calculator and its grid."""

from fractions import Fraction

from rules.bulletproof import terms, throwing
from rules.bulletproof.benchmarks import RANKS, benchmark, figure
from rules.bulletproof.objects import WEIGHT_OF
from rules.bulletproof.reference.benchmarks import MASS_LABEL, MATERIALS, explain_printed_rank, explain_rank
from rules.bulletproof.reference.shared import DISTANCE, OFF_THE_TABLE, rank_input
from rules.core import (
    MASS,
    Choice,
    Flag,
    Measure,
    Named,
    Output,
    Text,
    Value,
    Values,
    Working,
    calculator,
    grid,
    half_up,
    kilograms,
    metres,
)

_HEAVIEST_IN_GRID = 8


@calculator(
    "throw",
    Text("Lift and throw", "Soulever et lancer"),
    rule="benchmarks#throwing",
    inputs=[
        rank_input("brawn", terms.BRAWN),
        Measure("mass", MASS_LABEL, MASS, default=0),
        Choice(
            "object",
            Text("Or an object", "Ou un objet"),
            {key: row.names[key] for key, row in WEIGHT_OF.items()},
            replaces=("mass",),
            alphabetical=True,
        ),
        Flag("grappled", Text("It is a grappled character", "C'est un personnage saisi"), rare=True),
        Flag("soft", Text("It lands on something soft", "La surface d'impact est molle"), rare=True),
    ],
    outputs=[
        Output("distance_m", DISTANCE, main=True),
        Output("damage_rating", Text("Impact rating", "Indice de l'impact"), main=True),
        Output("mass_rank", Text("Rank of the mass", "Rang de la masse")),
        Output("can_lift", Text("Can lift it", "Peut la soulever")),
        Output("can_carry", Text("Moves freely with it", "La porte sans gêne")),
        Output("breaks", Text("The impact breaks", "L'impact casse")),
    ],
    example={"brawn": 7, "mass": "900 kg"},
)
def throw(work: Working, brawn: int, mass: Fraction, object: str | None, grappled: bool, soft: bool) -> Values:
    if object:
        listed = WEIGHT_OF[object]
        mass = Fraction(listed.kilograms)
        result = throwing.throw(brawn, mass, grappled, listed.rank)
        explain_printed_rank(work, listed.names[object], "lifts", listed.kilograms, listed.rank)
        work.highlight("weights", listed.kilograms)
    else:
        result = throwing.throw(brawn, mass, grappled)
        if not (grappled and result.mass_rank):
            explain_rank(work, "lifts", mass)
    if grappled and result.mass_rank:
        nearest = Text(
            "For a character, {mass} is nearest to {figure}: rank {rank}.",
            "Pour un personnage, la valeur la plus proche de {mass} est {figure} : rang {rank}.",
            mass=kilograms(mass),
            figure=kilograms(figure("lifts", result.mass_rank)),
            rank=result.mass_rank,
        )
        work.say(nearest, "attacks#grapple", ruling="grapple-mass")
    rating = _explain_throw(work, brawn, result, soft)
    material = benchmark(rating).breaks if rating else None
    if material:
        work.say(
            Text(
                "Under Breaks, rank {rank} gives {material}.",
                "Sous Casse, le rang {rank} donne : {material}.",
                rank=rating,
                material=MATERIALS[material],
            ),
            "benchmarks#table",
            ruling="breaks",
        )
    return {
        "distance_m": metres(result.distance),
        "damage_rating": rating,
        "mass_rank": OFF_THE_TABLE if result.mass_rank is None else result.mass_rank,
        "can_lift": result.can_lift,
        "can_carry": result.can_carry,
        "breaks": Named(material, MATERIALS[material] if material else Text("nothing", "rien")),
    }


def _explain_throw(work: Working, brawn: int, result: throwing.Throw, soft: bool) -> int:
    if not result.can_lift:
        too_heavy = Text(
            "Too heavy: Brawn {brawn} lifts {limit}.",
            "Trop lourd : une Vigueur de {brawn} soulève {limit}.",
            brawn=brawn,
            limit=kilograms(figure("lifts", brawn)),
        )
        work.say(too_heavy, ruling="no-margin")
        work.conclude(too_heavy)
        work.highlight("benchmarks", brawn)
        return 0
    work.add("damage_rating", brawn, terms.BRAWN)
    work.add("damage_rating", result.rank - brawn, Text("Rank of the mass", "Rang de la masse"))
    rating = half_up(result.rank) if soft else result.rank
    if rating < result.rank:
        work.add(
            "damage_rating",
            rating - result.rank,
            Text("A soft surface takes off up to half", "Une surface molle en retire jusqu'à la moitié"),
            ruling="fall",
        )
    if result.rank:
        work.say(
            Text(
                "Under Throws, rank {rank} gives {distance}.",
                "Sous Lance, le rang {rank} donne {distance}.",
                rank=result.rank,
                distance=metres(result.distance),
            )
        )
    else:
        no_margin = Text("It can be lifted, but not thrown.", "On peut la soulever, pas la lancer.")
        work.say(no_margin, ruling="no-margin")
        work.conclude(no_margin)
    work.highlight("benchmarks", result.rank or brawn)
    return rating


def _distance(brawn: int, mass_rank: int) -> Value:
    result = throwing.throw(brawn, figure("lifts", mass_rank))
    return metres(result.distance) if result.can_lift else None


throw_distances = grid(
    "throw_distances",
    Text("Throw distance by Brawn and mass", "Distance de lancer selon la Vigueur et la masse"),
    down=(terms.BRAWN, RANKS),
    across=(Text("Mass, up to", "Masse, jusqu'à"), range(_HEAVIEST_IN_GRID + 1)),
    column_label=lambda rank: kilograms(figure("lifts", rank)),
    cell=_distance,
    notes=[
        Text(
            "A dash means too heavy to lift. Each further rank of mass costs one row.",
            "Un tiret : trop lourd pour être soulevé. Chaque rang de masse en plus fait remonter d'une ligne.",
        )
    ],
    rulings=["between-rows", "no-margin"],
)
