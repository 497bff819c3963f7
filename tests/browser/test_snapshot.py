"""The return visit, which starts from a snapshot of Python's memory."""

import pytest
from playwright.sync_api import expect

from tests.browser.forms import BENCHMARKS, Form, assert_throws, go
from tests.browser.snapshots import RESTORED, STORED, WATCH_WORKERS, wait_for_snapshot

TYPED = "Zebulon the Unforgettable"
HOLDS = f"""async (words) => {{
    const [{{ response }}] = await ({STORED})();
    const memory = new TextDecoder("latin1").decode(await response.arrayBuffer());
    return words.map((word) => memory.includes(word));
}}"""
# `resealed` gives the damage a matching digest, so that only Pyodide can find it.
DAMAGE = f"""async ([at, resealed]) => {{
    const [{{ cache, request, response }}] = await ({STORED})();
    const [memory, headers] = [new Uint8Array(await response.arrayBuffer()), new Headers(response.headers)];
    memory[at] ^= 1;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
    if (resealed) headers.set("Digest", btoa(String.fromCharCode(...digest)));
    await cache.put(request, new Response(memory, {{ headers }}));
}}"""


@pytest.fixture
def page(new_page):
    page = new_page(service_workers="allow")
    page.add_init_script(WATCH_WORKERS)
    return page


def test_a_snapshot_holds_nothing_typed_rolls_afresh_and_is_replaced_when_damaged(page, host):
    page.goto(f"{host.url}en/bulletproof/damage/")
    grid = Form(page, "bulletproof.matchups")
    grid.field("villains").nth(0).fill(TYPED)
    expect(grid.live().box.locator(".listing").first).to_contain_text(TYPED)
    wait_for_snapshot(page)
    assert page.evaluate("events") == ["ready", "answer", "snapshot", "saved"]
    assert page.evaluate(HOLDS, [TYPED, "rules.shadowrun.game"]) == [False, True]

    host.stop()
    rolls = set()
    for _ in range(2):
        page.goto(f"{host.url}fr/shadowrun/tests/?shadowrun.test.pool=30")
        test = Form(page, "shadowrun.test").live()
        assert page.evaluate(RESTORED)
        test.box.locator("[data-roll]").click()
        expect(test.field("dice")).not_to_be_empty()
        rolls.add(test.field("dice").input_value())
    assert len(rolls) == 2
    go(page, f"{host.url}fr/vitality/forecast/")
    expect(page.locator("[data-answer]")).to_have_attribute("data-fights", "1000")
    # The importer is not in the snapshot, so its pack is added afterwards.
    go(page, f"{host.url}fr/brp/characters/")
    page.locator("[data-import] > summary").click()
    page.locator("[data-import] textarea").fill("Docker\nSTR 14  CON 12  SIZ 15  DEX 11")
    expect(page.locator("[data-understood] .cast")).to_contain_text("Docker")
    assert "snapshot" not in page.evaluate("events")

    for damage in ([15_000_000, False], [0, True]):
        page.evaluate(DAMAGE, damage)
        page.goto(f"{host.url}en/{BENCHMARKS}")
        assert_throws(page)
        assert not page.evaluate(RESTORED)
        wait_for_snapshot(page)


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(self, 'caches', { get() { throw new DOMException('', 'SecurityError') } });",
        "caches.match = () => new Promise(() => {});",
    ],
    ids=["refused", "silent"],
)
def test_python_starts_the_ordinary_way_without_storage(new_page, host, storage):
    script = storage.encode() + (host.folder / "runtime/snapshot.js").read_bytes()
    host.interfere = lambda path: script if path == "runtime/snapshot.js" else None
    page = new_page()
    page.goto(f"{host.url}en/{BENCHMARKS}")
    assert_throws(page)
    assert "runtime/snapshot.js" in host.asked
