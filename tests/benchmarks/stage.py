"""What the browser's benchmarks share."""

import threading
from contextlib import contextmanager

from generator.commands.serve import Handler, open_server
from tests.browser.browsers import launch

# `answered(act)` gives the time from `act` until Python's last reply is on the page and laid out. Its listener comes
# after the page's own, so by then the page has shown the reply or asked again.
# `askPython(request)` puts a request to the page's worker, and gives the time to its reply.
INSTRUMENTS = """{
    let [unanswered, worker, idle, asked] = [0, null, null, null];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (worker !== this) {
            const show = (worker = this).onmessage;
            this.onmessage = (event) => (event.data.id === 0 ? asked(event.data.reply) : show(event));
            this.addEventListener("message", ({ data }) => data.id && --unanswered === 0 && idle?.());
        }
        unanswered += 1;
        post.call(this, message);
    };
    window.answered = async (act) => {
        const start = performance.now();
        await new Promise((resolve, reject) => {
            const watchdog = setTimeout(() => reject(new Error(`Python did not answer ${act}`)), 20_000);
            idle = () => (clearTimeout(watchdog), resolve());
            act();
        });
        document.body.offsetHeight;
        return performance.now() - start;
    };
    window.askPython = async (request) => {
        const start = performance.now();
        const reply = await new Promise((resolve) => ((asked = resolve), post.call(worker, { id: 0, request })));
        const taken = performance.now() - start;
        if (JSON.parse(reply).error) throw new Error(reply);
        return taken;
    };
}"""


@contextmanager
def served(folder, handler=Handler):
    with open_server(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def instrumented(playwright, site, handler=Handler):
    """A page and the site's address. With no service worker, nothing runs in the background."""
    with served(site, handler) as url, launch(playwright) as chromium:
        page = chromium.new_context(service_workers="block").new_page()
        page.add_init_script(INSTRUMENTS)
        yield page, url


def python_ms(page, requests):
    """The time that the page's worker takes over these requests, which are JSON text."""
    script = "async (requests) => { let ms = 0; for (const one of requests) ms += await askPython(one); return ms }"
    return page.evaluate(script, requests)


def by_game(results):
    return ", ".join(f"`{game_id}` {result}" for game_id, result in results.items())
