"""The gettext catalogues, against the sources that use them."""

import ast
import importlib

import pytest

from generator.support.paths import PROJECT, write
from generator.translating import extraction
from generator.translating.catalogues import TRANSLATED, Domain, domains, faults, save, update
from rules.core import Translator
from rules.core.wording.locale import Locale


@pytest.mark.parametrize("lang", TRANSLATED)
@pytest.mark.parametrize("name", domains())
def test_a_catalogue_is_whole_current_and_compiled(name, lang):
    assert list(faults(domains()[name], lang)) == [], "run `./run python -m generator.translating`"


@pytest.mark.parametrize("name", domains())
def test_code_uses_its_own_catalogue_and_holds_no_french(name):
    own = {"core": "rules.core.wording.text", "site": "generator.translating.site"}.get(name, f"rules.{name}")
    assert isinstance(importlib.import_module(own).t, Translator)
    for path in (path for path in domains()[name].sources() if path.suffix == ".py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and "t" in (alias.name for alias in node.names):
                assert node.module == own, path.relative_to(PROJECT)
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Text", "Term"):
                assert not isinstance(node.args[0], ast.Constant), path.relative_to(PROJECT)


@pytest.fixture
def domain(tmp_path, monkeypatch):
    monkeypatch.setattr(extraction, "PROJECT", tmp_path)
    write(tmp_path / "rule.py", 't("{n:die|dice} left", n=t.context("burst", "None"))')
    made = Domain(tmp_path)
    update(made, "fr")
    catalogue = made.read("fr")
    catalogue["{n:die|dice} left"].string = "encore {n:dé|dés}"
    catalogue.get("None", "burst").string = "Aucune"
    save(made, "fr", catalogue)
    assert list(faults(made, "fr")) == []
    return made


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("rule.py", "n=", 'm=t("New"), n=', "missing"),
        ("translations/fr.po", '"Aucune"', '""', "missing"),
        ("rule.py", 't.context("burst", "None")', "1", "stale"),
        ("translations/fr.po", "msgctxt", "#, fuzzy\nmsgctxt", "fuzzy"),
        ("translations/fr.po", "{n:dé|dés}", "{m:dé|dés}", "placeholders differ"),
        ("translations/fr.po", "{n:dé|dés}", "{n:dés}", "placeholders differ"),
        ("translations/fr.po", "Aucune", "Pas de rafale", "not compiled"),
    ],
)
def test_each_kind_of_fault_is_caught(domain, name, old, new, fault):
    path = domain.home / name
    write(path, path.read_text("utf-8").replace(old, new))
    assert next(faults(domain, "fr")).startswith(fault)


def test_a_catalogue_is_read_only_for_its_language(domain):
    asked = []
    t = Translator(lambda name: asked.append(name) or (domain.home / name).read_bytes())
    assert (t.context("burst", "None").show(Locale()), asked) == ("None", [])
    french = [text.template("fr") for text in (t.context("burst", "None"), t("{n:die|dice} left"))]
    assert french == ["Aucune", "encore {n:dé|dés}"]
    assert asked == ["translations/fr.mo"]
