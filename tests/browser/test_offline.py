"""The installed site and the unzipped one, with no server."""

import os
import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from generator.offline.downloads import DISK_EDITION, DISK_FOLDER
from generator.offline.installed import write_service_worker
from generator.runtime.archives import in_packs, unpack
from generator.support.paths import PROJECT
from tests.browser.forms import BENCHMARKS, PHONE, Form, assert_throws, go, search, throw_form
from tests.browser.hosting import Host
from tests.browser.sheets import CharactersPage, open_spreadsheets
from tests.browser.snapshots import RESTORED, WATCH_WORKERS, wait_for_snapshot

CHANGED_PAGE = f"en/{BENCHMARKS}"


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def expect_offline(page, state):
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", state, timeout=90_000)


@pytest.fixture(scope="module")
def next_build(site, tmp_path_factory):
    """The site with one page and one rule changed: rank 3 now throws 9 m."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("next") / "site", copy_function=os.link)

    def rewrite(path, content):
        path.unlink()
        path.write_bytes(content)

    page = folder / CHANGED_PAGE / "index.html"
    rewrite(page, page.read_bytes().replace(b"</h1>", b", revised</h1>"))
    files = {}
    for packed in folder.glob("runtime/rules*.pack"):
        files |= unpack(packed.read_bytes())
    del files["rules/bulletproof/__init__.pyc"]
    files["rules/bulletproof/__init__.py"] = (
        (PROJECT / "rules/bulletproof/__init__.py").read_bytes()
        + b"from rules.bulletproof.benchmarks import BENCHMARKS as rows\nrows[3] = rows[3]._replace(throws=9)"
    )
    for name, packed in in_packs(files).items():
        rewrite(folder / f"runtime/{name}.pack", packed)
    (folder / "sw.js").unlink()
    write_service_worker(folder)
    return folder


def expect_version(page, title, distance):
    expect(page.locator("h1")).to_have_text(title)
    expect(throw_form(page).live().fill(brawn="8").value("distance_m")).to_have_text(distance)


@pytest.mark.parametrize("prefix", ["/", "/club/paravent/"])
def test_after_one_visit_everything_works_and_updates(page, site, next_build, prefix):
    host = Host(site, prefix)
    page.add_init_script(WATCH_WORKERS)
    page.goto(f"{host.url}{CHANGED_PAGE}")
    expect_offline(page, "ready")
    wait_for_snapshot(page)
    assert host.asked.index("runtime/rules.pack") < host.asked.index("sw.js")
    assert not [path for path in host.asked if path.endswith((".pdf", DISK_EDITION))]

    host.folder, host.asked = next_build, []
    page.reload()
    expect(page.locator("[data-update]")).to_contain_text("A new version is ready")
    assert set(host.asked) == {"sw.js", CHANGED_PAGE, "runtime/rules.pack", "runtime/rules-bulletproof.pack"}
    host.stop()
    expect_version(page, "Benchmarks", "8 m")
    assert page.evaluate(RESTORED)
    page.get_by_role("button", name="Reload").click()
    expect_version(page, "Benchmarks, revised", "9 m")
    assert not page.evaluate(RESTORED)
    expect_offline(page, "ready")
    wait_for_snapshot(page)

    page.goto(f"{host.url}fr/bulletproof/damage/index.html?bulletproof.recovery.lost=6")
    expect(Form(page, "bulletproof.recovery").value("days")).to_have_text("21")
    assert page.evaluate(RESTORED)
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").first.click()
    assert re.fullmatch(r"bulletproof-\w+-fr\.csv", download.value.suggested_filename)
    assert ";" in download.value.path().read_text("utf-8-sig")
    search(page, "humvee").first.get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("Table de référence")
    CharactersPage(page, host)
    open_spreadsheets(page)


def test_a_game_that_changed_since_python_started_is_not_mixed_with_the_rest(new_page, host, next_build):
    page = new_page()
    host.interfere = lambda path: 503 if path == "runtime/rules-bulletproof.pack" else None
    page.goto(f"{host.url}en/shadowrun/tests/")
    Form(page, "shadowrun.test").live()
    host.folder, host.interfere = next_build, lambda path: None
    go(page, f"{host.url}{CHANGED_PAGE}")
    expect_version(page, "Benchmarks, revised", "9 m")
    assert host.asked.count("runtime/rules.pack") == 2


def test_an_update_of_the_pages_alone_keeps_the_snapshot(page, host):
    page.add_init_script(WATCH_WORKERS)
    page.goto(f"{host.url}{CHANGED_PAGE}")
    wait_for_snapshot(page)
    revised = (host.folder / "sw.js").read_bytes() + b"// Another version."
    host.interfere = lambda path: revised if path == "sw.js" else None
    page.evaluate("dispatchEvent(new Event('online'))")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    assert_throws(page)
    assert page.evaluate(RESTORED)


def test_an_interrupted_download_says_so_and_resumes(page, host):
    host.interfere = lambda path: 503 if path == "en/credits/" else None
    page.goto(f"{host.url}fr/downloads/")
    expect_offline(page, "paused")
    expect(page.locator("[data-offline-message]")).to_contain_text(re.compile(r"arrêté à [1-9]\d?\s%"))
    host.interfere, host.asked = lambda path: None, []
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_offline(page, "ready")
    assert set(host.asked) == {"sw.js", "en/credits/"}


def test_the_old_version_stays_whole_while_an_update_is_cut_short(page, host, next_build):
    # Snapshots are counted and never made, so that every visit wants one.
    page.add_init_script("""{ const Real = Worker; window.snapshots = 0; Worker = function (address, options) {
        return new Real(String(address).endsWith("?snapshot") ? (snapshots++, "data:,") : address, options) } }""")
    page.goto(f"{host.url}{CHANGED_PAGE}")
    expect_offline(page, "ready")
    page.wait_for_function("snapshots")
    # The host is halfway through its upload: new pages, old rules.
    old_rules = (host.folder / "runtime/rules.pack").read_bytes()
    host.folder, host.interfere = next_build, lambda path: old_rules if path.endswith("rules.pack") else None
    failed = """async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        return new Promise((settled) => installing.addEventListener("statechange", () => settled(installing.state)));
    }"""
    assert page.evaluate(failed) == "redundant"
    page.reload()
    expect_version(page, "Benchmarks", "8 m")
    expect_offline(page, "ready")
    expect(page.locator("[data-update]")).to_have_count(0)
    host.interfere, host.asked = lambda path: None, []
    page.reload()
    page.locator("[data-update]").get_by_role("button", name="Dismiss").click()
    expect(page.locator("[data-update]")).to_have_count(0)
    # A snapshot's downloads would hold the old version in place, so none is begun while a new one waits.
    page.reload()
    expect_offline(page, "ready")
    expect(throw_form(page).fill(brawn="9").value("distance_m")).to_have_text("16 m")
    page.wait_for_timeout(1500)
    assert page.evaluate("snapshots") == 0
    page.get_by_role("button", name="Reload").click()
    expect_version(page, "Benchmarks, revised", "9 m")
    assert CHANGED_PAGE not in host.asked


def test_the_indicator_notices_lost_files(page, host):
    page.goto(f"{host.url}{CHANGED_PAGE}")
    expect_offline(page, "ready")
    host.stop()
    page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            for (const key of await cache.keys()) {
                if ((await (await cache.match(key)).text()).includes("<h1 id=\\"credits\\">")) await cache.delete(key);
            }
        }"""
    )
    page.reload()
    expect_offline(page, "paused")


@pytest.mark.parametrize(("address", "start"), [(f"fr/{BENCHMARKS}", "fr/"), ("", "")])
def test_the_site_can_be_installed(page, host, address, start):
    page.goto(host.url + address)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert (manifest["manifest"]["scope"], manifest["manifest"]["startUrl"]) == (host.url, host.url + start)
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).body().startswith(b"\x89PNG")


def test_a_pdf_does_not_trap_the_installed_app(new_page, host):
    page = new_page(**PHONE)
    page.goto(f"{host.url}en/downloads/")
    page.evaluate("matchMedia = () => ({ matches: true }); 0")
    with page.expect_download() as download:
        page.locator("a[href$='.pdf']").first.click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    page.context.set_offline(True)
    page.locator("a[href$='.zip']").click()
    expect(page.locator("[data-notice]")).to_contain_text("needs a connection")
    assert (page.url, len(page.context.pages)) == (f"{host.url}en/downloads/", 1)


def test_the_unzipped_edition_works_from_disk(page, site, tmp_path):
    folder = tmp_path / "clé USB"
    zipfile.ZipFile(site / DISK_EDITION).extractall(folder)
    page.goto((folder / DISK_FOLDER / "index.html").as_uri())
    page.get_by_role("link", name="Français").click()
    search(page, "humvee").first.get_by_role("link").click()
    assert_throws(page)
    expect_offline(page, "ready")
    page.locator("[data-language-switch]").click()
    expect(page.locator("h1")).to_have_text("Benchmarks")
    throw = throw_form(page).live()
    expect(throw.value("distance_m")).to_have_text("8 m")
    throw.box.locator(".working summary").click()
    throw.fill(brawn="9").box.locator(".working a.rule").first.click()
    expect(page).to_have_url(re.compile("brawn=9.*#"))
    expect(throw.field("brawn")).to_have_value("9")
    expect(throw.box.locator(".working")).to_have_attribute("open", "")
    throw.box.get_by_role("link", name="a value between two rows").click()
    expect(page.locator("h1")).to_have_text("Rulings")
