"""Where the Actions chapter is silent or disagrees with itself, and what we do about it."""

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
            "En jeu, ce sont les distances qui comptent. Les étiquettes restent telles qu'imprimées.",
        ),
        Text("Cap the distances at the printed speeds.", "Plafonner les distances aux vitesses imprimées."),
    ),
    Ruling(
        "named-objects",
        Text("Listed objects", "Objets listés"),
        "benchmarks#weights",
        Text(
            "The Space Shuttle, the solar wind, the cheetah and light each sit one rank away from their own figures.",
            "La navette spatiale, le vent solaire, le guépard et la lumière sont chacun à un rang de ce que donnent "
            "leurs chiffres.",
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
        "best-bonus",
        Text("What stacks", "Ce qui se cumule"),
        "task-rolls#modifiers",
        Text(
            "Only the best bonus and the worst modifier count, yet assists add up.",
            "Seuls comptent le meilleur bonus et le pire modificateur, mais les aides s'additionnent.",
        ),
        Text(
            "Assists sum to one bonus and range steps to one modifier, then each side keeps its largest. Expertise "
            "and ailment penalties come on top.",
            "Les aides forment un seul bonus, les rangs de portée un seul modificateur, puis chaque camp garde le "
            "plus fort. L'expertise et les malus d'affection s'y ajoutent.",
        ),
        Text("Manoeuvres stack with circumstances.", "Les manœuvres se cumulent avec les circonstances."),
    ),
    Ruling(
        "restrained",
        Text("Restrained or helpless", "Entravé ou sans défense"),
        "task-rolls#modifiers",
        Text(
            "A restrained defender is worth +3, and one who cannot move freely +6.",
            "Un défenseur entravé vaut +3, un défenseur privé de sa liberté de mouvement +6.",
        ),
        Text(
            "A grappled defender gives +3, a helpless one +6.",
            "Un défenseur saisi donne +3, un défenseur sans défense +6.",
        ),
        Text("+6 in both cases.", "+6 dans les deux cas."),
    ),
    Ruling(
        "both-blind",
        Text("Neither can see", "Personne ne voit"),
        "task-rolls#modifiers",
        Text(
            "The prose gives the bonus only to an attacker who can see. The tables set no such condition.",
            "Le texte réserve le bonus à l'attaquant qui voit. Les tables ne posent pas cette condition.",
        ),
        Text(
            "An attacker who cannot see the defender takes the difficulty, and gets nothing for being unseen or for "
            "a blind defender.",
            "L'attaquant qui ne voit pas sa cible subit la difficulté, et ne gagne rien à être invisible ni à viser "
            "un aveugle.",
        ),
        Text("The bonus and the modifier cancel out.", "Le bonus et le modificateur s'annulent."),
    ),
    Ruling(
        "ranged-defence",
        Text("Defence against ranged attacks", "Défense contre les tirs"),
        "damage#attack",
        Text(
            "The chapter never names the attribute that opposes a ranged attack.",
            "Le chapitre ne dit jamais quel attribut s'oppose à une attaque à distance.",
        ),
        Text(
            "Accuracy. The calculator takes any number.",
            "La Précision. Le calculateur accepte n'importe quelle valeur.",
        ),
        Text("Agility.", "L'Agilité."),
    ),
    Ruling(
        "blast-radius",
        Text("Radius of an explosion", "Rayon d'une explosion"),
        "damage#explosions",
        Text(
            "A rank 5 grenade reaches 15 m, while rank 5 Affects 2 km.",
            "Une grenade de rang 5 porte à 15 m, alors que le rang 5 Affecte 2 km.",
        ),
        Text(
            "The radius is an input. The rating is full up to and including half of it, then halved and rounded up "
            "as far as the edge, included.",
            "Le rayon est à saisir. L'indice est entier jusqu'à la moitié du rayon incluse, puis divisé par deux et "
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
        "halves",
        Text("Rounding halves", "Arrondir les moitiés"),
        "damage#recovery",
        Text(
            "Recovery, Immunity and illness halve numbers without saying how to round.",
            "Le rétablissement, l'Immunité et la maladie divisent par deux sans préciser l'arrondi.",
        ),
        Text("Round in the character's favour.", "On arrondit en faveur du personnage."),
    ),
)
