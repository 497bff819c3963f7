"""Rulings on ranks, distances and speeds."""

from rules.bulletproof import movement, t, throwing
from rules.core import Ruling

RULINGS = (
    Ruling(
        "between-rows",
        t("Between two rows"),
        "benchmarks#rank",
        t("The figures are approximate, and doubt at a boundary goes to the players."),
        t(
            "Take the lowest rank that reaches the value, as the list of weights does. Up to 25 kg is rank 0. Past "
            "rank 14 is off the table."
        ),
        t(
            "Take whichever row favours the players. The calculators say so when a value is within a tenth of the "
            "row below."
        ),
    ),
    Ruling(
        "grapple-mass",
        t("Mass in a grapple throw"),
        "benchmarks#throwing",
        t(
            "The grapple rule gives a thrown character or object the nearest Lifts figure. The list of weights "
            "rounds up instead."
        ),
        t(
            "Whatever is held in a grapple, character or object, takes the nearest figure, and a midpoint takes the "
            "lower rank. Any other throw rounds up. What a character can lift does not stretch."
        ),
        t("Round up everywhere, which contradicts the book's own grapple example."),
    ),
    Ruling(
        "no-margin",
        t("No rank to spare"),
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
        t("Speed of rank 4"),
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
        t("Faster than light"),
        "benchmarks#table",
        t("Ranks 13 and 14 are labelled 0.9 c and 0.99 c, yet their distances per round outrun light."),
        t("The distances govern play. The labels are shown as printed."),
        t("Cap the distances at the printed speeds."),
    ),
    Ruling(
        "named-objects",
        t("Listed objects"),
        "benchmarks#weights",
        t(
            "The Space Shuttle, the solar wind, the cheetah (for Agility) and light each sit one rank away from "
            "their own figures."
        ),
        t("An object picked by name keeps its printed rank, with a note."),
        t("Work the rank out from the figure."),
    ),
    Ruling(
        "feet",
        t("Feet and pounds"),
        "benchmarks#table",
        t("The tables are metric, but the examples are in feet and pounds."),
        t(
            "The metric tables are the rule: 50 ft is the 16 m row. Imperial figures here are conversions, rounded "
            "so as to stay in their row."
        ),
    ),
    Ruling(
        "breaks",
        t("Breaking and damaging"),
        "benchmarks#table",
        t("Rank 5 breaks brick, yet a brick wall has protection 5, which a rank 5 blow cannot pass."),
        t("Breaks is a comparison of its own, apart from damage."),
        t("It takes rank 6 to break brick."),
    ),
    Ruling(
        "past-14",
        t("Past rank 14"),
        "benchmarks#off-the-table",
        t("Some effects push a rank past the end of the table."),
        t("Sums carry on, and look-ups stop at 14. A boost bought with a plot point stops at 14."),
        t("Cap everything at 14."),
    ),
    Ruling(
        "swim",
        t("Swimming speed"),
        "movement#swimming",
        t("Two thirds of Agility is seldom a whole number."),
        t("Round to the nearest metre, then multiply for the faster paces, as the book's table does."),
    ),
    Ruling(
        "running-jump",
        t("Running jump"),
        "movement#jumping",
        t("A run-up adds ground movement to a jump, at a pace that is not given."),
        t("Add the base move: Brawn + 3 × Agility, in metres."),
        t("A running jump adds the double move: Brawn + 6 × Agility, in metres."),
        switch=movement.DOUBLE_RUN_UP,
    ),
)
