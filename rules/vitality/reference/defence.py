"""The defences still open, and the tables of what limits them."""

from rules.core import Flag, Output, Row, Table, Text, Values, Working, calculator
from rules.vitality import combat, t, terms
from rules.vitality.reference.shared import EFFECT, EXCEPTIONS, TYPE, explain_block, explain_dodge

DEFENCES = {"dodge": terms.DODGE, "block": terms.BLOCK}
COVERS = {"partial": t("Partial"), "solid": t("Solid")}
_DEFENCE = t("Defence")
_UNSPENT = {
    combat.Actions(): ("both", t("Both")),
    combat.Actions(movement=False): ("main", t("Main action only")),
    combat.Actions(main=False): ("movement", t("Movement action only")),
    combat.Actions(movement=False, main=False): ("none", t("Neither")),
}


def _options(actions: combat.Actions, threat: combat.Threat) -> Text:
    """Everything that these actions can still pay for."""
    dodges, block = combat.max_dodges(actions, threat), combat.can_block(actions, threat)
    if dodges > 1 and block:
        return t("Dodge twice, or dodge once and block once")
    if dodges > 1:
        return t("Dodge twice")
    if dodges:
        return t("Dodge or block, once") if block else t("Dodge once")
    return t("Block once") if block else t("No defence")


defences = Table(
    "defences",
    t("Defences left"),
    (t("Unspent actions"), t("The target can")),
    lambda: (Row(key, (name, _options(actions, combat.Threat()))) for actions, (key, name) in _UNSPENT.items()),
    rulings=["spend-order"],
)

defence_limits = Table(
    "defence_limits",
    t("What gets past a defence"),
    (_DEFENCE, t("No use against")),
    lambda: [
        Row(
            "block",
            (
                terms.BLOCK,
                t(
                    "Piercing, powder or Pils damage, explosions, heavy falling objects and some magic, unless you "
                    "have suitable equipment."
                ),
            ),
        ),
        Row(
            "dodge",
            (
                terms.DODGE,
                t("The rare attack that is too large: a bomb, or a grenade with nowhere to run."),
            ),
        ),
    ],
    rulings=["unblockable"],
)

critical_defences = Table(
    "critical_defences",
    t("What a critical defence wins"),
    (_DEFENCE, EFFECT),
    lambda: [
        Row(
            "block",
            (
                terms.BLOCK,
                t("Attack in return, at no cost in actions and with no extra bonus. Your opponent cannot dodge."),
            ),
        ),
        Row(
            "dodge",
            (
                terms.DODGE,
                t("Either swap initiative with the attacker, or put their next attack at a disadvantage."),
            ),
        ),
    ],
    notes=[t("Our source marks these effects as provisional.")],
    rulings=["critical-defence"],
)

cover = Table(
    "cover",
    t("Taking cover"),
    (terms.COVER, t("Effect on a shot (Precision roll)")),
    lambda: [
        Row("partial", (COVERS["partial"], t("The shooter has a disadvantage."))),
        Row(
            "solid",
            (
                COVERS["solid"],
                t("No shot can hit, unless the shooter finds a line of fire."),
            ),
        ),
    ],
)


@calculator(
    "defence",
    t("Defences still open"),
    rule="attack#defence",
    inputs=[
        Flag("movement", t("Movement action unspent")),
        Flag("main", t("Main action unspent")),
        TYPE,
        *EXCEPTIONS,
    ],
    outputs=[
        Output("max_dodges", t("Dodges left"), main=True),
        Output("can_block", t("Can block"), main=True),
    ],
    example={"movement": True, "main": True, "type": "slashing"},
)
def defences_open(
    work: Working, movement: bool, main: bool, type: str, equipped: bool, unblockable: bool, undodgeable: bool
) -> Values:
    actions = combat.Actions(movement, main)
    work.say(t("Each unspent action pays for one dodge. The main action can pay for a block instead."))
    threat = combat.Threat(explain_dodge(work, undodgeable), explain_block(work, type, equipped, unblockable))
    work.highlight("defences", _UNSPENT[actions][0])
    work.conclude(t("{options}.", options=_options(actions, threat)))
    if choices := combat.open_defences(actions, threat):
        work.say(
            t("The target can try only one defence against each attack. It costs its action even if it fails."),
            ruling="spend-order",
        )
        work.listing(
            t("What it leaves for the next attack"),
            (t("Now"), t("Afterwards")),
            (
                (DEFENCES[choice], _options(combat.after_defence(actions, choice), combat.Threat()))
                for choice in choices
            ),
        )
    return {"max_dodges": combat.max_dodges(actions, threat), "can_block": combat.can_block(actions, threat)}
