"""Rulings on the d100 and the resistance table."""

from rules.brp import t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "special-rounding",
        t("How is a special success rounded?"),
        "rolls#degrees",
        t(
            "In the published rules, the text rounds a fifth of the chance up, but the table rounds it to the nearest "
            "whole number."
        ),
        t("Follow the table. With a chance of 62%, a roll of 12 or less is a special success. With 63%, so is 13."),
        t("A fifth of the chance is rounded up: 62% is special up to 13."),
        switch="round-up",
    ),
    Ruling(
        "extreme-rolls",
        t("Which rolls always succeed or always fail?"),
        "rolls#degrees",
        t(
            "In the published rules, a roll of 01–05 always succeeds. We could not confirm that 96–00 always fails. "
            "For chances above 50%, our fumble ranges extend the pattern of the lower ones."
        ),
        t(
            "01–05 passes any skill or CON roll, even at 0%. Only a fumble overrides a high skill, so 100% or more "
            "fails on 00 alone. A CON roll has no fumble, and is certain at 100%."
        ),
        t("96–00 fails on any roll."),
    ),
    Ruling(
        "stacking",
        t("How do several modifiers combine?"),
        "rolls#roll",
        t("Nothing says how Easy, Difficult and flat modifiers combine."),
        t(
            "Several reasons to be Easy count once, and so do several reasons to be Difficult. Easy and Difficult "
            "then cancel. Flat modifiers come last, and the chance stops at 0."
        ),
    ),
    Ruling(
        "opposed",
        t("Who wins when both rolls fail, or tie?"),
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
        t("Can a resistance roll be certain?"),
        "rolls#resistance",
        t("The table runs from 5% to 95%. It has no figure when the two values are 10 or more apart."),
        t("The result is automatic: 0% or 100%."),
        t("A resistance roll is never certain: at any gap, 01 succeeds and 00 fails."),
        switch="never-certain",
    ),
    Ruling(
        "huge-bonus",
        t("What is the damage bonus past the end of the table?"),
        "rolls#character",
        t("The table that we have stops at a total of 56 in STR + SIZ."),
        t("Keep the last row, +2D6, unless the character's sheet gives another damage bonus."),
    ),
)
