"""Damage and healing marked by hand, and advancement."""

from rules.core import Choice, InputError, Value
from rules.core.fights.actions import WHO, Given, Pick
from rules.core.fights.effects import Amend, Heal, Note, Warn
from rules.shadowrun import damage, karma, t, terms
from rules.shadowrun.play import skills
from rules.shadowrun.play.actions.hazards import shock_to_resist
from rules.shadowrun.play.dice import wounded
from rules.shadowrun.play.fighter import TRACKS, Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Part
from rules.shadowrun.play.sheet import ATTRIBUTES, RATED_SKILLS
from rules.shadowrun.reference.karma import karma_cost
from rules.shadowrun.reference.notation import Code, DamagePoints
from rules.shadowrun.reference.shared import DV, HIGHEST_DAMAGE, RULESET, SOAK_HITS

_OTHER = "#other"
_HIT = (
    DamagePoints("points", t("{dv}, or boxes healed", dv=DV), 0, HIGHEST_DAMAGE, default=1),
    SOAK_HITS,
    Choice("kind", t("Type of damage"), TRACKS, default="physical"),
    RULESET,
)


def _boxes(act: Act) -> int:
    return damage.boxes(Code.of(act.form["points"]).value, act.form["soak_hits"])


@Action(
    "damage",
    t("Damage"),
    "care",
    lambda act: t("{who} takes {n:box|boxes} of damage.", n=_boxes(act)),
    options=_HIT,
    rule="damage#soak",
)
def take_damage(act: Act) -> Effects:
    code, boxes = Code.of(act.form["points"]), _boxes(act)
    down = damage.knocks_down(code.value, boxes, act.who.sheet.body, act.form["ruleset"])
    yield from wounded(act.who, boxes, code.kind or act.form["kind"], down)
    if code.electric:
        yield shock_to_resist(act)


@Action(
    "heal",
    t("Heal"),
    "care",
    t("{who} recovers."),
    options=_HIT,
    offered=lambda fight, one: not one.monitor.dead,
    rule="damage#wounds",
    hides=["soak_hits", "ruleset"],
)
def heal(act: Act) -> Effects:
    code = Code.of(act.form["points"])
    yield Heal(act.who.id, code.value, code.kind or act.form["kind"])


def _improvable(one: Fighter) -> dict[str, Value]:
    return {**skills.names(one), "edge": terms.EDGE, **RATED_SKILLS, _OTHER: t("Something else")}


def _rating(one: Fighter, act: Act) -> Given:
    """A sheet's skills hold pools, from which the rating cannot be told."""
    wanted = act.form.picks["skill"]
    if wanted in (*ATTRIBUTES, "edge", *RATED_SKILLS):
        return {
            "kind": "active_skill" if wanted in RATED_SKILLS else "attribute",
            "current": getattr(one.sheet, wanted),
        }
    if act.form["kind"] in karma.PER_RATING and "current" not in act.form.given and not act.on_page:
        raise InputError("missing", t("Type the current rating."), "current")
    return {}


@Action(
    "advance",
    t("Spend Karma"),
    "care",
    t("{who} spends Karma ({skill})."),
    calculator=karma_cost,
    parts=[Part("character", WHO, _rating, picks=[Pick("skill", t("Improvement"), _improvable)])],
    quick=["kind", "current", "build_points"],
    hides=["target"],
)
def advance(act: Act) -> Effects:
    form, one, wanted = act.form, act.who, act.form.picks["skill"]
    target = form["target"] or form["current"] + 1
    cost, left = karma.price(form["kind"], form["current"], target, form["build_points"]), one.sheet.karma
    if left is not None and left < cost:
        yield Warn("karma", t("{name} has {n} Karma, which is too little for that.", name=one.name, n=left))
    raised = target - form["current"] if form["kind"] in karma.PER_RATING else 0
    changed: dict[str, object] = {} if left is None else {"karma": max(0, left - cost)}
    if wanted in (*ATTRIBUTES, "edge", *RATED_SKILLS):
        changed[wanted] = getattr(one.sheet, wanted) + raised
    elif wanted != _OTHER:
        changed["skills"] = [[name, score + raised * (name == wanted)] for name, score in one.sheet.skills]
    yield Amend(one.id, changed)
    yield Note(t("It costs {n} Karma.", n=cost))
    if wanted in ATTRIBUTES:
        yield Note(t("The pools of attacks and skills stay as they are on the sheet."))
