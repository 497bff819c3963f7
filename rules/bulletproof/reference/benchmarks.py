"""The benchmark table, the lists of weights and speeds, and finding a rank."""

from collections.abc import Iterator
from fractions import Fraction

from rules.bulletproof import movement, t, terms
from rules.bulletproof.benchmarks import (
    BENCHMARKS,
    DIMENSIONS,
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
    "cardboard": t("cardboard"),
    "plastic": t("plastic"),
    "wood": t("wood"),
    "bone": t("bone"),
    "brick": t("brick"),
    "concrete": t("concrete"),
    "stone": t("stone"),
    "ceramic": t("ceramic"),
    "steel": t("steel"),
    "diamond": t("diamond"),
    "nanodiamond": t("nanodiamond"),
    "stanlium": t("stanlium"),
    "siegelite": t("siegelite"),
    "kirbium": t("kirbium"),
}
COLUMNS = {
    "lifts": t("Lifts"),
    "throws": t("Throws"),
    "affects": t("Affects"),
    "speed": t("Speed"),
}
MOVES = (
    t("Base move"),
    t("Double move"),
    t("All-out move"),
)
OBJECT = t("Object")
MASS_LABEL = t("Mass")


def printed_speed(rank: int) -> Value:
    speed = km_per_hour(BENCHMARKS[rank].speed)
    return Named(speed, t("{share} c", share=SHARE_OF_LIGHT[rank])) if rank in SHARE_OF_LIGHT else speed


def _benchmark_rows() -> Iterator[Row]:
    for rank, row in BENCHMARKS.items():
        distances = (row.throws, row.affects, row.base_move, row.double_move, row.all_out_move)
        yield Row(
            rank, (rank, MATERIALS[row.breaks], kilograms(row.lifts), *map(metres, distances), printed_speed(rank))
        )


benchmarks = Table(
    "benchmarks",
    t("Benchmarks"),
    (
        terms.RANK,
        t("Breaks"),
        COLUMNS["lifts"],
        t("Throws ({mass})", mass=kilograms(THROWN_KG)),
        COLUMNS["affects"],
        *MOVES,
        COLUMNS["speed"],
    ),
    _benchmark_rows,
    notes=[t("Moves are per round. Speed is that of the all-out move, and c is the speed of light.")],
    rulings=["rank-4-speed", "light-speed", "feet"],
)

weights = Table(
    "weights",
    t("Weights and their ranks"),
    (OBJECT, MASS_LABEL, t("Rank to lift")),
    lambda: (
        Row(row.kilograms, (joined(*row.names.values(), separator=", "), kilograms(row.kilograms), row.rank))
        for row in WEIGHTS
    ),
    rulings=["named-objects"],
    sortable=True,
)

speeds = Table(
    "speeds",
    t("Speeds and their ranks"),
    (OBJECT, COLUMNS["speed"], terms.AGILITY, t("Power rank")),
    lambda: (Row(key, (row.name, km_per_hour(row.km_per_hour), row.agility, row.rank)) for key, row in SPEEDS.items()),
    notes=[t("Agility is the rank that sprints this fast with no power.")],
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
        text = t("{asked} is past rank {rank}, whose {column} figure is {reached}.", **words)
    elif rank == 0:
        text = t("{asked} is rank 0, like anything up to {reached}.", **words)
    else:
        text = t("In the {column} column, the first rank to reach {asked} is {rank}, with {reached}.", **words)
    work.say(text, rule, ruling="between-rows")
    if column == "speed" and row in (4, *SHARE_OF_LIGHT):
        work.say(
            t("This rank's speed comes from its distance per round."),
            "benchmarks#table",
            ruling="rank-4-speed" if row == 4 else "light-speed",
        )
    if (missed := rank_just_missed(column, amount)) is not None:
        work.conclude(
            t("That is barely over rank {rank}. The GM may allow it, if it favours the players.", rank=missed)
        )
    return rank


def explain_printed_rank(work: Working, name: Text, column: Column, amount: int, printed: int | None) -> None:
    """A listed object keeps its rank, even where its figure gives another."""
    rule = "benchmarks#weights" if column == "lifts" else "benchmarks#speeds"
    words: Values = {"name": name, "amount": Quantity(amount, DIMENSIONS[column]), "rank": printed or OFF_THE_TABLE}
    work.say(t("In the list: {name}, {amount}. Rank: {rank}.", **words), rule)
    if (computed := rank_for(column, amount)) != printed:
        note = t("Its figure alone would give rank {rank}; the printed rank stands.", rank=computed)
        work.say(note, rule, ruling="named-objects")
        work.conclude(note)


@calculator(
    "rank",
    t("What rank is it?"),
    rule="benchmarks#rank",
    inputs=[
        Choice("column", t("Column"), COLUMNS, default="lifts"),
        Measure("quantity", t("Quantity"), ("column", DIMENSIONS), default=0),
        Choice(
            "object",
            t("Or as fast as"),
            {key: row.name for key, row in SPEEDS.items()},
            replaces=("quantity",),
            when=("column", ("speed",)),
        ),
    ],
    outputs=[
        Output("rank", terms.RANK, main=True),
        Output("reaches", t("That rank reaches"), main=True),
        Output("agility", t("Agility to sprint that fast")),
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
        work.conclude(t("No rank goes that far: the GM decides."))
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
        text = t("With no power, Agility {agility} sprints at {speed}.", agility=agility, speed=km_per_hour(sprint))
        falls_short = listed and sprint < SPEEDS[listed].km_per_hour
        work.say(text, "movement#ground", ruling="named-objects" if falls_short else None)
    return agility
