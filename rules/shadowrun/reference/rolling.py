"""The steps that build any pool, and the reading of its dice."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core import MAX_DICE, InputError, Roll, Row, Table, Text, Value, Working
from rules.shadowrun import pools, t
from rules.shadowrun.pools import Modifier, Pool, Result
from rules.shadowrun.reference.caps import UNRATED, Rated, capped_pool, explain_cap
from rules.shadowrun.reference.shared import BONUS, DICE_NAME, FAILURE, OTHER, SUCCESS
from rules.shadowrun.rulesets import Ruleset

_EDGE_DICE: dict[pools.Explosion, Text] = {
    "none": t("Long shot: the Edge dice alone"),
    "once": t("Edge dice; each six adds one die, once"),
    "unlimited": t("Edge dice; each six adds a die, without limit"),
}
_UNTABULATED = {"bonus": BONUS.label, "jolted": t("Recent electric shock")}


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


def read_roll(roll: Roll, pool: Pool) -> Result | None:
    """None when nobody rolled, or there was nothing to roll."""
    return read_reply(roll, pool) if pool.dice else None


def read_reply(roll: Roll, pool: Pool) -> Result | None:
    """The roll that answers another. With no dice, it scores nothing."""
    return pools.roll(lambda _, rolled: take(roll, rolled), roll.field, pool)


def hits_text(hits: int) -> Text:
    return t("{n:hit|hits}", n=hits)


def describe(result: Result) -> Text:
    """Such as "4 hits (2 over the cap), glitch"."""
    lost = t(" ({n} more lost to the cap)", n=result.lost_to_cap)
    mishap = t(", critical glitch") if result.critical_glitch else t(", glitch")
    return t(
        "{hits}{lost}{mishap}",
        hits=hits_text(result.hits),
        lost=lost if result.lost_to_cap else "",
        mishap=mishap if result.glitch else t(" (glitch unknown)") if result.counted else "",
    )


def degree(hits: int, threshold: int) -> Text:
    if hits >= threshold + pools.CRITICAL_MARGIN:
        return t("Critical success")
    return SUCCESS if hits >= threshold else FAILURE


def headed(heading: Value, detail: Value) -> Text:
    return t("{heading}: {detail}.", heading=heading, detail=detail)


def in_turn(first: Text, second: Text) -> Text:
    return t("{first} {second}", first=first, second=second)


def against(first: Result, second: Result) -> Text:
    return t("{first}, against {second}", first=describe(first), second=describe(second))
