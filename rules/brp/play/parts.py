"""What a fighter gives each calculator, on its page and in a fight alike."""

from rules.brp import defences, t
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Part
from rules.core import Text
from rules.core.fights.actions import TARGET, WHO, Given

_ATTACKER, _PATIENT = t("Attacker"), t("Patient")


def lends(role: str, label: Text, *names: str, **renamed: str) -> Part:
    """Figures of the sheet, for inputs of the same names or else `renamed`. Hit points are as they stand."""

    def gives(one: Fighter, act: Act) -> Given:
        figures = one.sheet._asdict() | {"hit_points": one.hit_points if one.hit_points > 0 else None}
        return {name: figures[renamed.get(name, name)] for name in (*names, *renamed)}

    return Part(role, label, gives)


def _skill(one: Fighter) -> int:
    """Somebody who joined with a skill but no sheet attacks with that skill."""
    return one.weapon.skill if one.sheet.attacks else one.skill or one.weapon.skill


def _attacker(one: Fighter, act: Act) -> Given:
    return {
        "skill": _skill(one),
        "damage": str(one.weapon.damage),
        "damage_bonus": str(one.sheet.bonus),
        "weapon": one.weapon.weapon,
        "pow": one.sheet.pow,
        "attacker_night_vision": one.sheet.night_vision,
    }


def _shooter(one: Fighter, act: Act) -> Given:
    """Cover only hinders shots, so a melee weapon is taken to be thrown."""
    return {**_attacker(one, act), **({"weapon": "thrown"} if one.weapon.weapon == "melee" else {})}


def _defence(one: Fighter, act: Act) -> tuple[defences.Defence, int]:
    """The one that was asked for, or else the better, with its skill."""
    sheet, in_hand = one.sheet, 0 if one.weapon_length == "missile" else one.skill
    if "defence" in act.form.given:
        best = max((attack.skill for attack in sheet.attacks if attack.weapon == "melee"), default=0)
        skills = {"parry": in_hand or best if sheet.parry is None else sheet.parry, "dodge": sheet.dodge, "none": 0}
        return act.form["defence"], skills[act.form["defence"]]
    if not defences.can_defend(act.form["weapon"]) or one.status != "standing":
        return "none", 0
    return defences.better(in_hand if sheet.parry is None else sheet.parry, sheet.dodge)


def _target(*hit_points: str) -> Part:
    def gives(one: Fighter, act: Act) -> Given:
        defence, skill = _defence(one, act)
        health = {"hit_points": one.full_hit_points, "hit_points_left": None if one.out else one.hit_points}
        return {
            "armour": one.sheet.armour,
            "defence": defence,
            "defence_skill": skill,
            "defence_pow": one.sheet.pow,
            "night_vision": one.sheet.night_vision,
        } | {name: health[name] for name in hit_points}

    return Part("target", TARGET, gives)


def _in_order(one: Fighter, act: Act) -> Given:
    row = {name: getattr(one, name) for name in ("name", "weapon_changes", "movement", "weapon_length", "skill")}
    return {"characters": [row | {"dex": one.sheet.dex}]}


ATTACK: list[Part] = [Part("attacker", _ATTACKER, _attacker, armed=True), _target("hit_points", "hit_points_left")]
PARTS: dict[str, list[Part]] = {
    "skill": [Part("roller", WHO, lambda one, act: {"skill": _skill(one), "pow": one.sheet.pow}, armed=True)],
    "opposed": [
        Part("roller", t("You"), lambda one, act: {"skill": _skill(one)}, armed=True),
        Part("opponent", t("Your opponent"), lambda one, act: {"opposing_skill": _skill(one)}, armed=True),
    ],
    "resistance": [
        lends("active", t("Active side's STR"), active="strength"),
        lends("passive", t("Passive side's STR"), passive="strength"),
    ],
    "character": [lends("character", WHO, "strength", "con", "siz", "dex")],
    "cover": [Part("attacker", _ATTACKER, _shooter, armed=True), _target()],
    "knockout": [ATTACK[0], _target("hit_points")],
    "order": [Part("fighter", WHO, _in_order)],
    "fall": [lends("faller", t("Who falls"), "hit_points")],
    "exposure": [lends("patient", WHO, "con")],
    "disease": [lends("patient", _PATIENT, "con")],
    "severity": [lends("patient", t("Patient's CON"), score="con")],
}
