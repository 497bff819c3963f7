"""Search, as people type."""

from playwright.sync_api import expect

from tests.browser.forms import go, search

# The page that is open, the query, and the page that must be among the first three results.
QUERIES = [
    ("fr/", "degats", "bulletproof/damage"),
    ("fr/", "DÉGÂTS", "bulletproof/damage"),
    ("fr/", "manoeuvre", "bulletproof/attacks"),
    ("fr/", "manœuvres", "bulletproof/attacks"),
    ("fr/", "grapple", "bulletproof/attacks"),
    ("fr/", "Humvee", "bulletproof/benchmarks"),
    ("fr/", "curare", "bulletproof/environment"),
    ("fr/", "elephants", "bulletproof/benchmarks"),
    ("fr/", "point de trame", "bulletproof/plot-points"),
    ("fr/", "succes extreme", "bulletproof/task-rolls"),
    ("fr/", "radiation", "bulletproof/environment"),
    ("fr/", "retarder son tour", "bulletproof/order-of-play"),
    ("fr/", "recul", "shadowrun/ranged"),
    ("fr/", "rafales", "shadowrun/ranged"),
    ("fr/", "karma", "shadowrun/advancement"),
    ("fr/", "glitch", "shadowrun/tests"),
    ("fr/", "encombrement", "shadowrun/damage"),
    ("fr/", "shadowrun chute", "shadowrun/hazards"),
    ("fr/", "antidotes", "brp/poison"),
    ("fr/", "embuscade", "brp/combat"),
    ("fr/", "embusacde", "brp/combat"),
    ("fr/", "maladies", "brp/disease"),
    ("fr/", "pils", "vitality/damage"),
    ("fr/", "facteur de puissance", "three_d6/damage"),
    ("fr/", "hors ligne", "downloads"),
    ("fr/vitality/", "armure", "vitality/damage"),
    ("fr/shadowrun/", "armure", "shadowrun/damage"),
    ("fr/shadowrun/", "l’armure", "shadowrun/damage"),
    ("fr/three_d6/", "degats", "three_d6/damage"),
    ("fr/brp/", "obscurite", "brp/combat"),
    ("fr/bulletproof/", "esquiver", "bulletproof/defence"),
    ("en/", "chute", "compare/falling"),
    ("en/", "humvee", "bulletproof/benchmarks"),
    ("en/", "CURARE", "bulletproof/environment"),
    ("en/", "grappling", "bulletproof/attacks"),
    ("en/", "maneuvers", "bulletproof/attacks"),
    ("en/", "vigueur", "bulletproof/benchmarks"),
    ("en/", "plot points", "bulletproof/plot-points"),
    ("en/", "swimming", "bulletproof/movement"),
    ("en/", "smartgun", "shadowrun/ranged"),
    ("en/", "edge", "shadowrun/edge"),
    ("en/", "full defense", "shadowrun/defence"),
    ("en/", "reco", "shadowrun/ranged"),
    ("en/", "knockout", "brp/combat"),
    ("en/", "resistance table", "brp/rolls"),
    ("en/", "robots", "three_d6/injury"),
    ("en/", "crossbow", "three_d6/damage"),
    ("en/", "corrosive", "vitality/damage"),
    ("en/brp/", "chute", "brp/falls"),
    ("en/brp/", "poisons", "brp/poison"),
    ("en/vitality/", "falling", "vitality/falls"),
    ("en/shadowrun/", "armor", "shadowrun/damage"),
    ("en/shadowrun/", "tracker", "shadowrun/tracker"),
]
FIRST_THREE = """async (query) => {
    const box = document.querySelector("input[type=search]");
    box.value = query;
    box.dispatchEvent(new Event("input"));
    await new Promise((done) => setTimeout(done));
    return [...document.querySelectorAll("[data-search-result] a")].slice(0, 3).map((link) => link.pathname);
}"""


def test_each_query_finds_its_page(page, host):
    missed = {}
    for start, query, wanted in QUERIES:
        lang = start[:3]
        if not page.url.startswith(host.url + lang):
            page.goto(host.url + lang)
            expect(search(page, "poison").first).to_be_visible()
        go(page, host.url + start)
        found = [path.removeprefix(host.prefix + lang).strip("/") for path in page.evaluate(FIRST_THREE, query)]
        missed |= {} if wanted in found else {(start, query): found}
    assert not missed


def test_a_result_names_its_game_and_leads_to_its_row(page, host):
    page.goto(f"{host.url}fr/")
    result = search(page, "curare").first
    expect(result).to_contain_text("Bulletproof Blues")
    result.get_by_role("link").click()
    expect(page.locator("tr", has_text="curare").first).to_be_in_viewport()
    expect(page.locator(".found")).to_be_hidden()


def test_nothing_found_says_so(page, host):
    page.goto(f"{host.url}en/")
    results = search(page, "<zzzzqq>(")
    expect(page.locator(".found")).to_have_text("Nothing found.")
    expect(results).to_have_count(0)
