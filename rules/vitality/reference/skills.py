"""Any roll under a skill, alone or against an opponent."""

from dataclasses import replace

from rules.core import Chance, Flag, Output, Roll, Values, Whole, Working, calculator, joined
from rules.vitality import combat, t, terms
from rules.vitality.reference import circumstances as around
from rules.vitality.reference import shared

_IF_OPPOSED = ("opposed", (True,))


@calculator(
    "test",
    t("Skill test"),
    rule="attack#tests",
    inputs=[
        shared.DIE,
        Whole("score", terms.SKILL, 0, shared.HIGHEST_SKILL, default=0),
        around.MODIFIER,
        around.CIRCUMSTANCES,
        Flag("opposed", t("Somebody opposes it")),
        Whole("opposing", t("Opponent's skill"), 0, shared.HIGHEST_SKILL, default=0, when=_IF_OPPOSED),
        replace(
            around.MODIFIER,
            name="opposing_modifier",
            label=t("Opponent's bonus or penalty"),
            rare=True,
            when=_IF_OPPOSED,
        ),
        shared.die_input("test_die", t("Skill roll")),
        shared.die_input("opposing_die", t("Opponent's roll"), when=_IF_OPPOSED),
    ],
    outputs=[Output("success", t("Chance of success"), main=True), Output("succeeded", t("Succeeded"))],
    example={"score": 12},
)
def skill_test(
    work: Working,
    die: str,
    score: int,
    modifier: int,
    circumstances: tuple[str, ...],
    opposed: bool,
    opposing: int,
    opposing_modifier: int,
    test_die: Roll,
    opposing_die: Roll,
) -> Values:
    sides, aim, guard = combat.DICE[die], score + modifier, opposing + opposing_modifier if opposed else None
    around.explain(work, circumstances)
    around.explain_modifier(work, score, modifier)
    shared.explain_roll(work, terms.SKILL, aim, sides)
    if guard is not None:
        work.say(t("If that roll succeeds, the opponent rolls to foil it."), ruling="opposed")
        around.explain_modifier(work, opposing, opposing_modifier)
        shared.explain_roll(work, t("Opponent"), guard, sides)
    values: Values = {"success": Chance(combat.attack_odds(aim, guard or 0, sides).landed)}
    if (face := shared.take_test(test_die, aim, sides)) is None:
        return values
    lines = [*around.told(circumstances), shared.roll_line(t("The roll"), face, aim, sides)]
    if guard is None or not combat.succeeds(face, aim):
        values["succeeded"] = combat.succeeds(face, aim)
    elif (reply := shared.take_test(opposing_die, guard, sides)) is None:
        lines.append(t("The opponent now rolls a d{sides}: type its face.", sides=sides))
    else:
        values["succeeded"] = not combat.succeeds(reply, guard)
        lines.append(shared.roll_line(t("The opponent's roll"), reply, guard, sides))
        lines.append(t("The attempt succeeds.") if values["succeeded"] else t("The attempt is foiled."))
    work.rolled(joined(*lines))
    return values
