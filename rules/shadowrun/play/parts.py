"""What a fighter gives each calculator, on its page and in a fight alike. An attack's are in `sides`."""

from collections.abc import Callable

from rules.core import Text
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.shadowrun import pools, t
from rules.shadowrun.play import sides, skills
from rules.shadowrun.play.dice import edge_dice
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Part
from rules.shadowrun.play.records import as_attacker, unarmed
from rules.shadowrun.play.sides import Inputs
from rules.shadowrun.reference import late_edge

ATTACKER = t("Attacker")


def figures(one: Fighter, *names: str) -> Inputs:
    """For inputs that have the sheet's own names."""
    return {name: getattr(one.sheet, name) for name in names}


def lends(*names: str, role: str = "character", label: Text = WHO) -> Part:
    return Part(role, label, lambda one, act: figures(one, *names))


def armed(gives: Callable[[Fighter, Act], Given]) -> Part:
    return Part("attacker", ATTACKER, gives, armed=True)


def rolling(one: Fighter, act: Act) -> Inputs:
    """For a roll of their own against a threshold."""
    return {"wound_penalty": one.penalty, "jolted": one.jolted_turns > 0, **edge_dice(one, act, late_edge.OWN)}


def soaking(one: Fighter, act: Act, spent: late_edge.Inputs = late_edge.OWN_SOAK) -> Inputs:
    return figures(one, "body", "impact", "soak_bonus") | edge_dice(one, act, spent)


def tester(one: Fighter, act: Act) -> Inputs:
    (dice, skill, attribute), again = skills.pooled(one, act), act.form.values.get("again")
    failures = min(one.failed.get(act.form.picks["skill"], 0), 10) if again else 0
    return {"pool": dice, "skill": skill, "attribute": attribute, "failures": failures} | rolling(one, act)


def whole_pool(one: Fighter, act: Act) -> Inputs:
    dice, skill, attribute = skills.pooled(one, act)
    return {"pool": skills.hindered(one, act, dice), "skill": skill, "attribute": attribute}


def _opponent(one: Fighter, act: Act) -> Given:
    """A group rolls its best pool."""
    wanted, form = act.form.picks["against_skill"], act.form
    allies = [other for other in act.fight.fighters.values() if other.player == one.player and not other.out]
    group = [one, *(other for other in allies if other not in (one, act.who))] if form["as_group"] else [one]
    found = ((other, skills.on_sheet(other, act, wanted) or skills.by_default(other, wanted)) for other in group)
    rolled = [pool._replace(dice=skills.hindered(other, act, pool.dice)) for other, pool in found if pool]
    if not rolled and "defence_pool" not in form.given:
        raise skills.lacking(one, wanted, "defence_pool")
    best = skills.Pooled(0) if "defence_pool" in form.given else max(rolled, key=lambda pool: pool.dice)
    rated = {"defender_skill": best.skill, "defender_attribute": best.attribute}
    return {"defence_pool": best.dice, "defenders": min(len(group), 100)} | rated


OPPONENT: Part = Part("target", t("Opponent"), _opponent, picks=[skills.pick("against_skill", t("Opponent's skill"))])


def escaping(one: Fighter, act: Act) -> Inputs:
    strength, skill, hold = one.sheet.strength, one.sheet.unarmed_skill, act.fight.link_on(one)
    pool = skills.hindered(one, act, strength + (skill or pools.DEFAULTING))
    made = {"net_hits": hold.strength} if hold and hold.strength else {}
    return {"escape_pool": pool, "skill": skill, "attribute": strength, **made, **edge_dice(one, act, late_edge.OWN)}


def _pool_builder(one: Fighter, act: Act) -> Given:
    """A skill that the sheet does not give is what the pool holds besides Agility."""
    weapon, agility = one.weapon, one.sheet.agility
    made, slowed = as_attacker(one.sheet, weapon), one.sheet.slowed(act.switches)
    skill = max(0, made.pool - agility) if made.skill is None else made.skill
    rest = made.pool + made.bonus - slowed - agility - (skill or pools.DEFAULTING)
    own = {"agility": agility, "skill": skill, "modifier": rest, "wound_penalty": one.penalty}
    return own | _gun(one, act) | figures(one, "vision") | {"gyro": weapon.gyro, "situations": sides.shooting(one)}


def _gun(one: Fighter, act: Act) -> Inputs:
    return {"compensation": one.weapon.compensation, "heavy": one.weapon.heavy}


def _attack_pool(one: Fighter, act: Act) -> Given:
    made = as_attacker(one.sheet, one.weapon, one.sheet.slowed(act.switches))
    return {"attack_pool": skills.hindered(one, act, made.pool + made.bonus)}


def _defending(one: Fighter, act: Act) -> Given:
    ratings, states = one.sheet.ratings(one.sheet.slowed(act.switches)), sides.exposed(one, ranged=True)
    worn_down = {"wound_penalty": one.penalty, "earlier_defences": min(one.defences, 99)}
    return ratings._asdict() | worn_down | {"situations": states + sides.among(one, *sides.COVERS)}


def _grappler(one: Fighter, act: Act) -> Given:
    """Somebody with a gun in hand uses their bare hands."""
    return sides.up_close(one, act, one.weapon if one.weapon.melee else unarmed(one.sheet)) | figures(one, "strength")


def _initiative(one: Fighter, act: Act) -> Given:
    reaction = one.sheet.attribute("reaction", one.sheet.slowed(act.switches))
    return {"reaction": reaction, "intuition": one.sheet.intuition, "wound_penalty": one.penalty}


def _wounds(one: Fighter, act: Act) -> Given:
    ticked = {"physical": one.monitor.physical, "stun": one.monitor.stun} if one.lost else {}
    return figures(one, "body", "willpower", "extra_boxes", "pain_tolerance") | ticked


def _on_page(gives: Callable[[Fighter, Act], Given]) -> Part:
    """A test's page also takes the pool of an attack."""
    pick = Pick[Fighter]("skill", skills.pick().label, lambda one: {skills.WEAPON: t("Attack"), **skills.labels(one)})
    return Part("attacker", WHO, gives, armed=True, picks=[pick])


_SPENDER = lends("edge", role="spender", label=t("Who spends Edge"))

PARTS: dict[str, list[Part]] = {
    "test": [_on_page(tester), _SPENDER],
    "opposed": [_on_page(whole_pool), OPPONENT, _SPENDER],
    "teamwork": [Part("character", WHO, whole_pool, picks=[skills.pick()])],
    "takedown": [armed(_grappler), Part("target", TARGET, sides.guard)],
    "hold": [
        lends("strength", role="attacker", label=ATTACKER),
        Part("target", TARGET, lambda one, act: escaping(one, act) | soaking(one, act, late_edge.SOAK)),
    ],
    "ranged_pool": [armed(_pool_builder)],
    "recoil": [armed(_gun)],
    "defence": [Part("target", TARGET, _defending), armed(_attack_pool)],
    "damage": [armed(sides.damage), Part("target", TARGET, lambda one, act: {**sides.worn(one), **_wounds(one, act)})],
    "encumbrance": [lends("ballistic", "impact", "body")],
    "initiative": [Part("character", WHO, _initiative)],
    "edge": [lends("edge")],
    "wounds": [Part("character", WHO, _wounds)],
    "compare": [lends("body", "willpower", "impact")],
}
