"""Where the combat chapter is silent or disagrees with itself, and how we read it."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "triples",
        Text("Triples on two or four dice", "Triples à deux ou quatre dés"),
        "tests#criticals",
        Text(
            "A triple is critical. Nothing is said of rolls with an advantage or a disadvantage.",
            "Un triple est critique. Rien n'est dit des jets avec avantage ou désavantage.",
        ),
        Text(
            "Any three dice alike among four make a triple. A critical failure yields nothing, whatever the fourth "
            "die shows. Two dice never give a critical.",
            "Trois dés identiques sur quatre forment un triple. Un échec critique ne rapporte rien, quel que soit le "
            "quatrième dé. À deux dés, il n'y a pas de critique.",
        ),
    ),
    Ruling(
        "power-factor",
        Text("Power Factor on a test", "Facteur de Puissance et tests"),
        "tests#roll",
        Text(
            "Levels 5 to 10 call for a Power Factor. We could not confirm what it does to the roll.",
            "Les niveaux 5 à 10 exigent un Facteur de Puissance. Nous n'avons pas pu confirmer son effet sur le jet.",
        ),
        Text(
            "Our odds leave it out of tests. It counts only for damage and protection, where the chapter describes it.",
            "Nos probabilités l'ignorent dans les tests. Il ne compte que pour les dégâts et la protection, où le "
            "chapitre le décrit.",
        ),
    ),
    Ruling(
        "last-tie",
        Text("The last tie", "Dernière égalité"),
        "combat#order",
        Text(
            "Nothing separates two characters of the same Physical, kind and side.",
            "Rien ne départage deux personnages de même Physique, de même nature et du même côté de l'écran.",
        ),
        Text("They act in the order in which they were listed.", "Ils agissent dans l'ordre où ils ont été inscrits."),
    ),
    Ruling(
        "latecomer",
        Text("Joining a fight", "Arriver en plein combat"),
        "combat#order",
        Text(
            "Nothing covers a character who arrives during a round.",
            "Rien n'est prévu pour un personnage qui arrive en cours de tour.",
        ),
        Text(
            "They take their usual place in the order. If it has gone by, they wait for the next round.",
            "Il prend sa place habituelle dans l'ordre. Si elle est passée, il attend le tour suivant.",
        ),
        Text("They act at once.", "Il agit aussitôt."),
    ),
    Ruling(
        "help-hinder",
        Text("How long help lasts", "Durée d'une aide ou d'une gêne"),
        "combat#actions",
        Text(
            "Help applies to one test. No length is given for Hinder.",
            "L'aide porte sur un test. Aucune durée n'est donnée pour la gêne.",
        ),
        Text(
            "Both apply to the next test of the character concerned.",
            "L'une et l'autre valent pour le prochain test du personnage visé.",
        ),
        Text("Hinder lasts for the opponent's whole activation.", "La gêne dure toute l'activation de l'adversaire."),
    ),
    Ruling(
        "reaction",
        Text("Defending out of turn", "Défense hors de son tour"),
        "combat#defence",
        Text(
            "It gives the full stance and costs the next activation. The chapter says neither when to declare it nor "
            "when it ends.",
            "Elle donne la posture totale et coûte l'activation suivante. Le chapitre ne dit ni quand l'annoncer ni "
            "quand elle cesse.",
        ),
        Text(
            "Declare it before the attacker rolls. It replaces a simple stance, and holds against everyone until the "
            "lost activation begins.",
            "On l'annonce avant le jet de l'attaquant. Elle remplace une posture simple et vaut contre tous, "
            "jusqu'au début de l'activation perdue.",
        ),
        Text(
            "It can be declared after the roll, or covers one attack only.",
            "Elle peut s'annoncer après le jet, ou ne vaut que contre une attaque.",
        ),
    ),
    Ruling(
        "rough-ground",
        Text("Difficult terrain", "Terrain difficile"),
        "combat#movement",
        Text(
            "A critical success doubles the distance, without saying which. Difficult water gives a disadvantage, "
            "but no test is named.",
            "Une réussite critique double la distance, sans que l'on sache laquelle. Une eau difficile donne un "
            "désavantage, mais aucun test n'est nommé.",
        ),
        Text(
            "The critical doubles moves on difficult terrain only, even past an ordinary move. Difficult water takes "
            "the same test, at a disadvantage.",
            "Le critique ne double que les déplacements en terrain difficile, quitte à dépasser un déplacement "
            "normal. En eau difficile, on fait le même test, avec un désavantage.",
        ),
        Text("Never go further than on open ground.", "Ne jamais aller plus loin qu'en terrain dégagé."),
    ),
    Ruling(
        "extra-successes",
        Text("Extra successes", "Succès en plus"),
        "damage#hit",
        Text(
            "The rule adds the successes beyond those needed: 2 successes with a light pistol cost 3 EP. The closing "
            "example adds them all, and finds 4 EP.",
            "La règle ajoute les succès au-delà du nécessaire : 2 succès au pistolet léger coûtent 3 PE. L'exemple "
            "final les ajoute tous et trouve 4 PE.",
        ),
        Text("We follow the rule.", "Nous suivons la règle."),
        Text(
            "Add every success, as the example does. The attack calculators offer this among their options.",
            "Ajouter tous les succès, comme l'exemple. Les calculateurs d'attaque le proposent dans leurs options.",
        ),
    ),
    Ruling(
        "critical-damage",
        Text("Damage of a critical", "Dégâts d'un critique"),
        "damage#hit",
        Text(
            "A critical doubles the base damage, and extra successes raise the base damage. No order is given.",
            "Un critique double les dégâts de base, et les succès en plus augmentent ces mêmes dégâts. L'ordre n'est "
            "pas précisé.",
        ),
        Text(
            "Double the weapon's figure alone. Then add extra successes and Power Factor, and take off protection, "
            "down to 0.",
            "On ne double que le chiffre de l'arme. On ajoute ensuite les succès en plus et le Facteur de Puissance, "
            "puis on retire la protection, sans passer sous 0.",
        ),
        Text("Double after adding the extra successes.", "Doubler après avoir ajouté les succès en plus."),
    ),
    Ruling(
        "protection",
        Text("Several protections", "Cumul des protections"),
        "damage#protection",
        Text(
            "The chapter does not say whether protections add up, or whether they stop damage per turn.",
            "Le chapitre ne dit pas si les protections se cumulent, ni si elles arrêtent les dégâts par tour.",
        ),
        Text(
            "Add the best armour and the best shield. Neither helps against damage per turn.",
            "On additionne la meilleure armure et le meilleur bouclier. Aucun des deux ne sert contre les dégâts par "
            "tour.",
        ),
        Text("Only the best protection counts.", "Seule la meilleure protection compte."),
    ),
    Ruling(
        "per-turn",
        Text("When damage per turn falls", "Moment des dégâts par tour"),
        "damage#per-turn",
        Text(
            "It is taken each turn until the victim is healed. The moment is not given.",
            "On les subit à chaque tour, jusqu'aux soins. Le moment n'est pas précisé.",
        ),
        Text(
            "It falls as the victim's activation begins, even below 0 EP. Stabilising counts as healing, and ends it.",
            "Ils tombent au début de l'activation de la victime, même sous 0 PE. Stabiliser compte comme un soin et "
            "y met fin.",
        ),
        Text("It falls at the end of the round.", "Ils tombent à la fin du tour."),
    ),
    Ruling(
        "automatic",
        Text("Automatic damage", "Dégâts automatiques"),
        "damage#automatic",
        Text(
            "It cannot be avoided, and physical protection is useless. Nothing is said of a roll, or of supernatural "
            "protection.",
            "On ne peut pas les éviter, et les protections physiques sont inutiles. Rien n'est dit d'un jet, ni des "
            "protections surnaturelles.",
        ),
        Text(
            "There is no roll, so no extra success and no critical. Supernatural protection still counts.",
            "Il n'y a pas de jet, donc ni succès en plus ni critique. Une protection surnaturelle compte toujours.",
        ),
        Text("No protection of any kind counts.", "Aucune protection ne compte, quelle qu'elle soit."),
    ),
    Ruling(
        "zero-ep",
        Text("Awake at 0 EP", "Conscient à 0 PE"),
        "injury#states",
        Text(
            "A character at 0 EP passes out, yet one who is stabilised to 0 EP wakes up.",
            "Un personnage à 0 PE s'évanouit, mais celui que l'on stabilise à 0 PE se réveille.",
        ),
        Text(
            "Only damage that lands on exactly 0 causes the minute's blackout. Care that restores EP cuts it short.",
            "Seuls des dégâts qui amènent tout juste à 0 provoquent la minute d'inconscience. Des soins qui rendent "
            "des PE y mettent fin.",
        ),
    ),
    Ruling(
        "self-stabilise",
        Text("Stabilising oneself", "Se stabiliser seul"),
        "injury#stabilising",
        Text(
            "A character in critical condition may try, although they seem to be unconscious. The number of tries is "
            "not given.",
            "Un personnage en état critique peut essayer, bien qu'il semble inconscient. Le nombre d'essais n'est "
            "pas donné.",
        ),
        Text(
            "One attempt. If it fails and nobody helps, they come round at 0 EP after two minutes, with the defect. "
            "Further damage meanwhile gives no new attempt and does not lengthen the wait.",
            "Un seul essai. En cas d'échec et sans secours, il revient à lui à 0 PE au bout de deux minutes, avec le "
            "défaut. De nouveaux dégâts entre-temps ne donnent pas d'autre essai et n'allongent pas l'attente.",
        ),
        Text("One attempt each round.", "Un essai à chaque tour."),
    ),
    Ruling(
        "defect",
        Text("One defect or two", "Un défaut ou deux"),
        "injury#stabilising",
        Text(
            "The defect is called Crippled after a critical condition, and Disabled after botched care.",
            "Le défaut porte un nom après un état critique, et un autre après des soins désastreux.",
        ),
        Text("They are the same defect, which we call Crippled.", "C'est le même défaut, que nous appelons Estropié."),
        Text("They are two defects, and a character can have both.", "Ce sont deux défauts, que l'on peut cumuler."),
    ),
    Ruling(
        "robot-repair",
        Text("Repairing a robot", "Réparer un robot"),
        "injury#care",
        Text(
            "Each success restores 1 EP, yet a robot is also said to regain twice its Physical.",
            "Chaque succès rend 1 PE, mais il est aussi écrit qu'un robot regagne le double de son Physique.",
        ),
        Text(
            "Any successful repair restores twice the robot's Physical, doubled again by a critical.",
            "Toute réparation réussie rend le double du Physique du robot, doublé encore par un critique.",
        ),
        Text(
            "Twice its Physical for each success, or twice its Physical on top of the successes.",
            "Le double de son Physique par succès, ou le double de son Physique en plus des succès.",
        ),
    ),
    Ruling(
        "care-limits",
        Text("Limits of care", "Limites des soins"),
        "injury#care",
        Text(
            "The chapter sets no ceiling on care, and does not say how it works below 0 EP or how often it can be "
            "tried.",
            "Le chapitre ne plafonne pas les soins, et ne dit ni leur effet sous 0 PE ni combien de fois on peut les "
            "tenter.",
        ),
        Text(
            "A patient below 0 EP is stabilised first, so care counts from 0. It stops at their full EP. The GM "
            "decides on further tries.",
            "Un patient sous 0 PE est d'abord stabilisé : les soins partent donc de 0. Ils s'arrêtent à son maximum "
            "de PE. Le MJ décide des nouveaux essais.",
        ),
    ),
    Ruling(
        "half-day",
        Text("Half a day", "La demi-journée"),
        "injury#rest",
        Text(
            "Living beings heal by the half-day, which is not defined.",
            "Les êtres vivants guérissent par demi-journée, sans que sa durée soit définie.",
        ),
        Text(
            "It is 12 hours, and only whole periods count.",
            "Elle dure 12 heures, et seules les périodes entières comptent.",
        ),
    ),
)
