"""A character saved by Chummer, the character builder for Shadowrun 4."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.core.importing import remarks
from rules.core.importing.drafts import Cells, Draft
from rules.core.importing.elements import Element
from rules.shadowrun import ranged
from rules.shadowrun.play.weapon_codes import plain_code, steady_compensation

SPECIALISATION_DICE = 2
_ATTRIBUTES = {
    "BOD": "body",
    "AGI": "agility",
    "REA": "reaction",
    "STR": "strength",
    "CHA": "charisma",
    "INT": "intuition",
    "LOG": "logic",
    "WIL": "willpower",
    "EDG": "edge",
}
_HEAVY, _UNARMED, _THROWING = "Heavy Weapons", "Unarmed Combat", "Throwing Weapons"
_CATEGORIES = {
    "Pistols": "Holdouts|Light Pistols|Heavy Pistols|Tasers",
    "Automatics": "Machine Pistols|Submachine Guns|Assault Rifles|Battle Rifles",
    "Longarms": "Shotguns|Sports Rifles|Sniper Rifles",
    _HEAVY: r"(?:\w+ )?(?:Machine Guns|Launchers)|Assault Cannons",
    "Archery": "Bows|Crossbows",
    "Blades": "Blades|Cyberware Blades",
    "Clubs": "Clubs",
    _UNARMED: "Unarmed",
    _THROWING: _THROWING,
}


class _Skill(NamedTuple):
    rating: int
    pool: str
    specialisation: str


def read_chummer(root: Element) -> Draft:
    attributes = {one.text("name"): one.text("totalvalue") for one in root.all("attributes/attribute")}
    cells: Cells = {field: attributes[name] for name, field in _ATTRIBUTES.items() if attributes.get(name)}
    if root.tag != "character" or not cells or root.text("gameedition") not in ("", "SR4"):
        raise remarks.not_chummer_4()
    draft = Draft(root.text("alias") or root.text("name"), cells, exact=True)
    skills = {
        one.text("name"): _Skill(_number(one, "rating"), one.text("totalvalue"), one.text("spec"))
        for one in root.all("skills/skill")
    }
    # Chummer's totals for Agility and Reaction hold it already.
    cells["encumbrance"] = 0
    cells["passes"] = 1 + _improvement(root, "InitiativePass", "InitiativePassAdd")
    cells["ballistic"] = _worn(root, "b") + _improvement(root, "BallisticArmor")
    cells["impact"] = _worn(root, "i") + _improvement(root, "ImpactArmor")
    cells |= {name.lower(): skills[name].rating for name in ("Dodge", "Gymnastics") if name in skills}
    reach, strength = _improvement(root, "Reach"), cells.get("strength", "")
    for weapon in root.all("weapons/weapon"):
        _add_weapon(draft, weapon, skills, int(strength) if re.fullmatch(r"\d{1,3}", strength) else None, reach)
    # The first attack is the one that a fight offers, and Chummer lists bare hands first.
    draft.attacks.sort(key=lambda attack: str(attack["name"]).startswith("Unarmed"))
    parries = [attack.get("skill", 0) for attack in draft.attacks if attack["melee"]]
    cells["melee_skill"] = max([*parries, skills[_UNARMED].rating if _UNARMED in skills else 0])
    return draft


def _number(element: Element, tag: str) -> int:
    found = re.fullmatch(r"[+-]?\d{1,6}", element.text(tag))
    return int(found[0]) if found else 0


def _on(elements: Iterable[Element], switch: str) -> list[Element]:
    """Older files have no such switch, and everything counts."""
    return [one for one in elements if one.text(switch) != "False"]


def _best_of_each(figures: Iterable[tuple[str, int]]) -> int:
    """Their sum, in which those that share a group count once."""
    alone, best = 0, dict[str, int]()
    for group, figure in figures:
        if group in ("", "0"):
            alone += figure
        else:
            best[group] = max(figure, best.get(group, figure))
    return alone + sum(best.values())


def _improvement(root: Element, *kinds: str) -> int:
    enabled = _on(root.all("improvements/improvement"), "enabled")
    return _best_of_each(
        (one.text("unique"), _number(one, "val")) for one in enabled if one.text("improvementttype") in kinds
    )


def _worn(root: Element, tag: str) -> int:
    best = clothing = added = 0
    for piece in _on(root.all("armors/armor"), "equipped"):
        mods = sum(_number(mod, tag) for mod in _on(piece.all("armormods/armormod"), "equipped"))
        rating = max(0, _number(piece, tag) + mods - _number(piece, f"{tag}damage"))
        if not piece.text(tag).startswith("+"):
            best = max(best, rating)
        elif piece.text("category") == "Clothing":
            clothing += rating
        else:
            added += rating
    return max(best, clothing) + added


def _add_weapon(draft: Draft, weapon: Element, skills: dict[str, _Skill], strength: int | None, reach: int) -> None:
    name, code = weapon.text("name"), plain_code(weapon.text("damage"), strength)
    if code is None:
        draft.remarks.append(remarks.unreadable_damage(name, weapon.text("damage")))
        return
    skill_name, melee = _skill_name(weapon), weapon.text("type") == "Melee"
    parts = _on([*weapon.all("accessories/accessory"), *weapon.all("weaponmods/weaponmod")], "installed")
    attack: Cells = {"name": name, "base": code, "ap": weapon.text("ap"), "melee": melee, "bonus": 0}
    if melee:
        attack["reach"] = _number(weapon, "reach") + reach
    else:
        attack |= {"mode": weapon.text("mode").strip("0"), "heavy": skill_name == _HEAVY}
        attack["compensation"] = _compensation(weapon, parts)
        attack["bonus"] += ranged.SITUATIONS["smartgun"] * any("Smartgun" in part.text("name") for part in parts)
    if (skill := skills.get(skill_name)) and skill.pool:
        attack |= {"pool": skill.pool, "skill": skill.rating}
        attack["bonus"] += SPECIALISATION_DICE * _is_specialised(skill.specialisation, weapon)
    if attack not in draft.attacks:
        draft.arm(attack)
        draft.remarks += [] if "pool" in attack else [remarks.needs_pool(name)]


def _skill_name(weapon: Element) -> str:
    category = weapon.text("category")
    by_category = (skill for skill, categories in _CATEGORIES.items() if re.fullmatch(categories, category))
    return weapon.text("useskill") or next(by_category, _THROWING if weapon.text("name").startswith("Grenade") else "")


def _compensation(weapon: Element, parts: list[Element]) -> int:
    """The weapon's own figure already counts the parts that it is sold with."""
    added = [weapon, *(part for part in parts if part.text("included") != "True")]
    return _best_of_each((one.text("rcgroup"), steady_compensation(one.text("rc")) or 0) for one in added)


def _is_specialised(specialisation: str, weapon: Element) -> bool:
    """Older files do not say which specialisation a weapon falls under, but "Batons" names a Stun Baton."""
    singular = re.sub("ves$", "fe", specialisation).removesuffix("s")
    named = specialisation in (weapon.text("spec"), weapon.text("category"), weapon.text("name"))
    return bool(specialisation) and (named or singular in weapon.text("name").split())
