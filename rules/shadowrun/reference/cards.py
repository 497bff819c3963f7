"""What the tracker shows of each fighter."""

from fractions import Fraction

from rules.core import Card, Signed, Text, View, out_of
from rules.shadowrun import actions, encounter, phase, recoil, t, terms
from rules.shadowrun.encounter import Encounter, Fighter

TRACKS = {"physical": t.context("condition track", "Physical"), "stun": t.context("condition track", "Stun")}
_INITIATIVE_LABEL, _NEW_TURN = t("Init."), t("roll Initiative")
_ROLL_TO_STAND = t("to stand: Body + Willpower ({n})", n=actions.STAND_UP_THRESHOLD)


def _spent(state: Encounter, fighter: Fighter) -> list[tuple[object, Text]]:
    """The tags for what has gone of their actions."""
    done = phase.done_by(state.deeds, fighter.name)
    burst, room = phase.last_burst(done), phase.fits(done, "semi_automatic")
    bullets = recoil.BULLETS["single" if burst == "none" else burst or "none"]
    return [
        (fighter.owes_phase, t("Complex Action spent")),
        (done and room, t("one Simple Action left")),
        (bullets and room, t("{n:bullet|bullets} fired", n=bullets)),
        (not room, t("no action left")),
    ]


def _card(state: Encounter, position: int) -> Card:
    fighter = state.fighters[position]
    hurt, spent = fighter.condition, _spent(state, fighter)
    defending = t("defence {n:+} in all", n=fighter.defence_modifier)
    tags = (
        (fighter.initiative_due, _NEW_TURN),
        (encounter.on_full_defence(state, position), t("full defence")),
        (hurt.prone, t("prone")),
        (fighter.can_stand_up and hurt.must_roll_to_stand, _ROLL_TO_STAND),
        (fighter.defence_modifier != hurt.modifier, defending),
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
        *spent,
    )
    fallen = (
        (not hurt.dead, t("out of the fight")),
        (hurt.overflow and not hurt.dead, t("overflow {n}: dies past {body}", n=hurt.overflow, body=hurt.body)),
        (hurt.dead, t("dead")),
    )
    figures = (
        (_INITIATIVE_LABEL, fighter.score),
        (TRACKS["physical"], out_of(hurt.physical, hurt.physical_track)),
        (TRACKS["stun"], out_of(hurt.stun, hurt.stun_track)),
        (t("Wounds"), Signed(hurt.modifier)),
        *([(terms.EDGE, out_of(fighter.edge_left, fighter.edge))] if fighter.edge else []),
    )
    health = 1 - max(Fraction(hurt.physical, hurt.physical_track), Fraction(hurt.stun, hurt.stun_track))
    shown = [tag for applies, tag in (fallen if hurt.out else tags) if applies]
    untold = (_INITIATIVE_LABEL, _NEW_TURN, _ROLL_TO_STAND, defending, *(tag for _, tag in spent))
    return Card(fighter.name, figures, shown, health, hurt.out, untold)


def acting(state: Encounter) -> str | None:
    position = encounter.acting(state)
    return None if position is None else state.fighters[position].name


def view(state: Encounter) -> View:
    moment = t("Turn {turn}, pass {n}", turn=state.turn, n=state.initiative_pass)
    cards = [_card(state, position) for position in range(len(state.fighters))]
    return View(moment, acting(state), cards)
