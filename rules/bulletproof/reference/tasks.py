"""Calculators for task rolls."""

from fractions import Fraction

from rules.bulletproof import tasks, terms
from rules.bulletproof.benchmarks import RANKS, TOP_RANK
from rules.bulletproof.reference.shared import (
    ATTRIBUTE,
    DEGREE,
    DEGREES,
    NEVER,
    SUCCESS,
    TWO_DICE,
    explain_odds,
    explain_opposed,
    rank_input,
    read_roll,
    read_run,
)
from rules.core import (
    Bar,
    Chance,
    Choice,
    Faces,
    Mean,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    series,
)

_TAKEN = {"average": tasks.AVERAGE_ROLL, "max": tasks.BEST_ROLL}
_CHARTED_ATTEMPTS = 12

SCORE = rank_input("attribute", ATTRIBUTE)
BONUS = Whole("bonus", Text("Bonus", "Bonus"), 0, 30, default=0)
DIFFICULTY = Whole("difficulty", terms.DIFFICULTY, 1, 60, default=tasks.CHALLENGING)


@calculator(
    "task",
    Text("Task roll", "Test"),
    rule="task-rolls#roll",
    inputs=[
        SCORE,
        DIFFICULTY,
        BONUS,
        Whole(
            "opponent",
            Text("Or the opponent's attribute", "Ou l'attribut de l'adversaire"),
            1,
            TOP_RANK,
            rare=True,
            hint=Text("Replaces the difficulty", "Remplace la difficulté"),
        ),
        Whole("modifier", Text("Difficulty modifier", "Modificateur de difficulté"), 0, 60, default=0, rare=True),
        Choice(
            "method",
            Text("Method", "Méthode"),
            {
                "roll": Text("Roll the dice", "Lancer les dés"),
                "average": Text("Take the average", "Prendre la moyenne"),
                "max": Text("Take the max", "Prendre le max"),
            },
            default="roll",
            rare=True,
        ),
        TWO_DICE,
    ],
    outputs=[
        SUCCESS,
        Output("extreme", terms.EXTREME_SUCCESS, main=True),
        Output("difficulty", Text("Final difficulty", "Difficulté finale")),
        DEGREE,
    ],
    example={"attribute": 4, "difficulty": 12},
)
def task(
    work: Working,
    attribute: int,
    difficulty: int,
    bonus: int,
    opponent: int | None,
    modifier: int,
    method: str,
    dice: Roll,
) -> Values:
    if opponent:
        work.rule = "task-rolls#opposed"
        difficulty = explain_opposed(work, opponent, Text("The opponent's attribute", "Attribut de l'adversaire"))
    else:
        work.add("difficulty", difficulty, Text("Set by the GM", "Fixée par le MJ"), "task-rolls#difficulty")
        for level in (level for level, value in tasks.DIFFICULTIES.items() if value == difficulty):
            work.highlight("difficulties", level)
    if modifier:
        work.add(
            "difficulty", modifier, Text("Difficulty modifier", "Modificateur de difficulté"), "task-rolls#modifiers"
        )
    difficulty += modifier
    score = attribute + bonus
    values: Values = {"difficulty": difficulty}
    if method in _TAKEN:
        odds = tasks.taken(_TAKEN[method], score, difficulty)
        taken = Text(
            "{roll} stands in for the dice: {roll} + {score} = {total}, and never an extreme success.",
            "{roll} remplace les dés : {roll} + {score} = {total}, sans succès extrême possible.",
            roll=_TAKEN[method],
            score=score,
            total=_TAKEN[method] + score,
        )
        work.say(taken, "task-rolls#no-roll")
        if opponent:
            work.conclude(
                Text(
                    "An opposed roll does not normally allow this.",
                    "Un test en opposition ne le permet pas, en principe.",
                )
            )
    else:
        odds = explain_odds(work, score, difficulty)
        if rolled := read_roll(dice, score, difficulty):
            values["degree"] = Named(rolled[0], DEGREES[rolled[0]])
            work.rolled(rolled[1])
    if not tasks.odds(score, difficulty).success:
        work.conclude(Text("Out of reach, even on a double six.", "Hors de portée, même avec un double six."))
    if score in RANKS:
        work.highlight("opposed_odds" if opponent else "task_odds", score)
    return values | {"success": Chance(odds.success), "extreme": Chance(odds.extreme)}


@calculator(
    "extended",
    Text("Extended task", "Test étendu"),
    rule="task-rolls#extended",
    inputs=[
        SCORE,
        DIFFICULTY,
        Whole("successes", Text("Successes needed", "Succès requis"), 1, 50, default=1),
        Whole(
            "attempts",
            Text("Attempts allowed", "Essais permis"),
            1,
            100,
            hint=Text("Empty: no limit", "Vide : sans limite"),
        ),
        BONUS,
        Faces("dice", Text("Two dice per attempt", "Deux dés par essai")),
    ],
    outputs=[
        SUCCESS,
        Output("mean_attempts", Text("Attempts it takes, on average", "Essais nécessaires, en moyenne"), main=True),
        Output("won", Text("Successes rolled", "Succès obtenus")),
    ],
    example={"attribute": 5, "difficulty": 12, "successes": 4, "attempts": 6},
)
def extended(
    work: Working, attribute: int, difficulty: int, successes: int, attempts: int | None, bonus: int, dice: Roll
) -> Values:
    odds = tasks.odds(attribute + bonus, difficulty)
    work.say(
        Text(
            "Each attempt earns one success {one} of the time, and two {two} of the time.",
            "Chaque essai rapporte un succès dans {one} des cas, et deux dans {two} des cas.",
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
            Text(
                "Chance of {successes:success|successes} within {attempts:attempt|attempts}: {chance}.",
                "Chances de réunir {successes} succès en {attempts:essai|essais} : {chance}.",
                successes=successes,
                attempts=attempts,
                chance=Chance(success),
            )
        )
    else:
        success = Fraction(mean is not None)
        work.say(
            Text(
                "With no limit, any task that can succeed once will be finished.",
                "Sans limite d'essais, tout test qui peut réussir une fois finit par aboutir.",
            )
        )
    charted = range(last, 0, -max(1, -(-last // _CHARTED_ATTEMPTS)))[::-1]
    work.chart(
        series(
            Text("Finished by attempt…", "Terminé à l'essai…"),
            *(Bar(attempt, progress[attempt - 1]) for attempt in charted),
        )
    )
    values: Values = {"success": Chance(success), "mean_attempts": NEVER if mean is None else Mean(mean)}
    return values | _read_attempts(work, dice, attribute + bonus, difficulty, successes, attempts)


def _read_attempts(work: Working, dice: Roll, score: int, difficulty: int, successes: int, limit: int | None) -> Values:
    def ends_after(rolls: list[int]) -> int | None:
        made, won = tasks.extended_course(score, difficulty, successes, rolls[:limit])
        return made if won >= successes or made == limit else None

    if not (rolls := read_run(dice, ends_after)):
        return {}
    made, won = tasks.extended_course(score, difficulty, successes, rolls)
    if won >= successes:
        state = Text("Done", "Terminé")
    else:
        state = Text("Out of attempts", "Essais épuisés") if made == limit else Text("Under way", "En cours")
    line = Text(
        "{state}: {won:success|successes} of {wanted} in {made:attempt|attempts}.",
        "{state} : {won} succès sur {wanted} en {made:essai|essais}.",
        state=state,
        won=won,
        wanted=successes,
        made=made,
    )
    work.rolled(line)
    return {"won": won}


@calculator(
    "difficulty",
    Text("Set a difficulty", "Choisir une difficulté"),
    rule="task-rolls#difficulty",
    inputs=[
        SCORE,
        Whole("chance", Text("Wanted chance (%)", "Chances voulues (%)"), 1, 100, default=50, percent=True),
        BONUS,
    ],
    outputs=[Output("difficulty", Text("Highest difficulty", "Difficulté maximale"), main=True), SUCCESS],
    example={"attribute": 6, "chance": 70},
)
def set_difficulty(work: Working, attribute: int, chance: int, bonus: int) -> Values:
    score = attribute + bonus
    difficulty = tasks.hardest_difficulty(score, Fraction(chance, 100))
    work.add("difficulty", score, Text("Attribute and bonus", "Attribut et bonus"))
    work.add(
        "difficulty",
        difficulty - score,
        Text(
            "The highest roll reached at least {wanted} of the time",
            "Le plus haut jet atteint dans au moins {wanted} des cas",
            wanted=Chance(Fraction(chance, 100)),
        ),
    )
    return {"difficulty": difficulty, "success": Chance(explain_odds(work, score, difficulty).success)}
