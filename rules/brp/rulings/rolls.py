"""Rulings on the d100 and the resistance table."""

from rules.brp import t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "special-rounding",
        t("How a special success is rounded"),
        "rolls#degrees",
        t("The SRD's prose rounds a fifth of the chance up. Its table rounds to the nearest."),
        t("Follow the table: 62% is special up to 12, and 63% up to 13."),
        t("A fifth of the chance is rounded up: 62% is special up to 13."),
        switch="round-up",
    ),
    Ruling(
        "extreme-rolls",
        t("The ends of the d100"),
        "rolls#degrees",
        t(
            "01–05 always succeeds. We could not confirm that 96–00 always fails in the SRD, and our fumble bands "
            "above 50% extend the pattern of the lower ones."
        ),
        t(
            "01–05 passes any skill or CON roll, even at 0%. Only a fumble overrides a high skill, so 100% or more "
            "fails on 00 alone. A CON roll has no fumble, and is certain at 100%."
        ),
        t("96–00 fails on any roll."),
    ),
    Ruling(
        "stacking",
        t("Several modifiers"),
        "rolls#roll",
        t("Nothing says how Easy, Difficult and flat modifiers combine."),
        t(
            "Several reasons to be Easy count once, and so do several reasons to be Difficult. Easy and Difficult "
            "then cancel. Flat modifiers come last, and the chance stops at 0."
        ),
    ),
    Ruling(
        "opposed",
        t("Who wins when two rolls fail or tie"),
        "rolls#opposed",
        t(
            "The better degree wins, and the higher skill wins a tie. The rule as we have it does not cover two "
            "failed rolls, equal skills or modifiers."
        ),
        t(
            "The rule holds even when both rolls fail: a failure beats a fumble. Skills are compared after their "
            "modifiers. Equal degrees with equal skills are a draw."
        ),
        t("When both rolls fail, nobody wins."),
    ),
    Ruling(
        "resistance-edges",
        t("Whether a resistance roll can be certain"),
        "rolls#resistance",
        t("The table runs from 5% to 95%. It has no figure from a gap of 10."),
        t("The result is automatic: 0% or 100%."),
        t("A resistance roll is never certain: at any gap, 01 succeeds and 00 fails."),
        switch="never-certain",
    ),
    Ruling(
        "huge-bonus",
        t("What is the damage bonus past the end of the table?"),
        "rolls#character",
        t("The table that we have stops at a total of 56 in STR + SIZ."),
        t("A character sheet keeps the last row, +2D6, unless you type its own damage bonus."),
    ),
)
