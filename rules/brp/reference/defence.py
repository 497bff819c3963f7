"""The target's parry or Dodge: its inputs, its table and its working."""

from rules.brp import attack_odds, character, defences, rolls, t, terms
from rules.brp.attacks import Attack
from rules.brp.reference.circumstances import HIGHEST_SKILL, Roller, explain_chance
from rules.brp.reference.rolls import special_rolls
from rules.brp.reference.shared import DEGREES, FROM_OUTSIDE, HIGHEST_CHARACTERISTIC, span
from rules.core import Chance, Choice, Faces, Field, Flag, Percent, Row, Table, Text, Values, Whole, Working, joined

RULE = "combat#defence"
DEFENCES: dict[str, Text] = {"none": t.context("defence", "None"), "parry": terms.PARRY, "dodge": terms.DODGE}
HITS: dict[defences.Hit, Text] = {"none": t("No hit"), "ordinary": t("Ordinary hit"), "special": t("Special hit")}
DEFENCE_CHANCE = t("Chance of the defence")
DEFENDED = t("Parried or dodged")
SHIELD_CHANCES = t(
    "{target}% for a small one, {full}% for a full one, {large}% for a large one, {kneeling}% kneeling behind it",
    **defences.SHIELDS,
)

_SKILL = t("Parry or Dodge skill")
_DEFENDING = ("defence", ("parry", "dodge"))
_DEFENDER = Roller("defence_chance", _SKILL, "defence_pow")
_TABLED_ATTACKS: tuple[rolls.Degree, ...] = ("special", "success")
_TABLED_DEFENCES: tuple[rolls.Degree, ...] = ("special", "success", "failure")

DEFENCE_DICE = Faces("defence_dice", t("The target's d100"), rolls.SIDES, when=_DEFENDING)


def defence_inputs(rare: bool = False) -> list[Field]:
    hint = t("For an untrained Dodge, type DEX × {n}", n=character.DODGE_PER_DEX)
    in_the_dark = t("Type the Power score, for total darkness only")
    return [
        Choice("defence", t("Target's defence"), DEFENCES, default="none", rare=rare),
        Whole(
            "defence_skill", _SKILL, 0, HIGHEST_SKILL, default=0, percent=True, hint=hint, when=_DEFENDING, rare=rare
        ),
        Whole(
            "defence_pow", t("Target's POW"), 1, HIGHEST_CHARACTERISTIC, hint=in_the_dark, when=_DEFENDING, rare=True
        ),
        Flag("night_vision", t("The target has night vision"), when=_DEFENDING, rare=True),
    ]


def weapon_damage(exchange: defences.Exchange) -> Text | None:
    if exchange.parrying_weapon:
        return t("The parrying weapon takes {n:point|points}.", n=exchange.parrying_weapon)
    if exchange.attacking_weapon:
        return t("The attacker's weapon takes {n:point|points}.", n=exchange.attacking_weapon)
    return None


def _row(attack: rolls.Degree, defended: rolls.Degree) -> Row:
    exchange = defences.exchange(attack, defended, "parry")
    result = joined(t("{result}.", result=HITS[exchange.hit]), weapon_damage(exchange))
    return Row(f"{attack}_{defended}", (DEGREES[attack], DEGREES[defended], result))


exchanges = Table(
    "defence",
    t("An attack against a parry or a Dodge"),
    (t("Attack"), t("Defence"), t("Result")),
    lambda: [_row(attack, defended) for attack in _TABLED_ATTACKS for defended in _TABLED_DEFENCES],
    notes=[
        t("Only a parry damages a weapon, and only a melee weapon. Firearms can be neither parried nor dodged."),
        FROM_OUTSIDE,
    ],
    rulings=["defending", "broken-weapons"],
)


def explain_chance_to_defend(work: Working, attack: Attack) -> Values:
    target = attack.target
    if not attack.is_defended():
        if target.defence != "none":
            text = t("A firearm can be neither parried nor dodged.")
            work.say(text, RULE)
            work.conclude(text)
        return {}
    if target.defence == "parry" and defences.is_missile(attack.attacker.weapon):
        text = t(
            "Parrying a missile takes a shield, whose flat chance replaces the skill: {chances}.",
            chances=SHIELD_CHANCES,
        )
        work.say(text, RULE, "missiles")
        if target.defence_skill not in defences.SHIELDS.values():
            work.conclude(text)
    chance = explain_chance(work, target.defence_skill, attack.hindrances(), target.defence_pow, 0, _DEFENDER)
    return {"defence_chance": Percent(chance)}


def explain_defence(work: Working, attack: Attack, odds: attack_odds.Odds) -> Values:
    if not attack.is_defended():
        return {}
    chance = attack.defence_chance()
    text = t(
        "The defence succeeds on {success}, and is special on {special}.",
        success=span(1, rolls.highest_success(chance)),
        special=special_rolls(chance, attack.readings.special_rounding),
    )
    work.say(text, RULE, "defending")
    text = t(
        "A defence whose success is at least as good as the attack's cancels it. That stops {defended} of all "
        "attacks. An ordinary success in defence turns a special attack into an ordinary hit. In the end, "
        "{ordinary} of attacks are ordinary hits and {special} are special hits.",
        defended=Chance(odds.defended),
        ordinary=Chance(odds.ordinary),
        special=Chance(odds.special),
    )
    work.say(text, RULE)
    return {"defended": Chance(odds.defended)}
