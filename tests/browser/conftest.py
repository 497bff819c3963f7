import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsers import launch
from tests.browser.closing import close_context
from tests.browser.hosting import Host

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Pyodide afresh for each test would take more time than the tests.
    return launch(playwright, "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering")


@pytest.fixture
def host(site, request):
    """Under a sub-path, on a port that the build never knew."""
    hosted = Host(site, "/club/paravent/", relayed=bool(request.node.get_closest_marker("relayed")))
    yield hosted
    hosted.stop()


@pytest.fixture
def new_page(browser):
    """Opens pages that fail their test on a script error or on any request to another site."""
    contexts, faults = [], []

    def local(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:", "blob:")):
            faults.append(request.url)

    def open_page(**options):
        context = browser.new_context(**{"service_workers": "block"} | options)
        contexts.append(context)
        context.on("request", local)
        # The browser's own errors come without a stack.
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        close_context(context)
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
