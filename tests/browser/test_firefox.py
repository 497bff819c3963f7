"""The main path in Firefox, driven through Mozilla's own client."""

import json
import socket
import zipfile

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette

from generator.offline.downloads import DISK_EDITION, DISK_FOLDER
from tests.browser.browsers import require
from tests.browser.forms import BENCHMARKS
from tests.characters import samples

AS_SHIPPED = {"security.fileuri.strict_origin_policy": True}


@pytest.fixture
def firefox(playwright, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = str(tmp_path / "firefox.log")
    client = Marionette(
        port=port,
        bin=require(playwright, "firefox"),
        headless=True,
        gecko_log=log,
        workspace=str(tmp_path),
        prefs=AS_SHIPPED,
    )
    client.start_session()
    client.timeout.implicit = 60
    yield client
    client.quit(clean=True, in_app=False)
    client.cleanup()


def find(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector)


def wait_for_text(firefox, selector, text):
    wait = Wait(firefox, timeout=60, ignored_exceptions=MarionetteException)
    wait.until(lambda _: find(firefox, selector).text.split() == text.split(), message=f"{selector} is not {text}")


def assert_throws(firefox):
    for name, text in {"brawn": "8", "mass": "1,8 t"}.items():
        box = find(firefox, f"#bulletproof-throw [name={name}]")
        box.clear()
        box.send_keys(text)
    wait_for_text(firefox, "[data-value=distance_m]", "8 m")


def test_calculate_switch_language_go_offline_and_open_from_disk(firefox, host, tmp_path):
    firefox.navigate(f"{host.url}fr/{BENCHMARKS}")
    assert_throws(firefox)
    find(firefox, "[data-offline=ready]")
    host.stop()
    find(firefox, "[data-language-switch]").click()
    wait_for_text(firefox, "h1", "Benchmarks")
    wait_for_text(firefox, "[data-value=distance_m]", "8 m")
    find(firefox, "input[type=search]").send_keys("antidotes")
    find(firefox, "[data-search-result] a[href$='brp/poison/#antidotes']").click()
    wait_for_text(firefox, "h1", "Poison")

    zipfile.ZipFile(host.folder / DISK_EDITION).extractall(tmp_path / "disk")
    disk = (tmp_path / "disk" / DISK_FOLDER).as_uri()
    # As when each page had its own storage. The script is out of the way while that is written.
    scripts = list((tmp_path / "disk").rglob("paravent.*.js"))
    for script in scripts:
        script.rename(script.with_suffix(".off"))
    for lang, name in {"en": "Ada", "fr": "Bo"}.items():
        firefox.navigate(f"{disk}/{lang}/brp/characters/index.html")
        entry = {"version": 1, "characters": [{"id": name, "character": {"name": name, "player": True}}]}
        firefox.execute_script(
            "window.localStorage.setItem('paravent.characters.brp', arguments[0])", [json.dumps(entry)]
        )
    for script in scripts:
        script.with_suffix(".off").rename(script)

    firefox.navigate(f"{disk}/en/brp/tracker/index.html")
    wait_for_text(firefox, "[data-recruits]", " ".join(["Ada Bo", *(one["name"] for one in samples("brp")[1])]))
    find(firefox, "[data-do=party]").click()
    find(firefox, "[data-who='2']")
    firefox.navigate(f"{disk}/fr/index.html")
    wait_for_text(firefox, "[data-recent=brp] [data-resume] span", "Ada, Bo")
    firefox.navigate(f"{disk}/fr/{BENCHMARKS}index.html")
    assert_throws(firefox)
