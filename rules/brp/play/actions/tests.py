"""Rolls from the sheet: plain, opposed, and those that set up an ambush or a backstab."""

from collections.abc import Iterator

from rules.brp import opposed, rolls, situations, t
from rules.brp.play import lines, parts, skills
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Action, Effects, Part
from rules.brp.play.order import ACTION
from rules.brp.play.parts import OPPONENT, OPPOSING_SCORE, SCORE
from rules.brp.play.states import AMBUSHED, UNAWARE
from rules.brp.reference import opposed as opposed_rolls
from rules.brp.reference.rolls import resistance, skill
from rules.core import InputError, Text, Value, joined
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.core.fights.consequences import NOT_COVERED, consequence_fields, consequences
from rules.core.fights.effects import Link, Note, SetState, Warn

_SKILL = parts.skill_pick("skill")
_NOTICING = t("Listen, Sense or Spot")


def _degree(act: Act, field: str, chance: int) -> rolls.Degree:
    return rolls.degree(act.dice.face(field, rolls.SIDES), chance, act.switches.reading("special-rounding"))


def _side(act: Act, one: Fighter, field: str, skill: str) -> Text:
    chance = act.form[skill]
    return lines.of_roll(one.name, _degree(act, field, chance), act.dice.face(field, rolls.SIDES), chance)


def _both_sides(act: Act) -> Iterator[Text]:
    yield _side(act, act.who, "dice", "skill")
    if "opposing_dice" in act.dice.asked:
        yield _side(act, act.target, "opposing_dice", "opposing_skill")


def skill_degree(act: Act) -> rolls.Degree:
    """For an action of the `skill` calculator."""
    form, readings = act.form, map(act.switches.reading, ("total-darkness", "into-melee"))
    adjusted = situations.adjust(form["skill"], form["circumstances"], form["pow"], form["modifier"], *readings)
    return _degree(act, "dice", adjusted.chance)


def _awake(*fighters: Fighter) -> Effects:
    for one in fighters:
        if not one.able:
            yield Warn("out", t("{name} is in no state to roll.", name=one.name))


def _roller(pick: Pick[Fighter], *ticks: str) -> Part:
    def gives(one: Fighter, act: Act) -> Given:
        in_combat = skills.is_combat_roll(one.sheet, act.form.picks[pick.name])
        given = parts.skill_inputs(one, act, parts.picked_chance(one, act, pick), in_combat)
        return {**given, "circumstances": [*given["circumstances"], *ticks]}

    return Part("roller", WHO, gives, picks=[pick])


@Action(
    "test",
    t.context("verb", "Roll"),
    "tests",
    t("{who} rolls {skill}."),
    calculator=skill,
    parts=[_roller(_SKILL)],
    options=[SCORE, *consequence_fields(Fighter, t("On a failure"))],
    quick=["circumstances"],
)
def test(act: Act) -> Effects:
    yield from _awake(act.who)
    may_defend = skills.is_combat_roll(act.who.sheet, act.form.picks["skill"])
    if may_defend and UNAWARE in act.who.states and "against_backstab" not in act.form["circumstances"]:
        yield Note(t("{name} is open to a backstab: parrying or dodging it is Difficult.", name=act.who.name))
    if not rolls.succeeds(skill_degree(act)):
        yield from consequences(act)


@Action(
    "improvise",
    t("Improvise"),
    "tests",
    t("{who} uses {skill} on {target}."),
    calculator=skill,
    parts=[_roller(_SKILL), Part("target", TARGET, many=True, among="anyone")],
    cost=ACTION,
    options=[SCORE, *consequence_fields(Fighter, t("On a success"))],
    shared=["dice"],
    quick=["then", "then_points", "then_state"],
)
def improvise(act: Act) -> Effects:
    if act.first:
        yield Note(NOT_COVERED)
    if rolls.succeeds(skill_degree(act)):
        yield from consequences(act)


def _sides(own: Pick[Fighter], theirs: Pick[Fighter], many: bool = False) -> list[Part]:
    def opposing(one: Fighter, act: Act) -> Given:
        return {theirs.name: parts.picked_chance(one, act, theirs, OPPOSING_SCORE)}

    return [
        Part("roller", WHO, lambda one, act: {own.name: parts.picked_chance(one, act, own)}, picks=[own]),
        Part("target", OPPONENT, opposing, picks=[theirs], many=many),
    ]


@Action(
    "opposed",
    t("Oppose skills"),
    "tests",
    t("{who} pits {skill} against {target}'s {opposing_skill}."),
    calculator=opposed_rolls.opposed_roll,
    tells=_both_sides,
    parts=_sides(_SKILL, parts.skill_pick("opposing_skill", t("Opponent's skill"))),
    options=[SCORE, OPPOSING_SCORE],
    quick=[],
)
def oppose(act: Act) -> Effects:
    yield from _awake(act.who, act.target)
    own, theirs = act.form["skill"], act.form["opposing_skill"]
    winner = opposed.winner(_degree(act, "dice", own), own, _degree(act, "opposing_dice", theirs), theirs)
    if winner == "draw":
        yield Note(t("Neither side wins."))
    else:
        yield Note(t("{name} has the upper hand.", name=(act.who if winner == "first" else act.target).name))


def _characteristic(role: str, label: Text, pick: str, pick_label: Text) -> Part:
    def options(one: Fighter) -> dict[str, Value]:
        return {name: joined(words, getattr(one.sheet, name)) for name, words in skills.CHARACTERISTICS.items()}

    def gives(one: Fighter, act: Act) -> Given:
        if (name := act.form.picks[pick]) not in skills.CHARACTERISTICS:
            raise InputError("unknown_option", t("Choose a characteristic."), pick)
        return {role: getattr(one.sheet, name)}

    return Part(role, label, gives, picks=[Pick(pick, pick_label, options, lambda one: skills.CHARACTERISTICS)])


@Action(
    "resist",
    t("Oppose characteristics"),
    "tests",
    t("{who} pits {characteristic} against {target}'s {resisted_with}."),
    calculator=resistance,
    parts=[
        _characteristic("active", t("Active side"), "characteristic", t("Characteristic")),
        _characteristic("passive", t("Passive side"), "resisted_with", t("Resisted with")),
    ],
    quick=[],
)
def resist(act: Act) -> Effects:
    chance = rolls.resistance(act.form["active"], act.form["passive"], act.switches.reading("resistance-edges"))
    winner = act.who if act.dice.face("dice", rolls.SIDES) <= chance else act.target
    yield Note(t("{name} has the upper hand.", name=winner.name))


@Action(
    "ambush",
    t("Lay an ambush"),
    "tests",
    t("{who} lies in wait for {target}."),
    calculator=opposed_rolls.ambush,
    tells=_both_sides,
    parts=_sides(
        parts.skill_pick("skill", t("Stealth or Hide"), skills.HIDING),
        parts.skill_pick("opposing_skill", _NOTICING, skills.NOTICING),
        many=True,
    ),
    options=[SCORE, OPPOSING_SCORE],
    shared=["dice"],
    quick=[],
)
def ambush(act: Act) -> Effects:
    yield from _awake(act.who)
    own, theirs = act.form["skill"], act.form["opposing_skill"]
    hidden = _degree(act, "dice", own)
    if rolls.succeeds(hidden) and opposed.ambushes(hidden, own, _degree(act, "opposing_dice", theirs), theirs):
        yield SetState(act.target.id, AMBUSHED)
    else:
        yield Note(t("{name} sees it coming.", name=act.target.name))


@Action(
    "notice",
    t("Keep track of an enemy"),
    "tests",
    t("{who} tries to keep track of {target}."),
    calculator=skill,
    parts=[_roller(parts.skill_pick("skill", _NOTICING, skills.NOTICING), "difficult"), Part("target", t("Enemy"))],
    options=[SCORE],
    rule="combat#backstab",
    quick=[],
)
def notice(act: Act) -> Effects:
    yield from _awake(act.who)
    if not rolls.succeeds(skill_degree(act)):
        yield Link(act.target.id, act.who.id, UNAWARE)
    elif (link := act.fight.link_on(act.who, UNAWARE)) is None or link.by == act.target.id:
        yield SetState(act.who.id, UNAWARE, on=False, quiet=UNAWARE not in act.who.states)
