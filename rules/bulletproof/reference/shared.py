"""Inputs, wording and steps that several calculators have in common."""

from collections.abc import Callable, Sequence

from rules.bulletproof import damage, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.core import (
    MAX_DICE,
    Bar,
    Faces,
    Flag,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Wholes,
    Working,
    breakdown,
    joined,
)

HIGHEST_RATING = 40
HIGHEST_ENDURANCE = 100

ATTRIBUTE = Text("Attribute", "Attribut")
ENDURANCE_LOST = Text("Endurance lost", "Endurance perdue")
DISTANCE = Text("Distance", "Distance")
DURATION_LABEL = Text("Duration", "Durée")
ATTACKER = Text("Attacker's attribute", "Attribut de l'attaquant")
DEFENDER = Text("Defender's attribute", "Attribut du défenseur")
POWER_RANK = Text("Rank of the power or weapon", "Rang du pouvoir ou de l'arme")
MOVEMENT_POWER = Text("Movement power's rank", "Rang du pouvoir de déplacement")
ATTACK_BONUS = Text("Attack bonus", "Bonus martial")
DEFENCE_BONUS = Text("Defence bonus", "Bonus défensif")
OPPOSED_ROLL = Text("Opposed roll", "Test en opposition")
OFF_THE_TABLE = Named(None, Text("off the table", "hors de la table"))
NEVER = Named(None, Text("never", "jamais"))
DEGREES: dict[tasks.Degree, Text] = {
    "failure": Text("Failure", "Échec"),
    "success": Text("Success", "Réussite"),
    "extreme": terms.EXTREME_SUCCESS,
}
RESULTS: dict[tasks.Degree, Text] = {
    "failure": Text("Miss", "Raté"),
    "success": Text("Ordinary hit", "Coup ordinaire"),
    "extreme": terms.EXTREME_SUCCESS,
}

SUCCESS = Output("success", DEGREES["success"], main=True)
HIT = Output("hit", Text("Chance to hit", "Chances de toucher"), main=True)
DAMAGE_ON_HIT = Output("damage", Text("Damage on a hit", "Dégâts si touché"), main=True)
EXTREME = Output("extreme", terms.EXTREME_SUCCESS)
FINAL_DIFFICULTY = Output("difficulty", terms.DIFFICULTY)
DEGREE = Output("degree", Text("This roll", "Ce jet"))
DEALT = Output("damage_dealt", ENDURANCE_LOST)
MEAN_DAMAGE = Output("mean_damage", Text("Average per attack", "Moyenne par attaque"))
LOST = Output("damage", ENDURANCE_LOST, main=True)
RATING = Output("damage_rating", terms.DAMAGE_RATING, main=True)

TWO_DICE = Faces("dice", Text("The two dice", "Les deux dés"))
DICE_EACH = Faces("dice", Text("Two dice each, in that order", "Deux dés chacun, dans cet ordre"))
LAYERS = Wholes(
    "protection",
    terms.PROTECTION,
    0,
    HIGHEST_RATING,
    hint=Text("Several layers: 6 2", "Plusieurs couches : 6 2"),
)
BEST_BONUS = Whole("bonus", ATTACK_BONUS, 0, 30, default=0, rare=True)
WORST_MODIFIER = Whole("modifier", DEFENCE_BONUS, 0, 60, default=0, rare=True)
PENETRATING = Flag("penetrating", Text("Penetrating attack", "Attaque pénétrante"), rare=True)


def rank_input(name: str, label: Text, hint: Text | None = None) -> Whole:
    return Whole(name, label, 1, TOP_RANK, default=1, hint=hint)


def explain_opposed(work: Working, rank: int, source: Text, ruling: str | None = None, modifier: int = 0) -> int:
    """The terms of the value `difficulty`, for a roll against an attribute or a rank."""
    work.add("difficulty", tasks.OPPOSED_BASE, OPPOSED_ROLL, "task-rolls#opposed")
    work.add("difficulty", rank, source, ruling=ruling)
    if modifier:
        work.add("difficulty", modifier, DEFENCE_BONUS, "task-rolls#modifiers")
    return tasks.opposed(rank) + modifier


def explain_odds(work: Working, score: int, difficulty: int, names: dict[tasks.Degree, Text] = DEGREES) -> tasks.Odds:
    """The odds of a task roll, with what the dice must show and its chart."""
    odds, needed = tasks.odds(score, difficulty), difficulty - score
    work.say(
        Text(
            "The dice need {difficulty} − {score} = {needed} or more, and {extreme} or more for an extreme success.",
            "Il faut {difficulty} − {score} = {needed} ou plus aux dés, et {extreme} ou plus pour un succès extrême.",
            difficulty=difficulty,
            score=score,
            needed=needed,
            extreme=needed + tasks.EXTREME_MARGIN,
        ),
        rule="task-rolls#roll",
    )
    work.chart(
        breakdown(
            Text("Odds of the roll", "Chances du jet"),
            Bar(names["failure"], odds.failure, "bad"),
            Bar(names["success"], odds.ordinary),
            Bar(names["extreme"], odds.extreme, "best"),
        )
    )
    return odds


def read_roll(
    dice: Roll, score: int, difficulty: int, names: dict[tasks.Degree, Text] = DEGREES
) -> tuple[tasks.Degree, Text] | None:
    """How two real dice did, and a line that says so. None when nobody rolled."""
    if not (faces := dice.take(2)):
        return None
    total = sum(faces) + score
    degree = tasks.degree(total, difficulty)
    return degree, Text(
        "{name}: {a} + {b} + {score} = {total} against {difficulty}.",
        "{name} : {a} + {b} + {score} = {total} contre {difficulty}.",
        name=names[degree],
        a=faces[0],
        b=faces[1],
        score=score,
        total=total,
        difficulty=difficulty,
    )


def read_pairs(dice: Roll, count: int) -> list[int]:
    """The 2d6 totals of `count` rolls made side by side. Empty when nobody rolled."""
    return _totals(dice.take(2 * count) or ())


def read_run(dice: Roll, ends_after: Callable[[list[int]], int | None]) -> list[int]:
    """The 2d6 totals of a roll that repeats. `ends_after` says how many of them count, once the run is over."""

    def wanted(faces: Sequence[int]) -> int:
        if rolls := ends_after(_totals(faces)):
            return 2 * rolls
        # A player may type only the rolls made so far.
        return min(len(faces) + 1, MAX_DICE) if dice.random else max(2, len(faces) + len(faces) % 2)

    return _totals(dice.take(wanted) or ())


def _totals(faces: Sequence[int]) -> list[int]:
    return [first + second for first, second in zip(faces[::2], faces[1::2], strict=False)]


def loss_line(dealt: int, overwhelming: bool = False) -> Text:
    how = Text(", if overwhelming", ", si l'attaque est accablante") if overwhelming else ""
    return Text("Endurance lost: {dealt}{how}.", "Endurance perdue : {dealt}{how}.", dealt=dealt, how=how)


def read_attack(work: Working, dice: Roll, score: int, difficulty: int, rating: int | None, protection: int) -> Values:
    """Carry real dice through to damage. An extreme success is taken as overwhelming."""
    if not (rolled := read_roll(dice, score, difficulty, RESULTS)):
        return {}
    degree, line = rolled
    values: Values = {"degree": Named(degree, RESULTS[degree])}
    if rating is not None and degree != "failure":
        extreme = degree == "extreme"
        dealt = values["damage_dealt"] = damage.damage(rating + (damage.OVERWHELMING if extreme else 0), protection)
        line = joined(line, loss_line(dealt, extreme))
    work.rolled(line)
    return values


def explain_stunning(work: Working) -> None:
    text = Text(
        "Stunning damage: keep a separate tally, and erase it after the fight.",
        "Dégâts assommants : notez-les à part, ils s'effacent après le combat.",
    )
    work.say(text, "damage#stunning", ruling="stunning")


def explain_damage(work: Working, rating: int, layers: tuple[int, ...], penetrating: bool = False) -> int:
    """Take protection off a rating, as the terms of the value `damage`."""
    rule, best = "damage#protection", max(layers, default=0)
    protection = damage.protection_value(layers, penetrating)
    work.add("damage", rating, terms.DAMAGE_RATING, rule)
    for layer in sorted(layers)[:-1]:
        work.strike(-layer, Text("Weaker layer", "Couche plus faible"), rule)
    if best:
        work.add("damage", -best, terms.PROTECTION, rule)
    if protection < best:
        work.add("damage", best - protection, Text("Half of it is penetrated", "La moitié en est traversée"), rule)
    if protection > rating:
        work.add("damage", protection - rating, Text("Damage stops at 0", "Les dégâts s'arrêtent à 0"), rule)
    return damage.damage(rating, protection)
