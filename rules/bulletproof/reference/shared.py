"""Inputs, wording and steps that several calculators have in common."""

from collections.abc import Mapping, Sequence

from rules.bulletproof import damage, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.rolling import pair_input, pairs_input, take_pair
from rules.core import (
    OURS,
    Bar,
    Choice,
    Flag,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Wholes,
    Working,
    breakdown,
    joined,
    on_the_dice,
)
from rules.core.inputs.fields import Context, Reading
from rules.core.wording.text import Json

HIGHEST_RATING = 40
HIGHEST_ENDURANCE = 100
MOST_ADDED = 60
"""The most that ailments can add to a difficulty. No roll succeeds long before that."""
MOST_LOST = damage.fatal_loss(HIGHEST_ENDURANCE)

ATTRIBUTE = t("Attribute")
ATTRIBUTES = {
    "brawn": terms.BRAWN,
    "agility": terms.AGILITY,
    "reason": terms.REASON,
    "perception": terms.PERCEPTION,
    "willpower": terms.WILLPOWER,
    "prowess": terms.PROWESS,
    "accuracy": terms.ACCURACY,
}
ENDURANCE_LOST = t("Endurance lost")
DISTANCE = t("Distance")
DURATION_LABEL = t("Duration")
ATTACKER = t("Attacker's attribute")
DEFENDER = t("Defender's attribute")
POWER_RANK = t("Rank of the power or weapon")
MOVEMENT_POWER = t("Movement power's rank")
ATTACK_BONUS = t("Bonus to the roll")
DEFENCE_BONUS = t("Difficulty modifier")
OPPOSED_ROLL = t("Opposed roll")
OFF_THE_TABLE = Named(None, t("off the table"))
NEVER = Named(None, t("never"))
DEGREES: dict[tasks.Degree, Text] = {
    "failure": t("Failure"),
    "success": t("Success"),
    "extreme": terms.EXTREME_SUCCESS,
}
RESULTS: dict[tasks.Degree, Text] = {
    "failure": t("Miss"),
    "success": t("Ordinary hit"),
    "extreme": terms.EXTREME_SUCCESS,
}
BLOWS: dict[tasks.Degree, Text] = {
    "failure": t("The attack misses"),
    "success": t("The attack hits"),
    "extreme": t("The attack is an extreme success"),
}
TRIES: dict[tasks.Degree, Text] = {
    "failure": t("The roll fails"),
    "success": t("The roll succeeds"),
    "extreme": t("The roll is an extreme success"),
}

SUCCESS = Output("success", DEGREES["success"], main=True)
HIT = Output("hit", t("Chance to hit"), main=True)
DAMAGE_ON_HIT = Output("damage", t("Damage on a hit"), main=True)
EXTREME = Output("extreme", terms.EXTREME_SUCCESS)
FINAL_DIFFICULTY = Output("difficulty", terms.DIFFICULTY)
DEGREE = Output("degree", t("This roll"))
DEALT = Output("damage_dealt", ENDURANCE_LOST)
MEAN_DAMAGE = Output("mean_damage", t("Average damage per attack"))
LOST = Output("damage", ENDURANCE_LOST, main=True)
RATING = Output("damage_rating", terms.DAMAGE_RATING, main=True)

ENDURANCE = Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=6)
TWO_DICE = pair_input("dice", t("The two dice, or their total"))
DICE_EACH = pairs_input("dice", t("Two dice each, in that order"))
LAYERS = Wholes(
    "protection",
    terms.PROTECTION,
    0,
    HIGHEST_RATING,
    hint=t("Type each layer, such as 6 2"),
)
BEST_BONUS = Whole("bonus", ATTACK_BONUS, 0, 30, default=0, rare=True)
WORST_MODIFIER = Whole("modifier", DEFENCE_BONUS, 0, 60, default=0, rare=True)
OWN_RATING = Whole(
    "rating", terms.DAMAGE_RATING, 0, HIGHEST_RATING, hint=t("Leave it empty if it is the same as the rank")
)
MODIFIER = Whole("modifier", t("Difficulty modifier"), 0, 60, default=0, rare=True)
STUNNING = Flag("stunning", t("Stunning attack"), rare=True)
PENETRATING = Flag("penetrating", t("Penetrating attack"), rare=True)
AUTOMATIC = Flag("automatic", t("A plot point buys the success"), rare=True)
AILMENT = Whole(
    "ailment",
    t("Thirst, hunger or illness"),
    0,
    MOST_ADDED,
    default=0,
    rare=True,
    hint=t("Type what they add to the difficulty"),
)
IMMUNE = Flag("immune", t("They have the Immunity"), rare=True)
EXPERT = Flag("expertise", terms.EXPERTISE, rare=True)
FINAL_BONUS = Output("bonus", ATTACK_BONUS)


class YesOrNo(Choice):
    """Its options are `yes` and `no`, which a program may give as a flag. Unlike a flag, it can be left unanswered."""

    def parse(self, raw: Json, context: Context) -> Reading:
        option = "yes" if Flag(self.name, self.label).parse(raw, context).value else "no"
        return Reading(option, option)


def rank_input(name: str, label: Text, hint: Text | None = None) -> Whole:
    return Whole(name, label, 1, TOP_RANK, default=1, hint=hint)


def reading_if(work: Working, ruling: str, matters: object) -> str:
    """The table's reading. Asking puts its switch beside the result, so only ask where it `matters`."""
    return work.reading(ruling) if matters else OURS


def explain_opposed(work: Working, rank: int, source: Text, ruling: str | None = None, modifier: int = 0) -> int:
    """The terms of the value `difficulty`, for a roll against an attribute or a rank."""
    work.add("difficulty", tasks.OPPOSED_BASE, OPPOSED_ROLL, "task-rolls#opposed")
    work.add("difficulty", rank, source, ruling=ruling)
    if modifier:
        work.add("difficulty", modifier, DEFENCE_BONUS, "task-rolls#modifiers")
    return tasks.opposed(rank) + modifier


def explain_odds(
    work: Working,
    score: int,
    difficulty: int,
    names: dict[tasks.Degree, Text] = DEGREES,
    odds: tasks.Odds | None = None,
) -> tasks.Odds:
    """The odds of a task roll, with what the dice must show and its chart. A plot point gives other `odds`."""
    odds, needed = odds or tasks.odds(score, difficulty), difficulty - score
    work.say(
        t(
            "The dice need {difficulty} − {score} = {needed} or more, and {extreme} or more for an extreme success.",
            difficulty=difficulty,
            score=score,
            needed=needed,
            extreme=needed + tasks.EXTREME_MARGIN,
        ),
        rule="task-rolls#roll",
    )
    work.chart(
        breakdown(
            t("Odds of the roll"),
            Bar(names["failure"], odds.failure, "bad"),
            Bar(names["success"], odds.ordinary),
            Bar(names["extreme"], odds.extreme, "best"),
        )
    )
    return odds


def explain_attempt(work: Working, attempt: tasks.Attempt, names: dict[tasks.Degree, Text] = DEGREES) -> tasks.Odds:
    if attempt.bought:
        work.say(t("A plot point makes that roll succeed."), "plot-points#spending")
    return explain_odds(work, attempt.score, attempt.difficulty, names, attempt.odds)


def explain_ailment(work: Working, ailment: int) -> None:
    if ailment:
        work.add("difficulty", ailment, AILMENT.label, "task-rolls#modifiers", ruling="best-bonus")


def read_roll(
    dice: Roll, attempt: tasks.Attempt, names: Mapping[tasks.Degree, Text] = TRIES, label: Text | None = None
) -> tuple[tasks.Degree, Text] | None:
    """How two real dice did, and a line that says so. None when nobody rolled. `label` names the attribute."""
    if (roll := take_pair(dice, attempt.score)) is None:
        return None
    return attempt.degree(roll), roll_line(names[attempt.degree(roll)], attempt, roll, dice.faces, label)


def sum_line(attempt: tasks.Attempt, roll: int, faces: tuple[int, ...] = (), label: Text | None = None) -> Text:
    """Such as "7 on the dice + Prowess 5 + bonus 3 = 15"."""
    rank = attempt.attribute
    attribute = t("+ {label} {n}", label=label, n=rank) if label else t("+ attribute {n}", n=rank)
    bonus = t("+ bonus {n}", n=attempt.bonus) if attempt.bonus else None
    return joined(on_the_dice(roll, faces), attribute, bonus, "=", attempt.score + roll)


def roll_line(
    result: Text, attempt: tasks.Attempt, roll: int, faces: tuple[int, ...] = (), label: Text | None = None
) -> Text:
    if attempt.bought and attempt.score + roll < attempt.difficulty:
        result = t("{result}, for a plot point", result=result)
    total = sum_line(attempt, roll, faces, label)
    return t("{result}: {total}, against a difficulty of {n}.", result=result, total=total, n=attempt.difficulty)


def rolls_line(rolls: Sequence[int], scores: Sequence[int]) -> Text:
    """How several rolls were read: each one's dice, then what was added."""
    sums = tuple(
        joined(on_the_dice(roll), "+", score, "=", roll + score) for roll, score in zip(rolls, scores, strict=True)
    )
    return t("Rolled: {sums}.", sums=sums)


def run_line(rolls: Sequence[int], score: int) -> Text:
    return t("The dice came to {totals}, before adding {score}.", totals=tuple(rolls), score=score)


def loss_line(dealt: int, overwhelming: bool = False) -> Text:
    how = t(", if overwhelming") if overwhelming else ""
    return t("That costs {dealt} Endurance{how}.", dealt=dealt, how=how) if dealt else t("That costs no Endurance.")


def read_attack(work: Working, dice: Roll, attempt: tasks.Attempt, rating: int | None, protection: int) -> Values:
    """Carry real dice through to damage. An extreme success is taken as overwhelming."""
    if not (rolled := read_roll(dice, attempt, BLOWS)):
        work.redraw("blow", unsettled=True)
        return {}
    degree, line = rolled
    work.redraw(
        "blow", rating=damage.rating_reached(degree, rating) if rating is not None and degree != "failure" else 0
    )
    dealt = None if rating is None else damage.dealt(degree, rating, protection)
    values: Values = {"degree": Named(degree, RESULTS[degree])}
    if dealt is not None:
        values["damage_dealt"] = dealt
    work.rolled(line if dealt is None or degree == "failure" else joined(line, loss_line(dealt, degree == "extreme")))
    return values


def explain_stunning(work: Working) -> None:
    text = t("Stunning damage: keep a separate tally, and erase it after the fight.")
    work.say(text, "damage#stunning", ruling="stunning")
    work.redraw("blow", stunning=True)


def explain_rating(work: Working, rank: int, rating: int | None) -> int:
    """A rank sets the difficulty of resisting an attack. It is the damage rating only if no other is given."""
    if rating is None:
        work.say(t("No damage rating is given, so the rank, {n}, stands for it.", n=rank), "damage#rating")
    return rank if rating is None else rating


def explain_damage(work: Working, rating: int, layers: tuple[int, ...], penetrating: bool = False) -> int:
    """Take protection off a rating, as the terms of the value `damage`."""
    rule, best = "damage#protection", max(layers, default=0)
    protection = damage.protection_value(layers, penetrating)
    work.add("damage", rating, terms.DAMAGE_RATING, rule)
    for layer in sorted(layers)[:-1]:
        work.strike(-layer, t("A weaker layer of protection, which does not count"), rule)
    if best:
        work.add("damage", -best, terms.PROTECTION, rule)
    if protection < best:
        work.add("damage", best - protection, t("A penetrating attack ignores half of the protection"), rule)
    if protection > rating:
        work.add("damage", protection - rating, t("Damage stops at 0"), rule)
    work.draw("blow", rating=rating, protection=protection, switches=work.switches)
    return damage.damage(rating, protection)
