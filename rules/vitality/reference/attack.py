"""The odds of one attack, from its roll to vitality lost."""

from fractions import Fraction

from rules.core import (
    Chance,
    Choice,
    Dice,
    DiceExpression,
    Faces,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    grid,
)
from rules.vitality import combat
from rules.vitality.damage import Armour
from rules.vitality.reference import shared
from rules.vitality.reference.attack_odds import explain_odds
from rules.vitality.reference.attack_rolls import Attack, read_damage, read_rolls
from rules.vitality.reference.defence import COVERS, DEFENCES

_TABLED_SKILLS = range(2, 21, 2)
_D100_PER_D20 = combat.DICE["d100"] // combat.DICE["d20"]
_IF_DEFENDING = ("defence", tuple(DEFENCES))


def _on_both_dice(skill: int) -> Text:
    return Text("{a} ({b})", "{a} ({b})", a=skill, b=skill * _D100_PER_D20) if skill else Text("None", "Sans")


hit_odds = grid(
    "hit_odds",
    Text("Chance that an attack lands", "Chances qu'une attaque porte"),
    down=(Text("Attack", "Attaque"), _TABLED_SKILLS),
    across=(Text("Dodge or block", "Esquive ou blocage"), range(0, 17, 4)),
    cell=lambda skill, defence: Chance(combat.attack_odds(skill, defence, combat.DICE["d20"]).landed),
    row_label=_on_both_dice,
    column_label=_on_both_dice,
    notes=[
        Text(
            "Skills are for a d20, with the d100 equivalent in brackets.",
            "Compétences au d20, et entre parenthèses leur équivalent au d100.",
        )
    ],
    rulings=["die"],
)


@calculator(
    "attack",
    Text("Attack", "Attaque"),
    rule="attack#attack",
    inputs=[
        shared.DIE,
        Whole("skill", Text("Attack skill", "Compétence d'attaque"), 0, shared.HIGHEST_SKILL, default=0),
        Dice("damage", shared.DAMAGE, default="0"),
        shared.TYPE,
        Choice(
            "defence",
            Text("Target's defence", "Défense de la cible"),
            DEFENCES,
            blank=Text("None", "Aucune"),
        ),
        Whole(
            "defence_skill",
            Text("Defence skill", "Compétence de défense"),
            0,
            shared.HIGHEST_SKILL,
            default=0,
            when=_IF_DEFENDING,
        ),
        shared.ARMOUR,
        Whole(
            "modifier", Text("Bonus or penalty to hit", "Bonus ou malus au toucher"), -100, 100, default=0, rare=True
        ),
        shared.BONUS,
        shared.POINTS_PER_LEVEL,
        Whole(
            "critical",
            Text("Defence is critical up to", "Défense critique jusqu'à"),
            0,
            shared.HIGHEST_SKILL,
            default=0,
            rare=True,
            when=_IF_DEFENDING,
        ),
        Whole("vitality", Text("Target's vitality", "Vitalité de la cible"), 1, shared.HIGHEST_POINTS, rare=True),
        shared.zones_input(rare=True),
        Choice(
            "cover", Text("Cover from a shot", "Abri contre un tir"), COVERS, blank=Text("None", "Aucun"), rare=True
        ),
        *shared.EXCEPTIONS,
        Faces("attack_die", Text("Attack roll", "Jet d'attaque"), shared.HIGHEST_SKILL),
        Faces("defence_die", Text("Defence roll", "Jet de défense"), shared.HIGHEST_SKILL, when=_IF_DEFENDING),
        shared.DAMAGE_DICE,
    ],
    outputs=[
        Output("hit", Text("Chance it lands", "Chances que le coup porte"), main=True),
        Output("mean_damage", Text("Average vitality lost", "Perte moyenne de vitalité"), main=True),
        Output("mean_on_hit", Text("Average loss if it lands", "Perte moyenne si le coup porte")),
        Output("critical_defence", Text("Critical defence", "Défense critique")),
        Output("wound", Text("Risk of a wound", "Risque de blessure")),
        Output("drained", shared.DRAINED),
        Output("damage_taken", shared.VITALITY_LOST),
        Output("armour_after", shared.ARMOUR_LEFT),
    ],
    example={"skill": 14, "damage": "2D6", "type": "piercing", "armour": 3, "defence": "dodge", "defence_skill": 8},
)
def make_attack(
    work: Working,
    die: str,
    skill: int,
    armour: Fraction,
    damage: DiceExpression,
    type: str,
    defence: combat.Defence | None,
    defence_skill: int,
    modifier: int,
    bonus: int,
    points_per_level: int,
    critical: int,
    vitality: int | None,
    zones: tuple[int, ...],
    cover: str | None,
    equipped: bool,
    unblockable: bool,
    undodgeable: bool,
    attack_die: Roll,
    defence_die: Roll,
    damage_dice: Roll,
) -> Values:
    sides = combat.DICE[die]
    skill = _explain_aim(work, sides, skill, modifier, cover)
    if (defence == "block" and not shared.explain_block(work, type, equipped, unblockable)) or (
        defence == "dodge" and not shared.explain_dodge(work, undodgeable)
    ):
        work.conclude(
            Text(
                "{name} is no use against this attack.",
                "{name} impossible contre cette attaque.",
                name=DEFENCES[defence],
            )
        )
        defence = None
    attack = Attack(
        sides,
        skill,
        defence,
        defence_skill if defence else 0,
        critical,
        damage,
        bonus,
        type,
        Armour(armour, points_per_level),
    )
    values = explain_odds(work, attack, vitality, zones)
    if line := read_rolls(work, attack, attack_die, defence_die):
        return values | read_damage(work, attack, line, damage_dice, vitality, zones)
    return values


def _explain_aim(work: Working, sides: int, skill: int, modifier: int, cover: str | None) -> int:
    """The number to roll under."""
    if cover:
        work.highlight("cover", cover)
    if cover == "solid":
        verdict = Text(
            "Solid cover stops the shot, unless the shooter finds a line of fire.",
            "L'abri solide arrête le tir, sauf si le tireur trouve un angle.",
        )
        work.say(verdict, "attack#cover")
        work.conclude(verdict)
        return 0
    if cover:
        verdict = Text(
            "Partial cover gives a disadvantage. The source does not define it, so these odds leave it out.",
            "L'abri partiel impose un désavantage. La source ne le définit pas : ces chances n'en tiennent pas compte.",
        )
        work.say(verdict, "attack#cover", "circumstances")
        work.conclude(verdict)
    if modifier:
        work.say(
            Text(
                "Skill {skill}, with {n:+} from the GM.",
                "Compétence de {skill}, avec {n:+} du MJ.",
                skill=skill,
                n=modifier,
            ),
            "attack#circumstances",
            "circumstances",
        )
    target = skill + modifier
    shared.explain_roll(work, Text("Attack", "Attaque"), target, sides)
    if sides == combat.DICE["d20"] and target in _TABLED_SKILLS:
        work.highlight("hit_odds", target)
    elif sides == combat.DICE["d100"] and Fraction(target, _D100_PER_D20) in _TABLED_SKILLS:
        work.highlight("hit_odds", target // _D100_PER_D20)
    return target
