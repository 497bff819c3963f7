"""The encounter tracker: unspent actions, armour wear, vitality and wounds."""

from fractions import Fraction

from rules.core import Card, Flag, InputError, Move, Other, Roster, Text, Tracker, View, Whole, out_of, round_number
from rules.vitality import combat, damage, encounter, terms
from rules.vitality.encounter import Encounter, Fighter
from rules.vitality.reference.shared import ARMOUR, DAMAGE, HIGHEST_POINTS, POINTS_PER_LEVEL, TYPE, zones_input

_ROSTER = Roster[Fighter](lambda fighter: fighter.name)
_HIT = (Whole("points", Text("Points", "Points"), 0, HIGHEST_POINTS, default=1), TYPE)
_ATTACKER = (
    Other("attacker", Text("After a critical dodge: the attacker", "Après une esquive critique : l'attaquant")),
)
_ACTIONS = {
    combat.Actions(movement=True, main=True): Text("2 dodges, or dodge and block", "2 esquives, ou esquive et blocage"),
    combat.Actions(movement=False, main=True): Text("dodge or block", "esquive ou blocage"),
    combat.Actions(movement=True, main=False): Text("1 dodge", "1 esquive"),
    combat.Actions(movement=False, main=False): Text("no defence", "aucune défense"),
}


def _add(
    state: Encounter,
    who: str,
    started: bool,
    vitality: int,
    armour: Fraction,
    initiative: int,
    points_per_level: int,
    zones: tuple[int, ...],
    minion: bool,
) -> Encounter:
    worn = damage.Armour(armour, points_per_level)
    joined = encounter.join(
        state, Fighter(who, vitality, worn, zones, minion, initiative=initiative, full_vitality=vitality)
    )
    return joined if started else joined._replace(turn=0)


def _card(fighter: Fighter) -> Card:
    tags = (
        (True, _ACTIONS[fighter.actions]),
        (
            fighter.wounds,
            Text(
                "{n:wound|wounds}, zone {zone}",
                "{n:blessure|blessures}, zone {zone}",
                n=len(fighter.wounds),
                zone=max(fighter.wounds, default=0),
            ),
        ),
        (fighter.burnt, Text("burnt", "brûlé")),
        (fighter.hampered, Text("next attack at a disadvantage", "désavantage à sa prochaine attaque")),
    )
    figures = (
        (Text("Armour", "Armure"), fighter.armour.levels),
        (terms.VITALITY, out_of(fighter.vitality, fighter.full_vitality)),
    )
    shown = [tag for applies, tag in tags if applies]
    return Card(fighter.name, figures, shown, Fraction(fighter.vitality, fighter.full_vitality), fighter.vitality <= 0)


def _view(state: Encounter) -> View:
    return View(
        round_number(state.round), state.fighters[state.acting].name, [_card(state.fighters[at]) for at in state.order]
    )


def _defence(defence: combat.Defence, label: Text) -> Move[Encounter]:
    return Move(
        defence,
        label,
        _ROSTER.change(lambda fighter: encounter.defend(fighter, defence)),
        allowed=_ROSTER.when(lambda fighter: defence in combat.open_defences(fighter.actions, combat.Threat())),
    )


def _named(attacker: str | None) -> str:
    if attacker is None:
        raise InputError("missing", Text("Choose the attacker.", "Choisissez l'attaquant."), "attacker")
    return attacker


def _swap(state: Encounter, who: str, attacker: str | None) -> Encounter:
    return encounter.swap_initiative(state, _ROSTER.position(state, who), _ROSTER.position(state, _named(attacker)))


TRACKER = Tracker(
    guide=Text(
        "The highest initiative goes first; the source does not say how to get that number. Each line shows the "
        "defences that unspent actions leave open. Tap a name to dodge, block, hurt or heal. Damage goes through "
        "armour and may wear it; a direct loss, such as a fall, ignores it.",
        "La plus haute initiative commence ; la source ne dit pas comment l'obtenir. Chaque ligne montre les "
        "défenses que permettent les actions restantes. Touchez un nom pour esquiver, bloquer, blesser ou soigner. "
        "Les dégâts passent par l'armure et peuvent la dégrader ; une perte directe, comme une chute, l'ignore.",
    ),
    rule="attack#defence",
    empty=Encounter((), (), ()),
    sheet=[
        Whole("vitality", terms.VITALITY, 1, HIGHEST_POINTS, default=10),
        ARMOUR,
        Whole("initiative", Text("Initiative", "Initiative"), 0, 999, default=0),
        POINTS_PER_LEVEL,
        zones_input(),
        Flag("minion", terms.MINION),
    ],
    add=_add,
    remove=lambda state, who: encounter.leave(state, _ROSTER.position(state, who)),
    advance=encounter.next_turn,
    view=_view,
    moves=[
        _defence("dodge", terms.DODGE),
        _defence("block", terms.BLOCK),
        Move(
            "damage",
            DAMAGE,
            _ROSTER.change(lambda fighter, points, type: encounter.take_hit(fighter, points, damage.TYPES[type])),
            _HIT,
        ),
        Move(
            "lose",
            Text("Direct loss", "Perte directe"),
            _ROSTER.change(lambda fighter, points, type: encounter.lose_vitality(fighter, points)),
            _HIT,
        ),
        Move(
            "heal",
            Text("Heal", "Soins"),
            _ROSTER.change(lambda fighter, points, type: encounter.regain_vitality(fighter, points)),
            _HIT,
        ),
        Move("swap_initiative", Text("Swap initiative", "Échanger l'initiative"), _swap, _ATTACKER),
        Move(
            "hamper",
            Text("Disadvantage", "Désavantage"),
            lambda state, who, attacker: _ROSTER.change(encounter.hamper)(state, _named(attacker)),
            _ATTACKER,
        ),
        Move(
            "end_burn",
            Text("No longer burnt", "N'est plus brûlé"),
            _ROSTER.set(burnt=False),
            allowed=_ROSTER.when(lambda fighter: fighter.burnt),
        ),
        Move(
            "move",
            terms.MOVEMENT_ACTION,
            _ROSTER.change(lambda fighter: encounter.spend(fighter, "movement")),
            allowed=_ROSTER.when(lambda fighter: fighter.actions.movement),
            on_turn=True,
        ),
        Move(
            "attack",
            terms.MAIN_ACTION,
            _ROSTER.change(encounter.attack),
            allowed=_ROSTER.when(lambda fighter: fighter.actions.main),
            on_turn=True,
        ),
    ],
)
