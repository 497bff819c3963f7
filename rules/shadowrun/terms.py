"""The game's words, for labels and the glossary."""

from rules.core import Term, Text

POOL = Term(
    "Dice pool",
    "Réserve de dés",
    "tests#test",
    Text(
        "The six-sided dice rolled for a test: attribute, skill and modifiers.",
        "Les d6 lancés pour un test : attribut, compétence et modificateurs.",
    ),
)
HITS = Term("Hits", "Succès", "tests#test", Text("The dice that show a 5 or a 6.", "Les dés qui affichent 5 ou 6."))
THRESHOLD = Term(
    "Threshold",
    "Seuil",
    "tests#test",
    Text("The number of hits that a test needs.", "Le nombre de succès qu'un test réclame."),
)
NET_HITS = Term(
    "Net hits",
    "Succès excédentaires",
    "tests#opposed",
    Text(
        "The hits left once the defender's are taken away.",
        "Les succès qui restent une fois retirés ceux du défenseur.",
    ),
)
GLITCH = Term(
    "Glitch",
    "Complication",
    "tests#glitches",
    Text("A mishap, when half the pool or more shows a 1.", "Un incident, quand au moins un dé sur deux affiche 1."),
)
CRITICAL_GLITCH = Term(
    "Critical glitch",
    "Échec critique",
    "tests#glitches",
    Text("A glitch on a roll with no hit.", "Une complication sur un jet sans aucun succès."),
)
CRITICAL_SUCCESS = Term(
    "Critical success",
    "Réussite critique",
    "tests#critical",
    Text("A roll with four hits more than it needed.", "Un jet qui dépasse son seuil de quatre succès."),
)
HIT_CAP = Term(
    "Hit cap",
    "Plafond de succès",
    "tests#cap",
    Text(
        "A house rule: a roll keeps at most twice the skill in hits.",
        "Règle maison : un jet garde au plus le double de la compétence en succès.",
    ),
)
EDGE = Term(
    "Edge",
    "Chance",
    "edge#spending",
    Text(
        "The luck attribute, whose points bend a roll or the turn order.",
        "L'attribut dont les points infléchissent un jet ou l'ordre du tour.",
    ),
)
ACTION_PHASE = Term(
    "Action Phase",
    "Phase d'action",
    "actions#phase",
    Text(
        "One character's moment to act in an Initiative Pass.",
        "Le moment où un personnage agit, dans une passe d'initiative.",
    ),
)
FREE_ACTION = Term(
    "Free Action",
    "Action automatique",
    "actions#free",
    Text("The briefest kind of action: a word, a gesture.", "L'action la plus brève : un mot, un geste."),
)
SIMPLE_ACTION = Term(
    "Simple Action",
    "Action simple",
    "actions#simple",
    Text(
        "An action that takes half a phase, such as a shot.",
        "Une action qui prend la moitié d'une phase, comme un tir.",
    ),
)
COMPLEX_ACTION = Term(
    "Complex Action",
    "Action complexe",
    "actions#complex",
    Text(
        "An action that takes the phase, such as a melee attack.",
        "Une action qui prend toute la phase, comme une attaque de mêlée.",
    ),
)
TAKE_AIM = Term(
    "Take Aim",
    "Ajuster",
    "actions#simple",
    Text("A Simple Action that adds a die to the attack.", "Une action simple qui ajoute un dé à l'attaque."),
)
CALLED_SHOT = Term(
    "Called Shot",
    "Viser",
    "actions#free",
    Text("A Free Action that picks the spot to hit.", "Une action automatique, pour choisir l'endroit à toucher."),
)
BURST = Term(
    "Burst",
    "Rafale",
    "ranged#bursts",
    Text(
        "Several bullets in one attack: narrow to hurt more, wide to hit more often.",
        "Plusieurs balles en une attaque : concentrée pour blesser, large pour toucher.",
    ),
)
RECOIL = Term(
    "Recoil",
    "Recul",
    "ranged#recoil",
    Text(
        "The dice lost for each bullet of a phase after the first.",
        "Les dés perdus pour chaque balle de la phase après la première.",
    ),
)
REACH = Term(
    "Reach",
    "Allonge",
    "melee#modifiers",
    Text("The advantage of the longer arm or weapon.", "L'avantage du bras ou de l'arme qui porte le plus loin."),
)
FULL_DEFENCE = Term(
    "Full defence",
    "Défense totale",
    "defence#full",
    Text(
        "A Complex Action that adds a skill to the defence.",
        "Une action complexe qui ajoute une compétence à la défense.",
    ),
)
BODY = Term(
    "Body",
    "Constitution",
    "damage#soak",
    Text(
        "The attribute that soaks damage and carries armour.", "L'attribut qui sert à encaisser et à porter une armure."
    ),
)
WILLPOWER = Term(
    "Willpower",
    "Volonté",
    "damage#wounds",
    Text(
        "The attribute that sets the length of the Stun track.",
        "L'attribut qui fixe la longueur de la piste étourdissante.",
    ),
)
DAMAGE_VALUE = Term(
    "Damage Value",
    "Valeur de dommages",
    "damage#soak",
    Text(
        "DV: the boxes that a hit deals before the soak roll.",
        "VD : les cases qu'un coup inflige avant l'encaissement.",
    ),
)
PENETRATION = Term(
    "Penetration",
    "Pénétration",
    "damage#soak",
    Text(
        "AP: a weapon's modifier to armour, most often negative.",
        "PA : le modificateur qu'une arme applique à l'armure, souvent négatif.",
    ),
)
BALLISTIC = Term(
    "Ballistic",
    "Balistique",
    "damage#armour",
    Text(
        "The armour rating against bullets, bolts and arrows.", "L'indice d'armure qui arrête les balles et les traits."
    ),
)
IMPACT = Term(
    "Impact",
    "Impact",
    "damage#armour",
    Text("The armour rating against blows and blasts.", "L'indice d'armure qui amortit les coups et les explosions."),
)
KNOCKDOWN = Term(
    "Knockdown",
    "Mise à terre",
    "damage#knockdown",
    Text("Being thrown to the ground by the force of a hit.", "Le fait d'être renversé par la violence d'un coup."),
)
WOUND_MODIFIER = Term(
    "Wound modifier",
    "Modificateur de blessures",
    "damage#wounds",
    Text(
        "The dice lost to the boxes ticked on both tracks.",
        "Les dés que coûtent les cases cochées sur les deux pistes.",
    ),
)
KARMA = Term(
    "Karma",
    "Karma",
    "advancement#karma",
    Text("The points that buy a character's advancement.", "Les points qui paient la progression d'un personnage."),
)
