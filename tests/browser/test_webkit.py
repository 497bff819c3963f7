"""The main path, storage and Back in Safari's engine, through its own WebDriver."""

import os
import shutil
import signal
import socket
import subprocess

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.browsers import WEBKIT
from tests.browser.forms import BENCHMARKS

TURNS_STORED = (
    "JSON.parse(localStorage['paravent.encounter.vitality']).actions.filter((one) => one.do == 'next').length"
)


@pytest.fixture
def webkit():
    assert all(map(shutil.which, WEBKIT)), f"no WebKit: install {', '.join(WEBKIT.values())}"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, quiet = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True) as server:
        try:
            WebDriverWait(port, 30, 0.1).until(is_connectable)
            with Remote(f"http://127.0.0.1:{port}", options=WebKitGTKOptions()) as driver:
                driver.implicitly_wait(60)
                yield driver
        finally:
            os.killpg(server.pid, signal.SIGTERM)


def find(webkit, selector):
    return webkit.find_element("css selector", selector)


def press(webkit, selector):
    webkit.execute_script("arguments[0].click()", find(webkit, selector))


def wait_for(webkit, script, wanted):
    wait = WebDriverWait(webkit, 60, 0.1, [StaleElementReferenceException])
    wait.until(
        lambda _: wanted in " ".join(str(webkit.execute_script(f"return {script}")).split()), f"{script}: {wanted}"
    )


def wait_for_text(webkit, selector, text):
    wait_for(webkit, f"document.querySelector(`{selector}`)?.textContent", text)


def test_calculate_type_fast_fight_in_two_tabs_and_go_back(webkit, host):
    webkit.get(f"{host.url}fr/{BENCHMARKS}")
    find(webkit, "#bulletproof-throw[data-state=live]")
    assert not find(webkit, ".outdated").is_displayed()
    # More changes than WebKit lets an address follow.
    refusals = webkit.execute_async_script(
        """const [box, done] = arguments;
        let refusals = 0;
        history.replaceState = (...parts) => {
            try { History.prototype.replaceState.apply(history, parts) } catch (error) { refusals++; throw error }
        };
        (async () => {
            for (let stroke = 0; stroke <= 150; stroke++) {
                box.value = stroke < 150 ? `${stroke} kg` : "1,8 t";
                box.dispatchEvent(new Event("input", { bubbles: true }));
                await new Promise((rested) => setTimeout(rested, 25));
            }
            done(refusals);
        })();""",
        find(webkit, "#bulletproof-throw [name=mass]"),
    )
    assert refusals == 0
    find(webkit, "#bulletproof-throw [name=brawn]").clear()
    find(webkit, "#bulletproof-throw [name=brawn]").send_keys("8")
    wait_for_text(webkit, "[data-value=distance_m]", "8 m")
    wait_for(webkit, "location.search", "brawn=8&bulletproof.throw.mass=1.8+t")

    tracker = f"{host.url}en/vitality/tracker/"
    webkit.get(tracker)
    find(webkit, "[data-tracker][data-state=live]")
    press(webkit, "[data-do=sample]")
    find(webkit, "[data-who][aria-current]")
    # A real tap, as WebKit copies at no other time.
    wait_for_text(webkit, "[data-notice=install]", "seven days")
    press(webkit, "[data-notice=install] .dismiss")
    webkit.execute_script("arguments[0].scrollIntoView({ block: 'center' })", find(webkit, "[data-do=share]"))
    find(webkit, "[data-do=share]").click()
    wait_for_text(webkit, "[data-notice=passing]", "Copied.")
    press(webkit, ".turn [data-do=attack]")
    press(webkit, ".bar [data-do=roll]")
    press(webkit, "[data-do=apply-next]:enabled")
    wait_for_text(webkit, ".latest", " attacks ")
    webkit.get(host.url)
    first = webkit.current_window_handle
    webkit.switch_to.new_window("tab")
    webkit.get(tracker)
    find(webkit, "[data-who][aria-current]")
    for _ in range(3):
        press(webkit, "[data-do=next]")
    wait_for(webkit, TURNS_STORED, "3")
    heading = find(webkit, "[data-heading]").text
    webkit.close()
    webkit.switch_to.window(first)
    webkit.back()
    wait_for_text(webkit, "[data-heading]", heading)
    press(webkit, "[data-do=next]")
    wait_for(webkit, TURNS_STORED, "4")
