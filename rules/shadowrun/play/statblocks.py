"""The words of a stat block, besides the sheet's own labels."""

import re

from rules.core.importing.drafts import Cells, Draft
from rules.core.importing.vocabulary import Vocabulary
from rules.core.inputs.parsing import tidy
from rules.shadowrun import t
from rules.shadowrun.play.importing.chummer.character import read_chummer
from rules.shadowrun.play.importing.common import choose_vision, put_in_order
from rules.shadowrun.play.importing.figures import armour_worn, read_figures
from rules.shadowrun.play.importing.pools import SCORE, read_skills
from rules.shadowrun.play.importing.skill_names import GROUPS, SKILLS, WEAPONS
from rules.shadowrun.play.importing.weapons import read_notation, read_weapon
from rules.shadowrun.play.sheet import ATTRIBUTES

_CODE = (
    r"(?:\d{1,3}|\((?:\(|min\()?(?:str|for)[\d/+, ()-]{0,12}\)|(?:str|for) ?/ ?2(?: ?[+-] ?\d)?)"
    r"(?:[pse]| [pse](?![\w']))(?: ?\([ef]\))?(?: ?\((?:- ?\d{1,2} ?/ ?m|\d{1,3} ?m(?: radius)?)\))?"
)
_HALF = r"-? ?(?:half|(?:la )?moitie|demi|1/2|½)"
_MODE = r"(?:ss|sa|bf|fa|cc|tr|ta)"
_MAGAZINE = r"(?:\dx)?\d{1,3} ?\((?:c|cy|m|b|d|ml|belt|box|ch|ba|bande|cb|t)\)"
_NOT_THE_EYES = re.compile(
    r"\[[^\[\]]{0,80}\b(?:dv|vd)\b[^\[\]]{0,300}\]"
    r"|\b(?:camera|flashlight|scope|sensors?|lunette de visee) ?[(\[][^()\[\]]{0,80}"
)
"""What a weapon, a scope or a camera sees."""
_SMARTLINK = re.compile(r"(?<!\bno )(?<!without )(?<!\bsans )(?<!pas de )smartlink")
_LATER_EDITION = re.compile(r"\b(?:acc|accuracy|precision) ?:? ?\d|\blimite?s ?: ?physi|\bdefense rating")


def _prepare(draft: Draft) -> None:
    read_figures(draft)
    for attack in draft.attacks:
        read_notation(attack)


def _finish(draft: Draft) -> None:
    known = read_skills(draft)
    text = tidy(" ".join(draft.source[slice(*extent)] for extent in draft.extents))
    if "vision" not in draft.cells:
        choose_vision(draft, _NOT_THE_EYES.sub("", text))
    has_smartlink = bool(_SMARTLINK.search(text))
    for attack in draft.attacks:
        if "base" in attack.cells:
            read_weapon(draft, attack, known, has_smartlink)
    put_in_order(draft)
    if _LATER_EDITION.search(text):
        draft.remarks.append(t("This looks like a later edition of Shadowrun. Its figures were not converted."))


def _from_version_1(character: Cells) -> Cells:
    """Version 1 counted no encumbrance, which starts above twice Body. `migrations.js` does the same to stored ones."""
    is_heavy = max(character.get("ballistic", 0), character.get("impact", 0)) > 2 * character.get("body", 1)
    return {"unweighed": True} if is_heavy and "encumbrance" not in character else {}


VOCABULARY = Vocabulary(
    figures={
        "body": "b, bod, con",
        "agility": "a, agi",
        "reaction": "r, rea, réac",
        "strength": "s, str, f, for",
        "charisma": "cha, charisme",
        "intuition": "i, int",
        "logic": "l, log, logique",
        "willpower": "w, wil, will, v, vol",
        "edge": "e, edg, chc",
        "c": "c",
        "ch": "ch",
        "passes": "ip, pi, initiative passes, init passes, passes d'initiative, passe d'initiative",
        "armour": "armour, armor, arm, armure, b/i, ballistic/impact, balistique/impact, armor b/i, armure b/i, "
        "armor ballistic/impact, armour ballistic/impact, armure balistique/impact",
        "ballistic": "ballistic, ballistic armor, armor ballistic, armour ballistic, balistique, "
        "armure balistique, bal",
        "impact": "impact, impact armor, armor impact, armour impact, imp",
    },
    main=tuple(ATTRIBUTES),
    attack_figures={
        "pool": "dice pool, dp, réserve, réserve de dés",
        "base": "damage, damage value, dmg, dégâts, dommages, valeur de dommages",
        "kind": "type",
        "ap": "pa, penetration",
        "mode": "modes, mode de tir",
        "compensation": "rc, cr, recoil",
        "ammo": "ammo, munitions, mun",
    },
    needs=("base",),
    bare="pool",
    asks_bare=True,
    unused="m, mag, magic, magie, res, resonance, ess, essence, init, ini, initiative, cm, mc, condition monitor, "
    "condition monitor boxes, moniteur de condition, astral init, astral ip, matrix init, matrix ip, "
    "professional rating",
    notation=rf"{_CODE}|{_MAGAZINE}|{_HALF}|--?(?! ?\d)|\(\d{{1,2}}\)",
    shapes={
        "pool": r"(\d{1,3}) ?(?:dice|des|d6?)",
        "base": _CODE,
        "reach": r"([+-]?\d) reach(?! ?:? ?[\d+-])",
        "blast": r"(?:(?:blast|souffle) ?:? ?)?- ?(\d{1,2}) ?/ ?m",
        "ap": r"([+-]\d{1,2})(?:ap|pa)|vs\.? ?[bi] ?(-half|[+-]\d{1,2})|(?<=\d[pse]/)(?:-half|-\d{1,2})|"
        r"(?<=[ ,(])(?:-\d{1,2}(?![/.]\w| d)|-half|-moitie)|(?:(?<=\d[pse], )|(?<=\([ef]\), ))\+\d(?=[,)\]]|$)",
        "mode": rf"(?<=[ ,(\[])(?:modes? ?:? ?)?({_MODE}(?: ?/ ?{_MODE}){{0,3}})(?![ -][a-z]{{3}})",
        "ammo": _MAGAZINE,
    },
    score=SCORE,
    skills=", ".join([*SKILLS, *GROUPS]),
    words={
        ("kind", "stun"): "étourdissant",
        ("kind", "physical"): "physique",
        ("melee", True): "mêlée, corps à corps",
        ("melee", False): "ranged, à distance",
        **{("uses", skill): f"{skill}, {names}, {names.replace(',', 's,')}s" for skill, names in WEAPONS.items()},
    },
    clues={("uses", skill): names for skill, names in WEAPONS.items()},
    asides=r"\+[a-z]|(?:astral|matrix) (?:init|ip)|(?:ip|pi|init|passe)[a-z' ]{0,20}\((?:matri|astral)",
    layouts=[armour_worn],
    prepare=_prepare,
    finish=_finish,
    from_xml=read_chummer,
    from_version_1=_from_version_1,
)
