"""Opposed tests, against one defender or a group."""

from fractions import Fraction

from rules.core import (
    OURS,
    Chance,
    Output,
    Roll,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    histogram,
    in_records,
)
from rules.shadowrun import opposed, pools, t, terms
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import caps
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.rolling import against, describe, finish_pool, headed, read_reply, read_roll
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    DEFENCE_DICE,
    DEFENCE_POOL,
    DEFENDER_EDGE,
    DICE_NAME,
    DICE_ROLLED,
    EXPLODING_DICE,
    FAILURE,
    POOL,
    RULESET,
    SUCCEEDED,
    SUCCESS,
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
        EXPLODING_DICE,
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
@in_records(rated=Rated)
def opposed_test(
    work: Working,
    pool: int,
    defence_pool: int,
    defenders: int,
    ruleset: Ruleset,
    edge: int,
    defender_edge: int,
    rated: Rated,
    defender_skill: int | None,
    defender_attribute: int | None,
    dice: Roll,
    defence_roll: Roll,
) -> Values:
    work.add("dice_rolled", pool, terms.POOL)
    actor = finish_pool(work, "dice_rolled", pool, edge, rated, ruleset)
    caps.note_typed_pool(work, 0 if 0 in (rated.skill, defender_skill) else None)
    work.add("defence_dice", defence_pool, DEFENCE_POOL.label)
    reading = work.reading("group-test") if 1 < defenders <= opposed.MOST_GROUP_DICE else OURS
    if bonus := opposed.group_bonus(defenders, reading):
        label = t("The rest of the group") if reading == OURS else t("Every member of the group")
        work.add("defence_dice", bonus, label, "tests#group", "group-test")
    resisting = Rated(defender_skill, defender_attribute)
    defender = finish_pool(work, "defence_dice", defence_pool + bonus, defender_edge, resisting, ruleset)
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
    if not (first := read_roll(dice, actor)):
        return values
    if not (second := read_reply(defence_roll, defender)):
        work.rolled(headed(t("Before the defence"), describe(first)))
        return values
    won = first.hits > second.hits
    work.rolled(headed(SUCCESS if won else FAILURE, against(first, second)))
    return values | {"net_hits": first.hits - second.hits, "succeeded": won}
