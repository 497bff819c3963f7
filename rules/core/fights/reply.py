"""Word a fight for one reader, as JSON-safe data and as HTML."""

from collections.abc import Sequence
from typing import Any

from rules.core.answers.markup import escape
from rules.core.answers.reply import Reply, switches
from rules.core.characters.reading import attacks_of
from rules.core.characters.reply import attack_lines, character_reply
from rules.core.declaring.game import Game
from rules.core.fights.attacking import usual_attack, usual_target
from rules.core.fights.combat import AnyCombat
from rules.core.fights.fight import Condition, Fight, character
from rules.core.fights.history import History
from rules.core.fights.tracker import Card
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, joined, show, t
from rules.core.wording.values import to_data

_NOBODY = t("Add the combatants to begin.")
_COMMON_MOVES = {
    "add": t("Add"),
    "next": t("Next turn"),
    "remove": t("Remove"),
    "resolve": t("Attack"),
    "roll_initiative": t("Initiative"),
    "correct": t("Correction"),
    "condition": t("Condition"),
    "end_condition": t("End of a condition"),
    "name": t("Name of the fight"),
    "bring_party": t("The party arrives"),
}
_LATEST_LINES = 3


def encounter_reply(game: Game, history: History[Any], selected: str | None, locale: Locale) -> Reply:
    """Open moves and attacks are listed for whoever is acting and for the `selected` combatant."""
    combat, fight = history.codec.combat, history.fight
    common = {
        "title": fight.title,
        "started": fight.started,
        "undo": action_name(history, history.actions[-1], locale) if history.undo else None,
        "redo": action_name(history, history.redo[-1][0], locale) if history.redo else None,
        "log": [log_line(history, action, locale) for action in _worth_telling(history)[-_LATEST_LINES:]],
        "settings": dict(fight.settings),
        "switches": switches(game, fight.rulings, locale),
    }
    if not fight.present:
        return {"heading": _NOBODY.show(locale), "acting": None, "combatants": [], "moves": {}, "aims": {}} | common
    view = combat.tracker.view(fight.state)
    acting = view.acting if isinstance(view.acting, str) else None
    heading = [view.moment, fight.name(acting) if acting else view.acting]
    in_hand = [who for who in (acting, selected) if who and who in fight.present]
    return {
        "heading": " · ".join(show(part, locale) for part in heading if part),
        "round": combat.round(fight.state),
        "acting": acting,
        "initiative_due": _initiative_due(history),
        "ending": _ending(fight, view.cards, locale),
        "combatants": [_combatant(combat, fight, card, locale) for card in view.cards],
        "moves": {
            who: [move.name for move in combat.tracker.moves if move.allowed(fight.state, who)] for who in in_hand
        },
        "aims": {who: _aim(game, combat, fight, who, locale) for who in in_hand},
    } | common


def _initiative_due(history: History[Any]) -> bool:
    initiative, fight = history.codec.combat.initiative, history.fight
    if not initiative:
        return False
    just_set = any(action["do"] == "roll_initiative" for action in history.actions[-1:])
    return not (fight.started or just_set) or initiative.due(fight.state)


def whole_record(history: History[Any], locale: Locale) -> Reply:
    """The whole log, and each combatant's sheet and boxes: too long to come with every action."""
    combat, fight = history.codec.combat, history.fight

    def sheet(who: str) -> Json:
        tracks = [track._asdict() | {"label": track.label.show(locale)} for track in combat.tracks(fight.state, who)]
        shown = character_reply(combat.sheet, character(combat, fight.plain(who)), locale)
        return shown | {"character": fight.plain(who) | {"name": fight.name(who)}, "tracks": tracks}

    return {
        "log": [log_line(history, action, locale) for action in _worth_telling(history)],
        "sheets": {who: sheet(who) for who in fight.present},
    }


def action_name(history: History[Any], action: Json, locale: Locale) -> str:
    """Such as "Damage 5 · Ada"."""
    labels = _COMMON_MOVES | {move.name: move.label for move in history.codec.combat.tracker.moves}
    inputs, cast, who = action.get("inputs", {}), history.fight.cast, action.get("who", "")
    amount = inputs.get("points", inputs.get("number", inputs.get("text")))
    done = joined(labels.get(action["do"], action["do"]), amount if isinstance(amount, str) else None)
    known = len(who) < 9 and who.isdecimal() and 0 < int(who) <= len(cast)
    name = cast[int(who) - 1].name if known else inputs.get("name")
    return joined(done, name if isinstance(name, str) else None, separator=" · ").show(locale)


def log_line(history: History[Any], action: Json, locale: Locale) -> str:
    """An attack was worded when it happened, so that no later rule changes the story."""
    told: str | None = action.get("told", {}).get(locale.lang)
    return told or action_name(history, action, locale)


def _worth_telling(history: History[Any]) -> list[Json]:
    return [action for action in history.actions if action["do"] not in ("next", "name")]


def _ending(fight: Fight[Any], cards: Sequence[Card], locale: Locale) -> str | None:
    sides, standing = (
        {fight.is_player(card.who) for card in cards},
        {fight.is_player(card.who) for card in cards if not card.out},
    )
    if len(sides) < 2 or len(standing) == 2:
        return None
    return (t("All the foes are down.") if True in standing else t("The whole party is down.")).show(locale)


def _aim(game: Game, combat: AnyCombat, fight: Fight[Any], who: str, locale: Locale) -> Json:
    attacker = character(combat, fight.plain(who)).record
    weapons, usual = attacks_of(combat.sheet, attacker), usual_attack(combat, fight, who)
    attacks = zip(attack_lines(combat.sheet, attacker, locale), weapons, strict=True)
    return {
        "attacks": [line | {"calculator": f"{game.id}.{combat.calculator(one).name}"} for line, one in attacks],
        "attack": usual,
        "ready": who == combat.acting(fight.state) and any(combat.ready(fight.state, who, one) for one in weapons),
        "target": usual_target(combat, fight, who),
    }


def _combatant(combat: AnyCombat, fight: Fight[Any], card: Card, locale: Locale) -> Json:
    member, now = fight.member(card.who), combat.round(fight.state)
    return {
        "id": card.who,
        "name": member.name,
        "player": fight.is_player(card.who),
        "group": member.group,
        "figures": [
            {"label": label.show(locale), "text": show(value, locale), "value": to_data(value)}
            for label, value in card.figures
        ],
        "tags": [tag.show(locale) for tag in card.tags],
        "conditions": [{"text": held.text, "shown": _condition(held, now, locale)} for held in member.conditions],
        "health": round(min(1.0, max(0.0, float(card.health))), 3),
        "out": card.out,
    }


def _condition(condition: Condition, now: int, locale: Locale) -> str:
    if condition.ends is None:
        return condition.text
    left = t("{n:round|rounds} left", n=condition.ends - now) if condition.ends > now else t("ends this round")
    return f"{condition.text} ({left.show(locale)})"


def combatant_markup(combatant: Json) -> str:
    """The inside of a combatant's button."""
    figures = "".join(
        f"<span>{escape(figure['label'])} <b>{escape(figure['text'])}</b></span> " for figure in combatant["figures"]
    )
    words = [*combatant["tags"], *(condition["shown"] for condition in combatant["conditions"])]
    tags = "".join(f"<em>{escape(tag)}</em> " for tag in words)
    gauge = f'<i style="--share:{combatant["health"]}"></i>'
    return f"<strong>{escape(combatant['name'])}</strong> {figures}{tags}{gauge}"
