"""What a fighter gives each calculator, on its page and in a fight alike."""

from rules.core import Text
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.three_d6 import damage, t, terms
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.kinds import Act, Part

ATTACKER = t("Attacker")
_STATS = {"physical": terms.PHYSICAL, "mental": terms.MENTAL, "social": terms.SOCIAL}


def weapon(one: Fighter, act: Act) -> Given:
    """A weapon picked from the menu would prevail over the figure, so the menu is cleared."""
    return {"weapon": "", "base": one.weapon.base, "power_factor": one.weapon.power_factor}


def struck(one: Fighter, act: Act) -> Given:
    return {
        "armour": "",
        "protection": one.sheet.protection,
        "shield": one.sheet.shield or "",
        "protection_factor": one.sheet.protection_factor,
        "defence": one.stance,
        "ep": one.ep if one.ep > 0 else None,
        "robot": one.sheet.robot,
    }


def _lends(role: str, label: Text, *names: str) -> Part:
    def gives(one: Fighter, act: Act) -> Given:
        return {name: getattr(one if name in ("ep", "max_ep") else one.sheet, name) for name in names}

    return Part(role, label, gives)


def _duellist(role: str, label: Text, prefix: str) -> Part:
    def gives(one: Fighter, act: Act) -> Given:
        sheet, reading = one.sheet, act.switches.reading("protection")
        protection = damage.worn_protection(sheet.protection, sheet.shield_points, reading) + sheet.protection_factor
        own = {"physical": sheet.physical, "base": one.weapon.base, "power_factor": one.weapon.power_factor}
        return {prefix + name: figure for name, figure in (own | {"protection": protection}).items()}

    return Part(role, label, gives, armed=True)


def _ranked(one: Fighter, act: Act) -> Given:
    return {"characters": [[one.name, one.sheet.physical, one.sheet.kind, one.player]]}


_TESTED: Part = Part(
    "character",
    WHO,
    lambda one, act: {"stat": getattr(one.sheet, act.form.picks["skill"], None)},
    picks=[Pick("skill", t("Stat"), lambda one: _STATS)],
)
_PATIENT = _lends("patient", t("Patient"), "robot", "physical")

PARTS: dict[str, list[Part]] = {
    "test": [_TESTED],
    "order": [Part("character", t("Add a character"), _ranked)],
    "tactics": [_duellist("you", t("You"), ""), _duellist("foe", t("Foe"), "foe_")],
    "movement": [_lends("character", WHO, "physical")],
    "damage": [Part("attacker", ATTACKER, weapon, armed=True), Part("target", TARGET, struck)],
    "ongoing": [_lends("victim", t("Victim"), "ep", "robot")],
    "state": [_lends("character", WHO, "ep", "physical", "robot")],
    "recovery": [_lends("character", WHO, "robot", "max_ep")],
    "care": [_lends("healer", t("Healer"), "mental"), _PATIENT],
    "healing": [_PATIENT],
}
