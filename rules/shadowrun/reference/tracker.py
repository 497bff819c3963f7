"""The encounter tracker: the two condition tracks, wound modifiers and Initiative Passes."""

from fractions import Fraction

from rules.core import Card, Choice, InputError, Move, Roster, Signed, Tracker, View, Whole, out_of
from rules.shadowrun import actions, condition, encounter, t, terms
from rules.shadowrun.condition import Condition
from rules.shadowrun.damage import Kind
from rules.shadowrun.encounter import Encounter, Fighter
from rules.shadowrun.reference.shared import BODY, DV, HIGHEST_DAMAGE, RULESET, SOAK_HITS, WILLPOWER
from rules.shadowrun.rulesets import Ruleset

_ROSTER = Roster[Fighter](lambda fighter: fighter.name)
_TRACKS = {"physical": t.context("condition track", "Physical"), "stun": t.context("condition track", "Stun")}
_INITIATIVE = Whole("initiative", t("Initiative"), 0, 99, default=0)
_HIT = (
    Whole("points", t("{dv}, or boxes healed", dv=DV), 0, HIGHEST_DAMAGE, default=1),
    SOAK_HITS,
    Choice("kind", t("Type of damage"), _TRACKS, default="physical"),
    RULESET,
)
_NEW_INITIATIVE = (Whole("number", t("New Initiative"), 0, 99),)
_SHOCK = (Whole("number", terms.NET_HITS, 0, 99, default=0),)
_ROLL_TO_STAND = t("to stand: Body + Willpower ({n})", n=actions.STAND_UP_THRESHOLD)


def _add(
    state: Encounter, who: str, started: bool, initiative: int, passes: int, body: int, willpower: int
) -> Encounter:
    return encounter.seat(
        state, (*state.fighters, Fighter(who, Condition(body, willpower), passes, initiative=initiative))
    )


def _take_hit(fighter: Fighter, points: int, soak_hits: int, kind: Kind, ruleset: Ruleset) -> Fighter:
    return fighter._replace(condition=condition.take_hit(fighter.condition, points, soak_hits, kind, ruleset))


def _heal(fighter: Fighter, /, points: int, kind: Kind, **_: object) -> Fighter:
    return fighter._replace(condition=condition.heal(fighter.condition, points, kind))


def _set_initiative(state: Encounter, who: str, number: int | None) -> Encounter:
    if number is None:
        raise InputError("missing", t("Type the new Initiative."), "number")
    return encounter.seat(state, _ROSTER.set(initiative=number)(state, who).fighters)


def _go_first(state: Encounter, who: str) -> Encounter:
    if encounter.waiting(state)[:1] == [_ROSTER.position(state, who)]:
        raise InputError("not_allowed", t("This is already their phase: the Edge would be wasted."), "action")
    return _ROSTER.set(goes_first=True)(state, who)


def _sound(state: Encounter, ids: list[str]) -> bool:
    within = all(fighter.condition.stun <= fighter.condition.stun_track for fighter in state.fighters)
    return _ROSTER.holds(state, ids) and within and all(position < len(ids) for position in state.acted)


def _card(fighter: Fighter) -> Card:
    hurt = fighter.condition
    tags = (
        (hurt.out, t("out of the fight")),
        (hurt.prone, t("prone")),
        (fighter.can_stand_up and hurt.must_roll_to_stand and not hurt.out, _ROLL_TO_STAND),
        (
            fighter.defence_modifier != hurt.modifier,
            t("defence {n:+} in all", n=fighter.defence_modifier),
        ),
        (
            fighter.shocked_turns,
            t("cannot attack for {n:turn|turns}", n=fighter.shocked_turns),
        ),
        (
            fighter.passes + fighter.extra_pass > 1,
            t("{n} passes", n=fighter.passes + fighter.extra_pass),
        ),
        (fighter.goes_first, t("goes first")),
    )
    figures = (
        (t("Init."), fighter.initiative),
        (_TRACKS["physical"], out_of(hurt.physical, hurt.physical_track)),
        (_TRACKS["stun"], out_of(hurt.stun, hurt.stun_track)),
        (t("Wounds"), Signed(hurt.modifier)),
    )
    health = 1 - max(Fraction(hurt.physical, hurt.physical_track), Fraction(hurt.stun, hurt.stun_track))
    return Card(fighter.name, figures, [tag for applies, tag in tags if applies], health, hurt.out)


def _view(state: Encounter) -> View:
    moment = t("Turn {turn}, pass {n}", turn=state.turn, n=state.initiative_pass)
    due = encounter.waiting(state)
    return View(moment, state.fighters[due[0]].name if due else None, list(map(_card, state.fighters)))


TRACKER = Tracker(
    guide=t(
        "The crib sheet has no initiative rule, so you give each score and number of passes. Tap a name and give the "
        "DV and the soak hits: the boxes, the wound modifier and any knockdown follow. Mark each defence, since it "
        "costs a die on the next ones. “Shocked” is for a failed test against electricity."
    ),
    rule="actions#order",
    empty=Encounter(()),
    sheet=[_INITIATIVE, Whole("passes", t("Passes"), 1, 5, default=1), BODY, WILLPOWER],
    add=_add,
    remove=lambda state, who: encounter.seat(state, [fighter for fighter in state.fighters if fighter.name != who]),
    advance=encounter.end_phase,
    view=_view,
    settle=encounter.settle,
    sound=_sound,
    moves=[
        Move("damage", t("Damage"), _ROSTER.change(_take_hit), _HIT),
        Move("heal", t("Heal"), _ROSTER.change(_heal), _HIT),
        Move("defend", t("Defends"), _ROSTER.change(encounter.defend)),
        Move(
            "drop",
            t("Goes prone"),
            _ROSTER.change(lambda fighter: fighter._replace(condition=fighter.condition._replace(prone=True))),
            allowed=_ROSTER.when(lambda fighter: not fighter.condition.prone),
        ),
        Move(
            "stand",
            t("Stands up"),
            _ROSTER.change(lambda fighter: fighter._replace(condition=condition.stand_up(fighter.condition))),
            allowed=_ROSTER.when(lambda fighter: fighter.can_stand_up),
        ),
        Move(
            "go_first",
            t("{edge}: go first", edge=terms.EDGE),
            _go_first,
            allowed=_ROSTER.when(lambda fighter: not fighter.goes_first),
        ),
        Move(
            "extra_pass",
            t("{edge}: extra pass", edge=terms.EDGE),
            _ROSTER.set(extra_pass=True),
            allowed=_ROSTER.when(lambda fighter: not fighter.extra_pass),
        ),
        Move("initiative", t("Set Initiative"), _set_initiative, _NEW_INITIATIVE),
        Move("shock", t("Shocked"), _ROSTER.change(lambda fighter, number: encounter.shock(fighter, number)), _SHOCK),
    ],
)
