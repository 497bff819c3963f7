"""What fails a build, and what a good one holds."""

import re

import pytest

from generator.commands.output import MARKER
from generator.pages.documents import article, read_page, words
from generator.pages.links import check_links
from generator.pages.outline import all_pages
from generator.runtime.archives import unpack
from generator.support.errors import BuildError
from generator.support.paths import write
from rules.catalogue import GAME_IDS
from rules.core.wording.locale import LANGS, Locale

FRENCH_PAGE = "site_src/fr/bulletproof/damage.md"


def failure(checkout, tmp_path):
    """Build over a previous site, which must survive, and give the one line of error."""
    out = tmp_path / "out"
    write(out / MARKER, "index.html\n")
    write(out / "index.html", "the last good site")
    done = checkout.paravent("build", "--out", out)
    assert done.returncode == 1
    assert sorted(path.name for path in out.iterdir()) == [MARKER, "index.html"]
    assert (out / "index.html").read_text() == "the last good site"
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def test_a_missing_page_fails_the_build(checkout, tmp_path):
    (checkout.folder / FRENCH_PAGE).unlink()
    assert f"{FRENCH_PAGE} is missing" in failure(checkout, tmp_path)


def test_a_missing_section_fails_the_build(checkout, tmp_path):
    checkout.edit(FRENCH_PAGE, "## Explosions {#explosions}", "")
    assert "English has ## {#explosions}" in failure(checkout, tmp_path)


def test_a_dead_link_fails_the_build(checkout, tmp_path):
    checkout.edit(FRENCH_PAGE, "## Explosions", "[Ici](benchmarks.md#nowhere)\n\n## Explosions")
    assert "#nowhere" in failure(checkout, tmp_path)


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ('<a href="../gone/">', "dead link"),
        ('<a href="../#gone">', "dead link"),
        ('<a href="/en/">', "dead link"),
        ('<img src="https://example.invalid/x.png">', "another site"),
    ],
)
def test_links_in_raw_html_are_checked_too(markup, cause, tmp_path):
    write(tmp_path / "index.html", '<p id="here">')
    write(tmp_path / "en" / "index.html", '<a href="../#here">')
    check_links(tmp_path)
    write(tmp_path / "en" / "index.html", markup)
    with pytest.raises(BuildError, match=cause):
        check_links(tmp_path)


def test_the_runtime_is_precompiled(site):
    for name in ("stdlib.pack", "rules.pack", "rules-brp.pack", "rules-play.pack"):
        members = unpack((site / "runtime" / name).read_bytes())
        assert any(member.endswith(".pyc") for member in members)
        assert not any(member.endswith(".py") for member in members)


def test_a_form_is_already_answered_in_the_html(site):
    (form,) = read_page(site / "fr/bulletproof/benchmarks/index.html").xpath(
        "//form[@data-calculator='bulletproof.throw']"
    )
    assert form.get("data-state") == "static"
    # Vigueur 7 and 900 kg, which is rank 5: the second row of Throws.
    assert form.xpath(".//*[@data-value='distance_m']/text()") == ["4\u00a0m"]


@pytest.mark.parametrize(
    ("lang", "foreign"), [("fr", r"\b(the|and|with|of|is|your)\b"), ("en", r"\b(le|les|des|et|avec|une|est)\b")]
)
def test_no_page_slips_into_the_other_language(site, lang, foreign):
    for page in all_pages():
        content = article(site / lang / page.address / "index.html")
        for quoted in content.xpath(".//*[@lang]"):
            quoted.drop_tree()
        text = " ".join(content.itertext())
        assert not re.findall(foreign, text), page.address
        assert not re.search(r"\{\{|\{%|\{#|\*\*|\]\(", words(content)), page.address
        if lang == "fr":
            assert not re.search(r"\w [:;?!%]", words(content)), page.address


@pytest.mark.parametrize("lang", LANGS)
def test_every_page_of_a_game_and_its_title_name_the_game(site, lang):
    for page in (page for page in all_pages() if page.game and page.game.id in GAME_IDS):
        name, built = page.game.name.show(Locale(lang)), read_page(site / lang / page.address / "index.html")
        assert name in built.findtext(".//title"), page.address
        assert name in built.xpath("//*[@class='game-name'] | //h1")[0].text_content(), page.address
