"""The opening Perception roll."""

from collections.abc import Sequence

from rules.bulletproof import initiative, t, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.names import NAME, Cells, check_distinct, in_order, named
from rules.bulletproof.reference.rolling import Pairs, read_pairs
from rules.bulletproof.reference.shared import DICE_EACH, rank_input, rolls_line
from rules.core import (
    Bar,
    Chance,
    Flag,
    Named,
    Output,
    Rows,
    Values,
    Whole,
    Working,
    calculator,
    comparison,
    joined,
)

MOST_CHARACTERS = 20
ORDER = t("Order of play")
_COLUMNS = (
    NAME,
    rank_input("perception", terms.PERCEPTION),
    Whole("super_speed", t("Super-speed"), 0, TOP_RANK, default=0),
    Flag("player", t("Player")),
)


@calculator(
    "initiative",
    t("Who acts first?"),
    rule="order-of-play#start",
    inputs=[
        Rows("characters", t("Characters"), _COLUMNS, default=[["A"]], most=MOST_CHARACTERS),
        DICE_EACH,
    ],
    outputs=[
        Output("favourite", t("Most often first"), main=True),
        Output("first", t("Chance to be first"), main=True),
        Output("order", ORDER),
    ],
    example={"characters": [["Nova", 3, 2, True], ["Cobra", 4]]},
)
def roll_initiative(work: Working, characters: Sequence[Cells], dice: Pairs) -> Values:
    entrants = [initiative.Entrant(**row) for row in named(characters, "characters")]
    check_distinct([entrant.name for entrant in entrants], "characters")
    for entrant in entrants:
        speed = t(" + Super-speed {n}", n=entrant.super_speed) if entrant.super_speed else ""
        words: Values = {"name": entrant.name, "label": terms.PERCEPTION, "n": entrant.perception, "speed": speed}
        work.say(t("{name} rolls 2d6 + {label} {n}{speed}.", **words))
    ties = t("Highest total first. Ties go to players, then to the higher Perception.")
    work.say(ties, ruling="initiative-tie")
    chances = dict(zip((entrant.name for entrant in entrants), initiative.chances_first(entrants), strict=True))
    work.chart(comparison(t("Chance to act first"), *(Bar(*bar) for bar in chances.items())))
    favourite = max(chances, key=chances.__getitem__)
    values: Values = {"favourite": favourite, "first": Chance(chances[favourite])}
    scores = [entrant.score for entrant in entrants]
    if rolls := read_pairs(dice, scores):
        order = initiative.by_perception(entrants, rolls)
        totals = {entrant.name: entrant.score + roll for entrant, roll in zip(entrants, rolls, strict=True)}
        line = t("{order}.", order=in_order([f"{name} ({totals[name]})" for name in order]))
        work.rolled(joined(line, rolls_line(rolls, scores)))
        values["order"] = Named(order, in_order(order))
    return values
