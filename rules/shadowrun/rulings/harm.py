"""Rulings on armour, damage and hazards."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "encumbrance",
        Text("Encumbrance", "Encombrement"),
        "damage#encumbrance",
        Text(
            "The modifier is garbled, and nothing says what an incomplete step of 2 points costs.",
            "Le modificateur est illisible, et rien ne dit ce que coûte une tranche de 2 points incomplète.",
        ),
        Text(
            "−1 for every 2 points, or part of 2, by which the higher rating exceeds twice Body.",
            "−1 par tranche de 2 points, même entamée, dont l'indice le plus haut dépasse le double de la "
            "Constitution.",
        ),
        Text("Only full steps count.", "Seules les tranches complètes comptent."),
    ),
    Ruling(
        "soak-cap",
        Text("Cap on soaking", "Plafond d'encaissement"),
        "damage#soak",
        Text(
            "A character soaks at most twice their Body, from Body alone.",
            "Un personnage encaisse au plus le double de sa Constitution, avec sa seule Constitution.",
        ),
        Text(
            "The cap bounds the Body dice, with any Edge dice added to them, and not the armour dice. So it matters "
            "only with Edge.",
            "Le plafond borne les dés de Constitution, dés de Chance compris, mais pas ceux de l'armure. Il ne joue "
            "donc qu'avec la Chance.",
        ),
        Text("It bounds the armour dice too.", "Il borne aussi les dés d'armure."),
    ),
    Ruling(
        "half-armour",
        Text("Half of Impact", "Moitié de l'Impact"),
        "damage#armour",
        Text(
            "Impact is halved against some kinds of damage, with no word on rounding.",
            "L'Impact est divisé par deux contre certains dommages, sans un mot sur l'arrondi.",
        ),
        Text("Round up.", "On arrondit au supérieur."),
        Text("Round down.", "On arrondit à l'inférieur."),
    ),
    Ruling(
        "full-track",
        Text("A full track", "Piste pleine"),
        "damage#wounds",
        Text(
            "The sheet does not say what happens when a track fills.",
            "L'aide de jeu ne dit pas ce qui arrive quand une piste est pleine.",
        ),
        Text(
            "The character is out of the fight. Further Stun is ticked as Physical, box for box. Past the Physical "
            "track, their fate is up to the GM.",
            "Le personnage est hors de combat. Le surplus étourdissant devient physique, case pour case. Au-delà de "
            "la piste physique, son sort revient au MJ.",
        ),
    ),
    Ruling(
        "fire-armour",
        Text("Armour against fire", "Armure contre le feu"),
        "hazards#special",
        Text(
            "Fire meets half of Impact in the armour section. Further on it is soaked like acid, which meets all of "
            "it.",
            "La section sur l'armure oppose au feu la moitié de l'Impact. Plus loin, il s'encaisse comme l'acide, "
            "donc avec l'Impact entier.",
        ),
        Text("Half of Impact, rounded up.", "La moitié de l'Impact, arrondie au supérieur."),
        Text("All of Impact.", "L'Impact entier."),
    ),
    Ruling(
        "fall",
        Text("Height of a fall", "Hauteur de chute"),
        "hazards#fall",
        Text(
            "The bands are in whole metres, and past the last one every 2 m adds a box.",
            "Les tranches sont en mètres entiers ; après la dernière, on ajoute une case tous les 2 m.",
        ),
        Text(
            "Drop the fraction of a metre. 9 to 10 m is 7 boxes, 11 to 12 m is 8, and so on.",
            "On ignore la fraction de mètre. De 9 à 10 m, 7 cases ; de 11 à 12 m, 8 cases ; et ainsi de suite.",
        ),
        Text("Round the height up.", "Arrondir la hauteur au mètre supérieur."),
    ),
    Ruling(
        "shock-time",
        Text("Length of a shock", "Durée d'un choc"),
        "hazards#shock",
        Text(
            "An electric shock lasts 2 + the net hits, with no unit.",
            "Un choc électrique dure 2 + les succès excédentaires, sans unité.",
        ),
        Text(
            "Those are Combat Turns, starting with the current one.",
            "Ce sont des tours de combat, celui en cours compris.",
        ),
        Text("They are Initiative Passes.", "Ce sont des passes d'initiative."),
    ),
    Ruling(
        "fire-ruin",
        Text("Burnt armour", "Armure brûlée"),
        "hazards#special",
        Text(
            "Armour is ruined when twice its rating is exceeded. Nothing says by what, nor which rating.",
            "L'armure est perdue quand le double de son indice est dépassé. On ne sait ni par quoi, ni de quel "
            "indice il s'agit.",
        ),
        Text(
            "Compare the fire's DV, before the soak roll, with twice the whole Impact rating.",
            "On compare la VD du feu, avant encaissement, au double de l'Impact entier.",
        ),
        Text(
            "Compare the boxes taken, or use the halved rating.",
            "Comparer les cases subies, ou prendre l'indice divisé par deux.",
        ),
    ),
)
