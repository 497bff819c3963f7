"""What a page needs to offer an action, before anything is chosen."""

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
    lines, picks = attack_lines(one.SHEET, one.sheet, locale), {}
    for pick_name, (place, pick) in action.picks.items():
        # The first to have an option words it. Among several, it shows nobody's figure.
        labels = pick.names if pick.names and len(by_part[place]) > 1 else pick.options
        options = [option for other in by_part[place] for option in labels(other).items()]
        worded = {option: dict(options[::-1])[option] for option, _ in options}
        picks[pick_name] = [{"id": option, "label": show(label, locale)} for option, label in worded.items()]
    usable = aims.usable_attacks(combat, name, one) if action.armed else []
    held = aims.in_hand(one)
    attacks = [lines[number] | {"attack": f"#{number + 1}", "chosen": number == held} for number in usable]
    return {"frame": {"form": action.form_id, "attacks": attacks, "target": usual, "picks": picks}}


def chances(combat: Combat[F, O], fight: Fight[F, O], who: str, names: list[Json], locale: Locale) -> dict[str, str]:
    """The chance that each of these actions succeeds, on its usual target."""
    found = {}
    for name in {name for name in names if isinstance(name, str)} & combat.named.keys():
        done = Performance(combat, fight.copy(), locale, None)
        try:
            run = done.prepare(name, who, {})[0]
        except InputError:
            continue
        values = map(run.solution.values.get, (name, *_SUCCESS)) if run.solution else ()
        found[name] = next((value.show(locale) for value in values if isinstance(value, Chance)), "")
    return {name: chance for name, chance in found.items() if chance}
