"""What the site shows of Vitality."""

from rules.core import Calculator, Game, Table, Term, Treatment, by_name, declared, metres
from rules.vitality import t, terms
from rules.vitality.falls import BANDS
from rules.vitality.reference import armour, attack, defence, falls, skills, wounds
from rules.vitality.rulings import RULINGS

_REFERENCE = (attack, defence, skills, armour, wounds, falls)
_SHORT, _HIGH, _LETHAL = BANDS[1], BANDS[-2], BANDS[-1]

GAME = Game(
    id="vitality",
    name=t("Vitality"),
    tagline=t("Roll under your skill, keep an action to dodge, and watch your armour wear."),
    credit=t(
        "These rules come from the damage page of a French roll-under game. We could not trace its title, author or "
        "licence: “Vitality” is our own label for it. Our pages are rewritten and unofficial."
    ),
    accent=("#6b35b0", "#cdaaff"),
    topics=("attack", "damage", "falls"),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments={
        "falling": Treatment(
            t(
                "A fall of {short} deals {least} damage, unless a roll of the Flexibility skill succeeds. The damage "
                "grows with the height, up to {most} at {high}. A fall of {lethal} or more kills.",
                least=str(_SHORT.dice),
                most=str(_HIGH.dice),
                short=metres(_SHORT.lowest, minimum=True),
                high=metres(_HIGH.lowest, minimum=True),
                lethal=metres(_LETHAL.lowest, minimum=True),
            ),
            "falls#fall",
            "fall",
        ),
        "cover": Treatment(
            t(
                "Solid cover stops every shot, unless the shooter finds a line of fire. Partial cover gives the "
                "shooter a disadvantage, which our source does not define."
            ),
            "attack#cover",
        ),
        "darkness": Treatment(
            t(
                "Our source names darkness as a circumstance, but gives no figure for it. The GM picks an advantage, "
                "a disadvantage, a bonus or a penalty."
            ),
            "attack#circumstances",
        ),
        "fire": Treatment(
            t(
                "Burning damage inflicts a state called burnt. Our source names that state, but does not say what it "
                "does or give any figure for it."
            ),
            "damage#types",
        ),
    },
)
