"""Moving, taking position, and seeing to weapons."""

from dataclasses import replace

from rules.brp import t, timing
from rules.brp.play.actions.care import alive
from rules.brp.play.effects import Fire, Shelter, Slow, Wear, Wield
from rules.brp.play.fighter import Fighter, count_at
from rules.brp.play.kinds import Act, Action, Effects, Fight, Part
from rules.brp.play.order import ACTION
from rules.brp.play.states import COVER, IN_MELEE
from rules.brp.reference.blows import COVER_POINTS
from rules.brp.reference.order import DISTANCES, WEAPON_LENGTH, WEAPON_SKILL
from rules.brp.reference.shared import HIGHEST_HIT_POINTS
from rules.core import InputError, Value, Whole
from rules.core.characters.reply import attack_name
from rules.core.fights.actions import TARGET, WHO, Pick
from rules.core.fights.common import state_action
from rules.core.fights.effects import SetState
from rules.core.fights.melee import Engage

_ARMED: list[Part] = [Part("who", WHO, armed=True)]


@Action(
    "wield",
    t("Set the weapon in hand"),
    None,
    options=[WEAPON_LENGTH, WEAPON_SKILL],
    offered=alive,
    rule="combat#ties",
)
def wield(act: Act) -> Effects:
    yield Wield(act.who.id, act.form["weapon_length"], act.form["skill"])


@Action(
    "change_weapon",
    t("Draw or stow ({n:+})", n=-timing.WEAPON_CHANGE),
    "turn",
    t("{who} draws or stows a weapon."),
    offered=lambda fight, one: not one.out,
    rule="combat#order",
    on_turn=True,
)
def change_weapon(act: Act) -> Effects:
    yield Slow(act.who.id, weapon_changes=1)


def _needs_another_weapon(fight: Fight, one: Fighter) -> bool:
    return one.is_broken(one.held) or (one.weapon_length == "missile" and IN_MELEE in one.states)


@Action(
    "draw",
    t("Change weapon ({n:+})", n=-timing.WEAPON_CHANGE),
    "turn",
    t("{who} draws a weapon ({attack})."),
    parts=_ARMED,
    takes=lambda one: one.must_draw() and one.using == one.attack,
    offered=lambda fight, one: one.able,
    leads=_needs_another_weapon,
    rule="combat#order",
    starts=True,
)
def draw(act: Act) -> Effects:
    who = act.who
    yield Slow(who.id, weapon_changes=1)
    yield Wield(who.id, who.weapon.reach, who.weapon.skill, who.using)


@Action(
    "reload",
    t("Reload"),
    "turn",
    t("{who} reloads ({attack})."),
    parts=_ARMED,
    cost=ACTION,
    takes=lambda one: count_at(one.fired, one.attack) > 0,
    offered=lambda fight, one: one.fired,
    leads=lambda fight, one: one.shots(one.held) == 0 and not _needs_another_weapon(fight, one),
    rule="combat#weapons",
)
def reload(act: Act) -> Effects:
    yield Fire(act.who.id, act.who.attack, -act.who.fired[act.who.attack])


def _breakable(one: Fighter) -> dict[str, Value]:
    """The most worn first."""
    places = sorted(range(len(one.attacks)), key=lambda place: -count_at(one.wear, place))
    return {f"#{at + 1}": attack_name(one.sheet, one.attacks[at]) for at in places if one.attacks[at].hit_points}


@Action(
    "mend",
    t("Mend or damage a weapon"),
    "care",
    parts=[Part("who", WHO, picks=[Pick("weapon", t("Weapon"), _breakable)])],
    options=[Whole("left", t("Hit points left"), 0, HIGHEST_HIT_POINTS, hint=t("Leave it empty for a whole weapon"))],
    offered=lambda fight, one: _breakable(one),
    rule="combat#weapons",
)
def mend(act: Act) -> Effects:
    one, chosen, left = act.who, act.form.picks["weapon"], act.form["left"]
    if chosen not in _breakable(one):
        raise InputError("unknown_option", t("Choose a weapon that has hit points."), "weapon")
    place = int(chosen.removeprefix("#")) - 1
    full = one.attacks[place].hit_points or 0
    if left is not None and left > full:
        raise InputError("out_of_range", t("This weapon has {n:hit point|hit points} when whole.", n=full), "left")
    yield Wear(one.id, place, (0 if left is None else full - left) - count_at(one.wear, place))


@Action("take_cover", t("Take cover"), "defence", options=[COVER_POINTS], offered=alive, rule="combat#cover")
def take_cover(act: Act) -> Effects:
    yield SetState(act.who.id, COVER)
    yield Shelter(act.who.id, act.form[COVER_POINTS.name])


@Action(
    "engage",
    t("Close to melee"),
    "turn",
    t("{who} closes with {target}."),
    parts=[Part("who", WHO), Part("target", TARGET)],
    offered=lambda fight, one: one.able,
    rule="combat#melee",
)
def engage(act: Act) -> Effects:
    yield Engage(act.who.id, act.target.id)


leave_cover = replace(
    state_action(Action, "leave_cover", t("Leave cover"), COVER, on=False),
    rule="combat#cover",
    leads=lambda fight, one: False,
)
disengage = replace(
    state_action(Action, "disengage", t("Leave the melee"), IN_MELEE, on=False),
    rule="combat#melee",
    leads=lambda fight, one: one.weapon_length == "missile",
)


def _movement(movement: timing.Movement) -> Action:
    divisor = timing.MOVEMENTS[movement].divisor

    def offered(fight: Fight, one: Fighter) -> bool:
        return not one.out and timing.MOVEMENTS[one.movement].divisor < divisor

    label = t("Move {distance} (÷\u00a0{n})", distance=DISTANCES[movement], n=divisor)
    action = Action(
        f"move_{movement}",
        label,
        "turn",
        t("{who} moves."),
        offered=offered,
        rule="combat#ties",
        on_turn=movement == "half",
        starts=True,
    )
    return action(lambda act: [Slow(act.who.id, movement=movement)])


move_half, move_quarter = _movement("half"), _movement("quarter")
