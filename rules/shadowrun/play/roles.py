"""What a character fills in, in each calculator that asks for their figures."""

from collections.abc import Callable

from rules.core.characters.sheet import Role, as_inputs
from rules.core.wording.text import Json
from rules.shadowrun import pools, t
from rules.shadowrun.exchange import Attacker, Target
from rules.shadowrun.play.characters import Attack, Character, as_attacker, as_target
from rules.shadowrun.reference.notation import Code

_ATTACKER, _TARGET, _CHARACTER = t("Attacker"), t("Target"), t("Character")


def attacker_inputs(attacker: Attacker) -> dict[str, Json]:
    return _attack_roll(attacker) | _weapon(attacker) | {"bonus": attacker.bonus}


def target_inputs(target: Target) -> dict[str, Json]:
    armour = f"{target.armour.ballistic}/{target.armour.impact}"
    return _defence_roll(target) | {"armour": armour, "willpower": target.willpower}


def _attack_roll(attacker: Attacker) -> dict[str, Json]:
    return {"attack_pool": attacker.pool, "skill": attacker.skill, "attribute": attacker.attribute}


def _defence_roll(target: Target) -> dict[str, Json]:
    rated = {"defender_skill": target.skill, "defender_attribute": target.attribute}
    return {"defence_pool": target.pool, "body": target.body} | rated


def _weapon(attacker: Attacker) -> dict[str, Json]:
    base = Code(attacker.base, attacker.kind, True).written if attacker.electric else attacker.base
    return {"base": base, "ap": attacker.ap, "kind": attacker.kind}


def _gun(attack: Attack) -> dict[str, Json]:
    return {"compensation": attack.compensation, "heavy": attack.heavy}


def _shooter(character: Character, attack: Attack) -> dict[str, Json]:
    return attacker_inputs(as_attacker(character, attack)) | _gun(attack) | {"recoil": "first_shot"}


def _striker(character: Character, attack: Attack) -> dict[str, Json]:
    return attacker_inputs(as_attacker(character, attack)) | {"reach": attack.reach}


def _pool_builder(character: Character, attack: Attack) -> dict[str, Json]:
    """A skill that the sheet does not give is what the pool holds besides Agility."""
    figures = as_attacker(character, attack)
    skill = max(0, figures.pool - character.agility) if figures.skill is None else figures.skill
    rest = figures.pool + figures.bonus - character.agility - (skill or pools.DEFAULTING)
    return {"agility": character.agility, "skill": skill, "modifier": rest} | _gun(attack)


def _whole_pool(character: Character, attack: Attack) -> int:
    return as_attacker(character, attack).pool + attack.bonus


def _tripper(character: Character, attack: Attack) -> dict[str, Json]:
    own = {"attack_pool": _whole_pool(character, attack), "strength": character.strength}
    return _attack_roll(as_attacker(character, attack)) | own


def _roller(character: Character, attack: Attack) -> dict[str, Json]:
    made = as_attacker(character, attack)
    return {"pool": _whole_pool(character, attack), "skill": made.skill, "attribute": made.attribute}


def _worn(character: Character) -> dict[str, Json]:
    return {"body": character.body, "armour": f"{character.ballistic}/{character.impact}"}


def _own(*names: str) -> list[Role]:
    """For a calculator whose inputs are named as on the sheet."""
    return [Role("character", _CHARACTER, as_inputs(*names))]


def _armed(figures: Callable[[Character, Attack], dict[str, Json]]) -> Role:
    return Role("attacker", _ATTACKER, figures, armed=True)


_TESTED = [_armed(_roller), Role("spender", t("Who spends Edge"), as_inputs("edge"))]

ROLES = {
    "test": _TESTED,
    "opposed": _TESTED,
    "attack": [_armed(_shooter), Role("target", _TARGET, lambda one: target_inputs(as_target(one, ranged=True)))],
    "melee": [_armed(_striker), Role("target", _TARGET, lambda one: target_inputs(as_target(one, ranged=False)))],
    "takedown": [_armed(_tripper), Role("target", _TARGET, lambda one: _defence_roll(as_target(one, ranged=False)))],
    "hold": [
        Role("attacker", _ATTACKER, as_inputs("strength")),
        Role("target", _TARGET, as_inputs("body", "impact")),
    ],
    "ranged_pool": [_armed(_pool_builder)],
    "recoil": [_armed(lambda one, attack: _gun(attack))],
    "defence": [
        Role("target", _TARGET, lambda one: one.ratings._asdict()),
        _armed(lambda one, attack: {"attack_pool": _whole_pool(one, attack)}),
    ],
    "damage": [_armed(lambda one, attack: _weapon(as_attacker(one, attack))), Role("target", _TARGET, _worn)],
    "encumbrance": _own("ballistic", "impact", "body"),
    "initiative": _own("reaction", "intuition"),
    "edge": _own("edge"),
    "wounds": _own("body", "willpower"),
    "fall": _own("body", "impact"),
    "special_damage": _own("body", "impact"),
    "shock": _own("body", "willpower", "impact"),
    "compare": _own("body", "willpower", "impact"),
}
