"""The working of a run of Brawn rolls, and its real dice."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rules.bulletproof import ailments, t, tasks, terms
from rules.bulletproof.health import Health
from rules.bulletproof.reference.ailment_tables import GAPS, gap_key
from rules.bulletproof.reference.damage import STATES, explain_thresholds, wounded
from rules.bulletproof.reference.rolling import Pairs, read_run, take_pair
from rules.bulletproof.reference.shared import (
    ENDURANCE_LOST,
    MODIFIER,
    TRIES,
    explain_opposed,
    loss_line,
    roll_line,
    run_line,
)
from rules.core import (
    OURS,
    Chance,
    Mean,
    Switches,
    Text,
    Values,
    Working,
    histogram,
    joined,
    seconds,
)

_RULING = "against-rank"
_PROCEDURES: dict[ailments.Ailment, Text] = {
    "poison": t("Each failed Brawn roll costs 1 Endurance. The first success, or an antidote, ends it."),
    "chronic": t(
        "A success on the first Brawn roll resists the disease. Otherwise roll each week, until an extreme success or "
        "a cure. Every failure costs 1 Endurance and adds 1 to the difficulty of other rolls."
    ),
    "radiation": t(
        "Roll Brawn after a day, then once a week, with the difficulty 1 higher each time. Each failure costs 1 "
        "Endurance, and the first success ends the sickness."
    ),
}


def case_of(ailment: ailments.Ailment, inputs: Mapping[str, Any], switches: Switches, **own: int) -> ailments.Case:
    figures = {"score": inputs["brawn"], "rank": inputs["rank"], "most": wounded(inputs, switches).to_die} | own
    reading, failures = switches.reading(_RULING), inputs.get("failures", 0)
    return ailments.Case(ailment, **figures, against_rank=reading, modifier=inputs["modifier"], failures=failures)


def explain_immunity(work: Working) -> Values:
    work.say(t("An Immunity cancels it altogether."), "environment#defences")
    return {"unharmed": Chance(Fraction(1))}


def explain_resistance(work: Working, case: ailments.Case) -> int:
    score, difficulty = case.score, case.first_roll.difficulty
    if case.against_rank == OURS:
        explain_opposed(work, case.rank, terms.RANK, ruling=_RULING)
    else:
        work.add("difficulty", case.rank, t("The rank itself is the difficulty"), ruling=_RULING)
    if case.modifier:
        work.add("difficulty", case.modifier, MODIFIER.label, "task-rolls#modifiers")
    if weeks := case.rank_now - case.rank - case.modifier:
        work.add("difficulty", weeks, t("Weeks of sickness"))
    work.say(t("The dice need {a} − {b} = {n} or more.", a=difficulty, b=score, n=difficulty - score))
    return difficulty


def explain_course(work: Working, case: ailments.Case, inputs: Mapping[str, Any], lethal: bool = True) -> Values:
    difficulty, losses, now = explain_resistance(work, case), case.losses(), wounded(inputs, work.switches)
    work.say(_PROCEDURES[case.ailment])
    if lethal:
        explain_thresholds(work, now)
    work.chart(
        histogram(ENDURANCE_LOST, losses, lambda lost: "bad" if lost >= now.to_drop else "good" if lost else "best")
    )
    if case.against_rank == OURS and case.rank_now - case.score in GAPS and not case.failures:
        work.highlight(f"{case.ailment}_odds", gap_key(case.rank_now - case.score))
    values: Values = {
        "unharmed": Chance(losses.at_most(0)),
        "unconscious": Chance(losses.at_least(now.to_drop)),
        "dead": Chance(losses.at_least(now.to_die)),
        "mean_lost": Mean(losses.mean()),
        "difficulty": difficulty,
    }
    read = _read_one(work, case, inputs) if inputs["once"] else _read_course(work, case, inputs["dice"], now)
    return values | read


def _brawn_roll(case: ailments.Case, inputs: Mapping[str, Any]) -> tasks.Attempt:
    return case.first_roll._replace(attribute=inputs["brawn"], bonus=case.score - inputs["brawn"])


def _read_one(work: Working, case: ailments.Case, inputs: Mapping[str, Any]) -> Values:
    attempt, dice = _brawn_roll(case, inputs), inputs["dice"]
    if (roll := take_pair(dice, case.score)) is None:
        return {}
    course = case.course([roll])
    line = roll_line(TRIES[attempt.degree(roll)], attempt, roll, dice.faces, terms.BRAWN)
    work.rolled(joined(line, loss_line(course.lost), t("It is over.") if course.over else t("It goes on.")))
    return {"damage_dealt": course.lost}


def _read_course(work: Working, case: ailments.Case, dice: Pairs, now: Health) -> Values:
    def ends_after(rolls: list[int]) -> int | None:
        so_far = case.course(rolls)
        return so_far.rolls if so_far.over else None

    if not (rolls := read_run(dice, case.score, ends_after)):
        return {}
    course = case.course(rolls)
    line = t(
        "{progress} after {n:roll|rolls}. {state}.",
        progress=t("Over") if course.over else t("Not over"),
        n=course.rolls,
        state=STATES[now._replace(lost=now.lost + course.lost).state],
    )
    work.rolled(joined(line, loss_line(course.lost), run_line(rolls, case.score)))
    return {"damage_dealt": course.lost}


def soonest(case: ailments.Case, inputs: Mapping[str, Any], first: int, period: int) -> Values:
    """When they could pass out, if the first roll comes after `first` seconds."""
    left = inputs["endurance"] - inputs["wounds"] - inputs["stunned"]
    return {"unconscious_s": seconds(first + (left - 1) * period)} if case.first_roll.odds.failure and left > 0 else {}
