"""The words of Vitality, for labels and the glossary."""

from rules.core import Term, Text

SKILL = Term(
    "Skill",
    "Compétence",
    "attack#attack",
    Text("The score that a roll must not exceed.", "La valeur que le jet ne doit pas dépasser."),
)
MAIN_ACTION = Term(
    "Main action",
    "Action principale",
    "attack#defence",
    Text("It pays for an attack, a block or a dodge.", "Elle paie une attaque, un blocage ou une esquive."),
)
MOVEMENT_ACTION = Term(
    "Movement action",
    "Action de mouvement",
    "attack#defence",
    Text("If unspent, it can pay for a dodge.", "Tant qu'elle n'est pas dépensée, elle peut payer une esquive."),
)
DODGE = Term(
    "Dodge",
    "Esquive",
    "attack#defence",
    Text(
        "A defence paid with either action. It is no use against the very largest attacks.",
        "Une défense payée avec l'une ou l'autre action. Elle ne peut rien contre les attaques les plus vastes.",
    ),
)
BLOCK = Term(
    "Block",
    "Blocage",
    "attack#defence",
    Text(
        "A defence paid with the main action. Some attacks call for suitable equipment.",
        "Une défense payée avec l'action principale. Certaines attaques exigent un équipement adapté.",
    ),
)
COVER = Term(
    "Cover",
    "Abri",
    "attack#cover",
    Text(
        "Solid, it stops shots. Partial, it gives the shooter a disadvantage.",
        "Solide, il arrête les tirs. Partiel, il désavantage le tireur.",
    ),
)
PRECISION = Term("Precision", "Précision", "attack#cover", Text("What a shooter rolls.", "Ce que teste un tireur."))
VITALITY = Term(
    "Vitality",
    "Vitalité",
    "damage#hit",
    Text("What damage takes away, once past the armour.", "Ce que les dégâts entament, une fois l'armure passée."),
)
ARMOUR_LEVELS = Term(
    "Armour levels",
    "Niveaux d'armure",
    "damage#hit",
    Text(
        "The measure of armour. Some damage types ignore them or wear them away.",
        "La mesure d'une armure. Certains types de dégâts les ignorent ou les dégradent.",
    ),
)
DAMAGE_TYPE = Term(
    "Damage type",
    "Type de dégâts",
    "damage#types",
    Text("One of nine. It says what a hit does to armour.", "Il y en a neuf. Il dit ce que le coup fait à l'armure."),
)
PILS = Term(
    "Pils",
    "Pils",
    "damage#types",
    Text(
        "A damage type that ignores one armour level and wears one away. The source does not explain the name.",
        "Un type de dégâts qui ignore un niveau d'armure et en dégrade un. La source n'explique pas ce nom.",
    ),
)
WOUND_ZONES = Term(
    "Wound zones",
    "Zones de blessure",
    "damage#wounds",
    Text(
        "The bands of vitality below full health. A hit that ends in one causes a wound.",
        "Les paliers de vitalité sous la pleine santé. Un coup qui y aboutit cause une blessure.",
    ),
)
MINION = Term(
    "Minion",
    "Sbire",
    "damage#wounds",
    Text("A minor NPC, whose wounds are only narrated.", "Un PNJ mineur, dont les blessures sont seulement racontées."),
)
FLEXIBILITY = Term(
    "Flexibility",
    "Souplesse",
    "falls#fall",
    Text(
        "What you roll to land unhurt from a short fall.",
        "Ce que l'on teste pour se recevoir sans mal d'une petite chute.",
    ),
)
