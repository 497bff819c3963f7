"""A calculator's form, as a player uses it."""

from playwright.sync_api import expect

BENCHMARKS = "bulletproof/benchmarks/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


class Form:
    def __init__(self, page, calculator_id):
        self.box = page.locator(f'form[data-calculator="{calculator_id}"]')

    def live(self):
        expect(self.box).to_have_attribute("data-state", "live")
        return self

    def field(self, name):
        return self.box.locator(f'[name="{name}"]')

    def value(self, name):
        return self.box.locator(f'[data-value="{name}"]')

    def error(self, name):
        return self.box.locator(f'[data-name="{name}"] .error')

    def fill(self, **typed):
        for name, text in typed.items():
            self.field(name).fill(text)
        return self


def throw_form(page):
    return Form(page, "bulletproof.throw")


def assert_throws(page):
    """Brawn 8 throws 1.8 t over 8 m, which is not the example that the form opens on."""
    expect(throw_form(page).fill(brawn="8", mass="1,8 t").value("distance_m")).to_have_text("8 m")


def search(page, query):
    page.wait_for_load_state()
    page.keyboard.press("/")
    expect(page.locator("input[type=search]")).to_be_focused()
    page.keyboard.type(query)
    return page.locator("[data-search-result]")


def go(page, address):
    """Follow a link to a page, which keeps Python running."""
    page.evaluate(
        """address => new Promise((arrived, lost) => {
            setTimeout(() => lost(new Error(`never reached ${address}`)), 30_000);
            const before = document.querySelector("main");
            const link = Object.assign(document.createElement("a"), { href: address });
            if (link.pathname === location.pathname) return arrived();
            const watch = document$.subscribe(() => before.isConnected || (watch.unsubscribe(), arrived()));
            // A click that comes before Material is ready waits for it.
            addEventListener("click", (event) => event.preventDefault(), { once: true });
            document.body.appendChild(link).click();
            link.remove();
        })""",
        address,
    )
