"""How characters join a fight, take their turns in it and leave it."""

from collections.abc import Mapping

from rules.core.fights.combat import Combat, Initiative, Status, Track
from rules.core.odds.cup import Cup
from rules.shadowrun import condition, encounter, initiative, phase, pools, t
from rules.shadowrun.condition import Condition
from rules.shadowrun.encounter import Encounter
from rules.shadowrun.play import situation, striking
from rules.shadowrun.play.characters import Attack, Character
from rules.shadowrun.play.sheet import SHEET
from rules.shadowrun.reference.attack import ranged_attack
from rules.shadowrun.reference.cards import TRACKS, acting
from rules.shadowrun.reference.melee import melee_attack
from rules.shadowrun.reference.tracker import INITIATIVE, ROSTER, TRACKER


def _has_initiative(character: Character) -> bool:
    """Somebody who was added by hand has a score, and neither Reaction nor Intuition to roll another."""
    return (character.reaction, character.intuition) != (1, 1)


def _refit(state: Encounter, who: str, character: Character, before: Character | None) -> Encounter:
    fighter = encounter.named(state, who)
    old = fighter.condition
    resized = Condition(character.body, character.willpower, old.physical, prone=old.prone)
    fighter = fighter._replace(
        condition=condition.mark(resized, old.stun, "stun"),
        passes=character.passes,
        edge=character.edge,
        edge_spent=min(fighter.edge_spent, character.edge),
    )
    if not fighter.initiative and _has_initiative(character):
        unrolled = initiative.score(character.reaction, character.intuition, hits=0)
        fighter = fighter._replace(initiative=unrolled, initiative_due=True)
    return encounter.seat(state, [fighter if other.name == who else other for other in state.fighters])


def _carry(state: Encounter, who: str, last: Encounter, was: str) -> Encounter:
    old = encounter.named(last, was)
    carried = ROSTER.set(condition=condition.stand_up(old.condition), edge_spent=old.edge_spent)(state, who)
    return encounter.seat(state, carried.fighters)


def _roll_initiative(state: Encounter, who: str, character: Character, cup: Cup) -> int:
    if not _has_initiative(character):
        return encounter.named(state, who).initiative
    hits = pools.count_hits(cup.faces(initiative.pool(character.reaction, character.intuition).dice))
    return initiative.score(character.reaction, character.intuition, hits)


def _seat(state: Encounter, scores: Mapping[str, int], started: bool) -> Encounter:
    fighters = [encounter.rerolled(one, scores[one.name]) if one.name in scores else one for one in state.fighters]
    return encounter.seat(state, fighters)


def _ready(state: Encounter, who: str, attack: Attack) -> bool:
    fighter = encounter.named(state, who)
    if fighter.shocked_turns or fighter.owes_phase or fighter.condition.out:
        return False
    if not state.deeds:
        return True
    done = phase.done_by(state.deeds, who)
    if attack.melee:
        return phase.fits(done, "melee")
    return phase.fits(done, "semi_automatic") and not (attack.mode == "ss" and phase.last_burst(done))


def _status(state: Encounter, who: str) -> Status:
    hurt = encounter.named(state, who).condition
    return "standing" if not hurt.out else "dead" if hurt.dead else "down"


def _tracks(state: Encounter, who: str) -> list[Track]:
    hurt = encounter.named(state, who).condition
    physical = Track(TRACKS["physical"], hurt.physical_track, hurt.physical - hurt.overflow)
    return [physical, Track(TRACKS["stun"], hurt.stun_track, hurt.stun)]


COMBAT = Combat(
    tracker=TRACKER,
    sheet=SHEET,
    refit=_refit,
    carry=_carry,
    tracks=_tracks,
    calculators=[ranged_attack, melee_attack],
    calculator=lambda attack: melee_attack if attack.melee else ranged_attack,
    quick=["cover", "burst", "spread", "range", "on_full_defence", "spend_edge", "modifier"],
    supply=striking.supply,
    apply=striking.apply,
    ready=_ready,
    acting=acting,
    round=lambda state: state.turn,
    status=_status,
    striker=striking.striker,
    mean=lambda state, bout: situation.best_volley(striking.pairing_of(bout))[0],
    can_hurt=lambda bout: situation.can_hurt(striking.pairing_of(bout)),
    tactics=t(
        "A round is a Combat Turn, with all its Initiative Passes. Everyone is at short range or within reach, with no "
        "cover. A gun fires twice a phase if it can, in the narrow bursts that deal the most damage on average. Nobody "
        "aims, reloads or goes on full defence, and whoever is knocked down fights on from the ground. Glitches have "
        "no effect, and magic, the Matrix and drones are left out."
    ),
    options=striking.OPTIONS,
    initiative=Initiative(INITIATIVE, _seat, _roll_initiative, each_round=True),
)
