"""Word a forecast for one reader, as JSON-safe data and as HTML."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from rules.core.answers.markup import chart_markup, escape
from rules.core.answers.reply import Reply, own_readings
from rules.core.characters.reply import attack_name
from rules.core.declaring.game import Game
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.forecast import margins
from rules.core.forecast.arena import Arena, Ending
from rules.core.forecast.danger import Danger, Trial
from rules.core.forecast.sample import ToldArena
from rules.core.forecast.tally import Tally
from rules.core.inputs.fields import Choice
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, Value, joined, t

_SIDES = (t("The party"), t("The foes"))
_COLUMNS = {"down": t("Goes down"), "dead": t("Dies"), "damage": t("Damage dealt")}
_MOST_BARS = 12
_UNABLE = t("{who} {n:~is|are} unable to hurt {whom}.")
_UNABLE_ALONE = t("{who} {n:~is|are} unable to hurt {whom} alone, and must combine attacks.")


def forecast_reply(game: Game, arena: Arena[F, O], tally: Tally[F, O], locale: Locale) -> Reply:
    fights = tally.fights

    def figure(parts: tuple[Text, Text]) -> Json:
        return {"text": parts[0].show(locale), "margin": parts[1].show(locale)}

    outcomes = [(t("The party wins"), tally.wins[0]), (t("The foes win"), tally.wins[1])]
    outcomes += [(t("Draw"), tally.draws)] if tally.draws else []
    outcomes += [(t("A death in the party"), tally.deadly[0])] if arena.combat.tactics.deaths else []
    combatants = [
        {
            "name": arena.fight.name(who),
            "side": side,
            "down": figure(margins.share(tally.down[place], fights)),
            "dead": figure(margins.share(tally.dead[place], fights)),
            "damage": figure(margins.mean(tally.damage[place], tally.damage_squared[place], fights)),
        }
        for place, (who, side) in enumerate(arena.side_of.items())
    ]
    own = {name: reading for name, reading in arena.fight.rulings.items() if name in game.switches()}
    basis = t("From {n:fight|fights}. Each figure is right within its margin 19 times in 20.", n=fights)
    notes = (*_settings(game, arena.fight), *arena.combat.tactics.notes(arena.fight), *own_readings(game, own))
    return {
        "values": tally.values(),
        "sentence": _sentence(tally).show(locale),
        "tactics": _stated(arena, locale),
        "basis": joined(basis, *notes).show(locale),
        "outcomes": [{"label": label.show(locale)} | figure(margins.share(count, fights)) for label, count in outcomes],
        "sides": [side.show(locale) for side in _SIDES],
        "columns": {
            name: label.show(locale)
            for name, label in _COLUMNS.items()
            if name != "dead" or arena.combat.tactics.deaths
        },
        "combatants": combatants,
        "rounds": _rounds(tally, locale),
        "harmless": [line.show(locale) for line in _harmless(arena)],
        "unused": [line.show(locale) for line in _unused(tally)],
        "unused_title": t("On the sheets, but not used").show(locale),
    }


def sample_reply(arena: ToldArena[F, O], ending: Ending, locale: Locale) -> Reply:
    verdict = {0: t("The party wins."), 1: t("The foes win."), None: t("Nobody wins.")}[ending.winner]
    rounds = [
        {
            "title": title.show(locale),
            "lines": [line.words.show(locale) for line in lines],
            "dice": [[roll.show(locale) for roll in line.dice] for line in lines],
        }
        for title, lines in arena.rounds
    ]
    return {
        "values": {"winner": ending.winner, "rounds": ending.rounds},
        "rounds": rounds,
        "sentence": verdict.show(locale),
        "tactics": _stated(arena, locale),
    }


def search_reply(
    arena: Arena[F, O], danger: Danger, kinds: Sequence[int], found: Sequence[Trial], wanted: Json, locale: Locale
) -> Reply:
    """`kinds` are places among the foes. `wanted` is what must be played next, if the search is not over."""
    names = [arena.fight.plain(arena.fight.fighters[arena.sides[1][kind]])["name"] for kind in kinds]
    lines = []
    for trial in found:
        foes = (t("{n} × {name}", n=n, name=name) for n, name in zip(trial.counts, names, strict=True) if n)
        text, margin = (part.show(locale) for part in margins.share(trial.wins, trial.fights))
        notes = [] if trial.fits(danger) else [t("Too easy.") if trial.gap(danger) > 0 else t("Too hard.")]
        if trial.deadly and arena.combat.tactics.deaths:
            notes.append(t("A death in the party in {often}.", often=margins.in_words(trial.deadly, trial.fights)))
        label, note = joined(*foes, separator=", ").show(locale), " ".join(note.show(locale) for note in notes)
        lines.append({"label": label, "text": text, "margin": margin, "note": note})
    fitting = any(trial.fits(danger) for trial in found)
    lack = [] if fitting or wanted else [t("No number of these foes gives that. Here is what comes nearest.")]
    trials = [one._asdict() | {"counts": list(one.counts), "fits": one.fits(danger)} for one in found]
    return {
        "values": {"kinds": list(kinds), "found": trials},
        "next": wanted,
        "sentence": joined(danger.meaning, *lack).show(locale),
        "tactics": _stated(arena, locale),
        "found": lines,
    }


def forecast_markup(reply: Reply) -> str:
    def figure(shown: Json) -> str:
        return f"{escape(shown['text'])} <small>{escape(shown['margin'])}</small>"

    def table(side: int) -> str:
        head = "".join(
            f'<th scope="col">{escape(label)}</th>' for label in (reply["sides"][side], *reply["columns"].values())
        )
        rows = "".join(
            f'<tr><th scope="row">{escape(one["name"])}</th>'
            + "".join(f"<td>{figure(one[column])}</td>" for column in reply["columns"])
            + "</tr>"
            for one in reply["combatants"]
            if one["side"] == side
        )
        return f'<table class="listed"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'

    outcomes = "".join(f"<div><dt>{escape(one['label'])}</dt><dd>{figure(one)}</dd></div>" for one in reply["outcomes"])
    unused = "".join(f"<li>{escape(line)}</li>" for line in reply["unused"])
    return "".join(
        [
            f'<p class="sentence">{escape(reply["sentence"])}</p>',
            f'<p class="verdict" data-stated>{escape(" ".join(reply["tactics"]))}</p>' if reply["tactics"] else "",
            f'<dl class="more-values">{outcomes}</dl>',
            f'<p class="readings">{escape(reply["basis"])}</p>',
            *(f'<p class="verdict">{escape(line)}</p>' for line in reply["harmless"]),
            table(0),
            table(1),
            chart_markup(reply["rounds"]),
            f"<div data-unused><b>{escape(reply['unused_title'])}</b><ul>{unused}</ul></div>" if unused else "",
        ]
    )


def _stated(arena: Arena[F, O], locale: Locale) -> list[str]:
    return [line.show(locale) for line in arena.plan.stated()]


def _settings(game: Game, fight: Fight[F, O]) -> Iterator[Text]:
    """Those of the table's that are not the default."""
    for name, field in game.settings().items():
        if (held := fight.settings.get(name)) is not None and held != str(field.default):
            read = field.options[held] if isinstance(field, Choice) else held
            yield t("{label}: {read}.", label=field.label, read=read)


def _sentence(tally: Tally[F, O]) -> Text:
    wins, deadly, fights = tally.wins[0], tally.deadly[0], tally.fights
    if tally.draws == fights:
        result = t("Neither side won any of {n:fight|fights}.", n=fights)
    elif wins:
        result = t("The party wins {often}.", often=margins.in_words(wins, fights))
    else:
        result = t("The party won none of {n:fight|fights}.", n=fights)
    if not tally.arena.combat.tactics.deaths:
        return result
    if not deadly:
        return joined(result, t("None of its members was seen to die."))
    return joined(result, t("In {often}, one of its members dies.", often=margins.in_words(deadly, fights)))


def _rounds(tally: Tally[F, O], locale: Locale) -> Json:
    """As a chart. The rarest and longest fights share its last bar."""
    counts, fights = tally.rounds, tally.fights
    first = next(at for at, count in enumerate(counts) if count)
    last = next(at for at, total in enumerate(accumulate(counts)) if 100 * total >= 99 * fights)
    width = -(-(last - first + 1) // _MOST_BARS)
    bars = []
    for start in range(first, last + 1, width):
        open_ended = start + width > last and any(counts[start + width :])
        count = sum(counts[start : None if open_ended else start + width])
        label = f"{start + 1}+" if open_ended else f"{start + 1}–{start + width}" if width > 1 else str(start + 1)
        text = margins.share(count, fights)[0] if 0 < count < fights else t("{n}/{of}", n=count, of=fights)
        bars.append({"label": label, "share": count / fights, "text": text.show(locale), "tone": "good"})
    widest = margins.share(max(1, fights // 2), max(2, fights))[1]
    title = t("How many rounds it lasts (at most {margin} points)", margin=widest)
    return {"title": title.show(locale), "upright": True, "bars": bars}


def _harmless(arena: Arena[F, O]) -> list[Text]:
    """Those who cannot hurt the same foes share a line."""
    name, lines = arena.fight.name, dict[tuple[Text, tuple[str, ...]], list[str]]()
    for who, side in arena.side_of.items():
        safe = [foe for foe in arena.sides[1 - side] if foe not in arena.reach.at_risk[who]]
        for line, helped in ((_UNABLE, False), (_UNABLE_ALONE, True)):
            if whom := tuple(name(foe) for foe in safe if arena.styles[side].reaches_with_help(who, foe) == helped):
                lines.setdefault((line, whom), []).append(name(who))
    return [line.filled(who=tuple(names), n=len(names), whom=whom) for (line, whom), names in lines.items()]


def _unused(tally: Tally[F, O]) -> list[Text]:
    """One line for each sheet, however many copies of it a side has."""
    arena, lines = tally.arena, []
    fighters, copies = arena.fight.fighters, dict[tuple[int, int], list[str]]()
    for who, side in arena.side_of.items():
        copies.setdefault((side, fighters[who].sheet_number), []).append(who)
    for (side, _), ids in copies.items():
        one = fighters[ids[0]]
        plain = arena.fight.plain(one)
        idle: list[Value] = [
            attack_name(one.sheet, attack)
            for place, attack in enumerate(one.sheet.attacks)
            if not any(tally.attacks[arena.attacks[who, place]] for who in ids)
        ]
        idle += arena.combat.tactics.unused(one, arena.plan.plays[side] == "smart")
        idle += [t("the notes")] if plain.get("notes") else []
        if idle:
            lines.append(t("{label}: {read}.", label=plain["name"] if len(ids) > 1 else one.name, read=tuple(idle)))
    return lines
