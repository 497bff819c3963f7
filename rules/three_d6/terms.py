"""The words of 3D6 Système, for labels and the glossary."""

from rules.core import Term, Text

PHYSICAL = Term(
    "Physical",
    "Physique",
    "tests#roll",
    Text(
        "The stat for fighting and moving. It also sets the order of action.",
        "La caractéristique du combat et du mouvement. Elle fixe aussi l'ordre d'action.",
    ),
)
MENTAL = Term(
    "Mental",
    "Mental",
    "injury#care",
    Text("The stat tested to heal or repair.", "La caractéristique qui sert à soigner et à réparer."),
)
SUCCESSES = Term(
    "Successes",
    "Succès",
    "tests#roll",
    Text("The dice that show the stat or less.", "Les dés qui ne dépassent pas la caractéristique."),
)
ADVANTAGE = Term("Advantage", "Avantage", "tests#advantage", Text("Roll one die more.", "On lance un dé de plus."))
DISADVANTAGE = Term(
    "Disadvantage", "Désavantage", "tests#advantage", Text("Roll one die fewer.", "On lance un dé de moins.")
)
CRITICAL_SUCCESS = Term(
    "Critical success",
    "Réussite critique",
    "tests#criticals",
    Text(
        "A triple at or under the stat. It succeeds whatever was needed.",
        "Un triple qui ne dépasse pas la caractéristique. Le test réussit, quelle que soit sa difficulté.",
    ),
)
CRITICAL_FAILURE = Term(
    "Critical failure",
    "Échec critique",
    "tests#criticals",
    Text("A triple above the stat. The test fails.", "Un triple supérieur à la caractéristique. Le test échoue."),
)
ACTIVATION = Term(
    "Activation",
    "Activation",
    "combat#order",
    Text("A character's turn in the round: two actions.", "Le moment du tour où un personnage joue ses deux actions."),
)
STANCE = Term(
    "Defensive stance",
    "Posture défensive",
    "combat#defence",
    Text(
        "What Defend gives: attackers need more successes.",
        "L'effet de l'action Se défendre : il faut plus de succès pour vous toucher.",
    ),
)
DIFFICULT_TERRAIN = Term(
    "Difficult terrain",
    "Terrain difficile",
    "combat#movement",
    Text("Where each move takes a Physical test.", "Là où chaque déplacement demande un test de Physique."),
)
ENERGY_POINTS = Term(
    "Energy Points",
    "Points d'Énergie",
    "injury#states",
    Text("EP for short: what damage takes away.", "En abrégé PE : ce que les dégâts font perdre."),
)
BASE_DAMAGE = Term(
    "Base damage",
    "Dégâts de base",
    "damage#weapons",
    Text(
        "What a weapon deals before extra successes, from 1 to 5.",
        "Ce qu'inflige une arme avant les succès en plus, de 1 à 5.",
    ),
)
POWER_FACTOR = Term(
    "Power Factor",
    "Facteur de Puissance",
    "damage#power-factor",
    Text(
        "Added to damage or to protection, when it suits the weapon or the armour.",
        "S'ajoute aux dégâts ou à la protection, s'il correspond à l'arme ou à l'armure.",
    ),
)
PROTECTION = Term(
    "Protection",
    "Protection",
    "damage#protection",
    Text("Taken off the damage of each hit.", "Se retranche des dégâts de chaque coup."),
)
DAMAGE_PER_TURN = Term(
    "Damage per turn",
    "Dégâts par tour",
    "damage#per-turn",
    Text(
        "What fire, poison, acid or lack of air costs, until the victim is treated.",
        "Ce que coûtent le feu, le poison, l'acide ou le manque d'air, jusqu'aux soins.",
    ),
)
AUTOMATIC = Term(
    "Automatic damage",
    "Dégâts automatiques",
    "damage#automatic",
    Text(
        "Psychic or magical damage, which no dodge or physical protection stops.",
        "Des dégâts psychiques ou magiques, que n'arrêtent ni esquive ni protection physique.",
    ),
)
WEAKENED = Term(
    "Weakened",
    "Affaibli",
    "injury#states",
    Text(
        "At 1 or 2 EP, a living being has a disadvantage on everything.",
        "À 1 ou 2 PE, un être vivant subit un désavantage en tout.",
    ),
)
SERIOUSLY_INJURED = Term(
    "Seriously injured",
    "Gravement blessé",
    "injury#states",
    Text("At 0 EP, and unable to act.", "À 0 PE, incapable d'agir."),
)
CRITICAL_CONDITION = Term(
    "Critical condition",
    "État critique",
    "injury#states",
    Text("Below 0 EP, and in need of stabilising.", "Sous 0 PE : il faut stabiliser le blessé."),
)
CRIPPLED = Term(
    "Crippled",
    "Estropié",
    "injury#stabilising",
    Text(
        "The lifelong defect left by an untended critical condition or by botched care.",
        "Le défaut que laissent à vie un état critique sans secours ou des soins désastreux.",
    ),
)
