"""The nine points where the sheet parts from the published game, and what each one changes."""

from collections.abc import Callable
from typing import NamedTuple

from rules.core import (
    Chance,
    Choice,
    Mean,
    Output,
    Row,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    calculator,
    constant,
)
from rules.shadowrun import damage, edge, extended, hazards, pools, recoil, teamwork, terms
from rules.shadowrun.damage import Soak
from rules.shadowrun.reference.extended import LARGEST_POOL
from rules.shadowrun.reference.shared import (
    HIGHEST_ARMOUR,
    HIGHEST_DAMAGE,
    HIGHEST_EDGE,
    HIGHEST_RATING,
    IMPACT,
    RULESET,
    RULESET_NAMES,
    SKILL_NAME,
    SUCCESS_ODDS,
)
from rules.shadowrun.rulesets import RULESETS, Ruleset


class Situation(NamedTuple):
    pool: int
    threshold: int
    edge: int
    skill: int
    helper: int
    damage_value: int
    body: int
    willpower: int
    impact: int

    def harm(self, armour: int, ruleset: Ruleset) -> damage.Harm:
        return damage.harm(constant(self.damage_value), Soak(self.body, armour, ruleset=ruleset))


class Difference(NamedTuple):
    name: Text
    sheet: Text
    published: Text
    rule: str
    measure: Text
    figure: Callable[[Situation, Ruleset], Value]
    inputs: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()


DIFFERENCES = {
    "sixes": Difference(
        Text("Sixes with Edge", "Les 6 avec la Chance"),
        Text("Each die explodes once", "Chaque dé explose une fois"),
        Text("They explode without limit", "Ils explosent sans limite"),
        "edge#uses",
        Text("Chance of success, with Edge added before the roll", "Chances de réussite, Chance ajoutée avant le jet"),
        lambda at, ruleset: Chance(edge.before(edge.Test(at.pool, at.edge, at.threshold, None, ruleset)).success),
        ("pool", "threshold", "edge"),
    ),
    "reroll": Difference(
        Text("Edge reroll", "Relance par la Chance"),
        Text("All the dice, if there was no hit", "Tous les dés, s'il n'y a aucun succès"),
        Text("The dice that missed", "Les dés ratés"),
        "edge#uses",
        Text("Chance of success, rerolling if need be", "Chances de réussite, en relançant au besoin"),
        lambda at, ruleset: Chance(
            edge.late(edge.Test(at.pool, at.edge, at.threshold, None, ruleset), "reroll").success
        ),
        ("pool", "threshold"),
    ),
    "hit_cap": Difference(
        terms.HIT_CAP,
        Text("Twice the skill", "Le double de la compétence"),
        Text("None", "Aucun"),
        "tests#cap",
        SUCCESS_ODDS,
        lambda at, ruleset: Chance(pools.success(pools.build(at.pool, 0, at.skill, ruleset), at.threshold)),
        ("pool", "threshold", "skill"),
    ),
    "teamwork": Difference(
        Text("Teamwork", "Travail d'équipe"),
        Text("A helper's hit adds a hit", "Un succès d'assistant ajoute un succès"),
        Text("A helper's hit adds a die", "Un succès d'assistant ajoute un dé"),
        "tests#teamwork",
        Text("Chance of success with one helper", "Chances de réussite avec un assistant"),
        lambda at, ruleset: Chance(teamwork.success(pools.Pool(at.pool), [at.helper], at.threshold, ruleset)),
        ("pool", "threshold", "helper"),
    ),
    "extended": Difference(
        Text("Extended test", "Test étendu"),
        Text("As many rolls as the skill", "Autant de jets que la compétence"),
        Text("One die fewer each roll (a suggested limit)", "Un dé de moins par jet (limite conseillée)"),
        "tests#extended",
        Text("Chance of finishing", "Chances d'aboutir"),
        lambda at, ruleset: Chance(extended.finished_by(extended.rolls(at.pool, at.skill, ruleset), at.threshold)[-1]),
        ("pool", "threshold", "skill"),
        ("extended-rolls", "extended-glitch"),
    ),
    "long_bursts": Difference(
        Text("Long bursts", "Rafales longues"),
        Text("Two in a phase", "Deux par phase"),
        Text("One, with a short burst", "Une seule, avec une courte"),
        "ranged#bursts",
        Text("Most bullets in two Simple Actions", "Balles tirées, au plus, en deux actions simples"),
        lambda _, ruleset: recoil.most_bullets(ruleset),
        rulings=("long-burst-action",),
    ),
    "acid": Difference(
        Text("Acid", "Acide"),
        Text("All of Impact", "L'Impact entier"),
        Text("Half of Impact", "La moitié de l'Impact"),
        "hazards#special",
        Text("Average boxes taken", "Cases subies en moyenne"),
        lambda at, ruleset: Mean(at.harm(hazards.armour_against("acid", at.impact, ruleset), ruleset).boxes.mean()),
        ("damage_value", "body", "impact"),
        ("half-armour",),
    ),
    "electricity": Difference(
        Text("Electric shock", "Choc électrique"),
        Text("Body + Willpower ({n})", "Constitution + Volonté ({n})", n=hazards.SHOCK_THRESHOLD),
        Text(
            "Add half of Impact; {n:+} dice even on a success",
            "Plus la moitié de l'Impact ; {n:+} dés même en cas de réussite",
            n=hazards.SHOCK_MODIFIER["published"],
        ),
        "hazards#shock",
        Text("Chance of staying up", "Chances de rester debout"),
        lambda at, ruleset: Chance(
            pools.success(
                pools.Pool(hazards.shock_pool(at.body, at.willpower, at.impact, ruleset)), hazards.SHOCK_THRESHOLD
            )
        ),
        ("body", "willpower", "impact"),
        ("half-armour",),
    ),
    "knockdown": Difference(
        Text("Knockdown at {n} boxes", "Mise à terre à {n} cases", n=damage.ALWAYS_KNOCKS_DOWN),
        Text("Before the soak roll", "Avant l'encaissement"),
        Text("Boxes taken (unconfirmed)", "Cases subies (non confirmé)"),
        "damage#knockdown",
        Text("Chance of being knocked down by a blow", "Risque d'être mis à terre par un coup"),
        lambda at, ruleset: Chance(at.harm(at.impact, ruleset).knockdown),
        ("damage_value", "body", "impact"),
    ),
}
_RULE = Text("Rule", "Règle")

differences = Table(
    "differences",
    Text("House rules and published game", "Règles maison et jeu publié"),
    (_RULE, *RULESET_NAMES.values()),
    lambda: [Row(key, (found.name, found.sheet, found.published)) for key, found in DIFFERENCES.items()],
    [Text("The last column comes from outside the sheet.", "La dernière colonne ne vient pas de l'aide de jeu.")],
)


def _input(name: str, label: Text, lowest: int, highest: int) -> Whole:
    rules = tuple(key for key, found in DIFFERENCES.items() if name in found.inputs)
    return Whole(name, label, lowest, highest, default=lowest, when=("rule", rules))


@calculator(
    "compare",
    Text("One situation, both rulesets", "Une situation, deux jeux de règles"),
    rule="rulesets#compare",
    inputs=[
        Choice(
            "ruleset", Text("Your table plays", "Votre table suit"), RULESET.options, default="sheet", remembered=True
        ),
        Choice(
            "rule",
            Text("Rule to compare", "Règle à comparer"),
            {key: found.name for key, found in DIFFERENCES.items()},
            default="sixes",
        ),
        _input("pool", terms.POOL, 1, LARGEST_POOL),
        _input("threshold", terms.THRESHOLD, 1, 30),
        _input("edge", terms.EDGE, 1, HIGHEST_EDGE),
        _input("skill", SKILL_NAME, 1, HIGHEST_RATING),
        _input("helper", Text("Helper's pool", "Réserve de l'assistant"), 1, 20),
        _input("damage_value", terms.DAMAGE_VALUE, 0, HIGHEST_DAMAGE),
        _input("body", terms.BODY, 1, HIGHEST_RATING),
        _input("willpower", terms.WILLPOWER, 1, HIGHEST_RATING),
        _input("impact", IMPACT.label, 0, HIGHEST_ARMOUR),
    ],
    outputs=[Output(ruleset, name, main=True) for ruleset, name in RULESET_NAMES.items()],
    example={
        "rule": "reroll",
        "pool": 9,
        "threshold": 5,
        "edge": 3,
        "skill": 2,
        "helper": 6,
        "damage_value": 10,
        "body": 7,
        "willpower": 3,
        "impact": 6,
    },
)
def compare(work: Working, ruleset: Ruleset, rule: str, **figures: int) -> Values:
    found, situation = DIFFERENCES[rule], Situation(**figures)
    values: Values = {each: found.figure(situation, each) for each in RULESETS}
    for each, wording in zip(RULESETS, (found.sheet, found.published), strict=True):
        text = Text(
            "{name}. {wording}: {figure}.",
            "{name}. {wording} : {figure}.",
            name=RULESET_NAMES[each],
            wording=wording,
            figure=values[each],
        )
        work.say(text, found.rule, found.rulings)
    work.conclude(
        Text(
            "{measure}. At your table: {figure}.",
            "{measure}. À votre table : {figure}.",
            measure=found.measure,
            figure=values[ruleset],
        )
    )
    work.highlight("differences", rule)
    return values
