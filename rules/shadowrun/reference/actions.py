"""The actions, and whether a phase can hold them."""

from rules.core import Choice, Output, Row, Table, Text, Values, Working, calculator
from rules.shadowrun import actions, ranged, recoil, t, terms
from rules.shadowrun.reference.shared import RULESET, page
from rules.shadowrun.rulesets import Ruleset

NAMES = {
    "device_mode": t("Switch a linked device's mode"),
    "run": t("Run"),
    "speak": t("Say or text one sentence"),
    "eject_clip": t("Eject a smartgun's clip"),
    "gesture": t("Gesture"),
    "intercept": t("Intercept"),
    "drop_object": t("Drop an object"),
    "drop_prone": t("Drop prone"),
    "call_shot": terms.CALLED_SHOT,
    "take_aim": terms.TAKE_AIM,
    "fire_mode": t("Change fire mode"),
    "quick_draw": t("Quick draw"),
    "remove_clip": t("Remove a clip"),
    "single_shot": t("Fire, single-shot"),
    "semi_automatic": t("Fire, semi-automatic"),
    "short_burst": t("Short burst"),
    "long_burst": t("Long burst"),
    "insert_clip": t("Insert a clip"),
    "throw": t("Throw a weapon"),
    "ready_weapon": t("Ready a weapon"),
    "observe": t("Observe in detail"),
    "pick_up": t("Pick up or put down"),
    "stand_up": t("Stand up"),
    "sprint": t("Sprint"),
    "simple_object": t("Use a simple object"),
    "melee": t("Melee or unarmed attack"),
    "full_defence": terms.FULL_DEFENCE,
    "vehicle_weapon": t("Fire a vehicle's weapon"),
    "full_burst": t("Full burst"),
    "reload": t("Reload a firearm"),
    "use_skill": t("Use a skill"),
    "complex_object": t("Use a complex object"),
}
_BULLETS = {f"{burst}_burst": t("{n} bullets", n=recoil.BULLETS[burst]) for burst in ("short", "long", "full")}
_DETAILS = _BULLETS | {
    "take_aim": t("{n:+} die to the attack", n=ranged.PER_AIM),
    "quick_draw": t("Pistols + Reaction ({n}) to fire in this pass", n=actions.QUICK_DRAW_THRESHOLD),
    "single_shot": t("Once a phase"),
    "semi_automatic": t("Up to twice a phase"),
    "throw": t("It must be ready"),
    "ready_weapon": t("Needed before using it"),
    "observe": t("Perception test"),
    "stand_up": t("If wounded, Body + Willpower ({n})", n=actions.STAND_UP_THRESHOLD),
    "sprint": t("Running test"),
    "simple_object": t("One movement: a button, a handle"),
    "melee": t("Agility + skill, armed or not"),
    "full_defence": t("Dodge, parry or acrobatics"),
    "vehicle_weapon": t("Built in or mounted"),
    "use_skill": t("Spellcasting, Leadership, Assensing…"),
    "complex_object": t("A computer, a vehicle, a tool"),
}
_KINDS = {"free": actions.FREE, "simple": actions.SIMPLE, "complex": actions.COMPLEX}
_KIND_OF = {action: kind for kind, listed in _KINDS.items() for action in listed}
_KIND_NAMES = {"free": terms.FREE_ACTION, "simple": terms.SIMPLE_ACTION, "complex": terms.COMPLEX_ACTION}
_SHORT_KINDS = {
    "free": t("Free"),
    "simple": t("Simple"),
    "complex": t("Complex"),
}
OPTIONS = {
    action: t("{name} ({kind})", name=name, kind=_SHORT_KINDS[_KIND_OF[action]]) for action, name in NAMES.items()
}
ONE_LONG_BURST = t("The published rules allow only one long burst a phase. The other shot can be a short burst.")
FAULTS: dict[actions.Fault, Text] = {
    "over_budget": t("That is more than one phase can hold."),
    "single_shot": t("A single-shot weapon fires once a phase."),
    "long_bursts": ONE_LONG_BURST,
}
_ACTION, _DETAIL = t("Action"), t("Detail")


def _counted(budget: actions.Budget) -> tuple[Text, ...]:
    words = (
        t("{n} Complex", n=budget.complex),
        t("{n} Simple", n=budget.simple),
        t("{n} Free", n=budget.free),
    )
    return tuple(word for word, count in zip(words, reversed(budget), strict=True) if count)


budgets = Table(
    "budgets",
    t("The four ways to fill a phase"),
    (
        t.context("how many actions", "Complex"),
        t.context("how many actions", "Simple"),
        t.context("how many actions", "Free"),
    ),
    lambda: [Row(f"budget_{number}", budget[::-1]) for number, budget in enumerate(actions.BUDGETS)],
)
free_actions = Table(
    "free_actions",
    t("With a Free Action"),
    (_ACTION,),
    lambda: [Row(action, (NAMES[action],)) for action in actions.FREE],
    [page(146)],
)
simple_actions = Table(
    "simple_actions",
    t("With a Simple Action"),
    (_ACTION, _DETAIL),
    lambda: [Row(action, (NAMES[action], _DETAILS.get(action))) for action in actions.SIMPLE],
    [page(147)],
    ["long-burst-action"],
)
complex_actions = Table(
    "complex_actions",
    t("With a Complex Action"),
    (_ACTION, _DETAIL),
    lambda: [Row(action, (NAMES[action], _DETAILS.get(action))) for action in actions.COMPLEX],
    [page(148)],
)


def _slot(name: str, label: Text) -> Choice:
    return Choice(name, label, OPTIONS, blank=t("Nothing"), alphabetical=True)


@calculator(
    "phase",
    t("Is this phase legal?"),
    rule="actions#phase",
    inputs=[
        _slot("first", t("First action")),
        _slot("second", t("Second action")),
        _slot("third", t("Third action")),
        RULESET,
    ],
    outputs=[
        Output("legal", t("Allowed"), main=True),
        Output("room_left", t("Room for more"), main=True),
    ],
    example={"first": "take_aim", "second": "short_burst"},
)
def phase(work: Working, first: str | None, second: str | None, third: str | None, ruleset: Ruleset) -> Values:
    chosen = [action for action in (first, second, third) if action]
    for action in chosen:
        kind = _KIND_OF[action]
        text = t("{name}: {kind}.", name=NAMES[action], kind=_KIND_NAMES[kind])
        work.say(text, f"actions#{kind}", "long-burst-action" if action in ("long_burst", "full_burst") else None)
        work.highlight(f"{kind}_actions", action)
    spent = actions.cost(chosen)
    work.say(t("In all: {spent}.", spent=_counted(spent) or t("nothing")))
    if fault := actions.fault(chosen, ruleset):
        work.conclude(FAULTS[fault])
        return {"legal": False, "room_left": False}
    remainders = actions.remainders(spent)
    for budget in remainders:
        work.highlight("budgets", f"budget_{actions.BUDGETS.index(budget)}")
    options = [_counted(rest) for rest in remainders.values() if any(rest)]
    for number, option in enumerate(options):
        opening = t("Or else") if number else t("Still available")
        work.conclude(t("{opening}: {option}.", opening=opening, option=option))
    return {"legal": True, "room_left": bool(options)}
