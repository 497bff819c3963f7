"""Combined and coordinated attacks."""

from collections.abc import Sequence

from rules.bulletproof import attacks, damage, t, tasks, teamwork, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.attack_steps import DEFENDER_AGILITY, defence_reading, explain_defence
from rules.bulletproof.reference.names import NAME, Cells, named
from rules.bulletproof.reference.rolling import Pairs, pair_input, pairs_input, read_pairs, take_pair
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
    loss_line,
    rank_input,
    read_attack,
    rolls_line,
)
from rules.core import (
    Chance,
    Mean,
    Output,
    Roll,
    Rows,
    Signed,
    Values,
    Whole,
    Wholes,
    Working,
    calculator,
    histogram,
    joined,
)

_LARGEST_TEAM = 10
_ONE_EACH = t("Type one number for each helper, such as 5 4 4")
_DEFENCE = rank_input("defence", DEFENDER)
_COLUMNS = (
    NAME,
    Whole("attribute", t("Attribute + bonus"), 1, 2 * TOP_RANK, default=1),
    Whole("rating", terms.DAMAGE_RATING, 0, HIGHEST_RATING, default=0),
)


@calculator(
    "combined",
    t("Combined attack"),
    rule="attacks#combined",
    inputs=[
        Rows("attackers", t("Attackers"), _COLUMNS, default=[["A"]], most=_LARGEST_TEAM),
        _DEFENCE,
        LAYERS,
        WORST_MODIFIER,
        DEFENDER_AGILITY,
        DICE_EACH,
    ],
    outputs=[
        Output("hurts", t("Chance to hurt"), main=True),
        Output("damage", t("Damage if all hit"), main=True),
        Output("damage_rating", t("Damage rating if all hit")),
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
    agility: int | None,
    dice: Pairs,
) -> Values:
    team = named(attackers, "attackers")
    pairs, ratings = [(row["attribute"], row["rating"]) for row in team], [row["rating"] for row in team]
    difficulty = _explain_difficulty(work, attacks.Target(defence, agility=agility), modifier)
    for row in team:
        text = t(
            "{name} needs {needed} or more on the dice: {chance}.",
            name=row["name"],
            needed=difficulty - row["attribute"],
            chance=Chance(tasks.odds(row["attribute"], difficulty).success),
        )
        work.say(text)
    best, together = max(ratings), teamwork.combined_rating(ratings)
    work.add("damage_rating", best, t("The best attack that hits"))
    work.add("damage_rating", together - best, t("One for each other hit"))
    dealt = explain_damage(work, together, protection)
    work.say(t("The odds take each extreme success as overwhelming."), "attacks#extreme")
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
    work.redraw("blow", unsettled=True)
    if rolls := read_pairs(dice, [score for score, _ in pairs]):
        values["damage_dealt"] = _read_volley(work, pairs, rolls, difficulty, armour)
    return values


def _explain_difficulty(work: Working, target: attacks.Target, modifier: int) -> int:
    return explain_defence(work, target, defence_reading(work, target), bool(target.agility), modifier)


def _read_volley(
    work: Working, attackers: list[tuple[int, int]], rolls: list[int], difficulty: int, armour: int
) -> int:
    totals = tuple(score + roll for (score, _), roll in zip(attackers, rolls, strict=True))
    read = rolls_line(rolls, [score for score, _ in attackers])
    degrees = [tasks.degree(total, difficulty) for total in totals]
    hits = [
        damage.rating_reached(degree, rating)
        for (_, rating), degree in zip(attackers, degrees, strict=True)
        if degree != "failure"
    ]
    work.redraw("blow", rating=teamwork.combined_rating(hits) if hits else 0, unsettled=False)
    if not hits:
        work.rolled(joined(read, t("{totals} against {n}: no hit.", totals=totals, n=difficulty)))
        return 0
    rating = teamwork.combined_rating(hits)
    line = t(
        "{totals} against {difficulty}: {hits:hit|hits}, damage rating {rating}.",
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
    t("Coordinated attack"),
    rule="attacks#coordinated",
    inputs=[
        rank_input("attribute", ATTACKER),
        _DEFENCE,
        Wholes(
            "helpers",
            t("Helpers' attributes"),
            1,
            TOP_RANK,
            most=_LARGEST_TEAM,
            hint=_ONE_EACH,
        ),
        Whole("rating", terms.DAMAGE_RATING, 0, HIGHEST_RATING),
        LAYERS,
        BEST_BONUS,
        WORST_MODIFIER,
        DEFENDER_AGILITY,
        pairs_input("helper_dice", t("Two dice per helper")),
        pair_input("dice", t("Attacker's dice")),
    ],
    outputs=[
        HIT,
        Output("hit_alone", t("Without help"), main=True),
        DAMAGE_ON_HIT,
        EXTREME,
        FINAL_DIFFICULTY,
        Output("assists", t("Bonus from helpers")),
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
    agility: int | None,
    helper_dice: Pairs,
    dice: Roll,
) -> Values:
    text = t(
        "Each helper rolls against difficulty {difficulty}, and gives {one:+} for a success or {two:+} for an extreme "
        "one. The sum is one bonus to the roll, and only the best bonus counts.",
        difficulty=teamwork.ASSIST_DIFFICULTY,
        one=teamwork.ASSIST["success"],
        two=teamwork.ASSIST["extreme"],
    )
    work.say(text, ruling="best-bonus")
    difficulty = _explain_difficulty(work, attacks.Target(defence, agility=agility), modifier)
    won = teamwork.assists(helpers)
    work.chart(histogram(t("Bonus from helpers"), won, lambda total: "good" if total > bonus else "bad"))
    odds = teamwork.coordinated_odds(attribute, difficulty, won, bonus)
    values: Values = {
        "hit": Chance(odds.success),
        "hit_alone": Chance(tasks.odds(attribute + bonus, difficulty).success),
        "extreme": Chance(odds.extreme),
        "difficulty": difficulty,
    }
    if rating is not None:
        values["damage"] = explain_damage(work, rating, protection)
    rolls = read_pairs(helper_dice, helpers)
    if len(rolls) < len(helpers):
        work.redraw("blow", unsettled=True)
        if take_pair(dice, attribute):
            work.rolled(t("The helpers' dice come first."))
        return values
    assists = sum(teamwork.assist(helper + roll) for helper, roll in zip(helpers, rolls, strict=True))
    attempt = tasks.Attempt(attribute, difficulty, max(assists, bonus))
    values |= read_attack(work, dice, attempt, rating, damage.protection_value(protection))
    if helpers:
        values["assists"] = Signed(assists)
        helped = joined(rolls_line(rolls, helpers), t("Bonus from helpers: {n:+}.", n=assists))
        work.rolled(joined(helped, work.outcome) if work.outcome else helped)
    return values
