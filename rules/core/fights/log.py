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


def lines(encounter: Encounter[F, O], locale: Locale, most: int | None = None) -> list[str]:
    told = [action for action in encounter.actions if "told" in action or action["do"] not in ("next", "name")]
    return [
        action.get("told", {}).get(locale.lang) or action_name(encounter, action, locale)
        for action in told[-(most or 0) :]
    ]


def action_name(encounter: Encounter[F, O], action: Json, locale: Locale) -> str:
    """Such as "Damage 5 · Ada"."""
    name, inputs, who = action["do"], action.get("inputs", {}), action.get("who", "")
    declared, cast = encounter.codec.combat.named.get(name), encounter.fight.cast
    amount = inputs.get("points", inputs.get("number", inputs.get("text")))
    done = joined(
        declared[0].label if declared else _COMMANDS.get(name, name), amount if isinstance(amount, str) else None
    )
    known = len(who) < 9 and who.isdecimal() and 0 < int(who) <= len(cast)
    named = cast[int(who) - 1].name if known else inputs.get("name")
    return joined(done, named if isinstance(named, str) else None, separator=" · ").show(locale)
