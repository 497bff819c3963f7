"""Links as they arrive: cut short, edited by hand, or with a sentence's full stop stuck to them."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from rules import answer, calculators
from rules.core.wording.locale import LANGS
from tests.browser.forms import BENCHMARKS, Form, go, throw_form
from tests.browser.links import link, spelled
from tests.samples import sample_inputs
from tests.strategies import ANYTHING, SCALARS

pytestmark = pytest.mark.relayed

MARKUP = "<img src=x onerror=\"throw Error('markup')\">"
NOISE = st.sampled_from([".", ")", ",", "\n", " ", "&", "%", "yes", "__proto__", MARKUP]) | SCALARS.map(str)
ROWS = st.lists(st.lists(ANYTHING | st.just({"toString": 1}), max_size=9) | ANYTHING, max_size=3).map(json.dumps)
SEEN = """(form) => {
    const all = (selector) => [...form.querySelectorAll(selector)];
    return {
        refused: all(".error").some((line) => line.checkVisibility() && line.textContent),
        asked: all(".question button").some((option) => option.checkVisibility()),
        unused: all(".field:is([hidden], .replaced)").map((field) => field.dataset.name),
        values: Object.fromEntries(all("[data-value]").map((at) => [at.dataset.value, at.textContent])),
        images: all("img").length,
    };
}"""


@st.composite
def damaged_inputs(draw):
    calculator_id = draw(st.sampled_from(list(calculators())))
    calculator = calculators()[calculator_id]
    inputs = sample_inputs(calculator, draw(st.randoms(use_true_random=True)))
    texts = spelled(calculator_id, inputs) or spelled(calculator_id, calculator.example)
    name = draw(st.sampled_from(list(texts)))
    text = texts.pop(name)
    cut = draw(st.integers(0, len(text)))
    spliced = NOISE.map(lambda noise: text[:cut] + noise + text[cut:])
    damaged = draw(st.just(text[:cut]) | spliced | NOISE | ROWS)
    return calculator_id, texts | {draw(st.sampled_from([name] * 9 + [name[:-1]])): damaged}


def open_link(page, home, calculator_id, texts):
    go(page, f"{home}credits/")
    go(page, home + link(calculator_id, texts))
    return Form(page, calculator_id).live()


@pytest.mark.parametrize("lang", LANGS)
def test_any_link_gives_the_answer_to_its_inputs_or_a_message(page, host, lang):
    page.goto(f"{host.url}{lang}/{BENCHMARKS}")
    throw_form(page).live()

    # Each example is two page changes, so it gets a share of the profile's.
    @settings(max_examples=settings.default.max_examples // 5)
    @given(damaged_inputs())
    @example(("shadowrun.fall", {"height": "8 m", "body": "3", "soak_roll": "0"}))
    def check(drawn):
        calculator_id, texts = drawn
        seen = open_link(page, f"{host.url}{lang}/", calculator_id, texts).box.evaluate(SEEN)
        assert not seen["images"]
        if not seen["refused"]:
            inputs = {name: text for name, text in texts.items() if name not in seen["unused"]}
            # A comma, which no link of ours holds in a number, is read in the page's language.
            request = {"calculator": calculator_id, "inputs": inputs, "lang": lang}
            replies = [answer(request | {"typed_in": typed_in}) for typed_in in ("en", lang)]
            wanted = [{value["name"]: value["text"] for value in reply.get("shown", [])} for reply in replies]
            # A question takes the place of its field's message.
            assert seen["values"] in wanted or (seen["asked"] and {} in wanted)

    check()


def test_no_part_of_a_link_is_dropped_in_silence(page, host):
    home = f"{host.url}en/"
    page.goto(home + BENCHMARKS)
    for calculator_id, texts, message in [
        ("bulletproof.attack", {"expertise": "1."}, "Answer yes or no."),
        ("bulletproof.attack", {"circumstances": "prone_adjacent,unseen_att"}, "Choose among"),
        ("bulletproof.matchups", {"heroes": '[["Ada","4"'}, "Give a list of rows"),
        ("bulletproof.matchups", {"heroes": '[[{"toString":1}]]'}, "This input takes text."),
        ("bulletproof.throw", {"brawn": "1\n2"}, "number"),
        ("bulletproof.throw", {"brawn": "8", "mas": ""}, "There is no input “mas”."),
    ]:
        form = open_link(page, home, calculator_id, texts)
        expect(form.box.locator(".error:not(:empty)")).to_contain_text(message)
    assert "bulletproof.throw.mas=" in page.url
    expect(form.fill(mass="1.8 t").value("distance_m")).to_have_text("8 m")
    assert "bulletproof.throw.mas=" not in page.url


def test_a_link_written_by_hand_fills_the_form(page, host):
    home = f"{host.url}fr/"
    page.goto(home + BENCHMARKS)
    attack = open_link(
        page, home, "shadowrun.attack", {"burst": "Short", "spread": "wide", "situations": "laser-sight"}
    )
    expect(attack.field("burst")).to_have_value("short")
    expect(attack.field("spread")).to_be_visible()
    expect(attack.box.locator("[value=laser_sight]")).to_be_checked()
    grid = open_link(page, home, "bulletproof.matchups", {"heroes": '[{"name": "Ada"}]', "villains": '[["Golem"]]'})
    expect(grid.box.locator("[data-name=heroes] .row input").first).to_have_value("Ada")
    expect(open_link(page, home, "bulletproof.attack", {"expertise": "oui"}).field("expertise")).to_be_checked()


def test_a_setting_chosen_in_another_form_replaces_a_links_bad_one(page, host):
    page.goto(f"{host.url}en/{link('shadowrun.extended', {'pool': '8', 'ruleset': 'publi'})}")
    extended = Form(page, "shadowrun.extended").live()
    expect(extended.error("ruleset")).to_contain_text("Choose among")
    Form(page, "shadowrun.test").field("ruleset").select_option("published")
    expect(extended.error("ruleset")).to_be_empty()
