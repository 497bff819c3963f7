"""One form's life: typing, links, languages, units, and Python failing."""

import re
import threading
import time

import pytest
from playwright.sync_api import expect

from tests.browser.forms import BENCHMARKS, Form, assert_throws, go, throw_form


def test_a_throw_with_its_working_through_reload_links_and_back(page, host):
    page.goto(host.url)
    page.get_by_role("link", name="Français").click()
    page.locator(".shelf summary").first.click()
    page.get_by_role("link", name="Soulever et lancer").click()
    throw = throw_form(page).live()
    assert_throws(page)
    expect(throw.box.locator(".readings")).to_contain_text("1,8 t = 1 800 kg")
    expect(page.locator('[data-table="bulletproof.benchmarks"] [aria-current]')).to_have_attribute("data-row", "3")
    assert "bulletproof.throw.brawn=8&bulletproof.throw.mass=1.8+t" in page.url

    throw.box.get_by_text("Détail du calcul").click()
    expect(throw.box.locator(".working")).to_contain_text(re.compile(r"Rang de la masse.*−5"))
    throw.box.get_by_role("link", name="une valeur entre deux lignes").click()
    expect(page).to_have_url(re.compile("/fr/bulletproof/rulings/#between-rows$"))
    expect(page.locator("#between-rows")).to_be_in_viewport()
    page.go_back()
    expect(throw.value("distance_m")).to_have_text("8 m")

    page.locator(".md-nav--secondary").get_by_role("link", name="La table", exact=True).click()
    expect(page).to_have_url(re.compile("mass=1.8.t#table$"))
    page.reload()
    expect(throw.field("mass")).to_have_value("1,8 t")
    expect(throw.value("distance_m")).to_have_text("8 m")


def test_the_language_switch_keeps_the_page_and_the_meaning(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}#throwing")
    throw = throw_form(page).live().fill(brawn="8", mass="1,800 kg")
    expect(throw.value("distance_m")).to_have_text("8 m")
    page.locator("[data-language-switch]").click()
    expect(page).to_have_url(re.compile(f"/fr/{BENCHMARKS}.*#throwing$"))
    expect(throw.field("mass")).to_have_value("1800 kg")
    expect(throw.value("distance_m")).to_have_text("8 m")


def test_typing_before_python_is_ready_survives_even_a_language_switch(page, host):
    ready = threading.Event()

    def hold_python_back(path):
        if path.endswith(".wasm"):
            ready.wait(60)

    host.interfere = hold_python_back
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw = throw_form(page)
    expect(throw.box.locator(".status")).to_have_text("Loading…")
    throw.fill(brawn="8", mass="1,800 kg")
    page.locator("[data-language-switch]").click()
    expect(throw.box.locator(".status")).to_have_text("Chargement…")
    expect(throw.box).to_have_attribute("data-state", "static")
    ready.set()
    expect(throw.live().value("distance_m")).to_have_text("8 m")
    expect(throw.field("mass")).to_have_value("1800 kg")


def test_bad_input_gets_a_message_and_stays_as_text(page, host):
    page.goto(f"{host.url}fr/{BENCHMARKS}")
    throw = throw_form(page).live().fill(mass="1.800 kg")
    expect(throw.error("mass")).to_contain_text("est ambigu")
    expect(throw.value("distance_m")).to_have_text("—")
    markup = '5 <img src=x onerror="throw Error()">'
    throw.fill(mass=markup)
    expect(throw.error("mass")).to_contain_text("<img src=x")
    page.reload()
    expect(throw.error("mass")).to_contain_text("<img src=x")
    expect(throw.field("mass")).to_have_value(markup)
    expect(throw.box.locator("img")).to_have_count(0)
    assert_throws(page)
    expect(throw.error("mass")).to_be_empty()


def test_the_last_keystroke_wins(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw = throw_form(page).live()
    throw.field("brawn").evaluate(
        """box => { for (const brawn of [14, 1, 13, 2, 9]) {
            box.value = brawn;
            box.dispatchEvent(new Event("input", { bubbles: true }));
        } }"""
    )
    expect(throw.value("distance_m")).to_have_text("16 m")
    throw.box.locator('[data-name="brawn"] [data-nudge="-1"]').click()
    expect(throw.value("distance_m")).to_have_text("8 m")


def test_an_object_by_name_lights_its_row_until_a_mass_is_typed(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw = throw_form(page).live()
    lit = page.locator('[data-table="bulletproof.weights"] [aria-current]')
    throw.field("object").select_option(label="Humvee")
    expect(throw.value("mass_rank")).to_have_text("6")
    expect(lit).to_contain_text("Humvee")
    throw.fill(mass="60")
    expect(throw.value("mass_rank")).to_have_text("2")
    expect(lit).to_have_count(0)


def test_imperial_units_are_remembered_and_change_no_quantity(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw = throw_form(page).live().fill(brawn="5", mass="100")
    expect(throw.value("distance_m")).to_have_text("8 m")
    page.locator("[data-units-switch]").click()
    expect(throw.value("distance_m")).to_have_text("25 ft")
    expect(throw.field("mass")).to_have_value("100 kg")
    page.goto(f"{host.url}fr/{BENCHMARKS}")
    first_row = page.locator('[data-table="bulletproof.benchmarks"] [data-row="1"]')
    expect(first_row).to_contain_text("110 lb", use_inner_text=True)
    expect(first_row).not_to_contain_text("kg", use_inner_text=True)
    expect(throw.value("distance_m")).to_have_text("13 pieds")


def test_tables_sort_by_value(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    weights = page.locator('[data-table="bulletproof.weights"]')
    for heading, first in [("Object", "747 airliner"), ("Mass", "hawksbill"), ("Mass", "Everest")]:
        weights.get_by_role("button", name=heading).click()
        expect(weights.locator("tbody tr").first).to_contain_text(first)


def test_rolling_fills_in_the_dice_and_real_dice_carry_through_to_damage(page, host):
    page.goto(f"{host.url}en/bulletproof/damage/")
    attack = Form(page, "bulletproof.attack").live()
    attack.box.get_by_role("button", name="Roll").click()
    expect(attack.field("dice")).to_have_value(re.compile("^[1-6] [1-6]$"))
    attack.fill(attribute="5", defence="3", rating="7", protection="4", dice="3 4")
    expect(attack.value("damage_dealt")).to_have_text("3")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("worker.js", "missing"),
        (".asm.js", "missing"),
        ("pyodide.asm.wasm", "missing"),
        ("pyodide.asm.wasm", "truncated"),
        ("stdlib.pack", "truncated"),
        ("rules.pack", "truncated"),
        ("rules-bulletproof.pack", "missing"),
    ],
)
def test_a_broken_runtime_file_gives_a_message_and_a_retry(page, host, name, fault):
    def damage(path):
        if path.endswith(name):
            return 404 if fault == "missing" else (host.folder / path).read_bytes()[:5000]
        return None

    host.interfere = damage
    page.goto(f"{host.url}fr/{BENCHMARKS}")
    throw = throw_form(page)
    expect(throw.box).to_have_attribute("data-state", "failed")
    expect(throw.box.locator(".status")).to_contain_text("Python n’a pas pu démarrer")
    expect(throw.value("distance_m")).to_have_text("4 m")
    throw.fill(brawn="8")
    host.interfere = lambda path: None
    throw.box.get_by_role("button", name="Réessayer").click()
    expect(throw.live().value("distance_m")).to_have_text("8 m")


@pytest.mark.parametrize("name", ["stdlib.pack", "pyodide-lock.json"])
def test_a_file_that_breaks_while_python_downloads_leaves_no_uncaught_error(page, host, name):
    def damage(path):
        if path.endswith(".wasm"):
            time.sleep(1)
        return (host.folder / path).read_bytes()[:50] if path.endswith(name) else None

    host.interfere = damage
    uncaught = []
    page.on("pageerror", lambda error: uncaught.append(error.message))
    # The page ends a failed worker, most often before such an error is heard.
    page.add_init_script("Worker.prototype.terminate = () => {}")
    page.goto(f"{host.url}en/{BENCHMARKS}")
    expect(throw_form(page).box).to_have_attribute("data-state", "failed")
    page.wait_for_timeout(1000)
    assert uncaught == []


def test_without_javascript_the_rules_tables_and_first_answers_are_there(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(f"{host.url}en/{BENCHMARKS}")
    expect(throw_form(page).value("distance_m")).to_have_text("4 m")
    expect(page.locator('[data-table="bulletproof.benchmarks"] tbody tr')).to_have_count(14)
    page.locator("[data-language-switch]").click()
    expect(page.locator("h1")).to_have_text("Table de référence")


def test_a_calculator_is_live_with_no_other_game_and_nothing_for_playing(page, host):
    needed = ("/stdlib.pack", "/rules.pack", "/rules-bulletproof.pack")
    host.interfere = lambda path: 404 if path.endswith((".pack", "tools.js")) and not path.endswith(needed) else None
    page.goto(f"{host.url}fr/{BENCHMARKS}")
    expect(throw_form(page).live().fill(brawn="8").value("distance_m")).to_have_text("8 m")


@pytest.mark.relayed
def test_the_theme_follows_the_system_until_one_is_chosen(new_page, host):
    page = new_page(color_scheme="dark")
    page.goto(f"{host.url}en/credits/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_role("button", name="Switch to light").click()
    page.goto(f"{host.url}fr/credits/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_a_worker_that_dies_is_started_again(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw_form(page).live()
    page.workers[0].evaluate("self.onmessage = () => self.postMessage({ failure: 'out of memory' }); 0")
    assert_throws(page)
    assert host.asked.count("runtime/rules.pack") == 2


def test_a_games_setting_is_shared_remembered_and_overruled_by_a_link(page, host):
    page.goto(f"{host.url}en/shadowrun/tests/")
    test = Form(page, "shadowrun.test").live()
    test.box.evaluate("form => form.querySelector('.rare')?.setAttribute('open', '')")
    test.field("ruleset").select_option("published")
    expect(Form(page, "shadowrun.extended").field("ruleset")).to_have_value("published")
    page.goto(f"{host.url}fr/shadowrun/edge/")
    expect(Form(page, "shadowrun.edge").field("ruleset")).to_have_value("published")
    page.goto(f"{host.url}en/shadowrun/tests/?shadowrun.test.pool=7&shadowrun.test.ruleset=sheet")
    expect(test.live().field("ruleset")).to_have_value("sheet")


def test_rows_can_be_added_removed_and_linked(page, host):
    page.goto(f"{host.url}en/bulletproof/damage/")
    grid = Form(page, "bulletproof.matchups").live()
    villains = grid.box.locator("[data-name=villains]")
    expect(grid.value("unhurt_villains")).to_have_text("Golem")
    villains.get_by_role("button", name="Add a row").click()
    page.keyboard.type('<i>Atlas</i>, "the wall"')
    villains.get_by_label("Protect.").last.fill("99")
    expect(grid.error("villains")).to_have_text("Row 3, Protect.: From 0 to 40.")
    villains.get_by_label("Protect.").last.fill("12")
    villains.get_by_role("button", name="Remove this row").first.click()
    expect(grid.box.locator(".listing").first).not_to_contain_text("Cobra")
    page.locator("[data-language-switch]").click()
    expect(grid.value("unhurt_villains")).to_have_text('Golem et <i>Atlas</i>, "the wall"')


def test_pages_left_behind_are_freed(page, host):
    inspector = page.context.new_cdp_session(page)

    def count_nodes():
        for _ in range(2):
            page.request_gc()
        return inspector.send("Memory.getDOMCounters")["nodes"]

    page.goto(f"{host.url}en/credits/")
    allowed = count_nodes() + 200
    for address in ("shadowrun/tests/", "brp/tracker/", "brp/characters/", "brp/forecast/", "credits/") * 2:
        go(page, f"{host.url}en/{address}")
        page.wait_for_function("!document.querySelector('[data-state=static]')")

    # A timer that has yet to fire holds its page for a moment; a leak holds it for good.
    deadline = time.monotonic() + 30
    while (nodes := count_nodes()) > allowed and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    assert nodes <= allowed


def test_a_download_that_stalls_offers_a_retry(page, host):
    released, held = threading.Event(), []

    def stall_once(path):
        if path.endswith("rules.pack") and not held:
            held.append(path)
            released.wait(60)
            return 503
        return None

    host.interfere = stall_once
    page.clock.install()
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw = throw_form(page)
    expect(throw.box.locator(".status")).to_have_text("Loading…")
    page.clock.fast_forward(15_000)
    throw.box.get_by_role("button", name="Retry").click()
    throw.live()
    released.set()


def test_an_old_browser_is_told_so(page, host):
    page.goto(f"{host.url}en/{BENCHMARKS}")
    expect(page.locator(".outdated")).to_be_hidden()
    go(page, f"{host.url}en/credits/")
    expect(page.locator(".outdated")).to_be_hidden()
    page.add_init_script("delete Array.prototype.toSpliced")
    page.reload()
    expect(page.locator(".outdated")).to_contain_text("Safari 16.4")
    expect(page.locator(".outdated")).to_be_visible()
