"""The words of a stat block, besides the sheet's own labels."""

import re

from rules.core.importing import remarks
from rules.core.importing.drafts import Draft
from rules.core.importing.vocabulary import Vocabulary
from rules.shadowrun.play.chummer import read_chummer
from rules.shadowrun.play.weapon_codes import plain_code, steady_compensation

_CODE = r"(?:\d{1,3}|\((?:str|for)[\d/+ -]{0,9}\))(?:[pse]| [pse](?![\w']))(?: ?\([ef]\))?"
_HALF = r"-? ?(?:half|(?:la )?moitie|demi|1/2|½)"
_MODE = "(?:ss|sa|bf|fa|cc|tr|ta)\\*?"


def _finish(draft: Draft) -> None:
    strength = re.fullmatch(r"(?:\d{1,2} ?[(\[] ?)?(\d{1,2}) ?[)\]]?", draft.cells.get("strength", ""))
    for attack in draft.attacks:
        if code := plain_code(attack.get("base", ""), int(strength[1]) if strength else None):
            if re.match(r"\(?(?:str|for)", attack["base"], re.IGNORECASE) and "mode" not in attack:
                attack.setdefault("melee", True)
            attack["base"] = code
        if attack.get("compensation") and (steady := steady_compensation(attack["compensation"])) is not None:
            attack["compensation"] = steady
        if "reach" in attack and "mode" not in attack:
            attack.setdefault("melee", True)
        if "pool" not in attack and "skill" not in attack:
            draft.remarks.append(remarks.needs_pool(attack.get("name", "")))


VOCABULARY = Vocabulary(
    figures={
        "body": "b, bod, con",
        "agility": "a, agi",
        "reaction": "r, rea, réac",
        "strength": "s, str, f, for",
        "charisma": "c, cha, charisme",
        "intuition": "i, int",
        "logic": "l, log, logique",
        "willpower": "w, wil, will, v, vol",
        "edge": "e, edg, chc",
        "passes": "ip, pi, initiative passes, init passes, passes d'initiative, passe d'initiative",
        "armour": "armour, armor, arm, armure, b/i, ballistic/impact, balistique/impact, armor b/i, armure b/i",
        "ballistic": "ballistic armor, balistique, armure balistique, bal",
        "impact": "impact armor, imp",
    },
    attack_figures={
        "pool": "dice pool, dp, réserve, réserve de dés",
        "base": "damage, damage value, dmg, dégâts, dommages, valeur de dommages",
        "kind": "type",
        "ap": "pa, penetration",
        "mode": "modes, mode de tir",
        "compensation": "rc, cr, recoil",
    },
    damage="base",
    bare="pool",
    unused="m, mag, magic, magie, res, resonance, ess, essence, init, ini, initiative, cm, condition monitor, "
    "condition monitor boxes, moniteur de condition, astral init, matrix init, professional rating",
    notation=rf"{_CODE}|\d{{1,3}} ?[(\[] ?\d{{1,3}} ?[)\]]|\d{{1,3}} ?/ ?\d{{1,3}}|{_HALF}|--?(?! ?\d)",
    shapes={
        "armour": r"(?:armou?r(?:ed)?|armure|gilet|veste)[a-z :-]{1,30}[(\[]?(\d{1,3} ?/ ?\d{1,3})",
        "pool": r"(\d{1,3}) ?(?:dice|des|d6?)",
        "base": _CODE,
        "ap": r"(?<=[ ,(])-(?:\d{1,2}(?![/.]\w)|half|moitie)",
        "mode": rf"(?<=.)(?:modes? ?:? ?)?({_MODE}(?: ?/ ?{_MODE}){{0,3}})(?![ -][a-z]{{3}})",
    },
    words={("kind", "stun"): "étourdissant", ("kind", "physical"): "physique", ("melee", True): "mêlée, corps à corps"},
    guesses={
        ("melee", False): "throwing, thrown, de lancer, de jet",
        ("melee", True): "baton, club, staff, knife, blade, sword, katana, axe, spur, claw, fist, punch, unarmed, "
        "glove, whip, bite, matraque, couteau, lame, épée, sabre, hache, griffe, poing, mains nues, "
        "gant, fouet, morsure",
    },
    finish=_finish,
    from_xml=read_chummer,
)
