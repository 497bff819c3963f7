"""Edge before, after or as a reroll, side by side."""

from collections.abc import Iterator
from fractions import Fraction

from rules.core import (
    Bar,
    Chance,
    Choice,
    Output,
    Roll,
    Row,
    Table,
    Text,
    Values,
    Working,
    calculator,
    comparison,
    in_records,
)
from rules.shadowrun import edge, pools, t, terms
from rules.shadowrun.edge import LateUse, Odds, Test
from rules.shadowrun.pools import Result
from rules.shadowrun.reference import caps, late_edge
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.rolling import (
    degree,
    describe,
    headed,
    in_turn,
    read_reply,
    read_roll,
)
from rules.shadowrun.reference.shared import (
    DICE_NAME,
    HIGHEST_EDGE,
    HITS_ROLLED,
    POOL,
    RULESET,
    SUCCEEDED,
    SUCCESS,
    SUCCESS_ODDS,
    THRESHOLD,
    page,
    roll_input,
)
from rules.shadowrun.rulesets import Ruleset

_USES = {
    "no_edge": t("No Edge"),
    "before": t("Before"),
    "after": t("After"),
    "reroll": t("Reroll"),
}
_REROLLS: dict[Ruleset, Text] = {
    "sheet": t("Reroll: roll the whole pool again, only if it scored no hit."),
    "published": t("Reroll: keep the hits, and roll the other dice again."),
}
_EFFECTS = {
    "before": (
        t("Before a roll"),
        t("Add as many dice as your Edge. Every six explodes."),
    ),
    "after": (
        t("After a roll"),
        t("Roll as many dice as your Edge, and add their hits. Only their sixes explode."),
    ),
    "reroll": (
        _USES["reroll"],
        t("Reroll a test that scored no hit at all."),
    ),
    "long_shot": (
        t("Long shot"),
        t("With an empty pool, roll the Edge dice alone (French core book, p. 61)."),
    ),
    "go_first": (
        t("Go first"),
        t("Act first in one Initiative Pass. If several do, the best Initiative leads."),
    ),
    "extra_pass": (
        t("Extra pass"),
        t("One more Initiative Pass, this Combat Turn only."),
    ),
    "negate": (
        t("Cancel a glitch"),
        t("A glitch or critical glitch has no effect."),
    ),
    "last_act": (
        t("Last stand"),
        t("Our source names this rule without giving it."),
    ),
    "burn_critical": (
        t("Burn: triumph"),
        t("An automatic critical success."),
    ),
    "burn_survive": (
        t("Burn: Hand of God"),
        t("Escape certain death."),
    ),
}


def _options(test: Test) -> dict[str, Odds]:
    return {
        "no_edge": Odds(pools.success(test.plain, test.threshold), Fraction(0)),
        "before": edge.before(test),
        **{use: edge.late(test, use) for use in edge.LATE_USES},
    }


def _odds_rows() -> Iterator[Row]:
    for dice, threshold in ((dice, threshold) for dice in (3, 6, 9, 12) for threshold in (2, 4, 6)):
        chances = (Chance(odds.success) for odds in _options(Test(dice, 3, threshold)).values())
        yield Row(f"{dice}_{threshold}", (dice, threshold, *chances))


edge_uses = Table(
    "edge_uses",
    t("Uses of Edge"),
    (t("Use"), t("Effect")),
    lambda: [Row(use, cells) for use, cells in _EFFECTS.items()],
    [
        t("A die explodes only once. Burning lowers Edge by {n} for good.", n=edge.BURNT),
        page(74),
    ],
    ["long-shot"],
)
edge_odds = Table(
    "edge_odds",
    t("Chance of success with Edge 3"),
    (DICE_NAME, terms.THRESHOLD, *_USES.values()),
    _odds_rows,
    [t("House rules, with no hit cap.")],
)


@calculator(
    "edge",
    t("When to spend Edge"),
    rule="edge#spending",
    inputs=[
        POOL,
        THRESHOLD,
        Rating("edge", terms.EDGE, 1, HIGHEST_EDGE, default=1),
        RULESET,
        *caps.RATED,
        Choice(
            "spend",
            t("If the roll fails"),
            {use: _USES[use] for use in edge.LATE_USES},
            blank=t("The better use"),
            rare=True,
        ),
        roll_input("dice", t("Roll without Edge")),
        roll_input("edge_roll", t("Then, with Edge")),
    ],
    outputs=[*(Output(use, label, main=use != "no_edge") for use, label in _USES.items()), HITS_ROLLED, SUCCEEDED],
    example={"pool": 8, "threshold": 4, "edge": 3},
)
@in_records(rated=Rated)
def spend_edge(
    work: Working,
    pool: int,
    threshold: int,
    edge: int,
    ruleset: Ruleset,
    rated: Rated,
    spend: LateUse | None,
    dice: Roll,
    edge_roll: Roll,
) -> Values:
    test = Test(
        pool, edge, threshold, rated.skill, ruleset, rated.attribute, caps.cap_readings(work, rated, ruleset, edge)
    )
    _explain_uses(work, test)
    caps.explain_cap(work, rated, ruleset, edge)
    caps.note_typed_pool(work, rated.skill)
    options = _options(test)
    work.listing(
        t("Side by side"),
        (t("Use"), SUCCESS, t("Point spent")),
        [(_USES[use], Chance(odds.success), Chance(odds.spent)) for use, odds in options.items()],
    )
    best = max(odds.success for odds in options.values())
    bars = (
        Bar(_USES[use], odds.success, "bad" if use == "no_edge" else "best" if odds.success == best else "good")
        for use, odds in options.items()
    )
    work.chart(comparison(SUCCESS_ODDS, *bars))
    values: Values = {use: Chance(odds.success) for use, odds in options.items()}
    if first := read_roll(dice, test.plain):
        values |= _read(work, test, first, spend, edge_roll)
    return values


def _explain_uses(work: Working, test: Test) -> None:
    if not test.dice:
        work.say(t("With no pool, this is a long shot: roll the Edge dice alone."), "edge#uses", "long-shot")
        return
    limit = t("once") if test.ruleset == "sheet" else t("without limit")
    work.say(
        t("Before: roll {n} dice. Every six explodes, {limit}.", n=test.dice + test.edge, limit=limit), "edge#uses"
    )
    work.say(
        t(
            "After: roll {n:die|dice}. If that fails, add {edge:Edge die|Edge dice}, whose sixes explode.",
            n=test.dice,
            edge=test.edge,
        ),
        "edge#uses",
        "glitch-dice",
    )
    work.say(_REROLLS[test.ruleset], "edge#uses")
    work.say(t("After the roll, the point is spent only if it could turn a failure into a success."))


def _read(work: Working, test: Test, first: Result, spend: LateUse | None, edge_roll: Roll) -> Values:
    hits, line = first.hits, headed(degree(first.hits, test.threshold), describe(first))
    if hits < test.threshold:
        scored = first.hits + first.lost_to_cap
        rescues = {use: edge.rescue(test, use, scored) for use in edge.LATE_USES}
        use = spend or max(rescues, key=lambda use: rescues[use])
        odds = t(
            "Edge dice would save this roll {after} of the time, and a reroll {reroll} of the time.",
            after=Chance(rescues["after"]),
            reroll=Chance(rescues["reroll"]),
        )
        line = in_turn(headed(t("Short of the threshold"), describe(first)), odds)
        if rescues[use] and (second := read_reply(edge_roll, edge.second_roll(test, use, scored))):
            final = edge.after_second_roll(test, use, first, second)
            hits = final.hits
            how = late_edge.DONE[use]
            ending = t("{how}, the total is {result}", how=how, result=describe(final))
            line = in_turn(line, headed(degree(hits, test.threshold), ending))
    work.rolled(line)
    return {"hits": hits, "succeeded": hits >= test.threshold}
