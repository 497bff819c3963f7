"""Inputs, wording and steps used by more than one calculator."""

from rules.core import (
    OURS,
    Chance,
    Choice,
    Faces,
    Flag,
    Named,
    Number,
    Roll,
    Text,
    Whole,
    Wholes,
    Working,
)
from rules.vitality import attacks, combat, damage, t, terms

HIGHEST_POINTS = 1000
HIGHEST_SKILL = max(combat.DICE.values())

TYPE_NAMES = {
    "blunt": t("Blunt"),
    "slashing": t("Slashing"),
    "piercing": t("Piercing"),
    "powder": t("Powder"),
    "pils": terms.PILS,
    "explosive": t("Explosive"),
    "corrosive": t("Corrosive"),
    "burning": t("Burning"),
    "electric": t("Electric"),
}
DAMAGE = t("Damage")
EFFECT = t("Effect")
VITALITY_LOST = t("Vitality lost")
VITALITY_LEFT = t("Vitality left")
ARMOUR_LEFT = t("Armour left")
DRAINED = t("Risk of losing all vitality")
NEVER = Named(None, t("never"))
_NOT_GIVEN = t("Use your table's: our source does not say")

DIE = Choice(
    "die",
    t("Test die"),
    {name: name for name in combat.DICE},
    default="d20",
    hint=_NOT_GIVEN,
    remembered=True,
)
TYPE = Choice("type", terms.DAMAGE_TYPE, TYPE_NAMES, default="blunt")
ARMOUR = Number("armour", terms.ARMOUR_LEVELS, 0, 20, step=damage.HALF_LEVEL, default=0)
POINTS_PER_LEVEL = Whole(
    "points_per_level",
    t("Damage stopped per level"),
    1,
    20,
    default=1,
    hint=_NOT_GIVEN,
    rare=True,
    remembered=True,
)
BONUS = Whole("bonus", t("Damage bonus"), -100, 100, default=0, rare=True)
VITALITY = Whole("vitality", terms.VITALITY, 1, HIGHEST_POINTS)
DAMAGE_DICE = Faces(
    "damage_dice", t("Damage dice"), HIGHEST_SKILL, hint=t("Type the faces, or their total without any flat bonus")
)
LOCATION = Faces(
    "location_die", t("Location D20"), damage.LOCATION_DIE, hint=t("Type the die's face, with nothing added")
)
EXCEPTIONS = (
    Flag("equipped", t("The target has a shield, mecha or other gear to block with"), rare=True),
    Flag("unblockable", t("Only such gear can block it (heavy falling object, some magic)"), rare=True),
    Flag("undodgeable", t("Cannot be dodged"), rare=True),
)


def die_input(name: str, label: Text, when: tuple[str, tuple[str | bool, ...]] | None = None) -> Faces:
    return Faces(name, label, HIGHEST_SKILL, hint=t("Type the die's face, with nothing added"), when=when)


def zones_input(rare: bool = False) -> Wholes:
    hint = t("Type the vitality at which each zone starts, such as 15 10 5")
    return Wholes("zones", terms.WOUND_ZONES, 0, HIGHEST_POINTS, most=10, hint=hint, rare=rare)


def explain_block(work: Working, type: str, equipped: bool, unblockable: bool) -> bool:
    """Whether this attack can be blocked."""
    kind = damage.TYPES[type]
    by_type = not kind.blockable
    if not (by_type or unblockable):
        return True
    blockable = attacks.threat(kind, attacks.Circumstances(equipped=equipped, unblockable=unblockable)).blockable
    if blockable:
        text = t("Suitable equipment lets this attack be blocked.")
    else:
        text = t("This attack cannot be blocked without suitable equipment.")
    work.say(text, "attack#limits", "unblockable" if by_type else None)
    work.highlight("defence_limits", "block")
    return blockable


def explain_dodge(work: Working, undodgeable: bool) -> bool:
    """Whether this attack can be dodged."""
    if undodgeable:
        work.say(t("This attack cannot be dodged."), "attack#limits")
        work.highlight("defence_limits", "dodge")
    return not undodgeable


def explain_armour(work: Working, type: str, armour: damage.Armour, readings: damage.Readings) -> None:
    """How many points the armour can stop from this type of damage."""
    kind = damage.TYPES[type]
    work.highlight("types", type)
    if readings.wear_order != OURS:
        armour = armour.met_by(kind, readings.wear_order)
        work.say(t("The armour wears first, to {n:level|levels}.", n=armour.levels), "damage#wear", "wear-order")
    counted = armour.levels_against(kind)
    if counted < armour.levels:
        text = t("{type} damage ignores {n:level|levels} of armour.", type=TYPE_NAMES[type], n=armour.levels - counted)
        work.say(text, "damage#types")
    if counted:
        if readings.armour_points == OURS:
            text = t("{n:level|levels} × {rate:point|points}, rounded down: the armour stops {stops:point|points}.")
        else:
            text = t("{n:level|levels} × {rate:point|points}, rounded up: the armour stops {stops:point|points}.")
        stops = armour.stops(kind, readings.armour_points)
        work.say(text.filled(n=counted, rate=armour.points_per_level, stops=stops), "damage#hit", "armour-points")


def explain_hit(
    work: Working, dealt: int, bonus: int, type: str, armour: damage.Armour, readings: damage.Readings
) -> damage.Hit:
    """One hit, as the terms of `damage_taken` and `armour_after`."""
    kind, rule = damage.TYPES[type], "damage#hit"
    landed, stops = damage.hit(dealt + bonus, kind, armour, readings), damage.points_stopped(kind, armour, readings)
    work.add("damage_taken", dealt, DAMAGE, rule)
    if bonus:
        work.add("damage_taken", bonus, BONUS.label, rule)
    if stops:
        work.add("damage_taken", -stops, t("Armour"), rule)
    if stops > dealt + bonus:
        work.add("damage_taken", stops - dealt - bonus, t("Never below 0"), rule)
    if armour.levels:
        worn = armour.levels - landed.armour.levels
        wear = t("Wear") if worn else t("This damage type does not wear armour")
        work.add("armour_after", armour.levels, terms.ARMOUR_LEVELS, "damage#wear")
        work.add("armour_after", -worn, wear, "damage#wear", "wear-order" if worn else "who-wears")
    if kind.burns:
        work.say(t("The target gains the burnt state."), "damage#types", "burnt")
    return landed


def explain_roll(work: Working, name: Text, skill: int, sides: int) -> None:
    text = t(
        "{name}: roll {skill} or less on a d{sides}, a chance of {chance}.",
        name=name,
        skill=skill,
        sides=sides,
        chance=Chance(combat.chance(skill, sides)),
    )
    work.say(text, "attack#attack", "die")
    if skill > sides:
        work.conclude(t("{name}: {skill} cannot fail on a d{sides}. Is that the right die?", **text.values))


def take_test(roll: Roll, skill: int, sides: int) -> int | None:
    """The face of a test die, marked if it succeeds."""
    faces = roll.take_each([sides])
    roll.mark(lambda face: combat.succeeds(face, skill))
    return faces[0] if faces else None


def roll_line(roll: Text, face: int, skill: int, sides: int) -> Text:
    if combat.succeeds(face, skill):
        line = t("{roll} succeeds: {face} on the d{sides}, for {skill} or less.")
    else:
        line = t("{roll} fails: {face} on the d{sides}, for {skill} or less.")
    return line.filled(roll=roll, face=face, sides=sides, skill=skill)
