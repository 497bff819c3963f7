"""What a fighter gives each calculator, on its page and in a fight alike."""

from collections.abc import Callable, Mapping, Sequence

from rules.brp import defences, t
from rules.brp.play import skills
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Part
from rules.brp.play.records import Character
from rules.brp.play.states import AMBUSHED, COVER, IN_MELEE, LIGHT, UNAWARE
from rules.brp.reference.circumstances import HIGHEST_SKILL
from rules.core import InputError, Percent, Text, Value, Whole, joined
from rules.core.fights.actions import TARGET, WHO, Given, Pick

ATTACKER, OPPONENT = t("Attacker"), t("Opponent")
SCORE = Whole("score", t("Chance, if the sheet lacks the skill"), 0, HIGHEST_SKILL, percent=True)
OPPOSING_SCORE = Whole("opposing_score", t("Opposing chance, if the sheet lacks it"), 0, HIGHEST_SKILL, percent=True)
_ROLLED = t("Skill or characteristic")


def lends(role: str, label: Text, *names: str) -> Part:
    """For inputs that have the sheet's own names."""
    return Part(role, label, lambda one, act: {name: getattr(one.sheet, name) for name in names})


def hit_points_left(one: Fighter) -> int | None:
    return one.hit_points if one.hit_points > 0 else None


def darkness(act: Act) -> list[str]:
    light = act.fight.scene.get(LIGHT.name)
    return [light] if light and light != LIGHT.default and light in LIGHT.options else []


def combat_roll(one: Fighter, act: Act) -> list[str]:
    """What hinders a weapon's skill or a Dodge that is rolled alone."""
    return [dark for dark in darkness(act) if dark != "near_darkness" or not one.sheet.night_vision]


def weapon_skill(one: Fighter) -> int:
    """Somebody who joined with a skill but no sheet attacks with that skill."""
    return one.weapon.skill if one.sheet.attacks else one.skill or one.weapon.skill


def attacker(*ticks: str, melee: str = "melee") -> Part:
    """`melee` is what a melee weapon is taken to be."""

    def gives(one: Fighter, act: Act) -> Given:
        return {
            "skill": weapon_skill(one),
            "damage": str(one.weapon.damage),
            "damage_bonus": str(one.sheet.bonus),
            "weapon": melee if one.weapon.weapon == "melee" else one.weapon.weapon,
            "bonus": one.weapon.bonus,
            "pow": one.sheet.pow,
            "attacker_night_vision": one.sheet.night_vision,
            "circumstances": [*ticks, *darkness(act)],
        }

    return Part("attacker", ATTACKER, gives, armed=True)


def parry_in_hand(one: Fighter) -> int:
    if one.wear and one.is_broken(one.held):
        return 0
    return one.sheet.parry if one.sheet.parry is not None else 0 if one.weapon_length == "missile" else one.skill


def _defence(one: Fighter, act: Act) -> tuple[defences.Defence, int]:
    """The one that was asked for, or else the better, with its skill."""
    sheet, missile = one.sheet, defences.is_missile(act.form["weapon"])
    shield = sheet.missile_parry if missile else 0
    if "defence" in act.form.given:
        whole = (attack for place, attack in enumerate(sheet.attacks) if not one.is_broken(place))
        best = max((attack.skill for attack in whole if attack.weapon == "melee"), default=0)
        parry = shield or parry_in_hand(one) or (best if sheet.parry is None else sheet.parry)
        return act.form["defence"], {"parry": parry, "dodge": sheet.dodge, "none": 0}[act.form["defence"]]
    if not defences.can_defend(act.form["weapon"]) or not one.able or (missile and is_ambush(act)):
        return "none", 0
    return defences.better(shield if missile else parry_in_hand(one), sheet.dodge, missile)


def is_ambush(act: Act) -> bool:
    return AMBUSHED in act.target.states and AMBUSHED not in act.who.states


def is_backstab(act: Act) -> bool:
    """A target who has lost track of one enemy is open to that one only."""
    if UNAWARE not in act.target.states:
        return False
    link = act.fight.link_on(act.target, UNAWARE)
    return link is None or link.by == act.who.id


def _exposure(one: Fighter, act: Act) -> list[str]:
    shot, theirs = act.form["weapon"] != "melee", act.who.states
    ticks = {
        "backstab": is_backstab(act),
        "ambush": shot and is_ambush(act),
        "cover": shot and COVER in one.states,
        "both_engaged" if IN_MELEE in theirs else "into_melee": shot and IN_MELEE in one.states,
    }
    return [tick for tick, holds in ticks.items() if holds]


def target(*names: str, always: str = "") -> Part:
    """`names` are the inputs that only some of the attack calculators have. `always` is a tick that one assumes."""

    def gives(one: Fighter, act: Act) -> Given:
        defence, skill = _defence(one, act)
        others = {
            "hit_points": one.full_hit_points,
            "hit_points_left": None if one.out else one.hit_points,
            "cover_points": one.cover_points if COVER in one.states else None,
        }
        return {
            "armour": one.sheet.armour,
            "defence": defence,
            "defence_skill": skill,
            "defence_pow": one.sheet.pow,
            "night_vision": one.sheet.night_vision,
            "circumstances": [tick for tick in _exposure(one, act) if tick != always],
        } | {name: others[name] for name in names}

    return Part("target", TARGET, gives)


ATTACKED = target("hit_points", "hit_points_left", "cover_points")


def skill_pick(name: str, label: Text = _ROLLED, among: Sequence[Text] = ()) -> Pick[Fighter]:
    def found(sheet: Character) -> Mapping[str, tuple[Value, int]]:
        return skills.among(sheet, among) if among else skills.rollable(sheet)

    return Pick(
        name,
        label,
        lambda one: {key: joined(words, Percent(chance)) for key, (words, chance) in found(one.sheet).items()},
        lambda one: {key: words for key, (words, _) in found(one.sheet).items()},
    )


def picked_chance(one: Fighter, act: Act, pick: Pick[Fighter], typed: Whole = SCORE) -> int | None:
    name = act.form.picks[pick.name]
    chance = skills.chance(one.sheet, name)
    chance = act.form.values.get(typed.name) if chance is None else chance
    if chance is None and not act.on_page:
        raise lacking(one, name or pick.label, typed.name)
    return chance


def lacking(one: Fighter, skill: Value, field: str) -> InputError:
    return InputError("missing", t("{name}'s sheet lacks {skill}: type the chance.", name=one.name, skill=skill), field)


def _on_page(role: str, label: Text, pick: str, gives: Callable[[Fighter, Act, int | None, bool], Given]) -> Part:
    """The skill of the chosen attack, or any other roll. `gives` is told whether it is a combat roll."""
    rolled = skill_pick(pick)

    def give(one: Fighter, act: Act) -> Given:
        name = act.form.picks[pick]
        chance = skills.chance(one.sheet, name) if name else weapon_skill(one)
        return gives(one, act, chance, not name or skills.is_combat_roll(one.sheet, name))

    options = rolled._replace(options=lambda one: {"": t("The chosen attack"), **rolled.options(one)}, names=None)
    return Part(role, label, give, armed=True, picks=[options])


def skill_inputs(one: Fighter, act: Act, chance: int | None, in_combat: bool) -> Given:
    return {"skill": chance, "pow": one.sheet.pow, "circumstances": combat_roll(one, act) if in_combat else []}


def _hiding(role: str, label: Text, name: str, among: Sequence[Text]) -> Part:
    def gives(one: Fighter, act: Act) -> Given:
        return {name: next((chance for _, chance in skills.among(one.sheet, among).values()), None)}

    return Part(role, label, gives)


def _in_order(one: Fighter, act: Act) -> Given:
    row = {name: getattr(one, name) for name in ("name", "weapon_changes", "movement", "weapon_length", "skill")}
    return {"characters": [row | {"dex": one.sheet.dex}]}


def _drained(one: Fighter, act: Act) -> Given:
    illness = one.illness
    name = illness.drains if illness and illness.drains else "con"
    return {
        "failures": illness.day if illness else None,
        "score": getattr(one.sheet, name),
        "lost": one.drained.get(name),
    }


PARTS: dict[str, list[Part]] = {
    "skill": [_on_page("roller", WHO, "rolled", skill_inputs)],
    "opposed": [
        _on_page("roller", t("You"), "rolled", lambda one, act, chance, _: {"skill": chance}),
        _on_page("opponent", t("Your opponent"), "opposing", lambda one, act, chance, _: {"opposing_skill": chance}),
    ],
    "ambush": [
        _hiding("attacker", ATTACKER, "skill", skills.HIDING),
        _hiding("target", TARGET, "opposing_skill", skills.NOTICING),
    ],
    "character": [lends("character", WHO, "strength", "con", "siz", "dex")],
    # Cover only hinders shots.
    "cover": [attacker(melee="thrown"), target("cover_points", always="cover")],
    "knockout": [attacker(), target("hit_points")],
    "order": [Part("fighter", WHO, _in_order)],
    "severity": [Part("patient", t("Patient"), _drained)],
}
