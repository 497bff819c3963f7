"""Calculators for task rolls."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rules.bulletproof import modifiers, t, tasks, terms
from rules.bulletproof.benchmarks import RANKS, TOP_RANK
from rules.bulletproof.reference.rolling import Pairs, pairs_input, read_run
from rules.bulletproof.reference.shared import (
    AILMENT,
    ATTRIBUTE,
    AUTOMATIC,
    DEGREE,
    DEGREES,
    MODIFIER,
    NEVER,
    SUCCESS,
    TWO_DICE,
    explain_ailment,
    explain_attempt,
    explain_odds,
    explain_opposed,
    rank_input,
    read_roll,
    run_line,
)
from rules.core import (
    Bar,
    Chance,
    Choice,
    Mean,
    Named,
    Output,
    Switches,
    Values,
    Whole,
    Working,
    calculator,
    joined,
    series,
)

_PACES = {"walking": t("Walk"), "running": t("Run"), "sprinting": t("Sprint")}
TAKEN = {"average": tasks.AVERAGE_ROLL, "max": tasks.BEST_ROLL}
_CHARTED_ATTEMPTS = 12

SCORE = rank_input("attribute", ATTRIBUTE)
BONUS = Whole("bonus", t("Bonus"), 0, 30, default=0)
DIFFICULTY = Whole("difficulty", terms.DIFFICULTY, 1, 60, default=tasks.CHALLENGING)


@calculator(
    "task",
    t("Task roll"),
    rule="task-rolls#roll",
    inputs=[
        SCORE,
        DIFFICULTY,
        BONUS,
        Whole(
            "opponent",
            t("Or the opponent's attribute"),
            1,
            TOP_RANK,
            rare=True,
            hint=t("Type it for an opposed roll: it then sets the difficulty"),
        ),
        MODIFIER,
        Choice("pace", t("Pace"), _PACES, default="walking", rare=True),
        AILMENT,
        AUTOMATIC,
        Choice(
            "method",
            t("Method"),
            {
                "roll": t("Roll the dice"),
                "average": t("Take the average"),
                "max": t("Take the max"),
            },
            default="roll",
            rare=True,
        ),
        TWO_DICE,
    ],
    outputs=[
        SUCCESS,
        Output("extreme", terms.EXTREME_SUCCESS, main=True),
        Output("difficulty", t("Final difficulty")),
        DEGREE,
    ],
    example={"attribute": 4, "difficulty": 12},
)
def task(work: Working, **inputs: Any) -> Values:
    attempt, opponent, difficulty = set_up(inputs, work.switches), inputs["opponent"], inputs["difficulty"]
    if opponent:
        work.rule = "task-rolls#opposed"
        explain_opposed(work, opponent, t("The opponent's attribute"))
    else:
        work.add("difficulty", difficulty, t("Set by the GM"), "task-rolls#difficulty")
        for level in (level for level, value in tasks.DIFFICULTIES.items() if value == difficulty):
            work.highlight("difficulties", level)
    _explain_modifiers(work, inputs["modifier"], inputs["pace"])
    explain_ailment(work, inputs["ailment"])
    score, difficulty = attempt.score, attempt.difficulty
    values: Values = {"difficulty": difficulty}
    if roll := TAKEN.get(inputs["method"]):
        odds = tasks.taken(roll, attempt)
        taken = t("{roll} stands in for the dice: {roll} + {score} = {total}, and never an extreme success.")
        work.say(taken.filled(roll=roll, score=score, total=roll + score), "task-rolls#no-roll")
        if opponent:
            work.conclude(t("An opposed roll does not normally allow this."))
    else:
        odds = explain_attempt(work, attempt)
        if rolled := read_roll(inputs["dice"], attempt):
            values["degree"] = Named(rolled[0], DEGREES[rolled[0]])
            work.rolled(rolled[1])
    if not tasks.odds(score, difficulty).success:
        work.conclude(t("Out of reach, even on a double six."))
    if score in RANKS:
        work.highlight("opposed_odds" if opponent else "task_odds", score)
    return values | {"success": Chance(odds.success), "extreme": Chance(odds.extreme)}


def set_up(inputs: Mapping[str, Any], switches: Switches) -> tasks.Attempt:
    base = tasks.opposed(inputs["opponent"]) if inputs["opponent"] else inputs["difficulty"]
    added = max(inputs["modifier"], modifiers.PACES[inputs["pace"]]) + inputs["ailment"]
    return tasks.Attempt(inputs["attribute"], base + added, inputs["bonus"], inputs["automatic"])


def _explain_modifiers(work: Working, modifier: int, pace: str) -> None:
    given = [
        (modifier, MODIFIER.label, "task-rolls#modifiers"),
        (modifiers.PACES[pace], _PACES[pace], "movement#paces"),
    ]
    lesser, greater = sorted(given, key=lambda term: term[0])
    if greater[0]:
        work.add("difficulty", *greater)
    if lesser[0]:
        work.strike(*lesser, ruling="best-bonus")


@calculator(
    "extended",
    t("Extended task"),
    rule="task-rolls#extended",
    inputs=[
        SCORE,
        DIFFICULTY,
        Whole("successes", t("Successes needed"), 1, 50, default=1),
        Whole(
            "attempts",
            t("Attempts allowed"),
            1,
            100,
            hint=t("Leave it empty for no limit"),
        ),
        BONUS,
        pairs_input("dice", t("Two dice per attempt")),
    ],
    outputs=[
        SUCCESS,
        Output("mean_attempts", t("Attempts it takes, on average"), main=True),
        Output("won", t("Successes rolled")),
    ],
    example={"attribute": 5, "difficulty": 12, "successes": 4, "attempts": 6},
)
def extended(
    work: Working, attribute: int, difficulty: int, successes: int, attempts: int | None, bonus: int, dice: Pairs
) -> Values:
    odds = tasks.odds(attribute + bonus, difficulty)
    work.say(
        t(
            "Each attempt earns one success {one} of the time, and two {two} of the time.",
            one=Chance(odds.ordinary),
            two=Chance(odds.extreme),
        )
    )
    mean = tasks.mean_attempts(odds, successes)
    last = attempts or min(100, max(_CHARTED_ATTEMPTS, 2 * int(mean or 0)))
    progress = tasks.extended_progress(odds, successes, last)
    if attempts:
        success = progress[-1]
        work.say(
            t(
                "Chance of {successes:success|successes} within {attempts:attempt|attempts}: {chance}.",
                successes=successes,
                attempts=attempts,
                chance=Chance(success),
            )
        )
    else:
        success = Fraction(mean is not None)
        work.say(t("With no limit, any task that can succeed once will be finished."))
    charted = range(last, 0, -max(1, -(-last // _CHARTED_ATTEMPTS)))[::-1]
    work.chart(series(t("Finished by attempt…"), *(Bar(attempt, progress[attempt - 1]) for attempt in charted)))
    values: Values = {"success": Chance(success), "mean_attempts": NEVER if mean is None else Mean(mean)}
    return values | _read_attempts(work, dice, attribute + bonus, difficulty, successes, attempts)


def _read_attempts(
    work: Working, dice: Pairs, score: int, difficulty: int, successes: int, limit: int | None
) -> Values:
    def ends_after(rolls: list[int]) -> int | None:
        made, won = tasks.extended_course(score, difficulty, successes, rolls[:limit])
        return made if won >= successes or made == limit else None

    if not (rolls := read_run(dice, score, ends_after)):
        return {}
    made, won = tasks.extended_course(score, difficulty, successes, rolls)
    unfinished = t("Out of attempts") if made == limit else t("Under way")
    state = t("Done") if won >= successes else unfinished
    line = t(
        "{state}: {won:success|successes} of {wanted} in {made:attempt|attempts}.",
        state=state,
        won=won,
        wanted=successes,
        made=made,
    )
    work.rolled(joined(line, run_line(rolls, score)))
    return {"won": won}


@calculator(
    "difficulty",
    t("Set a difficulty"),
    rule="task-rolls#difficulty",
    inputs=[
        SCORE,
        Whole("chance", t("Wanted chance (%)"), 1, 100, default=50, percent=True),
        BONUS,
    ],
    outputs=[Output("difficulty", t("Highest difficulty"), main=True), SUCCESS],
    example={"attribute": 6, "chance": 70},
)
def set_difficulty(work: Working, attribute: int, chance: int, bonus: int) -> Values:
    score = attribute + bonus
    difficulty = tasks.hardest_difficulty(score, Fraction(chance, 100))
    work.add("difficulty", score, t("Attribute and bonus"))
    work.add(
        "difficulty",
        difficulty - score,
        t("The highest roll reached at least {wanted} of the time", wanted=Chance(Fraction(chance, 100))),
    )
    return {"difficulty": difficulty, "success": Chance(explain_odds(work, score, difficulty).success)}
