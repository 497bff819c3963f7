"""Rulings on ranks, distances and speeds."""

from rules.bulletproof import movement, t, throwing
from rules.core import Ruling

RULINGS = (
    Ruling(
        "between-rows",
        t("Which rank does a value between two rows take?"),
        "benchmarks#rank",
        t("The figures are approximate, and doubt at a boundary goes to the players."),
        t(
            "Take the lowest rank that reaches the value, as the list of weights does. Up to 25 kg is rank 0. Past "
            "rank 14 is off the table."
        ),
        t("Take whichever row favours the players, as when a value is within a tenth of the row below."),
    ),
    Ruling(
        "grapple-mass",
        t("How is a mass rounded for a throw from a grapple?"),
        "benchmarks#throwing",
        t(
            "The grapple rule gives a thrown character or object the nearest Lifts figure. The list of weights "
            "rounds up instead."
        ),
        t(
            "Whatever is held in a grapple, character or object, takes the nearest figure, and a midpoint takes the "
            "lower rank. Any other throw rounds up. What a character can lift does not stretch."
        ),
        t("Round up everywhere, which contradicts our source's own example of a grapple."),
    ),
    Ruling(
        "no-margin",
        t("Can you throw the heaviest thing that you can lift?"),
        "benchmarks#throwing",
        t("Nothing covers a Brawn equal to the rank of the mass."),
        t(
            "The character lifts it and throws it no distance. With less Brawn it stays on the ground: distance and "
            "damage rating are 0."
        ),
        t("A character whose Brawn equals the rank of the mass throws it 1 m."),
        switch=throwing.ONE_METRE,
    ),
    Ruling(
        "rank-4-speed",
        t("How fast is a rank 4 movement power?"),
        "benchmarks#table",
        t("The table prints 1,000 km/h beside 3,000 m a round."),
        t(
            "We use 1,800 km/h, which is 3,000 m a round. The English edition says 1,000 mph, and the list of speeds "
            "agrees."
        ),
        t("Keep 1,000 km/h as printed."),
    ),
    Ruling(
        "light-speed",
        t("Are ranks 13 and 14 faster than light?"),
        "benchmarks#table",
        t(
            "Ranks 13 and 14 are labelled 0.9 c and 0.99 c, where c is the speed of light. Yet their distances per "
            "round outrun light."
        ),
        t("The distances govern play. The labels are shown as printed."),
        t("Cap the distances at the printed speeds."),
    ),
    Ruling(
        "named-objects",
        t("Does a listed object keep its printed rank?"),
        "benchmarks#weights",
        t(
            "The Space Shuttle, the solar wind, the cheetah (for Agility) and light each sit one rank away from "
            "their own figures."
        ),
        t("An object that is in the list keeps its printed rank."),
        t("Work the rank out from the figure."),
    ),
    Ruling(
        "feet",
        t("Which prevail, metres or feet?"),
        "benchmarks#table",
        t("The tables are metric, but the examples are in feet and pounds."),
        t(
            "The metric tables are the rule: 50 ft is the 16 m row. Our imperial figures are round conversions, "
            "and each counts as being in its row."
        ),
    ),
    Ruling(
        "breaks",
        t("Can rank 5 break a brick wall?"),
        "benchmarks#table",
        t("Rank 5 breaks brick, yet a brick wall has protection 5, which a rank 5 blow cannot pass."),
        t("Yes. To break something, compare the rank with the Breaks column, and leave damage and protection aside."),
        t("It takes rank 6 to break brick."),
    ),
    Ruling(
        "past-14",
        t("What happens past rank 14?"),
        "benchmarks#off-the-table",
        t("Some effects push a rank past the end of the table."),
        t(
            "A sum may go past 14, but the benchmarks table is then read at rank 14. A boost bought with a plot point "
            "stops at 14."
        ),
        t("Cap everything at 14."),
    ),
    Ruling(
        "swim",
        t("How is swimming speed rounded?"),
        "movement#swimming",
        t("Two thirds of Agility is seldom a whole number."),
        t("Round to the nearest metre, then multiply for the faster paces, as our source's table does."),
    ),
    Ruling(
        "running-jump",
        t("How much does a run-up add to a jump?"),
        "movement#jumping",
        t("A run-up adds ground movement to a jump, at a pace that is not given."),
        t("Add the base move: Brawn + 3 × Agility, in metres."),
        t("A running jump adds the double move: Brawn + 6 × Agility, in metres."),
        switch=movement.DOUBLE_RUN_UP,
    ),
)
