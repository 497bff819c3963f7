"""Rulings on ranks, distances and speeds."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "between-rows",
        Text("Between two rows", "Entre deux lignes"),
        "benchmarks#rank",
        Text(
            "The figures are approximate, and doubt at a boundary goes to the players.",
            "Les valeurs sont approximatives, et le doute profite aux joueurs.",
        ),
        Text(
            "Take the lowest rank that reaches the value, as the list of weights does. Up to 25 kg is rank 0. Past "
            "rank 14 is off the table.",
            "On prend le plus petit rang qui atteint la valeur, comme le fait la liste des poids. Jusqu'à 25 kg, "
            "c'est le rang 0. Au-delà du rang 14, on sort de la table.",
        ),
        Text(
            "Take whichever row favours the players. The calculators say so when a value is within a tenth of the "
            "row below.",
            "Prendre la ligne qui arrange les joueurs. Les calculateurs le signalent quand la valeur dépasse la "
            "ligne précédente d'un dixième au plus.",
        ),
    ),
    Ruling(
        "grapple-mass",
        Text("Mass of a thrown character", "Masse d'un personnage projeté"),
        "benchmarks#throwing",
        Text(
            "A thrown character takes the nearest Lifts figure, while listed objects round up.",
            "Un personnage projeté prend la valeur de Soulève la plus proche, alors que les objets listés sont "
            "arrondis au rang supérieur.",
        ),
        Text(
            "The nearest figure is for grapple throws only, and a midpoint takes the lower rank. What a character "
            "can lift does not stretch.",
            "La valeur la plus proche ne sert qu'aux projections après une saisie ; à mi-chemin, on prend le rang "
            "inférieur. La charge maximale, elle, ne bouge pas.",
        ),
        Text(
            "Round up everywhere, which contradicts the book's own grapple example.",
            "Arrondir partout au rang supérieur, ce qui contredit l'exemple de saisie du livre.",
        ),
    ),
    Ruling(
        "no-margin",
        Text("No rank to spare", "Aucun rang de marge"),
        "benchmarks#throwing",
        Text(
            "Nothing covers a Brawn equal to the rank of the mass.",
            "Rien n'est prévu quand la Vigueur égale le rang de la masse.",
        ),
        Text(
            "The character lifts it and throws it no distance. With less Brawn it stays on the ground: distance and "
            "damage rating are 0.",
            "Le personnage la soulève sans pouvoir la lancer. Avec moins de Vigueur, elle reste au sol : distance et "
            "indice de dégâts valent 0.",
        ),
        Text("Allow a throw of 1 m.", "Accorder un lancer de 1 m."),
    ),
    Ruling(
        "rank-4-speed",
        Text("Speed of rank 4", "Vitesse du rang 4"),
        "benchmarks#table",
        Text(
            "The table prints 1,000 km/h beside 3,000 m a round.",
            "La table imprime 1 000 km/h à côté de 3 000 m par round.",
        ),
        Text(
            "We use 1,800 km/h, which is 3,000 m a round. The English edition says 1,000 mph, and the list of speeds "
            "agrees.",
            "Nous retenons 1 800 km/h, soit 3 000 m par round. L'édition anglaise indique 1 000 mph, et la liste des "
            "vitesses va dans le même sens.",
        ),
        Text("Keep 1,000 km/h as printed.", "Garder les 1 000 km/h imprimés."),
    ),
    Ruling(
        "light-speed",
        Text("Faster than light", "Plus vite que la lumière"),
        "benchmarks#table",
        Text(
            "Ranks 13 and 14 are labelled 0.9 c and 0.99 c, yet their distances per round outrun light.",
            "Les rangs 13 et 14 affichent 0,9 c et 0,99 c, mais leurs distances par round dépassent la vitesse de la "
            "lumière.",
        ),
        Text(
            "The distances govern play. The labels are shown as printed.",
            "En jeu, ce sont les distances qui comptent. Les deux vitesses restent telles qu'imprimées.",
        ),
        Text("Cap the distances at the printed speeds.", "Plafonner les distances aux vitesses imprimées."),
    ),
    Ruling(
        "named-objects",
        Text("Listed objects", "Objets listés"),
        "benchmarks#weights",
        Text(
            "The Space Shuttle, the solar wind, the cheetah (for Agility) and light each sit one rank away from "
            "their own figures.",
            "La navette spatiale, le vent solaire, le guépard (en Agilité) et la lumière sont chacun à un rang de ce "
            "que donnent leurs chiffres.",
        ),
        Text(
            "An object picked by name keeps its printed rank, with a note.",
            "Un objet choisi par son nom garde son rang imprimé, avec une remarque.",
        ),
        Text("Work the rank out from the figure.", "Recalculer le rang à partir du chiffre."),
    ),
    Ruling(
        "feet",
        Text("Feet and pounds", "Pieds et livres"),
        "benchmarks#table",
        Text(
            "The tables are metric, but the examples are in feet and pounds.",
            "Les tables sont métriques, mais les exemples comptent en pieds et en livres.",
        ),
        Text(
            "The metric tables are the rule: 50 ft is the 16 m row. Imperial figures here are conversions, rounded "
            "so as to stay in their row.",
            "Les tables métriques font foi : 50 pieds tombent dans la ligne des 16 m. Nos valeurs impériales sont "
            "des conversions, arrondies de façon à rester dans leur ligne.",
        ),
    ),
    Ruling(
        "breaks",
        Text("Breaking and damaging", "Casser et endommager"),
        "benchmarks#table",
        Text(
            "Rank 5 breaks brick, yet a brick wall has protection 5, which a rank 5 blow cannot pass.",
            "Le rang 5 casse la brique, alors qu'un mur de briques a une protection de 5, qu'un coup de rang 5 ne "
            "franchit pas.",
        ),
        Text(
            "Breaks is a comparison of its own, apart from damage.",
            "La colonne Casse se lit pour elle-même, sans passer par les dégâts.",
        ),
        Text("It takes rank 6 to break brick.", "Il faut un rang 6 pour casser la brique."),
    ),
    Ruling(
        "past-14",
        Text("Past rank 14", "Au-delà du rang 14"),
        "benchmarks#off-the-table",
        Text(
            "Some effects push a rank past the end of the table.",
            "Certains effets poussent un rang au-delà de la table.",
        ),
        Text(
            "Sums carry on, and look-ups stop at 14. A boost bought with a plot point stops at 14.",
            "Les additions continuent, la lecture de la table s'arrête à 14. Un rang acheté avec un point de trame "
            "ne dépasse pas 14.",
        ),
        Text("Cap everything at 14.", "Tout plafonner à 14."),
    ),
    Ruling(
        "swim",
        Text("Swimming speed", "Vitesse de nage"),
        "movement#swimming",
        Text("Two thirds of Agility is seldom a whole number.", "Les deux tiers de l'Agilité tombent rarement juste."),
        Text(
            "Round to the nearest metre, then multiply for the faster paces, as the book's table does.",
            "On arrondit au mètre le plus proche, puis on multiplie pour les allures rapides, comme dans la table du "
            "livre.",
        ),
    ),
    Ruling(
        "running-jump",
        Text("Running jump", "Saut avec élan"),
        "movement#jumping",
        Text(
            "A run-up adds ground movement to a jump, at a pace that is not given.",
            "L'élan ajoute au saut le déplacement au sol, sans que l'allure soit précisée.",
        ),
        Text(
            "Add the base move: Brawn + 3 × Agility, in metres.",
            "On ajoute le mouvement de base : Vigueur + 3 × Agilité, en mètres.",
        ),
        Text("Add the double move.", "Ajouter le double mouvement."),
    ),
)
