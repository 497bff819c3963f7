"""Combined and coordinated attacks."""

from collections.abc import Sequence

from rules.bulletproof import damage, tasks, teamwork, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.names import NAME, Cells, named
from rules.bulletproof.reference.shared import (
    ATTACKER,
    BEST_BONUS,
    DAMAGE_ON_HIT,
    DEALT,
    DEFENDER,
    DEGREE,
    DICE_EACH,
    EXTREME,
    FINAL_DIFFICULTY,
    HIGHEST_RATING,
    HIT,
    LAYERS,
    MEAN_DAMAGE,
    WORST_MODIFIER,
    explain_damage,
    explain_opposed,
    loss_line,
    rank_input,
    read_attack,
    read_pairs,
)
from rules.core import (
    Chance,
    Faces,
    Mean,
    Output,
    Roll,
    Rows,
    Signed,
    Text,
    Values,
    Whole,
    Wholes,
    Working,
    calculator,
    histogram,
    joined,
)

_LARGEST_TEAM = 10
_ONE_EACH = Text("One each: 5 4 4", "Un nombre chacun : 5 4 4")
_DEFENCE = rank_input("defence", DEFENDER)
_COLUMNS = (
    NAME,
    Whole("attribute", Text("Attribute + bonus", "Attribut + bonus"), 1, 2 * TOP_RANK, default=1),
    Whole("rating", terms.DAMAGE_RATING, 0, HIGHEST_RATING, default=0),
)


@calculator(
    "combined",
    Text("Combined attack", "Attaque combinée"),
    rule="attacks#combined",
    inputs=[
        Rows("attackers", Text("Attackers", "Attaquants"), _COLUMNS, default=[["A"]], most=_LARGEST_TEAM),
        _DEFENCE,
        LAYERS,
        WORST_MODIFIER,
        DICE_EACH,
    ],
    outputs=[
        Output("hurts", Text("Chance to hurt", "Chances de blesser"), main=True),
        Output("damage", Text("Damage if all hit", "Dégâts si tous touchent"), main=True),
        Output("damage_rating", Text("Rating if all hit", "Indice si tous touchent")),
        MEAN_DAMAGE,
        FINAL_DIFFICULTY,
        DEALT,
    ],
    example={"attackers": [["Nova", 5, 7], ["Titan", 4, 6]], "defence": 3, "protection": [7]},
)
def combined(
    work: Working,
    attackers: Sequence[Cells],
    defence: int,
    protection: tuple[int, ...],
    modifier: int,
    dice: Roll,
) -> Values:
    team = named(attackers, "attackers")
    pairs, ratings = [(row["attribute"], row["rating"]) for row in team], [row["rating"] for row in team]
    difficulty = explain_opposed(work, defence, DEFENDER, modifier=modifier)
    for row in team:
        text = Text(
            "{name} needs {needed} or more on the dice: {chance}.",
            "{name} doit faire {needed} ou plus aux dés : {chance}.",
            name=row["name"],
            needed=difficulty - row["attribute"],
            chance=Chance(tasks.odds(row["attribute"], difficulty).success),
        )
        work.say(text)
    best, together = max(ratings), teamwork.combined_rating(ratings)
    work.add("damage_rating", best, Text("The best attack that hits", "La meilleure attaque qui touche"))
    work.add("damage_rating", together - best, Text("One for each other hit", "Un point par autre coup au but"))
    dealt = explain_damage(work, together, protection)
    work.say(
        Text(
            "The odds take each extreme success as overwhelming.",
            "Les chances supposent que tout succès extrême est accablant.",
        ),
        "attacks#extreme",
    )
    armour = damage.protection_value(protection)
    harm = teamwork.combined_ratings(pairs, difficulty).map(lambda rating: damage.damage(rating, armour))
    work.chart(histogram(DEALT.label, harm, lambda points: "good" if points else "bad"))
    values: Values = {
        "hurts": Chance(harm.at_least(1)),
        "damage": dealt,
        "damage_rating": together,
        "mean_damage": Mean(harm.mean()),
        "difficulty": difficulty,
    }
    if rolls := read_pairs(dice, len(pairs)):
        values["damage_dealt"] = _read_volley(work, pairs, rolls, difficulty, armour)
    return values


def _read_volley(
    work: Working, attackers: list[tuple[int, int]], rolls: list[int], difficulty: int, armour: int
) -> int:
    totals = tuple(score + roll for (score, _), roll in zip(attackers, rolls, strict=True))
    degrees = [tasks.degree(total, difficulty) for total in totals]
    hits = [
        rating + (damage.OVERWHELMING if degree == "extreme" else 0)
        for (_, rating), degree in zip(attackers, degrees, strict=True)
        if degree != "failure"
    ]
    if not hits:
        work.rolled(
            Text(
                "{totals} against {n}: no hit.", "{totals} contre {n} : aucun coup au but.", totals=totals, n=difficulty
            )
        )
        return 0
    rating = teamwork.combined_rating(hits)
    line = Text(
        "{totals} against {difficulty}: {hits:hit|hits}, rating {rating}.",
        "{totals} contre {difficulty} : {hits:coup|coups} au but, indice {rating}.",
        totals=totals,
        difficulty=difficulty,
        hits=len(hits),
        rating=rating,
    )
    dealt = damage.damage(rating, armour)
    work.rolled(joined(line, loss_line(dealt, "extreme" in degrees)))
    return dealt


@calculator(
    "coordinated",
    Text("Coordinated attack", "Attaque coordonnée"),
    rule="attacks#coordinated",
    inputs=[
        rank_input("attribute", ATTACKER),
        _DEFENCE,
        Wholes(
            "helpers",
            Text("Helpers' attributes", "Attributs des aides"),
            1,
            TOP_RANK,
            most=_LARGEST_TEAM,
            hint=_ONE_EACH,
        ),
        Whole("rating", terms.DAMAGE_RATING, 0, HIGHEST_RATING),
        LAYERS,
        BEST_BONUS,
        WORST_MODIFIER,
        Faces("helper_dice", Text("Two dice per helper", "Deux dés par aide")),
        Faces("dice", Text("Attacker's dice", "Dés de l'attaquant")),
    ],
    outputs=[
        HIT,
        Output("hit_alone", Text("Without help", "Sans aide"), main=True),
        DAMAGE_ON_HIT,
        EXTREME,
        FINAL_DIFFICULTY,
        Output("assists", Text("Bonus from assists", "Bonus des aides")),
        DEGREE,
        DEALT,
    ],
    example={"attribute": 5, "defence": 7, "helpers": [4, 6], "rating": 6, "protection": [2]},
)
def coordinated(
    work: Working,
    attribute: int,
    defence: int,
    helpers: tuple[int, ...],
    rating: int | None,
    protection: tuple[int, ...],
    bonus: int,
    modifier: int,
    helper_dice: Roll,
    dice: Roll,
) -> Values:
    text = Text(
        "Each helper rolls against {difficulty}: {one:+} for a success, {two:+} if it is extreme. The sum is one "
        "attack bonus, and only the best bonus counts.",
        "Chaque aide fait un test contre {difficulty} : {one:+} s'il réussit, {two:+} sur un succès extrême. La "
        "somme forme un seul bonus martial, et seul le meilleur bonus compte.",
        difficulty=teamwork.ASSIST_DIFFICULTY,
        one=teamwork.ASSIST["success"],
        two=teamwork.ASSIST["extreme"],
    )
    work.say(text, ruling="best-bonus")
    difficulty = explain_opposed(work, defence, DEFENDER, modifier=modifier)
    won = teamwork.assists(helpers)
    work.chart(
        histogram(Text("Bonus from assists", "Bonus des aides"), won, lambda total: "good" if total > bonus else "bad")
    )
    odds = teamwork.coordinated_odds(attribute, difficulty, won, bonus)
    values: Values = {
        "hit": Chance(odds.success),
        "hit_alone": Chance(tasks.odds(attribute + bonus, difficulty).success),
        "extreme": Chance(odds.extreme),
        "difficulty": difficulty,
    }
    if rating is not None:
        values["damage"] = explain_damage(work, rating, protection)
    rolls = read_pairs(helper_dice, len(helpers))
    if len(rolls) < len(helpers):
        if dice.take(2):
            work.rolled(Text("The helpers' dice come first.", "Il faut d'abord les dés des aides."))
        return values
    assists = sum(teamwork.assist(helper + roll) for helper, roll in zip(helpers, rolls, strict=True))
    values |= read_attack(
        work, dice, attribute + max(assists, bonus), difficulty, rating, damage.protection_value(protection)
    )
    if helpers:
        values["assists"] = Signed(assists)
        helped = Text("Assists: {n:+}.", "Aides : {n:+}.", n=assists)
        work.rolled(joined(helped, work.outcome) if work.outcome else helped)
    return values
