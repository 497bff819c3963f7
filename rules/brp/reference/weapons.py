"""A weapon's damage: its inputs, its share of the damage bonus, and what a hit deals."""

from rules.brp import attack_odds, damage, t, terms
from rules.brp.attacks import Attack, Attacker
from rules.brp.reference.shared import FROM_OUTSIDE
from rules.core import MAX_DICE, Choice, Dice, DiceExpression, Faces, InputError, Mean, Row, Table, Text, Working
from rules.core.inputs.parsing import parse_dice

_WEAPONS: dict[damage.Weapon, Text] = {
    "melee": t("Melee weapon"),
    "thrown": t("Thrown weapon"),
    "bow": t("Bow"),
    "firearm": t("Firearm"),
}
_SHARES = {1: t("In full"), damage.HALF: t("Half"), 0: t.context("damage bonus", "None")}
_KIND = t("Kind of weapon")

DAMAGE = Dice("damage", t("Weapon's damage"), default="1D6", hint=t("Leave out the damage bonus"))
DAMAGE_BONUS = Dice("damage_bonus", terms.DAMAGE_BONUS, default="0", hint=t("Type the whole bonus, such as +1D4"))
BONUS = Choice(
    "bonus",
    t("Share of the damage bonus"),
    {name: _SHARES[share] for name, share in damage.SHARES.items()},
    blank=t("By kind of weapon"),
    rare=True,
)
DAMAGE_DICE = Faces(
    "damage_dice", t("Damage dice"), 100, hint=t("Type the faces, weapon first, or their total without any flat bonus")
)

bonus_by_weapon = Table(
    "weapon_bonus",
    t("Damage bonus by weapon"),
    (_KIND, terms.DAMAGE_BONUS),
    lambda: [Row(key, (name, _SHARES[damage.BONUS_SHARES[key]])) for key, name in _WEAPONS.items()],
    notes=[FROM_OUTSIDE],
    rulings=["half-bonus"],
)


def weapon_input(default: damage.Weapon = "melee", without: tuple[damage.Weapon, ...] = ()) -> Choice:
    return Choice("weapon", _KIND, {key: name for key, name in _WEAPONS.items() if key not in without}, default=default)


def explain_dice(work: Working, attacker: Attacker) -> DiceExpression:
    """The dice that a hit rolls. Each of the two inputs is within the limits, but their sum may not be."""
    share = damage.bonus_share(attacker.weapon, attacker.bonus)
    if share == damage.HALF and not damage.can_halve(attacker.damage_bonus):
        message = t("Type the whole bonus as one term, such as 1D4: this weapon halves it.")
        raise InputError("not_one_term", message, DAMAGE_BONUS.name)
    dice = Attack(attacker).damage_dice()
    if len(dice.sides()) > MAX_DICE or dice.scales:
        _check_limits(dice)
    if attacker.damage_bonus != damage.NO_DICE:
        if share == 1:
            text = t("This weapon adds the whole damage bonus, so a hit rolls {dice}.", dice=str(dice))
        elif share:
            text = t("This weapon adds half of the damage bonus, rounded up, so a hit rolls {dice}.", dice=str(dice))
        else:
            text = t("This weapon adds no damage bonus, so a hit rolls {dice}.", dice=str(dice))
        work.say(text, "combat#damage", "half-bonus" if share == damage.HALF else None)
        if not attacker.bonus:
            work.highlight("weapon_bonus", attacker.weapon)
    return dice


def explain_hits(work: Working, attack: Attack) -> attack_odds.Means:
    dice, armour, means = explain_dice(work, attack.attacker), attack.target.armour, attack_odds.means(attack)
    less = t(", less {n} for armour", n=armour) if armour else ""
    text = t(
        "An ordinary hit deals {dice}{less}: {mean} on average.", dice=str(dice), less=less, mean=Mean(means.ordinary)
    )
    work.say(text, "combat#attack")
    text = t(
        "A special hit adds the weapon's maximum damage, {n}, and deals {mean} on average.",
        n=damage.special_extra(attack.attacker.damage),
        mean=Mean(means.special),
    )
    work.say(text, "combat#damage", "special-damage")
    return means


def _check_limits(dice: DiceExpression) -> None:
    try:
        parse_dice(str(dice._replace(flat=0)))
    except InputError as error:
        message = t("With the weapon's dice, this is too much. {limit}", limit=error.message)
        raise InputError(error.code, message, DAMAGE_BONUS.name) from None
