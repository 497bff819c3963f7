"""The few choices that a forecast lets its reader make for the two sides."""

from typing import NamedTuple

from rules.core.inputs.fields import Choice
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

_TARGETS = {
    "random": t("Each picks a foe at random"),
    "focus": t("All on the same foe"),
    "weakest": t("The frailest foe first"),
}
_GIVING_UP = {"never": t("Never"), "half": t("When half are down"), "first": t("When the first is down")}
TACTICS = (
    Choice("party_targets", t("Whom the party attacks"), _TARGETS, default="random"),
    Choice("foes_targets", t("Whom the foes attack"), _TARGETS, default="random"),
    Choice(
        "surprised",
        t("Who is surprised"),
        {"nobody": t("Nobody"), "party": t("The party"), "foes": t("The foes")},
        default="nobody",
        hint=t("A surprised side makes no attack in the first round. It defends as usual."),
    ),
    Choice("party_gives_up", t("The party gives up"), _GIVING_UP, default="never"),
    Choice("foes_give_up", t("The foes give up"), _GIVING_UP, default="never"),
)


class Plan(NamedTuple):
    """Side 0 is the party."""

    targets: tuple[str, str]
    surprised: int | None
    gives_up: tuple[str, str]


def read_plan(raw: Json) -> Plan:
    inputs = read_fields(TACTICS, raw or {}, Locale())
    inputs.check()
    chosen = inputs.values()
    return Plan(
        (chosen["party_targets"], chosen["foes_targets"]),
        {"party": 0, "foes": 1}.get(chosen["surprised"]),
        (chosen["party_gives_up"], chosen["foes_give_up"]),
    )
