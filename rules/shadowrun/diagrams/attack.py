"""The steps of an attack."""

from rules.core import Text
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.flowchart import Exit, Stage, flowchart
from rules.core.diagrams.pen import Pen
from rules.shadowrun import damage, monitor, t, terms


@diagram(t("An attack, step by step"))
def draw(pen: Pen) -> Text:
    return flowchart(
        pen,
        Stage(
            t("Roll the attack"),
            t("Agility + the weapon's skill, with wounds, recoil and other modifiers."),
            "ranged#attack",
        ),
        Stage(
            t("Roll the defence"),
            t("Reaction. In melee, add Dodge or a melee skill."),
            "defence#pool",
            [Exit(t("As many hits, or more"), t("Miss"))],
            t("1 net hit or more"),
        ),
        Stage(
            terms.DAMAGE_VALUE,
            t("DV = the weapon's base + net hits. Compare it with armour after penetration, then add a narrow burst."),
            "damage#soak",
            [Exit(t("DV ≤ armour, before the burst"), t("The damage is Stun"), ends=False)],
        ),
        Stage(
            t("Roll to soak"),
            t("Body + that armour. Each hit takes 1 off the DV, and the rest is ticked as boxes."),
            "damage#soak",
            [
                Exit(
                    t("Boxes ≥ Body, or DV ≥ {n}", n=damage.ALWAYS_KNOCKS_DOWN),
                    terms.KNOCKDOWN,
                    "damage#knockdown",
                    ends=False,
                )
            ],
        ),
        Stage(
            t("Tick the boxes"),
            t("Each track takes a die off for every {n} full boxes.", n=monitor.BOXES_PER_PENALTY),
            "damage#wounds",
            [
                Exit(t("A track is full"), t("Out of the fight")),
                Exit(t("Overflow > Body"), t("Dead"), "damage#overflow"),
            ],
        ),
    )
