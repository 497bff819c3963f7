"""Opposed tests, against one defender or a group."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rules.core import (
    OURS,
    Chance,
    Output,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    histogram,
)
from rules.shadowrun import opposed, pools, t, terms
from rules.shadowrun.edge import Roll
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import caps, checks, late_edge
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.rolling import against, before_defence, finish_pool, read_reply
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    DEFENCE_DICE,
    DEFENCE_POOL,
    DEFENDER_EDGE,
    DICE_NAME,
    DICE_ROLLED,
    EXPLODING_DICE,
    MODIFIER,
    POOL,
    RULESET,
    SUCCEEDED,
    Reader,
    edge_input,
    roll_input,
)
from rules.shadowrun.rulesets import Ruleset


def _wins(dice: int, defence: int) -> Fraction:
    return opposed.net_hits(Pool(dice), Pool(defence)).at_least(1)


opposed_odds = grid(
    "opposed_odds",
    t("Chance of beating the defender"),
    down=(DICE_NAME, range(2, 21, 2)),
    across=(DEFENCE_DICE, (2, 3, 4, 6, 8, 10, 12)),
    cell=lambda dice, defence: Chance(_wins(dice, defence)),
    notes=[t("This is also the chance that an attack lands.")],
)


def _group_reading(defenders: int, table: Reader) -> str:
    return table.reading("group-test") if 1 < defenders <= opposed.MOST_GROUP_DICE else OURS


def _defence(inputs: Mapping[str, Any], table: Reader) -> tuple[int, int, Rated, Ruleset]:
    bonus = opposed.group_bonus(inputs["defenders"], _group_reading(inputs["defenders"], table))
    rated = Rated(inputs["defender_skill"], inputs["defender_attribute"])
    return inputs["defence_pool"] + bonus, inputs["defender_edge"], rated, inputs["ruleset"]


def set_up(inputs: Mapping[str, Any], table: Reader) -> tuple[Roll, Pool]:
    actor = checks.set_up(inputs, table, "dice", inputs["pool"], Rated(inputs["skill"], inputs["attribute"]))
    return actor, caps.capped_pool(table, *_defence(inputs, table))


@calculator(
    "opposed",
    t("Opposed test"),
    rule="tests#opposed",
    inputs=[
        POOL,
        DEFENCE_POOL,
        Whole("defenders", t("Defenders"), 1, 100, default=1),
        RULESET,
        edge_input(rare=True),
        DEFENDER_EDGE,
        *caps.RATED,
        *caps.DEFENDER_RATED,
        MODIFIER,
        late_edge.OWN.use,
        EXPLODING_DICE,
        late_edge.OWN.roll,
        roll_input("defence_roll", t("Defender's dice")),
    ],
    outputs=[
        CHANCE_OF_SUCCESS,
        Output("tie", t("Lost on a tie"), main=True),
        Output("dice_rolled", DICE_ROLLED),
        Output("defence_dice", DEFENCE_DICE),
        Output("net_hits", terms.NET_HITS),
        SUCCEEDED,
    ],
    example={"pool": 10, "defence_pool": 6, "defenders": 3},
)
def opposed_test(work: Working, **inputs: Any) -> Values:
    (roll, defender), rated = set_up(inputs, work), Rated(inputs["skill"], inputs["attribute"])
    work.add("dice_rolled", inputs["pool"], terms.POOL)
    checks.explain(work, inputs, inputs["pool"], rated)
    caps.note_typed_pool(work, 0 if 0 in (rated.skill, inputs["defender_skill"]) else None)
    work.add("defence_dice", inputs["defence_pool"], DEFENCE_POOL.label)
    actor, resisting = roll.pool, _defence(inputs, work)
    if bonus := resisting[0] - inputs["defence_pool"]:
        ours = _group_reading(inputs["defenders"], work) == OURS
        label = t("The rest of the group") if ours else t("Every member of the group")
        work.add("defence_dice", bonus, label, "tests#group", "group-test")
    finish_pool(work, "defence_dice", *resisting)
    work.say(t("Whoever has more hits wins. A tie goes to the defender."))
    # Far enough out for the lowest outcome, which stands for all below it, to merge into the chart's first bar.
    net = opposed.net_hits(actor, defender, 2 * pools.reach(defender) * pools.is_unbounded(defender))
    work.chart(histogram(terms.NET_HITS, net, lambda hits: "good" if hits > 0 else "bad", pools.is_unbounded(actor)))
    values: Values = {
        "success": Chance(net.at_least(1)),
        "tie": Chance(net.chance(lambda hits: hits == 0)),
        "dice_rolled": actor.dice,
        "defence_dice": defender.dice,
    }
    if not (first := checks.play(work, inputs, roll)):
        return values
    if not (second := read_reply(inputs["defence_roll"], defender)):
        work.rolled(before_defence(first))
        return values
    won = first.hits > second.hits
    line = t("The test succeeds: {rolls}.") if won else t("The test fails: {rolls}.")
    work.rolled(line.filled(rolls=against(first, second, t("{n:hit|hits}"))))
    return values | {"net_hits": first.hits - second.hits, "succeeded": won}
