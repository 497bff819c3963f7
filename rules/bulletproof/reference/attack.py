"""One attack, from its circumstances to Endurance lost."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.bulletproof import attacks, modifiers, t, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.reference import attack_steps as steps
from rules.bulletproof.reference.attack_dice import AIMING, DAMAGES, DICE_FIELDS, EFFECTS, read_dice
from rules.bulletproof.reference.circumstances import COMMON, TICKED, table_readings
from rules.bulletproof.reference.effects import KNOCKBACK
from rules.bulletproof.reference.movement import explain_range
from rules.bulletproof.reference.rolling import pair_input
from rules.bulletproof.reference.shared import (
    AILMENT,
    ATTACKER,
    DAMAGE_ON_HIT,
    DEALT,
    DEFENDER,
    DEGREE,
    DISTANCE,
    EXPERT,
    EXTREME,
    FINAL_BONUS,
    FINAL_DIFFICULTY,
    HIGHEST_ENDURANCE,
    HIGHEST_RATING,
    HIT,
    LAYERS,
    MEAN_DAMAGE,
    PENETRATING,
    POWER_RANK,
    RESULTS,
    STUNNING,
    TWO_DICE,
    explain_odds,
    explain_stunning,
    rank_input,
)
from rules.core import (
    LENGTH,
    Chance,
    Choice,
    Choices,
    Flag,
    InputError,
    Measure,
    Output,
    Signed,
    Switches,
    Values,
    Whole,
    Working,
    calculator,
    record,
)

_REACTIONS = {"none": t("Neither"), "block": t("Block"), "dodge": t("Dodge")}
_PLOT_USES = {"hit": t("Automatic hit"), "boost": t("Boost"), "defence": t("Automatic defence")}
PLOT_POINTS = Choices("plot_points", t("Spend a plot point"), _PLOT_USES, rare=True)
_REACTS = ("reaction", ("block", "dodge"))
_SMASHES, _STAGGERS = ("extreme_effect", ("smashing",)), ("extreme_effect", ("staggering",))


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
        COMMON,
        TICKED,
        Whole(
            "range_rank",
            t("Range rank"),
            1,
            TOP_RANK,
            rare=True,
            hint=t("Leave it empty to use the attack's own rank"),
        ),
        Measure("distance", DISTANCE, LENGTH, maximum=benchmark(TOP_RANK).affects, rare=True),
        steps.DEFENDER_AGILITY,
        Whole("assists", t("Bonus from helpers"), 0, 30, default=0, rare=True),
        AILMENT,
        EXPERT,
        AIMING,
        DAMAGES,
        Flag("combined", t("It is part of a combined attack"), rare=True),
        PENETRATING,
        STUNNING,
        Whole("rank", POWER_RANK, 1, HIGHEST_RATING, rare=True, hint=t("Type it if it differs from the damage rating")),
        Choice("reaction", t("Block or dodge"), _REACTIONS, default="none", rare=True),
        Whole(
            "reaction_attribute",
            t("Prowess to block, or Agility to dodge"),
            1,
            TOP_RANK,
            default=1,
            rare=True,
            when=_REACTS,
        ),
        Flag("reaction_expertise", t("Expertise in that defence"), rare=True, when=_REACTS),
        Choice("extreme_effect", t("Effect of an extreme success"), EFFECTS, default="overwhelming", rare=True),
        Whole("brawn", t("Target's Brawn"), 1, TOP_RANK, default=1, rare=True, when=_SMASHES),
        Whole("willpower", t("Target's Willpower"), 1, TOP_RANK, default=1, rare=True, when=_STAGGERS),
        Flag("active_powers", t("The target has powers switched on"), rare=True, when=_STAGGERS),
        replace(AILMENT, name="hindrance", label=t("Target's own haste or ailments")),
        PLOT_POINTS,
        TWO_DICE,
        pair_input("reaction_dice", t("Dice to block or dodge"), when=_REACTS),
        pair_input(
            "resistance_dice", t("Dice to resist the effect"), when=("extreme_effect", ("smashing", "staggering"))
        ),
        pair_input("powers_dice", t("Dice to keep powers on"), when=_STAGGERS),
    ],
    outputs=[
        HIT,
        DAMAGE_ON_HIT,
        Output("hits_to_drop", t("Hits to knock out"), main=True),
        Output("miss", t("Chance to miss")),
        EXTREME,
        FINAL_BONUS,
        FINAL_DIFFICULTY,
        Output("extreme_damage", t("Damage if overwhelming")),
        MEAN_DAMAGE,
        Output("must_combine", t("Combined hits needed to hurt")),
        Output("stopped", t("Chance to block or dodge")),
        Output("lands", t("Chance that it lands")),
        DEGREE,
        DEALT,
        Output("knockback_m", KNOCKBACK),
    ],
    example={"attribute": 5, "defence": 3, "rating": 7, "protection": [4], "endurance": 8},
)
def attack(work: Working, **inputs: Any) -> Values:
    work.rule = "attacks#roll"
    attacker, target, situation, readings = setup = set_up(inputs, work.switches)
    # The form may give no damage rating at all.
    rating, distance = inputs["rating"], inputs["distance"]
    resisted = attacker.extreme_effect != "overwhelming"
    if (target.reaction or resisted) and rating is None and attacker.rank is None:
        raise InputError("missing", t("Give a damage rating or a rank: the target rolls against it."), "rating")
    if "defence" in situation.plot_points and not target.reaction:
        work.conclude(t("Choose the block or the dodge that the plot point buys."))
    if distance is not None:
        explain_range(work, inputs["range_rank"] or attacker.power_rank, distance)
    score, difficulty = attacks.aim(attacker, target, situation, readings)
    ranged = inputs["aimed_with"] == "accuracy" or bool(not inputs["aimed_with"] and (distance or target.agility))
    steps.explain_aim(work, attacker, target, situation, readings, ranged)
    steps.explain_manoeuvre(work, situation)
    odds, boosted = attacks.prospects(attacker, target, situation, readings), attacks.boosted(attacker, situation)
    explain_odds(work, score, difficulty, RESULTS, odds.roll)
    steps.explain_plot(work, attacker, situation)
    values: Values = {
        "hit": Chance(odds.roll.success),
        "miss": Chance(odds.roll.failure),
        "extreme": Chance(odds.roll.extreme),
        "bonus": Signed(score - attacker.attribute),
        "difficulty": difficulty,
    }
    if target.reaction:
        values |= steps.explain_reaction(work, setup._replace(attacker=boosted), odds)
    if resisted:
        steps.explain_resistance(work, boosted, target)
    if inputs["combined"]:
        work.say(t("Its damage is worked out with that of the other hits."), "attacks#combined")
    elif rating is not None:
        values |= steps.explain_harm(work, odds, boosted, target.protection, inputs["endurance"])
        work.redraw("blow", left=inputs["endurance"], damages=attacker.damages, unsettled=True)
        if attacker.stunning:
            explain_stunning(work)
    dice = {name: inputs[field] for name, field in DICE_FIELDS.items()}
    return values | read_dice(
        work, setup, dice, inputs["aimed_with"], rated=rating is not None and not inputs["combined"]
    )


def set_up(inputs: Mapping[str, Any], switches: Switches) -> attacks.Setup:
    attacker = record(attacks.Attacker, inputs)._replace(rating=inputs["rating"] or 0)
    target = record(attacks.Target, inputs)
    target = target if target.reaction in _REACTS[1] else target._replace(reaction=None)
    distance, range_rank = inputs["distance"], inputs["range_rank"] or attacker.power_rank
    if distance is not None and not range_rank:
        raise InputError("missing", t("Give a range rank to go with the distance."), "range_rank")
    situation = record(attacks.Situation, inputs)._replace(
        circumstances=(*inputs["circumstances"], *inputs["common"]),
        ranks_past_range=0 if distance is None else modifiers.ranks_past_range(range_rank, distance),
    )
    ranged_defence = switches.reading("ranged-defence", if_it_matters=target.agility not in (None, target.defence))
    readings = table_readings(situation.circumstances, switches)._replace(ranged_defence=ranged_defence)
    return attacks.Setup(attacker, target, situation, readings)
