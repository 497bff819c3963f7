"""The working of an attack, before any die is rolled."""

from rules.bulletproof import attacks, damage, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.circumstances import explain_side
from rules.bulletproof.reference.shared import DEFENDER, NEVER, explain_damage, explain_opposed, reading_if
from rules.core import OURS, Chance, Mean, Values, Whole, Working

_RULE = "task-rolls#modifiers"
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
    if readings.both_blind != OURS:
        text = t("Neither can see the other: the attacker keeps the bonus, and takes the difficulty modifier too.")
        work.say(text, "environment#darkness", ruling="both-blind")
    explain_side(work, "bonus", bonuses)
    if attacker.expertise:
        work.add("bonus", tasks.EXPERTISE, terms.EXPERTISE, _RULE, ruling="best-bonus")
    explain_defence(work, target, readings.ranged_defence, ranged)
    explain_side(work, "difficulty", hindrances)
    if attacker.ailment:
        work.add("difficulty", attacker.ailment, t("Thirst, hunger or illness"), _RULE, ruling="best-bonus")


def explain_plot(work: Working, attacker: attacks.Attacker, situation: attacks.Situation) -> None:
    rule = "plot-points#spending"
    if "hit" in situation.plot_points:
        work.say(t("A plot point buys the hit. The dice only tell whether it is an extreme success."), rule)
    if "boost" in situation.plot_points:
        raised = attacks.boosted(attacker, situation)
        text = t("With a boost, the rank is {rank} and the damage rating {n}.", rank=raised.power_rank, n=raised.rating)
        work.say(text, rule, "past-14" if raised.rating == attacker.rating else None)


def explain_reaction(work: Working, aimed: attacks.Aim, odds: attacks.Prospects, bought: bool) -> Values:
    text = t(
        "To stop a hit, the target rolls 2d6 + {score} against {base} + rank {rank} = {difficulty}.",
        score=aimed.score,
        base=tasks.OPPOSED_BASE,
        rank=aimed.difficulty - tasks.OPPOSED_BASE,
        difficulty=aimed.difficulty,
    )
    work.say(text, "defence#block", ruling="defence-first")
    if bought:
        work.say(t("A plot point makes that roll succeed."), "plot-points#spending")
    words: Values = {"stopped": Chance(odds.stopped), "lands": Chance(odds.lands)}
    work.conclude(t("The defence stops {stopped} of hits, so the attack lands {lands} of the time.", **words))
    return words


def explain_resistance(work: Working, attacker: attacks.Attacker, target: attacks.Target) -> None:
    smashing = attacker.extreme_effect == "smashing"
    text = t(
        "To resist an extreme success, the target rolls 2d6 + {attribute} {score} against {base} + rank {rank}.",
        attribute=terms.BRAWN if smashing else terms.WILLPOWER,
        score=target.brawn if smashing else target.willpower,
        base=tasks.OPPOSED_BASE,
        rank=attacker.power_rank,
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
