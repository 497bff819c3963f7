"""An encounter's past, in words."""

from rules.core.fights.encounter import Encounter
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, joined, t

_COMMANDS = {
    "add": t("Add"),
    "next": t("Next turn"),
    "remove": t("Remove"),
    "roll_initiative": t("Initiative"),
    "hide": t("Hide"),
    "reveal": t("Reveal"),
    "correct": t("Correction"),
    "condition": t("Condition"),
    "end_condition": t("End of a condition"),
    "name": t("Name of the fight"),
    "bring_party": t("The party arrives"),
}
_SENTENCES = {
    "add": t("{who} joins the fight."),
    "remove": t("{who} leaves the fight."),
    "hide": t("The players no longer see {who}."),
    "reveal": t("The players now see {who}."),
    "correct": t("The game master corrects a sheet: {who}."),
}
"""For the log. The names above are for the button that undoes."""


def lines(encounter: Encounter[F, O], locale: Locale, most: int | None = None) -> list[str]:
    told = [action for action in encounter.actions if "told" in action or action["do"] not in ("next", "name")]
    return [_line(encounter, action, locale) for action in told[-(most or 0) :]]


def _line(encounter: Encounter[F, O], action: Json, locale: Locale) -> str:
    if told := action.get("told", {}).get(locale.lang):
        return str(told)
    if action["do"] == "roll_initiative":
        return t("Initiative sets the order of play.").show(locale)
    if action["do"] in _SENTENCES and (who := _named(encounter, action)):
        return _SENTENCES[action["do"]].filled(who=who).show(locale)
    return action_name(encounter, action, locale)


def action_name(encounter: Encounter[F, O], action: Json, locale: Locale) -> str:
    """Such as "Damage 5 · Ada"."""
    name, inputs = action["do"], action.get("inputs", {})
    declared = encounter.codec.combat.named.get(name)
    amount = inputs.get("points", inputs.get("number", inputs.get("text")))
    done = joined(
        declared[0].label if declared else _COMMANDS.get(name, name), amount if isinstance(amount, str) else None
    )
    return joined(done, _named(encounter, action), separator=" · ").show(locale)


def _named(encounter: Encounter[F, O], action: Json) -> str | None:
    who, cast = action.get("who", ""), encounter.fight.cast
    known = len(who) < 9 and who.isdecimal() and 0 < int(who) <= len(cast)
    named = cast[int(who) - 1].name if known else action.get("inputs", {}).get("name")
    return named if isinstance(named, str) else None
