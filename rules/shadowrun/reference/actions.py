"""The actions, and whether a phase can hold them."""

from rules.core import Choice, Output, Row, Table, Text, Values, Working, calculator
from rules.shadowrun import actions, ranged, recoil, terms
from rules.shadowrun.reference.shared import RULESET, page
from rules.shadowrun.rulesets import Ruleset

NAMES = {
    "device_mode": Text("Switch a linked device's mode", "Régler un appareil connecté"),
    "run": Text("Run", "Courir"),
    "speak": Text("Say or text one sentence", "Dire ou envoyer une phrase"),
    "eject_clip": Text("Eject a smartgun's clip", "Éjecter le chargeur d'un smartgun"),
    "gesture": Text("Gesture", "Faire un geste"),
    "intercept": Text("Intercept", "Intercepter"),
    "drop_object": Text("Drop an object", "Lâcher un objet"),
    "drop_prone": Text("Drop prone", "Se jeter au sol"),
    "call_shot": terms.CALLED_SHOT,
    "take_aim": terms.TAKE_AIM,
    "fire_mode": Text("Change fire mode", "Changer de mode de tir"),
    "quick_draw": Text("Quick draw", "Dégainer rapidement"),
    "remove_clip": Text("Remove a clip", "Retirer un chargeur"),
    "single_shot": Text("Fire, single-shot", "Tir au coup par coup"),
    "semi_automatic": Text("Fire, semi-automatic", "Tir semi-automatique"),
    "short_burst": Text("Short burst", "Rafale courte"),
    "long_burst": Text("Long burst", "Rafale longue"),
    "insert_clip": Text("Insert a clip", "Engager un chargeur"),
    "throw": Text("Throw a weapon", "Lancer une arme"),
    "ready_weapon": Text("Ready a weapon", "Préparer une arme"),
    "observe": Text("Observe in detail", "Observer en détail"),
    "pick_up": Text("Pick up or put down", "Ramasser ou poser un objet"),
    "stand_up": Text("Stand up", "Se relever"),
    "sprint": Text("Sprint", "Sprinter"),
    "simple_object": Text("Use a simple object", "Actionner un objet simple"),
    "melee": Text("Melee or unarmed attack", "Attaquer en mêlée"),
    "full_defence": terms.FULL_DEFENCE,
    "vehicle_weapon": Text("Fire a vehicle's weapon", "Tirer à l'arme de véhicule"),
    "full_burst": Text("Full burst", "Rafale automatique"),
    "reload": Text("Reload a firearm", "Recharger une arme"),
    "use_skill": Text("Use a skill", "Employer une compétence"),
    "complex_object": Text("Use a complex object", "Manier un objet complexe"),
}
_BULLETS = {
    f"{burst}_burst": Text("{n} bullets", "{n} balles", n=recoil.BULLETS[burst]) for burst in ("short", "long", "full")
}
_DETAILS = _BULLETS | {
    "take_aim": Text("{n:+} die to the attack", "{n:+} dé à l'attaque", n=ranged.PER_AIM),
    "quick_draw": Text(
        "Pistols + Reaction ({n}) to fire in this pass",
        "Pistolets + Réaction ({n}) pour tirer dès cette passe",
        n=actions.QUICK_DRAW_THRESHOLD,
    ),
    "single_shot": Text("Once a phase", "Une fois par phase"),
    "semi_automatic": Text("Up to twice a phase", "Jusqu'à deux fois par phase"),
    "throw": Text("It must be ready", "Elle doit être prête"),
    "ready_weapon": Text("Needed before using it", "Obligatoire avant de s'en servir"),
    "observe": Text("Perception test", "Test de Perception"),
    "stand_up": Text(
        "If wounded, Body + Willpower ({n})", "Blessé : Constitution + Volonté ({n})", n=actions.STAND_UP_THRESHOLD
    ),
    "sprint": Text("Running test", "Test de Course"),
    "simple_object": Text("One movement: a button, a handle", "Un seul geste : bouton, poignée"),
    "melee": Text("Agility + skill, armed or not", "Agilité + compétence, armé ou non"),
    "full_defence": Text("Dodge, parry or acrobatics", "Esquive, parade ou acrobatie"),
    "vehicle_weapon": Text("Built in or mounted", "Intégrée ou montée"),
    "use_skill": Text("Spellcasting, Leadership, Assensing…", "Sort, commandement, analyse astrale…"),
    "complex_object": Text("A computer, a vehicle, a tool", "Ordinateur, véhicule, outil"),
}
_KINDS = {"free": actions.FREE, "simple": actions.SIMPLE, "complex": actions.COMPLEX}
_KIND_OF = {action: kind for kind, listed in _KINDS.items() for action in listed}
_KIND_NAMES = {"free": terms.FREE_ACTION, "simple": terms.SIMPLE_ACTION, "complex": terms.COMPLEX_ACTION}
_SHORT_KINDS = {
    "free": Text("Free", "Auto."),
    "simple": Text("Simple", "Simple"),
    "complex": Text("Complex", "Complexe"),
}
_OPTIONS = {
    action: Text("{name} ({kind})", "{name} ({kind})", name=name, kind=_SHORT_KINDS[_KIND_OF[action]])
    for action, name in NAMES.items()
}
ONE_LONG_BURST = Text(
    "The published game allows one long burst a phase, with a short one.",
    "Le jeu publié n'admet qu'une rafale longue par phase, avec une courte.",
)
_FAULTS: dict[actions.Fault, Text] = {
    "over_budget": Text("That is more than one phase can hold.", "C'est trop pour une seule phase."),
    "single_shot": Text(
        "A single-shot weapon fires once a phase.", "Une arme au coup par coup ne tire qu'une fois par phase."
    ),
    "long_bursts": ONE_LONG_BURST,
}
_ACTION, _DETAIL = Text("Action", "Action"), Text("Detail", "Précision")


def _counted(budget: actions.Budget) -> tuple[Text, ...]:
    words = (
        Text("{n} Complex", "{n:complexe|complexes}", n=budget.complex),
        Text("{n} Simple", "{n:simple|simples}", n=budget.simple),
        Text("{n} Free", "{n:automatique|automatiques}", n=budget.free),
    )
    return tuple(word for word, count in zip(words, reversed(budget), strict=True) if count)


budgets = Table(
    "budgets",
    Text("The four ways to fill a phase", "Les quatre façons de remplir une phase"),
    (Text("Complex", "Complexes"), Text("Simple", "Simples"), Text("Free", "Automatiques")),
    lambda: [Row(f"budget_{number}", budget[::-1]) for number, budget in enumerate(actions.BUDGETS)],
)
free_actions = Table(
    "free_actions",
    Text("With a Free Action", "En une action automatique"),
    (_ACTION,),
    lambda: [Row(action, (NAMES[action],)) for action in actions.FREE],
    [page(146)],
)
simple_actions = Table(
    "simple_actions",
    Text("With a Simple Action", "En une action simple"),
    (_ACTION, _DETAIL),
    lambda: [Row(action, (NAMES[action], _DETAILS.get(action))) for action in actions.SIMPLE],
    [page(147)],
    ["long-burst-action"],
)
complex_actions = Table(
    "complex_actions",
    Text("With a Complex Action", "En une action complexe"),
    (_ACTION, _DETAIL),
    lambda: [Row(action, (NAMES[action], _DETAILS.get(action))) for action in actions.COMPLEX],
    [page(148)],
)


def _slot(name: str, label: Text) -> Choice:
    return Choice(name, label, _OPTIONS, blank=Text("Nothing", "Rien"), alphabetical=True)


@calculator(
    "phase",
    Text("Is this phase legal?", "Cette phase est-elle permise ?"),
    rule="actions#phase",
    inputs=[
        _slot("first", Text("First action", "Première action")),
        _slot("second", Text("Second action", "Deuxième action")),
        _slot("third", Text("Third action", "Troisième action")),
        RULESET,
    ],
    outputs=[
        Output("legal", Text("Allowed", "Permise"), main=True),
        Output("room_left", Text("Room for more", "Place restante"), main=True),
    ],
    example={"first": "take_aim", "second": "short_burst"},
)
def phase(work: Working, first: str | None, second: str | None, third: str | None, ruleset: Ruleset) -> Values:
    chosen = [action for action in (first, second, third) if action]
    for action in chosen:
        kind = _KIND_OF[action]
        text = Text("{name}: {kind}.", "{name} : {kind}.", name=NAMES[action], kind=_KIND_NAMES[kind])
        work.say(text, f"actions#{kind}", "long-burst-action" if action in ("long_burst", "full_burst") else None)
        work.highlight(f"{kind}_actions", action)
    spent = actions.cost(chosen)
    work.say(Text("In all: {spent}.", "Au total : {spent}.", spent=_counted(spent) or Text("nothing", "rien")))
    if fault := actions.fault(chosen, ruleset):
        work.conclude(_FAULTS[fault])
        return {"legal": False, "room_left": False}
    remainders = actions.remainders(spent)
    for budget in remainders:
        work.highlight("budgets", f"budget_{actions.BUDGETS.index(budget)}")
    options = [_counted(rest) for rest in remainders.values() if any(rest)]
    for number, option in enumerate(options):
        opening = Text("Or else", "Ou bien") if number else Text("Still available", "Encore possible")
        work.conclude(Text("{opening}: {option}.", "{opening} : {option}.", opening=opening, option=option))
    return {"legal": True, "room_left": bool(options)}
