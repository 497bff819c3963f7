"""Calculators and tables for moving, sprinting and range."""

from collections.abc import Callable
from fractions import Fraction

from rules.bulletproof import modifiers, movement, t, terms, timing
from rules.bulletproof.benchmarks import RANKS, TOP_RANK, benchmark
from rules.bulletproof.reference.benchmarks import COLUMNS, MOVES, printed_speed
from rules.bulletproof.reference.shared import (
    DEFENCE_BONUS,
    DISTANCE,
    DURATION_LABEL,
    MOVEMENT_POWER,
    POWER_RANK,
    rank_input,
)
from rules.bulletproof.reference.timing import ROUNDS
from rules.core import (
    LENGTH,
    OURS,
    Measure,
    Output,
    Quantity,
    Row,
    Signed,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    km_per_hour,
    metres,
    seconds,
)

FARTHEST = benchmark(TOP_RANK).affects
POWER = Whole("power", MOVEMENT_POWER, 1, TOP_RANK)
_WALK, _RUN, _SPRINT = t("Walk"), t("Run"), t("Sprint")
_SWIMS = (t("Swim"), t("Fast swim"), t("Swim sprint"))
_PER_ROUND = t("Distances are per round. Speed is that of the sprint.")
_PENALTIES = (
    0,
    modifiers.DIFFICULTY_MODIFIERS["attacker_running"],
    modifiers.DIFFICULTY_MODIFIERS["attacker_sprinting"],
)
_PENALTY = t("Added difficulty")


def _distances(moves: movement.Moves) -> tuple[int, int, int]:
    return moves.base, moves.double, moves.all_out


def _rows(moves_of: Callable[[int], movement.Moves]) -> list[Row]:
    by_agility = {agility: moves_of(agility) for agility in RANKS}
    return [
        Row(agility, (agility, *map(metres, _distances(moves)), km_per_hour(moves.km_per_hour)))
        for agility, moves in by_agility.items()
    ]


ground_moves = Table(
    "ground_moves",
    t("Walking, running and sprinting"),
    (terms.AGILITY, _WALK, _RUN, _SPRINT, COLUMNS["speed"]),
    lambda: _rows(movement.ground),
    notes=[_PER_ROUND],
)

swim_moves = Table(
    "swim_moves",
    t("In the water"),
    (terms.AGILITY, *_SWIMS, COLUMNS["speed"]),
    lambda: _rows(movement.swim),
    notes=[_PER_ROUND],
    rulings=["swim"],
)

jumps = grid(
    "jumps",
    t("Long jump"),
    down=(terms.BRAWN, RANKS),
    across=(t("Run-up, by Agility"), range(9)),
    column_label=lambda agility: agility or t("None"),
    # Neighbours differ by a metre, which rough feet would hide.
    cell=lambda brawn, agility: Quantity(movement.jump(brawn, agility), LENGTH, grain=Fraction(1, 2)),
    notes=[t("Each further rank of Agility adds {step}.", step=metres(movement.WALK_PER_AGILITY))],
    rulings=["running-jump"],
)

range_penalties = grid(
    "range_penalties",
    t("Longest shot by rank"),
    down=(terms.RANK, RANKS),
    across=(DEFENCE_BONUS, range(4)),
    column_label=lambda past: Signed(modifiers.PER_RANGE_RANK * past),
    cell=lambda rank, past: metres(benchmark(rank + past).affects) if rank + past <= TOP_RANK else None,
)


@calculator(
    "movement",
    t("Movement"),
    rule="movement#paces",
    inputs=[
        rank_input("agility", terms.AGILITY),
        rank_input("brawn", terms.BRAWN),
        POWER,
        Measure("distance", t("Distance to cover"), LENGTH, maximum=FARTHEST),
    ],
    outputs=[
        Output("walk_m", _WALK, main=True),
        Output("run_m", _RUN, main=True),
        Output("sprint_m", _SPRINT, main=True),
        Output("power_m", MOVES[0], main=True),
        Output("power_double_m", MOVES[1], main=True),
        Output("power_all_out_m", MOVES[2], main=True),
        Output("speed_kmh", t("Top speed")),
        Output("swim_m", _SWIMS[0]),
        Output("swim_fast_m", _SWIMS[1]),
        Output("swim_sprint_m", _SWIMS[2]),
        Output("jump_m", t("Standing jump")),
        Output("running_jump_m", t("Running jump")),
    ],
    example={"agility": 5, "brawn": 4},
)
def move(work: Working, agility: int, brawn: int, power: int | None, distance: Fraction | None) -> Values:
    if power:
        moves, names = movement.by_power(power), ("power_m", "power_double_m", "power_all_out_m")
        source = t("A rank {rank} power replaces natural movement", rank=power)
        _explain_paces(
            work, source, moves, "movement#powers", {4: "rank-4-speed", 13: "light-speed", 14: "light-speed"}.get(power)
        )
        values: Values = {"speed_kmh": printed_speed(power)}
    else:
        moves, names = movement.ground(agility), ("walk_m", "run_m", "sprint_m")
        source = t("On foot, {step} per rank of Agility", step=metres(movement.WALK_PER_AGILITY))
        _explain_paces(work, source, moves, "movement#ground")
        work.highlight("ground_moves", agility)
        values = {"speed_kmh": km_per_hour(moves.km_per_hour)} | _explain_swim_and_jump(work, agility, brawn)
    if distance:
        _list_journey(work, distance, moves, tires=not power)
    return values | dict(zip(names, map(metres, _distances(moves)), strict=True))


def _explain_paces(work: Working, source: Text, moves: movement.Moves, rule: str, ruling: str | None = None) -> None:
    base, double, all_out = map(metres, _distances(moves))
    text = t(
        "{source}: {base} a round, {double} doubled, {all_out} all out.",
        source=source,
        base=base,
        double=double,
        all_out=all_out,
    )
    work.say(text, rule, ruling)


def _explain_swim_and_jump(work: Working, agility: int, brawn: int) -> Values:
    swim = movement.swim(agility)
    source = t("Swimming, two thirds of Agility")
    _explain_paces(work, source, swim, "movement#swimming", "swim" if agility % 3 else None)
    reading = work.reading("running-jump")
    standing, running = metres(movement.jump(brawn)), metres(movement.jump(brawn, agility, reading))
    words: Values = {"brawn": brawn, "standing": standing, "running": running}
    if reading == OURS:
        text = t("Brawn {brawn} jumps {standing}. A run-up adds the walk, making {running}.", **words)
    else:
        text = t("Brawn {brawn} jumps {standing}. A run-up adds the run, making {running}.", **words)
    work.say(text, "movement#jumping", ruling="running-jump")
    work.highlight("swim_moves", agility)
    work.highlight("jumps", brawn)
    swims: Values = dict(zip(("swim_m", "swim_fast_m", "swim_sprint_m"), map(metres, _distances(swim)), strict=True))
    return swims | {"jump_m": standing, "running_jump_m": running}


def _list_journey(work: Working, distance: Fraction, moves: movement.Moves, tires: bool) -> None:
    rounds = [movement.rounds_to_cover(distance, per_round) for per_round in _distances(moves)]
    winded = tires and rounds[-1] > movement.LONGEST_SPRINT
    shown = [*rounds[:-1], None if winded else rounds[-1]]
    work.listing(
        t("To cover {distance}", distance=metres(distance)),
        (t("Pace"), ROUNDS, _PENALTY),
        zip((_WALK, _RUN, _SPRINT) if tires else MOVES, shown, map(Signed, _PENALTIES), strict=True),
    )
    if winded:
        work.conclude(
            t(
                "Too far for one sprint, which ends after {n} rounds and {reach}.",
                n=movement.LONGEST_SPRINT,
                reach=metres(movement.LONGEST_SPRINT * moves.all_out),
            )
        )


@calculator(
    "sprint",
    t("Getting your breath back"),
    rule="movement#sprinting",
    inputs=[
        Whole("rounds", t("Rounds sprinted"), 1, movement.LONGEST_SPRINT, default=1),
        rank_input("agility", terms.AGILITY),
    ],
    outputs=[
        Output("rest_rounds", t("Rounds at a walk"), main=True),
        Output("rest_s", DURATION_LABEL, main=True),
        Output("distance_m", t("Ground covered"), main=True),
    ],
    example={"rounds": 4, "agility": 5},
)
def sprint(work: Working, rounds: int, agility: int) -> Values:
    rest, per_round = movement.rest_after_sprint(rounds), movement.ground(agility).all_out
    covered = t(
        "Agility {agility} sprints {each} a round, for {rounds:round|rounds}.",
        agility=agility,
        each=metres(per_round),
        rounds=rounds,
    )
    work.say(covered, "movement#ground")
    work.say(
        t(
            "Then no running for {rounds} × {factor} = {rest} rounds.",
            rounds=rounds,
            factor=movement.REST_PER_SPRINT_ROUND,
            rest=rest,
        )
    )
    return {"rest_rounds": rest, "rest_s": seconds(timing.seconds_in(rest)), "distance_m": metres(rounds * per_round)}


def explain_range(work: Working, range_rank: int, distance: Fraction) -> int:
    """How many ranks past its effective range a shot goes."""
    past = modifiers.ranks_past_range(range_rank, distance)
    words: Values = {"rank": range_rank, "reach": metres(benchmark(range_rank).affects), "distance": metres(distance)}
    if past:
        text = t(
            "Rank {rank} reaches {reach}; {distance} is {past:rank|ranks} further, if the GM allows the shot.",
            past=past,
            **words,
        )
    else:
        text = t("Rank {rank} reaches {reach}, so {distance} is in range.", **words)
    work.say(text, "movement#range", ruling="past-14" if range_rank > TOP_RANK else "between-rows")
    return past


@calculator(
    "range",
    t("Is it in range?"),
    rule="movement#range",
    inputs=[rank_input("range_rank", POWER_RANK), Measure("distance", DISTANCE, LENGTH, default=0, maximum=FARTHEST)],
    outputs=[Output("modifier", DEFENCE_BONUS, main=True), Output("range_m", terms.EFFECTIVE_RANGE, main=True)],
    example={"range_rank": 2, "distance": "200 m"},
)
def range_penalty(work: Working, range_rank: int, distance: Fraction) -> Values:
    past = explain_range(work, range_rank, distance)
    modifier = modifiers.difficulty_modifiers((), past).amount
    if past:
        each = t("{n:+} for each rank", n=modifiers.PER_RANGE_RANK)
        work.add("modifier", modifier, each, ruling="best-bonus")
    work.highlight("range_penalties", range_rank)
    return {"modifier": Signed(modifier), "range_m": metres(benchmark(range_rank).affects)}
