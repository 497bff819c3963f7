"""`paravent calc`: a calculator's answer as text or JSON."""

import json
import secrets
from collections.abc import Iterator, Sequence

from generator.commands.replies import chart_lines, refusal, refuse
from generator.translating.site import t
from rules import answer, calculators
from rules.core.answers.markup import steps_with_totals
from rules.core.answers.reply import Reply
from rules.core.wording.locale import Lang, Locale, Units


def calc(
    words: Sequence[str], lang: Lang, units: Units, as_json: bool, roll: bool, rulings: Sequence[tuple[str, str]]
) -> int:
    locale = Locale(lang, units)
    if not words:
        _list_calculators(locale, as_json)
        return 0
    inputs: dict[str, str] = {}
    for word in words[1:]:
        name, equals, value = word.partition("=")
        if not equals or name in inputs:
            advice = t('Give each input once, as NAME=VALUE, in quotes if it has a space: "mass=2 t".')
            return refuse(refusal(name, "bad_request", advice.show(locale)), as_json)
        inputs[name] = value
    seed = secrets.randbits(64) if roll else None
    reply = answer(
        {"calculator": words[0], "inputs": inputs, "lang": lang, "units": units, "roll": seed, "rulings": dict(rulings)}
    )
    if "error" in reply:
        return refuse(reply, as_json)
    print(json.dumps(reply, ensure_ascii=False) if as_json else "\n".join(_lines(reply, locale)))
    return 0


def _list_calculators(locale: Locale, as_json: bool) -> None:
    listed = [
        {"id": name, "title": found.title.show(locale), "inputs": [field.name for field in found.inputs]}
        for name, found in calculators().items()
    ]
    lines = (f"{item['id']:<30} {item['title']} ({', '.join(item['inputs'])})" for item in listed)
    print(json.dumps(listed, ensure_ascii=False) if as_json else "\n".join(lines))


def _question(question: Reply) -> str:
    options = (f'{option["label"]} → {question["field"]}="{option["text"]}"' for option in question["options"])
    return f"{question['message']} {' · '.join(options)}"


def _lines(reply: Reply, locale: Locale) -> Iterator[str]:
    for value in reply["shown"]:
        line = t("{label}: {text}", label=value["label"], text=value["text"]).show(locale)
        yield line + (f" ({exact})" if value["exact"] and "/" in (exact := reply["values"][value["name"]]) else "")
    yield from filter(None, [*map(_question, reply["questions"]), reply["outcome"], *reply["verdicts"]])
    yield ""
    yield from reply["readings"]
    for step, total in steps_with_totals(reply):
        amount = f"({step['amount_text']})" if step.get("struck") else step.get("amount_text", "")
        yield f"{amount:>6}  {step['text']}" + "".join(f" [{ruling['title']}]" for ruling in step["rulings"])
        if total:
            yield f"{'= ' + total['text']:>6}  {total['label']}"
    for listing in reply["listings"]:
        yield from ("", listing["title"], *("\t".join(row) for row in (listing["columns"], *listing["rows"])))
    for chart in reply["charts"]:
        yield from ("", *chart_lines(chart))
