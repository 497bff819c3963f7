"""An attack's real dice: the roll to hit, the block or dodge, and the rolls against an extreme success."""

from collections.abc import Iterator, Mapping

from rules.bulletproof import attacks, damage, t, tasks, terms
from rules.bulletproof.attacks import Check, Outcome, Setup
from rules.bulletproof.reference.rolling import PAIR, take_pair
from rules.bulletproof.reference.shared import ATTRIBUTES, BLOWS, RESULTS, loss_line, roll_line
from rules.core import Choice, Named, Roll, Text, Values, Working, joined, metres

AIMED_WITH = {name: ATTRIBUTES[name] for name in ("prowess", "accuracy", "willpower")}
AIMING = Choice("aimed_with", t("Aimed with"), AIMED_WITH, blank=t("Not stated"), rare=True)
DAMAGED = {attacks.ENDURANCE: terms.ENDURANCE, **ATTRIBUTES, "power": t("A power"), "object": t("An object")}
DAMAGES = Choice("damages", t("What it damages"), DAMAGED, default=attacks.ENDURANCE, rare=True)
EFFECTS: dict[str, Text] = {
    "overwhelming": terms.OVERWHELMING,
    "smashing": terms.SMASHING,
    "staggering": terms.STAGGERING,
}
DICE_FIELDS = {"attack": "dice", "reaction": "reaction_dice", "resistance": "resistance_dice", "powers": "powers_dice"}
_CHOSEN = {
    "overwhelming": t("It is overwhelming."),
    "smashing": t("It is smashing."),
    "staggering": t("It is staggering."),
}
_STOPPED = {
    "block": {
        "failure": t("The block fails"),
        "success": t("The target blocks it"),
        "extreme": t("The block is an extreme success"),
    },
    "dodge": {
        "failure": t("The dodge fails"),
        "success": t("The target dodges it"),
        "extreme": t("The dodge is an extreme success"),
    },
}
_LOSSES = {"power": t("That costs a power {n:rank|ranks}."), "object": t("The object takes {n} damage.")}
_AWAITED = {
    "reaction": t("Now roll the block or dodge."),
    "resistance": t("The target now rolls to resist."),
    "powers": t("The target now rolls to keep their powers on."),
}


def read_dice(work: Working, setup: Setup, dice: Mapping[str, Roll], aimed_with: str | None, rated: bool) -> Values:
    """`dice` go by the names in `Rolls`. An attack that is not `rated` has no damage to report."""

    def take(name: str) -> int | None:
        # Any roll will do to learn the score that is added to it.
        check: Check = getattr(setup.resolve(attacks.Rolls(**totals, **{name: PAIR.minimum()})), name)
        return take_pair(dice[name], check.score)

    totals: dict[str, int] = {}
    if not (first := take("attack")):
        return {}
    totals["attack"] = first
    while (outcome := setup.resolve(attacks.Rolls(**totals))).awaits and (total := take(outcome.awaits)):
        totals[outcome.awaits] = total
    work.rolled(outcome_line(setup, outcome, aimed_with, {name: roll.faces for name, roll in dice.items()}, rated))
    values: Values = {"degree": Named(outcome.attack.degree, RESULTS[outcome.attack.degree])}
    if rated and outcome.awaits != "reaction":
        values["damage_dealt"] = outcome.damage
        rating = attacks.boosted(setup.attacker, setup.situation).rating
        rating += damage.OVERWHELMING * (outcome.effect == "overwhelming")
        work.redraw("blow", rating=rating * outcome.landed, unsettled=False)
    if outcome.effect == "smashing" and outcome.resistance:
        values["knockback_m"] = metres(outcome.knockback)
    return values


def outcome_line(
    setup: Setup,
    outcome: Outcome,
    aimed_with: str | None,
    faces: Mapping[str, tuple[int, ...]] | None = None,
    rated: bool = True,
) -> Text:
    attacker, target = setup.attacker, setup.target

    def line(name: str, result: Text, attribute: int, label: Text | None) -> Text:
        check: Check = getattr(outcome, name)
        attempt = tasks.Attempt(attribute, check.difficulty, check.score - attribute, bought=not check.failed)
        return roll_line(result, attempt, check.total - check.score, (faces or {}).get(name, ()), label)

    def lines() -> Iterator[Text]:
        yield line("attack", BLOWS[outcome.attack.degree], attacker.attribute, AIMED_WITH.get(aimed_with or ""))
        if target.reaction and outcome.reaction:
            label = terms.PROWESS if target.reaction == "block" else terms.AGILITY
            result = _STOPPED[target.reaction][outcome.reaction.degree]
            usual = attacker.damages == attacks.ENDURANCE
            yield line("reaction", result, target.reaction_attribute, label if usual else terms.RANK)
            if outcome.reaction.degree == "extreme":
                yield t("From the next round, the attacker acts after the defender.")
        if outcome.effect:
            yield _CHOSEN[outcome.effect]
        if outcome.landed and rated:
            yield damage_line(outcome.damage, attacker.damages, outcome.stunning)
        if outcome.resistance:
            label = terms.BRAWN if outcome.effect == "smashing" else terms.WILLPOWER
            yield line("resistance", _resistance(outcome), outcome.resistance.score, label)
        if outcome.powers:
            kept = t("The target's powers switch off") if outcome.powers.failed else t("The target's powers stay on")
            yield line("powers", kept, outcome.powers.score, terms.WILLPOWER)
        if outcome.awaits:
            yield joined(_AWAITED[outcome.awaits], t("Type the 2d6 alone: the attribute is added for you."))

    return joined(*lines())


def damage_line(points: int, damages: str, stunning: bool) -> Text:
    if damages != attacks.ENDURANCE:
        line = _LOSSES.get(damages) or t("That costs {n:rank|ranks} of {what}.")
        return line.filled(n=points, what=DAMAGED[damages])
    return t("That costs {n} Endurance, as stunning damage.", n=points) if stunning and points else loss_line(points)


def _resistance(outcome: Outcome) -> Text:
    if outcome.effect == "smashing":
        far = metres(outcome.knockback)
        return t("The target flies {far}", far=far) if outcome.knockback else t("The target stays up")
    return t("The target is staggered") if outcome.staggered else t("The target keeps their turn")
