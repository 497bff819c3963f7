"""The encounter tracker: the two condition tracks, wound modifiers and Initiative Passes."""

from fractions import Fraction

from rules.core import Card, Choice, Flag, InputError, Move, Roster, Signed, Tracker, View, Whole, out_of
from rules.shadowrun import actions, condition, encounter, hazards, initiative, t, terms
from rules.shadowrun.condition import Condition
from rules.shadowrun.damage import Kind
from rules.shadowrun.encounter import Encounter, Fighter
from rules.shadowrun.reference.notation import Code, DamagePoints, Rating
from rules.shadowrun.reference.shared import BODY, DV, HIGHEST_DAMAGE, RULESET, SOAK_HITS, WILLPOWER
from rules.shadowrun.rulesets import Ruleset

ROSTER = Roster[Fighter](lambda fighter: fighter.name)
TRACKS = {"physical": t.context("condition track", "Physical"), "stun": t.context("condition track", "Stun")}
_BEFORE_WOUNDS = t("Type it before wounds")
INITIATIVE = Rating("initiative", terms.INITIATIVE, 0, 99, default=0)
PASSES = Rating("passes", t("Passes"), 1, 10, default=1, hint=t("The rules stop at {n}", n=initiative.MOST_PASSES))
_HIT = (
    DamagePoints("points", t("{dv}, or boxes healed", dv=DV), 0, HIGHEST_DAMAGE, default=1),
    SOAK_HITS,
    Choice("kind", t("Type of damage"), TRACKS, default="physical"),
    RULESET,
)
_NEW_INITIATIVE = (Rating("number", t("New Initiative"), 0, 99, hint=_BEFORE_WOUNDS),)
_SHOCK = (Whole("number", terms.NET_HITS, 0, 99, default=0), Flag("resisted", t("Resisted the shock")), RULESET)
_ROLL_TO_STAND = t("to stand: Body + Willpower ({n})", n=actions.STAND_UP_THRESHOLD)


def _add(
    state: Encounter, who: str, started: bool, initiative: int, passes: int, body: int, willpower: int
) -> Encounter:
    return encounter.seat(
        state, (*state.fighters, Fighter(who, Condition(body, willpower), passes, initiative=initiative))
    )


def _recondition(state: Encounter, who: str, hurt: Condition) -> Encounter:
    """Wounds count in the Initiative score, so the order may change."""
    return encounter.seat(state, ROSTER.set(condition=hurt)(state, who).fighters)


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
    rolled = ROSTER.set(initiative=number, wounds_in_initiative=0, initiative_due=False)(state, who)
    return encounter.seat(state, rolled.fighters)


def _go_first(state: Encounter, who: str) -> Encounter:
    if encounter.waiting(state)[:1] == [ROSTER.position(state, who)]:
        raise InputError("not_allowed", t("This is already their phase: the Edge would be wasted."), "action")
    return ROSTER.set(goes_first=True)(state, who)


def _sound(state: Encounter, ids: list[str]) -> bool:
    within = all(fighter.condition.stun <= fighter.condition.stun_track for fighter in state.fighters)
    return ROSTER.holds(state, ids) and within and all(position < len(ids) for position in state.acted)


def _card(state: Encounter, position: int) -> Card:
    fighter = state.fighters[position]
    hurt = fighter.condition
    tags = (
        (hurt.out, t("out of the fight")),
        (hurt.overflow, t("overflow {n}: dies past {body}", n=hurt.overflow, body=hurt.body)),
        (fighter.initiative_due and not hurt.out, t("new turn: roll Initiative")),
        (encounter.on_full_defence(state, position), t("full defence")),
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
            fighter.jolted_turns,
            t("shock: {dice:+} dice for {n:turn|turns}", dice=fighter.shock_modifier, n=fighter.jolted_turns),
        ),
        (
            fighter.passes + fighter.extra_pass > 1,
            t("{n} passes", n=fighter.passes + fighter.extra_pass),
        ),
        (fighter.goes_first, t("goes first")),
    )
    figures = (
        (t("Init."), fighter.score),
        (TRACKS["physical"], out_of(hurt.physical, hurt.physical_track)),
        (TRACKS["stun"], out_of(hurt.stun, hurt.stun_track)),
        (t("Wounds"), Signed(hurt.modifier)),
    )
    health = 1 - max(Fraction(hurt.physical, hurt.physical_track), Fraction(hurt.stun, hurt.stun_track))
    shown = [t("dead")] if hurt.dead else [tag for applies, tag in tags if applies]
    return Card(fighter.name, figures, shown, health, hurt.out)


def _view(state: Encounter) -> View:
    moment = t("Turn {turn}, pass {n}", turn=state.turn, n=state.initiative_pass)
    due = encounter.waiting(state)
    cards = [_card(state, position) for position in range(len(state.fighters))]
    return View(moment, state.fighters[due[0]].name if due else None, cards)


TRACKER = Tracker(
    guide=t(
        "Give each Initiative score and number of passes, and a new score at each Combat Turn. Tap a name and give the "
        "DV and the soak hits: the boxes, the wound modifier, the lower Initiative and any knockdown or death follow. "
        "Mark each defence, since it costs a die on the next ones. “Shocked” comes after the test against electricity."
    ),
    rule="actions#order",
    empty=Encounter(()),
    sheet=[INITIATIVE, PASSES, BODY, WILLPOWER],
    add=_add,
    remove=lambda state, who: encounter.seat(state, [fighter for fighter in state.fighters if fighter.name != who]),
    advance=encounter.end_phase,
    view=_view,
    settle=encounter.settle,
    sound=_sound,
    moves=[
        Move("damage", t("Damage"), _take_hit, _HIT),
        Move("heal", t("Heal"), _heal, _HIT, allowed=ROSTER.when(lambda fighter: not fighter.condition.dead)),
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
            ROSTER.change(lambda fighter: fighter._replace(condition=condition.stand_up(fighter.condition))),
            allowed=ROSTER.when(lambda fighter: fighter.can_stand_up),
        ),
        Move(
            "go_first",
            t("{edge}: go first", edge=terms.EDGE),
            _go_first,
            allowed=ROSTER.when(lambda fighter: not fighter.goes_first),
        ),
        Move(
            "extra_pass",
            t("{edge}: extra pass", edge=terms.EDGE),
            ROSTER.set(extra_pass=True),
            allowed=ROSTER.when(lambda fighter: fighter.can_buy_pass),
        ),
        Move("initiative", t("Set Initiative"), _set_initiative, _NEW_INITIATIVE),
        Move("shock", t("Shocked"), ROSTER.change(_shock), _SHOCK),
    ],
)
