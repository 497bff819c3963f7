"""What the site shows of Vitality."""

from rules.core import Calculator, Game, Table, Term, Text, Treatment, by_name, declared, metres
from rules.vitality import terms
from rules.vitality.falls import BANDS
from rules.vitality.reference import armour, attack, defence, falls, wounds
from rules.vitality.reference.tracker import TRACKER
from rules.vitality.rulings import RULINGS

_REFERENCE = (attack, defence, armour, wounds, falls)
_SHORT, _HIGH, _LETHAL = BANDS[1], BANDS[-2], BANDS[-1]

GAME = Game(
    id="vitality",
    name=Text("Vitality", "Vitalité"),
    tagline=Text(
        "Roll under your skill, keep an action to dodge, and watch your armour wear.",
        "Lancez sous la compétence, gardez une action pour esquiver, surveillez votre armure.",
    ),
    credit=Text(
        "These rules come from the damage page of a French roll-under game. We could not trace its title, author or "
        "licence: “Vitality” is our own label for it. Our pages are rewritten and unofficial.",
        "Ces règles viennent de la page sur les dégâts d'un jeu en français, où l'on lance sous sa compétence. Nous "
        "n'avons retrouvé ni son titre, ni son auteur, ni sa licence : « Vitalité » est le nom que nous lui donnons. "
        "Nos pages sont réécrites et non officielles.",
    ),
    accent=("#6b35b0", "#cdaaff"),
    topics=("attack", "damage", "falls"),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments={
        "falling": Treatment(
            Text(
                "Damage runs from {least} at {short}, where a Flexibility roll avoids it, to {most} at {high}. A "
                "fall of {lethal} or more kills.",
                "Les dégâts vont de {least} à {short}, où un jet de Souplesse les évite, jusqu'à {most} à {high}. À "
                "partir de {lethal}, la chute tue.",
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
            Text(
                "Solid cover stops every shot, unless the shooter finds a line of fire. Partial cover gives the "
                "shooter a disadvantage, which the source does not define.",
                "Un abri solide arrête tous les tirs, sauf si le tireur trouve un angle. Un abri partiel lui impose "
                "un désavantage, que la source ne définit pas.",
            ),
            "attack#cover",
        ),
        "darkness": Treatment(
            Text(
                "Darkness is named as a circumstance, with no figure. The GM picks an advantage, a disadvantage, a "
                "bonus or a penalty.",
                "L'obscurité est citée parmi les circonstances, sans chiffre. Le MJ choisit un avantage, un "
                "désavantage, un bonus ou un malus.",
            ),
            "attack#circumstances",
        ),
        "fire": Treatment(
            Text(
                "Burning damage inflicts the burnt state. The source names that state, but gives it no figure or "
                "effect.",
                "Les dégâts brûlants infligent l'état brûlé. La source nomme cet état, sans lui donner ni chiffre ni "
                "effet.",
            ),
            "damage#types",
        ),
    },
    screen=(
        "defences",
        "defence_limits",
        "critical_defences",
        "cover",
        "hit_odds",
        "types",
        "armour_points",
        "hits_to_strip",
        "falls",
        "fall_odds",
    ),
    tracker=TRACKER,
)
