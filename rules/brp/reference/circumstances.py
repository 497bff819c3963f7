"""From a skill to a chance: the circumstances as inputs, as steps and as a table."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.brp import rolls, situations, t, terms, timing
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC, span
from rules.core import OURS, Choices, InputError, Row, Table, Text, Whole, Working

HIGHEST_SKILL = 300
_ROLL = "rolls#roll"
_DISPUTED = 96
"""From this roll up, another reading has every roll fail."""

NAMES = {
    "easy": terms.EASY,
    "difficult": terms.DIFFICULT,
    "ambush": t("Shooting from ambush"),
    "backstab": terms.BACKSTAB,
    "against_backstab": t("Defending against a backstab"),
    "against_missile": t("Dodging a missile"),
    "cover": t("Shooting at a target in cover"),
    "near_darkness": t("Near darkness"),
    "total_darkness": t("Total darkness"),
    "into_melee": t("Firing into melee"),
    "both_engaged": t("Shooter and target in melee"),
    "knockout": t("Trying to knock out"),
}
_SHORT_NAMES = {
    "ambush": t("Ambush shot"),
    "cover": t("Target in cover"),
    "both_engaged": t("Shooter in melee too"),
    "knockout": t("Knock out"),
}
"""For the boxes to tick, which must fit a phone."""
_RULES = {
    "easy": _ROLL,
    "difficult": _ROLL,
    "ambush": "combat#ambush",
    "backstab": "combat#backstab",
    "against_backstab": "combat#backstab",
    "against_missile": "combat#defence",
    "cover": "combat#cover",
    "near_darkness": "combat#darkness",
    "total_darkness": "combat#darkness",
    "into_melee": "combat#melee",
    "both_engaged": "combat#melee",
    "knockout": "combat#knockout",
}
_SITUATIONS = [key for key in NAMES if _RULES[key] != _ROLL]
_TABULATED = [key for key in _SITUATIONS if key != "against_missile"]
"""Those of our source."""
DEFENDING = ("against_backstab", "against_missile")

SKILL = Whole("skill", terms.SKILL, 0, HIGHEST_SKILL, default=0, percent=True)
MODIFIER = Whole("modifier", t("Flat modifier"), -100, 100, default=0, percent=True, rare=True)


class Roller(NamedTuple):
    """Whose chance is being worked out: the value that it adds up to, its first term, and the input that holds POW."""

    value: str = "chance"
    skill: Text = terms.SKILL
    pow_field: str = "pow"


_ACTOR = Roller()


def pow_input(rare: bool = False) -> Whole:
    hint = t("Type the Power score, for total darkness only")
    return Whole("pow", terms.POW, 1, HIGHEST_CHARACTERISTIC, rare=rare, hint=hint)


def circumstances_input(without: Sequence[str] = (), rare: bool = False) -> Choices:
    options = {key: _SHORT_NAMES.get(key, name) for key, name in NAMES.items() if key not in without}
    return Choices("circumstances", t("Circumstances"), options, rare=rare)


def _effect(key: str) -> Text:
    if key == "into_melee":
        return t("{n} points", n=situations.INTO_MELEE)
    if key == "total_darkness":
        return t("Difficult, and limited to POW")
    return terms.EASY if key in situations.EASY else terms.DIFFICULT


def _situation_rows() -> list[Row]:
    ranks = t("DEX rank {n}", n=-timing.WEAPON_CHANGE)
    others = {
        "melee_ambush": (
            t("Ambushed in melee"),
            t("Parry or Dodge only"),
        ),
        "noticing": (t("Noticing a backstab"), terms.DIFFICULT),
        "weapon_change": (t("Drawing or stowing a weapon"), ranks),
        "dropping": (t("Dropping a weapon"), t("Free")),
    }
    return [*(Row(key, (NAMES[key], _effect(key))) for key in _TABULATED), *(Row(*row) for row in others.items())]


situation_table = Table(
    "situations",
    t("Combat modifiers"),
    (t("Situation"), t("Effect")),
    _situation_rows,
    rulings=["stacking", "total-darkness", "into-melee"],
)


def readings(work: Working, circumstances: Collection[str]) -> tuple[str, str]:
    """The table's readings of total darkness and of firing into melee, where they apply."""
    return (
        work.reading("total-darkness") if "total_darkness" in circumstances else OURS,
        work.reading("into-melee") if situations.fires_from_outside(circumstances) else OURS,
    )


def explain_chance(
    work: Working, skill: int, circumstances: Collection[str], power: int | None, modifier: int, roller: Roller = _ACTOR
) -> int:
    """Work out the chance, as the terms of the roller's value."""
    if "total_darkness" in circumstances and power is None:
        raise InputError(
            "missing", t("Type the Power (POW) score: it limits the chance in total darkness."), roller.pow_field
        )
    value, (darkness, into_melee) = roller.value, readings(work, circumstances)
    adjusted = situations.adjust(skill, circumstances, power, modifier, darkness, into_melee)
    work.add(value, skill, roller.skill, _ROLL)
    _explain_scaling(work, value, adjusted.scaled - skill, circumstances)
    if "total_darkness" in circumstances:
        times = power if darkness == OURS else f"{power} × {situations.LENIENT_POW_MULTIPLIER}"
        limit = t("In total darkness, the chance is limited to POW {n}", n=times)
        work.add(value, adjusted.capped - adjusted.scaled, limit, "combat#darkness", "total-darkness")
    if situations.fires_from_outside(circumstances):
        text = NAMES["into_melee"] if into_melee == OURS else t("Firing into melee costs a fifth of the chance")
        work.add(value, adjusted.melee, text, "combat#melee", "into-melee")
    elif "into_melee" in circumstances:
        work.strike(situations.INTO_MELEE, NAMES["into_melee"], "combat#melee", "into-melee")
    if modifier:
        work.add(value, modifier, MODIFIER.label, _ROLL, "stacking")
    if shortfall := adjusted.chance - (adjusted.capped + adjusted.melee + modifier):
        work.add(value, shortfall, t("The chance stops at 0"), _ROLL, "stacking")
    for key in circumstances:
        if key in _TABULATED:
            work.highlight("situations", key)
    return adjusted.chance


def explain_success(work: Working, chance: int) -> int:
    """The highest roll that succeeds."""
    highest = rolls.highest_success(chance)
    text = t("The d100 succeeds on {rolls}.", rolls=span(1, highest))
    work.say(text, "rolls#degrees", "extreme-rolls" if highest != chance or chance >= _DISPUTED else None)
    return highest


def _explain_scaling(work: Working, value: str, change: int, circumstances: Collection[str]) -> None:
    easier = [key for key in circumstances if key in situations.EASY]
    harder = [key for key in circumstances if key in situations.DIFFICULT]
    reasons = easier + harder
    if not reasons:
        return
    if easier and harder:
        effect = t("Easy and Difficult cancel")
    elif easier:
        effect = t("Easy, so doubled")
    else:
        effect = t("Difficult, so halved and rounded up")
    for key in reasons:
        if key in _SITUATIONS:
            kind = terms.EASY if key in easier else terms.DIFFICULT
            work.say(
                t("{name}: {kind}.", name=NAMES[key], kind=kind), _RULES[key], None if key in _TABULATED else "missiles"
            )
    work.add(value, change, effect, _ROLL, "stacking" if len(reasons) > 1 else None)
