"""An attack's real dice: the roll to hit, the block or dodge, and the rolls against an extreme success."""

from collections.abc import Callable, Iterator, Mapping

from rules.bulletproof import attacks, t, terms
from rules.bulletproof.attacks import Check, Outcome
from rules.bulletproof.reference import effects
from rules.bulletproof.reference.rolling import PAIR, take_pair
from rules.bulletproof.reference.shared import RESULTS, roll_line
from rules.core import Named, Roll, Text, Values, Working, joined, metres

EFFECTS: dict[str, Text] = {
    "overwhelming": terms.OVERWHELMING,
    "smashing": terms.SMASHING,
    "staggering": terms.STAGGERING,
}
DICE_FIELDS = {"attack": "dice", "reaction": "reaction_dice", "resistance": "resistance_dice", "powers": "powers_dice"}
_CHOSEN = {
    "overwhelming": t("Overwhelming attack."),
    "smashing": t("Smashing attack."),
    "staggering": t("Staggering attack."),
}
_STOPPED = {
    "block": {"failure": t("The block fails"), "success": t("Blocked"), "extreme": t("Extreme block")},
    "dodge": {"failure": t("The dodge fails"), "success": t("Dodged"), "extreme": t("Extreme dodge")},
}
_AWAITED = {
    "reaction": t("Now roll the block or dodge."),
    "resistance": t("The target now rolls to resist."),
    "powers": t("The target now rolls to keep their powers on."),
}


def read_dice(
    work: Working,
    resolve: Callable[[attacks.Rolls], Outcome],
    dice: Mapping[str, Roll],
    reaction: attacks.Reaction | None,
    rated: bool,
) -> Values:
    """`dice` go by the names in `Rolls`. An attack that is not `rated` has no damage to report."""

    def take(name: str) -> int | None:
        # Any roll will do to learn the score that is added to it.
        check: Check = getattr(resolve(attacks.Rolls(**totals, **{name: PAIR.minimum()})), name)
        return take_pair(dice[name], check.score)

    totals: dict[str, int] = {}
    if not (first := take("attack")):
        return {}
    totals["attack"] = first
    while (outcome := resolve(attacks.Rolls(**totals))).awaits and (total := take(outcome.awaits)):
        totals[outcome.awaits] = total
    work.rolled(joined(*_lines(outcome, dice, reaction, rated)))
    values: Values = {"degree": Named(outcome.attack.degree, RESULTS[outcome.attack.degree])}
    if rated and outcome.awaits != "reaction":
        values["damage_dealt"] = outcome.damage
    if outcome.effect == "smashing" and outcome.resistance:
        values["knockback_m"] = metres(outcome.knockback)
    return values


def _lines(
    outcome: Outcome, dice: Mapping[str, Roll], reaction: attacks.Reaction | None, rated: bool
) -> Iterator[Text]:
    yield _line(RESULTS[outcome.attack.degree], dice["attack"], outcome.attack)
    if reaction and outcome.reaction:
        yield _line(_STOPPED[reaction][outcome.reaction.degree], dice["reaction"], outcome.reaction)
        if outcome.reaction.degree == "extreme":
            yield t("From the next round, the attacker acts after the defender.")
    if outcome.effect:
        yield _CHOSEN[outcome.effect]
    if outcome.landed and rated:
        yield t("Endurance lost: {dealt}{how}.", dealt=outcome.damage, how=_how(outcome))
    if outcome.resistance:
        yield _line(_resistance(outcome), dice["resistance"], outcome.resistance)
    if outcome.powers:
        kept = effects.POWERS_DROP if outcome.powers.failed else effects.KEEPS_POWERS
        yield _line(kept, dice["powers"], outcome.powers)
    if outcome.awaits:
        yield joined(_AWAITED[outcome.awaits], t("Type the 2d6 alone: the attribute is added for you."))


def _how(outcome: Outcome) -> Text | str:
    return t(" (stunning damage)") if outcome.stunning and outcome.damage else ""


def _resistance(outcome: Outcome) -> Text:
    if outcome.effect == "smashing":
        return t("Flies {far}", far=metres(outcome.knockback)) if outcome.knockback else effects.STAYS_UP
    return effects.STAGGERED if outcome.staggered else effects.KEEPS_TURN


def _line(result: Text, dice: Roll, check: Check) -> Text:
    if check.total < check.difficulty and not check.failed:
        result = t("{result}, for a plot point", result=result)
    return roll_line(result, dice, check.score, check.total, check.difficulty)
