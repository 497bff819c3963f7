"""The encounter tracker: the two condition tracks, wound modifiers and Initiative Passes."""

from dataclasses import replace
from operator import attrgetter

from rules.core import Choice, Flag, InputError, Move, Roster, Tracker, Whole
from rules.shadowrun import condition, encounter, hazards, initiative, phase, t, terms
from rules.shadowrun.condition import Condition
from rules.shadowrun.damage import Kind
from rules.shadowrun.encounter import Encounter, Fighter
from rules.shadowrun.phase import Deed
from rules.shadowrun.reference.cards import TRACKS, view
from rules.shadowrun.reference.notation import Code, DamagePoints, Rating
from rules.shadowrun.reference.recoil import BURST
from rules.shadowrun.reference.shared import BODY, DV, HIGHEST_DAMAGE, HIGHEST_EDGE, RULESET, SOAK_HITS, WILLPOWER
from rules.shadowrun.rulesets import Ruleset

ROSTER = Roster[Fighter](attrgetter("name"))
_BEFORE_WOUNDS = t("Type the score without the wound modifier")
INITIATIVE = Rating("initiative", t("Initiative (Reaction + Intuition + hits, before wounds)"), 0, 99, default=0)
PASSES = Rating(
    "passes",
    t("Passes"),
    1,
    10,
    default=1,
    hint=t("Type 1, or up to {n} with boosted reflexes", n=initiative.MOST_PASSES),
)
EDGE = Rating("edge", terms.EDGE, 0, HIGHEST_EDGE, default=0)
_HIT = (
    DamagePoints("points", t("{dv}, or boxes healed", dv=DV), 0, HIGHEST_DAMAGE, default=1),
    SOAK_HITS,
    Choice("kind", t("Type of damage"), TRACKS, default="physical"),
    RULESET,
)
_NEW_INITIATIVE = (Rating("number", t("New Initiative"), 0, 99, hint=_BEFORE_WOUNDS),)
_SHOCK = (Whole("number", terms.NET_HITS, 0, 99, default=0), Flag("resisted", t("Resisted the shock")), RULESET)
_spend_edge = ROSTER.change(encounter.spend_edge)


def _add(
    state: Encounter, who: str, started: bool, initiative: int, passes: int, body: int, willpower: int, edge: int
) -> Encounter:
    return encounter.seat(
        state, (*state.fighters, Fighter(who, Condition(body, willpower), passes, initiative=initiative, edge=edge))
    )


def _recondition(state: Encounter, who: str, hurt: Condition) -> Encounter:
    at = ROSTER.position(state, who)
    return encounter.replaced(state, at, state.fighters[at]._replace(condition=hurt))


def _take_hit(
    state: Encounter, who: str, points: int | Code, soak_hits: int, kind: Kind, ruleset: Ruleset
) -> Encounter:
    code, before = Code.of(points), ROSTER.fighter(state, who).condition
    return _recondition(state, who, condition.take_hit(before, code.value, soak_hits, code.kind or kind, ruleset))


def _heal(state: Encounter, who: str, /, points: int | Code, kind: Kind, **_: object) -> Encounter:
    code, before = Code.of(points), ROSTER.fighter(state, who).condition
    return _recondition(state, who, condition.heal(before, code.value, code.kind or kind))


def _shock(fighter: Fighter, number: int, resisted: bool, ruleset: Ruleset) -> Fighter:
    if resisted and not hazards.SHOCK_MODIFIER[ruleset]:
        raise InputError(
            "not_allowed", t("Under the house rules, a shock that is resisted leaves nothing to mark."), "resisted"
        )
    return encounter.shock(fighter, number, ruleset, resisted)


def _can_defend_fully(state: Encounter, who: str) -> bool:
    position = ROSTER.position(state, who)
    return not state.fighters[position].condition.out and not encounter.on_full_defence(state, position)


def _set_initiative(state: Encounter, who: str, number: int | None) -> Encounter:
    if number is None:
        raise InputError("missing", t("Type the new Initiative."), "number")
    rolled = ROSTER.change(encounter.rerolled)(state, who, number)
    return encounter.seat(state, rolled.fighters)


def _go_first(state: Encounter, who: str) -> Encounter:
    if encounter.acting(state) == ROSTER.position(state, who):
        raise InputError("not_allowed", t("This is already their phase: the Edge would be wasted."), "action")
    return _spend_edge(ROSTER.set(goes_first=True)(state, who), who)


def _may_use_edge(fighter: Fighter) -> bool:
    """With no Edge on their sheet, the count is the players' to keep."""
    return bool(fighter.edge_left or not fighter.edge)


def _stand(state: Encounter, who: str) -> Encounter:
    risen = _recondition(state, who, condition.stand_up(ROSTER.fighter(state, who).condition))
    return encounter.act(risen, Deed(who, "stand_up"))


def _sound(state: Encounter, ids: list[str]) -> bool:
    within = all(fighter.condition.stun <= fighter.condition.stun_track for fighter in state.fighters)
    counted = all(fighter.edge_left >= 0 for fighter in state.fighters)
    return ROSTER.holds(state, ids) and within and counted and all(position < len(ids) for position in state.acted)


TRACKER = Tracker(
    guide=t(
        "Add the combatants, then roll or type Initiative, and do so again at each Combat Turn. In a character's "
        "phase, tap Attack, pick a target, then Roll and Apply. The tracker counts wounds, recoil, earlier defences "
        "and Edge, and applies damage, knockdown, shocks and death. Tap a name to mark any of these by hand."
    ),
    rule="actions#order",
    empty=Encounter(()),
    sheet=[INITIATIVE, PASSES, BODY, WILLPOWER, replace(EDGE, rare=True)],
    add=_add,
    remove=lambda state, who: encounter.seat(state, [fighter for fighter in state.fighters if fighter.name != who]),
    advance=encounter.end_phase,
    view=view,
    settle=encounter.settle,
    sound=_sound,
    moves=[
        Move("damage", t("Damage"), _take_hit, _HIT),
        Move("heal", t("Heal"), _heal, _HIT, allowed=ROSTER.when(lambda fighter: not fighter.condition.dead)),
        Move(
            "fire",
            t("Fires"),
            lambda state, who, burst: encounter.act(state, Deed(who, phase.FIRING[burst])),
            (BURST,),
            starts=True,
        ),
        Move("defend", t("Defends"), ROSTER.change(encounter.defend)),
        Move(
            "full_defence",
            terms.FULL_DEFENCE,
            lambda state, who: encounter.start_full_defence(state, ROSTER.position(state, who)),
            allowed=_can_defend_fully,
        ),
        Move(
            "drop",
            t("Goes prone"),
            ROSTER.change(lambda fighter: fighter._replace(condition=fighter.condition._replace(prone=True))),
            allowed=ROSTER.when(lambda fighter: not fighter.condition.prone),
        ),
        Move(
            "stand",
            t("Stands up"),
            _stand,
            allowed=ROSTER.when(lambda fighter: fighter.can_stand_up),
        ),
        Move(
            "go_first",
            t("{edge}: go first", edge=terms.EDGE),
            _go_first,
            allowed=ROSTER.when(lambda fighter: not fighter.goes_first and _may_use_edge(fighter)),
        ),
        Move(
            "extra_pass",
            t("{edge}: extra pass", edge=terms.EDGE),
            lambda state, who: _spend_edge(ROSTER.set(extra_pass=True)(state, who), who),
            allowed=ROSTER.when(lambda fighter: fighter.can_buy_pass and _may_use_edge(fighter)),
        ),
        Move("spend_edge", t("Spends Edge"), _spend_edge, allowed=ROSTER.when(lambda fighter: fighter.edge_left)),
        Move(
            "regain_edge",
            t("Regains Edge"),
            lambda state, who: _spend_edge(state, who, -1),
            allowed=ROSTER.when(lambda fighter: fighter.edge_spent),
        ),
        Move("initiative", t("Set Initiative"), _set_initiative, _NEW_INITIATIVE),
        Move("shock", t("Shocked"), ROSTER.change(_shock), _SHOCK),
    ],
)
