"""Where the spot rules are silent or disagree with themselves, and what we do about it."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "special-rounding",
        Text("Rounding a special success", "Arrondi de la réussite spéciale"),
        "rolls#degrees",
        Text(
            "The SRD's prose rounds a fifth of the chance up. Its table rounds to the nearest.",
            "Dans le SRD, le texte arrondit le cinquième des chances au supérieur, et la table au plus proche.",
        ),
        Text(
            "Follow the table: 62% is special up to 12, and 63% up to 13.",
            "On suit la table : la réussite spéciale va jusqu'à 12 pour 62 %, jusqu'à 13 pour 63 %.",
        ),
        Text("Round up.", "Arrondir au supérieur."),
    ),
    Ruling(
        "extreme-rolls",
        Text("The ends of the d100", "Les extrêmes du d100"),
        "rolls#degrees",
        Text(
            "01–05 always succeeds. We could not confirm that 96–00 always fails in the SRD, and our fumble bands "
            "above 50% extend the pattern of the lower ones.",
            "De 01 à 05, on réussit toujours. Nous n'avons pas pu confirmer que 96–00 échoue toujours dans le SRD, "
            "et nos seuils de maladresse au-delà de 50 % prolongent la suite des premiers.",
        ),
        Text(
            "01–05 passes any skill or CON roll, even at 0%. Only a fumble overrides a high skill, so 100% or more "
            "fails on 00 alone. A CON roll has no fumble, and is certain at 100%.",
            "De 01 à 05, tout test de compétence ou de CON réussit, même à 0 %. Seule la maladresse met en échec une "
            "haute compétence : dès 100 %, on ne rate que sur 00. Un test de CON ignore la maladresse, et à 100 % il "
            "est acquis.",
        ),
        Text("96–00 fails on any roll.", "Tout test échoue de 96 à 00."),
    ),
    Ruling(
        "stacking",
        Text("Several modifiers", "Cumul des modificateurs"),
        "rolls#roll",
        Text(
            "Nothing says how Easy, Difficult and flat modifiers combine.",
            "Rien ne dit comment combiner Facile, Difficile et les modificateurs fixes.",
        ),
        Text(
            "Several reasons to be Easy count once, and so do several reasons to be Difficult. Easy and Difficult "
            "then cancel. Flat modifiers come last, and the chance stops at 0.",
            "Plusieurs raisons d'être Facile ne comptent qu'une fois ; de même pour Difficile. Facile et Difficile "
            "s'annulent ensuite. Les modificateurs fixes viennent en dernier, sans descendre sous 0.",
        ),
    ),
    Ruling(
        "resistance-edges",
        Text("A gap of 10 or more", "Écart de 10 ou plus"),
        "rolls#resistance",
        Text(
            "The table runs from 5% to 95%. It has no figure from a gap of 10.",
            "La table va de 5 % à 95 %. À partir de 10 points d'écart, elle ne donne plus rien.",
        ),
        Text("The result is automatic: 0% or 100%.", "Le résultat est automatique : 0 % ou 100 %."),
        Text("01 still succeeds and 00 still fails.", "01 réussit quand même, et 00 échoue quand même."),
    ),
    Ruling(
        "special-damage",
        Text("Damage on a special success", "Dégâts d'une réussite spéciale"),
        "combat#attack",
        Text(
            "The spot rules do not say what a special success adds to an attack, nor how a parry or a Dodge is "
            "settled.",
            "Les règles ponctuelles ne disent ni ce qu'une réussite spéciale apporte à une attaque, ni comment se "
            "règlent parade et Esquive.",
        ),
        Text(
            "Our figures are for ordinary damage, against a target who does not defend. A special success is "
            "reported, and its effect is yours to apply.",
            "Nos chiffres valent pour des dégâts ordinaires, sur une cible qui ne se défend pas. La réussite "
            "spéciale est signalée ; à vous d'en appliquer l'effet.",
        ),
    ),
    Ruling(
        "ambush",
        Text("Springing an ambush", "Réussir une embuscade"),
        "combat#ambush",
        Text(
            "Spotting an ambush is an opposed roll, which the chapter does not explain. Only ranged attacks are "
            "called Easy.",
            "Repérer une embuscade est un test opposé, que le chapitre n'explique pas. Seuls les tirs y sont dits "
            "Faciles.",
        ),
        Text(
            "The attacker must succeed, and the GM settles the case where the target succeeds too. In melee the "
            "attacks keep their usual chance: the gain is a round with no blow in return.",
            "L'attaquant doit réussir ; si la cible réussit aussi, le meneur tranche. En mêlée, les attaques gardent "
            "leurs chances habituelles : on y gagne un round sans riposte.",
        ),
        Text("A melee ambush is Easy too.", "L'embuscade en mêlée est Facile elle aussi."),
    ),
    Ruling(
        "through-cover",
        Text("Shooting through cover", "Tir à travers la couverture"),
        "combat#cover",
        Text(
            "A shot that would have hit in the open strikes the cover, and the GM decides whether it goes through.",
            "Un tir qui aurait touché à découvert frappe la couverture, et le meneur décide s'il la traverse.",
        ),
        Text(
            "What goes through reaches the target, less the cover's points and then armour. A shot that is already "
            "Difficult loses no chance to cover, and so never strikes it.",
            "Ce qui traverse atteint la cible, moins les points de la couverture, puis l'armure. Un tir déjà "
            "Difficile ne perd rien de plus à cause de la couverture : il ne la frappe donc jamais.",
        ),
        Text(
            "Any roll between the final chance and the full skill strikes the cover.",
            "Tout jet compris entre les chances finales et la compétence entière frappe la couverture.",
        ),
    ),
    Ruling(
        "total-darkness",
        Text("Total darkness", "Obscurité totale"),
        "combat#darkness",
        Text(
            "Rolls use POW as a percentage or are Difficult, whichever is lower. No multiplier is given.",
            "On retient le plus bas du POU, pris comme un pourcentage, et du test Difficile. Aucun multiplicateur "
            "n'est donné.",
        ),
        Text(
            "Take the lower of POW × 1 and the Difficult chance. The limit holds even when Easy cancels Difficult, "
            "and flat modifiers come after it.",
            "On prend le plus bas de POU × 1 et des chances Difficiles. Ce plafond tient même si Facile annule "
            "Difficile, et les modificateurs fixes s'appliquent après lui.",
        ),
        Text("POW × 5.", "POU × 5."),
    ),
    Ruling(
        "into-melee",
        Text("Firing into melee", "Tir dans la mêlée"),
        "combat#melee",
        Text(
            "The chance is reduced by −20%. When the shooter is engaged as well, the shot is Difficult.",
            "Les chances sont réduites de −20 %. Quand le tireur est engagé lui aussi, le tir est Difficile.",
        ),
        Text(
            "Take off 20 points. When the shooter is engaged too, Difficult replaces that penalty.",
            "On retire 20 points. Si le tireur est engagé lui aussi, Difficile remplace ce malus.",
        ),
        Text("Multiply the chance by 0.8.", "Multiplier les chances par 0,8."),
    ),
    Ruling(
        "dex-order",
        Text("Order of DEX ranks", "Ordre des rangs de DEX"),
        "combat#order",
        Text(
            "The chapter gives the cost of drawing or stowing a weapon. It does not give the order of a round, nor "
            "how long the cost lasts.",
            "Le chapitre chiffre le fait de dégainer ou de ranger une arme. Il ne donne ni l'ordre du round, ni la "
            "durée du malus.",
        ),
        Text(
            "The highest rank acts first, and equal ranks act together. Each weapon drawn or stowed counts, for that "
            "round only.",
            "Le rang le plus haut agit d'abord, et les rangs égaux agissent ensemble. Chaque arme dégainée ou rangée "
            "compte, pour ce round seulement.",
        ),
        Text("Break ties by skill or by a roll.", "Départager les égalités à la compétence ou aux dés."),
    ),
    Ruling(
        "dex-rank",
        Text("DEX rank 0 or below", "Rang de DEX nul ou négatif"),
        "combat#order",
        Text(
            "Nothing covers a rank brought down to 0 or below.", "Rien n'est prévu pour un rang qui tombe à 0 ou moins."
        ),
        Text(
            "The character acts last in the round. If there are several, the higher rank still goes first.",
            "Le personnage agit en dernier dans le round. S'ils sont plusieurs, le rang le plus haut passe encore "
            "devant.",
        ),
        Text("The action slips to the next round.", "L'action est reportée au round suivant."),
    ),
    Ruling(
        "in-and-out",
        Text("Joining and leaving a fight", "Entrer dans un combat et en sortir"),
        "combat#order",
        Text(
            "The spot rules do not cover a late arrival, 0 hit points, healing, or how long a knockout lasts.",
            "Les règles ponctuelles ne traitent ni d'une arrivée tardive, ni de 0 point de vie, ni des soins, ni de "
            "la durée d'un KO.",
        ),
        Text(
            "A newcomer acts in the current round, at once if their rank has gone by. Only a knockout takes someone "
            "out of the order, until the GM wakes them. Hit points can go below 0, and healing stops at the full "
            "total.",
            "Un nouveau venu agit dans le round en cours, aussitôt si son rang est passé. Seul un KO fait sortir de "
            "l'ordre de jeu, jusqu'à ce que le meneur y mette fin. Les points de vie peuvent passer sous 0, et les "
            "soins s'arrêtent au total de départ.",
        ),
    ),
    Ruling(
        "knockout-tie",
        Text("Exactly half", "La moitié tout juste"),
        "combat#knockout",
        Text(
            "Damage of exactly half the hit points appears in both outcomes of the French text.",
            "Des dégâts valant tout juste la moitié des points de vie figurent dans les deux issues du texte français.",
        ),
        Text(
            "It takes more than half, as in the English SRD.", "Il faut plus de la moitié, comme dans le SRD anglais."
        ),
        Text("Half is enough.", "La moitié suffit."),
    ),
    Ruling(
        "knockout-miss",
        Text("A blow that fails to knock out", "Coup qui n'assomme pas"),
        "combat#knockout",
        Text(
            "The blow deals minimum damage. Armour is not mentioned again.",
            "Le coup inflige ses dégâts minimaux. Il n'est plus question d'armure.",
        ),
        Text(
            "Take the lowest total that the dice allow, less armour, and never below 0. A die that is subtracted "
            "counts at its highest face.",
            "On prend le plus petit total que permettent les dés, moins l'armure, sans descendre sous 0. Un dé "
            "retranché compte pour sa plus haute face.",
        ),
        Text("Ignore armour.", "Ignorer l'armure."),
    ),
    Ruling(
        "fall",
        Text("Short falls and dodging", "Petites chutes et Esquive"),
        "falls#fall",
        Text(
            "A fall deals 1D6 for each 3 m, rounded up, with no lowest height. A Dodge takes off 1D6.",
            "Une chute vaut 1D6 par tranche de 3 m entamée, sans hauteur minimale. L'Esquive retire 1D6.",
        ),
        Text(
            "Any drop counts. A Dodge removes one die before the roll.",
            "Toute chute compte. L'Esquive enlève un dé avant le jet.",
        ),
        Text("Roll every die, then subtract another 1D6.", "Lancer tous les dés, puis soustraire un autre D6."),
    ),
    Ruling(
        "fall-limits",
        Text("Armour and long falls", "Armure et grandes chutes"),
        "falls#limits",
        Text(
            "The rule mentions neither armour nor a greatest number of dice.",
            "La règle ne parle ni d'armure, ni d'un nombre maximal de dés.",
        ),
        Text(
            "Armour does not help, and the dice have no ceiling.",
            "L'armure ne protège pas, et les dés n'ont pas de plafond.",
        ),
        Text("Subtract armour, as for a blow.", "Retrancher l'armure, comme pour un coup."),
    ),
    Ruling(
        "recovery",
        Text("The recovery multiplier", "Multiplicateur de guérison"),
        "disease#recovery",
        Text(
            "The roll is CON × 2 on day 2 and CON × 3 on day 3, yet the example of bad conditions starts from a "
            "normal roll of CON × 5.",
            "Le test vaut CON × 2 le deuxième jour et CON × 3 le troisième, mais l'exemple des mauvaises conditions "
            "part d'un test normal à CON × 5.",
        ),
        Text(
            "Multiplier = day − bad conditions + medicine, and at least 1. The chance stops at 100%. The example's "
            "conditions are steps on one scale, so only the worst counts.",
            "Multiplicateur = jour − mauvaises conditions + médecine, avec un minimum de 1. Les chances plafonnent à "
            "100 %. Les conditions de l'exemple forment une seule échelle : seule la pire compte.",
        ),
        Text(
            "CON × 5 every day, before conditions and medicine.", "CON × 5 chaque jour, avant conditions et médecine."
        ),
    ),
    Ruling(
        "minor-disease",
        Text("What a minor disease costs", "Coût d'une maladie mineure"),
        "disease#effects",
        Text(
            "A minor disease costs 1 or 2 hit points at most, yet failed rolls are said to cost characteristic points.",
            "Une maladie mineure coûte au plus 1 ou 2 points de vie, et pourtant les échecs sont censés coûter des "
            "points de caractéristique.",
        ),
        Text(
            "Only major diseases drain characteristics.", "Seules les maladies majeures rongent les caractéristiques."
        ),
        Text("Every disease does.", "Toutes les maladies le font."),
    ),
    Ruling(
        "severity",
        Text("Counting the losses", "Décompte des pertes"),
        "disease#severity",
        Text(
            "The severity table is announced but missing. The text ties each loss to a failed roll, while the "
            "English table gives a rate over time.",
            "La table de gravité est annoncée, mais absente. Le texte lie chaque perte à un échec, alors que la "
            "table anglaise donne un rythme.",
        ),
        Text(
            "Catching the disease is the first failure, and costs a point at once. After that, the failures so far "
            "set the rate, and losses add up. This is deadly: the third failure leaves hours to live.",
            "Tomber malade est le premier échec, et coûte aussitôt un point. Ensuite, le nombre d'échecs fixe le "
            "rythme, et les pertes s'additionnent. C'est redoutable : au troisième échec, il ne reste que des heures "
            "à vivre.",
        ),
        Text("Each failed roll costs one point, and no more.", "Chaque échec coûte un point, sans plus."),
    ),
    Ruling(
        "falling-con",
        Text("CON lost to the disease", "CON rongée par la maladie"),
        "disease#severity",
        Text(
            "Nothing says whether lost CON weakens the recovery rolls.",
            "Rien ne dit si la CON perdue affaiblit les tests de guérison.",
        ),
        Text(
            "Recovery rolls keep the CON that the patient had on falling ill. The odds by day assume that the "
            "patient lives to roll.",
            "Les tests de guérison gardent la CON du début de la maladie. Les chances jour par jour supposent que le "
            "malade survit jusqu'au test.",
        ),
        Text("Roll on what is left of CON each morning.", "Tester chaque matin la CON qui reste."),
    ),
    Ruling(
        "antidote",
        Text("What an antidote lowers", "Effet de l'antidote"),
        "poison#antidotes",
        Text(
            "An antidote lowers POT before damage is worked out. The resistance roll is not mentioned, nor an "
            "antidote taken afterwards.",
            "L'antidote réduit la PUI avant le calcul des dégâts. Rien sur le test de résistance, ni sur un antidote "
            "pris après coup.",
        ),
        Text(
            "It lowers POT for the roll too, down to 0. One dose counts, and it must come before the poison.",
            "Il réduit aussi la PUI du test, jusqu'à 0. Une seule dose compte, et elle doit précéder le poison.",
        ),
        Text("It lowers the damage only.", "Il ne réduit que les dégâts."),
    ),
    Ruling(
        "antidote-doses",
        Text("One antidote, several doses", "Un antidote, plusieurs doses"),
        "poison#antidotes",
        Text(
            "Nothing says whether the first dose of poison uses the antidote up.",
            "Rien ne dit si la première dose de poison épuise l'antidote.",
        ),
        Text("It works on every dose taken while it lasts.", "Il agit sur chaque dose reçue tant qu'il fait effet."),
        Text("It works on the first dose only.", "Il n'agit que sur la première dose."),
    ),
)
