"""What a fighter gives each calculator, on its page and in a fight alike."""

from collections.abc import Mapping

from rules.core import Choice, InputError, Text, Value, joined
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.three_d6 import t, terms
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.kinds import Act, Part
from rules.three_d6.reference.shared import HIGHEST_EP

ATTACKER, VICTIM, PATIENT = t("Attacker"), t("Victim"), t("Patient")
_STATS = {"physical": terms.PHYSICAL, "mental": terms.MENTAL, "social": terms.SOCIAL}
OTHERWISE = Choice("otherwise", t("For whoever lacks the skill, test"), _STATS, blank=t("Not chosen"), rare=True)


def edges(both: tuple[bool, bool], prefix: str = "") -> Given:
    return {prefix + "advantage": both[0], prefix + "disadvantage": both[1]}


def figures(one: Fighter, *names: str) -> Given:
    """For inputs that have the sheet's own names. `ep` is as it stands."""
    now = {"ep": max(-HIGHEST_EP, one.ep), "max_ep": one.max_ep}
    return {name: now[name] if name in now else getattr(one.sheet, name) for name in names}


def weapon(one: Fighter) -> Given:
    """A weapon picked from the menu would prevail over the figure, so the menu is cleared."""
    return {"weapon": "", "base": one.weapon.base, "power_factor": one.weapon.power_factor}


def must_be_rolled(one: Fighter) -> None:
    if one.weapon.automatic:
        raise InputError("unknown_option", t("This attack takes no roll. Use the Damage calculator."), "attack")


def struck(one: Fighter) -> Given:
    return {
        **figures(one, "protection", "protection_factor", "robot"),
        "armour": "",
        "shield": one.sheet.shield or "",
        "defence": one.stance,
        "ep": one.ep if one.ep > 0 else None,
    }


def damaged(one: Fighter, act: Act) -> Given:
    return {**struck(one), **figures(one, "supernatural")}


def patient(one: Fighter, act: Act) -> Given:
    """On a page, the wounds of a character who is in no fight are not known."""
    missing = one.max_ep - max(0, one.ep)
    return {**figures(one, "robot", "physical"), "missing": None if act.on_page and not missing else missing}


def _names(one: Fighter) -> Mapping[str, Value]:
    return _STATS | {skill.name: skill.name for skill in one.sheet.skills if skill.name not in _STATS}


def _scores(one: Fighter) -> dict[str, int]:
    return dict(one.sheet.skills) | {name: getattr(one.sheet, name) for name in _STATS}


def skills(name: str, label: Text, first: Mapping[str, Value] | None = None) -> Pick[Fighter]:
    def options(one: Fighter) -> Mapping[str, Value]:
        scores = _scores(one)
        return {**(first or {}), **{key: joined(words, scores[key]) for key, words in _names(one).items()}}

    return Pick(name, label, options, lambda one: {**(first or {}), **_names(one)})


def tested(one: Fighter, act: Act, skill: str, prefix: str = "") -> Given:
    scores = _scores(one)
    score = scores.get(skill) or scores.get(act.form[OTHERWISE.name])
    if not score and prefix + "stat" not in act.form.given:
        message = t("{name} has no “{skill}” on their sheet. Choose the stat to test.", name=one.name, skill=skill)
        raise InputError("missing", message, OTHERWISE.name)
    return {prefix + "stat": score, **edges(one.edges(), prefix)}


def _duellist(role: str, label: Text, prefix: str) -> Part:
    def gives(one: Fighter, act: Act) -> Given:
        must_be_rolled(one)
        own = {**figures(one, "physical", "protection", "protection_factor"), **edges(one.edges())}
        own |= {"base": one.weapon.base, "power_factor": one.weapon.power_factor, "shield": one.sheet.shield or ""}
        own |= {"defence": one.stance} if prefix else {}
        return {prefix + name: figure for name, figure in own.items()}

    return Part(role, label, gives, armed=True)


def _ranked(one: Fighter, act: Act) -> Given:
    return {"characters": [[one.name, one.sheet.physical, one.sheet.kind, one.player]]}


DAMAGE: list[Part] = [
    Part("attacker", ATTACKER, lambda one, act: {**weapon(one), "automatic": one.weapon.automatic}, armed=True),
    Part("target", TARGET, damaged),
]
PARTS: dict[str, list[Part]] = {
    "order": [Part("character", t("Add a character"), _ranked)],
    "tactics": [_duellist("you", t("You"), ""), _duellist("foe", t("Foe"), "foe_")],
    "state": [Part("character", WHO, lambda one, act: figures(one, "ep", "physical", "robot"))],
    "healing": [Part("patient", PATIENT, patient)],
}
