"""The characters' page, and calculators that take a character."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import AXE, CUT_TABLES, SMALL_TARGETS, TOO_WIDE, VIOLATIONS
from tests.browser.forms import BENCHMARKS, PHONE, Form, throw_form
from tests.browser.storage import saved, with_characters
from tests.characters import samples

pytestmark = pytest.mark.relayed

MARKUP = "<img src=x onerror='throw Error()'>"
DOCKER = "Docker\nSTR 14  CON 12  SIZ 15  DEX 11\nBoathook 45%, damage 1D6+1\nSwim 30%"


@pytest.fixture
def page(new_page):
    return new_page(**PHONE)


def test_create_edit_duplicate_search_and_delete_with_undo(page, host):
    page.goto(f"{host.url}en/brp/characters/")
    cards, sheet = page.locator("[data-list] > li"), page.locator("[data-sheet]")
    page.get_by_role("button", name="New character").click()
    page.keyboard.type(f"Zoé {MARKUP}")
    sheet.locator("[name=con]").fill("lots")
    sheet.get_by_role("button", name="Done").click()
    expect(sheet.locator("[name=con]")).to_have_attribute("aria-invalid", "true")
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
    sheet.locator("[name=con]").fill("17")
    sheet.locator("[name=attacks]").first.fill("Spear")
    sheet.locator("[name=notes]").fill(f"{MARKUP}\nsecond line")
    sheet.get_by_role("button", name="Done").click()
    expect(cards).to_contain_text(["Spear"])
    expect(cards.locator(".missing")).to_contain_text("DEX")
    cards.get_by_role("button", name="Make a player").click()
    cards.get_by_role("button", name="Duplicate").click()
    expect(cards).to_have_count(2)
    assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS) == []
    cards.last.get_by_role("button", name="Edit").click()
    sheet.locator("[name=name]").fill("Bo")
    page.wait_for_function("""localStorage["paravent.characters.brp"].includes('"Bo"')""")
    page.reload()
    page.get_by_label("Find a character").fill("zoe")
    expect(cards).to_have_count(1)
    before = saved(page, "brp")
    cards.get_by_role("button", name="Delete").click()
    assert [character["name"] for character in saved(page, "brp")] == ["Bo"]
    page.get_by_role("button", name="Bring back").click()
    assert saved(page, "brp") == before
    assert (before[0]["con"], before[0]["player"], before[0]["notes"]) == (17, True, f"{MARKUP}\nsecond line")


def test_a_sheet_begun_before_python_runs_keeps_its_boxes(page, host):
    page.context.route("**/runtime/**", lambda route: None)
    page.goto(f"{host.url}en/brp/characters/")
    page.get_by_role("button", name="New character").click()
    box = page.locator("[data-sheet] [name=attacks]").first.element_handle()
    page.keyboard.type("Zoé")
    page.wait_for_function("""localStorage["paravent.characters.brp"]?.includes("Zoé")""")
    assert box.evaluate("box => box.isConnected")


def test_an_import_is_shown_before_it_is_kept_and_a_bad_file_changes_nothing(page, host):
    page.goto(f"{host.url}en/brp/characters/")
    understood = page.locator("[data-understood]")
    page.get_by_text("Paste a stat block").click()
    page.locator("[data-import] textarea").fill(DOCKER)
    expect(understood.locator(".cast")).to_contain_text("Boathook")
    expect(understood.locator(".card")).to_contain_text("Swim")
    assert saved(page, "brp") == []
    files = {"big.txt": b"x" * 20_000_001, "shopping.txt": b"Rope 15 m", "docker.txt": DOCKER.encode()}
    page.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "", "buffer": files[name]} for name in files]
    )
    expect(understood.locator("> .error")).to_contain_text("big.txt — The file is over 20")
    expect(understood.locator("> .error")).to_contain_text("shopping.txt — ")
    understood.get_by_role("button", name="Discard").click()
    assert saved(page, "brp") == []
    dropped = page.evaluate_handle(
        "text => { const held = new DataTransfer(); held.items.add(new File([text], 'a.txt')); return held }", DOCKER
    )
    page.locator("h1").dispatch_event("drop", {"dataTransfer": dropped})
    understood.get_by_role("button", name="Keep as the party").click()
    assert [(one["name"], one["player"]) for one in saved(page, "brp")] == [("Docker", True)]


def test_exports_and_links_come_back_the_same_and_overwrite_nothing(new_page, host):
    page, friend = new_page(), new_page()
    party, foes = samples("shadowrun", "fr")
    with_characters(page, host, "shadowrun", [*party, *foes])
    page.goto(f"{host.url}fr/shadowrun/characters/")
    expect(page.locator("[data-list] > li")).to_have_count(len(party + foes))
    for command in ("json", "csv"):
        with page.expect_download() as download:
            page.locator(f"[data-do={command}]").click()
        with_characters(friend, host, "shadowrun", [])
        friend.goto(f"{host.url}en/shadowrun/characters/")
        friend.locator("[type=file]").set_input_files(download.value.path())
        friend.locator("[data-do=keep]").click()
        assert saved(friend, "shadowrun") == saved(page, "shadowrun")

    page.locator("[data-do=share-party]").click()
    expect(page.locator("input.link")).not_to_be_empty()
    link = page.locator("input.link").input_value()
    friend.goto(f"{host.url}en/")
    friend.goto(link[:-20])
    expect(friend.locator("[data-understood] > .error")).to_contain_text("incomplet")
    friend.goto(link)
    expect(friend.locator("[data-understood] .clash")).to_have_count(4)
    friend.locator("[data-do=keep]").click()
    assert len(saved(friend, "shadowrun")) == len(party + foes)
    assert "#" not in friend.url


def test_a_calculator_takes_a_character_and_its_link_has_plain_numbers(page, host):
    with_characters(
        page, host, "bulletproof", [{"name": MARKUP, "player": True, "brawn": 9, "agility": 7, "attacks": []}]
    )
    page.goto(f"{host.url}en/{BENCHMARKS}")
    throw = throw_form(page).live()
    throw.box.locator("[data-role]").first.select_option(label=MARKUP)
    expect(throw.value("distance_m")).to_have_text("16 m")
    assert "throw.brawn=9" in page.url
    page.goto(f"{host.url}en/bulletproof/task-rolls/")
    task = Form(page, "bulletproof.task").live()
    task.box.locator("[data-role]").select_option(label=MARKUP)
    expect(task.field("attribute")).to_have_value("9")
    task.box.locator("[data-pick]").select_option("agility")
    expect(task.field("attribute")).to_have_value("7")


def test_the_grid_takes_twenty_a_side_and_is_whole_on_a_phone_and_on_paper(page, host):
    party, foes = samples("bulletproof")
    cast = [side[0] | {"name": f"{side[0]['name']} {number}"} for side in (party, foes) for number in range(1, 21)]
    with_characters(page, host, "bulletproof", cast)
    page.goto(f"{host.url}en/bulletproof/damage/")
    grid = Form(page, "bulletproof.matchups").live()
    for menu, side in zip(grid.box.locator("[data-role]").all(), ("The whole party", "All the foes"), strict=True):
        menu.select_option(label=side)
    expect(grid.box.locator(".listing").first.locator("tbody td")).to_have_count(400)
    assert not page.evaluate(TOO_WIDE)
    last = grid.box.locator(".listing").first.locator("tbody tr").last.locator("> *")
    last.last.scroll_into_view_if_needed()
    expect(last.first).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 688, "height": 1000})
    page.emulate_media(media="print")
    assert page.evaluate(CUT_TABLES) == 0
