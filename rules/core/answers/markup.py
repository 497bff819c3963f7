"""An answer as HTML. The build and the browser both call this, so a first answer and a live one cannot differ."""

from collections.abc import Collection, Sequence

from rules.core.answers.reply import Reply
from rules.core.answers.working import Sketch
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, show, t

_WORKING = t("Working")
_RULE = t("rule")
_SHORT_FRACTION = 9
_ROOMY_BARS = 7


def escape(text: str) -> str:
    # The html module would add its table of entities to what the browser downloads.
    tagless = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return tagless.replace('"', "&quot;").replace("'", "&#39;").replace("\n", "&#10;")


def markup(reply: Reply, locale: Locale, root: str, sketches: Sequence[Sketch] = ()) -> dict[str, str]:
    """The result that stays in view, what came of the dice, and the rest. Links start from `root`."""
    main = [value for value in reply["shown"] if value["main"]]
    rest = [value for value in reply["shown"] if not value["main"]]
    drawn = [(sketch, figure) for sketch in sketches if (figure := _diagram(sketch, reply, locale))]
    replaced = {show(name, locale) for sketch, _ in drawn for name in sketch.replaces}
    detail = [
        *(f'<p class="verdict">{escape(verdict)}</p>' for verdict in reply["verdicts"]),
        *(figure for _, figure in drawn),
        _values(rest, reply, "more-values", replaced),
        *(_listing(listing) for listing in reply["listings"]),
        *(chart_markup(chart) for chart in reply["charts"] if chart["title"] not in replaced),
        _readings(reply, locale),
        _working(reply, locale, escape(root)),
        _switches(reply["switches"], locale),
    ]
    outcome = f'<span class="told">{escape(reply["outcome"])}</span>{_dice(reply["dice"])}' if reply["outcome"] else ""
    return {"result": _values(main, reply, "main-values"), "outcome": outcome, "detail": "".join(detail)}


def _diagram(sketch: Sketch, reply: Reply, locale: Locale) -> str:
    # Imported here, so that an answer with no diagram never waits for it.
    from rules.core.diagrams.diagram import in_an_answer

    return in_an_answer(reply["calculator"].partition(".")[0], sketch, locale)


def _dice(rolls: list[Json]) -> str:
    lines = []
    for roll in rolls:
        scored = roll["scored"] or [False] * len(roll["faces"])
        tags = ["mark" if counts else "i" for counts in scored]
        faces = " ".join(f"<{tag}>{face}</{tag}>" for face, tag in zip(roll["faces"], tags, strict=True))
        label = f"<small>{escape(roll['label'])}</small> " if len(rolls) > 1 else ""
        lines.append(f' <span class="pips">{label}{faces}</span>')
    return "".join(lines)


def _switches(switches: list[Json], locale: Locale) -> str:
    if not switches:
        return ""
    ticks = "".join(
        f'<label class="tick"><input type="checkbox" data-ruling="{item["id"]}" value="{item["other"]}"'
        f"{' checked' if item['reading'] == item['other'] else ''}> "
        f"<span><b>{escape(item['title'])}</b> {escape(item['text'])}</span></label>"
        for item in switches
    )
    summary = escape(t("Does your table rule otherwise?").show(locale))
    return f'<details class="switches"><summary>{summary}</summary>{ticks}</details>'


def _values(shown: list[Json], reply: Reply, style: str, drawn: Collection[str] = ()) -> str:
    items = []
    for value in shown:
        fraction = _fraction(value, reply)
        # The tag is there even when empty, so that the result keeps its height from one answer to the next.
        small = f" <small>{fraction if len(fraction) <= _SHORT_FRACTION else ''}</small>" if value["exact"] else ""
        wordy = ' class="wordy"' if len(value["text"]) > 10 else ""
        unseen = ' class="unseen"' if value["name"] in drawn else ""
        items.append(
            f"<div{unseen}><dt>{escape(value['label'])}</dt>"
            f'<dd{wordy}><span data-value="{value["name"]}">{escape(value["text"])}</span>{small}</dd></div>'
        )
    return f'<dl class="{style}">{"".join(items)}</dl>' if items else ""


def _fraction(value: Json, reply: Reply) -> str:
    exact: str = reply["values"][value["name"]] if value["exact"] else ""
    return exact if "/" in exact else ""


def _readings(reply: Reply, locale: Locale) -> str:
    if not reply["readings"]:
        return ""
    line = t("Read as — {all}", all=" · ".join(reply["readings"]))
    return f'<p class="readings">{escape(line.show(locale))}</p>'


def _working(reply: Reply, locale: Locale, root: str) -> str:
    lines = []
    for step, total in steps_with_totals(reply):
        lines.append(_step(step, locale, root))
        if total:
            lines.append(f'<li class="total"><span>{escape(total["label"])}</span><b>{escape(total["text"])}</b></li>')
    for value in reply["shown"]:
        if len(fraction := _fraction(value, reply)) > _SHORT_FRACTION:
            lines.append(f'<li class="fraction"><span>{escape(value["label"])} = <code>{fraction}</code></span></li>')
    rulings = len({ruling["id"] for step in reply["steps"] for ruling in step["rulings"]})
    count = t("{n:ruling|rulings}", n=rulings).show(locale)
    summary = _WORKING.show(locale) + (f" <small>{count}</small>" if rulings else "")
    return f'<details class="working"><summary>{summary}</summary><ol>{"".join(lines)}</ol></details>'


def steps_with_totals(reply: Reply) -> list[tuple[Json, Json]]:
    """Each step, with the shown value that it completes if it is the last term of a sum."""
    shown = {value["name"]: value for value in reply["shown"]}
    last_terms = {step["adds_to"]: position for position, step in enumerate(reply["steps"]) if step.get("adds_to")}
    totals = {position: shown[name] for name, position in last_terms.items()}
    return [(step, totals.get(position)) for position, step in enumerate(reply["steps"])]


def _step(step: Json, locale: Locale, root: str) -> str:
    text, amount = escape(step["text"]), step.get("amount_text", "")
    if step.get("struck"):
        text, amount = f"<s>{text}</s>", f"<s>{amount}</s>"
    links = [f'<a class="rule" href="{root}{step["rule"]}">{_RULE.show(locale)}</a>']
    links += [
        f'<a class="ruling" href="{root}{item["address"]}">{escape(item["title"])}</a>' for item in step["rulings"]
    ]
    return f"<li><span>{text} {' '.join(links)}</span>{f'<b>{amount}</b>' if amount else ''}</li>"


def chart_markup(chart: Json) -> str:
    """A list of labels and percentages that CSS draws as bars, so it is its own text equivalent."""
    bars = chart["bars"]
    tallest = (max((bar["share"] for bar in bars), default=0) if chart["upright"] else 0) or 1
    room = 34 // (1 + max((len(bar["label"]) for bar in bars), default=0))
    every = -(-len(bars) // max(room, 1)) if chart["upright"] else 1
    items = "".join(
        f'<li class="{bar["tone"]}{" minor" if position % every else ""}" style="--share:{bar["share"] / tallest:.3f}">'
        f"<span>{escape(bar['label'])}</span> <b>{escape(bar['text'])}</b></li>"
        for position, bar in enumerate(bars)
    )
    style = "level" if not chart["upright"] else "upright crowded" if len(bars) > _ROOMY_BARS else "upright"
    return f'<figure class="chart {style}"><figcaption>{escape(chart["title"])}</figcaption><ul>{items}</ul></figure>'


def _listing(listing: Json) -> str:
    head = "".join(f'<th scope="col">{escape(column)}</th>' for column in listing["columns"])
    rows = "".join(
        f'<tr><th scope="row">{escape(first)}</th>{"".join(f"<td>{escape(cell)}</td>" for cell in rest)}</tr>'
        for first, *rest in listing["rows"]
    )
    title = escape(listing["title"])
    return (
        f'<div class="listing" tabindex="0" role="group" aria-label="{title}"><table class="listed">'
        f"<caption>{title}</caption><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>"
    )
