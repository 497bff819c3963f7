"""What a forecast chooses."""

from collections.abc import Sequence
from fractions import Fraction

from rules.core import Text
from rules.core.fights.combat import Surprise, Tactics, Wear, skill_names
from rules.vitality import combat, damage, losses, t
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Fight
from rules.vitality.play.order import MAIN, MOVEMENT, Order
from rules.vitality.play.parts import every_score
from rules.vitality.play.records import is_defence
from rules.vitality.reference.attack import set_up


def _mean(act: Act) -> Fraction:
    setup = act.read(set_up)
    return setup.odds().landed * losses.through_armour(setup.attacker.dice, setup.stops, []).mean


def _can_hurt(act: Act, armour: damage.Armour | None = None) -> bool:
    setup = act.read(set_up)
    # The armour will wear, so that a ruling which does not bear on this hit may bear on a later one.
    ruled = damage.Readings(act.switches.reading("armour-points"), act.switches.reading("wear-order"))
    hits = damage.hits_to_drain(
        1, setup.attacker.dice.maximum(), setup.attacker.kind, armour or setup.target.armour, ruled
    )
    return setup.aim > 0 and hits is not None


def _strips(act: Act) -> bool:
    setup = act.read(set_up)
    return setup.aim > 0 and setup.attacker.kind.wears > 0


def _die_used(fight: Fight) -> list[Text]:
    scores = every_score(fight)
    if "die" not in fight.settings:
        return [t("Played on a {die}, going by the skills on the sheets.", die=combat.evident_die(scores))]
    if max(scores) <= combat.DICE[die := fight.settings["die"]]:
        return []
    return [t("A skill of {n} cannot fail on a {die}. Is that the right die?", n=max(scores), die=die)]


def _caught_out(fight: Fight, surprised: Sequence[str]) -> None:
    for one in map(fight.fighters.__getitem__, surprised):
        for cost in (MOVEMENT, MAIN):
            fight.order.pay(one, cost, one)


TACTICS = Tactics[Fighter, Order](
    t(
        "The initiative on each sheet sets the order. Nobody moves, so each character can dodge once a round. "
        "Cover, bonuses and penalties stay as they "
        "are. Our source does not say what a wound, a burn or a disadvantage does, nor when a character at 0 vitality "
        "dies, so none of these is counted."
    ),
    _mean,
    _can_hurt,
    deaths=False,
    notes=_die_used,
    wear=Wear(_strips, can_hurt_bare=lambda act: _can_hurt(act, damage.Armour())),
    surprise=Surprise(
        t(
            "Our source has no rule for surprise. A surprised side has no action in the first round, so it can neither "
            "attack, dodge nor block."
        ),
        springs=_caught_out,
    ),
    sheltering=frozenset({"solid_cover"}),
    unused=lambda one, smart: [name for name in skill_names(one) if not is_defence(str(name))],
)
