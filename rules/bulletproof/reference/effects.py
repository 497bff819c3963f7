"""The three effects of an extreme success, side by side."""

from rules.bulletproof import damage, effects, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import (
    DAMAGE_ON_HIT,
    FINAL_DIFFICULTY,
    HIGHEST_RATING,
    LAYERS,
    POWER_RANK,
    explain_damage,
    explain_opposed,
    rank_input,
    read_roll,
)
from rules.core import (
    Bar,
    Chance,
    Faces,
    Output,
    Roll,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
    joined,
    metres,
)

_STAYS_UP = Text("Stays up", "Reste debout")
_KEEPS_TURN = Text("Keeps the turn", "Garde son tour")
_KEEPS_POWERS = Text("Powers stay on", "Pouvoirs maintenus")
_STAGGERED = Text("Loses a turn", "Perd un tour")
_POWERS_DROP = Text("Powers switch off", "Pouvoirs coupés")
_KNOCKBACK = Text("Distance flown", "Distance de projection")


def _resisted_with(attribute: Text) -> Text:
    return Text(
        "{attribute} against {n} + rank", "{attribute} contre {n} + rang", attribute=attribute, n=tasks.OPPOSED_BASE
    )


extreme_effects = Table(
    "extreme_effects",
    Text("Extreme success: pick one", "Succès extrême : un effet au choix"),
    (Text("Attack", "Attaque"), Text("Resisted by", "Résistance"), Text("Effect", "Effet")),
    lambda: [
        Row(
            "overwhelming",
            (
                terms.OVERWHELMING,
                None,
                Text("{n:+} rank for this attack", "{n:+} rang pour cette attaque", n=damage.OVERWHELMING),
            ),
        ),
        Row(
            "smashing",
            (
                terms.SMASHING,
                _resisted_with(terms.BRAWN),
                Text(
                    "Knocked back and prone: read the shortfall under Throws",
                    "Projection et chute : lisez la marge d'échec sous Lance",
                ),
            ),
        ),
        Row(
            "staggering",
            (
                terms.STAGGERING,
                _resisted_with(terms.WILLPOWER),
                Text(
                    "Loses a turn; Willpower against {n} to keep powers on",
                    "Perd un tour ; Volonté contre {n} pour maintenir ses pouvoirs",
                    n=effects.KEEP_POWERS_DIFFICULTY,
                ),
            ),
        ),
    ],
)

knockback = Table(
    "knockback",
    Text("Smashed away", "Projection d'une attaque fracassante"),
    (Text("Shortfall", "Marge d'échec"), _KNOCKBACK),
    lambda: (Row(margin, (margin, metres(effects.knockback(margin)))) for margin in range(1, 9)),
    notes=[
        Text(
            "Further rows are under Throws, in the benchmarks.",
            "La suite se lit sous Lance, dans la table de référence.",
        )
    ],
)


@calculator(
    "extreme",
    Text("Which effect to pick?", "Quel effet choisir ?"),
    rule="attacks#extreme",
    inputs=[
        Whole("rank", POWER_RANK, 1, HIGHEST_RATING, default=1),
        LAYERS,
        rank_input("brawn", Text("Target's Brawn", "Vigueur de la cible")),
        rank_input("willpower", Text("Target's Willpower", "Volonté de la cible")),
        Faces("brawn_dice", Text("Brawn dice", "Dés de Vigueur")),
        Faces("willpower_dice", Text("Willpower dice", "Dés de Volonté")),
        Faces("powers_dice", Text("Dice to keep powers on", "Dés de maintien des pouvoirs")),
    ],
    outputs=[
        Output("extreme_damage", Text("Overwhelming: damage", "Accablante : dégâts"), main=True),
        Output("smashed", Text("Smashing: flies", "Fracassante : projection"), main=True),
        Output("staggered", Text("Staggering: loses a turn", "Stupéfiante : tour perdu"), main=True),
        DAMAGE_ON_HIT._replace(label=Text("Usual damage", "Dégâts ordinaires"), main=False),
        FINAL_DIFFICULTY._replace(label=Text("Difficulty to resist", "Difficulté pour résister")),
        Output("powers_drop", _POWERS_DROP),
        Output("knockback_m", _KNOCKBACK),
    ],
    example={"rank": 7, "protection": [3], "brawn": 5, "willpower": 7},
)
def extreme(
    work: Working,
    rank: int,
    protection: tuple[int, ...],
    brawn: int,
    willpower: int,
    brawn_dice: Roll,
    willpower_dice: Roll,
    powers_dice: Roll,
) -> Values:
    dealt = explain_damage(work, rank, protection)
    overwhelming = damage.damage(rank + damage.OVERWHELMING, damage.protection_value(protection))
    text = Text(
        "Overwhelming: at rank {rank}, the damage is {n}.",
        "Accablante : au rang {rank}, les dégâts sont de {n}.",
        rank=rank + damage.OVERWHELMING,
        n=overwhelming,
    )
    work.say(text, ruling="past-14" if rank >= TOP_RANK else None)
    difficulty = explain_opposed(work, rank, POWER_RANK)
    text = Text(
        "Smashing: with Brawn {brawn} the target needs {stand} on the dice, or flies as far as Throws gives for the "
        "shortfall. Staggering: with Willpower {willpower} they need {steady}.",
        "Fracassante : avec {brawn} en Vigueur, la cible doit faire {stand} aux dés, ou sa marge d'échec se lit sous "
        "Lance. Stupéfiante : avec {willpower} en Volonté, il lui faut {steady}.",
        brawn=brawn,
        stand=difficulty - brawn,
        willpower=willpower,
        steady=difficulty - willpower,
    )
    work.say(text, ruling="past-14" if difficulty - brawn - min(tasks.TWO_DICE.weights) > TOP_RANK else None)
    flights = effects.knockbacks(rank, brawn)
    bars = (
        Bar(metres(far), chance) if far else Bar(_STAYS_UP, chance, "bad") for far, chance in flights.chances().items()
    )
    work.chart(breakdown(Text("If smashing: distance flown", "Si fracassante : distance de projection"), *bars))
    values: Values = {
        "extreme_damage": overwhelming,
        "smashed": Chance(flights.at_least(1)),
        "staggered": Chance(effects.staggered(rank, willpower)),
        "damage": dealt,
        "difficulty": difficulty,
        "powers_drop": Chance(effects.powers_drop(rank, willpower)),
    }
    lines = []
    if faces := brawn_dice.take(2):
        flown = values["knockback_m"] = metres(effects.knockback(difficulty - brawn - sum(faces)))
        result = Text("Flies {far}", "Vole sur {far}", far=flown)
        lines += _resistance(brawn_dice, brawn, difficulty, _STAYS_UP, result)[1]
    staggered, said = _resistance(willpower_dice, willpower, difficulty, _KEEPS_TURN, _STAGGERED)
    lines += said
    if staggered:
        lines += _resistance(powers_dice, willpower, effects.KEEP_POWERS_DIFFICULTY, _KEEPS_POWERS, _POWERS_DROP)[1]
    if lines:
        work.rolled(joined(*lines))
    return values


def _resistance(dice: Roll, score: int, difficulty: int, resisted: Text, failed: Text) -> tuple[bool, list[Text]]:
    """Whether the roll was made and failed, and its line if it was made."""
    rolled = read_roll(dice, score, difficulty, {"failure": failed, "success": resisted, "extreme": resisted})
    return (rolled[0] == "failure", [rolled[1]]) if rolled else (False, [])
