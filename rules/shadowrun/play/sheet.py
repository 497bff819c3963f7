"""The character sheet."""

import re
from dataclasses import replace

from rules.core import Choice, Flag, Signed, Value, Whole, joined
from rules.core.characters.sheet import Sheet
from rules.core.inputs.fields import Context, Reading
from rules.core.wording.text import Json
from rules.shadowrun import initiative, t, terms
from rules.shadowrun.play.records import Attack, Character, as_attacker, unarmed
from rules.shadowrun.play.samples import SAMPLES
from rules.shadowrun.reference import shared, soaking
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

_MODES = {"ss": t("Single shot"), "sa": t("Semi-automatic"), "bf": t("Burst fire"), "fa": t("Full automatic")}
_MODE_CODES = {"ss": "ss", "cc": "ss", "sa": "sa", "bf": "bf", "tr": "bf", "fa": "fa", "ta": "fa"}
"""As English and French weapon tables write them."""
_AGILITY, _STRENGTH, _INTUITION = t("Agility"), t("Strength"), t("Intuition")
_MELEE = t("Melee")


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
    """
    cells = dict(cells)
    if "armour" in cells:
        cells = dict.fromkeys(("ballistic", "impact"), cells.pop("armour")) | cells
    for place, name in enumerate(("ballistic", "impact")):
        if pair := split_armour(cells.get(name)):
            other = ("impact", "ballistic")[place]
            cells |= {name: pair[place]} | ({other: pair[1 - place]} if cells.get(other) in (None, "") else {})
    if code := split_code(cells.get("base")):
        cells |= {"base": code[0], "kind": code[1]} | ({"electric": True} if code[2] else {})
    words = re.findall(r"\w+", cells["mode"].lower()) if isinstance(cells.get("mode"), str) else []
    if words and all(word in _MODE_CODES for word in words):
        cells["mode"] = max((_MODE_CODES[word] for word in words), key=list(_MODES).index)
    return cells


def _attack_summary(character: Character, attack: Attack) -> Value:
    figures, code = as_attacker(character, attack), soaking.damage_code(attack.base, attack.kind)
    dice = t("{n:die|dice}", n=figures.pool)
    return joined(
        t("{dice}, untrained", dice=dice) if figures.skill == 0 else dice,
        t("bonus {n:+}", n=attack.bonus) if attack.bonus else None,
        t("{code}(e)", code=code) if attack.electric else code,
        t("AP {n}", n=t("−half") if attack.ap == "half" else Signed(attack.ap)) if attack.ap else None,
        _MELEE if attack.melee else _MODES[attack.mode],
        t("Reach {n}", n=attack.reach) if attack.melee and attack.reach else None,
        t("compensation {n}", n=attack.compensation) if attack.compensation and not attack.melee else None,
        separator=" · ",
    )


SHEET = Sheet(
    character=Character,
    fields=[
        shared.BODY,
        attribute_of("agility", _AGILITY),
        shared.REACTION,
        attribute_of("strength", _STRENGTH),
        replace(attribute_of("charisma", t("Charisma")), rare=True),
        attribute_of("intuition", _INTUITION),
        replace(attribute_of("logic", t("Logic")), rare=True),
        shared.WILLPOWER,
        EDGE,
        PASSES,
        ArmourRatings(
            "ballistic", t("Ballistic armour"), 0, shared.HIGHEST_ARMOUR, default=0, hint=soaking.ARMOUR.hint
        ),
        shared.IMPACT,
        skill_of("dodge", RATINGS["dodge"]),
        replace(skill_of("melee_skill", RATINGS["melee"]), hint=t("Type the skill that they parry with"), rare=True),
        replace(skill_of("gymnastics", RATINGS["gymnastics"]), rare=True),
    ],
    attack=Attack,
    attack_fields=[
        Rating("pool", shared.DICE_NAME, 0, HIGHEST_POOL, hint=t("Type Agility + skill")),
        replace(soaking.BASE, label=shared.DV),
        Choice("kind", soaking.KIND_DEALT.label, soaking.KINDS, default="physical"),
        _Penetration("ap", t("AP"), soaking.AP.minimum, soaking.AP.maximum, default=0, hint=soaking.AP.hint),
        Flag("melee", _MELEE),
        Choice("mode", t("Fire mode"), _MODES, default="ss", hint=t("Choose the fastest that the weapon has")),
        replace(shared.BONUS, label=t("Bonus")),
        Whole("compensation", COMPENSATION, 0, 20, default=0, rare=True),
        Whole("reach", terms.REACH, 0, 10, default=0, rare=True),
        Rating("skill", shared.SKILL_NAME, 0, shared.HIGHEST_RATING, rare=True, hint=t("Type it to apply the hit cap")),
        Flag("electric", t("Electric"), rare=True),
        Flag("heavy", HEAVY, rare=True),
    ],
    unarmed=unarmed,
    summary=lambda one: (
        (terms.BODY, one.body),
        (_AGILITY, one.agility),
        (shared.REACTION.label, one.reaction),
        (_STRENGTH, one.strength),
        (_INTUITION, one.intuition),
        (terms.WILLPOWER, one.willpower),
        (terms.EDGE, one.edge),
        (PASSES.label, one.passes),
        (shared.ARMOUR_NAME, f"{one.ballistic}/{one.impact}"),
        *((RATINGS[name], rating) for name, rating in one.ratings._asdict().items() if rating and name != "reaction"),
    ),
    attack_summary=_attack_summary,
    samples=SAMPLES,
    respell=_respell,
)
