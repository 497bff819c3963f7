"""The characters' page, as a player uses it."""

from playwright.sync_api import expect

from tests.browser.forms import go
from tests.imports import SAMPLES

SPREADSHEETS = [SAMPLES / "excel.csv", SAMPLES / "workbook.xlsx"]


def open_spreadsheets(page):
    """Each needs one of the libraries."""
    page.locator("[type=file]").set_input_files(SPREADSHEETS)
    names = page.locator("[data-understood] .card strong")
    expect(names).to_contain_text(["Maëlle", "Frère Loïc"] * 2, timeout=60_000)


class CharactersPage:
    def __init__(self, page, host, game="brp"):
        self.page, self.address = page, f"{host.url}en/{game}/characters/"
        self.sheet, self.cards = page.locator("[data-sheet]"), page.locator("[data-list] > li")
        if page.url.startswith(f"{host.url}en/"):
            go(page, self.address)
        else:
            page.goto(self.address)
        expect(page.locator("[data-characters]")).to_have_attribute("data-state", "live")

    def press(self, label, name=None):
        within = self.cards.filter(has=self.page.locator("strong", has_text=name)) if name else self.page
        within.get_by_role("button", name=label, exact=True).click()

    def field(self, name):
        return self.sheet.locator(f"[name={name}]")

    def fill(self, **typed):
        for name, text in typed.items():
            self.field(name).fill(str(text))

    def done(self):
        self.press("Done")
        expect(self.sheet).to_be_hidden()

    def change(self, who, **typed):
        self.press("Edit", who)
        self.fill(**typed)
        self.done()

    def create(self, name, **typed):
        self.press("New character")
        self.fill(name=name, **typed)
        self.done()

    def paste(self, text):
        self.page.locator("[data-import]").evaluate("fold => fold.open = true")
        self.page.locator("[data-import] textarea").fill(text)

    def party_link(self):
        self.page.locator("input.link").evaluate_all("boxes => boxes.forEach((box) => box.value = '')")
        self.press("Share the party")
        expect(self.page.locator("input.link")).not_to_be_empty()
        return self.page.locator("input.link").input_value()


class BackupPage:
    def __init__(self, page, host):
        self.page, self.status = page, page.locator("[data-backup] [role=status]")
        self.review = page.locator("[data-review]")
        (go if page.url.startswith(f"{host.url}en/") else type(page).goto)(page, f"{host.url}en/downloads/")

    def save(self):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Save a backup").click()
        return download.value.path().read_text("utf-8")

    def open(self, text):
        self.status.evaluate("line => line.textContent = ''")
        self.page.locator("[type=file]").set_input_files({"name": "b.json", "mimeType": "", "buffer": text.encode()})
        expect(self.status).to_contain_text(".")

    def confirm(self):
        self.page.locator("[data-do=confirm]").click()
