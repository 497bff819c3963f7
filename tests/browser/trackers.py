"""A tracker, as a game master uses it."""

from playwright.sync_api import expect

# The dice are the page's own, from a seeded source, so that a fight is as long in every run.
SEEDED = "let drawn = 7; crypto.getRandomValues = (numbers) => numbers.fill(drawn++)"
COUNT_EFFORT = """window.effort = { taps: 0, typed: 0 };
// On the document: at the window, Playwright stops a tap that would miss, and tries again.
document.addEventListener("pointerdown", () => effort.taps++, true);
addEventListener("keydown", () => effort.typed++, true);"""


def fill(form, inputs):
    for field, value in inputs.items():
        control = form.locator(f"[name={field}]")
        kind = control.first.evaluate("control => control.type")
        if value is True:
            control.check()
        elif kind == "radio":
            form.locator(f"[name={field}][value={value}]").check()
        elif kind == "select-one":
            control.select_option(value)
        else:
            control.fill(value)


class Tracker:
    def __init__(self, page, host, game, lang="en"):
        self.page = page
        page.goto(f"{host.url}{lang}/{game}/tracker/")
        self.heading, self.lines = page.locator("[data-heading]"), page.locator("[data-who]")
        self.error, self.action = page.locator("[data-play-error]"), page.locator(".action")
        self.character = page.locator(".character")
        self.live()

    def live(self):
        expect(self.page.locator("[data-tracker]")).to_have_attribute("data-state", "live")

    def button(self, command):
        return self.page.locator(f"[data-do={command}]:visible").first

    def press(self, command):
        # No person taps this fast on purpose. After an input, the page takes no tap for the second of a double one.
        self.page.evaluate("dispatchEvent(new Event('input'))")
        self.button(command).click()

    def unfold(self, name):
        self.page.locator(f"[data-{name}]").evaluate("fold => fold.open = true")

    def do(self, action):
        """As a request has it, by the page's own controls."""
        name, page = action["do"], self.page
        if name == "next":
            return self.press("next")
        if name == "add":
            self.unfold("adding")
            form = page.locator("form[data-add]")
            form.evaluate("form => form.reset()")
            fill(form, action["inputs"])
            form.locator("button[value=add]").click()
            return expect(form.locator("[name=name]")).to_be_empty()
        page.locator(f"[data-who='{action['who']}']").click()
        expect(self.character).to_be_visible()
        if name == "condition":
            self.character.locator(".conditions").evaluate("fold => fold.open = true")
            fill(self.character.locator(".conditions"), action["inputs"])
            self.character.locator("[value=condition]").click()
            expect(self.character.locator(".conditions [name=text]")).to_be_empty()
            self.press("deselect")
            return expect(self.character).to_be_hidden()
        self.character.locator(f".menu [data-action={name}]").click()
        expect(self.character).to_be_hidden()
        if page.locator(".character:not([hidden])").count():
            self.fill(**action["inputs"])
            self.press("apply")
        return expect(page.locator(".character:not([hidden])")).to_have_count(0)

    def fill(self, **inputs):
        form = self.action.locator("[data-form]")
        form.evaluate("form => form.querySelectorAll('details').forEach((fold) => fold.open = true)")
        fill(form, inputs)

    def enter(self, text):
        """Real dice, for the roll that is asked for."""
        self.action.locator("#action-dice").fill(text)
        self.page.keyboard.press("Enter")

    def open_file(self, content):
        file = {"name": "fight.json", "mimeType": "application/json", "buffer": content}
        self.page.locator("[type=file]").set_input_files(file)

    def exported(self):
        with self.page.expect_download() as download:
            self.press("export")
        return download.value.path().read_bytes()
