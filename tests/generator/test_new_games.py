"""The game of docs/adding-a-game.md, installed as that page says, beside one that has only what it calls required.

The copy has no other game, which keeps its build short. Expected figures are worked by hand.
"""

import gzip
import json
import re
import shlex
import shutil
import subprocess
import sys
import textwrap

import pytest
from filelock import FileLock

import rules
from generator.pages.documents import read_page, words
from generator.runtime.archives import rules_archives
from generator.support.errors import BuildError
from generator.support.paths import PROJECT, write
from rules.catalogue import GAME_IDS
from tests.checkout import Checkout
from tests.fights import NEXT, UNDO, add, combatant, move

GUIDE = (PROJECT / "docs/adding-a-game.md").read_text("utf-8")
EXAMPLE = PROJECT / "docs/examples/scuffle"
COIN_PAGE = '# Toss {#toss}\n\n{{ calculator("toss") }}\n'
BARE_GAME = {
    "rules/coin/__init__.py": "from rules.core import Translator\nt = Translator.of_package(__name__)\n",
    "rules/coin/game.py": """
from fractions import Fraction
from rules.coin import t
from rules.core import Chance, Game, Output, Whole, calculator

@calculator("toss", t("Toss"), rule="toss#toss", inputs=[Whole("coins", t("Coins"), 1, 9, default=1)],
            outputs=[Output("heads", t("All heads"), main=True)], example={"coins": 2})
def toss(work, coins):
    return {"heads": Chance(Fraction(1, 2**coins))}

GAME = Game("coin", t("Coin"), t("Heads."), t("Ours."), ("#333333", "#dddddd"), ["toss"], {"toss": toss})
""",
    **{f"site_src/{lang}/coin/index.md": "# Coin {#summary}\n\n{{ contents() }}\n" for lang in ("en", "fr")},
    **{f"site_src/{lang}/coin/toss.md": COIN_PAGE for lang in ("en", "fr")},
}
# What the browser's worker does, on the archive that the build made for it.
WORKER = """
import sys
sys.path[:0] = sys.argv[1:]
import worker
assert "rules.zip" in worker.rules.__file__
worker.prepare_snapshot()
for request in sys.stdin:
    print(worker.answer(request), flush=True)
"""
MIRA = {
    "name": "Mira",
    "player": True,
    "stamina": 10,
    "speed": 4,
    "attacks": [{"name": "Stool", "skill": 2, "damage": 3}],
}
THUG = {"name": "Thug", "stamina": 8, "speed": 2, "attacks": [{"name": "Club", "skill": 1, "damage": 2}]}


def installed(folder):
    """Steps 1 and 2."""
    checkout = Checkout(folder)
    for game_id in GAME_IDS:
        for parent in ("rules", "site_src/en", "site_src/fr"):
            shutil.rmtree(folder / parent / game_id)
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    for path, text in BARE_GAME.items():
        write(folder / path, text)
    listed = re.search(r"^GAME_IDS = \([^)]*\)", (folder / "rules/catalogue.py").read_text("utf-8"), re.MULTILINE)
    checkout.edit("rules/catalogue.py", listed[0], 'GAME_IDS = ("scuffle", "coin")')
    return checkout


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, encoding="utf-8", timeout=300)


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The copy, with its site. Every test process shares it."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "new-games"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "site").exists():
            shutil.rmtree(folder, ignore_errors=True)
            checkout = installed(folder)
            # Step 3. Nobody has translated the bare game, and it builds all the same.
            left = python(folder, "-m", "generator.translating", "scuffle", "coin").stderr.splitlines()
            assert left
            assert [line for line in left if "coin" not in line] == []
            # Two slow steps that are the same for any game: precompiling for the browser, and a second paper size.
            checkout.edit("generator/runtime/archives.py", "sys.version_info[:2] == PYODIDE_PYTHON", "False")
            checkout.edit("generator/offline/downloads.py", 'Edition("en", "us-letter", "Letter"), ', "")
            done = checkout.paravent("build")
            assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="module")
def answer(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("worker")
    for packed in built.glob("site/runtime/rules*.pack"):
        (folder / f"{packed.stem}.zip").write_bytes(gzip.decompress(packed.read_bytes()))
    command = [sys.executable, "-I", "-S", "-c", WORKER, built / "generator/runtime/startup"]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:

        def ask(request):
            print(json.dumps(request), file=worker.stdin, flush=True)
            return json.loads(worker.stdout.readline())

        yield ask


@pytest.fixture
def play(answer):
    def play(fight, *actions, **request):
        for action in actions:
            fight = answer(
                {"tracker": "scuffle", "encounter": fight and fight["encounter"], "action": action} | request
            )
            assert "error" not in fight, action
        return fight

    return play


@pytest.fixture
def brawl(play):
    """The thug joins first, and is 1. Mira, who is 2, is faster."""
    return play(None, {"do": "add", "character": THUG}, {"do": "add", "character": MIRA})


def lost(fight):
    return {one["name"]: one["lost"] for one in fight["combatants"]}


def test_the_guide_quotes_the_example_as_it_is():
    code = "".join(path.read_text("utf-8") for path in EXAMPLE.rglob("*.py"))
    quoted = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    assert quoted
    assert [block for block in quoted if block not in code] == []


def test_the_guides_command_prints_what_it_shows(built):
    command, shown = re.search(r"\$ \./run paravent (.*?)\n(.*?) *```", GUIDE, re.DOTALL).groups()
    printed = python(built, "-m", "generator", *shlex.split(command)).stdout
    assert printed.replace("\u00a0", " ").startswith(textwrap.dedent(shown))


def test_french_that_is_not_compiled_falls_back_and_the_build_says_what_to_run(tmp_path):
    checkout = installed(tmp_path)
    assert checkout.paravent("calc", "coin.toss", "--lang", "fr").stdout.startswith("All heads\u00a0: 50\u00a0%")
    assert "run `./run python -m generator.translating scuffle`" in checkout.paravent("build").stderr


def test_a_folder_that_the_browser_could_not_import_fails_the_build(tmp_path, monkeypatch):
    write(tmp_path / "rules/coin/toss.py", "")
    monkeypatch.setattr(rules, "__file__", str(tmp_path / "rules/__init__.py"))
    with pytest.raises(BuildError, match=r"rules/coin needs an __init__\.py"):
        rules_archives()


@pytest.mark.parametrize(("lang", "hit", "guarded"), [("en", "72.2%", "On guard"), ("fr", "72,2\u00a0%", "En garde")])
def test_the_examples_page_is_answered(built, lang, hit, guarded):
    # A skill of 2 needs 6 or more on two dice: 26 rolls of 36.
    page = read_page(built / "site" / lang / "scuffle/blows/index.html")
    assert page.xpath("//*[@data-value='hit']/text()") == [hit]
    table = words(page.xpath("//*[@data-table='scuffle.odds']")[0])
    assert hit in table
    assert guarded in table


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_game_has_the_pages_and_pdfs_of_what_it_declares(built, lang):
    site = built / "site"
    pages = {
        game: {path.parent.name for path in (site / lang / game).glob("*/index.html")} for game in ("scuffle", "coin")
    }
    assert pages["scuffle"] >= {"blows", "rulings", "glossary", "tracker", "characters", "forecast", "sheet", "players"}
    assert pages["coin"] == {"toss"}
    printed = {path.name.removesuffix(f"-{lang}-a4.pdf") for path in site.glob(f"print/*-{lang}-a4.pdf")}
    assert printed == {"paravent", "scuffle", "scuffle-handout", "scuffle-sheet", "coin", "coin-handout"}
    home = read_page(site / lang / "index.html")
    assert home.xpath("//*[@class='games']/*[@data-game='coin']/a/@href") == ["coin/"]
    index = (site / lang / "assets/search.js").read_text("utf-8")
    assert all(found in index for found in ('"coin/toss/"', '"scuffle/tracker/"', '"names":["Coin"]'))


@pytest.mark.parametrize("kind", ["tracker", "forecast", "sheets", "import", "export"])
def test_a_game_with_no_fight_refuses_its_requests(answer, kind):
    message = "Coin has rules and calculators here, but no characters or fights."
    assert answer({kind: "coin"})["error"] == {"field": kind, "code": "no_fight", "message": message}


def test_a_game_with_no_fight_refuses_characters_elsewhere_too(built, answer):
    assert answer({"lend": "coin.toss", "character": MIRA})["error"]["message"] == "This calculator takes no character."
    for command in ("import coin README.md", "forecast coin --side README.md --side README.md"):
        done = python(built, "-m", "generator", *command.split())
        assert done.returncode == 2
        assert done.stderr.startswith("paravent: coin: Coin has rules and calculators here, but no characters")


def test_questions_need_no_phrasebook(answer):
    assert answer({"ask": "coin", "question": "toss 3 coins"})["answer"]["values"] == {"heads": "1/8"}


def test_imports_need_no_stat_block_words(answer):
    for kind in ("json", "csv"):
        text = answer({"export": "scuffle", "characters": [MIRA], "format": kind, "lang": "fr"})["text"]
        assert answer({"import": "scuffle", "text": text})["characters"] == [MIRA | {"notes": ""}]
    typed = answer({"import": "scuffle", "text": "Thug\nStamina 8, Speed 2\nClub (skill 1, damage 2)"})
    assert typed["characters"] == [THUG | {"player": False, "notes": ""}]


@pytest.mark.parametrize("version", [1, 2])
def test_a_new_game_has_no_older_fights(answer, brawl, version):
    old = brawl["encounter"] | {"version": version}
    assert answer({"tracker": "scuffle", "encounter": old})["error"]["code"] == "damaged"


def test_the_example_is_fought_to_its_end(play, brawl):
    assert brawl["heading"] == "Round 1 · Mira"
    asked = play(brawl, move("resolve", 2))
    assert (asked["resolved"], asked["answer"]["values"]["hit"]) == (False, "13/18")
    # 9 + 2 is a margin of 3 over 8, which adds 1 to the damage of 3.
    fight = play(brawl, move("resolve", 2, dice="4 5"))
    told = "Mira attacks Thug (Stool). With 9 on the dice, it takes 4 Stamina. Thug has 4 Stamina left, out of 8."
    assert (fight["log"][-1], fight["warnings"]) == (told, [])
    assert [warning["code"] for warning in play(fight, move("guard", 2))["warnings"]] == ["cost"]
    fight = play(fight, NEXT, move("guard", 1), NEXT, move("resolve", 2, dice="3 4"))
    assert (fight["heading"], lost(fight)) == ("Round 2 · Mira", {"Mira": 0, "Thug": 4})
    assert combatant(play(fight, NEXT), 1)["states"] == []
    fight = play(fight, NEXT, move("resolve", 1, dice="3 4"), NEXT, move("resolve", 2, dice="6 6"), lang="fr")
    assert (lost(fight), fight["ending"] is None) == ({"Mira": 2, "Thug": 8}, False)
    assert fight["log"][-1].endswith("le coup retire 6 en Souffle. Thug est hors de combat.")
    assert play(fight, NEXT)["heading"] == "Round 4 · Mira"
    assert lost(play(fight, UNDO)) == {"Mira": 2, "Thug": 4}
    assert lost(play(fight, move("mark", 1, points=-3))) == {"Mira": 2, "Thug": 5}
    assert lost(play(None, {"do": "bring_party", "from": fight["encounter"]})) == {"Mira": 2}


def test_the_fight_obeys_the_switch_and_lends_its_fighters(answer, play, brawl):
    assert lost(play(brawl, move("resolve", 2, dice="4 5"), rulings={"half-margin": "round-up"}))["Thug"] == 5
    guarded, cast = play(brawl, move("guard", 1))["encounter"], {"attacker": {"who": "2"}, "target": {"who": "1"}}
    lent = answer({"lend": "scuffle.strike", "cast": cast, "encounter": guarded})
    assert lent["inputs"] == {"skill": "2", "damage": "3", "guarded": True}


def test_nobody_gains_or_loses_a_turn_as_the_order_changes(play, brawl):
    def turns(fight, count):
        return [(fight := play(fight, NEXT))["heading"].removeprefix("Round ") for _ in range(count)]

    fight = play(brawl, NEXT)
    assert turns(play(fight, add("Cat", speed=9), add("Ox")), 3) == ["1 · Ox", "2 · Cat", "2 · Mira"]
    assert turns(play(fight, move("correct", 2, speed=0)), 2) == ["2 · Thug", "2 · Mira"]
    assert play(fight, {"do": "remove", "who": "1"})["heading"] == "Round 2 · Mira"
    assert play(brawl, move("correct", 1, speed=9))["heading"] == "Round 1 · Thug"
    assert lost(play(fight, move("mark", 1, points=6), move("correct", 1, stamina=4)))["Thug"] == 4


def test_the_example_is_forecast(answer):
    # Any hit ends it. Mira strikes first and hits 26 times in 36, and the thug 21: she wins 156 fights in 191.
    request = {"forecast": "scuffle", "sides": [[MIRA | {"stamina": 1}], [THUG | {"stamina": 1}]], "seed": 7}
    values = answer(request | {"fights": 4000})["values"]
    assert sum(values["wins"]) == 4000
    assert values["wins"][0] / 4000 == pytest.approx(26 * 36 / (36 * 36 - 10 * 15), abs=0.02)
    told = answer(request | {"sample": 0})
    assert told["rounds"][0]["lines"][0] == "Order of play: Mira, Thug."
    assert told["rounds"][0]["lines"][1].startswith("Mira attacks Thug (Stool).")
    assert answer(request | {"fights": 1})["values"]["wins"][told["values"]["winner"]] == 1
