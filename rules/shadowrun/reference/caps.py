"""The hit cap: its inputs, the readings that it hangs on, and its steps."""

from typing import NamedTuple

from rules.core import OURS, Text, Working
from rules.shadowrun import pools, t
from rules.shadowrun.pools import Pool
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.shared import HIGHEST_ATTRIBUTE, HIGHEST_RATING, SKILL_NAME, Reader
from rules.shadowrun.rulesets import Ruleset

_RULE = "tests#cap"
_HOUSE_RULES = ("ruleset", ("sheet",))


class Rated(NamedTuple):
    """What sets a roll's hit cap."""

    skill: int | None = None
    attribute: int | None = None


UNRATED = Rated()


def skill_input(name: str = "skill", label: Text = SKILL_NAME) -> Rating:
    hint = t("Type it to apply the hit cap. It adds no dice")
    return Rating(name, label, 0, HIGHEST_RATING, rare=True, when=_HOUSE_RULES, hint=hint)


def attribute_input(label: Text, name: str = "attribute") -> Rating:
    hint = t("Type it to cap the hits of a roll with no skill")
    return Rating(name, label, 1, HIGHEST_ATTRIBUTE, rare=True, when=_HOUSE_RULES, hint=hint)


ATTRIBUTE = attribute_input(t("Attribute"))
RATED = (skill_input(), ATTRIBUTE)
ATTACKER_RATED = (skill_input(label=t("Attacker's skill")), attribute_input(t("Attacker's attribute")))
DEFENDER_RATED = (
    skill_input("defender_skill", t("Defender's skill")),
    attribute_input(t("Defender's attribute"), "defender_attribute"),
)


def cap_readings(
    work: Reader, rated: Rated, ruleset: Ruleset, edge: int = 0, readings: Readings = OUR_READINGS
) -> Readings:
    """`readings`, with the table's own for each ruling that bears on this roll's cap."""
    if ruleset == "published" or rated == UNRATED:
        return readings
    if rated.skill == 0:
        readings = readings._replace(untrained_cap=work.reading("untrained-cap"))
    if edge and pools.hit_cap(rated.skill, ruleset, rated.attribute, readings):
        readings = readings._replace(edge_cap=work.reading("edge-cap"))
    return readings


def capped_pool(work: Reader, dice: int, edge: int, rated: Rated, ruleset: Ruleset) -> Pool:
    return pools.build(dice, edge, rated.skill, ruleset, rated.attribute, cap_readings(work, rated, ruleset, edge))


def explain_cap(work: Working, rated: Rated, ruleset: Ruleset, edge: int = 0) -> None:
    if ruleset == "published" or rated == UNRATED:
        return
    readings = cap_readings(work, rated, ruleset, edge)
    cap = pools.hit_cap(rated.skill, ruleset, rated.attribute, readings)
    if cap is None:
        text = t("Without the skill, the attribute sets the hit cap. It was not given, so no cap is applied.")
    elif readings.edge_cap != OURS:
        text = t("Spending Edge lifts the cap of {cap:hit|hits}.", cap=cap)
    elif rated.skill or readings.untrained_cap != OURS:
        text = t("With a skill of {skill}, the roll keeps {cap:hit|hits} at most.", skill=rated.skill, cap=cap)
    else:
        text = t(
            "With no skill and an attribute of {n}, the roll keeps {cap} hits at most.", n=rated.attribute, cap=cap
        )
    work.say(text, _RULE, ("untrained-cap",) * (not rated.skill) + ("edge-cap",) * bool(edge and cap))


def note_typed_pool(work: Working, skill: int | None) -> None:
    """A pool that we build loses a die for want of the skill. One that is typed may have lost it already."""
    if skill == 0:
        text = t(
            "The pool is used as typed: it should already include the {n:+} for lacking the skill.", n=pools.DEFAULTING
        )
        work.say(text, "tests#defaulting")
        work.conclude(text)
