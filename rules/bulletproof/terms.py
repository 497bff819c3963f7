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
    "movement#ground",
    Text("The attribute for moving and dodging.", "L'attribut qui sert à se déplacer et à esquiver."),
)
PROWESS = Term(
    "Prowess",
    "Vaillance",
    "attacks#roll",
    Text("The attribute for hand-to-hand combat.", "L'attribut du corps à corps."),
)
ACCURACY = Term(
    "Accuracy",
    "Précision",
    "attacks#roll",
    Text("The attribute for ranged combat.", "L'attribut du combat à distance."),
)
WILLPOWER = Term(
    "Willpower",
    "Volonté",
    "attacks#mind-games",
    Text(
        "The attribute for distracting, taunting and shaking off a staggering blow.",
        "L'attribut qui sert à faire diversion, à provoquer et à résister à un coup stupéfiant.",
    ),
)
REASON = Term(
    "Reason",
    "Raison",
    "environment#sleep",
    Text("The first attribute that lack of sleep wears down.", "Le premier attribut qu'entame le manque de sommeil."),
)
PERCEPTION = Term(
    "Perception",
    "Perception",
    "order-of-play#start",
    Text("The attribute rolled to see who acts first.", "L'attribut que l'on teste pour savoir qui agit en premier."),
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
    "attacks#extreme",
    Text("An extreme attack that gains one rank.", "Se dit d'une attaque extrême qui gagne un rang."),
)
SMASHING = Term(
    "Smashing",
    "Fracassante",
    "attacks#extreme",
    Text(
        "An extreme attack that can send its target flying.",
        "Se dit d'une attaque extrême qui peut envoyer voler sa cible.",
    ),
)
STAGGERING = Term(
    "Staggering",
    "Stupéfiante",
    "attacks#extreme",
    Text(
        "An extreme attack that can cost its target a turn.",
        "Se dit d'une attaque extrême qui peut coûter un tour à sa cible.",
    ),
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
ROUND = Term(
    "Round",
    "Round",
    "time#rounds",
    Text(
        "About six seconds, in which everyone gets a turn.",
        "Six secondes environ, pendant lesquelles chacun joue un tour.",
    ),
)
TASK_ACTION = Term(
    "Task action",
    "Action concrète",
    "time#actions",
    Text("The one attack or skill roll of a turn.", "L'unique attaque ou test de compétence d'un tour."),
)
MOVEMENT_ACTION = Term(
    "Movement action",
    "Action de déplacement",
    "time#actions",
    Text("The one move of a turn, or standing up.", "L'unique déplacement d'un tour, ou le fait de se relever."),
)
FORCED_ACTION = Term(
    "Forced action",
    "Action forcée",
    "order-of-play#force",
    Text("A defence made at once, paid for with the next turn.", "Une défense immédiate, payée avec le prochain tour."),
)
EFFECTIVE_RANGE = Term(
    "Effective range",
    "Portée effective",
    "movement#range",
    Text(
        "How far a power or weapon reaches with no penalty.",
        "La distance qu'un pouvoir ou une arme atteint sans malus.",
    ),
)
RESTRAINED = Term(
    "Restrained",
    "Entravé",
    "attacks#grapple",
    Text("Held in a grapple, but not helpless.", "Pris dans une saisie, sans être pour autant sans défense."),
)
PRONE = Term(
    "Prone",
    "Au sol",
    "defence#prone",
    Text(
        "Lying down: easier to hit up close, harder from afar.",
        "À terre : plus facile à toucher de près, moins de loin.",
    ),
)
PLOT_POINT = Term(
    "Plot point",
    "Point de trame",
    "plot-points#gaining",
    Text(
        "A player's token, spent to bend a roll or the story.",
        "Un jeton que le joueur dépense pour infléchir un jet ou l'histoire.",
    ),
)
IMMUNITY = Term(
    "Immunity",
    "Immunité",
    "environment#defences",
    Text("A power that cancels one kind of hazard.", "Un pouvoir qui annule un type de danger."),
)
