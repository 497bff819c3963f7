"""Tests from the sheet, and whatever the source leaves to the game master."""

from dataclasses import replace

from rules.core import Choice, Field, Flag, InputError, Text, Value
from rules.core.fights.actions import TARGET, WHO, Given
from rules.core.fights.consequences import NOT_COVERED, consequence_fields, consequences
from rules.core.fights.effects import Hurt, Note, Warn
from rules.shadowrun import damage, extended, pools, t, teamwork
from rules.shadowrun.play import parts, skills
from rules.shadowrun.play.dice import EDGE_BEFORE, Rolling, afford, dice_of, edge_dice, rolled, wounded
from rules.shadowrun.play.effects import Mark, SpendEdge
from rules.shadowrun.play.fighter import TRACKS, Effort, Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Part
from rules.shadowrun.play.linked_skills import linked_attribute
from rules.shadowrun.play.sheet import ATTRIBUTES
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import extended as extended_reference
from rules.shadowrun.reference import late_edge, opposed, success
from rules.shadowrun.reference.teamwork import MOST_HELPERS, teamwork_test

_TESTER: Part = Part("character", WHO, parts.tester, picks=[skills.pick()])
_OPTIONS = (EDGE_BEFORE, skills.SCORE, skills.RATING)
_OFFERS = [late_edge.OWN.use.name]
_AGAIN = Flag("again", t("Trying again after a failure"), rare=True)


def _then(label: Text) -> list[Field]:
    """French has its own word for this game's damage."""
    then, *rest = consequence_fields(Fighter, label, TRACKS)
    assert isinstance(then, Choice)
    return [replace(then, options={**then.options, "damage": t("Damage")}), *rest]


def _follow(act: Act) -> Effects:
    for effect in consequences(act):
        if isinstance(effect, Hurt):
            down = damage.knocks_down(effect.points, effect.points, act.target.sheet.body)
            yield from wounded(act.target, effect.points, effect.kind, down)
        else:
            yield effect


def _cautions(act: Act) -> Effects:
    one, wanted = act.who, act.form.picks["skill"]
    if one.out:
        yield Warn("out", t("{name} is out of the fight.", name=one.name))
    if one.slowed and wanted not in ATTRIBUTES and not linked_attribute(wanted):
        yield Note(t("If this skill rests on Agility or Reaction, encumbrance still has to be taken off."))


def _uncapped(act: Act, hits: int) -> Effects:
    """So many hits are needed or were rolled, and the lowest rating would keep fewer."""
    form = act.form
    if form["ruleset"] == "sheet" and form["skill"] is form["attribute"] is None and hits > pools.CAP_PER_RANK:
        yield Note(t("The hit cap is left out: type the skill's rating to apply it."))


def _tested(act: Act) -> Rolling:
    threshold = act.form["threshold"]
    if act.first:
        yield from _cautions(act)
        yield from _uncapped(act, threshold)
    result = yield from attempt(act)
    if act.first and threshold <= pools.CAP_PER_RANK:
        yield from _uncapped(act, result.hits)
    return result


def attempt(act: Act) -> Rolling:
    """The test calculator's roll, or the hits that it buys."""
    return act.read(success.bought) if act.form["buy"] else (yield from rolled(act, act.read(success.set_up)))


@Action(
    "test",
    t("Test"),
    "tests",
    t("{who} rolls {skill}."),
    calculator=success.success_test,
    parts=[_TESTER],
    options=[*_OPTIONS, _AGAIN, *_then(t("On a failure"))],
    quick=["threshold", "modifier", "spend_edge"],
    offers=_OFFERS,
)
def make_test(act: Act) -> Effects:
    result, one, skill = (yield from _tested(act)), act.who, act.form.picks["skill"]
    failed = result.hits < act.form["threshold"]
    if failed or one.failed:
        yield Mark(one.id, {"failed": {skill: act.form["failures"] + 1} if failed else {}})
    if failed:
        yield from _follow(act)


@Action(
    "improvise",
    t("Improvise"),
    "tests",
    t("{who} uses {skill} on {target}."),
    calculator=success.success_test,
    parts=[_TESTER, Part("target", TARGET, many=True, among="anyone")],
    cost="use_skill",
    options=[*_OPTIONS, *_then(t("On a success"))],
    shared=["dice", "edge_roll", *_OFFERS],
    rule="actions#tracker",
    quick=["threshold", "then", "then_points", "then_kind", "then_state", "then_rounds"],
    offers=_OFFERS,
)
def improvise(act: Act) -> Effects:
    if act.first:
        yield Note(NOT_COVERED)
    if (yield from _tested(act)).hits >= act.form["threshold"]:
        yield from _follow(act)


def _opposing(one: Fighter, act: Act) -> Given:
    return parts.whole_pool(one, act) | edge_dice(one, act, late_edge.OWN)


@Action(
    "opposed",
    t("Opposed test"),
    "tests",
    t("{who} ({skill}) tries to outdo {target} ({against_skill})."),
    calculator=opposed.opposed_test,
    parts=[_TESTER._replace(gives=_opposing), parts.OPPONENT],
    options=[*_OPTIONS, Flag("as_group", t("Against their whole side"))],
    quick=["as_group", "modifier", "spend_edge"],
    offers=_OFFERS,
)
def oppose(act: Act) -> Effects:
    roll, defence = act.read(opposed.set_up)
    yield from _cautions(act)
    yield from afford(act.target, bool(act.form["defender_edge"]))
    yield from _uncapped(act, (yield from rolled(act, roll)).hits)
    if roll.pool.dice or roll.late:
        pools.roll(dice_of(act), "defence_roll", defence)
        yield from [SpendEdge(act.target.id)] * bool(act.form["defender_edge"])


def _helpers(one: Fighter, act: Act) -> dict[str, int]:
    """The best among the allies who can roll it, by name."""
    allies = (other for other in act.fight.fighters.values() if other.player == one.player and other is not one)
    found = (
        (other, skills.on_sheet(other, act, act.form.picks["skill"]))
        for other in allies
        if not (other.out or other.hidden > one.hidden)
    )
    able = [(other.name, skills.hindered(other, act, pool.dice)) for other, pool in found if pool]
    return dict(sorted((helper for helper in able if helper[1]), key=lambda helper: -helper[1])[:MOST_HELPERS])


def _leader(one: Fighter, act: Act) -> Given:
    return parts.whole_pool(one, act) | {"helpers": list(_helpers(one, act).values())}


@Action(
    "teamwork",
    t("Teamwork"),
    "tests",
    t("{who} leads a team's test of {skill}."),
    calculator=teamwork_test,
    parts=[_TESTER._replace(gives=_leader)],
    options=_OPTIONS[1:],
    quick=["threshold", "helpers"],
)
def work_together(act: Act) -> Effects:
    form, dice = act.form, dice_of(act)
    yield from _cautions(act)
    if form["helpers"] and "helpers" not in form.given:
        yield Note(t("Help comes from {names}.", names=tuple(_helpers(act.who, act))))
    helped = pools.roll(dice, "helpers_roll", Pool(sum(form["helpers"]))) or pools.NO_DICE
    pools.roll(dice, "dice", teamwork.helped(Pool(form["pool"]), 0, helped.hits, 0, form["ruleset"]).pool)


def _labouring(one: Fighter, act: Act) -> Given:
    """Another skill or another threshold starts another job."""
    form, (dice, rating, attribute) = act.form, skills.pooled(one, act)
    given = {"pool": max(1, skills.hindered(one, act, dice)), "attribute": attribute, "rolls_made": 0, "progress": 0}
    job = one.effort
    if (
        job
        and job.skill == form.picks["skill"]
        and ("threshold" not in form.given or form["threshold"] == job.threshold)
    ):
        so_far = {"threshold": job.threshold, "rolls_made": job.rolls_made, "progress": job.progress}
        return given | so_far | {"skill": job.rating if rating is None else rating}
    if rating is None and attribute is None and form["ruleset"] == "sheet":
        if act.on_page:
            return given
        raise InputError("missing", t("Type the skill's rating: it is the number of rolls."), skills.RATING.name)
    return given | {"skill": rating or 0}


def _job_first(one: Fighter) -> dict[str, Value]:
    labels = skills.labels(one)
    return {name: labels[name] for name in sorted(labels, key=lambda name: not one.effort or name != one.effort.skill)}


@Action(
    "extended",
    t("Extended test"),
    "tests",
    t("{who} works at a long job ({skill})."),
    calculator=extended_reference.extended_test,
    parts=[Part("character", WHO, _labouring, picks=[skills.pick()._replace(options=_job_first)])],
    options=[skills.SCORE, replace(skills.RATING, hint=None, rare=False)],
    leads=lambda fight, one: one.effort and not one.states,
    quick=["threshold", "rating"],
)
def labour(act: Act) -> Effects:
    form, job = act.form, None
    yield from _cautions(act)
    left = act.read(extended_reference.set_up)[form["rolls_made"] :]
    if left and form["progress"] < form["threshold"]:
        result = pools.roll(dice_of(act), "dice", left[0]) or pools.NO_DICE
        # Counted hits do not show a glitch, but the player's own die for the loss does.
        glitch = result.glitch or (result.counted and "loss_die" in form.given)
        total = extended.advance(
            form["progress"], result.hits, act.dice.face("loss_die", extended.LOSS_DIE) if glitch else 0
        )
        if left[1:] and total < form["threshold"]:
            job = Effort(form.picks["skill"], form["skill"], form["threshold"], form["rolls_made"] + 1, total)
    yield Mark(act.who.id, {"effort": job})
