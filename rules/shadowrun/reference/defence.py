"""The defence modifiers, and the pool that they build."""

from dataclasses import replace

from rules.core import (
    Chance,
    Choice,
    Choices,
    InputError,
    Output,
    Roll,
    Row,
    Signed,
    Table,
    Values,
    Whole,
    Working,
    calculator,
)
from rules.shadowrun import defence, opposed, pools, recoil, t
from rules.shadowrun.defence import Guard, Ratings
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference.ranged import WOUNDS
from rules.shadowrun.reference.recoil import BURST
from rules.shadowrun.reference.rolling import Entry, Modifiers, describe, finish_pool, headed, read_roll
from rules.shadowrun.reference.shared import (
    ATTACK_POOL,
    DEFENCE_DICE,
    DEFENCE_ROLL,
    DICE_NAME,
    HITS_ROLLED,
    RARE_RULESET,
    WOUND_PENALTY,
    cap_input,
    page,
    rating_input,
)
from rules.shadowrun.rulesets import Ruleset

_RATINGS = {
    "reaction": t("Reaction"),
    "dodge": t("Dodge"),
    "melee": t("Melee skill"),
    "gymnastics": t("Gymnastics"),
}
_STANCES = {
    "normal": t("Ordinary"),
    "full_dodge": t("Full dodge"),
    "full_parry": t("Full parry"),
    "acrobatic": t("Acrobatic"),
}
_FORMULAS = {
    "normal": (_RATINGS["reaction"], t("Reaction + Dodge or Melee")),
    "full_dodge": (
        t("Reaction + Dodge"),
        t("Ordinary pool + Dodge"),
    ),
    "full_parry": (None, t("Reaction + twice Melee")),
    "acrobatic": (
        t("Reaction + Gymnastics"),
        t("Ordinary pool + Gymnastics"),
    ),
}
_RULINGS = {"full_parry": "full-parry", "acrobatic": "acrobatic"}
_AGAINST = {
    "ranged": t.context("what is defended against", "Ranged attack"),
    "melee": t.context("what is defended against", "Melee attack"),
}
_DEFENCE = t("Defence")
_AVOIDED = t("Attack avoided")
_SITUATIONS = {
    "prone": t("Defender prone"),
    "moving_vehicle": t("In a moving vehicle"),
    "partial_cover": t("Ranged: partial cover"),
    "good_cover": t("Ranged: good cover"),
    "running": t("Ranged: defender running"),
    "in_melee": t("Ranged: defender in melee"),
    "medium_spread": t("Ranged: medium shot spread"),
    "wide_spread": t("Ranged: wide shot spread"),
    "area_attack": t("Ranged: grenade or missile"),
    "receiving_charge": t("Melee: receiving a charge"),
}
_WIDE_BURSTS = {
    "short": t("Ranged: wide short burst"),
    "long": t("Ranged: wide long burst"),
    "full": t("Ranged: wide full burst"),
}
_ORDERED = [
    (key, Entry(label, Signed(defence.SITUATIONS[key]), "charge" if key == "receiving_charge" else None))
    for key, label in _SITUATIONS.items()
]

MODIFIERS = Modifiers(
    "defence_modifiers",
    "defence#modifiers",
    {
        "unaware": Entry(t("Unaware of the attack"), t("no defence")),
        "wounds": WOUNDS,
        "earlier_defences": Entry(t("Defences since last acting"), t("{n:+} each", n=defence.PER_EARLIER_DEFENCE)),
        **dict(_ORDERED[:-1]),
        **{
            f"wide_{burst}": Entry(label, Signed(-recoil.BURSTS[burst]), "full-burst" if burst == "full" else None)
            for burst, label in _WIDE_BURSTS.items()
        },
        **dict(_ORDERED[-1:]),
        "reach": Entry(t("Melee: Reach"), t("±1 per point")),
    },
)
defence_modifiers = MODIFIERS.as_table(t("Defence modifiers"), [page(159)])
defence_pools = Table(
    "defence_pools",
    t("Defence pools"),
    (_DEFENCE, *_AGAINST.values()),
    lambda: [Row(stance, (_STANCES[stance], *cells)) for stance, cells in _FORMULAS.items()],
    [t("All but the first take a Complex Action.")],
    list(_RULINGS.values()),
)

EARLIER_DEFENCES = Whole("earlier_defences", t("Earlier defences"), 0, 20, default=0, rare=True)


def situations_input(name: str, *keys: str) -> Choices:
    return Choices(name, t("The defender"), MODIFIERS.options("unaware", *defence.ALWAYS, *keys), rare=True)


def explain_guard(work: Working, dice: int, guard: Guard) -> int:
    """The modifiers of a defence, as terms of `defence_dice`. Gives the pool that they leave, which may be negative."""
    return dice + MODIFIERS.explain(work, "defence_dice", defence.modifiers(dice, guard))


@calculator(
    "defence",
    t("Build a defence pool"),
    rule="defence#pool",
    inputs=[
        Choice("against", t("Against"), _AGAINST, default="ranged"),
        Choice("stance", _DEFENCE, _STANCES, default="normal"),
        rating_input("reaction", _RATINGS["reaction"], 1),
        rating_input("dodge", _RATINGS["dodge"]),
        replace(rating_input("melee", _RATINGS["melee"]), when=("against", ("melee",))),
        rating_input("gymnastics", _RATINGS["gymnastics"]),
        ATTACK_POOL,
        EARLIER_DEFENCES,
        WOUND_PENALTY,
        Choice(
            "burst",
            t("Wide burst"),
            BURST.options,
            default="none",
            rare=True,
            when=("against", ("ranged",)),
        ),
        RARE_RULESET,
        cap_input(),
        situations_input("situations", *defence.RANGED_ONLY, *defence.MELEE_ONLY),
        DEFENCE_ROLL,
    ],
    outputs=[Output("defence_dice", DEFENCE_DICE, main=True), Output("avoided", _AVOIDED, main=True), HITS_ROLLED],
    example={"stance": "full_dodge", "reaction": 5, "dodge": 3, "melee": 4, "gymnastics": 2, "attack_pool": 10},
)
def defence_pool(
    work: Working,
    against: str,
    stance: str,
    reaction: int,
    dodge: int,
    melee: int,
    attack_pool: int,
    gymnastics: int,
    earlier_defences: int,
    wound_penalty: int,
    burst: str,
    ruleset: Ruleset,
    skill: int | None,
    situations: tuple[str, ...],
    defence_roll: Roll,
) -> Values:
    ratings = Ratings(reaction, dodge, melee, gymnastics)
    guard = Guard(situations, earlier_defences, wound_penalty, against == "ranged", burst)
    if not (rolled := defence.ratings_rolled(ratings, stance, guard.ranged)):
        raise InputError("not_allowed", t("A ranged attack cannot be parried."), "stance")
    _explain_ratings(work, rolled, stance)
    work.highlight("defence_pools", stance)
    pool = finish_pool(work, "defence_dice", explain_guard(work, pools.total(rolled), guard), 0, skill, ruleset)
    _compare_stances(work, ratings, guard, attack_pool, pool.cap)
    values: Values = {"defence_dice": pool.dice, "avoided": _avoided(attack_pool, pool)}
    if result := read_roll(defence_roll, pool):
        needed = t("{result}; the attack needs {n}", result=describe(result), n=result.hits + 1)
        work.rolled(headed(_DEFENCE, needed))
        values["hits"] = result.hits
    return values


def _explain_ratings(work: Working, ratings: list[pools.Modifier], stance: str) -> None:
    rule = "defence#pool" if stance == "normal" else "defence#full"
    for position, rating in enumerate(ratings, 1):
        rulings = () if rating.dice else ("untrained-defence",)
        last = (_RULINGS[stance],) if stance in _RULINGS and position == len(ratings) else ()
        work.add("defence_dice", rating.dice, _RATINGS[rating.key], rule, rulings + last)


def _avoided(attack_pool: int, pool: Pool) -> Chance | None:
    return Chance(opposed.net_hits(Pool(attack_pool), pool).at_most(0)) if attack_pool else None


def _compare_stances(work: Working, ratings: Ratings, guard: Guard, attack_pool: int, cap: int | None) -> None:
    rows = []
    for stance, name in _STANCES.items():
        if rolled := defence.ratings_rolled(ratings, stance, guard.ranged):
            dice = pools.total(rolled)
            pool = pools.build(dice + pools.total(defence.modifiers(dice, guard)))._replace(cap=cap)
            rows.append((name, pool.dice, _avoided(attack_pool, pool)))
    work.listing(t("Is full defence worth it?"), (_DEFENCE, DICE_NAME, _AVOIDED), rows)
