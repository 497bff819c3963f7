"""What the order shows of each fighter."""

from fractions import Fraction

from rules.core import Named, Signed, Text
from rules.core.fights.fighter import Card, Figure, out_of
from rules.shadowrun import defence, hazards, phase, t, terms
from rules.shadowrun.play.fighter import TRACKS, Fighter
from rules.shadowrun.play.sheet import PASSES


def card(one: Fighter, done: tuple[str, ...], on_full_defence: bool, tied: bool, late: bool) -> Card:
    """`late` is for one who has yet to roll Initiative, when others have."""
    hurt, passes = one.monitor, one.sheet.passes + one.extra_pass
    figures = [
        Figure(t("Init."), one.score, news=False),
        _ticked(TRACKS["physical"], hurt.physical, hurt.physical_track),
        _ticked(TRACKS["stun"], hurt.stun, hurt.stun_track),
        Figure(t("Wounds"), Signed(hurt.modifier), bool(hurt.modifier) and not hurt.out),
        *([Figure(PASSES.label, passes, one.extra_pass)] if passes > 1 else []),
        *([Figure(t("Encumbrance"), Signed(-one.slowed), news=False)] if one.slowed else []),
        *([out_of(terms.EDGE, one.edge_left, one.sheet.edge)] if one.sheet.edge else []),
    ]
    if (left := one.loaded(one.attack)) is not None and one.weapon.ammo and not hurt.out:
        figures.append(out_of(t("Ammo"), left, one.weapon.ammo))
    tags = (
        _fallen(one)
        if hurt.out
        else [
            (tied, t("tie at {n}", n=one.score)),
            (late, t("roll Initiative")),
            *_standing(one, on_full_defence),
            *_spent(one, done),
        ]
    )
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
    jolt = hazards.SHOCK_MODIFIER["published"]
    progress, needed = (one.effort.progress, one.effort.threshold) if one.effort else (0, 0)
    return [
        (on_full_defence, t("full defence")),
        (one.defences, t("earlier defences {n:+}", n=defence.PER_EARLIER_DEFENCE * one.defences)),
        (one.shocked_turns, t("cannot attack for {n:turn|turns}", n=one.shocked_turns)),
        (one.jolted_turns, t("shock: {dice:+} dice for {n:turn|turns}", dice=jolt, n=one.jolted_turns)),
        (one.goes_first, t("goes first")),
        (one.aim > 1, t("aim {n:+}", n=one.aim)),
        (one.called, t("called shot")),
        (one.effort, t("extended test: {n} of {needed} hits", n=progress, needed=needed)),
    ]


def _spent(one: Fighter, done: tuple[str, ...]) -> list[tuple[object, Text]]:
    bullets, room = sum(map(phase.bullets, phase.bursts(done))), phase.fits(done, "semi_automatic")
    return [
        (one.owes_phase, t("next action spent")),
        (room and not phase.fits(done, "semi_automatic", "semi_automatic"), t("one Simple Action left")),
        (bullets and room, t("{n:bullet|bullets} fired", n=bullets)),
        (not room, t("no action left")),
    ]
