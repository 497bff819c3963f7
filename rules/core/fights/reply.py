"""Word a fight for one reader, as JSON-safe data and as HTML."""

from rules.core.answers.markup import escape
from rules.core.answers.reply import Reply
from rules.core.fights.encounters import Fight
from rules.core.fights.tracker import Card, State, Tracker
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, show, t
from rules.core.wording.values import to_data

_NOBODY = t("Add the combatants to begin.")


def encounter_reply(tracker: Tracker[State], fight: Fight[State], selected: str | None, locale: Locale) -> Reply:
    """Open moves are listed for whoever is acting and for the `selected` combatant."""
    if not fight.names:
        return {"heading": _NOBODY.show(locale), "acting": None, "combatants": [], "moves": {}}
    view = tracker.view(fight.state)
    acting = view.acting if isinstance(view.acting, str) else None
    heading = [view.moment, fight.names[acting] if acting else view.acting]
    return {
        "heading": " · ".join(show(part, locale) for part in heading if part),
        "acting": acting,
        "combatants": [_combatant(card, fight.names[card.who], locale) for card in view.cards],
        "moves": {
            who: [move.name for move in tracker.moves if move.allowed(fight.state, who)]
            for who in (acting, selected)
            if who and who in fight.names
        },
    }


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
