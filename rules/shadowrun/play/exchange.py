"""What every kind of attack does to its two sides."""

from collections.abc import Generator
from typing import TypeAlias

from rules.core import Chance, Choices, Flag, Text
from rules.core.fights.dice import Awaited
from rules.core.fights.effects import Effect, Note, Offer, Warn
from rules.shadowrun import attacks, opposed, t, terms
from rules.shadowrun.attacks import Outcome, Setup
from rules.shadowrun.play import sides
from rules.shadowrun.play.dice import afford, dice_of, is_felled, is_watched
from rules.shadowrun.play.effects import Defend, FullDefence, Mark, SpendEdge
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Effects
from rules.shadowrun.play.order import Order
from rules.shadowrun.play.records import as_target
from rules.shadowrun.reference import late_edge
from rules.shadowrun.reference.exchange import is_ranged, set_up

Playing: TypeAlias = Generator[Effect[Fighter, Order], None, Outcome]
FULL_DEFENCE = Flag("on_full_defence", terms.FULL_DEFENCE)
NO_BONUS = Flag("no_bonus", t("Without the weapon's bonus dice"), rare=True)
LATE = (late_edge.ATTACK, late_edge.DEFENCE, late_edge.SOAK)
_ROLLS = {"attack": t("Attack"), "defence": t("Defence"), "soak": t("Soak")}
_MADE_BEFORE = {"attack_roll": 0, "edge_roll": 1, "defence_roll": 1, "defender_edge_roll": 2, "soak_roll": 2}
"""How many of the three rolls are on the table while this one is awaited."""
_HELD = Note(t("Our source gives a hold no effect on other actions: the game master decides."))


def edge_ticks(rolls: int) -> Choices:
    """For an action that has the first so many of the three rolls."""
    options = dict(list(_ROLLS.items())[:rolls])
    return Choices("spend_edge", t("Spend Edge on"), options, hint=t("Tick before rolling. Each tick costs a point"))


def exchange(act: Act, setup: Setup) -> Playing:
    """The rolls, and what they cost each side whatever comes of them."""
    form, who, target = act.form.values, act.who, act.target
    aware = "unaware" not in form["defender_situations"] and not setup.beyond_blast
    turns_to_defend = aware and form["on_full_defence"] and not act.fight.order.on_full_defence(target)
    watched = is_watched(act)
    if watched:
        yield from _warnings(act, setup, turns_to_defend)
    try:
        played = attacks.roll(setup, dice_of(act))
    except Awaited as missing:
        if missing.field == "attack_roll" and aware and not form["on_full_defence"] and (risk := _cap_risk(act, setup)):
            yield Note(risk)
        yield from _offers(act, _MADE_BEFORE.get(missing.field, 3), aware)
        raise
    if turns_to_defend:
        yield FullDefence(target.id)
    if watched:
        yield from _offers(act, 3 if played.boxes else 2 if played.defence else 1, aware, played)
    if watched or act.form.given:
        yield from _edge_spent(act, played, aware)
    if aware and (setup.attack.pool.dice or played.defence):
        yield Defend(target.id)
    if who.called:
        yield Mark(who.id, {"called": None})
    return played


def _warnings(act: Act, setup: Setup, turns_to_defend: bool) -> Effects:
    attack, *resisting = (any(spent.read(act.form.values)) for spent in LATE)
    if "held" in act.who.states | act.target.states:
        yield _HELD
    if "unseen" in act.target.states and "blind_fire" not in act.form["situations"]:
        yield Note(t("{name} is out of sight. Our source gives a figure for shots only.", name=act.target.name))
    if sides.RECEIVES_CHARGE.name in act.form.values and sides.charges(act):
        yield Offer(sides.RECEIVES_CHARGE.name)
    yield from afford(act.who, attack * (act.count if "targets" in act.form.values else 1))
    yield from afford(act.target, sum(resisting))
    if turns_to_defend and (risk := _cap_risk(act, setup)):
        yield Warn("hit_cap", risk)


def _offers(act: Act, rolls: int, aware: bool, played: Outcome | None = None) -> Effects:
    """A player is asked after each of their rolls. A foe is only asked after a miss, or a blow that fells them."""
    target, missed, felled = act.target, False, False
    if played:
        missed = not played.net_hits
        felled = played.knocked_down or is_felled(target, played.boxes, played.kind)
    owners = (act.who, missed), (target if aware else None, felled), (target, felled)
    for spent, (one, dire) in zip(LATE[:rolls], owners, strict=False):
        is_free = spent.use.name in act.form.values and not spent.read(act.form.values)[0]
        if one and one.edge_left and is_free and (one.player or dire):
            yield Offer(spent.use.name)


def _edge_spent(act: Act, played: Outcome, aware: bool) -> Effects:
    """A point goes only on a roll that was made."""
    attack, defence, soak = (spent.read(act.form.values)[0] for spent in LATE)
    # A blast has one attack roll, and a split blow one for each target.
    if act.first or "targets" in act.form.values:
        yield from [SpendEdge(act.who.id)] * bool(attack or (played.attack and played.attack.late_edge))
    if aware and played.defence and (defence or played.defence.late_edge):
        yield SpendEdge(act.target.id)
    if played.kind and (soak or played.soak_late_edge):
        yield SpendEdge(act.target.id)


def _cap_risk(act: Act, setup: Setup) -> Text | None:
    """Full defence brings a skill into the pool, and a low skill caps it lower than Reaction did."""
    form, target = act.form.values, act.target
    if form["ruleset"] != "sheet" or "defence_pool" in act.form.given:
        return None
    chances = []
    for full in (False, True):
        guard = as_target(target.sheet, is_ranged(form), target.slowed, full, act.switches.reading("full-parry"))
        other = form | {"defence_pool": guard.pool, "defender_skill": guard.skill, "full_defence": full}
        chances.append(opposed.net_hits(setup.attack.pool, set_up(other, act.switches).attack.defence).at_least(1))
    if chances[1] <= chances[0]:
        return None
    return t(
        "Under the hit cap, full defence makes this attack likelier to land on {name}: {full} instead of {usual}.",
        name=target.name,
        full=Chance(chances[1]),
        usual=Chance(chances[0]),
    )
