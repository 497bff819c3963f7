"""The benchmark table, the lists of weights and speeds, and finding a rank."""

from collections.abc import Iterator
from fractions import Fraction

from rules.bulletproof import movement, terms
from rules.bulletproof.benchmarks import (
    BENCHMARKS,
    SHARE_OF_LIGHT,
    THROWN_KG,
    TOP_RANK,
    Column,
    figure,
    rank_for,
    rank_just_missed,
)
from rules.bulletproof.objects import SPEEDS, WEIGHTS
from rules.bulletproof.reference.shared import OFF_THE_TABLE
from rules.core import (
    LENGTH,
    MASS,
    SPEED,
    Choice,
    Measure,
    Named,
    Output,
    Quantity,
    Row,
    Table,
    Text,
    Value,
    Values,
    Working,
    calculator,
    joined,
    kilograms,
    km_per_hour,
    metres,
)

MATERIALS = {
    "cardboard": Text("cardboard", "carton"),
    "plastic": Text("plastic", "plastique"),
    "wood": Text("wood", "bois"),
    "bone": Text("bone", "os"),
    "brick": Text("brick", "brique"),
    "concrete": Text("concrete", "béton"),
    "stone": Text("stone", "pierre"),
    "ceramic": Text("ceramic", "céramique"),
    "steel": Text("steel", "acier"),
    "diamond": Text("diamond", "diamant"),
    "nanodiamond": Text("nanodiamond", "nanodiamant"),
    "stanlium": Text("stanlium", "stanlium"),
    "siegelite": Text("siegelite", "siegelite"),
    "kirbium": Text("kirbium", "kirbium"),
}
COLUMNS = {
    "lifts": Text("Lifts", "Soulève"),
    "throws": Text("Throws", "Lance"),
    "affects": Text("Affects", "Affecte"),
    "speed": Text("Speed", "Vitesse"),
}
DIMENSIONS = {"lifts": MASS, "throws": LENGTH, "affects": LENGTH, "speed": SPEED}
MOVES = (
    Text("Base move", "Mouvement de base"),
    Text("Double move", "Double mouvement"),
    Text("All-out move", "Mouvement intégral"),
)
OBJECT = Text("Object", "Objet")
MASS_LABEL = Text("Mass", "Masse")


def printed_speed(rank: int) -> Value:
    speed = km_per_hour(BENCHMARKS[rank].speed)
    return Named(speed, Text("{share} c", "{share} c", share=SHARE_OF_LIGHT[rank])) if rank in SHARE_OF_LIGHT else speed


def _benchmark_rows() -> Iterator[Row]:
    for rank, row in BENCHMARKS.items():
        distances = (row.throws, row.affects, row.base_move, row.double_move, row.all_out_move)
        yield Row(
            rank, (rank, MATERIALS[row.breaks], kilograms(row.lifts), *map(metres, distances), printed_speed(rank))
        )


benchmarks = Table(
    "benchmarks",
    Text("Benchmarks", "Table de référence"),
    (
        terms.RANK,
        Text("Breaks", "Casse"),
        COLUMNS["lifts"],
        Text("Throws ({mass})", "Lance ({mass})", mass=kilograms(THROWN_KG)),
        COLUMNS["affects"],
        *MOVES,
        COLUMNS["speed"],
    ),
    _benchmark_rows,
    notes=[
        Text(
            "Moves are per round. Speed is that of the all-out move, and c is the speed of light.",
            "Les mouvements s'entendent par round. La vitesse est celle du mouvement intégral ; c est celle de la "
            "lumière.",
        )
    ],
    rulings=["rank-4-speed", "light-speed", "feet"],
)

weights = Table(
    "weights",
    Text("Weights and their ranks", "Poids et rangs correspondants"),
    (OBJECT, MASS_LABEL, Text("Rank to lift", "Rang pour soulever")),
    lambda: (
        Row(row.kilograms, (joined(*row.names.values(), separator=", "), kilograms(row.kilograms), row.rank))
        for row in WEIGHTS
    ),
    rulings=["named-objects"],
    sortable=True,
)

speeds = Table(
    "speeds",
    Text("Speeds and their ranks", "Vitesses et rangs correspondants"),
    (OBJECT, COLUMNS["speed"], terms.AGILITY, Text("Power rank", "Rang de pouvoir")),
    lambda: (Row(key, (row.name, km_per_hour(row.km_per_hour), row.agility, row.rank)) for key, row in SPEEDS.items()),
    notes=[
        Text(
            "Agility is the rank that sprints this fast with no power.",
            "L'Agilité indiquée est celle qui sprinte à cette vitesse sans aucun pouvoir.",
        )
    ],
    rulings=["named-objects"],
    sortable=True,
)


def explain_rank(work: Working, column: Column, amount: Fraction | int) -> int | None:
    """Look an amount up, and say so when the players could claim the row below."""
    rank, rule = rank_for(column, amount), "benchmarks#rank"
    row = TOP_RANK if rank is None else rank
    words: Values = {
        "asked": Quantity(amount, DIMENSIONS[column]),
        "reached": Quantity(figure(column, row), DIMENSIONS[column]),
        "column": COLUMNS[column],
        "rank": row,
    }
    if rank is None:
        text = Text(
            "{asked} is past rank {rank}, whose {column} figure is {reached}.",
            "{asked} dépasse le rang {rank}, qui indique {reached} sous {column}.",
            **words,
        )
    elif rank == 0:
        text = Text(
            "{asked} is rank 0, like anything up to {reached}.",
            "{asked} compte pour un rang 0, comme toute masse jusqu'à {reached}.",
            **words,
        )
    else:
        text = Text(
            "Under {column}, the first rank to reach {asked} is {rank}, with {reached}.",
            "Sous {column}, le premier rang à atteindre {asked} est le {rank}, avec {reached}.",
            **words,
        )
    work.say(text, rule, ruling="between-rows")
    if column == "speed" and row in (4, *SHARE_OF_LIGHT):
        work.say(
            Text(
                "This rank's speed comes from its distance per round.",
                "La vitesse de ce rang se déduit de sa distance par round.",
            ),
            "benchmarks#table",
            ruling="rank-4-speed" if row == 4 else "light-speed",
        )
    if (missed := rank_just_missed(column, amount)) is not None:
        work.conclude(
            Text(
                "That is barely over rank {rank}. The GM may allow it, if it favours the players.",
                "C'est à peine plus que le rang {rank}. Le MJ peut l'accorder si cela arrange les joueurs.",
                rank=missed,
            )
        )
    return rank


def explain_printed_rank(work: Working, name: Text, column: Column, amount: int, printed: int | None) -> None:
    """A listed object keeps its rank, even where its figure gives another."""
    rule = "benchmarks#weights" if column == "lifts" else "benchmarks#speeds"
    words: Values = {"name": name, "amount": Quantity(amount, DIMENSIONS[column]), "rank": printed or OFF_THE_TABLE}
    work.say(
        Text(
            "In the list: {name}, {amount}. Rank: {rank}.", "Dans la liste : {name}, {amount}. Rang : {rank}.", **words
        ),
        rule,
    )
    if (computed := rank_for(column, amount)) != printed:
        note = Text(
            "Its figure alone would give rank {rank}; the printed rank stands.",
            "Son chiffre seul donnerait le rang {rank} ; on garde le rang imprimé.",
            rank=computed,
        )
        work.say(note, rule, ruling="named-objects")
        work.conclude(note)


@calculator(
    "rank",
    Text("What rank is it?", "Quel rang ?"),
    rule="benchmarks#rank",
    inputs=[
        Choice("column", Text("Column", "Colonne"), COLUMNS, default="lifts"),
        Measure("quantity", Text("Quantity", "Quantité"), ("column", DIMENSIONS), default=0),
        Choice(
            "object",
            Text("Or as fast as", "Ou aussi vite que"),
            {key: row.name for key, row in SPEEDS.items()},
            replaces=("quantity",),
            when=("column", ("speed",)),
        ),
    ],
    outputs=[
        Output("rank", terms.RANK, main=True),
        Output("reaches", Text("That rank reaches", "Ce rang atteint"), main=True),
        Output("agility", Text("Agility to sprint that fast", "Agilité pour sprinter aussi vite")),
    ],
    example={"column": "lifts", "quantity": "4.5 t"},
)
def find_rank(work: Working, column: Column, quantity: Fraction, object: str | None) -> Values:
    rank: int | None
    if object and column == "speed":
        listed = SPEEDS[object]
        rank = listed.rank
        explain_printed_rank(work, listed.name, column, listed.km_per_hour, rank)
        work.highlight("speeds", object)
    else:
        rank = explain_rank(work, column, quantity)
    if rank is None:
        work.conclude(Text("No rank goes that far: the GM decides.", "Aucun rang ne va jusque-là : le MJ tranche."))
        return {"rank": OFF_THE_TABLE}
    if rank:
        work.highlight("benchmarks", rank)
    reaches = printed_speed(rank) if column == "speed" else Quantity(figure(column, rank), DIMENSIONS[column])
    values: Values = {"rank": rank, "reaches": reaches}
    if column == "speed" and (agility := _explain_agility(work, quantity, object)):
        values["agility"] = agility
    return values


def _explain_agility(work: Working, speed: Fraction, listed: str | None) -> int | None:
    agility = SPEEDS[listed].agility if listed else movement.agility_for(speed)
    if agility:
        sprint = movement.ground(agility).km_per_hour
        text = Text(
            "With no power, Agility {agility} sprints at {speed}.",
            "Sans pouvoir, une Agilité de {agility} sprinte à {speed}.",
            agility=agility,
            speed=km_per_hour(sprint),
        )
        falls_short = listed and sprint < SPEEDS[listed].km_per_hour
        work.say(text, "movement#ground", ruling="named-objects" if falls_short else None)
    return agility
