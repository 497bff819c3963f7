"""Falls, fires and darkness."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from rules.bulletproof import damage, hazards, modifiers, t, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.reference.benchmarks import explain_rank
from rules.bulletproof.reference.damage import WOUNDS, explain_thresholds, wounded
from rules.bulletproof.reference.shared import (
    HIGHEST_ENDURANCE,
    LAYERS,
    LOST,
    NEVER,
    RATING,
    explain_damage,
    rank_input,
    reading_if,
)
from rules.core import (
    LENGTH,
    OURS,
    Choice,
    Flag,
    Measure,
    Output,
    Row,
    Stride,
    Switches,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    metres,
)

_FIRES = {
    "campfire": t("Torch or campfire"),
    "burning_room": t("Room on fire"),
    "burning_house": t("House on fire"),
    "butane_torch": t("Butane torch"),
    "burning_warehouse": t("Warehouse on fire"),
    "napalm": t("Napalm or flamethrower"),
    "flammable_chemicals": t("Flammable chemicals ablaze"),
    "blast_furnace": t("Inside a blast furnace"),
    "explosive_chemicals": t("Explosive chemicals ablaze"),
    "cutting_torch": t("Oxy-fuel cutting torch"),
    "lava": t("Lava"),
    "volcano": t("Inside a volcano"),
    "sun_surface": t("The Sun's surface"),
    "earth_core": t("The Earth's core"),
}
_FIRE = t("Fire")
_HEIGHT = t("Height")
_SOFT = t("Soft surface")
_SIGHT = (
    t("Sees the other"),
    t("Cannot see the other"),
    t("Sees nothing"),
)


def _fall_rows() -> Iterator[Row]:
    def row(height: Fraction | int, label: Text) -> Row:
        rating = hazards.fall_rating(height)
        return Row(rating, (label, rating, hazards.fall_rating(height, soft=True)))

    *heights, terminal = (benchmark(rank).throws for rank in range(1, hazards.TERMINAL_RATING + 1))
    shortest = Stride(hazards.SHORTEST_FALL, LENGTH)
    yield row(0, t("Under {height}", height=shortest))
    yield row(heights[0], t("{height}", height=shortest))
    for height in heights[1:]:
        yield row(height, t("Up to {height}", height=metres(height)))
    yield row(terminal, t("Over {height}", height=metres(heights[-1])))


def _in_the_dark(attacker: int, defender: int) -> Value:
    circumstances = [
        ("", "unseen_defender", "attacker_blind")[attacker],
        ("", "unseen_attacker", "defender_blind")[defender],
    ]
    if bonus := modifiers.bonuses(circumstances).amount:
        return t("roll {n:+}", n=bonus)
    modifier = modifiers.difficulty_modifiers(circumstances).amount
    return t("difficulty {n:+}", n=modifier) if modifier else None


falls = Table(
    "falls",
    t("Damage by height fallen"),
    (_HEIGHT, terms.DAMAGE_RATING, _SOFT),
    _fall_rows,
    rulings=["fall"],
)

fires = Table(
    "fires",
    t("Fires"),
    (_FIRE, terms.RANK),
    lambda: (Row(key, (_FIRES[key], rank)) for key, rank in hazards.FIRES.items()),
    sortable=True,
)

darkness = grid(
    "darkness",
    t("Fighting in the dark"),
    down=(t("Attacker"), range(len(_SIGHT))),
    across=(t("Defender"), range(len(_SIGHT))),
    row_label=_SIGHT.__getitem__,
    column_label=_SIGHT.__getitem__,
    cell=_in_the_dark,
    rulings=["both-blind"],
)


@calculator(
    "fall",
    t("Fall"),
    rule="environment#falling",
    inputs=[Measure("height", _HEIGHT, LENGTH, default=0), LAYERS, Flag("soft", _SOFT)],
    outputs=[RATING, LOST],
    example={"height": "12 m", "protection": [1]},
)
def fall(work: Working, height: Fraction, protection: tuple[int, ...], soft: bool) -> Values:
    usual = hazards.fall_rating(height)
    hard = hazards.fall_rating(
        height, fall=reading_if(work, "fall", usual != hazards.fall_rating(height, fall=hazards.ROUND_DOWN))
    )
    if not hard:
        source = t("Under {height}, a fall is harmless", height=metres(hazards.SHORTEST_FALL, minimum=True))
    elif height > benchmark(hazards.TERMINAL_RATING).throws:
        source = t("Air resistance caps a fall")
    elif hard < usual:
        source = t("Rank of the height, rounded down to {row} in the Throws column", row=metres(benchmark(hard).throws))
    else:
        explain_rank(work, "throws", height)
        source = t("Rank of the height")
    work.add("damage_rating", hard, source, ruling="fall")
    rating = explain_soft_landing(work, hard) if soft else hard
    if hard == usual:
        work.highlight("falls", hard)
    return {"damage_rating": rating, "damage": explain_damage(work, rating, protection)}


def fall_damage(inputs: Mapping[str, Any], switches: Switches) -> int:
    rating = hazards.fall_rating(inputs["height"], inputs["soft"], switches.reading("fall"))
    return damage.damage(rating, damage.protection_value(inputs["protection"]))


def explain_soft_landing(work: Working, hard: int) -> int:
    """What is left of an impact, as a term of the value `damage_rating`."""
    reading = reading_if(work, "fall", hard % 2)
    if (rating := hazards.softened(hard, reading)) < hard:
        text = (
            t("A soft surface takes off up to half")
            if reading == OURS
            else t("A soft surface leaves half, rounded down")
        )
        work.add("damage_rating", rating - hard, text, ruling="fall")
    return rating


@calculator(
    "fire",
    _FIRE,
    rule="environment#fire",
    inputs=[
        rank_input("rank", t("Rank of the fire")),
        LAYERS,
        Choice("fire", t("Or a fire by name"), _FIRES, replaces=("rank",), figures=hazards.FIRES),
        Whole("immunity", t("Immunity to heat"), 0, TOP_RANK, default=0),
        Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE),
        *WOUNDS,
    ],
    outputs=[
        Output("damage", t("Lost each round"), main=True),
        Output("rounds_to_drop", t("Rounds to pass out"), main=True),
        Output("rounds_to_die", t("Rounds to death")),
        RATING._replace(main=False),
    ],
    example={"rank": 5, "protection": [2], "endurance": 8},
)
def burn(work: Working, **inputs: Any) -> Values:
    rank, layers = _fire(inputs)
    fire = next(key for key, listed in hazards.FIRES.items() if listed == rank)
    work.highlight("fires", fire)
    work.say(t("{name}: rank {rank}, every round.", name=_FIRES[fire], rank=rank))
    if inputs["immunity"]:
        text = t("Immunity {rank} is a layer of protection {half}.", rank=inputs["immunity"], half=layers[-1])
        work.say(text, ruling=("halves", "fire-immunity"))
    dealt = explain_damage(work, rank, layers)
    values: Values = {"damage": dealt, "damage_rating": rank}
    if inputs["endurance"]:
        explain_thresholds(work, now := wounded(inputs, work.switches))
        work.redraw("blow", before=now)
        for name, points in (("rounds_to_drop", now.to_drop), ("rounds_to_die", now.to_die)):
            values[name] = damage.hits_to_drop(points, dealt) if dealt else NEVER
    return values


def _fire(inputs: Mapping[str, Any]) -> tuple[int, tuple[int, ...]]:
    """Its rank, and the layers of protection against it."""
    immunity = [hazards.immunity_layer(inputs["immunity"])] if inputs["immunity"] else []
    return hazards.FIRES.get(inputs["fire"], inputs["rank"]), (*inputs["protection"], *immunity)


def fire_damage(inputs: Mapping[str, Any], switches: Switches) -> int:
    rank, layers = _fire(inputs)
    return damage.damage(rank, damage.protection_value(layers))
