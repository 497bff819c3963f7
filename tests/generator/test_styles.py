"""Selectors that would slow every keystroke."""

import re

from generator.support.paths import SITE_SRC

PRINT_ONLY = re.compile(r"^@media print \{\n.*?^\}", re.MULTILINE | re.DOTALL)
ANY_ELEMENT_UNDER_HAS = re.compile(r":has\([^{]*?\) (?:[^{,]* )?(?:\*|:not\(|(?:button|dd|small|b|td|:is\(th)\b)")


def test_no_rule_under_has_applies_to_a_common_element():
    """Chromium would then restyle all of those on the page for each new answer, which takes longer than the answer."""
    sheets = [PRINT_ONLY.sub("", path.read_text("utf-8")) for path in (SITE_SRC / "css").glob("*.css")]
    assert sheets
    assert [found for sheet in sheets for found in ANY_ELEMENT_UNDER_HAS.findall(sheet)] == []
