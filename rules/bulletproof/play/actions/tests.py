"""Task rolls from the sheet, and whatever our source does not cover."""

from collections.abc import Generator

from rules.bulletproof import t, terms
from rules.bulletproof.play import blows, parts
from rules.bulletproof.play.fighter import STUNNING, Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.order import TASK, Order
from rules.bulletproof.reference.shared import DEGREES
from rules.bulletproof.reference.tasks import TAKEN, set_up, task
from rules.core import Flag, InputError, Text
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.core.fights.consequences import NOT_COVERED, consequence_fields, consequences
from rules.core.fights.effects import Effect, Note

_KINDS = {"lasting": terms.ENDURANCE, STUNNING: terms.STUNNING}
_SPENDS = Flag("task_action", t("It takes their task action"))
_SAME, _NOBODY = "same", "difficulty"
_ON_A_SUCCESS = consequence_fields(Fighter, t("On a success"), _KINDS)


def _rolling(one: Fighter, act: Act) -> Given:
    return {**parts.tested(one, act), "pace": one.pace, "ailment": one.ailment()}


_ROLLER: Part = Part("character", WHO, _rolling, picks=[parts.SKILL])


def _against(first: str, label: Text) -> Pick[Fighter]:
    ranks = parts.pick("against", t("Resisted with"), parts.rolled)

    def options(one: Fighter) -> dict[str, Text]:
        return {first: label} | {what: t("against {name}", name=rank) for what, rank in ranks.options(one).items()}

    return ranks._replace(options=options)


def _resisting(one: Fighter, act: Act) -> Given:
    against = act.form.picks["against"]
    if against == _NOBODY or "opponent" in act.form.given:
        return {}
    if against != _SAME:
        return {"opponent": parts.picked(one, act, "against", parts.rolled)}
    if (rank := parts.rolled(one.sheet).get(skill := act.form.picks[parts.SKILL.name])) is None:
        raise InputError("missing", t("{name} has no rank in “{what}”.", name=one.name, what=skill), "against")
    return {"opponent": rank}


def _succeeds(act: Act) -> Generator[Effect[Fighter, Order], None, bool]:
    attempt = act.read(set_up)
    if not (taken := TAKEN.get(act.form["method"])):
        return (yield from blows.attempt(act, attempt)) != "failure"
    success = (yield from blows.attempt(act, attempt, taken)) != "failure"
    line = t("{result}, with {roll} in place of the dice.")
    yield Note(line.filled(result=DEGREES["success" if success else "failure"], roll=taken))
    return success


def _cost(act: Act) -> str | None:
    return TASK if act.form[_SPENDS.name] else None


@Action(
    "test",
    t("Make a task roll"),
    "tests",
    t("{who} makes a task roll ({skill})."),
    calculator=task,
    parts=[_ROLLER],
    cost=_cost,
    options=[_SPENDS, *consequence_fields(Fighter, t("On a failure"), _KINDS)],
    offers=["automatic"],
    quick=["difficulty"],
)
def test(act: Act) -> Effects:
    if not (yield from _succeeds(act)):
        yield from consequences(act)


@Action(
    "opposed",
    t("Make an opposed roll"),
    "tests",
    t("{who} makes a task roll against {target} ({skill})."),
    calculator=task,
    parts=[_ROLLER, Part("target", TARGET, _resisting, picks=[_against(_SAME, t("against the same"))])],
    cost=_cost,
    options=[_SPENDS, *_ON_A_SUCCESS],
    rule="task-rolls#opposed",
    offers=["automatic"],
    quick=[],
)
def opposed(act: Act) -> Effects:
    if (yield from _succeeds(act)):
        yield from consequences(act)


_AFFECTED: Part = Part(
    "target", TARGET, _resisting, picks=[_against(_NOBODY, t("against a set difficulty"))], many=True, among="anyone"
)


@Action(
    "improvise",
    t("Try anything else"),
    "tests",
    t("{who} tries something on {target} ({skill})."),
    calculator=task,
    parts=[_ROLLER, _AFFECTED],
    cost=TASK,
    options=_ON_A_SUCCESS,
    shared=["dice", "automatic"],
    offers=["automatic"],
    rule="task-rolls#not-covered",
    quick=["difficulty", *(field.name for field in _ON_A_SUCCESS)],
)
def improvise(act: Act) -> Effects:
    if act.first:
        yield Note(NOT_COVERED)
    if (yield from _succeeds(act)):
        yield from consequences(act)
