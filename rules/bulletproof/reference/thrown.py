"""An object thrown at somebody: what it weighs, whether it can be avoided, and what it does."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rules.bulletproof import attacks, damage, objects, t
from rules.bulletproof.reference import attack, throwing
from rules.bulletproof.reference.defence import DIVING, explain_dive, gets_clear
from rules.bulletproof.reference.shared import LAYERS, YesOrNo, explain_damage, rank_input
from rules.core import Field, Output, Switches, Values, Working, calculator, metres

_RULE = "attacks#thrown"
_HUGE = YesOrNo(
    "huge",
    t("Size"),
    {"yes": t("Huge: no roll"), "no": t("Small enough to aim")},
    blank=t("Depends on the object"),
    hint=t("A vehicle, or a named object that outweighs a car, is huge"),
)
_NO_GRAPPLE = {"grappled": False, "soft": False, "protection": ()}
_FIXED = {
    "aimed_with": "accuracy",
    "damages": attacks.ENDURANCE,
    "common": (),
    **dict.fromkeys(("rating", "rank", "range_rank", "distance")),
    **dict.fromkeys(("penetrating", "stunning", "combined"), False),
}
"""The inputs of an attack that a throw settles."""
_OF_ATTACK = {field.name: field for field in attack.attack.inputs}
_OWN = ("attribute", "defence", "protection", "brawn")


class Thrown(NamedTuple):
    impact: throwing.Impact
    huge: bool
    dives: bool
    """The target dives, and gets clear."""
    aim: attacks.Setup | None
    """The attack, if it takes a roll."""
    damage: int
    """To this target, with no extreme success."""


def _as_attack(inputs: Mapping[str, Any], rating: int) -> dict[str, Any]:
    own = {name: inputs[name] for name in _OF_ATTACK.keys() - _FIXED.keys()}
    return own | _FIXED | {"rating": rating, "brawn": inputs["target_brawn"]}


def _as_lift(inputs: Mapping[str, Any]) -> dict[str, Any]:
    return {name: inputs[name] for name in ("brawn", "mass", "object")} | _NO_GRAPPLE


def set_up(inputs: Mapping[str, Any], switches: Switches) -> Thrown:
    impact = throwing.set_up(_as_lift(inputs), switches)
    huge = inputs["huge"] == "yes" if inputs["huge"] else objects.is_huge(inputs["object"])
    dives = gets_clear(inputs)
    aim = None if huge or dives or not impact.rating else attack.set_up(_as_attack(inputs, impact.rating), switches)
    dealt = 0 if dives else damage.damage(impact.rating, damage.protection_value(inputs["protection"]))
    return Thrown(impact, huge, dives, aim, dealt)


def _inputs() -> list[Field]:
    lift = [field for field in throwing.throw.inputs if field.name not in _NO_GRAPPLE]
    others = [field for name, field in _OF_ATTACK.items() if name not in (*_FIXED, *_OWN)]
    return [
        *lift,
        _HUGE,
        LAYERS,
        rank_input("attribute", t("Thrower's Accuracy")),
        rank_input("defence", t("Target's Accuracy")),
        *DIVING,
        _OF_ATTACK["distance"],
        replace(_OF_ATTACK["brawn"], name="target_brawn"),
        *others,
    ]


_STANDING_OUT = ("hit", "damage")


@calculator(
    "thrown",
    t("Thrown object"),
    rule=_RULE,
    inputs=_inputs(),
    outputs=[
        *(output._replace(main=output.name in _STANDING_OUT) for output in attack.attack.outputs),
        *(
            output._replace(main=output.name == "distance_m")
            for output in throwing.throw.outputs
            if output.name != "damage"
        ),
        Output("huge", t("Too big to dodge")),
    ],
    example={"brawn": 8, "object": "refrigerator", "protection": [2], "attribute": 4, "defence": 3},
)
def thrown(work: Working, **inputs: Any) -> Values:
    hurled = set_up(inputs, work.switches)
    work.rule = throwing.throw.rule
    values = throwing.throw.function(work, **_as_lift(inputs)) | {"huge": hurled.huge}
    work.rule, reach = _RULE, hurled.impact.distance
    if reach and (inputs["distance"] or 0) > reach:
        work.conclude(t("The target is out of reach: the throw goes {far}.", far=metres(reach)))
    explain_dive(work, inputs)
    if hurled.aim:
        work.say(t("It is aimed with Accuracy, and can be blocked or dodged."), ruling="thrown-object")
        return values | attack.attack.function(work, **_as_attack(inputs, hurled.impact.rating))
    if hurled.huge:
        work.say(t("It is huge: there is no roll, and only a dive avoids it."), "defence#dive", ruling="huge")
    if not hurled.dives:
        explain_damage(work, hurled.impact.rating, inputs["protection"])
        work.redraw("blow", left=inputs["endurance"])
    return values | {"damage": hurled.damage}
