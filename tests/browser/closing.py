"""Ending a test's pages, whatever they are doing."""

from contextlib import suppress

from playwright.sync_api import Error

TRIES = 30


def close_context(context):
    """Chromium can drop an order to close a page that is navigating, and `context.close()` then waits for ever."""
    for page in context.pages:
        for _ in range(TRIES):
            if page.is_closed():
                break
            with suppress(Error), page.expect_event("close", timeout=1000):
                # This form of the order does not wait, so it can be given again.
                page.close(run_before_unload=True)
        assert page.is_closed(), page.url
    context.close()
