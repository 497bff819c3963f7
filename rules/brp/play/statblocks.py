"""The words of a stat block, besides the sheet's own labels, and a damage bonus that it has already added."""

import re
from contextlib import suppress

from rules.brp import character, damage
from rules.core import DiceExpression, InputError
from rules.core.importing import remarks
from rules.core.importing.drafts import Cells, Draft
from rules.core.importing.marks import DICE
from rules.core.importing.vocabulary import Vocabulary
from rules.core.inputs.parsing import MAX_CHARACTERS, parse_dice, parse_number, tidy

_PLUS_BONUS = r" ?\+ ?(?:½|1/2|half|demi)?[ -]?(?:db|bd|dm|damage bonus|bonus(?: aux (?:deg[aâ]ts|dommages))?)(?:/2)?"
_DAMAGE = rf"{DICE}(?:{_PLUS_BONUS})?"


def _finish(draft: Draft) -> None:
    stated, derived = _dice(draft.cells.get("damage_bonus", "")), _derived_bonus(draft.cells)
    if stated is not None and stated == derived:
        del draft.cells["damage_bonus"]
    bonus = stated or derived
    for attack in draft.attacks:
        typed = attack.get("damage", "")
        own = re.sub(_PLUS_BONUS, "", tidy(typed[: MAX_CHARACTERS + 1]))
        if own != tidy(typed) and _dice(own) is not None:
            attack["damage"] = own
            continue
        dice, weapon = _dice(typed), attack.get("weapon")
        if dice and bonus and weapon != "firearm" and (bare := _without(dice, bonus, weapon in ("thrown", "bow"))):
            attack["damage"] = str(bare)
            draft.remarks.append(remarks.bonus_taken_off(attack.get("name", ""), typed, str(bare)))


def _without(dice: DiceExpression, bonus: DiceExpression, halved: bool) -> DiceExpression | None:
    """The weapon's own dice, if the last of several groups is the bonus. Books write half of 1D4 as 1D2.

    >>> str(_without(parse_dice("1D8+1+1D4"), parse_dice("+1D4"), halved=False))
    '1D8+1'
    """
    if len(dice.groups) < 2 or len(bonus.groups) != 1 or not damage.can_halve(bonus):
        return None
    count, sides = bonus.groups[0]
    halves = [(count, sides // 2), (count // 2, sides)] if halved else []
    if dice.groups[-1] not in (*bonus.groups, *halves):
        return None
    scales = dice.scales[:-1]
    return DiceExpression(dice.groups[:-1], dice.flat, scales if set(scales) - {1} else ())


def _derived_bonus(cells: Cells) -> DiceExpression | None:
    with suppress(InputError):
        strength, siz = (int(parse_number(cells.get(name, "")[:MAX_CHARACTERS], "en")) for name in ("strength", "siz"))
        return character.damage_bonus(strength, siz)
    return None


def _dice(text: str) -> DiceExpression | None:
    with suppress(InputError):
        return parse_dice(text) if 0 < len(text) <= MAX_CHARACTERS else None
    return None


VOCABULARY = Vocabulary(
    figures={
        "strength": "force",
        "con": "constitution",
        "siz": "size, taille",
        "int": "intelligence",
        "pow": "power, pouvoir",
        "dex": "dexterity, dextérité",
        "hit_points": "hp, hits, total hit points, pv, pdv, point de vie",
        "armour": "armor, ap, armour points, armor points, pa, points d'armure, protection",
        "dodge": "esquiver",
        "parry": "parer",
        "damage_bonus": "db, bd, damage modifier, bonus aux dommages, bonus de dégâts, bonus dégâts, impact",
    },
    attack_figures={"skill": "%, chance, score, comp", "damage": "dmg, dam, dégât, deg, dommages"},
    damage="damage",
    bare="skill",
    unused="app, cha, edu, san, appearance, apparence, charisma, charisme, education, sanity, move, mov, mvt, "
    "mouvement, déplacement, mp, pp, pm, magic points, power points, points de magie, points de pouvoir",
    notation=_DAMAGE,
    shapes={"skill": r"\d{1,4} ?%", "damage": _DAMAGE},
    words={
        ("weapon", "melee"): "mêlée, contact",
        ("weapon", "thrown"): "jet, lancé, lancée, lancer",
        ("weapon", "firearm"): "gun",
        ("length", "medium"): "moyen",
        ("length", "short"): "court",
    },
    guesses={
        ("weapon", "melee"): "butt, crosse, bayonet, baïonnette",
        ("weapon", "firearm"): "pistol, revolver, rifle, shotgun, gun, handgun, musket, carbine, smg, pistolet, fusil, "
        "carabine, mousquet, mitraillette, mitrailleuse",
        ("weapon", "bow"): "bow, longbow, shortbow, crossbow, arc, arbalète",
        ("weapon", "thrown"): "thrown, throwing, javelin, sling, dart, javelot, fronde, de jet, de lancer",
    },
    finish=_finish,
)
