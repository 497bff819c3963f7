"""The encounter tracker: the two condition tracks, wound modifiers and Initiative Passes."""

from fractions import Fraction

from rules.core import Card, Choice, Move, Roster, Signed, Text, Tracker, View, Whole, out_of
from rules.shadowrun import actions, condition, encounter, terms
from rules.shadowrun.condition import Condition
from rules.shadowrun.damage import Kind
from rules.shadowrun.encounter import Encounter, Fighter
from rules.shadowrun.reference.shared import BODY, DV, HIGHEST_DAMAGE, RULESET, SOAK_HITS, WILLPOWER
from rules.shadowrun.rulesets import Ruleset

_ROSTER = Roster[Fighter](lambda fighter: fighter.name)
_TRACKS = {"physical": Text("Physical", "Physique"), "stun": Text("Stun", "Étourdissant")}
_INITIATIVE = Whole("initiative", Text("Initiative", "Initiative"), 0, 99, default=0)
_HIT = (
    Whole("points", Text("{dv}, or boxes healed", "{dv}, ou cases soignées", dv=DV), 0, HIGHEST_DAMAGE, default=1),
    SOAK_HITS,
    Choice("kind", Text("Type of damage", "Type de dommages"), _TRACKS, default="physical"),
    RULESET,
)
_NEW_INITIATIVE = (Whole("number", Text("New Initiative", "Nouvelle Initiative"), 0, 99, default=0),)
_SHOCK = (Whole("number", terms.NET_HITS, 0, 99, default=0),)
_ROLL_TO_STAND = Text(
    "to stand: Body + Willpower ({n})", "se relever : Constitution + Volonté ({n})", n=actions.STAND_UP_THRESHOLD
)


def _add(
    state: Encounter, who: str, started: bool, initiative: int, passes: int, body: int, willpower: int
) -> Encounter:
    return encounter.seat(
        state, (*state.fighters, Fighter(who, Condition(body, willpower), passes, initiative=initiative))
    )


def _take_hit(fighter: Fighter, points: int, soak_hits: int, kind: Kind, ruleset: Ruleset) -> Fighter:
    return fighter._replace(condition=condition.take_hit(fighter.condition, points, soak_hits, kind, ruleset))


def _heal(fighter: Fighter, points: int, kind: Kind, **_: object) -> Fighter:
    return fighter._replace(condition=condition.heal(fighter.condition, points, kind))


def _set_initiative(state: Encounter, who: str, number: int) -> Encounter:
    return encounter.seat(state, _ROSTER.set(initiative=number)(state, who).fighters)


def _card(fighter: Fighter) -> Card:
    hurt = fighter.condition
    tags = (
        (hurt.out, Text("out of the fight", "hors de combat")),
        (hurt.prone, Text("prone", "à terre")),
        (fighter.can_stand_up and hurt.must_roll_to_stand and not hurt.out, _ROLL_TO_STAND),
        (
            fighter.defence_modifier != hurt.modifier,
            Text("defence {n:+} in all", "défense {n:+} en tout", n=fighter.defence_modifier),
        ),
        (
            fighter.shocked_turns,
            Text(
                "cannot attack for {n:turn|turns}", "ne peut attaquer pendant {n:tour|tours}", n=fighter.shocked_turns
            ),
        ),
        (
            fighter.passes + fighter.extra_pass > 1,
            Text("{n} passes", "{n} passes", n=fighter.passes + fighter.extra_pass),
        ),
        (fighter.goes_first, Text("goes first", "agit en premier")),
    )
    figures = (
        (Text("Init.", "Init."), fighter.initiative),
        (_TRACKS["physical"], out_of(hurt.physical, hurt.physical_track)),
        (_TRACKS["stun"], out_of(hurt.stun, hurt.stun_track)),
        (Text("Wounds", "Blessures"), Signed(hurt.modifier)),
    )
    health = 1 - max(Fraction(hurt.physical, hurt.physical_track), Fraction(hurt.stun, hurt.stun_track))
    return Card(fighter.name, figures, [tag for applies, tag in tags if applies], health, hurt.out)


def _view(state: Encounter) -> View:
    moment = Text("Turn {turn}, pass {n}", "Tour {turn}, passe {n}", turn=state.turn, n=state.initiative_pass)
    due = encounter.waiting(state)
    return View(moment, state.fighters[due[0]].name if due else None, list(map(_card, state.fighters)))


TRACKER = Tracker(
    guide=Text(
        "The crib sheet has no initiative rule, so you give each score and number of passes. Tap a name and give the "
        "DV and the soak hits: the boxes, the wound modifier and any knockdown follow. Mark each defence, since it "
        "costs a die on the next ones. “Shocked” is for a failed test against electricity.",
        "L'aide de jeu n'a pas de règle d'initiative : indiquez le score et le nombre de passes de chacun. Touchez "
        "un nom, puis donnez la VD et les succès pour encaisser : les cases, le modificateur de blessures et la mise "
        "à terre s'en déduisent. Notez chaque défense, car elle coûte un dé aux suivantes. « Électrocuté » sert "
        "après un test raté contre l'électricité.",
    ),
    rule="actions#order",
    empty=Encounter(()),
    sheet=[_INITIATIVE, Whole("passes", Text("Passes", "Passes"), 1, 5, default=1), BODY, WILLPOWER],
    add=_add,
    remove=lambda state, who: encounter.seat(state, [fighter for fighter in state.fighters if fighter.name != who]),
    advance=encounter.end_phase,
    view=_view,
    moves=[
        Move("damage", Text("Damage", "Dommages"), _ROSTER.change(_take_hit), _HIT),
        Move("heal", Text("Heal", "Soins"), _ROSTER.change(_heal), _HIT),
        Move("defend", Text("Defends", "Se défend"), _ROSTER.change(encounter.defend)),
        Move(
            "drop",
            Text("Goes prone", "À terre"),
            _ROSTER.change(lambda fighter: fighter._replace(condition=fighter.condition._replace(prone=True))),
            allowed=_ROSTER.when(lambda fighter: not fighter.condition.prone),
        ),
        Move(
            "stand",
            Text("Stands up", "Se relève"),
            _ROSTER.change(lambda fighter: fighter._replace(condition=condition.stand_up(fighter.condition))),
            allowed=_ROSTER.when(lambda fighter: fighter.can_stand_up),
        ),
        Move(
            "go_first",
            Text("{edge}: go first", "{edge} : en premier", edge=terms.EDGE),
            _ROSTER.set(goes_first=True),
            allowed=_ROSTER.when(lambda fighter: not fighter.goes_first),
        ),
        Move(
            "extra_pass",
            Text("{edge}: extra pass", "{edge} : +1 passe", edge=terms.EDGE),
            _ROSTER.set(extra_pass=True),
            allowed=_ROSTER.when(lambda fighter: not fighter.extra_pass),
        ),
        Move("initiative", Text("Set Initiative", "Changer l'Initiative"), _set_initiative, _NEW_INITIATIVE),
        Move(
            "shock",
            Text("Shocked", "Électrocuté"),
            _ROSTER.change(lambda fighter, number: encounter.shock(fighter, number)),
            _SHOCK,
        ),
    ],
)
