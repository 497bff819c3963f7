"""The game's words, for labels and the glossary."""

from rules.core import Term, Text

RANK = Term(
    "Rank",
    "Rang",
    "benchmarks#table",
    Text("The level of an attribute or power, from 1 to 14.", "Le niveau d'un attribut ou d'un pouvoir, de 1 à 14."),
)
BRAWN = Term(
    "Brawn",
    "Vigueur",
    "benchmarks#throwing",
    Text("The attribute for lifting, throwing and punching.", "L'attribut qui sert à soulever, lancer et cogner."),
)
AGILITY = Term(
    "Agility",
    "Agilité",
    "benchmarks#speeds",
    Text("The attribute for moving and dodging.", "L'attribut qui sert à se déplacer et à esquiver."),
)
PROWESS = Term(
    "Prowess",
    "Vaillance",
    "damage#attack",
    Text("The attribute for hand-to-hand combat.", "L'attribut du corps à corps."),
)
ACCURACY = Term(
    "Accuracy",
    "Précision",
    "damage#attack",
    Text("The attribute for ranged combat.", "L'attribut du combat à distance."),
)
ENDURANCE = Term(
    "Endurance",
    "Endurance",
    "damage#unconsciousness",
    Text(
        "What damage wears down. At 0 a character drops.", "Ce que les dégâts entament. À 0, le personnage s'écroule."
    ),
)
DIFFICULTY = Term(
    "Difficulty",
    "Difficulté",
    "task-rolls#roll",
    Text("The total that a roll must reach.", "Le total qu'un jet doit atteindre."),
)
EXTREME_SUCCESS = Term(
    "Extreme success",
    "Succès extrême",
    "task-rolls#extreme",
    Text("A total that beats the difficulty by 3 or more.", "Un total qui dépasse la difficulté de 3 ou plus."),
)
EXPERTISE = Term(
    "Expertise",
    "Expertise",
    "task-rolls#modifiers",
    Text("Training worth +3 on the rolls it covers.", "Un entraînement qui vaut +3 aux jets concernés."),
)
DAMAGE_RATING = Term(
    "Damage rating",
    "Indice de dégâts",
    "damage#rating",
    Text("An attack's force, before protection.", "La force d'une attaque, avant protection."),
)
PROTECTION = Term(
    "Protection",
    "Protection",
    "damage#protection",
    Text("What comes off a damage rating.", "Ce qui se retranche d'un indice de dégâts."),
)
OVERWHELMING = Term(
    "Overwhelming",
    "Accablante",
    "damage#rating",
    Text("An extreme attack that gains one rank.", "Se dit d'une attaque extrême qui gagne un rang."),
)
PENETRATING = Term(
    "Penetrating",
    "Pénétrante",
    "damage#protection",
    Text("An attack that halves protection.", "Se dit d'une attaque qui divise la protection par deux."),
)
STUNNING = Term(
    "Stunning damage",
    "Dégâts assommants",
    "damage#stunning",
    Text(
        "Temporary damage, gone after the fight. Not the same as a staggering attack.",
        "Des dégâts temporaires, effacés après le combat. À distinguer de l'attaque stupéfiante.",
    ),
)
