"""From a skill to a chance: the circumstances as inputs, as steps and as a table."""

from collections.abc import Sequence

from rules.brp import rolls, situations, terms, timing
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC, span
from rules.core import Choices, InputError, Row, Table, Text, Whole, Working

HIGHEST_SKILL = 300
_ROLL = "rolls#roll"
_DISPUTED = 96
"""From this roll up, another reading has every roll fail."""

NAMES = {
    "easy": terms.EASY,
    "difficult": terms.DIFFICULT,
    "ambush": Text("Shooting from ambush", "Tir en embuscade"),
    "backstab": terms.BACKSTAB,
    "against_backstab": Text("Defending against a backstab", "Défense contre une attaque sournoise"),
    "cover": Text("Shooting at a target in cover", "Tir sur une cible à couvert"),
    "near_darkness": Text("Near darkness", "Obscurité presque totale"),
    "total_darkness": Text("Total darkness", "Obscurité totale"),
    "into_melee": Text("Firing into melee", "Tir dans la mêlée"),
    "both_engaged": Text("Shooter and target in melee", "Tireur et cible en mêlée"),
    "knockout": Text("Trying to knock out", "Tenter d'assommer"),
}
_RULES = {
    "easy": _ROLL,
    "difficult": _ROLL,
    "ambush": "combat#ambush",
    "backstab": "combat#backstab",
    "against_backstab": "combat#backstab",
    "cover": "combat#cover",
    "near_darkness": "combat#darkness",
    "total_darkness": "combat#darkness",
    "into_melee": "combat#melee",
    "both_engaged": "combat#melee",
    "knockout": "combat#knockout",
}
_SITUATIONS = [key for key in NAMES if _RULES[key] != _ROLL]

SKILL = Whole("skill", terms.SKILL, 0, HIGHEST_SKILL, default=0, percent=True)
MODIFIER = Whole("modifier", Text("Flat modifier", "Modificateur fixe"), -100, 100, default=0, percent=True, rare=True)


def pow_input(rare: bool = False) -> Whole:
    hint = Text("For total darkness", "Si obscurité totale")
    return Whole("pow", terms.POW, 1, HIGHEST_CHARACTERISTIC, rare=rare, hint=hint)


def circumstances_input(without: Sequence[str] = (), rare: bool = False) -> Choices:
    options = {key: name for key, name in NAMES.items() if key not in without}
    return Choices("circumstances", Text("Circumstances", "Circonstances"), options, rare=rare)


def _effect(key: str) -> Text:
    if key == "into_melee":
        return Text("{n} points", "{n} points", n=situations.INTO_MELEE)
    if key == "total_darkness":
        return Text("Difficult, POW% at most", "Difficile, POU % au plus")
    return terms.EASY if key in situations.EASY else terms.DIFFICULT


def _situation_rows() -> list[Row]:
    ranks = Text("DEX rank {n}", "Rang de DEX {n}", n=-timing.WEAPON_CHANGE)
    others = {
        "melee_ambush": (
            Text("Ambushed in melee", "Pris en embuscade en mêlée"),
            Text("Parry or Dodge only", "Parade ou Esquive seulement"),
        ),
        "noticing": (Text("Noticing a backstab", "Sentir venir une attaque sournoise"), terms.DIFFICULT),
        "weapon_change": (Text("Drawing or stowing a weapon", "Dégainer ou ranger une arme"), ranks),
        "dropping": (Text("Dropping a weapon", "Lâcher une arme"), Text("Free", "Gratuit")),
    }
    return [*(Row(key, (NAMES[key], _effect(key))) for key in _SITUATIONS), *(Row(*row) for row in others.items())]


situation_table = Table(
    "situations",
    Text("Combat modifiers", "Modificateurs de combat"),
    (Text("Situation", "Situation"), Text("Effect", "Effet")),
    _situation_rows,
    rulings=["stacking", "total-darkness", "into-melee"],
)


def explain_chance(work: Working, skill: int, circumstances: Sequence[str], power: int | None, modifier: int) -> int:
    """Work out the chance, as the terms of the value `chance`."""
    if "total_darkness" in circumstances and power is None:
        raise InputError("missing", Text("Total darkness needs POW.", "L'obscurité totale demande le POU."), "pow")
    adjusted = situations.adjust(skill, circumstances, power, modifier)
    work.add("chance", skill, terms.SKILL, _ROLL)
    _explain_scaling(work, adjusted.scaled - skill, circumstances)
    if "total_darkness" in circumstances:
        limit = Text("In total darkness, POW {n} is the limit", "Dans le noir, le POU de {n} sert de plafond", n=power)
        work.add("chance", adjusted.capped - adjusted.scaled, limit, "combat#darkness", "total-darkness")
    if adjusted.melee:
        work.add("chance", adjusted.melee, NAMES["into_melee"], "combat#melee", "into-melee")
    elif "into_melee" in circumstances:
        work.strike(situations.INTO_MELEE, NAMES["into_melee"], "combat#melee", "into-melee")
    if modifier:
        work.add("chance", modifier, MODIFIER.label, _ROLL, "stacking")
    if shortfall := adjusted.chance - (adjusted.capped + adjusted.melee + modifier):
        work.add("chance", shortfall, Text("The chance stops at 0", "Les chances s'arrêtent à 0"), _ROLL, "stacking")
    for key in circumstances:
        if key in _SITUATIONS:
            work.highlight("situations", key)
    return adjusted.chance


def explain_odds(work: Working, chance: int) -> rolls.Odds:
    highest = rolls.highest_success(chance)
    text = Text("The d100 succeeds on {rolls}.", "Le d100 réussit sur {rolls}.", rolls=span(1, highest))
    work.say(text, "rolls#degrees", "extreme-rolls" if highest != chance or chance >= _DISPUTED else None)
    return rolls.odds(chance)


def _explain_scaling(work: Working, change: int, circumstances: Sequence[str]) -> None:
    easier = [key for key in circumstances if key in situations.EASY]
    harder = [key for key in circumstances if key in situations.DIFFICULT]
    reasons = easier + harder
    if not reasons:
        return
    if easier and harder:
        effect = Text("Easy and Difficult cancel", "Facile et Difficile s'annulent")
    elif easier:
        effect = Text("Easy, so doubled", "Facile, donc le double")
    else:
        effect = Text("Difficult, so halved and rounded up", "Difficile, donc la moitié arrondie au supérieur")
    for key in reasons:
        if key in _SITUATIONS:
            kind = terms.EASY if key in easier else terms.DIFFICULT
            work.say(Text("{name}: {kind}.", "{name} : {kind}.", name=NAMES[key], kind=kind), _RULES[key])
    work.add("chance", change, effect, _ROLL, "stacking" if len(reasons) > 1 else None)
