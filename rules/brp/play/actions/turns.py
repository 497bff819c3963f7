"""Moving and changing weapons, which change the order."""

from rules.brp import t, timing
from rules.brp.play.actions.care import alive
from rules.brp.play.effects import Slow, Wield
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Action, Effects, Fight
from rules.brp.reference.order import DISTANCES, WEAPON_LENGTH, WEAPON_SKILL


@Action(
    "wield",
    t("Set the weapon in hand"),
    "turn",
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


def _movement(movement: timing.Movement) -> Action:
    divisor = timing.MOVEMENTS[movement].divisor

    def offered(fight: Fight, one: Fighter) -> bool:
        return not one.out and timing.MOVEMENTS[one.movement].divisor < divisor

    label = t("Move {distance} (÷ {n})", distance=DISTANCES[movement], n=divisor)
    action = Action(
        f"move_{movement}", label, "turn", t("{who} moves."), offered=offered, rule="combat#ties", on_turn=True
    )
    return action(lambda act: [Slow(act.who.id, movement=movement)])


move_half, move_quarter = _movement("half"), _movement("quarter")
