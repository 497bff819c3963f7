"""One attack, from its circumstances to Endurance lost, and the two tables of modifiers."""

from fractions import Fraction

from rules.bulletproof import damage, modifiers, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.reference.movement import explain_range
from rules.bulletproof.reference.shared import (
    ATTACK_BONUS,
    ATTACKER,
    DAMAGE_ON_HIT,
    DEALT,
    DEFENCE_BONUS,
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
    TWO_DICE,
    explain_damage,
    explain_odds,
    explain_opposed,
    rank_input,
    read_attack,
)
from rules.core import (
    LENGTH,
    Chance,
    Choices,
    Flag,
    InputError,
    Mean,
    Measure,
    Output,
    Roll,
    Row,
    Signed,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
)

CIRCUMSTANCES = {
    "prone_adjacent": t("Defender prone, attacker adjacent"),
    "unseen_attacker": t("Defender cannot see the attacker"),
    "defender_restrained": t("Defender restrained"),
    "surprised": t("Defender surprised"),
    "defender_blind": t("Defender cannot see at all"),
    "helpless": t("Defender unconscious or helpless"),
    "distracted": t("Defender distracted"),
    "partial_cover": t("Defender in partial cover"),
    "prone_ranged": t("Defender prone, attacked from afar"),
    "unseen_defender": t("Attacker cannot see the defender"),
    "attacker_restrained": t("Attacker restrained"),
    "attacker_running": t("Attacker running"),
    "defender_sprinting": t("Defender sprinting"),
    "held_object": t("Aiming at a held object"),
    "attacker_blind": t("Attacker cannot see at all"),
    "attacker_sprinting": t("Attacker sprinting"),
    "ram": t("Ramming"),
    "sweep": t("Sweep"),
}
_SUMMED = {"assists": t("Assists"), "range": t("Past effective range")}
_FAVOURABLE = modifiers.BONUSES | modifiers.MANOEUVRE_BONUSES
_UNFAVOURABLE = modifiers.DIFFICULTY_MODIFIERS | modifiers.MANOEUVRE_MODIFIERS
_RULINGS = {
    "defender_restrained": "restrained",
    "helpless": "restrained",
    "assists": "best-bonus",
    "range": "best-bonus",
}
_RULE = "task-rolls#modifiers"
_HEADINGS = {
    "prone_adjacent": "defence#prone",
    "prone_ranged": "defence#prone",
    "partial_cover": "defence#cover",
    "defender_restrained": "attacks#grapple",
    "attacker_restrained": "attacks#grapple",
    "unseen_attacker": "environment#darkness",
    "unseen_defender": "environment#darkness",
    "defender_blind": "environment#darkness",
    "attacker_blind": "environment#darkness",
    "attacker_running": "movement#paces",
    "attacker_sprinting": "movement#paces",
    "defender_sprinting": "movement#paces",
    "distracted": "attacks#mind-games",
    "ram": "attacks#ram",
    "sweep": "attacks#sweep",
    "assists": "attacks#coordinated",
    "range": "movement#range",
}
_CIRCUMSTANCE = t("Circumstance")

attack_bonuses = Table(
    "attack_bonuses",
    t("Bonuses to the roll"),
    (_CIRCUMSTANCE, ATTACK_BONUS),
    lambda: [
        Row("walking", (t("Defender walking"), Signed(0))),
        *(Row(key, (CIRCUMSTANCES[key], Signed(bonus))) for key, bonus in modifiers.BONUSES.items()),
    ],
    rulings=["restrained", "both-blind"],
)

defence_bonuses = Table(
    "defence_bonuses",
    t("Modifiers to the difficulty"),
    (_CIRCUMSTANCE, DEFENCE_BONUS),
    lambda: [
        Row("walking", (t("Attacker walking"), Signed(0))),
        *(Row(key, (CIRCUMSTANCES[key], Signed(added))) for key, added in modifiers.DIFFICULTY_MODIFIERS.items()),
    ],
)


def _option(key: str) -> Text:
    if key in _FAVOURABLE:
        return t("{name} (roll {n:+})", name=CIRCUMSTANCES[key], n=_FAVOURABLE[key])
    return t("{name} (difficulty {n:+})", name=CIRCUMSTANCES[key], n=_UNFAVOURABLE[key])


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
        Choices("circumstances", t("Circumstances"), {key: _option(key) for key in CIRCUMSTANCES}, rare=True),
        Whole(
            "range_rank",
            t("Range rank"),
            1,
            TOP_RANK,
            rare=True,
            hint=t("Empty: the damage rating"),
        ),
        Measure("distance", DISTANCE, LENGTH, maximum=benchmark(TOP_RANK).affects, rare=True),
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
def attack(
    work: Working,
    attribute: int,
    defence: int,
    rating: int | None,
    protection: tuple[int, ...],
    endurance: int | None,
    circumstances: tuple[str, ...],
    range_rank: int | None,
    distance: Fraction | None,
    assists: int,
    ailment: int,
    expertise: bool,
    penetrating: bool,
    dice: Roll,
) -> Values:
    work.rule = "attacks#roll"
    past_range = _explain_range(work, range_rank or rating, distance)
    bonus = _explain_side(work, "bonus", modifiers.bonuses(circumstances, assists))
    if expertise:
        bonus += tasks.EXPERTISE
        work.add("bonus", tasks.EXPERTISE, terms.EXPERTISE, _RULE, ruling="best-bonus")
    explain_opposed(work, defence, DEFENDER, ruling="ranged-defence" if distance else None)
    modifier = _explain_side(work, "difficulty", modifiers.difficulty_modifiers(circumstances, past_range))
    if ailment:
        work.add("difficulty", ailment, t("Ailment"), _RULE, ruling="best-bonus")
    difficulty = tasks.opposed(defence) + modifier + ailment
    odds = explain_odds(work, attribute + bonus, difficulty, RESULTS)
    values: Values = {
        "hit": Chance(odds.success),
        "miss": Chance(odds.failure),
        "extreme": Chance(odds.extreme),
        "bonus": Signed(bonus),
        "difficulty": difficulty,
    }
    if rating is not None:
        values |= _explain_harm(work, odds, rating, protection, penetrating, endurance)
    armour = damage.protection_value(protection, penetrating)
    return values | read_attack(work, dice, attribute + bonus, difficulty, rating, armour)


def _explain_range(work: Working, range_rank: int | None, distance: Fraction | None) -> int:
    if distance is None:
        return 0
    if not range_rank:
        raise InputError("missing", t("Give a range rank to go with the distance."), "range_rank")
    return explain_range(work, range_rank, distance)


def _explain_side(work: Working, value: str, side: modifiers.Side) -> int:
    for key, amount in side.amounts.items():
        name = (CIRCUMSTANCES | _SUMMED)[key]
        if key == side.kept:
            work.add(value, amount, name, _HEADINGS.get(key, _RULE), ruling=_RULINGS.get(key))
        else:
            work.strike(amount, name, _RULE, ruling="both-blind" if key in side.void else "best-bonus")
        if key in modifiers.BONUSES or key in modifiers.DIFFICULTY_MODIFIERS:
            work.highlight("attack_bonuses" if value == "bonus" else "defence_bonuses", key)
    return side.amount


def _explain_harm(
    work: Working, odds: tasks.Odds, rating: int, layers: tuple[int, ...], penetrating: bool, endurance: int | None
) -> Values:
    dealt = explain_damage(work, rating, layers, penetrating)
    protection = damage.protection_value(layers, penetrating)
    overwhelming = damage.damage(rating + damage.OVERWHELMING, protection)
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
