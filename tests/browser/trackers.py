"""A tracker, as a game master uses it."""

from playwright.sync_api import expect


class Tracker:
    def __init__(self, page, host, game, lang="en"):
        self.page = page
        page.goto(f"{host.url}{lang}/{game}/tracker/")
        self.heading, self.lines = page.locator("[data-heading]"), page.locator("[data-who]")
        self.error, self.attack = page.locator("[data-tracker-error]"), page.locator(".attack")
        self.live()

    def live(self):
        expect(self.page.locator("[data-tracker]")).to_have_attribute("data-state", "live")

    def button(self, command):
        return self.page.locator(f"[data-do={command}]:visible").first

    def press(self, command):
        self.button(command).click()

    def unfold(self, name):
        self.page.locator(f"[data-{name}]").evaluate("fold => fold.open = true")

    def do(self, action):
        name, page = action["do"], self.page
        if name == "next":
            return self.press("next")
        if page.locator(f"[data-on-turn={name}]").count():
            return page.locator(f"[data-on-turn={name}]").click()
        if name == "add":
            self.unfold("adding")
        else:
            page.locator(f"[data-who='{action['who']}']").click()
        form = page.locator(f"form:has(button[value={name}])")
        expect(form).to_be_visible()
        if name == "add":
            form.evaluate("form => form.reset()")
        for field, value in action["inputs"].items():
            control = form.locator(f"[name={field}]")
            if value is True:
                control.check()
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)
        form.locator(f"button[value={name}]").click()
        return expect(form.locator("[name=name]")).to_be_empty() if name == "add" else expect(form).to_be_hidden()

    def open_file(self, content):
        file = {"name": "fight.json", "mimeType": "application/json", "buffer": content}
        self.page.locator("[type=file]").set_input_files(file)

    def exported(self):
        with self.page.expect_download() as download:
            self.press("export")
        return download.value.path().read_bytes()
