"""The points where we know that the sheet parts from the published game, and what each one changes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules.core import (
    OURS,
    Chance,
    Choice,
    Mean,
    Output,
    Row,
    Signed,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    calculator,
    constant,
)
from rules.shadowrun import damage, edge, extended, hazards, pools, recoil, t, teamwork, terms
from rules.shadowrun.damage import Soak
from rules.shadowrun.reference.armour import encumbrance_reading
from rules.shadowrun.reference.extended import LARGEST_POOL
from rules.shadowrun.reference.notation import Code, DamageCode, ImpactRating, Rating
from rules.shadowrun.reference.shared import (
    HIGHEST_ARMOUR,
    HIGHEST_ATTRIBUTE,
    HIGHEST_DAMAGE,
    HIGHEST_EDGE,
    HIGHEST_RATING,
    IMPACT,
    RULESET,
    RULESET_NAMES,
    SKILL_NAME,
    SUCCESS_ODDS,
)
from rules.shadowrun.reference.soaking import rounding
from rules.shadowrun.rulesets import RULESETS, Ruleset


class Situation(NamedTuple):
    pool: int
    threshold: int
    edge: int
    skill: int
    helper: int
    damage_value: int
    body: int
    willpower: int
    impact: int
    second_impact: int
    rounding: str = OURS
    steps: str = OURS
    """The readings of half-armour and encumbrance."""

    def load(self, ruleset: Ruleset) -> int:
        return damage.weighing_rating((self.impact, self.second_impact), ruleset)

    def harm(self, armour: int, ruleset: Ruleset) -> damage.Harm:
        return damage.harm(constant(self.damage_value), Soak(self.body, armour, ruleset=ruleset))


class Difference(NamedTuple):
    name: Text
    sheet: Text
    published: Text
    rule: str
    measure: Text
    figure: Callable[[Situation, Ruleset], Value]
    inputs: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()


DIFFERENCES = {
    "sixes": Difference(
        t("Sixes with Edge"),
        t("Each die explodes once"),
        t("They explode without limit"),
        "edge#uses",
        t("Chance of success, with Edge added before the roll"),
        lambda at, ruleset: Chance(edge.before(edge.Test(at.pool, at.edge, at.threshold, None, ruleset)).success),
        ("pool", "threshold", "edge"),
    ),
    "reroll": Difference(
        t("Edge reroll"),
        t("All the dice, if there was no hit"),
        t("The dice that missed"),
        "edge#uses",
        t("Chance of success, rerolling if need be"),
        lambda at, ruleset: Chance(
            edge.late(edge.Test(at.pool, at.edge, at.threshold, None, ruleset), "reroll").success
        ),
        ("pool", "threshold"),
    ),
    "hit_cap": Difference(
        terms.HIT_CAP,
        t("Twice the skill"),
        t("None"),
        "tests#cap",
        SUCCESS_ODDS,
        lambda at, ruleset: Chance(pools.success(pools.build(at.pool, 0, at.skill, ruleset), at.threshold)),
        ("pool", "threshold", "skill"),
    ),
    "teamwork": Difference(
        t("Teamwork"),
        t("A helper's hit adds a hit"),
        t("A helper's hit adds a die"),
        "tests#teamwork",
        t("Chance of success with one helper"),
        lambda at, ruleset: Chance(teamwork.success(pools.Pool(at.pool), [at.helper], at.threshold, ruleset)),
        ("pool", "threshold", "helper"),
    ),
    "extended": Difference(
        t("Extended test"),
        t("As many rolls as the skill"),
        t("One die fewer each roll (a suggested limit)"),
        "tests#extended",
        t("Chance of finishing"),
        lambda at, ruleset: Chance(extended.finished_by(extended.rolls(at.pool, at.skill, ruleset), at.threshold)[-1]),
        ("pool", "threshold", "skill"),
        ("extended-rolls", "extended-glitch"),
    ),
    "long_bursts": Difference(
        t("Long bursts"),
        t("Two in a phase"),
        t("One, with a short burst"),
        "ranged#bursts",
        t("Most bullets in two Simple Actions"),
        lambda _, ruleset: recoil.most_bullets(ruleset),
        rulings=("long-burst-action",),
    ),
    "acid": Difference(
        t("Acid"),
        t("All of Impact"),
        t.context("in a comparison", "Half of Impact"),
        "hazards#special",
        t("Average boxes taken"),
        lambda at, ruleset: Mean(
            at.harm(hazards.armour_against("acid", at.impact, ruleset, rounding=at.rounding), ruleset).boxes.mean()
        ),
        ("damage_value", "body", "impact"),
        ("half-armour",),
    ),
    "electricity": Difference(
        t("Electric shock"),
        t("Body + Willpower ({n})", n=hazards.SHOCK_THRESHOLD),
        t(
            "Add half of Impact; even on a success, {n:+} dice for {turns} + net hits Combat Turns",
            n=hazards.SHOCK_MODIFIER["published"],
            turns=hazards.SHOCK_TURNS,
        ),
        "hazards#shock",
        t("Chance of staying up"),
        lambda at, ruleset: Chance(
            pools.success(
                pools.Pool(hazards.shock_pool(at.body, at.willpower, at.impact, ruleset, at.rounding)),
                hazards.SHOCK_THRESHOLD,
            )
        ),
        ("body", "willpower", "impact"),
        ("half-armour",),
    ),
    "encumbrance": Difference(
        t("Encumbrance"),
        t("The best piece worn"),
        t("All the pieces worn, added up"),
        "damage#encumbrance",
        t("Agility and Reaction, with two pieces of armour"),
        lambda at, ruleset: Signed(damage.encumbrance(at.body, at.load(ruleset), at.steps)),
        ("body", "impact", "second_impact"),
        ("encumbrance",),
    ),
    "knockdown": Difference(
        t("Knockdown at {n} boxes", n=damage.ALWAYS_KNOCKS_DOWN),
        t("Before the soak roll"),
        t("Boxes taken (unconfirmed)"),
        "damage#knockdown",
        t("Chance of being knocked down by a blow"),
        lambda at, ruleset: Chance(at.harm(at.impact, ruleset).knockdown),
        ("damage_value", "body", "impact"),
    ),
}
_RULE = t("Rule")

differences = Table(
    "differences",
    t("House rules and published rules"),
    (_RULE, *RULESET_NAMES.values()),
    lambda: [Row(key, (found.name, found.sheet, found.published)) for key, found in DIFFERENCES.items()],
    [t("The last column is from the published rules.")],
)


def _input(name: str, label: Text, lowest: int, highest: int, kind: type[Whole] = Rating) -> Whole:
    rules = tuple(key for key, found in DIFFERENCES.items() if name in found.inputs)
    return kind(name, label, lowest, highest, default=lowest, when=("rule", rules))


@calculator(
    "compare",
    t("One situation, under both sets of rules"),
    rule="rulesets#compare",
    inputs=[
        Choice("ruleset", t("Rules in use"), RULESET.options, default="sheet", remembered=True),
        Choice("rule", t("Rule to compare"), {key: found.name for key, found in DIFFERENCES.items()}, default="sixes"),
        _input("pool", terms.POOL, 1, LARGEST_POOL),
        _input("threshold", terms.THRESHOLD, 1, 30, Whole),
        _input("edge", terms.EDGE, 1, HIGHEST_EDGE),
        _input("skill", SKILL_NAME, 1, HIGHEST_RATING),
        _input("helper", t("Helper's pool"), 1, 20),
        _input("damage_value", terms.DAMAGE_VALUE, 0, HIGHEST_DAMAGE, DamageCode),
        _input("body", terms.BODY, 1, HIGHEST_ATTRIBUTE),
        _input("willpower", terms.WILLPOWER, 1, HIGHEST_ATTRIBUTE),
        _input("impact", IMPACT.label, 0, HIGHEST_ARMOUR, ImpactRating),
        _input("second_impact", t("Impact of a second piece"), 0, HIGHEST_ARMOUR, ImpactRating),
    ],
    outputs=[Output(ruleset, name, main=True) for ruleset, name in RULESET_NAMES.items()],
    example={
        "rule": "reroll",
        "pool": 9,
        "threshold": 5,
        "edge": 3,
        "skill": 2,
        "helper": 6,
        "damage_value": 10,
        "body": 7,
        "willpower": 3,
        "impact": 6,
        "second_impact": 10,
    },
)
def compare(work: Working, ruleset: Ruleset, rule: str, damage_value: int | Code, **figures: Any) -> Values:
    found, situation = DIFFERENCES[rule], Situation(damage_value=Code.of(damage_value).value, **figures)
    if "half-armour" in found.rulings:
        situation = situation._replace(rounding=rounding(work, situation.impact))
    if "encumbrance" in found.rulings:
        readings = {encumbrance_reading(work, situation.body, situation.load(each)) for each in RULESETS} - {OURS}
        situation = situation._replace(steps=readings.pop() if readings else OURS)
    values: Values = {each: found.figure(situation, each) for each in RULESETS}
    for each, wording in zip(RULESETS, (found.sheet, found.published), strict=True):
        text = t("{name}. {wording}: {figure}.", name=RULESET_NAMES[each], wording=wording, figure=values[each])
        work.say(text, found.rule, found.rulings)
    work.conclude(t("{measure}. At your table: {figure}.", measure=found.measure, figure=values[ruleset]))
    work.highlight("differences", rule)
    return values
