"""Every declared calculator, in the bundle that ships."""

import json

import pytest
from playwright.sync_api import expect

from rules import answer, calculators
from rules.core import Faces
from rules.core.wording.locale import LANGS
from tests.browser.forms import Form, go
from tests.browser.links import page_of
from tests.samples import sample_requests

ASK_WORKER = """async (requests) => {
    const worker = new Worker("runtime/worker.js", { type: "module" });
    const ask = (message) => new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data.failure ?? data.reply);
        if (message) worker.postMessage(message);
    });
    await ask();
    const replies = [];
    for (const request of requests) replies.push(await ask({ id: 1, request }));
    return replies;
}"""


def test_pyodide_and_cpython_give_equal_answers(page, host):
    requests = [
        request | {"lang": LANGS[number % 2], "units": ("metric", "imperial")[number % 3 == 2], "html": "../"}
        for calculator_id, calculator in calculators().items()
        for number, request in enumerate(sample_requests(calculator_id, calculator, 12, seed=1))
    ]
    page.goto(host.url)
    replies = page.evaluate(ASK_WORKER, [json.dumps(request) for request in requests])
    for request, reply in zip(requests, replies, strict=True):
        assert reply == json.dumps(answer(request)), request


def other_inputs(calculator_id, calculator, lang):
    """A change to one typed input that changes the answer, and that answer."""

    def shown(inputs):
        return answer({"calculator": calculator_id, "inputs": inputs, "lang": lang, "typed_in": "en"}).get("shown")

    before = shown(dict(calculator.example))
    for field in calculator.inputs:
        hidden = field.when and calculator.example.get(field.when[0]) not in field.when[1]
        if field.widget in ("flag", "choice", "choices", "rows") or hidden:
            continue
        for text in ("1", "2", "3", "6", "14", "30", "0", "Ada, Bo"):
            after = shown({**calculator.example, field.name: text})
            if after and after != before:
                return field.name, text, after
    return None


@pytest.mark.parametrize("lang", LANGS)
def test_every_form_answers_as_one_types(page, host, lang):
    page.goto(f"{host.url}{lang}/")
    for calculator_id, calculator in calculators().items():
        go(page, f"{host.url}{lang}/{page_of(calculator_id)}")
        form = Form(page, calculator_id).live()
        form.box.evaluate("form => form.querySelector('.rare')?.setAttribute('open', '')")
        if change := other_inputs(calculator_id, calculator, lang):
            typed, text, shown = change
            form.field(typed).fill(text)
        else:
            shown = tick_something(form, calculator_id, calculator, lang)
        wanted = {value["name"]: value["text"] for value in shown}
        page.wait_for_function(
            """([form, wanted]) => Object.entries(wanted).every(
                ([name, text]) => form.querySelector(`[data-value="${name}"]`)?.textContent === text)""",
            arg=[form.box.element_handle(), wanted],
        )
        if any(isinstance(field, Faces) for field in calculator.inputs):
            form.box.locator("[data-roll]").dispatch_event("click")
            expect(form.box.locator(".outcome"), calculator_id).not_to_be_empty()
    assert len(page.workers) == 1
    assert host.asked.count("runtime/rules.pack") == 1


def tick_something(form, calculator_id, calculator, lang):
    """For a form with no single box to type into."""
    field = next(field for field in calculator.inputs if field.widget in ("rows", "flag", "choice"))
    if field.widget == "rows":
        value = answer({"calculator": calculator_id, "inputs": dict(calculator.example)})["inputs"][field.name]
        position = [column.widget for column in field.columns].index("number")
        value[0][position] = str(field.columns[position].minimum)
        form.field(field.name).nth(position).fill(value[0][position])
    elif field.widget == "flag":
        value = not form.field(field.name).is_checked()
        form.field(field.name).set_checked(value)
    else:
        value = next(option for option in field.options if option != form.field(field.name).input_value())
        form.field(field.name).select_option(value)
    inputs = {**calculator.example, field.name: value}
    return answer({"calculator": calculator_id, "inputs": inputs, "lang": lang, "typed_in": "en"})["shown"]
