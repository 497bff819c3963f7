"""What a page needs to offer an action, before anything is chosen."""

from contextlib import suppress

from rules.core.answers.reply import Reply
from rules.core.characters.reply import attack_lines
from rules.core.fights import aims
from rules.core.fights.combat import Combat
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.performance import Performance
from rules.core.inputs.errors import InputError
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, show
from rules.core.wording.values import Chance

# Besides one named as the action. Any other chance, such as that of a knockout, would be misread with no label.
_SUCCESS = ("hit", "success", "win", "wins")


def frame(combat: Combat[F, O], fight: Fight[F, O], request: Json, locale: Locale) -> Reply:
    """Its form, and the attacks, target and picks to choose among. It stands even when an input is refused."""
    name, raw = request.get("do"), request.get("inputs") or {}
    cast = aims.members(fight, request.get("who") or list(fight.present[:1]))
    if not (cast and isinstance(name, str) and name in combat.named and isinstance(raw, dict)):
        return {}
    fighters = [fight.fighters[member.id] for member in cast]
    one = fighters[0]
    action = aims.take_up(combat, name, one, cast[0].inputs.get("attack", raw.get("attack")))
    usual = action.target and aims.usual_target(fight, one, action.target)
    named = aims.members(fight, raw.get("targets") or raw.get("target") or usual) or []
    by_part = (fighters, [fight.fighters[member.id] for member in named])
    picks = {}
    for pick_name, (place, pick) in action.picks.items():
        # The first to have an option words it. Among several, it shows nobody's figure.
        labels = pick.names if pick.names and len(by_part[place]) > 1 else pick.options
        options = [option for other in by_part[place] for option in labels(other).items()]
        worded = {option: dict(options[::-1])[option] for option, _ in options}
        picks[pick_name] = [{"id": option, "label": show(label, locale)} for option, label in worded.items()]
    attacks, team = _attacks(combat, name, one, locale) if action.armed else [], []
    for other, member in zip(fighters[1:], cast[1:], strict=True) if action.together and action.armed else ():
        # One who has no attack that will do is refused when the action is played.
        with suppress(InputError):
            aims.take_up(combat, name, other, member.inputs.get("attack"))
        team.append({"id": other.id, "attacks": _attacks(combat, name, other, locale)})
    return {"frame": {"form": action.form_id, "attacks": attacks, "team": team, "target": usual, "picks": picks}}


def _attacks(combat: Combat[F, O], name: str, one: F, locale: Locale) -> list[Json]:
    lines, held = attack_lines(one.SHEET, one.sheet, locale), aims.in_hand(one)
    usable = aims.usable_attacks(combat, name, one)
    return [lines[number] | {"attack": f"#{number + 1}", "chosen": number == held} for number in usable]


def chances(combat: Combat[F, O], fight: Fight[F, O], who: str, asked: list[Json], locale: Locale) -> dict[str, str]:
    """The chance that each of these actions succeeds, on its usual target. Only the inputs that last are counted."""
    found = {}
    requests = (one if isinstance(one, dict) else {"do": one} for one in asked)
    named = {one["do"]: one.get("inputs") for one in requests if isinstance(one.get("do"), str)}
    for name in named.keys() & combat.named.keys():
        done, given = Performance(combat, fight.copy(), locale, None), named[name]
        try:
            lasting = aims.take_up(combat, name, done.fight.fighters[who], None).lasting
            run = done.prepare(name, who, {key: given.get(key) for key in lasting if isinstance(given, dict)})[0]
        except InputError:
            continue
        values = map(run.solution.values.get, (name, *_SUCCESS)) if run.solution else ()
        found[name] = next((value.show(locale) for value in values if isinstance(value, Chance)), "")
    return {name: chance for name, chance in found.items() if chance}
