"""What the order shows of each fighter."""

from fractions import Fraction

from rules.core import Named, Signed, Text
from rules.core.fights.fighter import Card, Figure, out_of
from rules.shadowrun import actions, defence, hazards, phase, recoil, t, terms
from rules.shadowrun.play.fighter import TRACKS, Fighter


def card(one: Fighter, done: tuple[phase.Action, ...], on_full_defence: bool) -> Card:
    hurt = one.monitor
    figures = [
        Figure(t("Init."), one.score, news=False),
        _ticked(TRACKS["physical"], hurt.physical, hurt.physical_track),
        _ticked(TRACKS["stun"], hurt.stun, hurt.stun_track),
        Figure(t("Wounds"), Signed(hurt.modifier), bool(hurt.modifier)),
        *([out_of(terms.EDGE, one.edge_left, one.sheet.edge)] if one.sheet.edge else []),
    ]
    tags = _fallen(one) if hurt.out else [*_standing(one, on_full_defence), *_spent(one, done)]
    health = 1 - max(Fraction(hurt.physical, hurt.physical_track), Fraction(hurt.stun, hurt.stun_track))
    return Card(figures, [tag for applies, tag in tags if applies], health)


def _ticked(label: Text, boxes: int, length: int) -> Figure:
    return Figure(label, Named(boxes, t("{boxes}/{length}", boxes=boxes, length=length)), bool(boxes))


def _fallen(one: Fighter) -> list[tuple[object, Text]]:
    hurt = one.monitor
    return [
        (not hurt.dead, t("out of the fight")),
        (hurt.overflow and not hurt.dead, t("overflow {n}: dies past {body}", n=hurt.overflow, body=hurt.body)),
        (hurt.dead, t("dead")),
    ]


def _standing(one: Fighter, on_full_defence: bool) -> list[tuple[object, Text]]:
    prone, passes, jolt = "prone" in one.states, one.sheet.passes + one.extra_pass, hazards.SHOCK_MODIFIER["published"]
    hindered = jolt * bool(one.jolted_turns) + defence.ALWAYS["prone"] * prone
    hindered += defence.PER_EARLIER_DEFENCE * one.defences
    return [
        (one.initiative_due, t("roll Initiative")),
        (on_full_defence, t("full defence")),
        (
            prone and one.lost and not one.shocked_turns,
            t("to stand: Body + Willpower ({n})", n=actions.STAND_UP_THRESHOLD),
        ),
        (hindered, t("defence {n:+} in all", n=hindered - one.penalty)),
        (one.shocked_turns, t("cannot attack for {n:turn|turns}", n=one.shocked_turns)),
        (one.jolted_turns, t("shock: {dice:+} dice for {n:turn|turns}", dice=jolt, n=one.jolted_turns)),
        (passes > 1, t("{n} passes", n=passes)),
        (one.goes_first, t("goes first")),
    ]


def _spent(one: Fighter, done: tuple[phase.Action, ...]) -> list[tuple[object, Text]]:
    burst, room = phase.last_burst(done), phase.fits(done, "semi_automatic")
    bullets = recoil.BULLETS["single" if burst == "none" else burst or "none"]
    return [
        (one.owes_phase, t("Complex Action spent")),
        (done and room, t("one Simple Action left")),
        (bullets and room, t("{n:bullet|bullets} fired", n=bullets)),
        (not room, t("no action left")),
    ]
