"""The inputs, outputs and steps of a soak roll, wherever the damage came from."""

from rules.core import (
    Chance,
    Choice,
    Distribution,
    Mean,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    constant,
    histogram,
)
from rules.shadowrun import damage, hazards, recoil, terms
from rules.shadowrun.damage import Soak, Weapon
from rules.shadowrun.reference.rolling import finish_pool, hits_text, take_faces
from rules.shadowrun.reference.shared import ARMOUR_NAME, HIGHEST_ARMOUR, HIGHEST_DAMAGE, IMPACT, SOAK_DICE

KINDS = {"physical": Text("Physical", "Physiques"), "stun": Text("Stun", "Étourdissants")}
_BOXES = Text("Boxes taken", "Cases subies")
_RULE = "damage#soak"

BASE = Whole("base", Text("Base DV", "VD de base"), 0, HIGHEST_DAMAGE, default=0)
AP = Whole("ap", terms.PENETRATION, -HIGHEST_ARMOUR, 10, default=0)
ARMOUR = Whole("armour", ARMOUR_NAME, 0, HIGHEST_ARMOUR, default=0)
KIND = Choice("kind", Text("Weapon's damage", "Dommages de l'arme"), KINDS, default="physical", rare=True)

SOAK_POOL = Output("soak_dice", SOAK_DICE)
MEAN_BOXES = Output("mean_boxes", Text("Average boxes", "Cases en moyenne"))
KNOCKDOWN = Output("knockdown", Text("Chance of knockdown", "Risque de mise à terre"))
BOXES = Output("boxes", _BOXES)
KNOCKED_DOWN = Output("knocked_down", Text("Knocked down", "Mis à terre"))
DAMAGE_VALUE = Output("damage_value", terms.DAMAGE_VALUE)
KIND_DEALT = Output("kind", Text("Damage", "Dommages"))


def main(output: Output) -> Output:
    return output._replace(main=True)


def weapon_of(base: int, ap: int, kind: damage.Kind, burst: str = "none", spread: str = "narrow") -> Weapon:
    return Weapon(base, ap, recoil.BURSTS[burst] if spread == "narrow" else 0, kind)


def named_kind(kind: damage.Kind) -> Named:
    return Named(kind, KINDS[kind])


def damage_code(damage_value: int, kind: damage.Kind) -> Named:
    """As players write it: 8P."""
    return Named(
        damage_value,
        Text("{n}P", "{n}P", n=damage_value) if kind == "physical" else Text("{n}S", "{n}E", n=damage_value),
    )


def explain_armour(work: Working, body: int, armour: int, weapon: Weapon) -> None:
    """The terms of `soak_dice` against a weapon."""
    work.add("soak_dice", body, terms.BODY, _RULE)
    if armour:
        work.add("soak_dice", armour, ARMOUR_NAME, _RULE)
    if change := weapon.armour_left(armour) - armour:
        label = (
            terms.PENETRATION
            if change == weapon.ap
            else Text("Penetration, down to no armour", "Pénétration, jusqu'à annuler l'armure")
        )
        work.add("soak_dice", change, label, _RULE)


def explain_impact(work: Working, body: int, impact: int, halved: bool, ruling: str = "half-armour") -> None:
    """The terms of `soak_dice` against anything but a weapon."""
    work.add("soak_dice", body, terms.BODY, _RULE)
    if impact and halved:
        label = Text("Half of Impact {n}", "Moitié de l'Impact {n}", n=impact)
        work.add("soak_dice", hazards.half(impact), label, "damage#armour", ruling)
    elif impact:
        work.add("soak_dice", impact, IMPACT.label, "damage#armour")


def explain_edge(work: Working, soak: Soak) -> None:
    finish_pool(work, "soak_dice", soak.body + soak.armour, soak.edge, ruleset=soak.ruleset)
    if soak.edge and soak.body_dice.cap:
        text = Text(
            "The Body and Edge dice keep {n} hits at most.",
            "Les dés de Constitution et de Chance gardent au plus {n} succès.",
            n=soak.body_dice.cap,
        )
        work.say(text, _RULE, ("soak-cap", "edge-cap"))
        work.conclude(
            Text(
                "Read real dice in order: Body and Edge, then armour, then those from sixes.",
                "Lisez les dés dans l'ordre : Constitution et Chance, puis armure, puis ceux nés d'un 6.",
            )
        )


def explain_knockdown(work: Working, soak: Soak) -> None:
    words: Values = {"body": soak.body, "heavy": damage.ALWAYS_KNOCKS_DOWN}
    if soak.ruleset == "sheet":
        text = Text(
            "The target falls on taking {body:box|boxes} or more, or if the DV reaches {heavy} before the soak.",
            "La cible tombe à partir de {body:case subie|cases subies}, ou si la VD atteint {heavy} avant "
            "encaissement.",
            **words,
        )
    else:
        text = Text(
            "The target falls on taking {n:box|boxes} or more.",
            "La cible tombe à partir de {n:case subie|cases subies}.",
            n=min(soak.body, damage.ALWAYS_KNOCKS_DOWN),
        )
    work.say(text, "damage#knockdown")


def chart_boxes(work: Working, boxes: Distribution, open_ended: bool = False) -> None:
    work.chart(histogram(_BOXES, boxes, lambda taken: "good" if taken else "bad", open_ended))


def soak_odds(work: Working, damage_value: int, soak: Soak) -> Values:
    harm = damage.harm(constant(damage_value), soak)
    work.say(
        Text("Each hit of the soak roll cancels one box.", "Chaque succès à l'encaissement annule une case."), _RULE
    )
    chart_boxes(work, harm.boxes)
    explain_knockdown(work, soak)
    return {"soak_dice": soak.pool.dice, "mean_boxes": Mean(harm.boxes.mean()), "knockdown": Chance(harm.knockdown)}


def read_soak(roll: Roll, soak: Soak) -> int | None:
    faces = take_faces(roll, soak.pool)
    return soak.read(faces) if faces else None


def after_soak(damage_value: int, hits: int, soak: Soak) -> tuple[Values, Text]:
    """What a soak roll leaves, and the words for it."""
    boxes = damage.boxes(damage_value, hits)
    down = damage.knocks_down(damage_value, boxes, soak.body, soak.ruleset)
    line = Text(
        "Soak: {hits}, leaving {boxes:box|boxes}{down}.",
        "Encaissement : {hits}, soit {boxes:case subie|cases subies}{down}.",
        hits=hits_text(hits),
        boxes=boxes,
        down=Text("; knocked down", " ; la cible tombe") if down else "",
    )
    return {"boxes": boxes, "knocked_down": down}, line


def roll_soak(work: Working, roll: Roll, damage_value: int, soak: Soak) -> Values:
    if (hits := read_soak(roll, soak)) is None:
        return {}
    values, line = after_soak(damage_value, hits, soak)
    work.rolled(line)
    return values
