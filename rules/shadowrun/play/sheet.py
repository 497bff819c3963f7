"""The character sheet."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core import Choice, Flag, Signed, Switches, Value, Whole, joined
from rules.core.characters.sheet import Doubt, Sheet
from rules.core.inputs.fields import Context, Reading
from rules.core.inputs.parsing import MAX_CHARACTERS, tidy
from rules.core.wording.folding import folded
from rules.core.wording.text import Json
from rules.shadowrun import initiative, t, terms
from rules.shadowrun.play.records import Attack, Character, as_attacker, unarmed
from rules.shadowrun.play.samples import SAMPLES
from rules.shadowrun.reference import exchange, ranged, shared, sight, soaking
from rules.shadowrun.reference.attack import FALLOFF
from rules.shadowrun.reference.defence import RATINGS
from rules.shadowrun.reference.notation import ArmourRatings, PenetrationCode, Rating, split_armour, split_code
from rules.shadowrun.reference.recoil import COMPENSATION, HEAVY
from rules.shadowrun.reference.shared import attribute_of, skill_of

HIGHEST_POOL = 60
"""Low enough for a roll to stay within the limit on dice once its modifiers are added."""

PASSES = Rating(
    "passes",
    t("Passes"),
    1,
    10,
    default=1,
    hint=t("Type 1, or up to {n} with boosted reflexes", n=initiative.MOST_PASSES),
)
EDGE = Rating("edge", terms.EDGE, 0, shared.HIGHEST_EDGE, default=0)

MODES = {"ss": t("Single shot"), "sa": t("Semi-automatic"), "bf": t("Burst fire"), "fa": t("Full automatic")}
_MODE_CODES = {"ss": "ss", "cc": "ss", "sa": "sa", "bf": "bf", "tr": "bf", "fa": "fa", "ta": "fa"}
"""As English and French weapon tables write them."""
ATTRIBUTES = {
    "body": terms.BODY,
    "agility": t("Agility"),
    "reaction": shared.REACTION.label,
    "strength": t("Strength"),
    "charisma": t("Charisma"),
    "intuition": t("Intuition"),
    "logic": t("Logic"),
    "willpower": terms.WILLPOWER,
}
RATED_SKILLS = {
    "dodge": RATINGS["dodge"],
    "melee_skill": RATINGS["melee"],
    "gymnastics": RATINGS["gymnastics"],
    "unarmed_skill": t("Unarmed Combat"),
}
"""Those whose rating the rules need, where `skills` hold pools."""
_UNARMED_NAMES = ("unarmed combat", "combat a mains nues")
_RARE = ("charisma", "logic")
_BLAST = re.compile(r"([^/]+?) ?\( ?- ?(\d+) ?/ ?m ?\)")
_MELEE, _AREA = t("Melee"), t("Area")


class _Penetration(PenetrationCode):
    """Stored as a number, or as "half"."""

    def parse(self, raw: Json, context: Context) -> Reading:
        read = super().parse(raw, context)
        return read._replace(neutral="half") if read.value == "half" else read


def _respell(cells: dict[str, Json]) -> dict[str, Json]:
    """Spread 8/6 and 6S(e) over their fields, and keep the fastest mode of SA/BF.

    >>> _respell({"base": "6S(e)", "mode": "SA/TR*"})
    {'base': '6', 'mode': 'bf', 'kind': 'stun', 'electric': True}
    >>> _respell({"armour": "8/6"})
    {'ballistic': '8', 'impact': '6'}
    >>> _respell({"base": "10P (-2/m)"})
    {'base': '10', 'area': True, 'falloff': '2', 'kind': 'physical'}
    """
    cells = dict(cells)
    if "armour" in cells:
        cells = dict.fromkeys(("ballistic", "impact"), cells.pop("armour")) | cells
    for place, name in enumerate(("ballistic", "impact")):
        if pair := split_armour(cells.get(name)):
            other = ("impact", "ballistic")[place]
            cells |= {name: pair[place]} | ({other: pair[1 - place]} if cells.get(other) in (None, "") else {})
    if isinstance(cells.get("base"), str) and (blast := _BLAST.fullmatch(tidy(cells["base"][:MAX_CHARACTERS]))):
        cells |= {"base": blast[1], "area": True, "falloff": blast[2]}
    if code := split_code(cells.get("base")):
        cells |= {"base": code[0], "kind": code[1]} | ({"electric": True} if code[2] else {})
    words = re.findall(r"\w+", cells["mode"].lower()) if isinstance(cells.get("mode"), str) else []
    if words and all(word in _MODE_CODES for word in words):
        cells["mode"] = max((_MODE_CODES[word] for word in words), key=list(MODES).index)
    return cells


def _attack_summary(character: Character, attack: Attack) -> Value:
    figures, code = as_attacker(character, attack), soaking.damage_code(attack.base, attack.kind)
    dice = t("{n:die|dice}", n=figures.pool)
    return joined(
        t("{dice}, untrained", dice=dice) if figures.skill == 0 else dice,
        t("bonus {n:+}", n=attack.bonus) if attack.bonus else None,
        t("{code}(e)", code=code) if attack.electric else code,
        t("AP {n}", n=t("−half") if attack.ap == "half" else Signed(attack.ap)) if attack.ap else None,
        _MELEE if attack.melee else _AREA if attack.explodes else MODES[attack.mode],
        t("{n:+}/m", n=-attack.falloff) if attack.explodes and attack.falloff else None,
        t("Reach {n}", n=attack.reach) if attack.melee and attack.reach else None,
        t("compensation {n}", n=attack.compensation) if attack.compensation and not attack.melee else None,
        separator=" · ",
    )


def _unarmed_skill(values: Mapping[str, Any]) -> int:
    """What a pool of that name among the skills holds besides Agility."""
    pools = (skill.score for skill in values["skills"] if folded(skill.name) in _UNARMED_NAMES)
    return min(max(0, next(pools, 0) - int(values["agility"])), shared.HIGHEST_RATING)


def _doubts(one: Character) -> list[Doubt]:
    if not (one.unweighed and one.encumbrance is None and (dice := one._replace(unweighed=False).slowed(Switches()))):
        return []
    message = t(
        "This armour costs {n:die|dice} of Agility and Reaction, which fights did not count until now. Do the "
        "sheet's figures allow for that already?",
        n=dice,
    )
    already, count = t("Yes, leave them"), t("No, take it off")
    return [Doubt(message, [(already, {"unweighed": None, "encumbrance": 0}), (count, {"unweighed": None})])]


SHEET = Sheet(
    character=Character,
    fields=[
        *(replace(attribute_of(name, label), rare=name in _RARE) for name, label in ATTRIBUTES.items()),
        EDGE,
        PASSES,
        ArmourRatings(
            "ballistic", t("Ballistic armour"), 0, shared.HIGHEST_ARMOUR, default=0, hint=soaking.ARMOUR.hint
        ),
        shared.IMPACT,
        skill_of("dodge", RATINGS["dodge"]),
        replace(skill_of("melee_skill", RATINGS["melee"]), hint=t("Type the skill that they parry with"), rare=True),
        replace(skill_of("gymnastics", RATINGS["gymnastics"]), rare=True),
        Rating("unarmed_skill", RATED_SKILLS["unarmed_skill"], 0, shared.HIGHEST_RATING, rare=True),
        shared.SOAK_BONUS,
        shared.EXTRA_BOXES,
        shared.PAIN_TOLERANCE,
        Whole(
            "encumbrance",
            t("Encumbrance"),
            0,
            30,
            rare=True,
            hint=t(
                "Leave it empty to work it out from the armour. Type 0 if Agility and Reaction allow for it already"
            ),
        ),
        Flag("unweighed", t("Encumbrance is not counted yet"), rare=True),
        replace(sight.VISION, when=None),
        Whole("karma", terms.KARMA, 0, 9999, rare=True, hint=t("Type the points left to spend")),
    ],
    attack=Attack,
    attack_fields=[
        Rating("pool", shared.DICE_NAME, 0, HIGHEST_POOL, hint=t("Type Agility + skill")),
        replace(soaking.BASE, label=shared.DV),
        Choice("kind", soaking.KIND_DEALT.label, soaking.KINDS, default="physical"),
        _Penetration("ap", t("AP"), soaking.AP.minimum, soaking.AP.maximum, default=0, hint=soaking.AP.hint),
        Flag("melee", _MELEE),
        Choice("mode", t("Fire mode"), MODES, default="ss", hint=t("Choose the fastest that the weapon has")),
        replace(shared.BONUS, label=t("Bonus")),
        Whole("compensation", COMPENSATION, 0, 20, default=0, rare=True),
        Whole("reach", terms.REACH, 0, 10, default=0, rare=True),
        Rating("skill", shared.SKILL_NAME, 0, shared.HIGHEST_RATING, rare=True, hint=t("Type it to apply the hit cap")),
        Flag("electric", t("Electric"), rare=True),
        Flag("heavy", HEAVY, rare=True),
        Whole("ammo", t("Magazine"), 1, 999, rare=True, hint=t("Type how many bullets it holds, to have them counted")),
        exchange.AGAINST,
        Flag("area", _AREA, rare=True),
        replace(FALLOFF, rare=True),
        Choice(
            "choke",
            t("Shot spread"),
            {"medium_spread": t("Medium"), "wide_spread": t("Wide")},
            blank=t("Narrow"),
            rare=True,
        ),
        ranged.GYRO,
        Flag("tracers", t("Tracers"), rare=True),
        Flag("magnification", t("Image magnification"), rare=True),
        Flag("off_hand", ranged.OFF_HAND, rare=True),
        Flag("two_weapons", t("Two guns"), rare=True),
    ],
    unarmed=unarmed,
    summary=lambda one: (
        *((label, getattr(one, name)) for name, label in ATTRIBUTES.items() if name not in _RARE),
        (terms.EDGE, one.edge),
        (PASSES.label, one.passes),
        (shared.ARMOUR_NAME, f"{one.ballistic}/{one.impact}"),
        *((label, getattr(one, name)) for name, label in RATED_SKILLS.items() if getattr(one, name)),
    ),
    attack_summary=_attack_summary,
    samples=SAMPLES,
    score=Rating("score", terms.POOL, 0, HIGHEST_POOL, hint=t("Type attribute + skill")),
    doubts=_doubts,
    derived={"unarmed_skill": _unarmed_skill},
    respell=_respell,
)
