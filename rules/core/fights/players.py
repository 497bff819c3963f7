"""What players may see of a fight: no foe's sheet, notes or exact figures, and nobody who is hidden."""

import re
from collections.abc import Iterator
from typing import Literal

from rules.core.answers.reply import Reply
from rules.core.fights import log, turns
from rules.core.fights.actions import Other
from rules.core.fights.common import SCENE, scene_words
from rules.core.fights.effects import Heal, Hurt, Involve, Link, Seen, SetState, Spend, Unlink
from rules.core.fights.encounter import Encounter
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.performance import Performance, Run
from rules.core.fights.reply import combatant
from rules.core.inputs.fields import Measure
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import Json, Text, joined, show, t

Health = Literal["unhurt", "hurt", "badly_hurt", "out"]
_HEALTH: dict[Health, tuple[Text, Text]] = {
    "unhurt": (t("Unhurt"), t("{name} is unhurt.")),
    "hurt": (t("Hurt"), t("{name} is hurt.")),
    "badly_hurt": (t("Badly hurt"), t("{name} is badly hurt.")),
    "out": (t("Out of the fight"), t("{name} is out of the fight.")),
}


def players_reply(encounter: Encounter[F, O], locale: Locale) -> Reply:
    combat, fight = encounter.codec.combat, encounter.fight
    seen = (
        [fight.fighters[who] for who in fight.order.listed() if not fight.fighters[who].hidden] if fight.present else []
    )
    told = list(_told(encounter, locale))
    worded = {
        "heading": fight.order.heading()[0].show(locale) if seen else "",
        "round": fight.order.round() if seen else None,
        "acting": next((one.id for one in seen if one.id == fight.order.acting()), None),
        "next": _next(encounter) if seen else None,
        "scene": [words.show(locale) for words in scene_words(combat.scene, fight.scene)],
        "combatants": [_seen(encounter, one, locale) for one in seen],
        "log": [line for line, _ in told],
    }
    return worded | {"last_roll": next(({"text": line, "dice": dice} for line, dice in told[::-1] if dice), None)}


def public_record(done: Performance[F, O]) -> Json:
    """What the log keeps for the players. What somebody did while hidden is never told."""
    involved = {one.id: one for run in done.runs for one in (run.act.who, run.act.target)}
    involved |= {
        effect.who: done.fight.cast[int(effect.who) - 1]
        for run in done.runs
        for effect in run.effects
        if isinstance(effect, Spend | Hurt | Heal | SetState | Involve)
    }
    others = (run.act.form[name] for run in done.runs for name, one in run.action.fields.items() if type(one) is Other)
    involved |= {who: done.fight.fighters[who] for who in others if who}
    if done.runs[0].action.name == SCENE:
        involved = {}
    if any(one.hidden for one in involved.values()):
        return {"named": list(involved), "told": {}}
    open_to_all = all(one.player for one in involved.values())
    lines = done.own_lines if open_to_all else list(_guarded(done))
    told = {lang: joined(*lines).show(Locale(lang)) for lang in LANGS} if lines else {}
    return {"named": list(involved), "told": told, "dice": _first_roll(done.runs[0])}


def _guarded(done: Performance[F, O]) -> Iterator[Text]:
    """A calculator's own line gives both sides' figures, so the effects alone tell what came of it."""
    fight, action, effects = done.fight, done.runs[0].action, [effect for run in done.runs for effect in run.effects]
    by_players = all(run.act.who.player for run in done.runs)
    states = [effect.told(fight) for effect in effects if isinstance(effect, SetState | Link | Unlink)]
    states += [effect.text for effect in effects if isinstance(effect, Seen)]
    touched = {effect.who: 0 for effect in effects if isinstance(effect, Hurt | Heal) and effect.points}
    # A height or a mass is on nobody's sheet.
    plain = {"who", "target", "attack", *(name for name, one in action.fields.items() if isinstance(one, Measure))}
    only_names = all(set(re.findall(r"\{(\w+)", one.en)) <= plain for one in done.openings)
    if action.says and (by_players or only_names or (action.target and not action.picks)):
        yield from done.openings
    elif not (touched or any(states)) or (action.says and action.target):
        names = tuple({run.act.who.name: 0 for run in done.runs})
        yield t("{label}: {read}.", label=names, read=action.label)
    for one in (fight.cast[int(who) - 1] for who in touched):
        yield one.health_line() if one.player else _HEALTH[_health(fight, one)][1].filled(name=one.name)
    yield from filter(None, states)
    if action.group == "attacks" and action.target and not touched and not any(states):
        yield t("It does no harm.")


def _first_roll(run: Run[F, O]) -> list[int]:
    """It is the actor's own. The size of a foe's pool would give their figures away."""
    rolls = run.act.dice.rolls
    roll = next((rolls[field] for field in run.act.dice.asked if rolls[field].taken), None)
    if roll is None or (run.act.dice.asked[roll.field] == "hits" and not run.act.who.player):
        return []
    said = roll.said
    return list(roll.faces) or [number for number in (said.total, said.hits) if number is not None]


def _told(encounter: Encounter[F, O], locale: Locale) -> Iterator[tuple[str, list[int]]]:
    hidden = {one.id for one in encounter.fight.cast if one.hidden}
    for action in encounter.actions:
        if public := action.get("public"):
            if hidden.isdisjoint(public["named"]) and (line := public["told"].get(locale.lang)):
                yield line, public.get("dice", [])
        elif action["do"] == "resolve" and hidden.isdisjoint(
            (action.get("who"), action.get("inputs", {}).get("target"))
        ):
            # Played before there was a log for players.
            yield log.action_name(encounter, action | {"inputs": {}}, locale), []


def _health(fight: Fight[F, O], one: F) -> Health:
    if one.status != "standing":
        return "out"
    return "unhurt" if not one.lost else "hurt" if 2 * fight.order.card(one).health > 1 else "badly_hurt"


def _seen(encounter: Encounter[F, O], one: F, locale: Locale) -> Json:
    fight = encounter.fight
    states = [name for name in one.STATES if name in one.states]
    common = {"id": one.id, "name": one.name, "player": one.player, "out": one.status != "standing", "states": states}
    labels = [one.STATES[name].label.show(locale) for name in states]
    if not one.player:
        return common | {"health": show(_HEALTH[_health(fight, one)][0], locale), "tags": labels}
    whole = combatant(encounter.codec.combat, fight, one, locale)
    tags = [tag.show(locale) for tag in fight.order.card(one).tags] + labels
    tracks = [
        {"label": track.label.show(locale), "boxes": track.boxes, "ticked": track.ticked} for track in one.tracks()
    ]
    return common | {name: whole[name] for name in ("health", "lost", "figures")} | {"tags": tags, "tracks": tracks}


def _next(encounter: Encounter[F, O]) -> str | None:
    fight = encounter.fight.copy()
    for _ in range(len(fight.present) + 1):
        turns.end_turn(encounter.codec.combat, fight)
        if (
            (who := fight.order.acting())
            and not fight.fighters[who].hidden
            and fight.fighters[who].status == "standing"
        ):
            return who
    return None
