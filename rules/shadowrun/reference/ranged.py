"""The ranged modifiers, and the pool that they build."""

from dataclasses import replace
from typing import Any

from rules.core import (
    Choice,
    Choices,
    Flag,
    InputError,
    Mean,
    Output,
    Roll,
    Signed,
    Text,
    Values,
    Whole,
    Working,
    calculator,
)
from rules.shadowrun import condition, pools, ranged, recoil, terms
from rules.shadowrun.reference.recoil import BURST, COMPENSATION, HEAVY, check_shots
from rules.shadowrun.reference.rolling import Entry, Modifiers, describe, finish_pool, headed, read_roll
from rules.shadowrun.reference.shared import (
    ATTACK_DICE,
    ATTACK_ROLL,
    HITS_ROLLED,
    MEAN_HITS,
    OTHER,
    RULESET,
    SKILL_NAME,
    WITHOUT_SKILL,
    WOUND_PENALTY,
    inputs_for,
    page,
    rating_input,
)
from rules.shadowrun.reference.sight import RANGE, VISIBILITY, VISION
from rules.shadowrun.rulesets import Ruleset

SEE_TABLE = Text("see the table", "voir la table")
WOUNDS = Entry(Text("Wounds", "Blessures"), Text("−1 per {n} boxes", "−1 par {n} cases", n=condition.BOXES_PER_PENALTY))
CALLED = Entry(terms.CALLED_SHOT, Text("varies (p. 160)", "variable (p. 160)"))
POOR_SIGHT = Entry(Text("Poor visibility", "Mauvaise visibilité"), SEE_TABLE)
OFF_HAND = Text("Off hand", "Mauvaise main")
MODIFIER_OR_CALLED_SHOT = Whole(
    "modifier", OTHER, -30, 30, default=0, rare=True, hint=Text("Such as a Called Shot", "Pour Viser, par exemple")
)
_GYRO = Text("Gyro mount", "Gyrostabilisateur")
_AGILITY = Text("Agility", "Agilité")


def _fixed(key: str, label: Text, ruling: str | None = None) -> dict[str, Entry]:
    return {key: Entry(label, Signed(ranged.SITUATIONS[key]), ruling)}


MODIFIERS = Modifiers(
    "ranged_modifiers",
    "ranged#modifiers",
    {
        "aim": Entry(terms.TAKE_AIM, Text("{n:+} per action", "{n:+} par action", n=ranged.PER_AIM)),
        **_fixed("smartgun", Text("Smartgun", "Smartgun")),
        **_fixed("laser_sight", Text("Laser sight, without smartgun", "Visée laser, sans smartgun")),
        **_fixed("point_blank", Text("Point blank", "À bout portant")),
        "tracers": Entry(
            Text("Tracers, by burst", "Traçantes, selon la rafale"),
            Text("{short:+}, {long:+} or {full:+}", "{short:+}, {long:+} ou {full:+}", **recoil.TRACERS),
        ),
        **_fixed("running", Text("Shooter running", "Le tireur court")),
        **_fixed("moving_vehicle", Text("From a moving vehicle", "Depuis un véhicule en marche")),
        **_fixed("from_cover", Text("From behind cover", "Depuis un couvert")),
        **_fixed("in_melee", Text("Shooter in melee", "Tireur pris en mêlée")),
        **_fixed("off_hand", OFF_HAND),
        **_fixed("blind_fire", Text("Blind fire", "Tir au jugé"), "blind-fire"),
        "split": Entry(Text("Two guns", "Deux armes"), Text("split the pool", "réserve partagée"), "split-pool"),
        "extra_targets": Entry(
            Text("Further targets this phase", "Autres cibles dans la phase"),
            Text("{n:+} each", "{n:+} par cible", n=ranged.PER_EXTRA_TARGET),
        ),
        "range": Entry(RANGE.label, SEE_TABLE),
        "magnification": Entry(
            Text("Image magnification", "Amplification d'image"), Text("cancels range", "annule la portée")
        ),
        "visibility": POOR_SIGHT,
        "recoil": Entry(
            Text("Recoil: bullets after the first", "Recul : balles après la première"),
            Text("−1 each", "−1 par balle"),
            "recoil",
        ),
        "compensation": Entry(COMPENSATION, Text("offsets recoil", "réduit le recul")),
        "gyro": Entry(_GYRO, Text("offsets recoil or movement", "réduit recul ou mouvement"), "gyro"),
        "heavy": Entry(HEAVY, Text("recoil left × {n}", "recul restant × {n}", n=recoil.HEAVY_FACTOR)),
        "wounds": WOUNDS,
        "called_shot": CALLED,
    },
)
ranged_modifiers = MODIFIERS.as_table(Text("Ranged attack modifiers", "Modificateurs de tir"), [page(150)])

_EARLIER = {
    "first_shot": Text("First shot", "Premier tir"),
    "after_single": Text("After one bullet", "Après une balle"),
    "after_short": Text("After a short burst", "Après une rafale courte"),
    "after_long": Text("After a long burst", "Après une rafale longue"),
}
_COUNTED = ("recoil", tuple(_EARLIER))
SHOOTER = Choices(
    "situations",
    Text("The shooter", "Le tireur"),
    MODIFIERS.options(*ranged.SITUATIONS, "tracers", "magnification")
    | {"two_weapons": MODIFIERS.options("split")["split"]},
    rare=True,
)
SHOT_INPUTS = (
    Whole("compensation", COMPENSATION, 0, 20, default=0, rare=True, when=_COUNTED),
    Flag("heavy", HEAVY, rare=True, when=_COUNTED),
    RANGE,
    VISIBILITY,
    VISION,
    Whole("aim", Text("Take Aim actions", "Actions pour ajuster"), 0, 10, default=0, rare=True),
    WOUND_PENALTY,
    Whole("extra_targets", Text("Further targets", "Cibles en plus"), 0, 10, default=0, rare=True),
    Whole("gyro", _GYRO, 0, 20, default=0, rare=True),
    MODIFIER_OR_CALLED_SHOT,
)
RECOIL_IF_ASKED = Choice(
    "recoil", terms.RECOIL, _EARLIER, blank=Text("Already in the pool", "Déjà dans la réserve"), rare=True
)


def explain_shot(work: Working, dice: int, inputs: dict[str, Any]) -> int:
    """The modifiers of a shot, as terms of `attack_dice`. Gives the pool that they leave, which may be negative."""
    shot = ranged.Shot(**inputs_for(inputs, ranged.Shot._fields))
    check_shots(*shot.fired, inputs["ruleset"], "recoil")
    if "point_blank" in shot.situations and shot.range != "short":
        raise InputError(
            "not_allowed",
            Text("A point-blank shot is at short range.", "Un tir à bout portant se fait à portée courte."),
            "range",
        )
    if shot.range != "short":
        work.highlight("ranges", shot.range)
    if shot.visibility:
        work.highlight("visibility", shot.visibility)
    if shot.burst != "none":
        work.highlight("bursts", shot.burst)
    return dice + MODIFIERS.explain(work, "attack_dice", ranged.modifiers(dice, shot))


@calculator(
    "ranged_pool",
    Text("Build a ranged pool", "Composer une réserve de tir"),
    rule="ranged#modifiers",
    inputs=[
        rating_input("agility", _AGILITY, 1),
        rating_input("skill", SKILL_NAME),
        BURST,
        Choice("recoil", terms.RECOIL, _EARLIER, default="first_shot"),
        *(replace(field, rare=field.name not in ("compensation", "range")) for field in SHOT_INPUTS),
        SHOOTER,
        RULESET,
        ATTACK_ROLL,
    ],
    outputs=[
        Output("attack_dice", ATTACK_DICE, main=True),
        Output("mean_hits", MEAN_HITS, main=True),
        HITS_ROLLED,
    ],
    example={
        "agility": 5,
        "skill": 4,
        "burst": "short",
        "compensation": 1,
        "range": "medium",
    },
)
def ranged_pool(work: Working, agility: int, skill: int, attack_roll: Roll, **inputs: Any) -> Values:
    ruleset: Ruleset = inputs["ruleset"]
    trained = skill or pools.DEFAULTING
    work.add("attack_dice", agility, _AGILITY)
    if skill:
        work.add("attack_dice", skill, SKILL_NAME)
    else:
        work.add("attack_dice", trained, WITHOUT_SKILL, "tests#defaulting")
    pool = finish_pool(work, "attack_dice", explain_shot(work, agility + trained, inputs), 0, skill, ruleset)
    values: Values = {"attack_dice": pool.dice, "mean_hits": Mean(pools.mean_hits(pool))}
    if result := read_roll(attack_roll, pool):
        work.rolled(headed(Text("Attack", "Attaque"), describe(result)))
        values["hits"] = result.hits
    return values
