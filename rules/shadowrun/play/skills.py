"""What a fighter rolls for a test: one of their skills, or an attribute."""

from typing import NamedTuple

from rules.core import InputError, Text, Value, Whole, joined
from rules.core.characters.sheet import Skill
from rules.core.fights.actions import Pick
from rules.core.wording.folding import folded
from rules.shadowrun import hazards, pools, t
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.play.linked_skills import linked_attribute
from rules.shadowrun.play.records import Character, as_attacker
from rules.shadowrun.play.sheet import ATTRIBUTES, HIGHEST_POOL
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.shared import HIGHEST_RATING, SKILL_NAME

WEAPON = "#weapon"
"""The pick for the attack that they have in hand."""
SCORE = Whole("score", t("Pool of whoever lacks the skill"), 0, HIGHEST_POOL, rare=True)
RATING = Rating("rating", t("Skill's rating"), 0, HIGHEST_RATING, rare=True, hint=t("Type it to apply the hit cap"))


class Pooled(NamedTuple):
    dice: int
    """Before wounds."""
    skill: int | None = None
    attribute: int | None = None


def names(one: Fighter) -> dict[str, Value]:
    return {skill.name: skill.name for skill in one.sheet.skills} | dict(ATTRIBUTES)


def labels(one: Fighter) -> dict[str, Value]:
    scores = {skill.name: _listed(one.sheet, skill, one.slowed).dice for skill in one.sheet.skills}
    scores |= {name: one.sheet.attribute(name, one.slowed) for name in ATTRIBUTES}
    return {name: joined(label, scores[name]) for name, label in names(one).items()}


def pick(name: str = "skill", label: Text = SKILL_NAME) -> Pick[Fighter]:
    return Pick(name, label, labels, names)


def on_sheet(one: Fighter, act: Act, wanted: str) -> Pooled | None:
    sheet, slowed = one.sheet, one.sheet.slowed(act.switches)
    if wanted in ATTRIBUTES:
        rating = sheet.attribute(wanted, slowed)
        return Pooled(rating, None, max(1, rating))
    if wanted == WEAPON:
        made = as_attacker(sheet, one.weapon, slowed)
        return Pooled(made.pool + made.bonus, made.skill, made.attribute)
    return next((_listed(sheet, skill, slowed) for skill in sheet.skills if folded(skill.name) == folded(wanted)), None)


def _listed(sheet: Character, skill: Skill, slowed: int) -> Pooled:
    """Its rating is what its pool holds besides its attribute, where that is known."""
    if not (linked := linked_attribute(skill.name)):
        return Pooled(skill.score)
    rating = skill.score - sheet.attribute(linked, 0)
    dice = max(0, rating + sheet.attribute(linked, slowed))
    return Pooled(dice, min(rating, HIGHEST_RATING) if rating > 0 else None)


def by_default(one: Fighter, wanted: str) -> Pooled | None:
    """Any other skill that a sheet does not list may only have been left out."""
    intuition = one.sheet.intuition
    return Pooled(intuition + pools.DEFAULTING, 0, intuition) if folded(wanted) == "perception" else None


def pooled(one: Fighter, act: Act) -> Pooled:
    """For the action's own `skill`, which the game master may have put a figure to."""
    form, wanted = act.form, act.form.picks["skill"]
    score, rating = form["pool"] if "pool" in form.given else None, form.values.get(RATING.name)
    found = on_sheet(one, act, wanted) if score is None else Pooled(score)
    if not found and form.values.get(SCORE.name) is not None:
        found = Pooled(form[SCORE.name])
    if not (found := found or by_default(one, wanted)):
        raise lacking(one, wanted, SCORE.name)
    return found if rating is None else found._replace(skill=rating)


def lacking(one: Fighter, wanted: str, field: str) -> InputError:
    return InputError(
        "missing", t("{name} has no skill “{skill}”: type the dice to roll.", name=one.name, skill=wanted), field
    )


def hindered(one: Fighter, act: Act, dice: int) -> int:
    """For a calculator that takes a pool with every modifier in it."""
    return max(0, dice - one.penalty + hazards.SHOCK_MODIFIER[act.form["ruleset"]] * (one.jolted_turns > 0))
