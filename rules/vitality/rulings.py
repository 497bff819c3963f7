"""What the damage page leaves open, and how we read it."""

from rules.core import Ruling, Text

RULINGS = (
    Ruling(
        "die",
        Text("The test die", "Le dé des tests"),
        "attack#attack",
        Text(
            "A roll succeeds at or under the skill. The die is not named, and no roll is described for a dodge, a "
            "block or Flexibility.",
            "Un jet réussit s'il ne dépasse pas la compétence. Le dé n'est pas nommé, et aucun jet n'est décrit pour "
            "l'esquive, le blocage ou la Souplesse.",
        ),
        Text(
            "You choose a d20 or a d100. All these rolls work in the same way, and no face succeeds or fails by "
            "itself.",
            "Vous choisissez le d20 ou le d100. Tous ces jets fonctionnent de la même façon, et aucune face ne "
            "réussit ni n'échoue d'office.",
        ),
    ),
    Ruling(
        "circumstances",
        Text("Bonuses and advantage", "Bonus et avantage"),
        "attack#circumstances",
        Text(
            "The GM may give an advantage, a disadvantage, a bonus or a penalty. None of them is defined.",
            "Le MJ peut donner un avantage, un désavantage, un bonus ou un malus. Aucun n'est défini.",
        ),
        Text(
            "A bonus or penalty changes the skill. Our odds leave advantage and disadvantage out, since we do not "
            "know what they do.",
            "Un bonus ou un malus modifie la compétence. Nos probabilités ignorent l'avantage et le désavantage, "
            "faute de savoir ce qu'ils font.",
        ),
    ),
    Ruling(
        "spend-order",
        Text("Paying for a defence", "Coût d'une défense"),
        "attack#defence",
        Text(
            "The table lists the defences that unspent actions allow, but not which action each one uses.",
            "La table donne les défenses permises par les actions restantes, sans dire laquelle chacune consomme.",
        ),
        Text(
            "A dodge spends movement first. Each attack allows one defence, and a failed defence is spent too.",
            "L'esquive consomme d'abord le mouvement. On ne tente qu'une défense par attaque, et une défense ratée "
            "coûte aussi son action.",
        ),
    ),
    Ruling(
        "refresh",
        Text("When actions come back", "Retour des actions"),
        "attack#defence",
        Text(
            "The page does not say when spent actions return.",
            "La page ne dit pas quand reviennent les actions dépensées.",
        ),
        Text(
            "At the start of each round. An action spent on defence before your turn is missing from that turn.",
            "Au début de chaque round. Une action dépensée en défense avant votre tour vous manquera pendant ce tour.",
        ),
        Text("At the start of your own turn.", "Au début de votre propre tour."),
    ),
    Ruling(
        "initiative",
        Text("Order of play", "Ordre de jeu"),
        "attack#defence",
        Text(
            "Initiative is named, but the page does not say how it is set.",
            "L'initiative est citée, mais la page ne dit pas comment on la fixe.",
        ),
        Text(
            "You supply the numbers. The highest goes first, and ties go to whoever was listed first. A newcomer "
            "whose place has gone by waits for the next round.",
            "Vous fournissez les valeurs. La plus haute commence ; à égalité, le premier inscrit. Un nouveau venu "
            "dont la place est passée attend le round suivant.",
        ),
    ),
    Ruling(
        "unblockable",
        Text("Which attacks pierce", "Attaques perforantes"),
        "attack#limits",
        Text(
            "Piercing attacks and explosions cannot be blocked without equipment. Piercing is also the name of one "
            "damage type.",
            "Sans équipement, on ne bloque ni les attaques perforantes ni les explosions. Or Perforant est aussi le "
            "nom d'un type de dégâts.",
        ),
        Text(
            "This covers piercing, powder and Pils damage, besides explosive.",
            "Cela vise les dégâts perforants, de poudre et de Pils, en plus des explosifs.",
        ),
        Text("Only the piercing type, besides explosive.", "Seulement le type Perforant, en plus des explosifs."),
    ),
    Ruling(
        "no-defence",
        Text("NPCs who do not roll", "PNJ sans jet de défense"),
        "attack#npcs",
        Text("Successful attacks hit such NPCs outright.", "Les attaques réussies touchent ces PNJ d'office."),
        Text(
            "The attack roll is still made. Only the defence is skipped.",
            "On lance quand même l'attaque. Seul le jet de défense disparaît.",
        ),
    ),
    Ruling(
        "critical-defence",
        Text("Critical defences", "Défenses critiques"),
        "attack#criticals",
        Text(
            "Their effects are marked as needing rebalancing. Neither the critical range nor the timing of an "
            "initiative swap is given.",
            "Leurs effets sont signalés comme restant à équilibrer. Ni la plage de critique ni le moment de "
            "l'échange d'initiative ne sont donnés.",
        ),
        Text(
            "You supply the range, as the highest roll that is critical. A swap holds from the next round.",
            "Vous fournissez la plage, sous la forme du plus haut résultat critique. L'échange vaut à partir du "
            "round suivant.",
        ),
        Text("The swap is immediate.", "L'échange est immédiat."),
    ),
    Ruling(
        "armour-points",
        Text("Points per armour level", "Points par niveau d'armure"),
        "damage#hit",
        Text(
            "Armour is subtracted in points, but ignored and worn in levels and half-levels. No rate is given.",
            "L'armure se soustrait en points, mais s'ignore et se dégrade en niveaux et demi-niveaux. Aucun taux "
            "n'est donné.",
        ),
        Text(
            "You set the points per level, 1 unless you change it. Multiply by the levels that are not ignored, and "
            "round down.",
            "Vous fixez les points par niveau, 1 par défaut. On les multiplie par les niveaux non ignorés, en "
            "arrondissant à l'inférieur.",
        ),
        Text("Round up.", "Arrondir au supérieur."),
    ),
    Ruling(
        "wear-order",
        Text("When armour wears", "Moment de l'usure"),
        "damage#wear",
        Text(
            "The page does not say whether armour wears before or after it stops the hit.",
            "La page ne dit pas si l'armure se dégrade avant ou après avoir arrêté le coup.",
        ),
        Text(
            "It wears afterwards, even if no damage got through, and never below 0.",
            "Elle se dégrade après, même si aucun dégât n'est passé, et jamais sous 0.",
        ),
        Text(
            "It wears first, so the same hit already meets less armour.",
            "Elle se dégrade d'abord, et le coup rencontre déjà une armure amoindrie.",
        ),
    ),
    Ruling(
        "who-wears",
        Text("Which types wear armour", "Types qui usent l'armure"),
        "damage#wear",
        Text(
            "Electricity is said to spare armour, as if the other types all harmed it.",
            "Il est précisé que l'électricité épargne l'armure, comme si tous les autres types l'abîmaient.",
        ),
        Text(
            "Only powder, Pils and corrosive damage wear it: they alone have a figure.",
            "Seuls la poudre, le Pils et le corrosif la dégradent : eux seuls ont un chiffre.",
        ),
        Text("Every type but electric wears it.", "Tous les types la dégradent, sauf l'électrique."),
    ),
    Ruling(
        "burnt",
        Text("Burnt through armour", "Brûlé malgré l'armure"),
        "damage#types",
        Text(
            "Burning damage inflicts the burnt state. The page does not describe it, or say whether armour prevents "
            "it.",
            "Les dégâts brûlants infligent l'état brûlé. La page ne le décrit pas, et ne dit pas si l'armure en "
            "préserve.",
        ),
        Text(
            "Any burning hit inflicts it. What it does is up to the GM.",
            "Tout coup brûlant l'inflige. Ses effets sont laissés au MJ.",
        ),
        Text("Only a hit that gets through the armour.", "Seulement un coup qui passe l'armure."),
    ),
    Ruling(
        "wound",
        Text("When a hit wounds", "Quand un coup blesse"),
        "damage#wounds",
        Text(
            "A wound follows when vitality lands in a wound zone. The zones are on a page that we do not have.",
            "Il y a blessure quand la vitalité aboutit dans une zone de blessure. Les zones figurent sur une page "
            "que nous n'avons pas.",
        ),
        Text(
            "Each hit that deals damage and ends in a wound zone causes a wound. You supply the zones. Minions get "
            "narration only.",
            "Chaque coup qui fait des dégâts et aboutit dans une zone de blessure en cause une. Vous fournissez les "
            "zones. Pour un sbire, on se contente de raconter.",
        ),
        Text("Only a hit that enters a new zone.", "Seulement un coup qui fait changer de zone."),
    ),
    Ruling(
        "healing",
        Text("No vitality left, and healing", "Vitalité épuisée et soins"),
        "damage#wounds",
        Text(
            "Coma, death and healing are on pages that we do not have.",
            "Le coma, la mort et les soins figurent sur des pages que nous n'avons pas.",
        ),
        Text(
            "The encounter tracker lets vitality go below 0, and keeps that character in the order until the GM "
            "removes them. Healing stops at the starting vitality, and removes no wound.",
            "Le suivi de combat laisse la vitalité passer sous 0, et garde le personnage dans l'ordre de jeu tant "
            "que le MJ ne l'en retire pas. Les soins s'arrêtent à la vitalité de départ, et n'effacent aucune "
            "blessure.",
        ),
    ),
    Ruling(
        "fall",
        Text("Between two heights", "Entre deux hauteurs"),
        "falls#fall",
        Text(
            "The bands are in whole metres, and armour is not mentioned.",
            "Les tranches sont en mètres entiers, et l'armure n'est pas mentionnée.",
        ),
        Text(
            "Drop the fraction of a metre. Armour does not help.",
            "On ignore la fraction de mètre. L'armure ne protège pas.",
        ),
        Text("Round the height up.", "Arrondir la hauteur au mètre supérieur."),
    ),
)
