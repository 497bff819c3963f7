"""Every topic has its words, and they point somewhere."""

import re

import pytest

from generator.pages.outline import GENERAL_PAGES, GENERATED, SCREEN, topic_pages
from generator.runtime.archives import unpack
from generator.search import index, keywords
from generator.support.errors import BuildError
from rules.catalogue import sections
from rules.core.wording.locale import LANGS


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("game", sections(), ids=lambda game: game.id)
def test_every_topic_has_words(game, lang):
    own = keywords.game_keywords(game, lang)
    worded = {rule for rule, words in own.topics.items() if words}
    wanted = set()
    for page in topic_pages(game):
        title, *below = re.findall(r"^#+ .*\{#([\w-]+)\}", page.source(lang), re.MULTILINE)
        wanted |= {f"{page.name}#{anchor}" for anchor in below or [title]}
    assert own.names
    assert wanted - worded == set()


@pytest.mark.parametrize("lang", LANGS)
def test_the_sites_own_pages_have_words(lang):
    worded = {rule.partition("#")[0] for rule, words in keywords.site_keywords(lang).topics.items() if words}
    assert {*GENERAL_PAGES, SCREEN.name, *(f"*/{name}" for name in GENERATED)} - worded == set()


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ('["downloads#nowhere"]\nen = "a"\nfr = "b"', "downloads#nowhere, but there is no such heading"),
        ('["*/nowhere#top"]\nen = "a"\nfr = "b"', "nowhere#top, but there is no such heading"),
        ('["downloads#disk"]\nen = "a"', "words in both en and fr"),
        ('["downloads#disk"]\nsubjects = "juggling"', "the subject juggling"),
        ('["downloads#disk"\n', "keywords.toml: Expected"),
    ],
)
def test_bad_keywords_fail_the_build(site, tmp_path, monkeypatch, written, message):
    (tmp_path / "keywords.toml").write_text(written)
    (tmp_path / "subjects.toml").write_text((keywords._SITE / "subjects.toml").read_text("utf-8"), "utf-8")
    monkeypatch.setattr(keywords, "_SITE", tmp_path)
    with pytest.raises(BuildError, match=message):
        index.search_index(site / "en", "en")


def test_the_browsers_python_does_not_carry_them(site):
    names = [name for path in site.glob("runtime/rules*.pack") for name in unpack(path.read_bytes())]
    assert names
    assert not [name for name in names if name.endswith(".toml")]
