"""The steps that build any pool, and the reading of its dice."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.core import MAX_DICE, InputError, Roll, Row, Table, Text, Value, Working, joined
from rules.shadowrun import pools, t
from rules.shadowrun.pools import Modifier, Pool, Result
from rules.shadowrun.reference import late_edge
from rules.shadowrun.reference.caps import UNRATED, Rated, capped_pool, explain_cap
from rules.shadowrun.reference.shared import BONUS, DICE_NAME, FAILURE, JOLTED, OTHER, SUCCESS
from rules.shadowrun.rulesets import Ruleset

_EDGE_DICE: dict[pools.Explosion, Text] = {
    "none": t("Long shot: the Edge dice alone"),
    "once": t("Edge dice; each six adds one die, once"),
    "unlimited": t("Edge dice; each six adds a die, without limit"),
}
_UNTABULATED = {"bonus": BONUS.label, "jolted": JOLTED.label}
TO_ATTACK, _TO_DEFEND = t("{n:hit|hits} to attack"), t("{n:hit|hits} to defend")


class Entry(NamedTuple):
    """A modifier's wording, both as a step and as a row of its table."""

    label: Text
    effect: Value
    ruling: str | None = None


class Modifiers(NamedTuple):
    table: str
    rule: str
    entries: Mapping[str, Entry]

    def as_table(self, title: Text, notes: Sequence[Text]) -> Table:
        return Table(
            self.table,
            title,
            (t("Situation"), DICE_NAME),
            lambda: [Row(key, (entry.label, entry.effect)) for key, entry in self.entries.items()],
            notes,
            list(dict.fromkeys(entry.ruling for entry in self.entries.values() if entry.ruling)),
        )

    def options(self, *keys: str) -> dict[str, Text]:
        return {
            key: t("{name} ({effect})", name=self.entries[key].label, effect=self.entries[key].effect) for key in keys
        }

    def explain(self, work: Working, value: str, modifiers: Sequence[Modifier]) -> int:
        """Write each modifier as a term of `value`, and give their sum."""
        for key, dice, counts in modifiers:
            label, _, ruling = self.entries.get(key) or Entry(_UNTABULATED.get(key, OTHER), None)
            if counts:
                work.add(value, dice, label, self.rule, ruling)
            else:
                work.strike(dice, label, self.rule, ruling)
            if key in self.entries:
                work.highlight(self.table, key)
        return pools.total(modifiers)


def finish_pool(
    work: Working, value: str, dice: int, edge: int = 0, rated: Rated = UNRATED, ruleset: Ruleset = "sheet"
) -> Pool:
    """The last terms of `value`, once its modifiers have brought it to `dice`: the floor, then Edge and the cap."""
    pool = capped_pool(work, dice, edge, rated, ruleset)
    explain_pool(work, value, dice, edge, pool)
    explain_cap(work, rated, ruleset, edge)
    return pool


def explain_pool(work: Working, value: str, dice: int, edge: int, pool: Pool) -> None:
    if dice < 0:
        work.add(value, -dice, t("A pool stops at 0"), "tests#test", "pool-floor")
    if edge:
        work.add(value, edge, _EDGE_DICE[pool.explosion], "edge#uses", None if dice > 0 else "long-shot")


def typed_pool(work: Working, dice: int, edge: int, rated: Rated, ruleset: Ruleset) -> Pool:
    """For a pool that takes no modifier, and so is not shown as a sum."""
    pool = capped_pool(work, dice, edge, rated, ruleset)
    if edge:
        text = headed(_EDGE_DICE[pool.explosion], t("{n:die|dice} in all", n=pool.dice))
        work.say(text, "edge#uses", None if dice else "long-shot")
    explain_cap(work, rated, ruleset, edge)
    return pool


def take_count(roll: Roll, pool: Pool) -> int | None:
    """The hits, before any cap, if the player counted them."""
    return roll.take_hits(pool.dice, pools.most_counted(pool)) if pool.dice else None


def take_faces(roll: Roll, pool: Pool) -> tuple[int, ...] | None:
    faces = roll.take(lambda so_far: pools.faces_needed(pool, so_far))
    if faces and len(faces) > MAX_DICE:
        message = t("This roll runs past {n} dice.", n=MAX_DICE)
        raise InputError("out_of_range", message, roll.field)
    mark_hits(roll)
    return faces


def mark_hits(roll: Roll) -> None:
    roll.mark(lambda face: face >= pools.HIT_FROM)


def take(roll: Roll, pool: Pool) -> pools.Rolled | None:
    counted = take_count(roll, pool)
    return (take_faces(roll, pool) or None) if counted is None else counted


def typed_dice(inputs: Mapping[str, Any]) -> pools.Dice:
    return lambda name, pool: take(inputs[name], pool)


def read_roll(roll: Roll, pool: Pool) -> Result | None:
    """None when nobody rolled, or there was nothing to roll."""
    return read_reply(roll, pool) if pool.dice else None


def read_reply(roll: Roll, pool: Pool) -> Result | None:
    """The roll that answers another. With no dice, it scores nothing."""
    return pools.roll(lambda _, rolled: take(roll, rolled), roll.field, pool)


def hits_text(hits: int) -> Text:
    return t("{n:hit|hits}", n=hits)


def describe(result: Result, label: Text | None = None, after: Result | None = None) -> Text:
    """Such as "4 hits to attack (2 more lost to the cap, glitch)". `label` words the count, as `{n}`.

    `after` is an earlier roll of the same line, which may have said already that glitches are unknown.
    """
    mishap = t("critical glitch") if result.critical_glitch else t("glitch")
    remarks = [
        late_edge.DONE[result.late_edge] if result.late_edge else None,
        t("{n} more lost to the cap", n=result.lost_to_cap) if result.lost_to_cap else None,
        mishap if result.glitch else t("glitch unknown") if result.counted and not (after and after.counted) else None,
    ]
    hits = label.filled(n=result.hits) if label else hits_text(result.hits)
    return t("{name} ({effect})", name=hits, effect=joined(*remarks, separator=", ")) if any(remarks) else hits


def threshold_line(result: Result, threshold: int) -> Text:
    if result.hits >= threshold + pools.CRITICAL_MARGIN:
        line = t("The test is a critical success: {hits}, for a threshold of {n}.")
    elif result.hits >= threshold:
        line = t("The test succeeds: {hits}, for a threshold of {n}.")
    else:
        line = t("The test fails: {hits}, for a threshold of {n}.")
    return line.filled(hits=describe(result), n=threshold)


def degree(hits: int, threshold: int) -> Text:
    if hits >= threshold + pools.CRITICAL_MARGIN:
        return t("Critical success")
    return SUCCESS if hits >= threshold else FAILURE


def headed(heading: Value, detail: Value) -> Text:
    return t("{heading}: {detail}.", heading=heading, detail=detail)


def in_turn(first: Text, second: Text) -> Text:
    return t("{first} {second}", first=first, second=second)


def against(first: Result, second: Result | None, label: Text = TO_ATTACK) -> Text:
    mine = describe(first, label)
    return t("{first}, against {second}", first=mine, second=describe(second, _TO_DEFEND, first)) if second else mine


def before_defence(first: Result) -> Text:
    return t("The first roll scores {hits}. The defence is still to be rolled.", hits=describe(first))
