"""What ranged and melee attacks share: their inputs, the odds, and the words for an attack that was rolled."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from rules.core import Chance, Faces, Flag, Mean, Output, Roll, Text, Values, Whole, Working
from rules.shadowrun import attack, defence, exchange, hazards, pools, t, terms
from rules.shadowrun.attack import Attack
from rules.shadowrun.damage import Armour, Kind, Penetration
from rules.shadowrun.exchange import Attacker, Dice, Outcome, Setup, Target
from rules.shadowrun.melee import Blow
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import Readings
from rules.shadowrun.reference import caps, soaking
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.defence import EARLIER_DEFENCES, note_unaware
from rules.shadowrun.reference.defence import MODIFIERS as DEFENCE_MODIFIERS
from rules.shadowrun.reference.notation import Code, Rating, as_armour
from rules.shadowrun.reference.rolling import Modifiers, against, describe, explain_pool, headed, in_turn, read_roll
from rules.shadowrun.reference.shared import (
    ATTACK_DICE,
    ATTACK_POOL,
    ATTACK_ROLL,
    ATTACKER_EDGE,
    BONUS,
    DEFENCE_DICE,
    DEFENCE_POOL,
    DEFENCE_ROLL,
    DEFENDER_EDGE,
    HIGHEST_ATTRIBUTE,
    SOAK_EDGE,
    SOAK_ROLL,
    attribute_of,
)
from rules.shadowrun.rulesets import Ruleset

TARGET_BODY = attribute_of("body", t("Target's Body"))
_PUBLISHED = ("ruleset", ("published",))
RARE_INPUTS = (
    BONUS,
    ATTACKER_EDGE,
    DEFENDER_EDGE,
    SOAK_EDGE,
    EARLIER_DEFENCES,
    Whole("defender_wound_penalty", t("Defender's wound penalty"), 0, 30, default=0, rare=True),
    *caps.ATTACKER_RATED,
    *caps.DEFENDER_RATED,
    soaking.KIND,
    Rating(
        "willpower",
        t("Target's Willpower"),
        1,
        HIGHEST_ATTRIBUTE,
        rare=True,
        hint=t("Type it to roll against an electric weapon's shock"),
    ),
    Flag("jolted", t("The attacker took a recent electric shock"), rare=True, when=_PUBLISHED),
    Flag("defender_jolted", t("The defender took a recent electric shock"), rare=True, when=_PUBLISHED),
)
ROLLS = (ATTACK_ROLL, DEFENCE_ROLL, SOAK_ROLL, Faces("shock_roll", t("Roll against the shock"), rare=True))
OUTPUTS = (
    Output("hit", t("Chance to hit"), main=True),
    soaking.main(soaking.MEAN_BOXES),
    Output("knockdown", terms.KNOCKDOWN, main=True),
    Output("attack_dice", ATTACK_DICE),
    Output("defence_dice", DEFENCE_DICE),
    soaking.SOAK_POOL,
    Output("hurt", t("At least one box")),
    Output("physical", t("Hits for Physical damage")),
    Output("glitch", t("Attacker glitches")),
    Output("net_hits", terms.NET_HITS),
    soaking.DAMAGE_VALUE,
    soaking.KIND_DEALT,
    soaking.BOXES,
    soaking.KNOCKED_DOWN,
    Output("shock_resisted", t("Resists the shock")),
)


class AttackInputs(NamedTuple):
    attack_pool: int
    base: int | Code
    ap: Penetration
    kind: Kind
    edge: int
    skill: int | None
    attribute: int | None
    bonus: int
    jolted: bool

    @property
    def rated(self) -> Rated:
        return Rated(self.skill, self.attribute)

    @property
    def figures(self) -> Attacker:
        base, kind, electric = Code.of(self.base)
        weapon = base, self.ap, kind or self.kind, electric
        return Attacker(self.attack_pool, *weapon, self.edge, *self.rated, self.bonus, self.jolted)


class DefenceInputs(NamedTuple):
    defence_pool: int
    body: int
    armour: int | Armour
    defender_edge: int
    soak_edge: int
    defender_skill: int | None
    defender_attribute: int | None
    defender_situations: tuple[str, ...]
    earlier_defences: int
    defender_wound_penalty: int
    willpower: int | None
    defender_jolted: bool
    full_defence: bool = False
    cover: str = "none"

    @property
    def edge_dice(self) -> int:
        return defence.edge_allowed(self.defender_edge, self.defender_situations)

    @property
    def figures(self) -> Target:
        return Target(
            pool=self.defence_pool,
            body=self.body,
            armour=as_armour(self.armour),
            full_defence=self.full_defence,
            edge=self.defender_edge,
            soak_edge=self.soak_edge,
            skill=self.defender_skill,
            attribute=self.defender_attribute,
            situations=self.defender_situations + (self.cover,) * (self.cover != "none"),
            earlier_defences=self.earlier_defences,
            wound_penalty=self.defender_wound_penalty,
            willpower=self.willpower,
            jolted=self.defender_jolted,
        )

    def rated(self, ranged: bool) -> Rated:
        skill = self.defender_skill if defence.holds_skill(ranged, self.full_defence) else None
        return Rated(skill, self.defender_attribute)


class Rolls(NamedTuple):
    attack_roll: Roll
    defence_roll: Roll
    soak_roll: Roll
    shock_roll: Roll


def play(
    work: Working,
    attacker: AttackInputs,
    defender: DefenceInputs,
    how: Shot | Blow,
    rolls: Rolls,
    ruleset: Ruleset,
    readings: Readings,
) -> Outcome:
    """`readings` has those that bear on the kind of attack. The ones on caps and armour are added here."""
    striker, target = attacker.figures, defender.figures
    readings = caps.cap_readings(work, attacker.rated, ruleset, attacker.edge, readings)
    readings = caps.cap_readings(work, defender.rated(isinstance(how, Shot)), ruleset, defender.edge_dice, readings)
    if "touch_only" not in how.situations:
        readings = soaking.soak_readings(work, target.body, target.soak_edge, ruleset, readings)
        if striker.electric or striker.ap == "half":
            readings = readings._replace(half_armour=soaking.rounding(work, target.armour.impact))
    dice = Dice(
        partial(read_roll, rolls.attack_roll),
        partial(read_roll, rolls.defence_roll),
        partial(soaking.read_soak, rolls.soak_roll),
        partial(read_roll, rolls.shock_roll),
    )
    played = exchange.resolve(striker, target, how, dice, ruleset, readings)
    if striker.electric and not played.setup.attack.touch_only:
        work.conclude(soaking.RESIST_SHOCK)
    if not played.awaited:
        work.happened = played
    return played


def explain_attacker(work: Working, attacker: AttackInputs, setup: Setup, table: Modifiers) -> None:
    work.add("attack_dice", attacker.attack_pool, ATTACK_POOL.label)
    dice = attacker.attack_pool + table.explain(work, "attack_dice", setup.attack_modifiers)
    explain_pool(work, "attack_dice", dice, attacker.edge, setup.attack.pool)
    caps.explain_cap(work, attacker.rated, setup.attack.ruleset, attacker.edge)
    caps.note_typed_pool(work, attacker.skill)
    if not setup.attack.pool.dice:
        work.conclude(t("No dice are left: only Edge allows this attack."))


def explain_defender(work: Working, defender: DefenceInputs, setup: Setup, ranged: bool) -> None:
    rated, ruleset = defender.rated(ranged), setup.attack.ruleset
    work.add("defence_dice", defender.defence_pool, DEFENCE_POOL.label, "defence#pool")
    dice = defender.defence_pool + DEFENCE_MODIFIERS.explain(work, "defence_dice", setup.defence_modifiers)
    explain_pool(work, "defence_dice", dice, defender.edge_dice, setup.attack.defence)
    note_unaware(work, defender.defender_edge, defender.defender_situations)
    if rated.skill != defender.defender_skill and ruleset == "sheet":
        work.say(t("The defence is Reaction alone, so no skill caps its hits."), "tests#cap", "untrained-cap")
    caps.explain_cap(work, rated, ruleset, defender.edge_dice)


def tell(work: Working, defender: DefenceInputs, played: Outcome, burst_ruling: str | None = None) -> Values:
    """The odds, then what the dice did."""
    made = played.setup.attack
    odds = attack.odds(made)
    if made.touch_only:
        text = t("The attack needs more hits than the defence. A mere touch deals no damage.")
        work.say(text, "melee#modifiers")
        work.conclude(text)
    else:
        soaking.note_armour_type(work, defender.armour, played.setup.armour_type)
        _explain_damage(work, made, burst_ruling)
        soaking.chart_boxes(work, odds.boxes, pools.is_unbounded(made.pool))
    if shock := played.setup.shock:
        text = t(
            "If struck, the target rolls {dice:die|dice} against the shock, and needs {n:hit|hits}.",
            dice=shock.dice,
            n=hazards.SHOCK_THRESHOLD,
        )
        work.say(text, "hazards#shock", "shock-time")
    values: Values = {
        "hit": Chance(odds.hit),
        "mean_boxes": Mean(odds.mean_boxes),
        "knockdown": Chance(odds.knockdown),
        "attack_dice": made.pool.dice,
        "defence_dice": made.defence.dice,
        "soak_dice": 0 if made.touch_only else made.soak.pool.dice,
        "hurt": Chance(Fraction(odds.boxes.total - odds.boxes.weights.get(0, 0), odds.boxes.total)),
        "physical": Chance(odds.physical),
        "glitch": Chance(pools.glitch(made.pool.dice)),
    }
    return values | _tell_dice(work, played)


def _explain_damage(work: Working, made: Attack, burst_ruling: str | None) -> None:
    weapon, soak = made.weapon, made.soak
    work.say(
        t("The attack needs more hits than the defence. DV = {base} + the net hits.", base=weapon.base), "damage#soak"
    )
    if weapon.kind == "stun":
        work.say(t("The weapon deals Stun damage."), "damage#soak")
    elif soak.armour > weapon.base:
        needed = weapon.net_hits_to_pierce(made.armour)
        text = t("Against armour {armour}, Physical damage takes {n} net hits.", armour=soak.armour, n=needed)
        work.say(text, "damage#soak")
    if weapon.burst_bonus:
        work.say(t("The narrow burst then adds {n} to the DV.", n=weapon.burst_bonus), "ranged#bursts", burst_ruling)
    soaking.explain_armour(work, made.body, made.armour, weapon)
    soaking.explain_edge(work, soak)
    soaking.explain_knockdown(work, soak)


def _tell_dice(work: Working, played: Outcome) -> Values:
    if played.attack is None:
        return {}
    if not played.setup.attack.pool.dice:
        work.rolled(headed(soaking.MISS, t("no dice to roll")))
        return {"net_hits": 0, "boxes": 0, "knocked_down": False}
    if played.awaited == "defence":
        work.rolled(headed(t("Before the defence"), describe(played.attack)))
        return {}
    rolls: Text = against(played.attack, played.defence) if played.defence else describe(played.attack)
    values: Values = {"net_hits": played.net_hits}
    if played.kind is None:
        work.rolled(headed(t("Touched") if played.net_hits else soaking.MISS, rolls))
        unhurt: Values = {"damage_value": 0, "kind": None} if played.net_hits else {}
        return values | unhurt | {"boxes": 0, "knocked_down": False}
    values |= {"damage_value": played.damage_value, "kind": soaking.named_kind(played.kind)}
    if played.awaited == "soak":
        ending = t("Now soak with {n:die|dice}.", n=played.setup.attack.soak.pool.dice)
    else:
        ending = soaking.soak_line(played.soak_hits, played.boxes, played.knocked_down)
        values |= {"boxes": played.boxes, "knocked_down": played.knocked_down}
    if played.setup.shock and played.awaited != "soak":
        ending = in_turn(ending, _shock_line(played, played.setup.shock.dice))
        values |= {"shock_resisted": played.shock_resisted} if played.shock else {}
    heading = t("Struck, DV {code}", code=soaking.damage_code(played.damage_value, played.kind))
    work.rolled(in_turn(headed(heading, rolls), ending))
    return values


def _shock_line(played: Outcome, dice: int) -> Text:
    if not played.shock:
        return t("Now roll {n:die|dice} against the shock.", n=dice)
    return headed(t("Shock resisted") if played.shock_resisted else t("Felled by the shock"), describe(played.shock))
