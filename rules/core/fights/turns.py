"""Time in a fight: initiative, groups that act as one, and conditions that run out."""

from collections.abc import Mapping
from typing import Any

from rules.core.fights.combat import AnyCombat
from rules.core.fights.fight import Condition, Fight, character, not_allowed
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Line, Whole
from rules.core.odds.cup import Cup
from rules.core.wording.text import t

MAX_CONDITIONS = 12
CONDITION = (Line("text", t("Condition")), Whole("rounds", t("Rounds, if it ends by itself"), 1, 99))


def end_turn(combat: AnyCombat, fight: Fight[Any]) -> Fight[Any]:
    return expire(combat, fight._replace(state=combat.tracker.advance(fight.state), started=True))


def end_group_turn(combat: AnyCombat, fight: Fight[Any]) -> Fight[Any]:
    """End a turn, and those of the same group that follow it."""
    who, round_, done = combat.acting(fight.state), combat.round(fight.state), set()
    group = who and fight.member(who).group
    while True:
        done.add(who)
        fight = end_turn(combat, fight)
        fight = fight._replace(state=combat.tracker.settle(fight.state))
        who = combat.acting(fight.state)
        if not (group and who and fight.member(who).group == group and combat.round(fight.state) == round_):
            return fight
        if who in done:
            return fight


def initiative_scores(
    combat: AnyCombat, fight: Fight[Any], typed: Mapping[str, int | None], cup: Cup | None
) -> dict[str, int]:
    """The scores that were typed, and with a `cup` the others rolled. A group shares one."""
    if not combat.initiative:
        raise not_allowed()
    roll, scores = combat.initiative.roll, {}
    shared = {fight.member(who).group or who: score for who, score in typed.items() if score is not None}
    for who in fight.present:
        group = fight.member(who).group or who
        if group not in shared and roll and cup:
            shared[group] = roll(fight.state, who, character(combat, fight.plain(who)).record, cup)
        if group in shared:
            scores[who] = shared[group]
    if not scores:
        raise InputError("missing", t("Type at least one score."), "action")
    return scores


def add_condition(combat: AnyCombat, fight: Fight[Any], who: str, text: str | None, rounds: int | None) -> Fight[Any]:
    if not text:
        raise InputError("missing", t("Say what the condition is."), "text")
    others = tuple(condition for condition in fight.member(who).conditions if condition.text != text)
    if len(others) >= MAX_CONDITIONS:
        raise InputError("too_many", t("{n} conditions at most.", n=MAX_CONDITIONS), "text")
    since = combat.acting(fight.state) if fight.started else None
    condition = Condition(text, combat.round(fight.state) + rounds, since) if rounds else Condition(text)
    return fight.changed(who, conditions=(*others, condition))


def end_condition(fight: Fight[Any], who: str, text: str | None) -> Fight[Any]:
    held = fight.member(who).conditions
    kept = tuple(condition for condition in held if condition.text != text)
    if kept == held:
        raise not_allowed()
    return fight.changed(who, conditions=kept)


def expire(combat: AnyCombat, fight: Fight[Any]) -> Fight[Any]:
    now, acting = combat.round(fight.state), combat.acting(fight.state)

    def lasts(condition: Condition) -> bool:
        if condition.ends is None or now < condition.ends:
            return True
        return now == condition.ends and condition.on_turn_of not in (None, acting)

    for who in fight.present:
        held = fight.member(who).conditions
        if not all(map(lasts, held)):
            fight = fight.changed(who, conditions=tuple(filter(lasts, held)))
    return fight
