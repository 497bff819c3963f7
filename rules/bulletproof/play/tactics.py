"""What a forecast chooses."""

from collections.abc import Sequence
from fractions import Fraction

from rules.bulletproof import attacks, t, terms
from rules.bulletproof.play import powers
from rules.bulletproof.play.actions.moves import stand
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Fight
from rules.bulletproof.play.order import Order
from rules.bulletproof.reference import explosion
from rules.bulletproof.reference.attack import set_up
from rules.core.fights.combat import Surprise, Tactics, skill_names
from rules.core.wording.text import Value


def _mean(act: Act) -> Fraction:
    if act.who.weapon.damages != attacks.ENDURANCE:
        return Fraction(0)
    if not act.who.weapon.radius:
        return attacks.prospects(*act.read(set_up)).mean
    blast = act.read(explosion.set_up)
    return blast.aim.odds.success * blast.damage


def _ambushed(fight: Fight, surprised: Sequence[str]) -> None:
    if not fight.started:
        fight.order.put_last(surprised)


def _unused(one: Fighter, smart: bool) -> list[Value]:
    sheet = one.sheet
    own = {
        powers.REGENERATION: sheet.regeneration,
        terms.IMMUNITY: sheet.immunities or sheet.heat_immunity,
        t("expertise in blocking or dodging"): (sheet.block_expertise or sheet.dodge_expertise) and not smart,
        t("plot points"): one.plot_points and not smart,
    }
    return [*skill_names(one), *(name for name, has in own.items() if has)]


TACTICS = Tactics[Fighter, Order](
    t(
        "Whoever is prone gets up. Every extreme success is an overwhelming attack. Everyone is in range, and a "
        "player starts with one plot point. Nobody throws a car or uses a manoeuvre, "
        "and a character who is “probably dead” counts as dead."
    ),
    _mean,
    can_hurt=lambda act: _mean(act) > 0,
    opening=lambda fight, one: stand if "prone" in one.states else None,
    surprise=Surprise(
        t(
            "A surprised side comes last in the order, and neither acts nor defends in the first round. Until their "
            "turn comes, attacks on them have the bonus for surprise."
        ),
        "surprised",
        springs=_ambushed,
    ),
    paralysing=frozenset({"helpless"}),
    unused=_unused,
)
