"""Edge before, after or as a reroll, side by side."""

from collections.abc import Iterator
from fractions import Fraction

from rules.core import (
    Bar,
    Chance,
    Choice,
    Faces,
    Output,
    Roll,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    comparison,
)
from rules.shadowrun import edge, pools, terms
from rules.shadowrun.edge import LateUse, Odds, Test
from rules.shadowrun.pools import Result
from rules.shadowrun.reference.rolling import (
    degree,
    describe,
    explain_cap,
    headed,
    in_turn,
    read_reply,
    read_roll,
)
from rules.shadowrun.reference.shared import (
    DICE_NAME,
    HIGHEST_EDGE,
    HITS_ROLLED,
    POOL,
    RULESET,
    SUCCEEDED,
    SUCCESS,
    SUCCESS_ODDS,
    THRESHOLD,
    cap_input,
    page,
)
from rules.shadowrun.rulesets import Ruleset

_USES = {
    "no_edge": Text("No Edge", "Sans Chance"),
    "before": Text("Before", "Avant"),
    "after": Text("After", "Après"),
    "reroll": Text("Reroll", "Relance"),
}
_REROLLS: dict[Ruleset, Text] = {
    "sheet": Text(
        "Reroll: roll the whole pool again, only if it scored no hit.",
        "Relance : on relance toute la réserve, seulement si elle n'a donné aucun succès.",
    ),
    "published": Text(
        "Reroll: keep the hits, and roll the other dice again.",
        "Relance : on garde les succès et on relance les autres dés.",
    ),
}
_EFFECTS = {
    "before": (
        Text("Before a roll", "Avant un jet"),
        Text("Add Edge to the pool. Every six explodes.", "La Chance s'ajoute à la réserve. Tous les 6 explosent."),
    ),
    "after": (
        Text("After a roll", "Après un jet"),
        Text(
            "Roll Edge and add its hits. Only these sixes explode.",
            "On lance la Chance et on ajoute ses succès. Seuls ses 6 explosent.",
        ),
    ),
    "reroll": (
        _USES["reroll"],
        Text("Reroll a test that scored no hit at all.", "On refait un jet qui n'a donné aucun succès."),
    ),
    "long_shot": (
        Text("Long shot", "Dernière chance"),
        Text("With an empty pool, roll Edge alone (p. 61).", "La réserve est vide : on lance la Chance seule (p. 61)."),
    ),
    "go_first": (
        Text("Go first", "Agir en premier"),
        Text(
            "For one Initiative Pass. If several do, the best Initiative leads.",
            "Pour une passe. À plusieurs, la meilleure Initiative passe devant.",
        ),
    ),
    "extra_pass": (
        Text("Extra pass", "Passe en plus"),
        Text("One more Initiative Pass, this Combat Turn only.", "Une passe d'initiative de plus, le temps d'un tour."),
    ),
    "negate": (
        Text("Cancel a glitch", "Éviter le pire"),
        Text("A glitch or critical glitch has no effect.", "Une complication ou un échec critique reste sans effet."),
    ),
    "last_act": (
        Text("Last stand", "Ultime chance"),
        Text("The sheet names this rule without giving it.", "L'aide de jeu cite cette règle sans la donner."),
    ),
    "burn_critical": (
        Text("Burn: triumph", "Griller : exploit"),
        Text("An automatic critical success.", "Une réussite critique d'office."),
    ),
    "burn_survive": (
        Text("Burn: Hand of God", "Griller : Main de Dieu"),
        Text("Escape certain death.", "On échappe à une mort certaine."),
    ),
}


def _options(test: Test) -> dict[str, Odds]:
    return {
        "no_edge": Odds(pools.success(test.plain, test.threshold), Fraction(0)),
        "before": edge.before(test),
        **{use: edge.late(test, use) for use in edge.LATE_USES},
    }


def _odds_rows() -> Iterator[Row]:
    for dice, threshold in ((dice, threshold) for dice in (3, 6, 9, 12) for threshold in (2, 4, 6)):
        chances = (Chance(odds.success) for odds in _options(Test(dice, 3, threshold)).values())
        yield Row(f"{dice}_{threshold}", (dice, threshold, *chances))


edge_uses = Table(
    "edge_uses",
    Text("Uses of Edge", "Usages de la Chance"),
    (Text("Use", "Usage"), Text("Effect", "Effet")),
    lambda: [Row(use, cells) for use, cells in _EFFECTS.items()],
    [
        Text(
            "A die explodes only once. Burning lowers Edge by {n} for good.",
            "Un dé n'explose qu'une fois. Griller retire {n} point de Chance pour toujours.",
            n=edge.BURNT,
        ),
        page(74),
    ],
    ["long-shot"],
)
edge_odds = Table(
    "edge_odds",
    Text("Chance of success with Edge 3", "Chances de réussite avec 3 en Chance"),
    (DICE_NAME, terms.THRESHOLD, *_USES.values()),
    _odds_rows,
    [Text("House rules, with no hit cap.", "Règles maison, sans plafond de succès.")],
)


@calculator(
    "edge",
    Text("When to spend Edge", "Quand dépenser sa Chance"),
    rule="edge#spending",
    inputs=[
        POOL,
        THRESHOLD,
        Whole("edge", terms.EDGE, 1, HIGHEST_EDGE, default=1),
        RULESET,
        cap_input(),
        Choice(
            "spend",
            Text("If the roll fails", "Si le jet échoue"),
            {use: _USES[use] for use in edge.LATE_USES},
            blank=Text("The better use", "Le meilleur usage"),
            rare=True,
        ),
        Faces("dice", Text("Roll without Edge", "Jet sans Chance")),
        Faces("edge_roll", Text("Then, with Edge", "Puis, avec la Chance")),
    ],
    outputs=[*(Output(use, label, main=use != "no_edge") for use, label in _USES.items()), HITS_ROLLED, SUCCEEDED],
    example={"pool": 8, "threshold": 4, "edge": 3},
)
def spend_edge(
    work: Working,
    pool: int,
    threshold: int,
    edge: int,
    ruleset: Ruleset,
    skill: int | None,
    spend: LateUse | None,
    dice: Roll,
    edge_roll: Roll,
) -> Values:
    test = Test(pool, edge, threshold, skill, ruleset)
    _explain_uses(work, test)
    options = _options(test)
    work.listing(
        Text("Side by side", "Côte à côte"),
        (Text("Use", "Usage"), SUCCESS, Text("Point spent", "Point dépensé")),
        [(_USES[use], Chance(odds.success), Chance(odds.spent)) for use, odds in options.items()],
    )
    best = max(odds.success for odds in options.values())
    bars = (
        Bar(_USES[use], odds.success, "bad" if use == "no_edge" else "best" if odds.success == best else "good")
        for use, odds in options.items()
    )
    work.chart(comparison(SUCCESS_ODDS, *bars))
    values: Values = {use: Chance(odds.success) for use, odds in options.items()}
    if first := read_roll(dice, test.plain):
        values |= _read(work, test, first, spend, edge_roll)
    return values


def _explain_uses(work: Working, test: Test) -> None:
    if not test.dice:
        work.say(
            Text(
                "With no pool, this is a long shot: roll the Edge dice alone.",
                "Sans réserve, c'est la dernière chance : on lance les seuls dés de Chance.",
            ),
            "edge#uses",
            "long-shot",
        )
        return
    limit = Text("once", "une seule fois") if test.ruleset == "sheet" else Text("without limit", "sans limite")
    work.say(
        Text(
            "Before: roll {n} dice. Every six explodes, {limit}.",
            "Avant : on lance {n} dés. Tous les 6 explosent, {limit}.",
            n=test.dice + test.edge,
            limit=limit,
        ),
        "edge#uses",
    )
    work.say(
        Text(
            "After: roll {n:die|dice}. If that fails, add {edge:Edge die|Edge dice}, whose sixes explode.",
            "Après : on lance {n:dé|dés}. En cas d'échec, on ajoute {edge:dé|dés} de Chance, dont les 6 explosent.",
            n=test.dice,
            edge=test.edge,
        ),
        "edge#uses",
        "glitch-dice",
    )
    work.say(_REROLLS[test.ruleset], "edge#uses")
    work.say(
        Text(
            "After the roll, the point is spent only if it can turn a failure.",
            "Après le jet, le point n'est dépensé que s'il peut renverser un échec.",
        )
    )
    explain_cap(work, test.plain, test.skill, with_edge=True)


def _read(work: Working, test: Test, first: Result, spend: LateUse | None, edge_roll: Roll) -> Values:
    hits, line = first.hits, headed(degree(first.hits, test.threshold), describe(first))
    if hits < test.threshold:
        rescues = {use: edge.rescue(test, use, hits) for use in edge.LATE_USES}
        use = spend or max(rescues, key=lambda use: rescues[use])
        odds = Text(
            "Edge dice would save it {after} of the time, a reroll {reroll}.",
            "Rattrapage : {after} avec les dés de Chance, {reroll} avec la relance.",
            after=Chance(rescues["after"]),
            reroll=Chance(rescues["reroll"]),
        )
        line = in_turn(headed(Text("Short of the threshold", "Sous le seuil"), describe(first)), odds)
        if rescues[use] and (second := read_reply(edge_roll, edge.second_roll(test, use, hits))):
            final = edge.after_second_roll(test, use, first, second)
            hits = final.hits
            how = (
                Text("with the Edge dice", "avec les dés de Chance")
                if use == "after"
                else Text("with the reroll", "avec la relance")
            )
            ending = Text(
                "{how}, the total is {result}", "{how}, le total est de {result}", how=how, result=describe(final)
            )
            line = in_turn(line, headed(degree(hits, test.threshold), ending))
    work.rolled(line)
    return {"hits": hits, "succeeded": hits >= test.threshold}
