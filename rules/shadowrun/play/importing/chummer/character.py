"""A save's attributes, armour, skills and senses. What bears on a fight and has no field is named in a note."""

import re
from collections.abc import Iterator

from rules.core import InputError, Signed, joined
from rules.core.importing.drafts import Draft, Entry, quoted
from rules.core.importing.elements import Element
from rules.shadowrun import t
from rules.shadowrun.play.importing.chummer.save import Save, number, switched_on
from rules.shadowrun.play.importing.chummer.weapons import add_weapons
from rules.shadowrun.play.importing.common import RATED, choose_vision, put_in_order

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
_IMPROVED = {"soak_bonus": "DamageResistance", "extra_boxes": "PhysicalCM", "pain_tolerance": "CMThresholdOffset"}
_NO_FIELD = {
    "Initiative": t("Initiative"),
    "StunCM": t("Stun boxes"),
    "CMThreshold": t("boxes for each wound modifier"),
    "CMOverflow": t("overflow boxes"),
}
_LISTED = {
    "qualities/quality": t("Qualities"),
    "cyberwares/cyberware": t("Augmentations"),
    "powers/power": t("Adept powers"),
    "critterpowers/critterpower": t("Critter powers"),
    "martialarts/martialart": t("Martial arts"),
    "martialartmaneuvers/martialartmaneuver": t("Manoeuvres"),
    "spells/spell": t("Spells"),
}
_BY_METATYPE = {"Elf": "low-light", "Ork": "low-light", "Dwarf": "thermographic", "Troll": "thermographic"}
_NOT_WORN = re.compile("Binocular|Camera|scope|Sensor|Drone", re.IGNORECASE)


def read_chummer(root: Element) -> Draft:
    save, draft = Save(root), Draft(exact=True)
    draft.put("name", name := root.text("alias") or root.text("name"), name)
    for label, field in _ATTRIBUTES.items():
        if total := save.attributes.get(label):
            draft.put(field, total, f"{label} {total}")
    if root.tag != "character" or len(draft.cells) < 2 or root.text("gameedition") not in ("", "SR4"):
        raise InputError("unknown_format", t("This XML file is not a character saved by Chummer for Shadowrun 4."))
    # Chummer's totals for Agility and Reaction hold it already.
    draft.cells["encumbrance"] = 0
    draft.cells["passes"] = 1 + save.improvement("InitiativePass", "InitiativePassAdd")
    for field, tag, kind in (("ballistic", "b", "BallisticArmor"), ("impact", "i", "ImpactArmor")):
        draft.cells[field] = _worn(root, tag) + save.improvement(kind) + _natural_armour(save, field, kind)
    for field, kind in _IMPROVED.items():
        if figure := save.improvement(kind):
            draft.put(field, figure, f"{kind} {figure}")
    _add_skills(draft, save)
    add_weapons(draft, save)
    put_in_order(draft)
    choose_vision(draft, " ".join(_senses(root)).lower())
    _note_the_rest(draft, save)
    return draft


def _worn(root: Element, tag: str) -> int:
    best = clothing = added = 0
    for piece in switched_on(root.all("armors/armor"), "equipped"):
        mods = sum(number(mod, tag) for mod in switched_on(piece.all("armormods/armormod"), "equipped"))
        rating = max(0, number(piece, tag) + mods - number(piece, f"{tag}damage"))
        if not piece.text(tag).startswith("+"):
            best = max(best, rating)
        elif piece.text("category") == "Clothing":
            clothing += rating
        else:
            added += rating
    return max(best, clothing) + added


def _natural_armour(save: Save, field: str, kind: str) -> int:
    """A critter's, from the text of its powers. In a newer save, such a power has made its own improvement."""
    counted = {one.text("sourcename") for one in save.improvements(kind) if number(one, "val")} - {""}
    total = 0
    for power in save.root.all("critterpowers/critterpower"):
        name = re.fullmatch(r"(?:Hardened |Natural )?Armor(?: \((Ballistic|Impact)\))?", power.text("name"))
        ratings = re.findall(r"\d{1,3}", power.text("extra") or power.text("rating"))
        if name and ratings and (name[1] or field).lower() == field and power.text("guid") not in counted:
            total += int(ratings[0 if field == "ballistic" else -1])
    return total


def _add_skills(draft: Draft, save: Save) -> None:
    for name, rating, pool, specialisation in save.skills:
        if name.lower() in RATED:
            draft.cells[RATED[name.lower()]] = rating
        if rating and pool is not None:
            shown = f"{name} ({specialisation})" if name.startswith("Exotic") and specialisation else name
            draft.skills.append(skill := Entry(f"{shown} {rating}"))
            skill.put("name", shown, skill.words)
            skill.cells["score"] = pool


def _senses(root: Element) -> Iterator[str]:
    """Those of the body and of what is worn, not those of a weapon's scope or a camera."""
    yield _BY_METATYPE.get(root.text("metatype"), "") if not root.text("metavariant") else ""
    for path in ("qualities/quality", "powers/power", "critterpowers/critterpower"):
        sensing = (one for one in root.all(path) if re.search("Vision|Sense", one.text("name")))
        yield from (f"{one.text('name')} {one.text('extra')}" for one in sensing)
    yield from (one.text("name") for wares in root.all("cyberwares") for one in wares.within("cyberware"))
    for worn in switched_on([*root.all("gears/gear"), *root.all("armors/armor")], "equipped"):
        if not _NOT_WORN.search(f"{worn.text('name')} {worn.text('category')}"):
            yield from (one.text("name") for one in switched_on(worn.within("gear"), "equipped"))


def _note_the_rest(draft: Draft, save: Save) -> None:
    root = save.root
    unplayed = [
        joined(label, Signed(figure)) for kind, label in _NO_FIELD.items() if (figure := save.improvement(kind))
    ]
    if unplayed:
        draft.remark_and_note(t("The sheet has no field for: {figures}.", figures=tuple(unplayed)))
    if save.wounds:
        draft.remarks.append(t("The save is of a wounded character. The pools are given without the wounds."))
    powers = root.all("critterpowers/critterpower")
    for power in (one for one in powers if re.match("Hardened|Immunity|Regeneration|Materiali", one.text("name"))):
        draft.remarks.append(t("The fight does not play {power}, beyond any armour.", power=quoted(_titled(power))))
    draft.cells["notes"] = "\n".join(filter(None, (root.lines(tag) for tag in ("notes", "gamenotes"))))
    specialised = [f"{one.name} ({one.specialisation})" for one in save.skills if one.specialisation and one.rating]
    lists = [
        (t("Specialisations"), specialised),
        *((label, list(map(_titled, root.all(path)))) for path, label in _LISTED.items()),
    ]
    draft.notes += [t("{label}: {names}", label=label, names=", ".join(names)) for label, names in lists if names]


def _titled(item: Element) -> str:
    rating, extra = number(item, "rating"), item.text("extra")
    return item.text("name") + f" {rating}" * (rating > 0) + f" ({extra})" * bool(extra)
