"""The parts that a character can play in the calculators."""

from collections.abc import Callable
from functools import partial

from rules.bulletproof import damage, t, tasks
from rules.bulletproof.play.records import Attack, Character, attacker
from rules.bulletproof.reference.shared import ATTRIBUTES
from rules.core import Text
from rules.core.characters.sheet import Role, as_inputs
from rules.core.wording.text import Json

Figures = dict[str, Json]

_ATTACKER, _TARGET, _CHARACTER = t("Attacker"), t("Target"), t("Character")


def attacker_inputs(character: Character, attack: Attack) -> Figures:
    made = attacker(character, attack)._asdict()
    return {name: made[name] for name in ("attribute", "rating", "rank", "expertise", "penetrating", "stunning")}


def _target_inputs(target: Character, ranged: bool) -> Figures:
    figures = _figures(target, "endurance", "brawn", "willpower") | _opposing(target, ranged)
    return figures | {"agility": target.agility if ranged else None, "active_powers": bool(target.force_field)}


def _figures(character: Character, *names: str) -> Figures:
    return {name: list(character.layers()) if name == "protection" else getattr(character, name) for name in names}


def _lends(*names: str, role: str = "character", label: Text = _CHARACTER) -> Role:
    """For inputs that have the sheet's own names."""
    return Role(role, label, lambda character: _figures(character, *names))


def _target(*names: str) -> Role:
    return _lends(*names, role="target", label=_TARGET)


def _armed(figures: Callable[[Character, Attack], Figures]) -> Role:
    return Role("attacker", _ATTACKER, figures, armed=True)


def _targets(figures: Callable[..., Figures]) -> list[Role]:
    """The attribute that opposes an attack depends on the attack."""
    return [
        Role("target", t("Target, hand to hand"), partial(figures, ranged=False)),
        Role("ranged_target", t("Target, at range"), partial(figures, ranged=True)),
    ]


def _opposing(target: Character, ranged: bool) -> Figures:
    return {"defence": target.skill(ranged)} | _figures(target, "protection")


def _score(character: Character, attack: Attack) -> int:
    return tasks.with_expertise(character.skill(attack.ranged), attack.expertise)


def _power(character: Character, attack: Attack) -> Figures:
    made = attacker(character, attack)
    return {"rank": max(1, made.power_rank), "rating": made.rating, "penetrating": made.penetrating}


def _aimed(character: Character, attack: Attack) -> Figures:
    return {"attribute": character.skill(attack.ranged), "rating": attacker(character, attack).rating}


def _blow(character: Character, attack: Attack) -> Figures:
    """The sheet has already worked out the rating, which only the kind `ranged` takes as it is."""
    made = attacker(character, attack)
    figures = {"kind": "ranged", "rating": made.rating, "penetrating": made.penetrating, "stunning": made.stunning}
    return figures | _figures(character, "brawn")


def _defending(reaction: str, character: Character) -> Figures:
    attribute, expertise = character.defence(reaction)
    return {"attribute": attribute, "expertise": expertise} | _figures(character, "protection")


def _volley_row(character: Character, attack: Attack) -> Figures:
    return {"attackers": [[character.name, _score(character, attack), attacker(character, attack).rating]]}


def _grid_row(side: str, character: Character, attack: Attack) -> Figures:
    row = {
        "name": character.name,
        "attack": _score(character, attack),
        "defence": character.prowess,
        "rating": attacker(character, attack).rating,
        "protection": damage.protection_value(character.layers()),
        "endurance": character.endurance,
        "ranged": attack.ranged,
        "ranged_defence": character.accuracy,
        "penetrating": attack.penetrating,
    }
    return {side: [row]}


_ANY_ATTRIBUTE = [Role(name, label, as_inputs(attribute=name)) for name, label in ATTRIBUTES.items()]

ROLES = {
    "throw": [_lends("brawn", role="thrower", label=t("Thrower"))],
    "movement": [_lends("agility", "brawn")],
    "sprint": [_lends("agility")],
    "range": [_armed(lambda one, attack: {"range_rank": max(1, attacker(one, attack).power_rank)})],
    **dict.fromkeys(("task", "extended", "difficulty", "plot_point"), _ANY_ATTRIBUTE),
    "initiative": [
        Role(
            "character",
            _CHARACTER,
            lambda one: {"characters": [_figures(one, "name", "perception", "super_speed", "player")]},
        )
    ],
    "attack": [_armed(attacker_inputs), *_targets(_target_inputs)],
    "extreme": [_armed(_power), _target("protection", "brawn", "willpower")],
    "combined": [_armed(_volley_row), *_targets(_opposing)],
    "coordinated": [_armed(_aimed), *_targets(_opposing)],
    "manoeuvre": [
        Role("attacker", _ATTACKER, lambda one: {"attribute": one.prowess} | _figures(one, "brawn", "agility")),
        Role("target", _TARGET, partial(_opposing, ranged=False)),
        Role("taunter", t("Who taunts or distracts"), as_inputs(attribute="willpower")),
        Role("taunted", t("Who is taunted or distracted"), as_inputs(defence="willpower")),
    ],
    "escape": [
        Role("holder", t("Holder"), lambda one: {"holder": max(one.brawn, one.agility)}),
        Role("captive", t("Captive"), lambda one: {"held": max(one.brawn, one.agility)}),
    ],
    "block": [
        _armed(_power),
        Role("blocker", t("Who blocks"), partial(_defending, "block")),
        Role("dodger", t("Who dodges"), partial(_defending, "dodge")),
    ],
    "dive": [_lends("agility")],
    "damage": [_armed(_blow), _target("protection", "endurance")],
    "explosion": [
        _armed(lambda one, attack: _aimed(one, attack) | {"penetrating": attack.penetrating}),
        _target("protection"),
    ],
    "matchups": [
        Role("hero", t("Hero"), partial(_grid_row, "heroes"), armed=True),
        Role("villain", t("Villain"), partial(_grid_row, "villains"), armed=True),
    ],
    "fall": [_lends("protection")],
    "fire": [_lends("protection", "endurance")],
    "hazard": [_lends("endurance", "reason", "willpower")],
    **dict.fromkeys(("poison", "disease", "radiation"), (_lends("brawn", "endurance"),)),
}
