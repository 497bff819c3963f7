"""What every attack calculator does: work out the chances, then word what came of the dice."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rules.brp import attack_odds, attacks, rolls, t
from rules.brp.attacks import Attack, Attacker, Outcome, Readings, Rolled, Target
from rules.brp.damage import after_armour, special_extra
from rules.brp.reference.circumstances import explain_chance, explain_success
from rules.brp.reference.defence import (
    DEFENCE_CHANCE,
    DEFENCES,
    DEFENDED,
    HITS,
    explain_chance_to_defend,
    weapon_damage,
)
from rules.brp.reference.shared import DEGREES, HIGHEST_ARMOUR, against, read_d100, roll_line, span, special_rounding
from rules.core import (
    Bar,
    Flag,
    Named,
    Output,
    Percent,
    Roll,
    Switches,
    Text,
    Values,
    Whole,
    Working,
    added_up,
    ask_for,
    breakdown,
    joined,
    record,
)

MISS = t("Miss")
HITS_COVER = t("Hits the cover")
STOPS_ALL = t("The cover stops everything.")
PER_ATTACK = t("Average damage per attack")
ON_A_HIT = t("Average damage on a hit")

DEFENCE_OUTPUTS = (
    Output("defence_chance", DEFENCE_CHANCE),
    Output("defended", DEFENDED),
    Output("defence_degree", t("The defence's roll")),
    Output("parrying_weapon_damage", t("Damage to the parrying weapon")),
    Output("attacking_weapon_damage", t("Damage to the attacker's weapon")),
)
NIGHT_VISION = Flag("attacker_night_vision", t("The attacker has night vision"), rare=True)
COVER_POINTS = Whole(
    "cover_points", t("Damage that the cover stops"), 0, HIGHEST_ARMOUR, hint=t("Leave it empty if it stops everything")
)
_DEFENDING = {"parry": t("The parry"), "dodge": t("The Dodge")}
_LANDS = {
    "none": t("The blow does not land."),
    "ordinary": t("The blow lands."),
    "special": t("The blow lands as a special hit."),
}
_SHOTS = ("ambush", "cover", "into_melee", "both_engaged")


class Throws(NamedTuple):
    """The three dice inputs of an attack."""

    dice: Roll
    defence_dice: Roll
    damage_dice: Roll


def set_up(inputs: Mapping[str, Any], switches: Switches) -> Attack:
    return Attack(record(Attacker, inputs), record(Target, inputs), inputs["circumstances"], _readings(switches))


def _readings(switches: Switches) -> Readings:
    """Read from a copy: an answer lists only the rulings that its steps lean on."""
    unnoted = Switches(switches.chosen, switches.game)
    return Readings(*(unnoted.reading(name.replace("_", "-")) for name in Readings._fields))


def explain_chances(
    work: Working, attacker: Attacker, target: Target, circumstances: tuple[str, ...]
) -> tuple[Attack, Values]:
    """The attack under the table's readings, and the chance of each side."""
    attack = Attack(attacker, target, circumstances, _readings(work.switches))
    own = attack.own_circumstances()
    if len(own) < len(circumstances):
        work.say(t("With night vision, near darkness does not hinder the attacker."), "combat#darkness")
    chance = explain_chance(work, attacker.skill, own, attacker.pow, attacker.modifier)
    explain_success(work, chance)
    if "cover" in circumstances:
        _explain_cover_rolls(work, attack)
    values: Values = {"chance": Percent(chance), **explain_chance_to_defend(work, attack)}
    special_rounding(work, chance, *([attack.defence_chance()] if attack.is_defended() else []))
    kind_matters = attack.is_defended() or attacker.damage_bonus.groups or attacker.damage_bonus.flat
    if attacker.weapon == "melee" and kind_matters and any(key in _SHOTS for key in circumstances):
        work.conclude(t("These circumstances are those of a shot, but the weapon is counted as a melee weapon."))
    return attack, values


def chart_endings(work: Working, attack: Attack, odds: attack_odds.Odds) -> None:
    bars = [Bar(HITS["special"], odds.special, "best"), Bar(HITS["ordinary"], odds.ordinary)]
    if odds.through_cover:
        bars.append(Bar(t("Hit through the cover"), odds.through_cover))
    if attack.is_defended():
        bars.append(Bar(DEFENDED, odds.defended, "bad"))
    if odds.stopped_by_cover:
        bars.append(Bar(t("Stopped by the cover"), odds.stopped_by_cover, "bad"))
    work.chart(breakdown(t("Odds of the attack"), *bars, Bar(MISS, odds.miss, "bad")))


def read_attack(work: Working, attack: Attack, throws: Throws) -> tuple[Outcome, Text, Values] | None:
    """Take each roll that the attack turns out to need. The line stops short of the damage dealt."""
    roll = read_d100(throws.dice, rolls.highest_success(chance := attack.chance()))
    rounding, cover = attack.readings.special_rounding, attack_odds.cover_faces(attack)
    work.draw("d100", ("special", "fumble"), chance=chance, rounding=rounding, roll=roll, cover=cover)
    if roll is None:
        return None
    rolled = Rolled(roll)
    if attacks.resolve(attack, rolled).awaits == "defence":
        highest = rolls.highest_success(attack.defence_chance())
        rolled = rolled._replace(defence=read_d100(throws.defence_dice, highest))
    if (landed := attacks.resolve(attack, rolled)).awaits == "damage":
        rolled = rolled._replace(damage=throws.damage_dice.take_total(attack.damage_dice(), _extra(attack, landed)))
    outcome = attacks.resolve(attack, rolled)
    defence, values = _word_defence(work, attack, rolled, outcome)
    blow = _word_blow(attack, rolled, outcome, throws.damage_dice.faces)
    return outcome, joined(_word_attack(attack, roll, outcome), defence, *blow), values


def read_damage(outcome: Outcome) -> tuple[Text | None, Values]:
    """The damage of an attack that is meant to wound, once it is known."""
    if outcome.awaits:
        return None, {}
    if outcome.exchange.hit == "none":
        return None, {"damage_dealt": 0} if outcome.defence_degree else {}
    how = t(" ({total}, less {n} of protection)", total=outcome.total, n=outcome.stopped) if outcome.stopped else ""
    return t("The blow deals {dealt} damage{how}.", dealt=outcome.dealt, how=how), {"damage_dealt": outcome.dealt}


def draw_blow(work: Working, attack: Attack, outcome: Outcome | None, hit_points: int | None = None) -> None:
    """The blow that was dealt or, while one may yet be, a hit on a middling roll, through any cover."""
    of = "rolled"
    if outcome is None or outcome.awaits:
        total = int(attack.damage_dice().mean()) + (_extra(attack, outcome) if outcome else 0)
        through_cover = outcome.landing == "cover" if outcome else attack_odds.cover_faces(attack)
        cover = (attack.target.cover_points or 0) if through_cover else 0
        of, dealt = "hit", after_armour(total, cover + attack.target.armour)
    elif outcome.exchange.hit == "none":
        return
    else:
        total, dealt, cover = outcome.total, outcome.dealt, outcome.stopped - attack.target.armour
    full = attack.target.hit_points
    work.draw("blow", of=of, total=total, dealt=dealt, hit_points=hit_points, full=full, cover=bool(cover))


def _explain_cover_rolls(work: Working, attack: Attack) -> None:
    covered = rolls.highest_success(attack.chance())
    if struck := span(covered + 1, covered + attack_odds.cover_faces(attack)):
        text = t(
            "In the open the chance would be {n}%, so a roll of {struck} hits the cover.",
            n=attack.open_chance(),
            struck=struck,
        )
    else:
        text = t("The shot would do no better in the open, so no roll hits the cover.")
        work.conclude(text)
    work.say(text, "combat#cover", "through-cover")


def _word_attack(attack: Attack, roll: int, outcome: Outcome) -> Text:
    if outcome.landing != "cover":
        return roll_line(t("The attack"), outcome.degree, roll, attack.chance())
    return joined(
        against(t("The shot hits the cover"), roll, attack.chance()),
        STOPS_ALL if attack.target.cover_points is None else None,
    )


def _word_defence(work: Working, attack: Attack, rolled: Rolled, outcome: Outcome) -> tuple[Text | None, Values]:
    name, degree, exchange = DEFENCES[attack.target.defence], outcome.defence_degree, outcome.exchange
    if outcome.awaits == "defence":
        return t("Roll the target's defence: {name} at {n}%.", name=name, n=attack.defence_chance()), {}
    if degree is None or rolled.defence is None:
        return None, {}
    arrives = "special" if outcome.degree == "special" else "success"
    work.highlight("defence", f"{arrives}_{degree if rolls.succeeds(degree) else 'failure'}")
    values: Values = {"defence_degree": Named(degree, DEGREES[degree])}
    if exchange.parrying_weapon:
        values["parrying_weapon_damage"] = exchange.parrying_weapon
    if exchange.attacking_weapon:
        values["attacking_weapon_damage"] = exchange.attacking_weapon
    line = roll_line(_DEFENDING[attack.target.defence], degree, rolled.defence, attack.defence_chance())
    return joined(line, _LANDS[exchange.hit], weapon_damage(exchange)), values


def _extra(attack: Attack, outcome: Outcome) -> int:
    return special_extra(attack.attacker.damage) if outcome.exchange.hit == "special" else 0


def _word_blow(attack: Attack, rolled: Rolled, outcome: Outcome, faces: tuple[int, ...]) -> Iterator[Text]:
    dice, extra = attack.damage_dice(), _extra(attack, outcome)
    if outcome.awaits == "damage":
        yield ask_for(dice)
        if extra:
            yield t("The weapon's maximum, {n}, is added for you.", n=extra)
    if rolled.damage is None:
        return
    if dice.groups:
        yield added_up(dice, rolled.damage, faces)
    if outcome.exchange.hit == "special":
        text = t("{rolled} rolled + {extra} for the weapon's maximum = {total}.")
        yield text.filled(rolled=rolled.damage, extra=extra, total=outcome.total)
