"""Two tabs edit, restore, follow links and reload at random, with storage sometimes full, against a plain model."""

import json
from copy import deepcopy
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.forms import go
from tests.browser.sheets import BackupPage, CharactersPage
from tests.browser.storage import FILL_UP, MAKE_ROOM, soon, store, stored, with_characters
from tests.fights import add, play

pytestmark = pytest.mark.relayed

SEED = 3
FIELDS = ("con", "siz", "dex")


class Table:
    """Each method is one thing that a player does in a tab, and notes what must then be stored."""

    def __init__(self, page, host, chance):
        self.host, self.chance, self.full, self.joined = host, chance, False, 0
        self.heroes = {name: dict.fromkeys(FIELDS, 9) for name in ("Ada", "Bo", "Cy")}
        self.fight_names, self.unsaved_in = set(), {}
        with_characters(page, host, "brp", [{"name": name, "player": True} | own for name, own in self.heroes.items()])
        store(page, host, {"encounter.brp": play("brp", add("Rat"))["encounter"]})
        self.tabs = [page, page.context.new_page()]
        self.link, self.backup = CharactersPage(page, host).party_link(), BackupPage(page, host).save()
        self.at_first = deepcopy(self.heroes)
        CharactersPage(self.tabs[1], host)

    def hero_for(self, tab):
        """One that this tab can see, and that has no unsaved change in the other."""
        name = self.chance.choice([name for name in self.heroes if self.unsaved_in.get(name, tab) is tab])
        if self.full:
            self.unsaved_in[name] = tab
        return name

    def new_name(self):
        self.joined += 1
        return f"N{self.joined:02}"

    def edit(self, tab):
        name, typed = self.hero_for(tab), {self.chance.choice(FIELDS): self.chance.randint(10, 30)}
        CharactersPage(tab, self.host).change(name, **typed)
        self.heroes[name] |= typed

    def edit_in_both(self, tab):
        self.make_room(tab)
        name, fields = self.hero_for(tab), self.chance.sample(FIELDS, 2)
        pages = [CharactersPage(one, self.host) for one in self.tabs]
        for page in pages:
            page.press("Edit", name)
        for page, field in zip(pages, fields, strict=True):
            self.heroes[name][field] = self.chance.randint(10, 30)
            page.fill(**{field: self.heroes[name][field]})
        for page in pages:
            page.done()

    def create(self, tab):
        name, figures = self.new_name(), {field: self.chance.randint(10, 30) for field in FIELDS}
        CharactersPage(tab, self.host).create(name, **figures)
        self.heroes[name] = figures
        if self.full:
            self.unsaved_in[name] = tab

    def delete(self, tab):
        name = self.hero_for(tab)
        CharactersPage(tab, self.host).press("Delete", name)
        del self.heroes[name]

    def recruit(self, tab):
        name = self.new_name()
        go(tab, f"{self.host.url}en/brp/tracker/")
        expect(tab.locator("[data-who]").first).to_be_visible()
        tab.locator("[data-adding]").evaluate("fold => fold.open = true")
        tab.locator("[data-add] [name=name]").fill(name)
        tab.keyboard.press("Enter")
        expect(tab.locator("[data-who]", has_text=name)).to_be_visible()
        self.fight_names.add(name)

    def take_first_heroes(self, within):
        choice = self.chance.choice(("mine", "theirs"))
        for row in within.locator("li:has(.picks)").all():
            name = row.locator(".picks").get_attribute("aria-label")
            if name in self.at_first:
                row.locator(f"[value={choice}]").check()
        self.heroes = deepcopy(self.heroes | self.at_first if choice == "theirs" else self.at_first | self.heroes)

    def restore(self, tab):
        self.make_room(tab)
        page = BackupPage(tab, self.host)
        page.open(self.backup)
        self.take_first_heroes(page.review)
        if page.review.is_visible():
            page.confirm()
        expect(page.review).to_be_hidden()

    def follow_link(self, tab):
        self.make_room(tab)
        page = CharactersPage(tab, self.host)
        page.paste(self.link)
        expect(tab.locator("[data-understood] .cast li").first).to_be_visible()
        self.take_first_heroes(tab.locator("[data-understood]"))
        page.press("Keep")

    def reload(self, tab):
        tab.reload()

    def fill_up(self, tab):
        self.make_room(tab)
        tab.evaluate(FILL_UP)
        self.full = True

    def make_room(self, tab):
        """Each tab tries again when the player comes back to it."""
        for one in self.tabs if self.full else ():
            one.evaluate(f"{MAKE_ROOM}; dispatchEvent(new Event('focus'))")
        self.full, self.unsaved_in = False, {}
        for one in self.tabs:
            soon(lambda one=one: self.found(one), (sorted(self.heroes.items()), self.fight_names))

    def found(self, tab):
        entries = {name: json.loads(text) for name, text in stored(tab).items()}
        heroes = [saved["character"] for saved in entries["characters.brp"]["characters"]]
        fights = [entry["fight"] for name, entry in entries.items() if name.startswith("encounter.")]
        return (
            sorted(((hero["name"], {field: hero.get(field) for field in FIELDS}) for hero in heroes), key=str),
            {member["name"] for fight in fights for member in fight["cast"]} - {"Rat"},
        )


def test_every_change_is_there_or_was_replaced_on_purpose(page, host):
    page.context.add_init_script(
        "addEventListener('DOMContentLoaded', () => document.body.append("
        "Object.assign(document.createElement('style'), { textContent: '.banners { display: none }' })))"
    )
    chance = Random(SEED)
    table = Table(page, host, chance)
    in_any_case = [table.edit, table.create, table.recruit, table.recruit, table.edit, table.delete, table.reload]
    with_room = [table.edit_in_both, table.restore, table.follow_link, table.edit, table.create]
    for steps in (with_room, in_any_case, with_room, in_any_case, with_room[:3]):
        if steps is in_any_case:
            table.fill_up(page)
        for step in chance.sample(steps, len(steps)):
            step(chance.choice(table.tabs))
        table.make_room(page)
    assert len(table.fight_names) == 4
