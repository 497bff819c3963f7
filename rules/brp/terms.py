"""The game's words, for labels and the glossary."""

from rules.core import Term, Text

SKILL = Term(
    "Skill",
    "Compétence",
    "rolls#roll",
    Text("A percentage to roll at or under on d100.", "Un pourcentage à ne pas dépasser au d100."),
)
EASY = Term(
    "Easy",
    "Facile",
    "rolls#roll",
    Text("A roll made at twice the chance.", "Se dit d'un test dont les chances sont doublées."),
)
DIFFICULT = Term(
    "Difficult",
    "Difficile",
    "rolls#roll",
    Text(
        "A roll made at half the chance, rounded up.",
        "Se dit d'un test dont les chances sont divisées par deux, en arrondissant au supérieur.",
    ),
)
SPECIAL = Term(
    "Special success",
    "Réussite spéciale",
    "rolls#degrees",
    Text("A roll within a fifth of the chance.", "Un jet qui ne dépasse pas le cinquième des chances."),
)
FUMBLE = Term(
    "Fumble",
    "Maladresse",
    "rolls#degrees",
    Text("The worst failure, on the highest rolls.", "Le pire des échecs, sur les jets les plus hauts."),
)
RESISTANCE_TABLE = Term(
    "Resistance table",
    "Table de résistance",
    "rolls#resistance",
    Text(
        "Gives the chance that an active value overcomes a passive one.",
        "Donne les chances qu'a une valeur active de vaincre une valeur passive.",
    ),
)
STR = Term("STR", "FOR", "rolls#character", Text("Strength.", "La Force."))
CON = Term(
    "CON",
    "CON",
    "rolls#character",
    Text(
        "Constitution, which resists disease and poison.", "La Constitution, qui résiste aux maladies et aux poisons."
    ),
)
SIZ = Term(
    "SIZ",
    "TAI",
    "rolls#character",
    Text("Size, of a character or an object.", "La Taille, d'un personnage ou d'un objet."),
)
POW = Term(
    "POW",
    "POU",
    "combat#darkness",
    Text(
        "Power, which limits combat rolls in total darkness.",
        "Le Pouvoir, qui plafonne les tests de combat dans le noir complet.",
    ),
)
HIT_POINTS = Term(
    "Hit points",
    "Points de vie",
    "rolls#character",
    Text(
        "What damage wears down: the average of CON and SIZ.",
        "Ce que les dégâts entament : la moyenne de CON et de TAI.",
    ),
)
DAMAGE_BONUS = Term(
    "Damage bonus",
    "Bonus aux dégâts",
    "rolls#character",
    Text(
        "Dice added to damage or taken from it, by STR + SIZ.",
        "Des dés ajoutés aux dégâts ou retranchés, selon FOR + TAI.",
    ),
)
ROUND = Term(
    "Round",
    "Round",
    "rolls#time",
    Text("The unit of combat time: 12 seconds.", "L'unité de temps du combat : 12 secondes."),
)
TURN = Term(
    "Turn",
    "Tour",
    "rolls#time",
    Text("Five minutes, not one character's action.", "Cinq minutes, et non l'action d'un personnage."),
)
AMBUSH = Term(
    "Ambush",
    "Embuscade",
    "combat#ambush",
    Text("A first round of attacks from hiding.", "Un premier round d'attaques depuis une cachette."),
)
BACKSTAB = Term(
    "Backstab",
    "Attaque sournoise",
    "combat#backstab",
    Text(
        "An Easy attack on someone who has lost track of you.",
        "Une attaque Facile contre quelqu'un qui vous a perdu de vue.",
    ),
)
COVER = Term(
    "Cover",
    "Couverture",
    "combat#cover",
    Text("A shelter that makes ranged attacks Difficult.", "Un abri qui rend les tirs Difficiles."),
)
ARMOUR = Term(
    "Armour",
    "Armure",
    "combat#attack",
    Text("Points taken off a blow's damage.", "Des points retirés aux dégâts d'un coup."),
)
DEX_RANK = Term(
    "DEX rank",
    "Rang de DEX",
    "combat#order",
    Text(
        "When a character acts in the round, from their Dexterity.",
        "Le moment du round où un personnage agit, d'après sa Dextérité.",
    ),
)
KNOCKOUT = Term(
    "Knockout",
    "KO",
    "combat#knockout",
    Text("Unconscious from one blow, with no hit point lost.", "Assommé d'un seul coup, sans perdre de point de vie."),
)
DODGE = Term(
    "Dodge",
    "Esquive",
    "falls#dodge",
    Text("The skill that avoids a blow or softens a fall.", "La compétence qui évite un coup ou amortit une chute."),
)
STAMINA_ROLL = Term(
    "Stamina roll", "Test d'Endurance", "disease#exposure", Text("A roll of CON × 5.", "Un test de CON × 5.")
)
SEVERITY = Term(
    "Severity",
    "Gravité",
    "disease#severity",
    Text(
        "How fast a major disease drains a characteristic.",
        "La vitesse à laquelle une maladie majeure ronge une caractéristique.",
    ),
)
POT = Term(
    "POT",
    "PUI",
    "poison#potency",
    Text("Potency: the strength of a poison or an antidote.", "La puissance d'un poison ou d'un antidote."),
)
ANTIDOTE = Term(
    "Antidote",
    "Antidote",
    "poison#antidotes",
    Text(
        "Taken beforehand, it lowers a poison's POT by its own.",
        "Pris à l'avance, il retranche sa PUI de celle du poison.",
    ),
)
