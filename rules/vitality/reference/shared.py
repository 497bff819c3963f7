"""Inputs, wording and steps used by more than one calculator."""

from rules.core import Chance, Choice, Faces, Flag, Named, Number, Text, Whole, Wholes, Working
from rules.vitality import combat, damage, terms

HIGHEST_POINTS = 1000
HIGHEST_SKILL = max(combat.DICE.values())

TYPE_NAMES = {
    "blunt": Text("Blunt", "Contondant"),
    "slashing": Text("Slashing", "Tranchant"),
    "piercing": Text("Piercing", "Perforant"),
    "powder": Text("Powder", "Poudre"),
    "pils": terms.PILS,
    "explosive": Text("Explosive", "Explosif"),
    "corrosive": Text("Corrosive", "Corrosif"),
    "burning": Text("Burning", "Brûlant"),
    "electric": Text("Electric", "Électrique"),
}
DAMAGE = Text("Damage", "Dégâts")
EFFECT = Text("Effect", "Effet")
VITALITY_LOST = Text("Vitality lost", "Vitalité perdue")
VITALITY_LEFT = Text("Vitality left", "Vitalité restante")
ARMOUR_LEFT = Text("Armour left", "Armure restante")
DRAINED = Text("Risk of losing all vitality", "Risque de perdre toute sa vitalité")
NEVER = Named(None, Text("never", "jamais"))
_NOT_GIVEN = Text("Not given by the source", "La source ne le précise pas")

DIE = Choice(
    "die",
    Text("Test die", "Dé des tests"),
    {name: name for name in combat.DICE},
    default="d20",
    hint=_NOT_GIVEN,
    remembered=True,
)
TYPE = Choice("type", terms.DAMAGE_TYPE, TYPE_NAMES, default="blunt")
ARMOUR = Number("armour", terms.ARMOUR_LEVELS, 0, 20, step=damage.HALF_LEVEL, default=0)
POINTS_PER_LEVEL = Whole(
    "points_per_level",
    Text("Points per level", "Points par niveau"),
    1,
    20,
    default=1,
    hint=_NOT_GIVEN,
    rare=True,
    remembered=True,
)
BONUS = Whole("bonus", Text("Damage bonus", "Bonus aux dégâts"), -100, 100, default=0, rare=True)
VITALITY = Whole("vitality", terms.VITALITY, 1, HIGHEST_POINTS)
DAMAGE_DICE = Faces("damage_dice", Text("Damage dice", "Dés de dégâts"), HIGHEST_SKILL)
EXCEPTIONS = (
    Flag(
        "equipped",
        Text("Shield, mecha or other suitable gear", "Bouclier, mécha ou autre équipement adapté"),
        rare=True,
    ),
    Flag(
        "unblockable",
        Text(
            "Heavy falling object, or magic that needs such gear",
            "Chute d'objet lourd, ou magie exigeant cet équipement",
        ),
        rare=True,
    ),
    Flag("undodgeable", Text("Too large to dodge", "Trop vaste pour être esquivée"), rare=True),
)


def zones_input(rare: bool = False) -> Wholes:
    hint = Text("Vitality where each starts, such as 15 10 5", "Vitalité où chacune commence, comme 15 10 5")
    return Wholes("zones", terms.WOUND_ZONES, 0, HIGHEST_POINTS, most=10, hint=hint, rare=rare)


def explain_block(work: Working, type: str, equipped: bool, unblockable: bool) -> bool:
    """Whether this attack can be blocked."""
    by_type = not damage.TYPES[type].blockable
    if not (by_type or unblockable):
        return True
    if equipped:
        text = Text(
            "Suitable equipment lets this attack be blocked.", "L'équipement adapté permet de bloquer cette attaque."
        )
    else:
        text = Text(
            "This attack cannot be blocked without suitable equipment.",
            "Sans équipement adapté, cette attaque ne se bloque pas.",
        )
    work.say(text, "attack#limits", "unblockable" if by_type else None)
    work.highlight("defence_limits", "block")
    return equipped


def explain_dodge(work: Working, undodgeable: bool) -> bool:
    """Whether this attack can be dodged."""
    if undodgeable:
        work.say(
            Text("This attack is too large to dodge.", "Cette attaque est trop vaste pour être esquivée."),
            "attack#limits",
        )
        work.highlight("defence_limits", "dodge")
    return not undodgeable


def explain_armour(work: Working, type: str, armour: damage.Armour) -> None:
    """How many points the armour can stop from this type of damage."""
    kind = damage.TYPES[type]
    work.highlight("types", type)
    if not armour.levels:
        return
    counted = armour.levels_against(kind)
    if counted < armour.levels:
        text = Text(
            "{type} damage ignores {n:level|levels} of armour.",
            "Le type {type} ignore {n:niveau|niveaux} d'armure.",
            type=TYPE_NAMES[type],
            n=armour.levels - counted,
        )
        work.say(text, "damage#types")
    if counted:
        text = Text(
            "{n:level|levels} × {rate:point|points}, rounded down: the armour stops {stops:point|points}.",
            "{n:niveau|niveaux} × {rate:point|points}, arrondi à l'inférieur : l'armure arrête {stops:point|points}.",
            n=counted,
            rate=armour.points_per_level,
            stops=armour.stops(kind),
        )
        work.say(text, "damage#hit", "armour-points")


def explain_hit(work: Working, dealt: int, bonus: int, type: str, armour: damage.Armour) -> damage.Hit:
    """One hit, as the terms of `damage_taken` and `armour_after`."""
    kind, rule = damage.TYPES[type], "damage#hit"
    landed, stops = damage.hit(dealt + bonus, kind, armour), armour.stops(kind)
    work.add("damage_taken", dealt, DAMAGE, rule)
    if bonus:
        work.add("damage_taken", bonus, BONUS.label, rule)
    if stops:
        work.add("damage_taken", -stops, Text("Armour", "Armure"), rule)
    if stops > dealt + bonus:
        work.add("damage_taken", stops - dealt - bonus, Text("Never below 0", "Jamais moins de 0"), rule)
    if armour.levels:
        worn = armour.levels - landed.armour.levels
        wear = Text("Wear", "Usure") if worn else Text("This type does not wear it", "Ce type ne la dégrade pas")
        work.add("armour_after", armour.levels, terms.ARMOUR_LEVELS, "damage#wear")
        work.add("armour_after", -worn, wear, "damage#wear", "wear-order" if worn else "who-wears")
    if kind.burns:
        work.say(Text("The target gains the burnt state.", "La cible subit l'état brûlé."), "damage#types", "burnt")
    return landed


def explain_roll(work: Working, name: Text, skill: int, sides: int) -> None:
    text = Text(
        "{name}: roll {skill} or less on a d{sides}, a chance of {chance}.",
        "{name} : il faut {skill} ou moins au d{sides}, soit {chance} de chances.",
        name=name,
        skill=skill,
        sides=sides,
        chance=Chance(combat.chance(skill, sides)),
    )
    work.say(text, "attack#attack", "die")
    if skill > sides:
        work.conclude(
            Text(
                "{name}: {skill} cannot fail on a d{sides}. Is that the right die?",
                "{name} : avec {skill}, un d{sides} ne peut pas échouer. Est-ce le bon dé ?",
                **text.values,
            )
        )


def roll_line(name: Text, face: int, skill: int) -> Text:
    result = Text("success", "réussite") if combat.succeeds(face, skill) else Text("failure", "échec")
    return Text(
        "{name}: {face} against {skill}, {result}.",
        "{name} : {face} contre {skill}, {result}.",
        name=name,
        face=face,
        skill=skill,
        result=result,
    )
