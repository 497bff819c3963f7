"""Rulings on damage, healing and hazards."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "blast-radius",
        Text("Radius of an explosion", "Rayon d'une explosion"),
        "damage#explosions",
        Text(
            "A rank 5 grenade reaches 15 m, while rank 5 Affects 2 km.",
            "Une grenade de rang 5 porte à 15 m, alors que le rang 5 Affecte 2 km.",
        ),
        Text(
            "The GM gives the radius. The rating is full up to and including half of it, then halved and rounded up "
            "as far as the edge, included.",
            "Le MJ fixe le rayon. L'indice est entier jusqu'à la moitié du rayon incluse, puis divisé par deux et "
            "arrondi au supérieur jusqu'au bord inclus.",
        ),
        Text("Always read the radius under Affects.", "Toujours lire le rayon dans la colonne Affecte."),
    ),
    Ruling(
        "stunning",
        Text("Stunning never kills", "Assommer ne tue pas"),
        "damage#stunning",
        Text("Stunning damage is only said to be temporary.", "Les dégâts assommants sont seulement dits temporaires."),
        Text("It can knock a character out, and never kills.", "Ils peuvent faire perdre connaissance, jamais tuer."),
        Text("It counts towards death like any other damage.", "Ils comptent pour la mort comme les autres dégâts."),
    ),
    Ruling(
        "coming-round",
        Text("Coming round", "Reprendre connaissance"),
        "damage#unconsciousness",
        Text(
            "Nothing says when an unconscious character wakes, nor which damage a healing power removes first.",
            "Rien ne dit quand un personnage inconscient se réveille, ni quels dégâts un pouvoir de soin efface en "
            "premier.",
        ),
        Text(
            "They wake as soon as their Endurance is above 0, and still have their place in the order. Healing "
            "removes lasting damage before stunning damage.",
            "Il se réveille dès que son Endurance repasse au-dessus de 0, et retrouve sa place dans l'ordre de jeu. "
            "Les soins effacent les dégâts durables avant les dégâts assommants.",
        ),
        Text("They stay out until the scene ends.", "Il reste inconscient jusqu'à la fin de la scène."),
    ),
    Ruling(
        "halves",
        Text("Rounding halves", "Arrondir les moitiés"),
        "damage#recovery",
        Text(
            "Recovery, Immunity and illness halve numbers without saying how to round.",
            "Le rétablissement, l'Immunité et la maladie divisent par deux sans préciser l'arrondi.",
        ),
        Text("Round in the character's favour.", "On arrondit en faveur du personnage."),
    ),
    Ruling(
        "rally",
        Text("Rallying and stunning damage", "Second souffle et dégâts assommants"),
        "plot-points#spending",
        Text(
            "A rally is worth half an hour's rest. Stunning damage goes with rest, but after the fight.",
            "Un second souffle vaut une demi-heure de repos. Les dégâts assommants s'effacent au repos, mais après "
            "le combat.",
        ),
        Text(
            "A rally clears stunning damage too. Like a rest, it halves each wound only once.",
            "Le second souffle efface aussi les dégâts assommants. Comme le repos, il ne réduit chaque blessure "
            "qu'une fois.",
        ),
        Text(
            "In mid-fight, it gives back only half of the stunning damage.",
            "En plein combat, il ne rend que la moitié des dégâts assommants.",
        ),
    ),
    Ruling(
        "fall",
        Text("Short falls and soft landings", "Petites chutes et surfaces molles"),
        "environment#falling",
        Text(
            "The height is looked up under Throws, and a soft surface takes off up to half. No rounding is given.",
            "La hauteur se lit sous Lance, et une surface molle retire jusqu'à la moitié. Aucun arrondi n'est indiqué.",
        ),
        Text(
            "Under 2 m the rating is 0. From there, take the lowest rank that reaches the height, 8 at most. A soft "
            "surface leaves half, rounded up.",
            "Sous 2 m, l'indice est nul. Ensuite, on prend le plus petit rang qui atteint la hauteur, 8 au plus. Une "
            "surface molle en laisse la moitié, arrondie au supérieur.",
        ),
        Text("Round down.", "Arrondir à l'inférieur."),
    ),
    Ruling(
        "fire-immunity",
        Text("Immunity and armour in a fire", "Immunité et armure dans les flammes"),
        "environment#fire",
        Text(
            "Half of an Immunity to heat applies against fire. Nothing says whether it adds to other protection.",
            "La moitié d'une Immunité à la chaleur s'oppose au feu. Rien ne dit si elle s'ajoute aux autres "
            "protections.",
        ),
        Text(
            "It is one more layer, and only the best layer counts.",
            "C'est une couche de plus, et seule la meilleure compte.",
        ),
        Text("Take off both.", "Retrancher les deux."),
    ),
    Ruling(
        "against-rank",
        Text("Rolling against a rank", "Jet contre un rang"),
        "environment#poisons",
        Text(
            "Poison, disease and radiation call for a roll against their rank, with no formula.",
            "Poisons, maladies et radiations demandent un jet contre leur rang, sans donner de formule.",
        ),
        Text(
            "The difficulty is 8 + the rank, as for a block.", "La difficulté vaut 8 + le rang, comme pour un blocage."
        ),
        Text("The rank itself is the difficulty.", "Le rang sert tel quel de difficulté."),
    ),
    Ruling(
        "deprivation",
        Text("Counting the days", "Le compte des jours"),
        "environment#clock",
        Text(
            "Thirst and lack of sleep begin after 24 hours, hunger after 7 days. It is unclear whether that first "
            "period counts.",
            "La soif et le manque de sommeil se font sentir après 24 heures, la faim après 7 jours. On ne sait pas "
            "si cette première période compte.",
        ),
        Text(
            "Nothing happens up to the threshold. Past it, count whole days, or weeks, since the last drink, sleep "
            "or meal.",
            "Rien ne se passe jusqu'au seuil. Au-delà, on compte les jours entiers, ou les semaines, depuis la "
            "dernière gorgée, la dernière nuit ou le dernier repas.",
        ),
        Text("The first period is free.", "La première période ne coûte rien."),
    ),
)
