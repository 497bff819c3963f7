"""Rulings on tests and Edge."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "untrained-cap",
        Text("Cap without the skill", "Plafond sans compétence"),
        "tests#cap",
        Text(
            "A character may roll without the skill, but twice a skill of 0 allows no hit.",
            "On peut tenter un test sans la compétence, mais le double de 0 ne laisse aucun succès.",
        ),
        Text("The cap is 1 hit.", "Le plafond est de 1 succès."),
        Text("The cap is twice the attribute.", "Le plafond vaut le double de l'attribut."),
    ),
    Ruling(
        "edge-cap",
        Text("Edge and the cap", "Chance et plafond"),
        "tests#cap",
        Text("Nothing says whether Edge lifts the hit cap.", "Rien ne dit si la Chance lève le plafond de succès."),
        Text("The cap holds when Edge is spent.", "Le plafond tient même quand on dépense de la Chance."),
        Text("Edge lifts it.", "La Chance le lève."),
    ),
    Ruling(
        "glitch-dice",
        Text("Dice that can glitch", "Dés d'une complication"),
        "tests#glitches",
        Text(
            "A glitch is counted on the pool. Extra dice are not mentioned.",
            "La complication se compte sur la réserve. Les dés en plus ne sont pas évoqués.",
        ),
        Text(
            "Edge dice are part of the pool. Dice rolled for exploding sixes are not.",
            "Les dés de Chance font partie de la réserve. Les dés nés d'un 6 qui explose, non.",
        ),
        Text("Every die rolled counts.", "Tous les dés lancés comptent."),
    ),
    Ruling(
        "pool-floor",
        Text("Empty pool", "Réserve vide"),
        "tests#test",
        Text(
            "Nothing says in what order modifiers apply, or what a negative pool does.",
            "Rien ne précise l'ordre des modificateurs, ni le sort d'une réserve négative.",
        ),
        Text(
            "Add up all the modifiers first. A pool of 0 or less is rolled only with Edge.",
            "On additionne d'abord tous les modificateurs. Une réserve de 0 ou moins ne se lance qu'avec la Chance.",
        ),
    ),
    Ruling(
        "extended-glitch",
        Text("Glitch in an extended test", "Complication en test étendu"),
        "tests#extended",
        Text(
            "A glitch costs 1d6 hits, while a critical glitch costs nothing unless the GM wishes.",
            "Une complication coûte 1d6 succès, alors qu'un échec critique ne coûte rien, sauf si le MJ y tient.",
        ),
        Text(
            "Both cost 1d6 hits, taken off before the total is compared with the threshold. The total never drops "
            "below 0.",
            "Les deux coûtent 1d6 succès, retirés avant de comparer le total au seuil. Le total ne descend pas sous 0.",
        ),
        Text("A critical glitch loses no hits.", "L'échec critique ne retire aucun succès."),
    ),
    Ruling(
        "group-test",
        Text("Size of a group", "Taille d'un groupe"),
        "tests#group",
        Text(
            "The best pool gains a die for each guard in the group, up to 5.",
            "La meilleure réserve gagne un dé par garde du groupe, jusqu'à 5.",
        ),
        Text(
            "One die for each guard beyond the first, and +5 at most.",
            "Un dé par garde au-delà du premier, et +5 au plus.",
        ),
        Text("The guard who rolls counts too.", "Le garde qui lance les dés compte aussi."),
    ),
    Ruling(
        "extended-rolls",
        Text("Rolls of an extended test", "Jets d'un test étendu"),
        "tests#extended",
        Text(
            "The skill sets the number of rolls. The example gives a skill of 6 six rolls of six dice, with no "
            "attribute.",
            "La compétence fixe le nombre de jets. L'exemple accorde six jets de six dés à une compétence de 6, sans "
            "attribut.",
        ),
        Text(
            "Each roll uses the whole pool and has its own hit cap. A character without the skill gets one roll.",
            "Chaque jet utilise toute la réserve et a son propre plafond de succès. Sans la compétence, on a droit à "
            "un jet.",
        ),
        Text("Only the skill's dice are rolled.", "On ne lance que les dés de la compétence."),
    ),
    Ruling(
        "teamwork",
        Text("Several helpers", "Plusieurs assistants"),
        "tests#teamwork",
        Text(
            "Helpers' critical glitches raise the threshold by 1. Nothing says if that is once or for each, nor how "
            "the hit cap applies.",
            "Les échecs critiques des assistants relèvent le seuil de 1. On ne sait pas si c'est une fois ou pour "
            "chacun, ni comment joue le plafond.",
        ),
        Text(
            "Each critical glitch adds 1. The cap bounds the leader's own roll, not the hits that helpers bring.",
            "Chaque échec critique ajoute 1. Le plafond borne le jet du chef d'équipe, pas les succès qu'on lui "
            "apporte.",
        ),
        Text(
            "The threshold rises once, and the cap bounds the total.",
            "Le seuil ne monte qu'une fois, et le plafond borne le total.",
        ),
    ),
    Ruling(
        "long-shot",
        Text("Sixes on a long shot", "Les 6 de la dernière chance"),
        "edge#uses",
        Text(
            "Sixes explode when Edge dice are added before or after a roll. The long shot is a separate use, and "
            "explosions are not mentioned.",
            "Les 6 explosent quand on ajoute la Chance avant ou après un jet. La dernière chance est un usage à "
            "part, où il n'en est pas question.",
        ),
        Text("They do not explode on a long shot.", "Ils n'explosent pas sur un test de la dernière chance."),
        Text("They explode, like any Edge dice.", "Ils explosent, comme sur tout dé de Chance."),
    ),
)
