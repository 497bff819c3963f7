"""Word a fight for one reader, as JSON-safe data and as HTML."""

from rules.core.answers.markup import escape
from rules.core.answers.reply import Reply, switches
from rules.core.declaring.game import Game
from rules.core.fights.history import History
from rules.core.fights.tracker import Card, State
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, joined, show, t
from rules.core.wording.values import to_data

_NOBODY = t("Add the combatants to begin.")
_COMMON_MOVES = {"add": t("Add"), "next": t("Next turn"), "remove": t("Remove")}


def encounter_reply(game: Game, history: History[State], selected: str | None, locale: Locale) -> Reply:
    """Open moves are listed for whoever is acting and for the `selected` combatant."""
    tracker, fight = history.codec.tracker, history.fight
    common = {
        "undo": _action(history, history.actions[-1], locale) if history.undo else None,
        "redo": _action(history, history.redo[-1][0], locale) if history.redo else None,
        "settings": dict(fight.settings),
        "switches": switches(game, fight.rulings, locale),
    }
    if not fight.present:
        return {"heading": _NOBODY.show(locale), "acting": None, "combatants": [], "moves": {}} | common
    view = tracker.view(fight.state)
    acting = view.acting if isinstance(view.acting, str) else None
    heading = [view.moment, fight.name(acting) if acting else view.acting]
    return {
        "heading": " · ".join(show(part, locale) for part in heading if part),
        "acting": acting,
        "combatants": [_combatant(card, fight.name(card.who), locale) for card in view.cards],
        "moves": {
            who: [move.name for move in tracker.moves if move.allowed(fight.state, who)]
            for who in (acting, selected)
            if who and who in fight.present
        },
    } | common


def _action(history: History[State], action: Json, locale: Locale) -> str:
    """Such as "Damage 5 · Ada"."""
    labels = _COMMON_MOVES | {move.name: move.label for move in history.codec.tracker.moves}
    inputs, fight = action.get("inputs", {}), history.fight
    names = {str(number): name for number, name in enumerate(fight.cast, 1)}
    amount = inputs.get("points", inputs.get("number"))
    done = joined(labels.get(action["do"], action["do"]), amount if isinstance(amount, str) else None)
    name = names.get(action.get("who"), inputs.get("name"))
    return joined(done, name if isinstance(name, str) else None, separator=" · ").show(locale)


def _combatant(card: Card, name: str, locale: Locale) -> Json:
    return {
        "id": card.who,
        "name": name,
        "figures": [
            {"label": label.show(locale), "text": show(value, locale), "value": to_data(value)}
            for label, value in card.figures
        ],
        "tags": [tag.show(locale) for tag in card.tags],
        "health": round(min(1.0, max(0.0, float(card.health))), 3),
        "out": card.out,
    }


def combatant_markup(combatant: Json) -> str:
    """The inside of a combatant's button."""
    figures = "".join(
        f"<span>{escape(figure['label'])} <b>{escape(figure['text'])}</b></span> " for figure in combatant["figures"]
    )
    tags = "".join(f"<em>{escape(tag)}</em> " for tag in combatant["tags"])
    gauge = f'<i style="--share:{combatant["health"]}"></i>'
    return f"<strong>{escape(combatant['name'])}</strong> {figures}{tags}{gauge}"
