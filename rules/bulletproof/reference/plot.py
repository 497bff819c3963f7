"""What a plot point buys."""

from rules.bulletproof import plot, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import DEGREES, ENDURANCE_LOST, HIGHEST_ENDURANCE, TWO_DICE, read_roll
from rules.bulletproof.reference.tasks import BONUS, DIFFICULTY, SCORE
from rules.core import Chance, Output, Roll, Row, Table, Values, Whole, Working, calculator, half_up, joined

_AUTOMATIC = t("Automatic success")
_BOOST = t("Power boost")
_RALLY = t("Rally")
_NO_POINT = t("With no plot point")
_ONE_ROUND = t("A round, or a scene")
_USES = {
    "automatic": (_AUTOMATIC, t("The roll succeeds"), t("As the roll would")),
    "boost": (_BOOST, t("{n:+} rank, or an enhancement", n=plot.BOOST), _ONE_ROUND),
    "stunt": (
        t("Power stunt"),
        t("A new use for a power, at its rank"),
        _ONE_ROUND,
    ),
    "rally": (_RALLY, t("Half of the Endurance just lost"), None),
    "inspiration": (t("Inspiration"), t("A hint from the GM"), None),
    "retcon": (
        t("Retcon"),
        t("A useful fact was true all along"),
        t("For good"),
    ),
}

plot_uses = Table(
    "plot_uses",
    t("What a plot point buys"),
    (t("Use"), t("Effect"), t("Lasts")),
    lambda: (Row(key, cells) for key, cells in _USES.items()),
)


@calculator(
    "plot_point",
    t("Is it worth a point?"),
    rule="plot-points#spending",
    inputs=[SCORE, DIFFICULTY, BONUS, Whole("lost", ENDURANCE_LOST, 0, 2 * HIGHEST_ENDURANCE, default=0), TWO_DICE],
    outputs=[
        Output("success", _NO_POINT, main=True),
        Output("boosted", t("With a boost"), main=True),
        Output("rally", t("A rally restores"), main=True),
        Output("saved", t("An automatic success saves the roll")),
    ],
    example={"attribute": 5, "difficulty": 15, "lost": 5},
)
def plot_point(work: Working, attribute: int, difficulty: int, bonus: int, lost: int, dice: Roll) -> Values:
    score, raised = attribute + bonus, plot.boosted(attribute)
    attempt = tasks.Attempt(attribute, difficulty, bonus)
    plain, boosted = attempt.odds, tasks.odds(raised + bonus, difficulty)
    text = t(
        "With no plot point, the dice need {needed} or more. An automatic success turns any failure into an ordinary "
        "success.",
        needed=difficulty - score,
    )
    work.say(text)
    if attribute == TOP_RANK:
        work.say(t("No boost goes past rank {n}.", n=TOP_RANK), ruling="past-14")
    else:
        work.say(t("A boost raises the attribute to {n}, for all of its uses.", n=raised))
    restored = half_up(lost)
    if lost:
        text = t("A rally gives back half of {lost}: {n}.", lost=lost, n=restored)
        work.say(text, ruling=("halves", "rally"))
    if not plain.success:
        work.conclude(t("The dice cannot do it. If the task is plainly impossible, the GM may refuse the point."))
    options = ((_NO_POINT, plain), (_BOOST, boosted), (_AUTOMATIC, attempt._replace(bought=True).odds))
    work.listing(
        t("On this roll"),
        (terms.PLOT_POINT, DEGREES["success"], terms.EXTREME_SUCCESS),
        ((name, *map(Chance, odds)) for name, odds in options),
    )
    if rolled := read_roll(dice, attempt):
        bought = t("An automatic success would carry it.")
        work.rolled(joined(rolled[1], bought) if rolled[0] == "failure" else rolled[1])
    return {
        "success": Chance(plain.success),
        "boosted": Chance(boosted.success),
        "rally": restored,
        "saved": Chance(plain.failure),
    }
