"""From a keystroke, a menu or a tick to the new answer, in every form."""

import statistics
from typing import NamedTuple

from rules import calculators
from tests.benchmarks.stage import instrumented
from tests.browser.forms import go
from tests.browser.links import link, spelled
from tests.samples import largest_inputs


class Pace(NamedTuple):
    strokes: int
    pause_ms: int


# Every form is tried briefly, and the slowest again at a fast typist's pace.
BRIEF, TYPIST = Pace(5, 20), Pace(15, 100)
SLOWEST = 5
TYPED = "[type=text]"
KINDS = (
    ("Keystroke to result, on the example", TYPED, False),
    ("Keystroke to result, at the input limits", TYPED, True),
    ("Menu or tick to result, on the example", "select, [type=checkbox]", False),
)
# Each stroke changes the answer, by moving one input back and forth.
STROKES = """async (form, [selector, strokes, pause]) => {
    const stroke = async (control, pause) => {
        if (pause) await new Promise((rested) => setTimeout(rested, pause));
        if (control.type === "checkbox") control.checked = !control.checked;
        else if (control.type === "text") [control.value, control.other] = [control.other, control.value];
        else control.selectedIndex ^= 1;
        return answered(() => control.dispatchEvent(new Event("input", { bubbles: true })));
    };
    const shown = () => form.querySelector(".result").textContent + form.querySelector(".detail").textContent;
    let chosen;
    for (const control of form.querySelectorAll(`.field:not([hidden]) :is(${selector})`)) {
        control.other = control.value.replace(/\\d+/, (digits) => BigInt(digits) + (digits > 1 ? -1n : 1n));
        const before = shown();
        await stroke(control, 0);
        const accepted = !form.matches(".refused");
        const changes = accepted && shown() !== before;
        await stroke(control, 0);
        // Far off a table, every input may give the same answer.
        if (changes || (accepted && !chosen)) chosen = control;
        if (changes) break;
    }
    const times = [];
    while (chosen && times.length < strokes) times.push(await stroke(chosen, pause));
    return times;
}"""


def stroke_ms(page, url, calculator_id, controls, at_limits, pace):
    """None for a form with no such control."""
    calculator = calculators()[calculator_id]
    inputs = largest_inputs(calculator_id, calculator) if at_limits else calculator.example
    go(page, f"{url}fr/credits/")
    go(page, f"{url}fr/{link(calculator_id, spelled(calculator_id, inputs))}")
    page.wait_for_function("!document.querySelector('form[data-state=static]')")
    form = page.locator(f"[data-calculator='{calculator_id}'][data-state=live]:not(.refused)")
    form.evaluate("form => form.scrollIntoView({ behavior: 'instant' })")
    times = form.evaluate(STROKES, [controls, *pace])
    return statistics.median(times) if times else None


def slowest(times, count):
    return sorted(times, key=times.get, reverse=True)[:count]


def figures(playwright, site):
    unmeasured = set(calculators())
    with instrumented(playwright, site) as (page, url):
        page.goto(f"{url}fr/")
        for label, *kind in KINDS:
            brief = {name: ms for name in calculators() if (ms := stroke_ms(page, url, name, *kind, BRIEF))}
            again = {name: stroke_ms(page, url, name, *kind, TYPIST) for name in slowest(brief, SLOWEST)}
            worst = ", ".join(f"`{name}` {again[name]:.1f} ms" for name in slowest(again, 3))
            yield f"{label} ({len(brief)} forms)", f"median {statistics.median(brief.values()):.1f} ms; slowest {worst}"
            unmeasured -= brief.keys()
    if unmeasured:
        raise LookupError(f"No input could be moved in {unmeasured}")
