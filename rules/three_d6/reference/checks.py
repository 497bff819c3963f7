"""The odds of a test."""

from collections.abc import Iterator

from rules.core import Bar, Chance, Output, Roll, Row, Table, Text, Values, Whole, Working, breakdown, calculator
from rules.three_d6 import checks, terms
from rules.three_d6.reference.shared import (
    ADVANTAGE,
    DICE,
    DISADVANTAGE,
    FAILURE,
    SUCCESS,
    describe,
    explain_dice,
    stat_input,
)

_LEVELS = {
    "easy": Text("Easy", "Facile"),
    "average": Text("Average", "Moyen"),
    "difficult": Text("Difficult", "Difficile"),
    "extreme": Text("Extreme", "Extrême"),
}
_STAT = Text("Stat", "Caractéristique")
_NEEDED = Text("Successes needed", "Succès requis")
_OUTSIDE = Text(
    "From the publisher's site, not the combat chapter.",
    "D'après le site de l'éditeur, hors du chapitre sur le combat.",
)


def _odds_rows() -> Iterator[Row]:
    for stat in checks.STATS:
        for count in range(checks.dice_count(disadvantage=True), checks.dice_count(advantage=True) + 1):
            levels = [checks.odds(stat, needed, count) for needed in checks.DIFFICULTIES.values()]
            chances = [*(level.success for level in levels), levels[0].critical_success, levels[0].critical_failure]
            label = Text("{stat}\u00a0({n}d6)", "{stat}\u00a0({n}d6)", stat=stat, n=count)
            yield Row(f"{stat}_{count}", (label, *map(Chance, chances)))


difficulties = Table(
    "difficulties",
    Text("Difficulties", "Difficultés"),
    (Text("Test", "Test"), _NEEDED),
    lambda: (Row(needed, (_LEVELS[level], needed)) for level, needed in checks.DIFFICULTIES.items()),
    notes=[_OUTSIDE],
)

odds = Table(
    "test_odds",
    Text("Odds of a test", "Chances d'un test"),
    (Text("Stat (dice)", "Valeur (dés)"), *_LEVELS.values(), terms.CRITICAL_SUCCESS, terms.CRITICAL_FAILURE),
    _odds_rows,
    notes=[
        Text(
            "2d6 with a disadvantage, 4d6 with an advantage. Criticals are included.",
            "2d6 avec un désavantage, 4d6 avec un avantage. Les critiques sont compris.",
        )
    ],
    rulings=["triples"],
)


@calculator(
    "test",
    Text("Test", "Test"),
    rule="tests#roll",
    inputs=[
        stat_input("stat", _STAT),
        Whole("needed", _NEEDED, 1, checks.HIGHEST_LEVEL, default=1),
        ADVANTAGE,
        DISADVANTAGE,
        DICE,
    ],
    outputs=[
        Output("success", SUCCESS, main=True),
        Output("critical_success", terms.CRITICAL_SUCCESS, main=True),
        Output("critical_failure", terms.CRITICAL_FAILURE, main=True),
        Output("successes", Text("Successes rolled", "Succès obtenus")),
        Output("passed", Text("Test passed", "Test réussi")),
    ],
    example={"stat": 3, "needed": 2},
)
def make_test(work: Working, stat: int, needed: int, advantage: bool, disadvantage: bool, dice: Roll) -> Values:
    count = explain_dice(work, stat, advantage, disadvantage)
    chances = checks.odds(stat, needed, count)
    _explain_level(work, stat, needed, count)
    work.highlight("test_odds", f"{stat}_{count}")
    work.chart(
        breakdown(
            Text("How the test can go", "Issues du test"),
            Bar(terms.CRITICAL_FAILURE, chances.critical_failure, "bad"),
            Bar(Text("Plain failure", "Échec simple"), 1 - chances.success - chances.critical_failure, "bad"),
            Bar(Text("Plain success", "Réussite simple"), chances.success - chances.critical_success),
            Bar(terms.CRITICAL_SUCCESS, chances.critical_success, "best"),
        )
    )
    values: Values = {name: Chance(chance) for name, chance in chances._asdict().items()}
    if faces := dice.take(count):
        result = checks.read(faces, stat)
        passed = result.passes(needed)
        values |= {"successes": result.successes, "passed": passed}
        verdict = SUCCESS if passed else FAILURE
        line = Text(
            "{verdict}. {dice}, for {n} needed.",
            "{verdict}. {dice}, pour {n} requis.",
            verdict=verdict,
            dice=describe(result),
            n=needed,
        )
        work.rolled(Text("{dice}.", "{dice}.", dice=describe(result)) if result.critical_failure else line)
    return values


def _explain_level(work: Working, stat: int, needed: int, count: int) -> None:
    work.say(Text("The test needs {n:success|successes}.", "Le test demande {n:succès|succès}.", n=needed))
    if count >= checks.TRIPLE:
        work.say(
            Text(
                "A triple of {stat} or less succeeds outright. A higher triple fails.",
                "Un triple de {stat} ou moins réussit d'office. Un triple plus haut échoue.",
                stat=stat,
            ),
            "tests#criticals",
        )
    if needed not in checks.DIFFICULTIES.values():
        warning = Text(
            "This level needs a Power Factor, which these odds leave out.",
            "Ce niveau exige un Facteur de Puissance, dont ces chances ne tiennent pas compte.",
        )
        work.say(warning, ruling="power-factor")
        work.conclude(warning)
        return
    work.highlight("difficulties", needed)
    if needed > count >= checks.TRIPLE:
        work.conclude(Text("Only a critical can pass this test.", "Seul un critique peut réussir ce test."))
    elif needed > count:
        work.conclude(Text("Two dice cannot pass this test.", "À deux dés, ce test est impossible."))
