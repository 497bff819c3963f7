"""A save's weapons, as Chummer works them out: with their parts, their loaded ammunition and the improvements."""

import re
from collections.abc import Iterator
from math import ceil

from rules.core import Text, half_up
from rules.core.characters.reading import MAX_ATTACKS
from rules.core.importing.drafts import Cells, Draft, Entry, quoted
from rules.core.importing.elements import Element
from rules.shadowrun import ranged, t
from rules.shadowrun.play.importing.chummer.save import Save, Skill, best_of_each, number, switched_on
from rules.shadowrun.play.importing.common import SPECIALISATION_DICE, needs_pool
from rules.shadowrun.play.importing.weapon_codes import Damage, read_compensation, read_damage, read_magazine

_LIMB_STRENGTH = 3
_MOST_WEAPONS = 500
_BARE_HANDS = "Unarmed Attack"
_HEAVY, _UNARMED, _THROWING = "Heavy Weapons", "Unarmed Combat", "Throwing Weapons"
_EXOTIC_RANGED = "Exotic Ranged Weapon"
_CATEGORIES = {
    "Pistols": "Holdouts|Hold-Outs|Light Pistols|Heavy Pistols|Tasers",
    "Automatics": "Machine Pistols|Submachine Guns|Assault Rifles|Battle Rifles",
    "Longarms": "Shotguns|Sports Rifles|Sniper Rifles",
    _HEAVY: r"(?!Cyberware)(?:\w+ )?(?:Machine Guns|Launchers)|Assault Cannons",
    "Archery": "Bows|Crossbows",
    "Blades": "Blades|Cyberware Blades",
    "Clubs": "Clubs",
    _UNARMED: "Unarmed|Cyberware|Cyberware Clubs",
    _THROWING: f"(?:Cyberware )?{_THROWING}",
    "Exotic Melee Weapon": "(?:Cyberware )?Exotic Melee Weapons",
    _EXOTIC_RANGED: "Exotic Ranged Weapons|Flamethrowers|Laser Weapons|Cyberware .*",
}
_FIREARMS = ("Pistols", "Automatics", "Longarms", _HEAVY, _EXOTIC_RANGED)
_IDLE_SMARTLINK = t(
    "The save lists a smartlink that it does not count, so {attack} gets no dice for it. If it works, add them."
)
_NATURAL = re.compile(
    r"(?:(?P<name>[^:;(),]{1,60}): ?)?(?:DV ?)?(?P<code>(?:\d+|\([^()]{1,20}\))[PS](?:\([ef]\))?)(?P<rest>[^:;]*?)"
    r"(?=$|;|, ?[^:;,]+:)"
)


def add_weapons(draft: Draft, save: Save) -> None:
    carried = list(save.root.all("weapons/weapon"))[:_MOST_WEAPONS]
    counts_included = any("(" in weapon.text("rc") for weapon in carried)
    attacks: list[Entry] = list(_natural_weapons(draft, save))
    for weapon in carried:
        for one in (weapon, *switched_on(weapon.all("underbarrel/weapon"), "installed")):
            attacks += _Weapon(save, one, one is not weapon).attacks(draft, counts_included)
    if attacks and all(attack.cells.get("area") for attack in attacks):
        attacks.append(_attack(_BARE_HANDS, _bare_hands(save)))
    for attack in attacks:
        if any(attack.cells == other.cells for other in draft.attacks):
            continue
        if len(draft.attacks) == MAX_ATTACKS:
            draft.remark_and_note(
                t("{attack} was left out: a sheet holds {n} attacks.", attack=quoted(attack.name), n=MAX_ATTACKS)
            )
            continue
        draft.arm(attack)
        draft.remarks += [] if "pool" in attack.cells else [needs_pool(attack.name)]
    parries = (attack.cells.get("skill", 0) for attack in draft.attacks if attack.cells["melee"])
    draft.cells["melee_skill"] = max([*parries, draft.cells.get("unarmed_skill", 0)])


def _attack(name: str, cells: Cells, words: str = "") -> Entry:
    attack = Entry(words or name)
    attack.put("name", name, words)
    attack.cells |= cells
    return attack


def _pooled(skill: Skill | None) -> Cells:
    return {"pool": skill.pool, "skill": skill.rating} if skill and skill.pool is not None else {}


def _unarmed(save: Save) -> Cells:
    skill = next((skill for skill in save.skills if skill.name == _UNARMED), None)
    return {"melee": True, "reach": max(0, save.improvement("Reach"))} | _pooled(skill)


def _bare_hands(save: Save) -> Cells:
    base = half_up(save.attribute("STR") or 0) + save.improvement("UnarmedDV")
    return _unarmed(save) | {"base": base, "kind": "physical" if save.improvements("UnarmedDVPhysical") else "stun"}


def _natural_weapons(draft: Draft, save: Save) -> Iterator[Entry]:
    """From a power's text, such as "Claws/Bite: DV 5P, AP -1, +1 Reach"."""
    for power in save.root.all("critterpowers/critterpower"):
        if not power.text("name").startswith("Natural Weapon"):
            continue
        text = power.text("extra")[:200]
        read = [(one, read_damage(one["code"], save.attribute("STR"))) for one in _NATURAL.finditer(text)]
        if (
            not read
            or not all(damage for _, damage in read)
            or any(re.search(r"\d[PS]", one["rest"]) for one, _ in read)
        ):
            draft.remark_and_note(_unreadable(power.text("name"), text))
        for one, damage in read:
            rest = one["rest"] if len(read) > 1 else text
            ap = re.search(r"AP:? ?([+–-]?(?:\d{1,2}|half))|([+–-]\d{1,2}) ?AP", rest)
            reach = re.search(r"Reach:? ?([+–-]?\d)|([+–-]?\d) Reach", rest)
            more = int((reach[1] or reach[2]).replace("–", "-")) if reach else 0
            cells = _unarmed(save) | {"ap": ap[1] or ap[2] if ap else 0, "reach": save.improvement("Reach") + more}
            if damage:
                yield _attack((one["name"] or power.text("name")).strip(), cells | damage.cells(), one[0].strip())


def _unreadable(name: str, code: str) -> Text:
    return t("{attack} was left out: its damage, {code}, cannot be read.", attack=quoted(name), code=quoted(code))


class _Weapon:
    def __init__(self, save: Save, saved: Element, is_underbarrel: bool) -> None:
        self.save, self.saved, self.is_underbarrel = save, saved, is_underbarrel
        self.name, self.category = saved.text("name"), saved.text("category")
        self.parts = switched_on([*saved.all("accessories/accessory"), *saved.all("weaponmods/weaponmod")], "installed")
        slot = saved.text("activeammoslot").strip("1")
        self.loaded = save.gear.get(saved.text(f"ammoloaded{slot}")) if saved.text("ammoloaded") else None
        self.skill_name = self._skill_name()

    def attacks(self, draft: Draft, counts_included: bool) -> list[Entry]:
        """None, if its damage is not a figure."""
        code = self.saved.text("damage")
        damage, ap = self._damage(code.replace("P or S", "P")), self._penetration()
        if damage is None or "Smashing Blow" in self.name:
            draft.remark_and_note(_unreadable(self.name, code))
            return []
        if damage.falloff is None and self.name.startswith(("Grenade:", "Minigrenade:")):
            damage = damage._replace(falloff=0)
        skill, melee = self._skill(), self.saved.text("type") == "Melee"
        bonus = self._bonus(draft, skill)
        cells: Cells = damage.cells() | {"ap": ap, "melee": melee, "bonus": max(0, bonus)} | _pooled(skill)
        if bonus < 0 and "pool" in cells:
            cells["pool"] = max(0, cells["pool"] + bonus)
        if melee:
            cells["reach"] = max(0, number(self.saved, "reach") + self.save.improvement("Reach"))
        else:
            modes = " ".join([self.saved.text("mode"), *(part.text("addmode") for part in self.parts)])
            cells |= {"mode": "/".join(re.findall("SS|SA|BF|FA", modes)), "heavy": self.skill_name == _HEAVY}
            cells |= {"compensation": self._compensation(draft, counts_included), "ammo": self._magazine()}
            cells |= {"tracers": self.loaded is not None and "Tracer" in self.loaded.text("name")}
        if damage.falloff == 0 or "P or S" in code:
            draft.remark_and_note(t("The damage of {attack} is {code}.", attack=quoted(self.name), code=code))
        loaded = f", {self.loaded.text('name')}" if self.loaded else ""
        return [_attack(self.name, cells, f"{self.name}: {code}, AP {self.saved.text('ap')}{loaded}")]

    def _skill_name(self) -> str:
        category = self.saved.text("range") if self.category == "Special Weapons" else self.category
        by_category = (skill for skill, categories in _CATEGORIES.items() if re.fullmatch(categories, category))
        by_name = _THROWING if self.name.startswith("Grenade") else _HEAVY * self.name.startswith("Minigrenade")
        return self.saved.text("useskill") or next(by_category, by_name)

    def _skill(self) -> Skill | None:
        """An exotic skill is for one weapon, or one category."""
        named = (skill for skill in self.save.skills if skill.name == self.skill_name)
        is_exotic = self.skill_name.startswith("Exotic")
        return next((one for one in named if not is_exotic or one.specialisation in (self.name, self.category)), None)

    def _ammunition(self) -> list[Element]:
        """What the loaded gear does, then its first add-on. Flechettes do nothing more in a flechette weapon."""
        if self.loaded is None:
            return []
        bonuses = [*self.loaded.all("weaponbonus"), *list(self.loaded.all("children/gear/weaponbonus"))[:1]]
        is_flechette = "(f)" in self.saved.text("damage")
        return [
            one for one in bonuses if not (is_flechette and "(f)" in one.text("damagetype") + one.text("damagereplace"))
        ]

    def _damage(self, code: str) -> Damage | None:
        save, strength = self.save, self._strength()
        categories = (self.category, self.category.removeprefix("Cyberware "), self.saved.text("useskill") or None)
        improved = (one for one in save.improvements("WeaponCategoryDV") if one.text("improvedname") in categories)
        more = sum(number(one, "val") for one in improved) + sum(number(part, "dvbonus") for part in self.parts)
        damage = read_damage(code, strength)
        if damage and self.name == _BARE_HANDS:
            more += sum(number(one, "val") for one in save.improvements("UnarmedDV"))
            damage = damage._replace(stun=damage.stun and not save.improvements("UnarmedDVPhysical"))
        damage = damage and damage._replace(value=damage.value + more)
        for bonus in self._ammunition():
            kind = bonus.text("damagetype")
            if replacement := bonus.text("damagereplace"):
                damage = read_damage(replacement, strength) or read_damage(replacement + kind, strength)
            elif damage:
                damage = damage._replace(value=damage.value + number(bonus, "damage"))
                if re.match("[PS]", kind):
                    damage = damage._replace(stun=kind[0] == "S", electric="(e)" in kind)
        return damage

    def _strength(self) -> int | None:
        """A weapon in a cyberlimb has the limb's."""
        guid, strength = self.saved.text("guid"), self.save.attribute("STR")
        for limb in (
            self.save.root.all("cyberwares/cyberware") if guid and self.category.startswith("Cyberware") else ()
        ):
            fitted = list(limb.all("children/cyberware"))
            if limb.text("limbslot") and any(one.text("weaponguid") == guid for one in (limb, *fitted)):
                ratings = {one.text("name"): number(one, "rating") for one in fitted}
                strength = ratings.get("Customized Strength", _LIMB_STRENGTH) + ratings.get("Enhanced Strength", 0)
        return strength and strength + self.save.improvement("ThrowSTR") * (self.skill_name == _THROWING)

    def _penetration(self) -> int | str:
        own = self.saved.text("ap")
        ap = number(self.saved, "ap") + sum(number(part, "apbonus") for part in self.parts)
        if self.name == _BARE_HANDS or self.category == "Cyberware":
            ap += self.save.improvement("UnarmedAP")
        for bonus in self._ammunition()[:1]:
            if bonus.text("apreplace"):
                return own if "half" in own else bonus.text("apreplace")
            is_piercing = "(f)" in self.saved.text("damage") and self.loaded and "Flechette" in self.loaded.text("name")
            ap += -5 if is_piercing else number(bonus, "ap")
        return ap if re.fullmatch(r"-?|[+-]?\d+", own) else own

    def _bonus(self, draft: Draft, skill: Skill | None) -> int:
        """A laser sight's die is lost beside a smartgun's, which need a smartlink."""
        sights = [part for part in self.parts if "Laser Sight" in part.text("name")]
        is_smart = self.skill_name in _FIREARMS and any("Smartgun" in part.text("name") for part in self.parts)
        if is_smart and self.save.improvements("Smartlink"):
            bonus = ranged.SITUATIONS["smartgun"]
        else:
            bonus = ranged.SITUATIONS["laser_sight"] * bool(sights)
            if is_smart:
                remark = t("{attack} is a smartgun, but the save has no working smartlink: it gets no dice for it.")
                remark = _IDLE_SMARTLINK if self.save.lists_smartlink else remark
                draft.remark_and_note(remark.filled(attack=quoted(self.name)))
        bonus += sum(
            _dice_of(part) for part in self.parts if part not in sights and "Smartgun" not in part.text("name")
        )
        bonus += sum(number(one, "pool") for one in self._ammunition()[:1])
        return bonus + SPECIALISATION_DICE * (skill is not None and self._is_specialised(skill))

    def _is_specialised(self, skill: Skill) -> bool:
        """Older files do not say which specialisation a weapon falls under, but "Batons" names a Stun Baton."""
        singular = re.sub("ves$", "fe", skill.specialisation).removesuffix("s")
        named = skill.specialisation in (self.saved.text("spec"), self.saved.text("spec2"), self.category, self.name)
        return (
            bool(skill.specialisation)
            and not skill.name.startswith("Exotic")
            and (named or singular in self.name.split())
        )

    def _compensation(self, draft: Draft, counts_included: bool) -> int:
        """In a save that writes 2(3), a weapon's own figure counts the parts that it is sold with."""

        def read(one: Element) -> tuple[int, int]:
            return read_compensation(one.text("rc")) or (0, 0)

        included = [part for part in self.parts if part.text("included") == "True"]
        is_old = "(" in self.saved.text("rc") or (
            counts_included and read(self.saved)[0] >= sum(read(one)[0] for one in included)
        )
        parts = [part for part in self.parts if not (is_old and part in included)]
        # A foregrip and a sling are of one group, but work together.
        pair = [
            (part.text("rcgroup"), 2)
            for part in parts
            if part.text("name") == "Sling" and part.text("rcgroup").strip("0")
        ]
        pair *= any(part.text("name") == "Foregrip" for part in parts)
        carried, unfolded = (
            best_of_each(
                [*((one.text("rcgroup"), read(one)[way]) for one in (self.saved, *parts, *self._ammunition())), *pair]
            )
            for way in (0, 1)
        )
        if unfolded > carried:
            note = t(
                "With its stock or mount unfolded, {attack} has a compensation of {n}.",
                attack=quoted(self.name),
                n=unfolded,
            )
            draft.remark_and_note(note)
        return max(0, carried)

    def _magazine(self) -> int | None:
        replaced = next(filter(None, (part.text("ammoreplace") for part in self.parts)), self.saved.text("ammo"))
        if (rounds := read_magazine(replaced)) is None:
            return None
        if self.is_underbarrel and self.saved.text("included") == "False":
            rounds = max(1, rounds // 2)
        return rounds + ceil(rounds * sum(number(part, "ammobonus") for part in self.parts) / 100)


def _dice_of(part: Element) -> int:
    sign = {"Rating": 1, "-Rating": -1}.get(part.text("dicepool"))
    return sign * number(part, "rating") if sign else number(part, "dicepool")
