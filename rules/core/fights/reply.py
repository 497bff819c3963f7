"""Word a fight for one reader, as JSON-safe data and as HTML."""

from rules.core.answers.markup import escape
from rules.core.answers.reply import Reply, switches
from rules.core.characters.reading import stored_character
from rules.core.characters.reply import attack_lines, character_reply
from rules.core.declaring.game import Game
from rules.core.fights import aims, log, turns
from rules.core.fights.actions import Action
from rules.core.fights.combat import ATTACK, TEST, Combat
from rules.core.fights.common import scene_words
from rules.core.fights.effects import Moment
from rules.core.fights.encounter import Encounter
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Value, show, t
from rules.core.wording.values import to_data

_NOBODY = t("Add the combatants to begin.")
_HIDDEN = t("Hidden")
_LATEST_LINES = 3


def encounter_reply(game: Game, encounter: Encounter[F, O], selected: str | None, locale: Locale) -> Reply:
    """Open actions are listed for whoever is acting and for the `selected` combatant."""
    combat, fight = encounter.codec.combat, encounter.fight
    common = {
        "title": fight.title,
        "started": fight.started,
        "undo": log.action_name(encounter, encounter.actions[-1], locale) if encounter.undo else None,
        "redo": log.action_name(encounter, encounter.redo[-1][0], locale) if encounter.redo else None,
        "log": log.lines(encounter, locale, _LATEST_LINES),
        "settings": dict(fight.settings),
        "switches": switches(game, fight.rulings, locale),
        "scene": [words.show(locale) for words in scene_words(combat.scene, fight.scene)],
        "warnings": [],
    }
    if not fight.present:
        nobody: Reply = {"heading": _NOBODY.show(locale), "acting": None, "combatants": [], "due": []}
        return nobody | {"moves": {}, "aims": {}, "leading": {}} | common
    acting, (moment, other) = fight.order.acting(), fight.order.heading()
    in_hand = {who: fight.fighters[who] for who in (acting, selected) if who and who in fight.fighters}
    offered = {who: open_actions(combat, fight, one) for who, one in in_hand.items()}
    return {
        "heading": " · ".join(show(part, locale) for part in (moment, fight.name(acting) if acting else other) if part),
        "round": fight.order.round(),
        "acting": acting,
        "initiative_due": _initiative_due(encounter),
        "ending": _ending(fight, locale),
        "combatants": [combatant(combat, fight, fight.fighters[who], locale) for who in fight.order.listed()],
        "due": [{"who": waiting.who, "do": waiting.do} for waiting in turns.due(fight) if waiting.do in combat.named],
        "moves": {who: [action.name for action in offered[who] if action.name != ATTACK] for who in in_hand},
        "leading": {who: [one.name for one in offered[who] if one.leads(fight, in_hand[who])] for who in in_hand},
        "sheet": panel_reply(combat, fight, in_hand[selected], locale) if selected in in_hand else None,
        "aims": {who: _aim(combat, fight, one, locale) for who, one in in_hand.items()},
    } | common


def open_actions(combat: Combat[F, O], fight: Fight[F, O], one: F) -> list[Action[F, O]]:
    def has_target(action: Action[F, O]) -> bool:
        return (
            len(fight.fighters) > 1 or not action.target or (action.target.among == "anyone" and not action.target.many)
        )

    return [
        action
        for name, (action, *_) in combat.named.items()
        if action.group and has_target(action) and action.offered(fight, one)
        if not action.armed or aims.usable_attacks(combat, name, one)
    ]


def sheet_reply(fight: Fight[F, O], one: F, locale: Locale) -> Reply:
    tracks = [track._asdict() | {"label": track.label.show(locale)} for track in one.tracks()]
    shown = character_reply(one.SHEET, stored_character(one.SHEET, fight.plain(one)), locale)
    return shown | {"character": fight.plain(one) | {"name": one.name}, "tracks": tracks}


def panel_reply(combat: Combat[F, O], fight: Fight[F, O], one: F, locale: Locale) -> Reply:
    """With what can be rolled, and each state that can be set."""
    picks = [pick for action in combat.named.get(TEST, ()) for place, pick in action.picks.values() if not place]
    return sheet_reply(fight, one, locale) | {
        "tests": [
            {"pick": pick.name, "id": option, "label": show(label, locale)}
            for pick in picks[:1]
            for option, label in pick.options(one).items()
        ],
        "states": [{"id": name, "label": state.label.show(locale)} for name, state in one.STATES.items()],
    }


def whole_record(encounter: Encounter[F, O], locale: Locale) -> Reply:
    """The whole log, and each combatant's sheet and boxes: too long to come with every action."""
    sheets = {who: sheet_reply(encounter.fight, one, locale) for who, one in encounter.fight.fighters.items()}
    return {"log": log.lines(encounter, locale), "sheets": sheets}


def _initiative_due(encounter: Encounter[F, O]) -> bool:
    initiative, fight = encounter.codec.combat.initiative, encounter.fight
    if not initiative:
        return False
    just_set = any(action["do"] == "roll_initiative" for action in encounter.actions[-1:])
    return not (fight.started or just_set) or initiative.due(fight.order)


def _ending(fight: Fight[F, O], locale: Locale) -> str | None:
    sides = {one.player for one in fight.fighters.values()}
    standing = {one.player for one in fight.fighters.values() if one.status == "standing" or fight.order.owes(one)}
    if len(sides) < 2 or len(standing) == 2:
        return None
    return (t("All the foes are down.") if True in standing else t("The whole party is down.")).show(locale)


def _aim(combat: Combat[F, O], fight: Fight[F, O], one: F, locale: Locale) -> Json:
    target = (part := combat.named[ATTACK][0].target) and aims.usual_target(fight, one, part)
    fallen = target is not None and fight.fighters[target].status != "standing"
    return {
        "attacks": attack_lines(one.SHEET, one.sheet, locale),
        "attack": aims.in_hand(one),
        "ready": aims.can_attack(fight, one) and not fallen,
        "target": target,
    }


def combatant(combat: Combat[F, O], fight: Fight[F, O], one: F, locale: Locale) -> Json:
    card, now = fight.order.card(one), fight.order.round()
    held = [condition for condition in fight.conditions if condition.who == one.id]
    ends = {condition.state: condition.ends for condition in held}
    states = [name for name in one.STATES if name in one.states] if one.states else []
    waiting = [(later, combat.named.get(later.do)) for later in fight.ongoing if later.who == one.id]
    return {
        "id": one.id,
        "name": one.name,
        "player": one.player,
        "group": one.group,
        "kind": one.sheet_number,
        "hidden": one.hidden,
        "figures": [
            {"label": label.show(locale), "text": show(value, locale), "value": to_data(value), "news": news}
            for label, value, news in card.figures
        ],
        "tags": [tag.show(locale) for tag in (*card.tags, *[_HIDDEN] * one.hidden)]
        + [_until(_state_label(fight, one, name), ends.get(name), now, locale) for name in states],
        "states": states,
        "conditions": [
            {"text": condition.text, "shown": _until(condition.text, condition.ends, now, locale)}
            for condition in held
            if not condition.state
        ],
        "ongoing": [
            {"text": later.do, "shown": _from(named[0].label if named else later.do, later.due, now, locale)}
            for later, named in waiting
        ],
        "health": round(min(1.0, max(0.0, float(card.health))), 3),
        "lost": one.lost,
        "out": one.status != "standing",
    } | ({"ammo": dict(left)} if (left := one.ammunition()) else {})


def _state_label(fight: Fight[F, O], one: F, state: str) -> Value:
    label = one.STATES[state].label
    names = tuple(fight.name(link.by) for link in fight.links if (link.on, link.state) == (one.id, state))
    return t("{state} ({name})", state=label, name=names) if names else label


def _until(words: Value, ends: Moment | None, now: int, locale: Locale) -> str:
    if ends is None:
        return show(words, locale)
    left = t("{n:round|rounds} left", n=ends.round - now) if ends.round > now else t("ends this round")
    return f"{show(words, locale)} ({left.show(locale)})"


def _from(words: Value, due: Moment, now: int, locale: Locale) -> str:
    when = t("in {n:round|rounds}", n=due.round - now) if due.round > now else t("this round")
    return f"{show(words, locale)} ({when.show(locale)})"


def combatant_markup(shown: Json) -> str:
    """The inside of a combatant's button. A reminder must not look like a state, which has an effect."""
    figures = "".join(
        f"<span>{escape(figure['label'])} <b>{escape(figure['text'])}</b></span> "
        for figure in shown["figures"]
        if figure["news"]
    )
    tags = "".join(f"<em>{escape(tag)}</em> " for tag in (*shown["tags"], *(one["shown"] for one in shown["ongoing"])))
    reminders = "".join(f"<q>{escape(condition['shown'])}</q> " for condition in shown["conditions"])
    gauge = f'<i style="--share:{shown["health"]}"></i>' if shown["health"] < 1 else ""
    return f"<strong>{escape(shown['name'])}</strong> {figures}{tags}{reminders}{gauge}"
