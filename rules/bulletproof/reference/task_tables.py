"""The difficulty ladder, and the odds of a task roll."""

from rules.bulletproof import t, tasks, terms
from rules.bulletproof.benchmarks import RANKS
from rules.bulletproof.reference.shared import ATTRIBUTE, DEGREES
from rules.core import Chance, Row, Table, grid

LEVELS = {
    "routine": (
        t("Routine"),
        t("Use current technology; understand or alter a simple machine"),
    ),
    "challenging": (
        t("Challenging"),
        t("Use advanced technology; understand or alter current technology"),
    ),
    "demanding": (
        t("Demanding"),
        t("Understand or alter advanced technology; design and build current technology"),
    ),
    "frustrating": (
        t("Frustrating"),
        t("Use advanced alien technology; design and build advanced technology"),
    ),
    "nearly_impossible": (
        t("Nearly impossible"),
        t("Understand or alter advanced alien technology"),
    ),
}

difficulties = Table(
    "difficulties",
    t("The difficulty ladder"),
    (t("Task"), terms.DIFFICULTY, t("For example")),
    lambda: [
        Row("easy", (t("Easy"), None, t("Use a simple machine"))),
        *(Row(key, (name, tasks.DIFFICULTIES[key], example)) for key, (name, example) in LEVELS.items()),
    ],
)

task_odds = grid(
    "task_odds",
    t("Chance of success by attribute and difficulty"),
    down=(ATTRIBUTE, RANKS),
    across=(terms.DIFFICULTY, (9, 10, 11, 12, 13, 14, 15, 18, 21, 24)),
    cell=lambda attribute, difficulty: Chance(tasks.odds(attribute, difficulty).success),
    notes=[
        t(
            "Add any bonus to the attribute. For an extreme success, read a difficulty {margin} higher.",
            margin=tasks.EXTREME_MARGIN,
        )
    ],
)

opposed_odds = grid(
    "opposed_odds",
    t("Chance of success in an opposed roll"),
    down=(ATTRIBUTE, RANKS),
    across=(t("Opposing attribute or rank"), range(1, 11)),
    cell=lambda attribute, rank: Chance(tasks.odds(attribute, tasks.opposed(rank)).success),
    notes=[
        t(
            "Use this table to attack, block, dodge, break free or resist a poison. Only the gap between the two "
            "figures matters: past the last column, take the same amount off both."
        )
    ],
)

dice_odds = Table(
    "dice_odds",
    t("What the dice must show"),
    (t("Difficulty − attribute"), DEGREES["success"], terms.EXTREME_SUCCESS),
    lambda: (Row(needed, (needed, *map(Chance, tasks.odds(0, needed)))) for needed in tasks.TWO_DICE.weights),
)
