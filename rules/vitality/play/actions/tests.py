"""Rolls under a skill from the sheet, and whatever our source does not cover."""

from rules.core import InputError, Value, Whole, added_up, joined
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.core.fights.consequences import NOT_COVERED, consequence_fields, consequences
from rules.core.fights.effects import Hurt, Note, Warn
from rules.vitality import combat, t, terms
from rules.vitality.play import harm, parts
from rules.vitality.play.actions.turns import spend_disadvantage
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Action, Effects, Part
from rules.vitality.play.order import MAIN
from rules.vitality.reference.shared import DAMAGE_DICE, HIGHEST_SKILL, TYPE_NAMES
from rules.vitality.reference.skills import skill_test

_LACKING = Whole("lacking", t("Skill, for a sheet that lacks it"), 0, HIGHEST_SKILL, rare=True)
_UNOPPOSED = {"opposed": False}


def _names(one: Fighter) -> dict[str, Value]:
    own = {"flexibility": terms.FLEXIBILITY, "dodge": terms.DODGE, "block": terms.BLOCK}
    listed: dict[str, Value] = {skill.name: skill.name for skill in one.sheet.skills}
    return listed | {name: label for name, label in own.items() if getattr(one.sheet, name) is not None}


def _skills(one: Fighter) -> dict[str, Value]:
    return {name: joined(label, one.sheet.score(name)) for name, label in _names(one).items()}


def _score(one: Fighter, act: Act, pick: str, field: str) -> Given:
    """Our source has no rule for a skill that somebody lacks, so the game master gives the figure."""
    form, name = act.form, act.form.picks[pick]
    score = form[_LACKING.name] if (known := one.sheet.score(name)) is None else known
    if score is None and field not in form.given and not act.on_page:
        message = t("{name} has no {skill} on their sheet. Type the skill to use.", name=one.name, skill=name)
        raise InputError("missing", message, _LACKING.name)
    return {field: score, **parts.die(act, field, _LACKING.name)}


_TESTED: Part = Part(
    "character",
    WHO,
    lambda one, act: {**_score(one, act, "skill", "score"), **parts.roller(one, act)},
    picks=[Pick("skill", terms.SKILL, _skills, _names)],
)
_OPPONENT: Part = Part(
    "target",
    t("Opponent"),
    lambda one, act: {**_score(one, act, "against", "opposing"), "opposed": True, "opposing_modifier": one.modifier},
    picks=[Pick("against", t("Opponent's skill"), _skills, _names)],
)


def _succeeds(act: Act, die: str = "test_die", skill: str = "score", modifier: str = "modifier") -> bool:
    form = act.form
    return combat.succeeds(act.dice.face(die, combat.DICE[form["die"]]), form[skill] + form[modifier])


def _awake(*fighters: Fighter) -> Effects:
    for one in fighters:
        if one.status != "standing":
            yield Warn("out", t("{name} is out of the fight.", name=one.name))


def _consequences(act: Act) -> Effects:
    for effect in consequences(act):
        yield from harm.loss(act, effect.points) if isinstance(effect, Hurt) else [effect]


@Action(
    "test",
    t("Test a skill"),
    "tests",
    t("{who} rolls {skill}."),
    calculator=skill_test,
    parts=[_TESTED],
    options=[_LACKING, *consequence_fields(Fighter, t("On a failure"))],
    fixed=_UNOPPOSED,
    quick=["modifier"],
)
def plain(act: Act) -> Effects:
    yield from _awake(act.who)
    if not _succeeds(act):
        yield from _consequences(act)


@Action(
    "opposed",
    t("Oppose somebody"),
    "tests",
    t("{who} rolls {skill} against {target} ({against})."),
    calculator=skill_test,
    parts=[_TESTED, _OPPONENT],
    options=[_LACKING],
    fixed={"opposed": True},
    quick=["modifier"],
)
def opposed(act: Act) -> Effects:
    """It asks for its dice, and changes nothing."""
    yield from _awake(act.who, act.target)
    yield from parts.reminders(act.target)
    if _succeeds(act):
        _succeeds(act, "opposing_die", "opposing", "opposing_modifier")


@Action(
    "improvise",
    t("Improvise"),
    "tests",
    t("{who} tries something on {target} ({skill})."),
    calculator=skill_test,
    parts=[_TESTED, Part("target", TARGET, many=True, among="anyone")],
    cost=MAIN,
    options=[_LACKING, *consequence_fields(Fighter, t("On a success"))],
    fixed=_UNOPPOSED,
    shared=["test_die"],
    quick=["modifier", "then", "then_points", "then_state"],
)
def improvise(act: Act) -> Effects:
    if act.first:
        yield Note(NOT_COVERED)
    if _succeeds(act):
        yield from _consequences(act)


def _alone(one: Fighter, act: Act) -> Given:
    return {"score": one.weapon.skill, **parts.die(act, "score"), **parts.roller(one, act, attacking=True)}


@Action(
    "roll_attack",
    t("Roll an attack"),
    "attacks",
    t("{who} attacks ({attack})."),
    calculator=skill_test,
    parts=[Part("attacker", parts.ATTACKER, _alone, armed=True)],
    cost=MAIN,
    options=[DAMAGE_DICE],
    fixed=_UNOPPOSED,
    offered=lambda fight, one: len(fight.fighters) == 1,
    rule="attack#attack",
    quick=["modifier"],
)
def roll_attack(act: Act) -> Effects:
    """From a player's own sheet, where there is no target."""
    weapon = act.who.weapon
    if _succeeds(act):
        dealt = act.dice.total(DAMAGE_DICE.name, weapon.damage)
        if weapon.damage.groups:
            yield Note(added_up(weapon.damage, dealt, act.form[DAMAGE_DICE.name].faces))
        line = t("That is {n} damage ({type}), before any defence or armour.")
        yield Note(line.filled(n=max(0, dealt), type=TYPE_NAMES[weapon.type]))
    yield from spend_disadvantage(act.who)
