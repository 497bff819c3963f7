"""What the two sides of a blow give, be it an attack, a manoeuvre or a throw."""

from collections.abc import Hashable
from typing import Any

from rules.bulletproof import manoeuvres, t, terms
from rules.bulletproof.attacks import ENDURANCE, Attacker
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.play import circumstances, powers
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Fight
from rules.bulletproof.play.records import ACCURACY, PROWESS
from rules.bulletproof.reference.attack import PLOT_POINTS
from rules.bulletproof.reference.attack_dice import EFFECTS
from rules.core import Choice, Flag, InputError, Line
from rules.core.fights.actions import FewerTicks, Given, Other

EFFECT = Choice("effect", terms.EXTREME_SUCCESS, EFFECTS, default="overwhelming")
SHIELD = Other("shield", t("Who throws themself in the way"), rare=True)
DEFENDS = Choice(
    "defends", t("If hit"), {"usual": t("Target"), "block": t("Blocks"), "dodge": t("Dodges")}, default="usual"
)
"""For one of several targets."""
OFFERS = ("reaction", EFFECT.name, "plot_points")
OWN_POINTS = FewerTicks.without(PLOT_POINTS, "defence")
BUYS_DEFENCE = Flag("buys_defence", t("Automatic defence"))
"""Against several targets, the attacker's points hold for them all, and each target's for themself."""
POWER = Line("power", t("Power that is damaged"))


def stated(act: Act, name: str) -> Any:
    """An input as the attacker left it. A page's form may still hold the last attacker's."""
    return act.form.supplied.get(name, act.form[name]) if act.on_page else act.form[name]


def striking(one: Fighter, act: Act, *manoeuvre: str) -> Given:
    """What an attacker gives, whatever they strike with."""
    effect = act.form["extreme_effect" if "extreme_effect" in act.form.given else EFFECT.name]
    ticks = [*circumstances.attacking(act.fight, one), *manoeuvre]
    return {"ailment": one.ailment(), "circumstances": ticks, "extreme_effect": effect, EFFECT.name: effect}


def made_with(blow: Attacker, aimed_with: str) -> Given:
    names = ("attribute", "rating", "rank", "expertise", "penetrating", "stunning", "damages")
    return {name: getattr(blow, name) for name in names} | {"aimed_with": aimed_with}


def bare_handed(one: Fighter, blow: manoeuvres.Blow) -> Given:
    return made_with(Attacker(one.sheet.prowess, blow.rating, stunning=blow.stunning), PROWESS)


def opposing(one: Fighter, aimed_with: str) -> Given:
    """The attribute that opposes an attack is the one that it is made with."""
    return {"defence": getattr(one.sheet, aimed_with), "agility": one.sheet.agility if aimed_with == ACCURACY else None}


def struck(one: Fighter, act: Act, aimed_with: str, damages: str = ENDURANCE) -> Given:
    """What a target gives. Whoever shields them takes their place once the attack has hit."""
    form, hit = act.form, victim(act)
    own_power = same_power(act, hit) if damages != ENDURANCE else 0
    guard = hit.guard if hit.can_react and (damages == ENDURANCE or own_power) else None
    own = form.values.get(DEFENDS.name, DEFENDS.default)
    reaction = form["reaction"] if "reaction" in form.given else own if own != DEFENDS.default else guard or "none"
    attribute, expertise = hit.sheet.defence(reaction)
    from_afar = aimed_with != PROWESS and "prone_adjacent" not in form["circumstances"]
    return {
        **opposing(one, aimed_with),
        "circumstances": circumstances.attacked(act.fight, one, from_afar),
        "protection": layers(hit, damages),
        "endurance": hit.health.left if hit.health.left > 0 and damages == ENDURANCE else None,
        "brawn": hit.sheet.brawn,
        "willpower": hit.sheet.willpower,
        "hindrance": hit.hindrance,
        "reaction": reaction,
        **({PLOT_POINTS.name: ["defence"]} if form.values.get(BUYS_DEFENCE.name) else {}),
        "reaction_attribute": own_power or attribute,
        "reaction_expertise": expertise,
        "active_powers": bool(hit.sheet.force_field) and "powers_off" not in hit.states,
    }


def victim(act: Act) -> Fighter:
    if (shield := act.form.values.get(SHIELD.name)) is None:
        return act.target
    if shield == act.who.id:
        raise InputError("unknown_option", t("The attacker cannot shield their own target."), SHIELD.name)
    return act.fight.fighters[shield]


def taunter(fight: Fight, one: Fighter) -> str | None:
    return link.by if (link := fight.link_on(one, "taunted")) else None


def stances(act: Act) -> Hashable:
    who, target = act.who, act.target
    if who.states or target.states or who.changes or target.changes or target.guard or act.fight.scene:
        changing = who.states, who.changes, target.states, target.changes, target.guard
        return changing, target.can_react, circumstances.is_distracted(act.fight, target), *act.fight.scene.values()
    return target.left > 0


def same_power(act: Act, one: Fighter) -> int:
    """Their rank in the power that they are attacked with. No input could carry its name."""
    ranks = powers.powers(one.sheet)
    return min(ranks.get(powers.find(ranks, act.who.weapon.name) or "", 0), TOP_RANK)


def layers(one: Fighter, damages: str) -> list[int]:
    if damages == ENDURANCE:
        return one.layers
    own = 0 if damages in ("power", "object") else powers.best(one.sheet, powers.ATTRIBUTE_INVULNERABILITY)
    return [own] if own else []
