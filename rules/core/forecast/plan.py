"""The few choices that a forecast lets its reader make for the two sides."""

from typing import NamedTuple

from rules.core.inputs.fields import Choice, Whole
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, t

_PLAYS = {"smart": t("Smartly, as people do"), "plain": t("Plainly: they only attack")}
_TARGETS = {
    "random": t("Each picks a foe at random"),
    "focus": t("All on the same foe"),
    "weakest": t("The frailest foe first"),
}
_GIVING_UP = {"never": t("Never"), "half": t("When half are down"), "first": t("When the first is down")}
_AS_BOTH = t("As chosen above")
PLAY = Choice("play", t("How both sides play"), _PLAYS, default="smart")
SIDES_PLAY = (
    Choice("party_play", t("How the party plays"), _PLAYS, blank=_AS_BOTH),
    Choice("foes_play", t("How the foes play"), _PLAYS, blank=_AS_BOTH),
)
CROWD = Whole(
    "crowd",
    t("Foes caught by a blast"),
    1,
    20,
    default=3,
    hint=t("Type how many a smart attacker catches at most, the target included"),
)
TACTICS = (
    PLAY,
    *SIDES_PLAY,
    Choice("party_targets", t("Whom the party attacks"), _TARGETS, default="random"),
    Choice("foes_targets", t("Whom the foes attack"), _TARGETS, default="random"),
    Choice(
        "surprised",
        t("Who is surprised"),
        {"nobody": t("Nobody"), "party": t("The party"), "foes": t("The foes")},
        default="nobody",
    ),
    Choice("party_gives_up", t("The party gives up"), _GIVING_UP, default="never"),
    Choice("foes_give_up", t("The foes give up"), _GIVING_UP, default="never"),
    CROWD,
)
_STATED = {
    "plain": (t("The party only attacks."), t("The foes only attack.")),
    "focus": (t("The whole party attacks the same foe."), t("The foes all attack the same target.")),
    "weakest": (t("The party attacks the frailest foe first."), t("The foes attack the frailest target first.")),
    "surprised": (t("The party is surprised."), t("The foes are surprised.")),
    "half": (t("The party gives up when half are down."), t("The foes give up when half are down.")),
    "first": (t("The party gives up when one is down."), t("The foes give up when one is down.")),
}


class Plan(NamedTuple):
    """Side 0 is the party."""

    plays: tuple[str, str]
    targets: tuple[str, str]
    surprised: int | None
    gives_up: tuple[str, str]
    crowd: int

    def stated(self) -> list[Text]:
        """Whatever is not the default. A page remembers it, long after its reader has forgotten."""
        surprise = ["surprised" * (side == self.surprised) for side in (0, 1)]
        chosen = (surprise, self.plays, self.targets, self.gives_up)
        lines = [_STATED[both[side]][side] for both in chosen for side in (0, 1) if both[side] in _STATED]
        if self.crowd != CROWD.default and "smart" in self.plays:
            lines.append(t("A blast catches {n:foe|foes} at most.", n=self.crowd))
        return lines


def read_plan(raw: Json) -> Plan:
    inputs = read_fields(TACTICS, raw or {}, Locale())
    inputs.check()
    chosen = inputs.values()
    return Plan(
        (chosen["party_play"] or chosen["play"], chosen["foes_play"] or chosen["play"]),
        (chosen["party_targets"], chosen["foes_targets"]),
        {"party": 0, "foes": 1}.get(chosen["surprised"]),
        (chosen["party_gives_up"], chosen["foes_give_up"]),
        chosen["crowd"],
    )
