"""The defences still open, and the tables of what limits them."""

from rules.core import Flag, Output, Row, Table, Text, Values, Working, calculator
from rules.vitality import combat, terms
from rules.vitality.reference.shared import EFFECT, EXCEPTIONS, TYPE, explain_block, explain_dodge

DEFENCES = {"dodge": terms.DODGE, "block": terms.BLOCK}
COVERS = {"partial": Text("Partial", "Partiel"), "solid": Text("Solid", "Solide")}
_DEFENCE = Text("Defence", "Défense")
_UNSPENT = {
    combat.Actions(): ("both", Text("Both", "Les deux")),
    combat.Actions(movement=False): ("main", Text("Main only", "La principale")),
    combat.Actions(main=False): ("movement", Text("Movement only", "Le mouvement")),
    combat.Actions(movement=False, main=False): ("none", Text("Neither", "Aucune")),
}


def _options(actions: combat.Actions, threat: combat.Threat) -> Text:
    """Everything that these actions can still pay for."""
    dodges, block = combat.max_dodges(actions, threat), combat.can_block(actions, threat)
    if dodges > 1 and block:
        return Text(
            "Dodge twice, or dodge once and block once", "Esquiver deux fois, ou faire une esquive et un blocage"
        )
    if dodges > 1:
        return Text("Dodge twice", "Esquiver deux fois")
    if dodges:
        return (
            Text("Dodge or block, once", "Esquiver ou bloquer, une fois")
            if block
            else Text("Dodge once", "Esquiver une fois")
        )
    return Text("Block once", "Bloquer une fois") if block else Text("No defence", "Aucune défense")


defences = Table(
    "defences",
    Text("Defences left", "Défenses restantes"),
    (Text("Unspent actions", "Actions restantes"), Text("The target can", "La cible peut")),
    lambda: (Row(key, (name, _options(actions, combat.Threat()))) for actions, (key, name) in _UNSPENT.items()),
    rulings=["spend-order"],
)

defence_limits = Table(
    "defence_limits",
    Text("What gets past a defence", "Ce qui déjoue une défense"),
    (_DEFENCE, Text("No use against", "Inutile contre")),
    lambda: [
        Row(
            "block",
            (
                terms.BLOCK,
                Text(
                    "Piercing, powder, Pils, explosions, heavy falling objects and some magic, unless you have "
                    "suitable equipment.",
                    "Le perforant, la poudre, le Pils, les explosions, les objets lourds qui tombent et certaines "
                    "magies, sauf équipement adapté.",
                ),
            ),
        ),
        Row(
            "dodge",
            (
                terms.DODGE,
                Text(
                    "The rare attack that is too large: a bomb, or a grenade with nowhere to run.",
                    "Les rares attaques trop vastes : une bombe, ou une grenade quand on n'a nulle part où fuir.",
                ),
            ),
        ),
    ],
    rulings=["unblockable"],
)

critical_defences = Table(
    "critical_defences",
    Text("What a critical defence wins", "Ce que rapporte une défense critique"),
    (_DEFENCE, EFFECT),
    lambda: [
        Row(
            "block",
            (
                terms.BLOCK,
                Text(
                    "Strike back for free, with no extra bonus. The attacker cannot dodge.",
                    "Ripostez gratuitement, sans bonus en plus. L'attaquant ne peut pas esquiver.",
                ),
            ),
        ),
        Row(
            "dodge",
            (
                terms.DODGE,
                Text(
                    "Either swap initiative with the attacker, or put their next attack at a disadvantage.",
                    "Au choix : troquez votre initiative contre celle de l'attaquant, ou désavantagez sa prochaine "
                    "attaque.",
                ),
            ),
        ),
    ],
    notes=[Text("The source marks these effects as provisional.", "La source donne ces effets pour provisoires.")],
    rulings=["critical-defence"],
)

cover = Table(
    "cover",
    Text("Taking cover", "Se mettre à l'abri"),
    (terms.COVER, Text("Effect on a Precision roll", "Effet sur un jet de Précision")),
    lambda: [
        Row("partial", (COVERS["partial"], Text("The shooter has a disadvantage.", "Le tireur est désavantagé."))),
        Row(
            "solid",
            (
                COVERS["solid"],
                Text(
                    "No shot can hit, unless the shooter finds a line of fire.",
                    "Aucun tir ne touche, sauf si le tireur trouve un angle.",
                ),
            ),
        ),
    ],
)


@calculator(
    "defence",
    Text("Defences still open", "Défenses encore possibles"),
    rule="attack#defence",
    inputs=[
        Flag("movement", Text("Movement action unspent", "Il reste l'action de mouvement")),
        Flag("main", Text("Main action unspent", "Il reste l'action principale")),
        TYPE,
        *EXCEPTIONS,
    ],
    outputs=[
        Output("max_dodges", Text("Dodges left", "Esquives possibles"), main=True),
        Output("can_block", Text("Can block", "Blocage possible"), main=True),
    ],
    example={"movement": True, "main": True, "type": "slashing"},
)
def defences_open(
    work: Working, movement: bool, main: bool, type: str, equipped: bool, unblockable: bool, undodgeable: bool
) -> Values:
    actions = combat.Actions(movement, main)
    work.say(
        Text(
            "Each unspent action pays for one dodge. The main action can pay for a block instead.",
            "Chaque action restante paie une esquive. L'action principale peut payer un blocage à la place.",
        )
    )
    threat = combat.Threat(explain_dodge(work, undodgeable), explain_block(work, type, equipped, unblockable))
    work.highlight("defences", _UNSPENT[actions][0])
    work.conclude(Text("{options}.", "{options}.", options=_options(actions, threat)))
    if choices := combat.open_defences(actions, threat):
        work.say(
            Text(
                "One defence an attack. It costs its action even if it fails.",
                "Une seule défense par attaque. Même ratée, elle coûte son action.",
            ),
            ruling="spend-order",
        )
        work.listing(
            Text("What it leaves for the next attack", "Ce qui reste pour l'attaque suivante"),
            (Text("Now", "Maintenant"), Text("Afterwards", "Ensuite")),
            (
                (DEFENCES[choice], _options(combat.after_defence(actions, choice), combat.Threat()))
                for choice in choices
            ),
        )
    return {"max_dodges": combat.max_dodges(actions, threat), "can_block": combat.can_block(actions, threat)}
