"""What a fighter gives each calculator, on its page and in a fight alike."""

from collections.abc import Sequence

from rules.core import InputError
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Note
from rules.vitality import combat, t
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Effects, Fight, Part

ATTACKER = t("Attacker")


def every_score(fight: Fight) -> list[int]:
    return [score for one in fight.fighters.values() for score in one.sheet.every_score()]


def die(act: Act, *skills: str) -> Given:
    """The table's die, or else the one that the sheets call for. `skills` are the inputs that are rolled under."""
    if "die" in act.fight.settings:
        return {}
    scores = every_score(act.fight)
    evident = combat.evident_die(scores)
    if act.on_page:
        return {"die": evident} if evident == "d100" else {}
    typed = [act.form[name] for name in skills if name in act.form.given]
    if evident is None or max(typed, default=0) > combat.DICE[evident]:
        message = t("A skill of {n} cannot fail on a d20. Choose your table's test die: d20 or d100.")
        raise InputError("missing", message.filled(n=max(scores + typed)), "die")
    return {"die": evident}


def roller(one: Fighter, act: Act, attacking: bool = False) -> Given:
    """All that weighs on a roll of their own."""
    states = one.states
    weighing = {
        "advantage": "advantage" in states,
        "disadvantage": "lasting_disadvantage" in states or (attacking and "disadvantage" in states),
        "darkness": act.fight.scene.get("light") == "dark",
        "wounded": one.wounds,
        "burnt": "burnt" in states,
    }
    return {"modifier": one.modifier, "circumstances": [name for name, holds in weighing.items() if holds]}


def reminders(one: Fighter) -> Effects:
    """For a roll whose calculator takes no circumstances, such as a defence."""
    if "advantage" in one.states:
        yield Note(t("{name} rolls with an advantage, which the odds leave out.", name=one.name))
    if "lasting_disadvantage" in one.states:
        yield Note(t("{name} rolls at a disadvantage, which the odds leave out.", name=one.name))


def threat(one: Fighter) -> Given:
    return {name: getattr(one.weapon, name) for name in ("type", "undodgeable", "unblockable")}


def armour(one: Fighter, act: Act) -> Given:
    own_rate = {} if "points_per_level" in act.fight.settings else {"points_per_level": one.points_per_level}
    return {"armour": one.half_levels / 2, **own_rate}


def vitality(one: Fighter) -> dict[str, int | None]:
    return {"vitality": one.vitality if one.vitality > 0 else None}


def struck(one: Fighter, act: Act) -> Given:
    return {**armour(one, act), **vitality(one), "zones": list(one.sheet.zones)}


def _wounded(one: Fighter, act: Act) -> Given:
    return {**vitality(one), "zones": list(one.sheet.zones), "minion": one.sheet.minion}


_STRIKER: Part = Part("attacker", ATTACKER, lambda one, act: {"type": one.weapon.type}, armed=True)

PARTS: dict[str, Sequence[Part]] = {
    "damage": [_STRIKER, Part("target", TARGET, struck)],
    "wear": [_STRIKER, Part("target", TARGET, lambda one, act: {**armour(one, act), **vitality(one)})],
    "defence": [
        Part("attacker", ATTACKER, lambda one, act: threat(one), armed=True),
        Part("target", TARGET, lambda one, act: {"equipped": one.sheet.equipped, **one.actions._asdict()}),
    ],
    "wound": [Part("target", TARGET, _wounded)],
}
