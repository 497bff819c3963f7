"""What the site shows of Bulletproof Blues."""

from rules.bulletproof import t, terms
from rules.bulletproof.reference import (
    ailment_tables,
    ailments,
    attack,
    benchmarks,
    circumstances,
    clock,
    damage,
    defence,
    effects,
    escape,
    explosion,
    hazards,
    initiative,
    manoeuvres,
    matchups,
    movement,
    order,
    plot,
    task_tables,
    tasks,
    teamwork,
    throwing,
    thrown,
    timing,
)
from rules.bulletproof.reference.treatments import TREATMENTS
from rules.bulletproof.rulings import RULINGS
from rules.core import Calculator, Game, Table, Term, by_name, declared

_REFERENCE = (
    benchmarks,
    throwing,
    timing,
    movement,
    task_tables,
    tasks,
    initiative,
    order,
    circumstances,
    attack,
    effects,
    teamwork,
    manoeuvres,
    escape,
    thrown,
    defence,
    damage,
    explosion,
    matchups,
    plot,
    hazards,
    clock,
    ailment_tables,
    ailments,
)

GAME = Game(
    id="bulletproof",
    name=t("Bulletproof Blues"),
    tagline=t("Superheroes, second edition: 2d6 and fourteen ranks of power."),
    credit=t(
        "Bulletproof Blues is © 2010 Brandon Blackmoor (Kalos Comics), with Sean Weir, Doug Sims and Charles Little. "
        "It is published under CC BY-SA 4.0 or OGL 1.0a at ogc.rpglibrary.org. Our pages cover its Actions chapter; "
        "they are rewritten and unofficial."
    ),
    licences={
        "CC BY-SA 4.0": "https://creativecommons.org/licenses/by-sa/4.0/",
        "OGL 1.0a": "https://opengamingfoundation.org/ogl.html",
    },
    accent=("#1d55b3", "#8fb8ff"),
    topics=(
        "benchmarks",
        "time",
        "movement",
        "task-rolls",
        "order-of-play",
        "attacks",
        "defence",
        "damage",
        "plot-points",
        "environment",
    ),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments=TREATMENTS,
)
