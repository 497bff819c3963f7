"""Inputs, wording and steps used by more than one calculator."""

from rules.core import Faces, Flag, Named, Text, Whole, Working
from rules.three_d6 import checks, injury, terms

HIGHEST_EP = 100

ADVANTAGE = Flag("advantage", terms.ADVANTAGE)
DISADVANTAGE = Flag("disadvantage", terms.DISADVANTAGE)
CRITICAL = Flag("critical", terms.CRITICAL_SUCCESS)
ROBOT = Flag("robot", Text("Robot", "Robot"))
DICE = Faces("dice", Text("The dice", "Les dés"))
SUCCESSES = Whole("successes", terms.SUCCESSES, 0, checks.dice_count(advantage=True), default=1)
CURRENT_EP = Text("Current EP", "PE actuels")
EP_LEFT = Text("EP left", "PE restants")
EP_LOST = Text("EP lost", "PE perdus")
STATE = Text("State", "État")
SUCCESS = Text("Success", "Réussite")
FAILURE = Text("Failure", "Échec")
STATES: dict[injury.State, Text] = {
    "ok": Text("Fit", "Valide"),
    "weakened": terms.WEAKENED,
    "seriously_injured": terms.SERIOUSLY_INJURED,
    "critical": terms.CRITICAL_CONDITION,
}


def stat_input(name: str, label: Text, when: str | None = None) -> Whole:
    """`when` names a flag that must be ticked for the input to show."""
    return Whole(name, label, checks.STATS[0], checks.STATS[-1], default=1, when=(when, (True,)) if when else None)


def named_state(ep: int, robot: bool) -> Named:
    state = injury.state(ep, robot)
    return Named(state, STATES[state])


def explain_dice(work: Working, stat: int, advantage: bool, disadvantage: bool) -> int:
    """How many dice to roll."""
    count = checks.dice_count(advantage, disadvantage)
    if advantage and disadvantage:
        work.say(Text("Advantage and disadvantage cancel.", "Avantage et désavantage s'annulent."), "tests#advantage")
    elif advantage:
        work.say(Text("An advantage adds a die.", "L'avantage ajoute un dé."), "tests#advantage", "triples")
    elif disadvantage:
        work.say(Text("A disadvantage removes a die.", "Le désavantage retire un dé."), "tests#advantage", "triples")
    work.say(
        Text(
            "Roll {count} dice. Each that shows {stat} or less is a success.",
            "Lancez {count} dés. Chacun donne un succès sur {stat} ou moins.",
            count=count,
            stat=stat,
        ),
        "tests#roll",
    )
    return count


def describe(result: checks.Result) -> Text:
    """What the dice show, to open a sentence."""
    if result.critical_failure:
        return terms.CRITICAL_FAILURE
    if result.critical_success:
        return Text("Critical, with {n} successes", "Critique, avec {n} succès", n=result.successes)
    if not result.successes:
        return Text("No success", "Aucun succès")
    return Text("{n:success|successes}", "{n:succès|succès}", n=result.successes)


def stated_result(work: Working, successes: int, critical: bool) -> checks.Result:
    """A result that the player gives as a count, with a warning if no dice could show it."""
    if critical and successes < checks.TRIPLE:
        work.conclude(
            Text(
                "A critical is a triple, so it has at least {n} successes. Check the count.",
                "Un critique est un triple : il compte au moins {n} succès. Vérifiez le nombre.",
                n=checks.TRIPLE,
            )
        )
    return checks.Result(successes, critical_success=critical)
