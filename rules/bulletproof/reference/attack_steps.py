"""The working of an attack, before any die is rolled."""

from rules.bulletproof import attacks, damage, manoeuvres, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.circumstances import explain_bonus, explain_side
from rules.bulletproof.reference.shared import (
    DEFENDER,
    NEVER,
    explain_ailment,
    explain_damage,
    explain_opposed,
    reading_if,
)
from rules.core import OURS, Chance, Mean, Text, Values, Whole, Working

DEFENDER_AGILITY = Whole(
    "agility",
    t("Defender's Agility"),
    1,
    TOP_RANK,
    rare=True,
    hint=t("Type it for a ranged attack, if your table defends with Agility"),
)


def defence_reading(work: Working, target: attacks.Target) -> str:
    return reading_if(work, "ranged-defence", target.agility not in (None, target.defence))


def explain_defence(work: Working, target: attacks.Target, reading: str, ranged: bool, modifier: int = 0) -> int:
    """The terms of `difficulty` that the target gives, under a reading of the ruling ranged-defence."""
    source, ruling = DEFENDER if reading == OURS else DEFENDER_AGILITY.label, "ranged-defence" if ranged else None
    difficulty = explain_opposed(work, attacks.defence(target, reading), source, ruling, modifier)
    if target.agility and target.agility != target.defence and reading == OURS:
        work.strike(target.agility, DEFENDER_AGILITY.label, ruling="ranged-defence")
    return difficulty


def explain_aim(
    work: Working,
    attacker: attacks.Attacker,
    target: attacks.Target,
    situation: attacks.Situation,
    readings: attacks.Readings,
    ranged: bool,
) -> None:
    bonuses, hindrances = attacks.sides(situation, readings)
    explain_bonus(work, bonuses, attacker.expertise, readings.both_blind)
    explain_defence(work, target, readings.ranged_defence, ranged)
    explain_side(work, "difficulty", hindrances)
    explain_ailment(work, attacker.ailment)


def explain_manoeuvre(work: Working, situation: attacks.Situation) -> None:
    if "ram" in situation.circumstances:
        text = t("A ram's damage rating is Brawn + {n} or the movement power, not a weapon's.", n=manoeuvres.RAM_BONUS)
        work.say(text, "attacks#ram", ruling="bare-handed")
    elif "sweep" in situation.circumstances:
        work.say(t("A sweep's damage rating is Brawn, not a weapon's."), "attacks#sweep", ruling="bare-handed")


def explain_plot(work: Working, attacker: attacks.Attacker, situation: attacks.Situation) -> None:
    rule = "plot-points#spending"
    if "hit" in situation.plot_points:
        work.say(t("A plot point buys the hit. The dice only tell whether it is an extreme success."), rule)
    if "boost" in situation.plot_points:
        raised = attacks.boosted(attacker, situation)
        text = t("With a boost, the rank is {rank} and the damage rating {n}.", rank=raised.power_rank, n=raised.rating)
        work.say(text, rule, "past-14" if raised.rating == attacker.rating else None)


def explain_reaction(work: Working, setup: attacks.Setup, odds: attacks.Prospects) -> Values:
    attacker, target, situation, _ = setup
    aimed = attacks.reaction_aim(attacker, target)
    text = t(
        "To stop a hit, the target rolls 2d6 + {score} against {base} + rank {rank}{more} = {difficulty}.",
        score=aimed.score,
        base=tasks.OPPOSED_BASE,
        rank=attacker.power_rank,
        more=_hindered(target),
        difficulty=aimed.difficulty,
    )
    work.say(text, "defence#block", ruling="defence-first")
    if attacker.damages != attacks.ENDURANCE:
        work.say(t("Only the attacker's own power can stop this attack."), "defence#block", ruling="same-power")
    if "defence" in situation.plot_points:
        work.say(t("A plot point makes that roll succeed."), "plot-points#spending")
    words: Values = {"stopped": Chance(odds.stopped), "lands": Chance(odds.lands)}
    work.conclude(t("The defence stops {stopped} of hits, so the attack lands {lands} of the time.", **words))
    return words


def _hindered(target: attacks.Target) -> Text | str:
    return t(" + {n} for haste or ailments", n=target.hindrance) if target.hindrance else ""


def explain_resistance(work: Working, attacker: attacks.Attacker, target: attacks.Target) -> None:
    smashing = attacker.extreme_effect == "smashing"
    text = t(
        "To resist an extreme success, the target rolls 2d6 + {attribute} {score} against {base} + rank {rank}{more}.",
        attribute=terms.BRAWN if smashing else terms.WILLPOWER,
        score=target.brawn if smashing else target.willpower,
        base=tasks.OPPOSED_BASE,
        rank=attacker.power_rank,
        more=_hindered(target),
    )
    work.say(text, "attacks#extreme")


def explain_harm(
    work: Working, odds: attacks.Prospects, attacker: attacks.Attacker, layers: tuple[int, ...], endurance: int | None
) -> Values:
    rating = attacker.rating
    dealt = explain_damage(work, rating, layers, attacker.penetrating)
    protection = damage.protection_value(layers, attacker.penetrating)
    overwhelming = damage.dealt("extreme", rating, protection)
    values: Values = {"damage": dealt, "extreme_damage": overwhelming, "mean_damage": Mean(odds.mean)}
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
