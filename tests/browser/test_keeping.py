"""Browsers that may erase the site, will not copy, or have a share sheet."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.forms import BENCHMARKS, PHONE
from tests.browser.sheets import CharactersPage
from tests.browser.storage import with_characters

pytestmark = pytest.mark.relayed

IPHONE = "navigator.standalone = false; navigator.storage.persist = async () => false"
# As Safari has it: only during the tap's own event.
STRICT_CLIPBOARD = """const inTap = () => window.event?.type === "click" || Promise.reject(new Error("too late"));
navigator.clipboard.writeText = async (text) => { await inTap(); window.copied = text };
navigator.clipboard.write = async ([item]) => {
    await inTap();
    window.copied = await (await item.getType("text/plain")).text();
};
navigator.share = async ({ url }) => { await inTap().catch?.(() => { throw new DOMException("", "NotAllowedError") });
    window.sent = url };"""


def test_an_iphone_is_led_from_a_backup_to_the_installed_app(new_page, host):
    page, app = new_page(**PHONE), new_page(**PHONE)
    page.add_init_script(IPHONE)
    page.goto(f"{host.url}en/{BENCHMARKS}")
    page.locator("#bulletproof-throw .pin").click()
    advice = page.locator("[data-notice=install]")
    expect(advice).to_contain_text("seven days")
    with page.expect_download() as download:
        advice.get_by_role("button", name="Keep my work").click()
    expect(advice).to_contain_text("Add to Home Screen. The app starts empty")
    assert "screen" in json.loads(download.value.path().read_bytes())["entries"]
    page.reload()
    page.locator("#bulletproof-throw .pin").click()
    expect(page.locator("#bulletproof-throw .pin")).to_have_attribute("aria-pressed", "false")
    expect(advice).to_have_count(0)

    app.add_init_script(
        "{ const real = matchMedia; matchMedia = (query) => real(query.replace(/.*standalone.*/, 'all')) }"
    )
    app.goto(f"{host.url}en/")
    app.get_by_role("link", name="Bring my work in").click()
    app.locator("[type=file]").set_input_files(download.value.path())
    expect(app.locator("[data-backup] [role=status]")).to_contain_text("Restored")


def test_sharing_copies_within_the_tap_and_a_backup_is_offered_until_it_is_made(page, host):
    page.add_init_script(STRICT_CLIPBOARD)
    with_characters(page, host, "brp", [{"name": "Ada", "player": True}])
    characters = CharactersPage(page, host)
    link = characters.party_link()
    expect(page.locator("[data-notice=passing]")).to_have_text("Copied.")
    characters.press("Send…")
    assert page.evaluate("[copied, sent]") == [link, link]
    page.evaluate("navigator.clipboard.write = () => Promise.reject(new Error('refused')); 0")
    characters.party_link()
    expect(page.locator("[data-notice=passing]")).to_contain_text("would not copy")

    with page.expect_download():
        characters.press("Keep my work")
    expect(page.locator("[data-keeping]")).to_be_hidden()
