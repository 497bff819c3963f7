"""Parts that several actions share, and those of the calculators whose page has parts of its own."""

from collections.abc import Callable

from rules.bulletproof import attacks, damage, t, tasks
from rules.bulletproof.attacks import Attacker
from rules.bulletproof.play import circumstances, powers, sides
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Fight, Part
from rules.bulletproof.play.records import ACCURACY, WILLPOWER, Character, attacker
from rules.bulletproof.reference.circumstances import table_readings
from rules.bulletproof.reference.shared import ATTRIBUTES, MOST_LOST
from rules.core import InputError, Text, Value
from rules.core.fights.actions import TARGET, WHO, Given, Pick

ATTACKER = t("Attacker")


def blow(one: Fighter) -> Attacker:
    return attacker(one.sheet, one.weapon)


def aimed_blow(one: Fighter) -> Attacker:
    """For a page that rolls against a defender, which a blast does not."""
    if one.weapon.radius:
        raise InputError("unknown_option", t("That attack explodes. Use the Explosion calculator."), "attack")
    return blow(one)


def figures(one: Fighter, *names: str) -> dict[str, object]:
    """For inputs that have the sheet's own names. Protection is as it stands."""
    return {name: one.layers if name == "protection" else getattr(one.sheet, name) for name in names}


def health(one: Fighter) -> dict[str, int]:
    endurance, lost, stunned, _, _ = one.health
    return {"endurance": endurance, "wounds": min(lost, MOST_LOST), "stunned": min(stunned, MOST_LOST)}


def moving(one: Fighter) -> dict[str, object]:
    return {"agility": one.sheet.agility, "power": powers.best(one.sheet, powers.MOVEMENT) or None}


def diver(one: Fighter) -> dict[str, object]:
    return {f"diver_{name}": rank for name, rank in moving(one).items()}


def lends(*names: str, role: str = "character", label: Text = WHO) -> Part:
    return Part(role, label, lambda one, act: figures(one, *names))


def armed(gives: Callable[[Fighter, Act], Given], role: str = "attacker", label: Text = ATTACKER) -> Part:
    return Part(role, label, gives, armed=True)


def _ranked(ranks: dict[str, int]) -> dict[str, Value]:
    return {what: t("{name} {n}", name=powers.label(what), n=rank) for what, rank in ranks.items()}


def pick(name: str, label: Text, ranks: Callable[[Character], dict[str, int]]) -> Pick[Fighter]:
    """Among a fighter's ranks. The log names one without its figure."""
    return Pick(
        name,
        label,
        lambda one: _ranked(ranks(one.sheet)),
        lambda one: {what: powers.label(what) for what in ranks(one.sheet)},
    )


def picked(one: Fighter, act: Act, name: str, ranks: Callable[[Character], dict[str, int]]) -> int:
    if (rank := ranks(one.sheet).get(what := act.form.picks[name])) is None:
        raise InputError("unknown_option", t("{name} has no rank in “{what}”.", name=one.name, what=what), name)
    return rank


def rolled(sheet: Character) -> dict[str, int]:
    return {name: getattr(sheet, name) for name in ATTRIBUTES} | dict(sheet.skills)


SKILL = pick("skill", t("Attribute, skill or power"), rolled)


def tested(one: Fighter, act: Act) -> Given:
    """A figure that is typed stands for a skill that the sheet lacks."""
    return {} if "attribute" in act.form.given else {"attribute": picked(one, act, SKILL.name, rolled)}


def captive(one: Fighter, act: Act) -> Given:
    strongest = max(one.sheet.brawn, one.sheet.agility, powers.best(one.sheet, powers.TELEKINESIS))
    return {"held": strongest, "modifier": one.hindrance}


def grip(fight: Fight, one: Fighter, on: Fighter) -> tuple[int, bool]:
    """The rank with which they hold somebody, and whether the grab was an extreme success."""
    firm = any(link.on == on.id and link.strength for link in fight.links_by(one))
    return max(one.sheet.brawn, one.sheet.agility), firm


def holder(one: Fighter, act: Act) -> Given:
    return dict(zip(("holder", "extreme_grab"), grip(act.fight, one, act.who), strict=True))


def _power(one: Fighter, act: Act) -> Given:
    return {"rank": max(1, blow(one).power_rank), "rating": blow(one).rating, "penetrating": blow(one).penetrating}


def _amounts(act: Act) -> tuple[int, int]:
    """The bonus and the difficulty modifier of an attack, for the calculators that take no circumstances."""
    who, target = act.who, act.target
    ticks = (*circumstances.attacking(act.fight, who), *circumstances.attacked(act.fight, target, who.weapon.ranged))
    bonuses, hindrances = attacks.sides(attacks.Situation(ticks), table_readings(ticks, act.switches))
    return tasks.with_expertise(bonuses.amount, who.weapon.expertise), hindrances.amount + who.ailment()


def _in_volley(one: Fighter, act: Act) -> Given:
    return {"attackers": [[one.name, aimed_blow(one).attribute + _amounts(act)[0], blow(one).rating]]}


def _helped(one: Fighter, act: Act) -> Given:
    bonus, modifier = _amounts(act)
    return {"attribute": aimed_blow(one).attribute, "rating": blow(one).rating, "bonus": bonus, "modifier": modifier}


def _outnumbered(one: Fighter, act: Act) -> Given:
    bonus, modifier = _amounts(act)
    given = {**sides.opposing(one, act.who.weapon.attribute), "protection": one.layers, "modifier": modifier}
    return given | ({"bonus": bonus} if "bonus" in act.form.values else {})


def _damaging(one: Fighter, act: Act) -> Given:
    """The sheet has already worked out the rating, which only the kind `ranged` takes as it is."""
    made = blow(one)
    given = {"kind": "ranged", "rating": made.rating, "penetrating": made.penetrating, "stunning": made.stunning}
    return given | figures(one, "brawn", "agility")


def damaged(one: Fighter, act: Act) -> Given:
    now = health(one)
    return {"lost": now.pop("wounds"), **now, "protection": one.layers}


def _defending(one: Fighter, act: Act) -> Given:
    attribute, expertise = one.sheet.defence(act.form.picks["reaction"])
    return {"attribute": attribute, "expertise": expertise, "protection": one.layers, "modifier": one.hindrance}


def _in_grid(side: str, label: Text) -> Part:
    def row(one: Fighter, act: Act) -> Given:
        cells = {
            "name": one.name,
            "attack": tasks.with_expertise(aimed_blow(one).attribute, one.weapon.expertise),
            "defence": one.sheet.prowess,
            "rating": blow(one).rating if one.weapon.damages == attacks.ENDURANCE else 0,
            "protection": damage.protection_value(one.layers),
            "endurance": max(1, one.health.left),
            "ranged": one.weapon.attribute == ACCURACY,
            "mental": one.weapon.attribute == WILLPOWER,
            "willpower": one.sheet.willpower,
            "ranged_defence": one.sheet.accuracy,
            "agility": one.sheet.agility,
            "penetrating": one.weapon.penetrating,
        }
        return {"heroes" if side == "hero" else "villains": [cells]}

    return armed(row, side, label)


_REACTION = Pick[Fighter]("reaction", t("Block or dodge"), lambda one: {"block": t("Block"), "dodge": t("Dodge")})


def _entrant(one: Fighter, act: Act) -> Given:
    return {"characters": [{"name": one.name} | figures(one, "perception", "super_speed", "player")]}


PARTS: dict[str, list[Part]] = {
    "throw": [lends("brawn", role="thrower", label=t("Thrower"))],
    "sprint": [lends("agility")],
    "range": [armed(lambda one, act: {"range_rank": max(1, blow(one).power_rank)})],
    **{name: [Part("character", WHO, tested, picks=[SKILL])] for name in ("extended", "difficulty", "plot_point")},
    "initiative": [Part("character", WHO, _entrant)],
    "extreme": [armed(_power), lends("protection", "brawn", "willpower", role="target", label=TARGET)],
    "combined": [armed(_in_volley), Part("target", TARGET, _outnumbered)],
    "coordinated": [armed(_helped), Part("target", TARGET, _outnumbered)],
    "escape": [
        Part("captive", t("Captive"), captive),
        Part("holder", t("Holder"), holder),
    ],
    "block": [armed(_power), Part("target", t("Who blocks or dodges"), _defending, picks=[_REACTION])],
    "damage": [armed(_damaging), Part("target", TARGET, damaged)],
    "matchups": [_in_grid("hero", t("Hero")), _in_grid("villain", t("Villain"))],
}
