"""What a fighter gives each calculator, on its page and in a fight alike."""

from collections.abc import Callable

from rules.bulletproof import damage, t, tasks
from rules.bulletproof.attacks import Attacker
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Part
from rules.bulletproof.play.records import attacker
from rules.bulletproof.reference.shared import ATTRIBUTE, ATTRIBUTES
from rules.core import Text
from rules.core.fights.actions import TARGET, WHO, Given, Pick

ATTACKER = t("Attacker")


def blow(one: Fighter) -> Attacker:
    return attacker(one.sheet, one.weapon)


def figures(one: Fighter, *names: str) -> dict[str, object]:
    """For inputs that have the sheet's own names. Endurance and protection are as they stand."""
    now = {"protection": one.layers, "endurance": one.health.left if one.health.left > 0 else None}
    return {name: now[name] if name in now else getattr(one.sheet, name) for name in names}


def lends(*names: str, role: str = "character", label: Text = WHO) -> Part:
    return Part(role, label, lambda one, act: figures(one, *names))


def target(*names: str) -> Part:
    return lends(*names, role="target", label=TARGET)


def armed(gives: Callable[[Fighter, Act], Given], role: str = "attacker", label: Text = ATTACKER) -> Part:
    return Part(role, label, gives, armed=True)


def opposing(one: Fighter, act: Act) -> Given:
    """The attribute that opposes an attack is the one that it is made with."""
    ranged = act.form.values.get("ranged", act.who.weapon.ranged)
    return {
        "defence": one.sheet.skill(ranged),
        "agility": one.sheet.agility if ranged else None,
        "protection": one.layers,
    }


def _score(one: Fighter) -> int:
    return tasks.with_expertise(blow(one).attribute, one.weapon.expertise)


def _power(one: Fighter, act: Act) -> Given:
    return {"rank": max(1, blow(one).power_rank), "rating": blow(one).rating, "penetrating": blow(one).penetrating}


def _aimed(one: Fighter, act: Act) -> Given:
    return {"attribute": blow(one).attribute, "rating": blow(one).rating}


def _in_volley(one: Fighter, act: Act) -> Given:
    return {"attackers": [[one.name, _score(one), blow(one).rating]]}


def _damaging(one: Fighter, act: Act) -> Given:
    """The sheet has already worked out the rating, which only the kind `ranged` takes as it is."""
    made = blow(one)
    given = {"kind": "ranged", "rating": made.rating, "penetrating": made.penetrating, "stunning": made.stunning}
    return given | figures(one, "brawn")


def _defending(one: Fighter, act: Act) -> Given:
    attribute, expertise = one.sheet.defence(act.form.picks["reaction"])
    return {"attribute": attribute, "expertise": expertise, "protection": one.layers}


def _in_grid(side: str, label: Text) -> Part:
    def row(one: Fighter, act: Act) -> Given:
        cells = {
            "name": one.name,
            "attack": _score(one),
            "defence": one.sheet.prowess,
            "rating": blow(one).rating,
            "protection": damage.protection_value(one.layers),
            "endurance": max(1, one.health.left),
            "ranged": one.weapon.ranged,
            "ranged_defence": one.sheet.accuracy,
            "agility": one.sheet.agility,
            "penetrating": one.weapon.penetrating,
        }
        return {"heroes" if side == "hero" else "villains": [cells]}

    return armed(row, side, label)


_TESTED: Part = Part(
    "character",
    WHO,
    lambda one, act: {"attribute": getattr(one.sheet, act.form.picks["skill"], None)},
    picks=[Pick("skill", ATTRIBUTE, lambda one: ATTRIBUTES)],
)
_REACTION = Pick[Fighter]("reaction", t("Block or dodge"), lambda one: {"block": t("Block"), "dodge": t("Dodge")})


def _entrant(one: Fighter, act: Act) -> Given:
    return {"characters": [{"name": one.name} | figures(one, "perception", "super_speed", "player")]}


PARTS: dict[str, list[Part]] = {
    "throw": [lends("brawn", role="thrower", label=t("Thrower"))],
    "movement": [lends("agility", "brawn")],
    "sprint": [lends("agility")],
    "range": [armed(lambda one, act: {"range_rank": max(1, blow(one).power_rank)})],
    **{name: [_TESTED] for name in ("task", "extended", "difficulty", "plot_point")},
    "initiative": [Part("character", WHO, _entrant)],
    "extreme": [armed(_power), target("protection", "brawn", "willpower")],
    "combined": [armed(_in_volley), Part("target", TARGET, opposing)],
    "coordinated": [armed(_aimed), Part("target", TARGET, opposing)],
    "escape": [
        Part("captive", t("Captive"), lambda one, act: {"held": max(one.sheet.brawn, one.sheet.agility)}),
        Part("holder", t("Holder"), lambda one, act: {"holder": max(one.sheet.brawn, one.sheet.agility)}),
    ],
    "block": [armed(_power), Part("target", t("Who blocks or dodges"), _defending, picks=[_REACTION])],
    "dive": [lends("agility")],
    "damage": [armed(_damaging), target("protection", "endurance")],
    "matchups": [_in_grid("hero", t("Hero")), _in_grid("villain", t("Villain"))],
    "fall": [lends("protection")],
    "fire": [lends("protection", "endurance")],
    "hazard": [lends("endurance", "reason", "willpower")],
    **{name: [lends("brawn", "endurance")] for name in ("poison", "disease", "radiation")},
}
