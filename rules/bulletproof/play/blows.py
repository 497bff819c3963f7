"""The dice and the effects of a blow, be it an attack, a manoeuvre or a throw."""

from collections.abc import Callable, Generator
from typing import TypeAlias

from rules.bulletproof import attacks, t, tasks
from rules.bulletproof.attacks import ENDURANCE, Outcome, Setup
from rules.bulletproof.play import circumstances, powers
from rules.bulletproof.play.effects import GIVES_UP_TURN, Drain, Guard, Loss, PlotPoint, Reorder, Stagger
from rules.bulletproof.play.fighter import STUNNING, Fighter
from rules.bulletproof.play.kinds import Act, Effects, Fight
from rules.bulletproof.play.names import letters, spellings
from rules.bulletproof.play.order import DEFENCE, Order
from rules.bulletproof.play.sides import OFFERS, POWER, same_power, taunter, victim
from rules.bulletproof.reference.attack_dice import DAMAGED, DICE_FIELDS
from rules.bulletproof.reference.rolling import PAIR
from rules.core import InputError, Text
from rules.core.fights.dice import Seeded
from rules.core.fights.effects import Effect, Hurt, Involve, Note, Offer, Seen, SetState, Spend, Unlink, Warn

Rolling: TypeAlias = Generator[Effect[Fighter, Order], None, Outcome]

_OFFERS = tuple(map(Offer, OFFERS))


def strike(act: Act, setup: Setup, told: Callable[[Outcome], Text] | None = None) -> Rolling:
    """`told` words the dice where no calculator does. The long way round is only for what is out of the ordinary."""
    if act.who.states or act.target.states or act.form.given or setup.target.reaction or told:
        yield from () if isinstance(act.dice, Seeded) else objections(act, setup)
        outcome = yield from roll_out(act, setup)
        if told:
            yield Note(told(outcome))
        yield from prices(act, setup, outcome)
        if act.who.states or act.target.states:
            yield from attention(act, outcome.attack.failed)
    else:
        outcome = yield from roll_out(act, setup)
    if outcome.damage:
        yield from harm(act, setup.attacker.damages, outcome.damage, outcome.stunning)
    if outcome.resistance:
        yield from upsets(act, outcome)
    return outcome


def attempt(
    act: Act, made: tasks.Attempt, taken: int | None = None
) -> Generator[Effect[Fighter, Order], None, tasks.Degree]:
    """A roll that nothing can block, with the plot point that may buy it. `taken` stands in for the dice."""
    yield from afford(act.who, made.bought)
    degree = made.degree(taken or act.dice.total("dice", PAIR))
    if degree == "failure" and act.who.plot_points:
        yield Offer("automatic")
    if made.bought and act.first:
        yield PlotPoint(act.who.id)
    return degree


def objections(act: Act, setup: Setup) -> Effects:
    hit, reaction, uses = victim(act), setup.target.reaction, setup.situation.plot_points
    yield from afford(act.who, len(set(uses) - {"defence"}))
    yield from afford(hit, "defence" in uses)
    yield from unfree(act)
    if reaction or hit is not act.target:
        yield from unable(act.fight, hit, pays=must_pay(act, setup))
    if setup.attacker.damages != ENDURANCE:
        if reaction and not same_power(act, hit):
            yield Warn("same_power", t("{name} needs the attacker's own power to stop this attack.", name=hit.name))
        if setup.attacker.extreme_effect != "overwhelming":
            yield Warn("effect", t("Only an attack on Endurance can smash or stagger."))


def immobile(one: Fighter) -> Effects:
    if not one.can_react and one.status == "standing":
        yield Warn("helpless", t("{name} cannot move.", name=one.name))


def unfree(act: Act) -> Effects:
    """Why they should not attack, or not this target."""
    yield from immobile(act.who)
    if act.count == 1 and (by := taunter(act.fight, act.who)) not in (None, act.target.id):
        message = t("{name} was taunted, and must attack {other}.")
        yield Warn("taunted", message.filled(name=act.who.name, other=act.fight.name(by or "")))
    if "distracted" in act.target.states and not circumstances.is_distracted(act.fight, act.target):
        yield Note(t("The distraction only counts from the next round."))


def afford(one: Fighter, cost: int) -> Effects:
    if cost > one.plot_points:
        message = t("{name} has {n:plot point|plot points}, which is too few for that.")
        yield Warn("plot_points", message.filled(name=one.name, n=one.plot_points))


def unable(fight: Fight, one: Fighter, pays: bool = True) -> Effects:
    """Why they should not defend in the middle of somebody else's action."""
    if not one.can_react:
        yield Warn("helpless", t("{name} cannot move.", name=one.name))
    elif pays and (objection := fight.order.objection(one, DEFENCE)):
        yield Warn("cost", objection)


def turn_lost(fight: Fight, one: Fighter) -> Effects:
    if fight.order.must_force(one):
        yield Note(GIVES_UP_TURN.filled(name=one.name))


def pinned(one: Fighter) -> Effects:
    if "held" in one.states:
        yield Warn("held", t("{name} is held, and cannot move away.", name=one.name))


def too_far(one: Fighter) -> Warn:
    return Warn("too_far", t("Safety is too far for {name}, so diving gains nothing.", name=one.name))


def dive_objections(act: Act, gets_clear: bool) -> Effects:
    if gets_clear:
        yield from unable(act.fight, act.target)
        yield from pinned(act.target)
    elif act.form["dive"] == "yes":
        yield too_far(act.target)


def dives(act: Act, gets_clear: bool) -> Effects:
    if not gets_clear:
        return
    one = act.target
    line = t("{name} dives clear, and lands prone.", name=one.name)
    forced = one.status == "standing" and act.fight.order.must_force(one)
    yield Note(t("{name} gives up a turn to dive clear, and lands prone.", name=one.name) if forced else line)
    yield Seen(line)
    yield SetState(one.id, "prone", quiet=True)
    if one.status == "standing":
        yield Spend(one.id, DEFENCE, one.id)


def leaves_cover(one: Fighter) -> Effects:
    if "partial_cover" in one.states:
        yield SetState(one.id, "partial_cover", on=False)


def sent_flying(fight: Fight, one: Fighter) -> Effects:
    """Out of their cover, and out of any hold, be it theirs or on them: ruling hold-ends."""
    yield from leaves_cover(one)
    for link in fight.links:
        if link.state == "held" and one.id in (link.by, link.on):
            yield Unlink(link.by, link.on)


def roll_out(act: Act, setup: Setup) -> Rolling:
    outcome = setup.resolve(rolls := attacks.Rolls(act.dice.total("dice", PAIR)))
    reaction, effect, points = (Offer(name, act.who.id) for name in OFFERS) if act.team else _OFFERS
    if not outcome.attack.failed:
        yield reaction
    if act.who.plot_points or (outcome.awaits == "reaction" and victim(act).plot_points):
        yield points
    while True:
        if outcome.effect:
            yield effect
        if not outcome.awaits:
            return outcome
        rolls = rolls._replace(**{outcome.awaits: act.dice.total(DICE_FIELDS[outcome.awaits], PAIR)})
        outcome = setup.resolve(rolls)


def prices(act: Act, setup: Setup, outcome: Outcome, paid: bool = False) -> Effects:
    """Plot points, and the defence. It is already `paid` for a later blow of the same moment."""
    hit, reaction = victim(act), setup.target.reaction
    if hit is not act.target:
        yield Involve(hit.id)
    for use in setup.situation.plot_points:
        if outcome.reaction if use == "defence" else act.first:
            yield PlotPoint(hit.id if use == "defence" else act.who.id)
    if not outcome.attack.failed and not paid and must_pay(act, setup):
        if hit is not act.target:
            yield Note(t("{name} leaps in front of {other}.", name=hit.name, other=act.target.name))
        if hit.status == "standing":
            yield from turn_lost(act.fight, hit)
            yield Spend(hit.id, DEFENCE, hit.id)
            yield from [Guard(hit.id, reaction)] if reaction else ()
    if outcome.reaction and outcome.reaction.degree == "extreme" and hit is not act.who:
        yield Reorder(hit.id, act.who.id)


def attention(act: Act, missed: bool = False) -> Effects:
    """An attack uses up a distraction, and answers a taunt."""
    if circumstances.is_distracted(act.fight, act.target):
        yield SetState(act.target.id, "distracted", on=False, quiet=True)
    yield from taunt_answered(act, missed)


def taunt_answered(act: Act, missed: bool = False) -> Effects:
    if missed and taunter(act.fight, act.who) == act.target.id:
        yield Note(t("The attack strikes whoever or whatever is right behind {name}.", name=act.target.name))
    if "taunted" in act.who.states and act.first:
        yield SetState(act.who.id, "taunted", on=False, quiet=True)


def harm(act: Act, damages: str, points: int, stunning: bool) -> Effects:
    """`points` are after protection."""
    hit = victim(act)
    if damages == ENDURANCE:
        yield Hurt(hit.id, points, STUNNING if stunning else "")
    elif damages == "power":
        yield from _power_damaged(act, hit, points)
    elif damages == "object":
        yield Seen(t("The object is damaged."))
    else:
        yield from _drains(hit, damages, points)


def _drains(one: Fighter, what: str, points: int) -> Effects:
    yield Drain(one.id, what, points)
    # The name of a foe's power is on their sheet.
    line = t("{name} loses {n:rank|ranks} in {what}.") if one.player else t("{name} is weakened.")
    yield Seen(line.filled(name=one.name, n=points, what=powers.label(what)))


def upsets(act: Act, outcome: Outcome) -> Effects:
    """What a smashing or a staggering attack does besides its damage."""
    hit = victim(act)
    if outcome.knockback:
        yield SetState(hit.id, "prone")
        yield from sent_flying(act.fight, hit)
    if outcome.staggered:
        yield Stagger(hit.id)
        yield Seen(Stagger(hit.id).told(act.fight))
    if outcome.powers and outcome.powers.failed:
        yield SetState(hit.id, "powers_off", quiet=True)


def loses(one: Fighter, points: int, stunning: bool = False) -> Effects:
    """For damage that no roll has told."""
    if not points:
        yield Note(t("{name} takes no damage.", name=one.name))
        return
    yield Hurt(one.id, points, STUNNING if stunning else "", quiet=True)
    yield Loss(one.id, points, stunning)


def must_pay(act: Act, setup: Setup) -> bool:
    return victim(act) is not act.target or setup.target.reaction not in (None, act.target.guard)


def _power_damaged(act: Act, one: Fighter, points: int) -> Effects:
    """The one that the GM names, or that the attack does. An attack on just "a power" takes their strongest."""
    ranks, typed = powers.powers(one.sheet), act.form.values.get(POWER.name)
    name = typed or act.who.weapon.drains or "power"
    if letters(name) in spellings("power", "pouvoir", DAMAGED["power"]):
        what = max(ranks, key=ranks.__getitem__, default=None)
    else:
        what = powers.find(ranks, name)
    lacking = t("{name} has no such power. Theirs are: {known}.", name=one.name, known=tuple(map(powers.label, ranks)))
    if typed and not what:
        raise InputError("unknown_option", lacking, POWER.name)
    if POWER.name in act.form.values:
        yield Offer(POWER.name)
    yield from _drains(one, what, points) if what else [Note(lacking)]
