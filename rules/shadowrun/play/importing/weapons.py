"""A stat block's weapon: its damage code, whether it is for melee, and its pool, which is its skill's."""

import re
from collections.abc import Mapping

from rules.core import Value
from rules.core.importing.drafts import Draft, Entry, quoted
from rules.core.inputs.parsing import tidy
from rules.shadowrun import ranged, t
from rules.shadowrun.play.importing.common import SPECIALISATION_DICE, needs_pool
from rules.shadowrun.play.importing.pools import Known, singular
from rules.shadowrun.play.importing.skill_names import ARCHERY, FIREARMS, HEAVY, MELEE, RANGED, THROWING
from rules.shadowrun.play.importing.weapon_codes import read_compensation, read_damage, read_magazine

_RADIUS = re.compile(r"\d ?m radius|\b(?:radius|rayon)(?: of| de| ?:)? ?\d")


def read_notation(attack: Entry) -> None:
    """Makes one number of 42(c), of a compensation of 2(3) and of a specialist's pool of 9 (11)."""
    for quote in reversed(attack.quotes):
        if quote.field == "ammo":
            quote.value = str(read_magazine(quote.value.lower()) or quote.value)
        elif quote.field == "compensation" and (both := read_compensation(quote.value)):
            quote.value = str(both[0])
        elif quote.field == "pool":
            quote.value = re.sub(r"^\d+ ?[(\[] ?(\d+) ?[)\]]$", r"\1", quote.value)
        elif quote.field == "ap" and re.match(r"vs\.? ?i", quote.words.lower()):
            attack.cells["against"] = "impact"
        else:
            continue
        attack.cells[quote.field] = quote.value


def read_weapon(draft: Draft, attack: Entry, known: Mapping[str, Known], has_smartlink: bool) -> None:
    cells = attack.cells
    code = tidy(str(cells["base"])) + (f"(-{cells.pop('blast')}/m)" if "blast" in cells else "")
    if damage := read_damage(code, draft.number("strength")):
        cells |= {name: value for name, value in damage.cells().items() if value is not False}
    if "area" not in cells and ("grenade" in attack.name.lower() or _RADIUS.search(tidy(attack.words))):
        cells |= {"area": True, "against": "impact"}
        draft.remarks.append(
            t("{attack} has no falloff, so its whole blast does full damage.", attack=quoted(attack.name))
        )
    uses = cells.pop("uses", None)
    is_a_gun = "mode" in cells or "ammo" in cells or attack.number("compensation") or "gun" in attack.name.lower()
    if is_a_gun or uses in RANGED or cells.get("area"):
        cells.setdefault("melee", False)
    elif uses in MELEE or "reach" in cells or re.match(r"\W*(?:str|for)", code):
        cells.setdefault("melee", True)
    if "mode" not in cells and (is_a_gun or uses in FIREARMS) and uses not in (ARCHERY, THROWING):
        draft.remarks.append(t("{attack} has no fire mode, so it fires single shots.", attack=quoted(attack.name)))
    is_pooled = "pool" in cells or "skill" in cells or "pool" in attack.missing
    if uses is None and not is_pooled and (uses := _ask_skill(draft, attack, known)) is None:
        attack.missing.add("melee")
        return
    if uses in MELEE + RANGED:
        cells.setdefault("melee", uses in MELEE)
        cells.setdefault("heavy", uses == HEAVY)
    if "melee" not in cells:
        message = t("Is {attack} a melee weapon?", attack=quoted(attack.name))
        draft.ask_field(attack, "melee", message, {"yes": t("Melee"), "no": t("Ranged")})
    if not is_pooled:
        _give_pool(draft, attack, known.get(uses or ""), has_smartlink)


def _ask_skill(draft: Draft, attack: Entry, known: Mapping[str, Known]) -> str | None:
    """Among those that the character has. None until it is answered."""
    fitting = MELEE + RANGED if "melee" not in attack.cells else MELEE if attack.cells["melee"] else RANGED
    options: dict[str, Value] = {name: known[name].name for name in fitting if name in known}
    message = t("Which skill is {attack} used with?", attack=quoted(attack.name))
    return draft.ask(f"skill {attack.name}", message, options | {"none": t("None of these")}) if options else "none"


def _give_pool(draft: Draft, attack: Entry, skill: Known | None, has_smartlink: bool) -> None:
    figures = {"pool": skill.pool, "skill": skill.rating} if skill else {}
    attack.cells |= {name: figure for name, figure in figures.items() if figure is not None}
    if "pool" not in attack.cells and "skill" not in attack.cells:
        draft.remarks.append(needs_pool(attack.name))
    said, bonus = tidy(attack.words), 0
    if has_smartlink and re.search("smart(?:gun|link)", said):
        bonus = ranged.SITUATIONS["smartgun"]
    elif re.search("laser sight|visee laser", said):
        bonus = ranged.SITUATIONS["laser_sight"]
    if skill and skill.specialisation and f" {skill.specialisation} " in f" {singular(said)} ":
        bonus += SPECIALISATION_DICE
    elif skill and skill.specialisation:
        remark = t("If the specialisation in {skill} covers {attack}, add {n} to its bonus.")
        draft.remarks.append(remark.filled(skill=quoted(skill.name), attack=quoted(attack.name), n=SPECIALISATION_DICE))
    attack.cells.setdefault("bonus", bonus)
