import json
import re
import zipfile
from importlib.resources import files

import pytest

from generator.offline.downloads import DISK_EDITION
from generator.pages.documents import read_page
from rules import games
from rules.core.wording.locale import LANGS


@pytest.mark.parametrize("lang", LANGS)
def test_the_credits_link_to_every_licence(site, lang):
    links = {link.removeprefix("../../") for link in read_page(site / lang / "credits/index.html").xpath("//a/@href")}
    shipped = {f"licences/{path.name}" for path in (site / "licences").glob("*.txt")}
    of_games = {address for game in games() for address in game.licences.values()}
    assert links >= {"runtime/NOTICE.txt", "licences/material.txt", *shipped, *of_games}
    assert "https://creativecommons.org/licenses/by-sa/4.0/" in links


def test_every_library_in_the_theme_has_its_notice(site):
    assets = files("material") / "templates/assets"
    shipped = [path.relative_to(site / "en/assets") for path in (site / "en/assets").rglob("*.min.*")]
    sources = [name for path in shipped for name in json.loads((assets / f"{path}.map").read_bytes())["sources"]]
    libraries = set(re.findall(r"node_modules/([^/]+)", " ".join(sources)))
    notices = (site / "licences/material-libraries.txt").read_text("utf-8").lower()
    assert "rxjs" in libraries
    assert [name for name in libraries if f"\n{name}" not in notices] == []


def test_the_zip_is_one_folder_that_holds_the_licences(site):
    names = set(zipfile.ZipFile(site / DISK_EDITION).namelist())
    assert {name.partition("/")[0] for name in names} == {"paravent"}
    assert names >= {"paravent/index.html", "paravent/licences/cpython.txt", "paravent/runtime/NOTICE.txt"}
