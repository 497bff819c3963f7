"""Damage, healing and shocks, marked by hand."""

from rules.core import Choice, Flag, InputError, Whole
from rules.core.fights.effects import Heal, Hurt, SetState
from rules.shadowrun import damage, hazards, t, terms
from rules.shadowrun.play.effects import Shock
from rules.shadowrun.play.fighter import TRACKS
from rules.shadowrun.play.kinds import Act, Action, Effects
from rules.shadowrun.reference.notation import Code, DamagePoints
from rules.shadowrun.reference.shared import DV, HIGHEST_DAMAGE, RULESET, SOAK_HITS

_HIT = (
    DamagePoints("points", t("{dv}, or boxes healed", dv=DV), 0, HIGHEST_DAMAGE, default=1),
    SOAK_HITS,
    Choice("kind", t("Type of damage"), TRACKS, default="physical"),
    RULESET,
)


@Action("damage", t("Damage"), "care", t("{who} takes damage."), options=_HIT, rule="damage#soak")
def take_damage(act: Act) -> Effects:
    form, code = act.form, Code.of(act.form["points"])
    boxes = damage.boxes(code.value, form["soak_hits"])
    yield Hurt(act.who.id, boxes, code.kind or form["kind"])
    if damage.knocks_down(code.value, boxes, act.who.sheet.body, form["ruleset"]) and "prone" not in act.who.states:
        yield SetState(act.who.id, "prone")


@Action(
    "heal",
    t("Heal"),
    "care",
    t("{who} recovers."),
    options=_HIT,
    offered=lambda fight, one: not one.monitor.dead,
    rule="damage#wounds",
    quick=["points", "kind"],
)
def heal(act: Act) -> Effects:
    code = Code.of(act.form["points"])
    yield Heal(act.who.id, code.value, code.kind or act.form["kind"])


@Action(
    "shock",
    t("Mark a shock"),
    "hazards",
    options=[Whole("number", terms.NET_HITS, 0, 99, default=0), Flag("resisted", t("Resisted the shock")), RULESET],
    rule="hazards#shock",
)
def mark_shock(act: Act) -> Effects:
    form = act.form
    if form["resisted"] and not hazards.SHOCK_MODIFIER[form["ruleset"]]:
        message = t("Under the house rules, a shock that is resisted leaves nothing to mark.")
        raise InputError("not_allowed", message, "resisted")
    yield Shock(act.who.id, form["number"], form["ruleset"], form["resisted"])
