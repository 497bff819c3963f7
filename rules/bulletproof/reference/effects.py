"""The three effects of an extreme success, side by side."""

from rules.bulletproof import damage, effects, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.rolling import pair_input, take_pair
from rules.bulletproof.reference.shared import (
    DAMAGE_ON_HIT,
    FINAL_DIFFICULTY,
    HIGHEST_RATING,
    LAYERS,
    OWN_RATING,
    PENETRATING,
    POWER_RANK,
    explain_damage,
    explain_opposed,
    explain_rating,
    rank_input,
    read_roll,
)
from rules.core import (
    Bar,
    Chance,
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

STAYS_UP = t("Stays up")
KEEPS_TURN = t("Keeps the turn")
KEEPS_POWERS = t("Powers stay on")
STAGGERED = t("Loses a turn")
POWERS_DROP = t("Powers switch off")
KNOCKBACK = t("Distance flown")


def _resisted_with(attribute: Text) -> Text:
    return t("{attribute} against {n} + rank", attribute=attribute, n=tasks.OPPOSED_BASE)


extreme_effects = Table(
    "extreme_effects",
    t("Extreme success: pick one"),
    (t("Attack"), t("Resisted by"), t("Effect")),
    lambda: [
        Row(
            "overwhelming",
            (
                terms.OVERWHELMING,
                None,
                t("{n:+} rank for this attack", n=damage.OVERWHELMING),
            ),
        ),
        Row(
            "smashing",
            (
                terms.SMASHING,
                _resisted_with(terms.BRAWN),
                t("Thrown back and prone: read the margin of failure in the Throws column"),
            ),
        ),
        Row(
            "staggering",
            (
                terms.STAGGERING,
                _resisted_with(terms.WILLPOWER),
                t("Loses a turn; Willpower against {n} to keep powers on", n=effects.KEEP_POWERS_DIFFICULTY),
            ),
        ),
    ],
)

knockback = Table(
    "knockback",
    t("Smashed away"),
    (t("Margin of failure"), KNOCKBACK),
    lambda: (Row(margin, (margin, metres(effects.knockback(margin)))) for margin in range(1, 9)),
    notes=[t("For a larger margin, read the Throws column of the benchmarks table.")],
)


@calculator(
    "extreme",
    t("Which effect to pick?"),
    rule="attacks#extreme",
    inputs=[
        Whole("rank", POWER_RANK, 1, HIGHEST_RATING, default=1),
        OWN_RATING,
        LAYERS,
        rank_input("brawn", t("Target's Brawn")),
        rank_input("willpower", t("Target's Willpower")),
        PENETRATING,
        pair_input("brawn_dice", t("Brawn dice")),
        pair_input("willpower_dice", t("Willpower dice")),
        pair_input("powers_dice", t("Dice to keep powers on")),
    ],
    outputs=[
        Output("extreme_damage", t("Overwhelming: damage"), main=True),
        Output("smashed", t("Smashing: flies"), main=True),
        Output("staggered", t("Staggering: loses a turn"), main=True),
        DAMAGE_ON_HIT._replace(label=t("Usual damage"), main=False),
        FINAL_DIFFICULTY._replace(label=t("Difficulty to resist")),
        Output("powers_drop", POWERS_DROP),
        Output("knockback_m", KNOCKBACK),
    ],
    example={"rank": 7, "protection": [3], "brawn": 5, "willpower": 7},
)
def extreme(
    work: Working,
    rank: int,
    rating: int | None,
    protection: tuple[int, ...],
    brawn: int,
    willpower: int,
    penetrating: bool,
    brawn_dice: Roll,
    willpower_dice: Roll,
    powers_dice: Roll,
) -> Values:
    rating = explain_rating(work, rank, rating)
    dealt = explain_damage(work, rating, protection, penetrating)
    overwhelming = damage.dealt("extreme", rating, damage.protection_value(protection, penetrating))
    raised = damage.rating_reached("extreme", rating)
    text = t("Overwhelming: with a damage rating of {rating}, the damage is {n}.", rating=raised, n=overwhelming)
    work.say(text, ruling="past-14" if raised > TOP_RANK else None)
    difficulty = explain_opposed(work, rank, POWER_RANK)
    text = t(
        "Smashing: with Brawn {brawn}, the target needs {stand} or more on the dice. If they fail, the margin of "
        "failure is a rank, and they fly the distance in its Throws column. Staggering: with Willpower {willpower}, "
        "they need {steady} or more to keep their turn.",
        brawn=brawn,
        stand=difficulty - brawn,
        willpower=willpower,
        steady=difficulty - willpower,
    )
    work.say(text, ruling="past-14" if difficulty - brawn - min(tasks.TWO_DICE.weights) > TOP_RANK else None)
    flights = effects.knockbacks(rank, brawn)
    bars = (
        Bar(metres(far), chance) if far else Bar(STAYS_UP, chance, "bad") for far, chance in flights.chances().items()
    )
    work.chart(breakdown(t("If smashing: distance flown"), *bars))
    values: Values = {
        "extreme_damage": overwhelming,
        "smashed": Chance(flights.at_least(1)),
        "staggered": Chance(effects.staggered(rank, willpower)),
        "damage": dealt,
        "difficulty": difficulty,
        "powers_drop": Chance(effects.powers_drop(rank, willpower)),
    }
    lines = []
    if roll := take_pair(brawn_dice, brawn):
        flown = values["knockback_m"] = metres(effects.knockback(difficulty - brawn - roll))
        result = t("Flies {far}", far=flown)
        lines += _resistance(brawn_dice, brawn, difficulty, STAYS_UP, result)[1]
    staggered, said = _resistance(willpower_dice, willpower, difficulty, KEEPS_TURN, STAGGERED)
    lines += said
    if staggered:
        lines += _resistance(powers_dice, willpower, effects.KEEP_POWERS_DIFFICULTY, KEEPS_POWERS, POWERS_DROP)[1]
    if lines:
        work.rolled(joined(*lines))
    return values


def _resistance(dice: Roll, score: int, difficulty: int, resisted: Text, failed: Text) -> tuple[bool, list[Text]]:
    """Whether the roll was made and failed, and its line if it was made."""
    rolled = read_roll(
        dice, tasks.Attempt(score, difficulty), {"failure": failed, "success": resisted, "extreme": resisted}
    )
    return (rolled[0] == "failure", [rolled[1]]) if rolled else (False, [])
