"""The difficulty ladder, and the odds of a task roll."""

from rules.bulletproof import tasks, terms
from rules.bulletproof.benchmarks import RANKS
from rules.bulletproof.reference.shared import ATTRIBUTE, DEGREES
from rules.core import Chance, Row, Table, Text, grid

LEVELS = {
    "routine": (
        Text("Routine", "Routinier"),
        Text(
            "Use current technology; understand or alter a simple machine",
            "Utiliser la technologie actuelle ; comprendre ou modifier une machine simple",
        ),
    ),
    "challenging": (
        Text("Challenging", "Stimulant"),
        Text(
            "Use advanced technology; understand or alter current technology",
            "Utiliser une technologie avancée ; comprendre ou modifier l'actuelle",
        ),
    ),
    "demanding": (
        Text("Demanding", "Exigeant"),
        Text(
            "Understand or alter advanced technology; design and build current technology",
            "Comprendre ou modifier une technologie avancée ; concevoir et fabriquer l'actuelle",
        ),
    ),
    "frustrating": (
        Text("Frustrating", "Frustrant"),
        Text(
            "Use advanced alien technology; design and build advanced technology",
            "Utiliser une technologie extraterrestre avancée ; concevoir et fabriquer une technologie avancée",
        ),
    ),
    "nearly_impossible": (
        Text("Nearly impossible", "Presque impossible"),
        Text(
            "Understand or alter advanced alien technology",
            "Comprendre ou modifier une technologie extraterrestre avancée",
        ),
    ),
}

difficulties = Table(
    "difficulties",
    Text("The difficulty ladder", "L'échelle des difficultés"),
    (Text("Task", "Test"), terms.DIFFICULTY, Text("For example", "Par exemple")),
    lambda: [
        Row("easy", (Text("Easy", "Facile"), None, Text("Use a simple machine", "Utiliser une machine simple"))),
        *(Row(key, (name, tasks.DIFFICULTIES[key], example)) for key, (name, example) in LEVELS.items()),
    ],
)

task_odds = grid(
    "task_odds",
    Text("Chance of success by attribute and difficulty", "Chances de réussite selon l'attribut et la difficulté"),
    down=(ATTRIBUTE, RANKS),
    across=(terms.DIFFICULTY, (9, 10, 11, 12, 13, 14, 15, 18, 21, 24)),
    cell=lambda attribute, difficulty: Chance(tasks.odds(attribute, difficulty).success),
    notes=[
        Text(
            "Add any bonus to the attribute. For an extreme success, read a difficulty {margin} higher.",
            "Ajoutez le bonus éventuel à l'attribut. Pour un succès extrême, lisez une difficulté plus haute de "
            "{margin}.",
            margin=tasks.EXTREME_MARGIN,
        )
    ],
)

opposed_odds = grid(
    "opposed_odds",
    Text("Chance of success in an opposed roll", "Chances de réussite en opposition"),
    down=(ATTRIBUTE, RANKS),
    across=(Text("Opposing attribute or rank", "Attribut ou rang adverse"), range(1, 11)),
    cell=lambda attribute, rank: Chance(tasks.odds(attribute, tasks.opposed(rank)).success),
    notes=[
        Text(
            "It serves for attacks, blocks, dodges, escapes and resisting a poison. Only the gap matters: past the "
            "last column, take the same off both sides.",
            "Elle sert pour attaquer, bloquer, esquiver, se dégager ou résister à un poison. Seul l'écart compte : "
            "après la dernière colonne, retirez autant des deux côtés.",
        )
    ],
)

dice_odds = Table(
    "dice_odds",
    Text("What the dice must show", "Ce qu'il faut aux dés"),
    (Text("Difficulty − attribute", "Difficulté − attribut"), DEGREES["success"], terms.EXTREME_SUCCESS),
    lambda: (Row(needed, (needed, *map(Chance, tasks.odds(0, needed)))) for needed in tasks.TWO_DICE.weights),
)
