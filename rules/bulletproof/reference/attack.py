"""One attack, from its circumstances to Endurance lost."""

from fractions import Fraction

from rules.bulletproof import attacks, damage, modifiers, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.reference.circumstances import TICKED, explain_side
from rules.bulletproof.reference.movement import explain_range
from rules.bulletproof.reference.rolling import PAIR
from rules.bulletproof.reference.shared import (
    ATTACKER,
    DAMAGE_ON_HIT,
    DEALT,
    DEFENDER,
    DEGREE,
    DISTANCE,
    EXTREME,
    FINAL_DIFFICULTY,
    HIGHEST_ENDURANCE,
    HIGHEST_RATING,
    HIT,
    LAYERS,
    MEAN_DAMAGE,
    NEVER,
    PENETRATING,
    RESULTS,
    STUNNING,
    TWO_DICE,
    explain_damage,
    explain_odds,
    explain_opposed,
    explain_stunning,
    rank_input,
    reading_if,
    report_attack,
    roll_line,
)
from rules.core import (
    LENGTH,
    OURS,
    Chance,
    Flag,
    InputError,
    Mean,
    Measure,
    Output,
    Roll,
    Signed,
    Values,
    Whole,
    Working,
    calculator,
    in_records,
)

_RULE = "task-rolls#modifiers"
_AGILITY = t("Defender's Agility")


@calculator(
    "attack",
    t("Attack"),
    rule="damage#attack",
    inputs=[
        rank_input("attribute", ATTACKER),
        rank_input("defence", DEFENDER),
        Whole("rating", terms.DAMAGE_RATING, 0, HIGHEST_RATING),
        LAYERS,
        Whole("endurance", t("Target's Endurance"), 1, HIGHEST_ENDURANCE),
        TICKED,
        Whole(
            "range_rank",
            t("Range rank"),
            1,
            TOP_RANK,
            rare=True,
            hint=t("Empty: the damage rating"),
        ),
        Measure("distance", DISTANCE, LENGTH, maximum=benchmark(TOP_RANK).affects, rare=True),
        Whole(
            "agility",
            _AGILITY,
            1,
            TOP_RANK,
            rare=True,
            hint=t("Give it for a ranged attack, if your table defends with Agility"),
        ),
        Whole("assists", t("Bonus from assists"), 0, 30, default=0, rare=True),
        Whole(
            "ailment",
            t("Ailment penalty"),
            0,
            30,
            default=0,
            rare=True,
            hint=t("Thirst, hunger, illness"),
        ),
        Flag("expertise", terms.EXPERTISE, rare=True),
        PENETRATING,
        STUNNING,
        TWO_DICE,
    ],
    outputs=[
        HIT,
        DAMAGE_ON_HIT,
        Output("hits_to_drop", t("Hits to drop it"), main=True),
        Output("miss", t("Chance to miss")),
        EXTREME,
        Output("bonus", t("Bonus to the roll")),
        FINAL_DIFFICULTY,
        Output("extreme_damage", t("Damage if overwhelming")),
        MEAN_DAMAGE,
        Output("must_combine", t("Hits to combine")),
        DEGREE,
        DEALT,
    ],
    example={"attribute": 5, "defence": 3, "rating": 7, "protection": [4], "endurance": 8},
)
@in_records(attacker=attacks.Attacker, target=attacks.Target, situation=attacks.Situation)
def attack(
    work: Working,
    attacker: attacks.Attacker,
    target: attacks.Target,
    situation: attacks.Situation,
    endurance: int | None,
    range_rank: int | None,
    distance: Fraction | None,
    dice: Roll,
) -> Values:
    work.rule = "attacks#roll"
    # An attack may have no damage rating at all.
    rating: int | None = attacker.rating
    attacker = attacker._replace(rating=rating or 0)
    situation = situation._replace(ranks_past_range=_explain_range(work, range_rank or rating, distance))
    readings = _readings(work, target, situation)
    score, difficulty = attacks.aim(attacker, target, situation, readings)
    _explain_aim(work, attacker, target, situation, readings, ranged=bool(distance or target.agility))
    odds = explain_odds(work, score, difficulty, RESULTS)
    values: Values = {
        "hit": Chance(odds.success),
        "miss": Chance(odds.failure),
        "extreme": Chance(odds.extreme),
        "bonus": Signed(score - attacker.attribute),
        "difficulty": difficulty,
    }
    if rating is not None:
        values |= _explain_harm(work, odds, rating, target.protection, attacker.penetrating, endurance)
        if attacker.stunning:
            explain_stunning(work)
    if roll := dice.take_total(PAIR):
        outcome = attacks.resolve(attacker, target, roll, situation, readings)
        line = roll_line(RESULTS[outcome.degree], dice, score, outcome.total, outcome.difficulty)
        values |= report_attack(work, outcome.degree, line, None if rating is None else outcome.damage)
    return values


def _readings(work: Working, target: attacks.Target, situation: attacks.Situation) -> attacks.Readings:
    return attacks.Readings(
        restrained=reading_if(work, "restrained", "defender_restrained" in situation.circumstances),
        both_blind=reading_if(work, "both-blind", modifiers.neither_sees(situation.circumstances)),
        ranged_defence=reading_if(work, "ranged-defence", target.agility not in (None, target.defence)),
    )


def _explain_aim(
    work: Working,
    attacker: attacks.Attacker,
    target: attacks.Target,
    situation: attacks.Situation,
    readings: attacks.Readings,
    ranged: bool,
) -> None:
    bonuses, hindrances = attacks.sides(situation, readings)
    if readings.both_blind != OURS:
        text = t("Neither can see the other: the attacker keeps the bonus, and takes the difficulty too.")
        work.say(text, "environment#darkness", ruling="both-blind")
    explain_side(work, "bonus", bonuses)
    if attacker.expertise:
        work.add("bonus", tasks.EXPERTISE, terms.EXPERTISE, _RULE, ruling="best-bonus")
    source = DEFENDER if readings.ranged_defence == OURS else _AGILITY
    explain_opposed(
        work, attacks.defence(target, readings.ranged_defence), source, "ranged-defence" if ranged else None
    )
    if target.agility and target.agility != target.defence and readings.ranged_defence == OURS:
        work.strike(target.agility, _AGILITY, ruling="ranged-defence")
    explain_side(work, "difficulty", hindrances)
    if attacker.ailment:
        work.add("difficulty", attacker.ailment, t("Ailment"), _RULE, ruling="best-bonus")


def _explain_range(work: Working, range_rank: int | None, distance: Fraction | None) -> int:
    if distance is None:
        return 0
    if not range_rank:
        raise InputError("missing", t("Give a range rank to go with the distance."), "range_rank")
    return explain_range(work, range_rank, distance)


def _explain_harm(
    work: Working, odds: tasks.Odds, rating: int, layers: tuple[int, ...], penetrating: bool, endurance: int | None
) -> Values:
    dealt = explain_damage(work, rating, layers, penetrating)
    protection = damage.protection_value(layers, penetrating)
    overwhelming = damage.dealt("extreme", rating, protection)
    values: Values = {
        "damage": dealt,
        "extreme_damage": overwhelming,
        "mean_damage": Mean(odds.ordinary * dealt + odds.extreme * overwhelming),
    }
    if endurance:
        values["hits_to_drop"] = damage.hits_to_drop(endurance, dealt) or NEVER
    if not dealt:
        values["must_combine"] = together = damage.hits_to_combine(rating, protection)
        if overwhelming:
            verdict = t("Only an overwhelming hit can hurt this target, or {n} hits combined.", n=together)
        else:
            verdict = t(
                "This attack cannot hurt the target. It takes {n} such hits combined, or {fewer} if one is "
                "overwhelming.",
                n=together,
                fewer=together - 1,
            )
        work.conclude(verdict)
    return values
