"""What a fighter gives each calculator, on its page and in a fight alike."""

from rules.core.fights.actions import TARGET, Given
from rules.vitality import t
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Part

ATTACKER = t("Attacker")


def armour(one: Fighter, act: Act) -> Given:
    own_rate = {} if "points_per_level" in act.fight.settings else {"points_per_level": one.points_per_level}
    return {"armour": one.half_levels / 2, **own_rate}


def vitality(one: Fighter) -> dict[str, int | None]:
    return {"vitality": one.vitality if one.vitality > 0 else None}


def _wounded(one: Fighter, act: Act) -> Given:
    return {**vitality(one), "zones": list(one.sheet.zones), "minion": one.sheet.minion}


_STRIKER: Part = Part("attacker", ATTACKER, lambda one, act: {"type": one.weapon.type}, armed=True)

PARTS: dict[str, list[Part]] = {
    "damage": [_STRIKER, Part("target", TARGET, armour)],
    "wear": [_STRIKER, Part("target", TARGET, lambda one, act: {**armour(one, act), **vitality(one)})],
    "defence": [
        _STRIKER,
        Part("target", TARGET, lambda one, act: {"equipped": one.sheet.equipped, **one.actions._asdict()}),
    ],
    "fall": [Part("faller", t("Who falls"), lambda one, act: vitality(one) | {"flexibility": one.sheet.flexibility})],
    "wound": [Part("target", TARGET, _wounded)],
}
