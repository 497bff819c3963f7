"""What a game declares must be on its pages, and what it points to must exist."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from generator.pages.outline import Page, topic_pages
from generator.support.errors import BuildError
from rules.catalogue import GAME_IDS, combat, played_ids
from rules.core import Game
from rules.core.fights.combat import ATTACK
from rules.core.wording.folding import folded
from rules.core.wording.locale import Lang, Locale


def check_coverage(game: Game, markdown: Mapping[str, str], lang: Lang) -> None:
    """`markdown` holds the rendered pages by path."""
    for fault in _faults(game, markdown, lang):
        raise BuildError(f"{game.id}: {fault}")


def _faults(game: Game, markdown: Mapping[str, str], lang: Lang) -> Iterator[str]:
    def page_of(rule: str) -> str:
        return markdown.get(Page(rule.partition("#")[0], game).path, "")

    topics = {page.name: markdown[page.path] for page in topic_pages(game)}
    for name, text in topics.items():
        if game.id in GAME_IDS and "data-calculator=" not in text:
            yield f"the page {name} has no calculator"
    for calculator in game.calculators.values():
        if f'data-calculator="{game.id}.{calculator.name}"' not in page_of(calculator.rule):
            yield f"the calculator {calculator.name} is not on the page of its rule, {calculator.rule}"
    for table in game.tables:
        if not any(f'data-table="{game.id}.{table}"' in text for text in topics.values()):
            yield f"the table {table} is on no topic page"
    if game.id in played_ids() and ATTACK not in combat(game.id).named:
        yield f"its fight needs a plain attack, as an action named {ATTACK}"
    folded_once = cache(folded)
    for term in game.terms:
        word = term.show(Locale(lang))
        if not re.search(r"s?\s+".join(map(re.escape, folded(word).split())), folded_once(page_of(term.rule))):
            advice = f". Is it translated in {lang}.po?" if lang != "en" and word == term.en else ""
            yield f"the glossary has “{word}”, but {term.rule} does not use it{advice}"
