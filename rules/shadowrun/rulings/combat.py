"""Rulings on actions, attacks and defence."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "turn-order",
        Text("Order of play", "Ordre du tour"),
        "actions#order",
        Text(
            "The Edge rules mention Initiative and Initiative Passes. Nothing says how a Combat Turn runs.",
            "Les règles de la Chance citent l'Initiative et ses passes. Rien ne dit comment se déroule un tour.",
        ),
        Text(
            "In each pass, the best Initiative among those yet to act goes next, even a newcomer's. Characters who "
            "tie keep their order. Scores stand until the GM changes them. Edge spent to go first applies to the "
            "character's next phase.",
            "Dans chaque passe, la main va à la meilleure Initiative qui n'a pas encore agi, même celle d'un nouveau "
            "venu. Les ex æquo gardent leur ordre. Les scores valent tant que le MJ ne les change pas. La Chance "
            "dépensée pour agir en premier vaut pour la prochaine phase du personnage.",
        ),
    ),
    Ruling(
        "long-burst-action",
        Text("Action for a long burst", "Action d'une rafale longue"),
        "actions#simple",
        Text(
            "Automatic fire is listed as a Complex Action, yet a long burst, which is automatic fire, takes a Simple "
            "one.",
            "Le tir automatique figure parmi les actions complexes, mais la rafale longue, qui en relève, ne prend "
            "qu'une action simple.",
        ),
        Text("Only the ten-round burst is a Complex Action.", "Seule la rafale de dix balles est une action complexe."),
    ),
    Ruling(
        "full-burst",
        Text("Full burst", "Rafale automatique"),
        "ranged#bursts",
        Text(
            "The prose gives a full burst +5 to the DV or −5 to the defence, like a long one. The defence table says "
            "−9.",
            "Le texte donne à la rafale automatique +5 à la VD ou −5 à la défense, comme à la longue. La table de "
            "défense indique −9.",
        ),
        Text(
            "+9 and −9: one for each bullet after the first, as with the other bursts.",
            "+9 et −9 : un point par balle après la première, comme pour les autres rafales.",
        ),
        Text("+5 and −5, as the prose says.", "+5 et −5, comme dans le texte."),
    ),
    Ruling(
        "recoil",
        Text("Recoil adds up", "Cumul du recul"),
        "ranged#recoil",
        Text(
            "A second burst costs −3 or −6. The prose calls that additional; the table does not.",
            "Une deuxième rafale coûte −3 ou −6. Le texte parle d'un malus supplémentaire, la table non.",
        ),
        Text(
            "Recoil is a running total: the bullets fired this phase, less one. Take compensation off that, down to "
            "0, then double the rest for a heavy weapon.",
            "Le recul se cumule : c'est le nombre de balles de la phase, moins une. On en retire la compensation, "
            "jusqu'à 0, puis on double le reste pour une arme lourde.",
        ),
        Text("The second burst takes a flat −3 or −6.", "La deuxième rafale subit seulement −3 ou −6."),
    ),
    Ruling(
        "split-pool",
        Text("Splitting a pool", "Partage d'une réserve"),
        "ranged#modifiers",
        Text(
            "Two guns, or several targets in melee, split the pool. Nothing says how.",
            "Deux armes à feu, ou plusieurs cibles en mêlée, partagent la réserve. Rien ne dit comment.",
        ),
        Text(
            "Split it evenly, rounding down, then apply the modifiers to each share.",
            "On fait des parts égales, arrondies à l'inférieur, puis on applique les modificateurs à chacune.",
        ),
        Text("The player shares the dice out freely.", "Le joueur répartit les dés à sa guise."),
    ),
    Ruling(
        "gyro",
        Text("Gyro mount", "Gyrostabilisateur"),
        "ranged#recoil",
        Text(
            "Its rating comes off the recoil or the movement modifier.",
            "Son indice se retire du recul ou du malus de mouvement.",
        ),
        Text(
            "Its points go first to the recoil that compensation leaves, before any doubling. The rest offsets "
            "running or a moving vehicle.",
            "Ses points vont d'abord au recul que laisse la compensation, avant tout doublement. Le reste compense "
            "la course ou le véhicule en marche.",
        ),
        Text("It serves for one or the other, never both.", "Il sert à l'un ou à l'autre, jamais aux deux."),
    ),
    Ruling(
        "blind-fire",
        Text("Blind fire in the dark", "Tir au jugé dans le noir"),
        "ranged#sight",
        Text(
            "Blind fire and poor visibility each have a row, and nothing says if they add up.",
            "Le tir au jugé et la visibilité ont chacun leur ligne, et rien ne dit s'ils se cumulent.",
        ),
        Text(
            "Blind fire replaces the visibility modifier: the shooter is not relying on sight.",
            "Le tir au jugé remplace le malus de visibilité : le tireur ne compte plus sur sa vue.",
        ),
        Text("They add up.", "Ils se cumulent."),
    ),
    Ruling(
        "charge",
        Text("Receiving a charge", "Recevoir une charge"),
        "melee#modifiers",
        Text(
            "The melee table gives +1 when the defender receives a charge, without naming the pool.",
            "La table de mêlée accorde +1 quand le défenseur reçoit une charge, sans dire à quelle réserve.",
        ),
        Text("The die goes to the defence pool.", "Le dé va à la réserve de défense."),
        Text(
            "It goes to the defender's own attack on the one who charges.",
            "Il va à l'attaque que le défenseur porte à celui qui charge.",
        ),
    ),
    Ruling(
        "escape",
        Text("Breaking a hold", "Se dégager d'une prise"),
        "melee#hold",
        Text(
            "The victim must beat the opponent's hits. Nothing says which hits.",
            "La victime doit battre les succès de l'adversaire. Rien ne dit lesquels.",
        ),
        Text(
            "The net hits of the attack that made the hold.",
            "Les succès excédentaires de l'attaque qui a établi la prise.",
        ),
        Text("The hits of a fresh roll by the holder.", "Ceux d'un nouveau jet de celui qui tient."),
    ),
    Ruling(
        "untrained-defence",
        Text("Defending without the skill", "Se défendre sans compétence"),
        "defence#pool",
        Text(
            "A test without the skill is at −1. Nothing says if that holds for a defence, which can be Reaction alone.",
            "Un test sans la compétence se fait à −1. Rien ne dit si cela vaut pour la défense, qui peut se jouer "
            "avec la seule Réaction.",
        ),
        Text(
            "A missing skill adds no dice, and costs none.",
            "Une compétence absente n'ajoute aucun dé, et n'en retire pas.",
        ),
        Text("The defence is at −1, like any other test.", "La défense se fait à −1, comme tout autre test."),
    ),
    Ruling(
        "full-parry",
        Text("Full parry", "Parade totale"),
        "defence#full",
        Text(
            "The pool is written as Reaction + Melee × 2, without brackets.",
            "La réserve s'écrit Réaction + Mêlée × 2, sans parenthèses.",
        ),
        Text("Only the melee skill is doubled.", "Seule la compétence de mêlée est doublée."),
        Text("Both are doubled.", "Les deux sont doublées."),
    ),
    Ruling(
        "acrobatic",
        Text("Acrobatic defence", "Défense acrobatique"),
        "defence#full",
        Text(
            "Gymnastics is added to the pool for dodging, which could be the ordinary pool or the full dodge.",
            "La Gymnastique s'ajoute à la réserve d'esquive, qui peut être la réserve ordinaire ou celle de "
            "l'esquive totale.",
        ),
        Text(
            "It is added to the ordinary pool. The three full defences do not combine.",
            "Elle s'ajoute à la réserve ordinaire. Les trois défenses totales ne se combinent pas.",
        ),
        Text("It is added to a full dodge.", "Elle s'ajoute à l'esquive totale."),
    ),
)
