"""Rulings on rolls, turns and attacks."""

from rules.core import Ruling, Text

RULINGS = (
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
            "plus fort. L'expertise et les malus de santé (soif, faim, maladie) s'y ajoutent.",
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
        "initiative-tie",
        Text("Tied Perception rolls", "Égalité en Perception"),
        "order-of-play#start",
        Text("Nothing settles a tie.", "Rien ne départage les ex æquo."),
        Text(
            "Players go first, then the higher Perception, then whoever was listed first.",
            "Les joueurs passent d'abord, puis la meilleure Perception, puis le premier inscrit.",
        ),
        Text("Roll again.", "Relancer les dés."),
    ),
    Ruling(
        "newcomer",
        Text("Joining a fight", "Rejoindre un combat"),
        "order-of-play#start",
        Text(
            "In one example the GM chooses a newcomer's place. Nothing covers a place that has gone by, or a fight "
            "in which only some have rolled.",
            "Dans un exemple, le MJ choisit la place du nouveau venu. Rien n'est prévu si cette place est déjà "
            "passée, ni si seuls certains ont lancé les dés.",
        ),
        Text(
            "A newcomer whose place has gone by waits for the next round. A Perception roll counts only against "
            "other rolls: the newcomer goes ahead of the first character they beat, or else last.",
            "Si sa place est déjà passée, le nouveau venu attend le round suivant. Un jet de Perception ne se "
            "compare qu'aux autres jets : il passe devant le premier personnage qu'il bat, ou à défaut en dernier.",
        ),
        Text("They act as soon as they arrive.", "Il agit dès son arrivée."),
    ),
    Ruling(
        "held-turn",
        Text("A turn kept in hand", "Un tour gardé en réserve"),
        "order-of-play#delay",
        Text(
            "A delayed turn can wait for a later round. Nothing says whether turns pile up.",
            "Un tour retardé peut attendre un autre round. Rien ne dit si les tours s'accumulent.",
        ),
        Text(
            "A character holds one at most: their next usual turn replaces it. It is the turn they give up if they "
            "force an action or are staggered.",
            "On n'en garde qu'un : le tour habituel suivant le remplace. C'est lui que l'on perd en forçant une "
            "action ou en étant stupéfait.",
        ),
        Text("It stays in hand on top of the usual turns.", "Il reste en réserve en plus des tours habituels."),
    ),
    Ruling(
        "forced-turn",
        Text("Where a forced turn is listed", "Où noter un tour forcé"),
        "order-of-play#force",
        Text(
            "One example lists a forced turn when it is taken, another in its usual place.",
            "Un exemple note le tour forcé au moment où il est joué, un autre à sa place habituelle.",
        ),
        Text(
            "The standing order never changes for it. The list of turns shows it when it is taken.",
            "L'ordre de jeu n'en est jamais modifié. La liste des tours le montre au moment où il est joué.",
        ),
    ),
    Ruling(
        "lost-turns",
        Text("Losing a turn twice", "Perdre deux fois son tour"),
        "order-of-play#staggered",
        Text(
            "Staggering takes the next turn, and forcing the next available one. They are never shown together.",
            "La stupéfaction prend le prochain tour, l'action forcée le prochain tour disponible. Aucun exemple ne "
            "les réunit.",
        ),
        Text(
            "Staggering costs nothing more if the next turn is already gone. Forcing always costs a turn, however "
            "far off.",
            "La stupéfaction ne coûte rien de plus si le prochain tour est déjà perdu. Une action forcée coûte "
            "toujours un tour, même lointain.",
        ),
        Text("Each staggering blow costs a turn of its own.", "Chaque coup stupéfiant coûte son propre tour."),
    ),
    Ruling(
        "reorder",
        Text("Where the foiled attacker goes", "La place de l'attaquant déjoué"),
        "order-of-play#reorder",
        Text(
            "After an extreme defence the attacker acts after the defender. Who moves is not said.",
            "Après une défense extrême, l'attaquant agit après le défenseur. On ne dit pas lequel se déplace.",
        ),
        Text(
            "Move the attacker to just behind the defender. If they were already later, nothing changes.",
            "L'attaquant passe juste derrière le défenseur. S'il jouait déjà plus tard, rien ne change.",
        ),
        Text(
            "Swap the two, which contradicts the book's second example.",
            "Les intervertir, ce qui contredit le second exemple du livre.",
        ),
    ),
    Ruling(
        "ranged-defence",
        Text("Defence against ranged attacks", "Défense contre les tirs"),
        "attacks#roll",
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
        "squeeze",
        Text("Squeezing a held target", "Serrer une prise"),
        "attacks#grapple",
        Text(
            "Hurting a grappled character has a damage rating, and no roll is mentioned.",
            "Faire mal à un personnage saisi a un indice de dégâts, mais aucun jet n'est mentionné.",
        ),
        Text("It takes a task action, and no new roll.", "Il y faut une action concrète, sans nouveau jet."),
        Text(
            "Roll to hit, with +3 for a restrained target.", "Faire un jet d'attaque, à +3 contre une cible entravée."
        ),
    ),
    Ruling(
        "bare-handed",
        Text("Rams and sweeps at human strength", "Charge et balayage à force humaine"),
        "attacks#ram",
        Text(
            "Nothing says whether a ram or a sweep can be stunning.",
            "Rien ne dit si une charge ou un balayage peut n'être qu'assommant.",
        ),
        Text(
            "Both are bare-handed blows, which stun up to Brawn 3. A movement power above rank 3 makes a ram's "
            "damage last.",
            "Ce sont des coups à mains nues, assommants jusqu'à 3 en Vigueur. Avec un pouvoir de déplacement de rang "
            "4 ou plus, les dégâts d'une charge restent.",
        ),
        Text("They always do normal damage.", "Leurs dégâts sont toujours normaux."),
    ),
    Ruling(
        "slam",
        Text("When a slam only stuns", "Quand une mise au sol assomme"),
        "attacks#slam",
        Text(
            "A slam stuns if the target's movement power is rank 3 or less, however agile the attacker.",
            "Une mise au sol assomme si le pouvoir de déplacement de la cible ne dépasse pas le rang 3, quelle que "
            "soit l'Agilité de l'attaquant.",
        ),
        Text(
            "It stuns only when its final rating is 3 or less.",
            "Elle n'assomme que si son indice final ne dépasse pas 3.",
        ),
        Text(
            "Follow the text: a slow target is only ever stunned.",
            "Suivre la lettre : une cible lente n'est jamais qu'assommée.",
        ),
    ),
)
