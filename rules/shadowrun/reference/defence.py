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
    Text,
    Values,
    Whole,
    Working,
    calculator,
)
from rules.shadowrun import defence, opposed, pools, recoil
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
    "reaction": Text("Reaction", "Réaction"),
    "dodge": Text("Dodge", "Esquive"),
    "melee": Text("Melee skill", "Compétence de mêlée"),
    "gymnastics": Text("Gymnastics", "Gymnastique"),
}
_STANCES = {
    "normal": Text("Ordinary", "Ordinaire"),
    "full_dodge": Text("Full dodge", "Esquive totale"),
    "full_parry": Text("Full parry", "Parade totale"),
    "acrobatic": Text("Acrobatic", "Acrobatique"),
}
_FORMULAS = {
    "normal": (_RATINGS["reaction"], Text("Reaction + Dodge or Melee", "Réaction + Esquive ou Mêlée")),
    "full_dodge": (
        Text("Reaction + Dodge", "Réaction + Esquive"),
        Text("Ordinary pool + Dodge", "Réserve ordinaire + Esquive"),
    ),
    "full_parry": (None, Text("Reaction + twice Melee", "Réaction + deux fois Mêlée")),
    "acrobatic": (
        Text("Reaction + Gymnastics", "Réaction + Gymnastique"),
        Text("Ordinary pool + Gymnastics", "Réserve ordinaire + Gymnastique"),
    ),
}
_RULINGS = {"full_parry": "full-parry", "acrobatic": "acrobatic"}
_AGAINST = {"ranged": Text("Ranged attack", "Tir"), "melee": Text("Melee attack", "Mêlée")}
_DEFENCE = Text("Defence", "Défense")
_AVOIDED = Text("Attack avoided", "Attaque évitée")
_SITUATIONS = {
    "prone": Text("Defender prone", "Défenseur à terre"),
    "moving_vehicle": Text("In a moving vehicle", "Dans un véhicule en marche"),
    "partial_cover": Text("Ranged: partial cover", "Tir : couvert partiel"),
    "good_cover": Text("Ranged: good cover", "Tir : bon couvert"),
    "running": Text("Ranged: defender running", "Tir : le défenseur court"),
    "in_melee": Text("Ranged: defender in melee", "Tir : défenseur pris en mêlée"),
    "medium_spread": Text("Ranged: medium shot spread", "Tir : dispersion moyenne"),
    "wide_spread": Text("Ranged: wide shot spread", "Tir : grande dispersion"),
    "area_attack": Text("Ranged: grenade or missile", "Tir : grenade ou missile"),
    "receiving_charge": Text("Melee: receiving a charge", "Mêlée : reçoit une charge"),
}
_WIDE_BURSTS = {
    "short": Text("Ranged: wide short burst", "Tir : rafale courte large"),
    "long": Text("Ranged: wide long burst", "Tir : rafale longue large"),
    "full": Text("Ranged: wide full burst", "Tir : rafale automatique large"),
}
_ORDERED = [
    (key, Entry(label, Signed(defence.SITUATIONS[key]), "charge" if key == "receiving_charge" else None))
    for key, label in _SITUATIONS.items()
]

MODIFIERS = Modifiers(
    "defence_modifiers",
    "defence#modifiers",
    {
        "unaware": Entry(
            Text("Unaware of the attack", "Ne voit pas venir l'attaque"), Text("no defence", "pas de défense")
        ),
        "wounds": WOUNDS,
        "earlier_defences": Entry(
            Text("Defences since last acting", "Défenses depuis sa dernière action"),
            Text("{n:+} each", "{n:+} chacune", n=defence.PER_EARLIER_DEFENCE),
        ),
        **dict(_ORDERED[:-1]),
        **{
            f"wide_{burst}": Entry(label, Signed(-recoil.BURSTS[burst]), "full-burst" if burst == "full" else None)
            for burst, label in _WIDE_BURSTS.items()
        },
        **dict(_ORDERED[-1:]),
        "reach": Entry(Text("Melee: Reach", "Mêlée : Allonge"), Text("±1 per point", "±1 par point")),
    },
)
defence_modifiers = MODIFIERS.as_table(Text("Defence modifiers", "Modificateurs de défense"), [page(159)])
defence_pools = Table(
    "defence_pools",
    Text("Defence pools", "Réserves de défense"),
    (_DEFENCE, *_AGAINST.values()),
    lambda: [Row(stance, (_STANCES[stance], *cells)) for stance, cells in _FORMULAS.items()],
    [Text("All but the first take a Complex Action.", "Toutes, sauf la première, prennent une action complexe.")],
    list(_RULINGS.values()),
)

EARLIER_DEFENCES = Whole(
    "earlier_defences", Text("Earlier defences", "Défenses déjà faites"), 0, 20, default=0, rare=True
)


def situations_input(name: str, *keys: str) -> Choices:
    return Choices(
        name, Text("The defender", "Le défenseur"), MODIFIERS.options("unaware", *defence.ALWAYS, *keys), rare=True
    )


def explain_guard(work: Working, dice: int, guard: Guard) -> int:
    """The modifiers of a defence, as terms of `defence_dice`. Gives the pool that they leave, which may be negative."""
    return dice + MODIFIERS.explain(work, "defence_dice", defence.modifiers(dice, guard))


@calculator(
    "defence",
    Text("Build a defence pool", "Composer une réserve de défense"),
    rule="defence#pool",
    inputs=[
        Choice("against", Text("Against", "Contre"), _AGAINST, default="ranged"),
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
            Text("Wide burst", "Rafale large"),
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
        raise InputError("not_allowed", Text("A ranged attack cannot be parried.", "On ne pare pas un tir."), "stance")
    _explain_ratings(work, rolled, stance)
    work.highlight("defence_pools", stance)
    pool = finish_pool(work, "defence_dice", explain_guard(work, pools.total(rolled), guard), 0, skill, ruleset)
    _compare_stances(work, ratings, guard, attack_pool, pool.cap)
    values: Values = {"defence_dice": pool.dice, "avoided": _avoided(attack_pool, pool)}
    if result := read_roll(defence_roll, pool):
        needed = Text(
            "{result}; the attack needs {n}",
            "{result} ; il en faut {n} à l'attaque",
            result=describe(result),
            n=result.hits + 1,
        )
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
    work.listing(
        Text("Is full defence worth it?", "La défense totale vaut-elle le coup ?"),
        (_DEFENCE, DICE_NAME, _AVOIDED),
        rows,
    )
