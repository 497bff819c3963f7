"""An attack between two combatants: what the fight supplies, and what follows from it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias, cast

from rules.core import Choices, Flag, InputError
from rules.core.declaring.switches import Switches
from rules.core.fights.combat import Bout
from rules.core.odds.cup import Cup
from rules.core.wording.text import Json
from rules.shadowrun import condition, encounter, exchange, phase, pools, t, terms
from rules.shadowrun.encounter import Encounter, Fighter
from rules.shadowrun.exchange import Dice, Outcome, Setup
from rules.shadowrun.melee import Blow
from rules.shadowrun.phase import Action, Deed
from rules.shadowrun.play.characters import Attack, Character
from rules.shadowrun.play.roles import attacker_inputs, target_inputs
from rules.shadowrun.play.situation import Pairing, Situation, figures, set_up, situation, usual_burst
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import Readings
from rules.shadowrun.reference.shared import RULESET
from rules.shadowrun.reference.tracker import ROSTER
from rules.shadowrun.rulesets import Ruleset

Duel: TypeAlias = Bout[Character, Attack]

_SPEND_EDGE = Choices(
    "spend_edge",
    t("Spend Edge on"),
    {"attack": t("Attack"), "defence": t("Defence"), "soak": t("Soak")},
    hint=t("Tick before rolling. Each tick costs a point"),
)
_ON_FULL_DEFENCE = Flag("on_full_defence", terms.FULL_DEFENCE)
_NO_BONUS = Flag("no_bonus", t("Without the weapon's bonus dice"))
OPTIONS = (_ON_FULL_DEFENCE, _SPEND_EDGE, _NO_BONUS)
_EDGE_INPUTS = {"attack": "edge", "defence": "defender_edge", "soak": "soak_edge"}
_RULINGS = ("untrained-cap", "edge-cap", "full-burst", "recoil", "half-armour")


def pairing_of(bout: Duel) -> Pairing:
    # A copy, so that an answer lists only the rulings that its calculator leant on.
    reading = Switches(bout.switches.chosen, bout.switches.game).reading
    ruleset = cast(Ruleset, bout.settings.get(RULESET.name, RULESET.default))
    readings = Readings(*map(reading, _RULINGS))
    return Pairing(bout.attacker, bout.attack, bout.defender, ruleset, readings, reading("full-parry"))


def supply(state: Encounter, bout: Duel, given: Mapping[str, Any]) -> dict[str, Json]:
    by, at = encounter.named(state, bout.who), encounter.position_of(state, bout.target)
    pairing, now = pairing_of(bout), situation(state, by, at)
    full = given.get(_ON_FULL_DEFENCE.name, given.get("full_defence", now.full_defence))
    if full and bout.attack.melee:
        bout.switches.reading("full-parry")
    burst = given.get("burst") or usual_burst(pairing, now.done)
    attacker, target, how = figures(pairing, now._replace(full_defence=full), burst)
    attacker = attacker._replace(kind=given.get("kind", attacker.kind))
    # A pool that is typed has nothing to do with the sheet, so neither have its bonus and its hit cap.
    if "attack_pool" in given:
        attacker = attacker._replace(skill=None, attribute=None, bonus=0)
    if "defence_pool" in given:
        target = target._replace(skill=None, attribute=None)
    if given.get(_NO_BONUS.name):
        attacker = attacker._replace(bonus=0)
    return {
        **attacker_inputs(attacker),
        **target_inputs(target),
        **_manner(how, full),
        **_edge_dice(by, state.fighters[at], given.get(_SPEND_EDGE.name, ())),
        "wound_penalty": how.wound_penalty,
        "jolted": attacker.jolted,
        "defender_situations": list(target.situations),
        "earlier_defences": target.earlier_defences,
        "defender_wound_penalty": target.wound_penalty,
        "defender_jolted": target.jolted,
        _ON_FULL_DEFENCE.name: full,
    }


def apply(state: Encounter, bout: Duel, inputs: Mapping[str, Any], outcome: Outcome) -> tuple[Encounter, int]:
    at = encounter.position_of(state, bout.target)
    aware = "unaware" not in inputs["defender_situations"]
    if inputs[_ON_FULL_DEFENCE.name] and aware and not encounter.on_full_defence(state, at):
        state = encounter.start_full_defence(state, at)
    # A point goes only on a roll that was made.
    defended, soaked = aware and outcome.defence is not None, outcome.kind is not None
    spend = ROSTER.change(encounter.spend_edge)
    state = spend(state, bout.who, bool(inputs["edge"]))
    state = spend(state, bout.target, bool(inputs["defender_edge"] and defended) + bool(inputs["soak_edge"] and soaked))
    deed = Deed(bout.who, _action(bout.attack, inputs.get("burst", "none")), bout.target)
    return _after(state, deed, at, outcome, aware), outcome.boxes


def striker(bout: Duel) -> Callable[[Encounter, Cup], tuple[Encounter, int]]:
    prepared, who, target = _preparer(pairing_of(bout)), bout.who, bout.target

    def strike(state: Encounter, cup: Cup) -> tuple[Encounter, int]:
        at = encounter.position_of(state, target)
        now = situation(state, encounter.named(state, who), at)
        setup, action = prepared(now)
        outcome = exchange.roll(setup, _dice(cup))
        return _after(state, Deed(who, action, target), at, outcome, not now.out), outcome.boxes

    return strike


@lru_cache(maxsize=256)
def _preparer(pairing: Pairing) -> Callable[[Situation], tuple[Setup, Action]]:
    """A forecast meets the same few situations over and over."""

    @lru_cache(maxsize=1024)
    def prepared(now: Situation) -> tuple[Setup, Action]:
        burst = usual_burst(pairing, now.done)
        return set_up(pairing, now, burst), _action(pairing.attack, burst)

    return prepared


@lru_cache(maxsize=1)
def _dice(cup: Cup) -> Dice:
    """With no Edge spent, no die explodes."""

    def roll(pool: pools.Pool) -> pools.Result:
        return pools.read(pool, cup.faces(pool.dice))

    return Dice(roll, roll, lambda soak: soak.read(cup.faces(soak.body + soak.armour)), roll)


def _action(attack: Attack, burst: str) -> Action:
    return "melee" if attack.melee else phase.FIRING[burst]


def _after(state: Encounter, deed: Deed, at: int, outcome: Outcome, aware: bool) -> Encounter:
    target, made = state.fighters[at], outcome.setup.attack
    if aware and made.pool.dice:
        target = encounter.defend(target)
    if outcome.kind and (outcome.boxes or outcome.knocked_down):
        target = target._replace(
            condition=condition.suffer(target.condition, outcome.boxes, outcome.kind, outcome.knocked_down)
        )
    if outcome.shock:
        target = encounter.shock(target, outcome.net_hits, made.ruleset, outcome.shock_resisted)
    return encounter.act(encounter.replaced(state, at, target), deed)


def _manner(how: Shot | Blow, full_defence: bool) -> dict[str, Json]:
    if isinstance(how, Blow):
        return {"reach": how.reach}
    known = ("burst", "recoil", "compensation", "heavy", "extra_targets")
    return {name: getattr(how, name) for name in known} | {"full_defence": full_defence}


def _edge_dice(attacker: Fighter, defender: Fighter, rolls: tuple[str, ...]) -> dict[str, Json]:
    if "attack" in rolls and not attacker.edge_left:
        raise InputError("not_allowed", t("The attacker has no Edge left."), _SPEND_EDGE.name)
    if len(set(rolls) - {"attack"}) > defender.edge_left:
        message = t("The target has {n:point|points} of Edge left.", n=defender.edge_left)
        raise InputError("not_allowed", message, _SPEND_EDGE.name)
    return {_EDGE_INPUTS[roll]: (attacker if roll == "attack" else defender).edge for roll in rolls}
