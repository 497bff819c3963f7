"""Attacks, and what they cost and wear."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from rules.brp import attacks, damage, defences, rolls, situations, t, timing
from rules.brp.attacks import Rolled
from rules.brp.play import lines, parts
from rules.brp.play.actions.tests import skill_degree
from rules.brp.play.effects import Fire, LastBlow, Slow, Wear, Wield
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Action, Effects, Part
from rules.brp.play.order import ATTACK, WAITS
from rules.brp.play.states import KNOCKED_OUT, UNAWARE
from rules.brp.reference.attack import attack
from rules.brp.reference.blows import set_up
from rules.brp.reference.rolls import skill
from rules.brp.reference.weapons import DAMAGE_DICE
from rules.core import DiceExpression, Switches, Text
from rules.core.characters.reply import attack_name
from rules.core.fights.actions import Given
from rules.core.fights.effects import Hurt, Note, SetState, Warn
from rules.core.fights.melee import Engage


@lru_cache(maxsize=128)
def _alike(chance: int, in_the_open: int, rounding: str) -> Sequence[int]:
    """For each d100, the lowest that comes to the same."""
    lowest: dict[Hashable, int] = {}
    faces = range(1, rolls.SIDES + 1)
    kinds = ((rolls.degree(face, chance, rounding), situations.landing(face, chance, in_the_open)) for face in faces)
    return 0, *map(lowest.setdefault, kinds, faces)


def _prepared(
    inputs: Mapping[str, Any], switches: Switches
) -> tuple[Callable[..., attacks.Outcome], Sequence[int], Sequence[int], DiceExpression]:
    """What comes of the dice so far, which a forecast asks again and again; each side's d100; the damage dice."""
    blow = set_up(inputs, switches)
    chances, rounding = blow.chances(), blow.readings.special_rounding
    resolve = cache(lambda *rolled: attacks.resolve(blow, Rolled(*rolled), chances))
    guard = chances.defence or 0
    return resolve, _alike(*chances[:2], rounding), _alike(guard, guard, rounding), blow.damage_dice()


def _stances(act: Act) -> Hashable:
    who, target = act.who, act.target
    usual = who.skill, target.skill, target.weapon_length
    bearing = target.states and (who.broken or who.attacks[who.attack].weapon != "melee" or UNAWARE in target.states)
    if not (bearing or target.out or who.broken or target.broken or act.fight.scene):
        return usual
    worn = who.using, target.broken and target.is_broken(target.held)
    placed = bearing and (target.states, who.states, target.cover_points, parts.is_backstab(act))
    return usual, target.able, worn, placed or None, *act.fight.scene.values()


def _readying(act: Act) -> Effects:
    """Whatever it takes to have the weapon in hand, and to shoot it."""
    who, order = act.who, act.fight.order
    place, weapon = who.using, who.weapon
    if place != who.attack:
        broken = attack_name(who.sheet, who.attacks[who.attack])
        line = t("{name}'s weapon ({weapon}) is broken, so this attack is another: {other}.")
        yield Warn("broken", line.filled(name=who.name, weapon=broken, other=attack_name(who.sheet, weapon)))
    if place is None or not who.sheet.attacks:
        return
    if place != who.drawn or weapon.skill != who.skill or weapon.reach != who.weapon_length or who.drawing:
        if who.must_draw() and not who.drawing:
            if order.acting() == who.id and order.would_wait(who):
                yield Warn("rank", WAITS.filled(name=who.name, n=who.rank - timing.WEAPON_CHANGE))
            yield Note(t("{name} draws that weapon first.", name=who.name))
            yield Slow(who.id, weapon_changes=1)
        # A kick leaves the sword in hand.
        if not weapon.natural or (held := who.held) is None or who.attacks[held].natural or who.is_broken(held):
            yield Wield(who.id, weapon.reach, weapon.skill, place)
    if weapon.ammo:
        yield Fire(who.id, place) if who.shots(place) else Warn("empty", t("{name} must reload.", name=who.name))


def _objection(act: Act) -> Text | None:
    """To a defence that the GM has chosen."""
    target, defence = act.target, act.form["defence"]
    if defence != "none" and not target.able:
        return t("{name} is in no state to parry or dodge.", name=target.name)
    if defence != "parry" or "defence_skill" in act.form.given or _on_shield(act):
        return None
    if defences.is_missile(act.form["weapon"]):
        return t("{name} has no shield to parry a missile with.", name=target.name)
    return None if parts.parry_in_hand(target) else t("{name} holds nothing to parry with.", name=target.name)


def _on_shield(act: Act) -> bool:
    return defences.is_missile(act.form["weapon"]) and act.target.sheet.missile_parry > 0


def _wear(one: Fighter, place: int | None, points: int) -> Effects:
    if points and place is not None and one.attacks[place].weapon == "melee" and one.weapon_points(place):
        yield Wear(one.id, place, points)


def _rolled(act: Act) -> tuple[int, int | None, attacks.Outcome]:
    """The d100 of each side, and what came of them."""
    resolve, attacking, defending, dice = act.read(_prepared)
    roll, defence = act.dice.face("dice", rolls.SIDES), None
    outcome = resolve(attacking[roll])
    if not outcome.awaits:
        return roll, None, outcome
    if outcome.awaits == "defence":
        defence = act.dice.face("defence_dice", rolls.SIDES)
        outcome = resolve(attacking[roll], defending[defence])
    if outcome.awaits == "damage":
        outcome = resolve(attacking[roll], defence and defending[defence], act.dice.total("damage_dice", dice))
    return roll, defence, outcome


def _tells(act: Act) -> Iterator[Text | None]:
    return lines.of_attack(act.read(set_up), act.target.name, *_rolled(act))


def _strike(act: Act) -> Effects:
    who, target = act.who, act.target
    weapon = who.attacks[who.attack]
    in_hand = who.attack == who.drawn and weapon.skill == who.skill and weapon.reach == who.weapon_length
    if who.broken or who.drawing or weapon.ammo or not in_hand:
        yield from _readying(act)
    if "defence" in act.form.given and (objection := _objection(act)):
        yield Warn("defence", objection)
    outcome = _rolled(act)[2]
    if act.form.values["weapon"] == "melee" and (who.id, target.id) not in act.fight.order.clashes:
        yield Engage(who.id, target.id)
    if outcome.dealt or outcome.knocked_out:
        yield SetState(target.id, KNOCKED_OUT) if outcome.knocked_out else Hurt(target.id, outcome.dealt)
        if act.fight.order.acts_with(who, target) and (who.drawing or not who.must_draw()):
            yield LastBlow(target.id)
    if outcome.defence_degree and (outcome.exchange.attacking_weapon or outcome.exchange.parrying_weapon):
        yield from _wear(who, who.using, outcome.exchange.attacking_weapon)
        yield from _wear(target, None if _on_shield(act) else target.held, outcome.exchange.parrying_weapon)
    if UNAWARE in target.states and parts.is_backstab(act):
        yield SetState(target.id, UNAWARE, on=False)


strike = Action(
    "resolve",
    t.context("verb", "Attack"),
    "attacks",
    t("{who} attacks {target} ({attack})."),
    calculator=attack,
    tells=_tells,
    parts=[parts.attacker(), parts.ATTACKED],
    cost=ATTACK,
    quick=["defence"],
    key=_stances,
)(_strike)

knockout = Action(
    "knockout_blow",
    t("Try to knock out"),
    "attacks",
    t("{who} tries to knock {target} out ({attack})."),
    calculator=attack,
    tells=_tells,
    parts=[parts.attacker("knockout"), parts.ATTACKED],
    cost=ATTACK,
    rule="combat#knockout",
    quick=["defence"],
)(_strike)


def _alone(one: Fighter, act: Act) -> Given:
    return parts.skill_inputs(one, act, parts.weapon_skill(one), in_combat=True)


@Action(
    "roll_attack",
    t.context("verb", "Attack"),
    "attacks",
    t("{who} attacks ({attack})."),
    calculator=skill,
    parts=[Part("attacker", parts.ATTACKER, _alone, armed=True)],
    cost=ATTACK,
    options=[DAMAGE_DICE],
    offered=lambda fight, one: len(fight.fighters) == 1,
    rule="combat#attack",
    quick=["circumstances"],
)
def roll_attack(act: Act) -> Effects:
    yield from _readying(act)
    if not rolls.succeeds(degree := skill_degree(act)):
        return
    dice = act.who.sheet.damage_dice(act.who.weapon)
    rolled = act.dice.total(DAMAGE_DICE.name, dice)
    yield Note(t("The damage roll ({dice}) gives {n}, before any defence or armour.", dice=str(dice), n=max(0, rolled)))
    if degree == "special":
        total = max(0, rolled + damage.special_extra(act.who.weapon.damage))
        yield Note(t("With the weapon's maximum, a special hit deals {n}.", n=total))
