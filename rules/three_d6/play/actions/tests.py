"""Tests from the sheet, and whatever our source does not cover."""

from rules.core import Whole
from rules.core.fights.actions import TARGET, WHO, Given
from rules.core.fights.consequences import NOT_COVERED, consequence_fields, consequences
from rules.core.fights.effects import Note
from rules.three_d6 import checks, combat, t
from rules.three_d6.play import parts
from rules.three_d6.play.actions import rolls
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.kinds import Act, Action, Effects, Part
from rules.three_d6.play.order import repeated
from rules.three_d6.reference.checks import make_test
from rules.three_d6.reference.opposed import SIDES, oppose, side
from rules.three_d6.reference.shared import ACTIONS_SPENT

_SAME = "="
_TESTED: Part = Part(
    "character",
    WHO,
    lambda one, act: parts.tested(one, act, act.form.picks["skill"]),
    picks=[parts.skills("skill", t("Stat or skill"))],
)


def _passes(act: Act) -> bool:
    return rolls.roll(act, act.form["stat"], rolls.dice_count(act)).passes(act.form["needed"])


@Action(
    "test",
    t("Make a test"),
    "tests",
    t("{who} makes a test ({skill})."),
    calculator=make_test,
    parts=[_TESTED],
    options=[parts.OTHERWISE, *consequence_fields(Fighter, t("On a failure"))],
    quick=["needed", "advantage", "disadvantage"],
)
def test(act: Act) -> Effects:
    yield from rolls.must_stand(act.who)
    yield from rolls.before_test(act.who)
    if not _passes(act):
        yield from consequences(act)


def _opponent(one: Fighter, act: Act) -> Given:
    picks = act.form.picks
    skill = picks.get("skill", "physical") if picks["foe_skill"] == _SAME else picks["foe_skill"]
    return parts.tested(one, act, skill, "foe_")


_FOE_SKILL = parts.skills("foe_skill", t("Opponent's stat or skill"), {_SAME: t("The same")})


@Action(
    "opposed",
    t("Make an opposed test"),
    "tests",
    t("{who} makes a test ({skill}) against {target}."),
    calculator=oppose,
    parts=[_TESTED, Part("opponent", t("Opponent"), _opponent, picks=[_FOE_SKILL], many=True)],
    options=[parts.OTHERWISE, *consequence_fields(Fighter, t("If the opponent loses"))],
    shared=["dice"],
    quick=["advantage", "disadvantage"],
)
def opposed(act: Act) -> Effects:
    for one in (act.who, act.target) if act.first else (act.target,):
        yield from rolls.must_stand(one)
        yield from rolls.before_test(one)
    results = []
    for prefix in SIDES:
        stat, advantage, disadvantage = side(act.form.values, prefix)
        results.append(rolls.roll(act, stat, checks.dice_count(advantage, disadvantage), prefix + "dice"))
    if checks.verdict(*results) == "win":
        yield from consequences(act)


@Action(
    "improvise",
    t("Improvise"),
    "tests",
    t("{who} tries something ({skill}) on {target}."),
    calculator=make_test,
    parts=[_TESTED, Part("target", TARGET, many=True, among="anyone")],
    cost=lambda act: repeated("proficiency", act.form["actions"]) or None,
    options=[
        Whole("actions", ACTIONS_SPENT, 0, combat.ACTIONS_PER_TURN, default=1),
        parts.OTHERWISE,
        *consequence_fields(Fighter, t("On a success")),
    ],
    shared=["dice"],
    rule="combat#proficiencies",
    quick=["needed", "actions", "then"],
)
def improvise(act: Act) -> Effects:
    if act.first:
        yield Note(NOT_COVERED)
        yield from () if act.form["actions"] else rolls.must_stand(act.who)
        yield from rolls.before_test(act.who)
    if _passes(act):
        yield from consequences(act)
