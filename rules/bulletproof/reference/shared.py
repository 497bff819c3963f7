"""Inputs, wording and steps that several calculators have in common."""

from rules.bulletproof import damage, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.core import Bar, Faces, Flag, Named, Roll, Text, Whole, Wholes, Working, breakdown

HIGHEST_RATING = 40
HIGHEST_ENDURANCE = 100

ATTRIBUTE = Text("Attribute", "Attribut")
ENDURANCE_LOST = Text("Endurance lost", "Endurance perdue")
OFF_THE_TABLE = Named(None, Text("off the table", "hors de la table"))
NEVER = Named(None, Text("never", "jamais"))
DEGREES: dict[tasks.Degree, Text] = {
    "failure": Text("Failure", "Échec"),
    "success": Text("Success", "Réussite"),
    "extreme": terms.EXTREME_SUCCESS,
}

TWO_DICE = Faces("dice", Text("The two dice", "Les deux dés"))
LAYERS = Wholes(
    "protection",
    terms.PROTECTION,
    0,
    HIGHEST_RATING,
    hint=Text("Each layer: 6 2", "Chaque couche : 6 2"),
)
PENETRATING = Flag("penetrating", Text("Penetrating attack", "Attaque pénétrante"), rare=True)


def rank_input(name: str, label: Text, hint: Text | None = None) -> Whole:
    return Whole(name, label, 1, TOP_RANK, default=1, hint=hint)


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
