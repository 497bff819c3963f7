"""What a page does with the snapshot of Python's memory."""

# `events` has the first time of each thing that the workers did, in order.
WATCH_WORKERS = """window.events = [];
window.Worker = class extends Worker {
    constructor(address, options) {
        super(address, options);
        const note = (event) => events.includes(event) || events.push(event);
        if (String(address).endsWith("?snapshot")) note("snapshot");
        this.addEventListener("message", ({ data }) => {
            if (data.rules) window.restored = data.restored;
            note(data.failure ? `failed: ${data.failure}` : data.rules ? "ready" : data.saved ? "saved" : "answer");
        });
    }
};"""
RESTORED = "restored"
STORED = """async () => {
    const found = [];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            if (request.url.includes("/snapshot")) found.push({ cache, request, response: await cache.match(request) });
        }
    }
    return found;
}"""


def wait_for_snapshot(page):
    """Until this page has saved one, which must be the only one. It needs WATCH_WORKERS."""
    page.wait_for_function("events.some((event) => /^(saved|failed)/.test(event))", timeout=90_000)
    assert "saved" in (events := page.evaluate("events")), events
    assert page.evaluate(f"({STORED})().then((found) => found.length)") == 1
