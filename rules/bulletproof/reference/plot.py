"""What a plot point buys."""

from rules.bulletproof import plot, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import DEGREES, ENDURANCE_LOST, HIGHEST_ENDURANCE, TWO_DICE, read_roll
from rules.bulletproof.reference.tasks import BONUS, DIFFICULTY, SCORE
from rules.core import Chance, Output, Roll, Row, Table, Text, Values, Whole, Working, calculator, half_up, joined

_AUTOMATIC = Text("Automatic success", "Réussite automatique")
_BOOST = Text("Power boost", "Surcroît de puissance")
_RALLY = Text("Rally", "Second souffle")
_NO_POINT = Text("With no point", "Sans point")
_ONE_ROUND = Text("A round, or a scene", "Un round, voire une scène")
_USES = {
    "automatic": (_AUTOMATIC, Text("The roll succeeds", "Le test réussit"), Text("As the roll would", "Celle du test")),
    "boost": (_BOOST, Text("{n:+} rank, or an enhancement", "{n:+} rang, ou un renfort", n=plot.BOOST), _ONE_ROUND),
    "stunt": (
        Text("Power stunt", "Prouesse"),
        Text("A new use for a power, at its rank", "Un usage inédit d'un pouvoir, à son rang"),
        _ONE_ROUND,
    ),
    "rally": (_RALLY, Text("Half of the Endurance just lost", "La moitié de l'Endurance tout juste perdue"), None),
    "inspiration": (Text("Inspiration", "Inspiration"), Text("A hint from the GM", "Un indice du MJ"), None),
    "retcon": (
        Text("Retcon", "Retouche du passé"),
        Text("A useful fact was true all along", "Un fait utile était vrai depuis le début"),
        Text("For good", "Définitive"),
    ),
}

plot_uses = Table(
    "plot_uses",
    Text("What a plot point buys", "Ce qu'achète un point de trame"),
    (Text("Use", "Usage"), Text("Effect", "Effet"), Text("Lasts", "Durée")),
    lambda: (Row(key, cells) for key, cells in _USES.items()),
)


@calculator(
    "plot_point",
    Text("Is it worth a point?", "Faut-il dépenser un point ?"),
    rule="plot-points#spending",
    inputs=[SCORE, DIFFICULTY, BONUS, Whole("lost", ENDURANCE_LOST, 0, 2 * HIGHEST_ENDURANCE, default=0), TWO_DICE],
    outputs=[
        Output("success", _NO_POINT, main=True),
        Output("boosted", Text("With a boost", "Avec un rang de plus"), main=True),
        Output("rally", Text("A rally restores", "Le second souffle rend"), main=True),
        Output("saved", Text("An automatic success saves the roll", "La réussite automatique sauve le jet")),
    ],
    example={"attribute": 5, "difficulty": 15, "lost": 5},
)
def plot_point(work: Working, attribute: int, difficulty: int, bonus: int, lost: int, dice: Roll) -> Values:
    score, raised = attribute + bonus, plot.boosted(attribute)
    plain, boosted = tasks.odds(score, difficulty), tasks.odds(raised + bonus, difficulty)
    text = Text(
        "With no point the dice need {needed}. An automatic success turns any failure into an ordinary success.",
        "Sans point, il faut {needed} aux dés. La réussite automatique change tout échec en réussite ordinaire.",
        needed=difficulty - score,
    )
    work.say(text)
    if attribute == TOP_RANK:
        work.say(
            Text("No boost goes past rank {n}.", "Aucun surcroît ne dépasse le rang {n}.", n=TOP_RANK), ruling="past-14"
        )
    else:
        work.say(
            Text(
                "A boost raises the attribute to {n}, for all of its uses.",
                "Un surcroît de puissance porte l'attribut à {n}, pour tous ses usages.",
                n=raised,
            )
        )
    restored = half_up(lost)
    if lost:
        text = Text(
            "A rally gives back half of {lost}: {n}.",
            "Un second souffle rend la moitié de {lost}, soit {n}.",
            lost=lost,
            n=restored,
        )
        work.say(text, ruling=("halves", "rally"))
    if not plain.success:
        work.conclude(
            Text(
                "The dice cannot do it. If the task is plainly impossible, the GM may refuse the point.",
                "Les dés n'y suffisent pas. Si la tâche est vraiment impossible, le MJ peut refuser le point.",
            )
        )
    options = ((_NO_POINT, plain), (_BOOST, boosted), (_AUTOMATIC, plot.automatic(score, difficulty)))
    work.listing(
        Text("On this roll", "Sur ce jet"),
        (terms.PLOT_POINT, DEGREES["success"], terms.EXTREME_SUCCESS),
        ((name, *map(Chance, odds)) for name, odds in options),
    )
    if rolled := read_roll(dice, score, difficulty):
        bought = Text("An automatic success would carry it.", "Une réussite automatique le ferait passer.")
        work.rolled(joined(rolled[1], bought) if rolled[0] == "failure" else rolled[1])
    return {
        "success": Chance(plain.success),
        "boosted": Chance(boosted.success),
        "rally": restored,
        "saved": Chance(plain.failure),
    }
