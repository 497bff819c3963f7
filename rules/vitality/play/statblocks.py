"""The words of a stat block, besides the sheet's own labels."""

from rules.core.importing.marks import DICE
from rules.core.importing.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    figures={
        "vitality": "vit, hp, hit points, health, life, pv, pdv, points de vie, vie, points de vitalité",
        "armour": "armor, arm, armour level, armor level, armor levels, armure, niveau d'armure",
        "dodge": "esq",
        "block": "parry, bloc, parade",
        "initiative": "init, ini",
        "zones": "zones de blessures",
    },
    main=("vitality",),
    attack_figures={"skill": "comp, score, precision", "damage": "dmg, dam, dégât, deg, dommages"},
    needs=("skill", "damage"),
    bare="skill",
    unused="move, movement, mouvement",
    armour="armour",
    listed=("dodge", "block", "flexibility", "initiative"),
    shapes={"damage": DICE},
    words={
        ("type", "blunt"): "bludgeoning, contondants, contondante",
        ("type", "slashing"): "cutting, tranchants, tranchante",
        ("type", "piercing"): "perforants, perforante",
        ("type", "explosive"): "explosifs",
        ("type", "corrosive"): "acid, acide, corrosifs",
        ("type", "burning"): "fire, feu, brûlants, brûlante",
        ("type", "electric"): "electrical, électriques",
    },
)
