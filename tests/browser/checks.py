"""Scripts that list what is wrong with the page on screen."""

from pathlib import Path

import axe_playwright_python

AXE = (Path(axe_playwright_python.__file__).parent / "axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => (await axe.run(
        // A table's later rows repeat the markup and colours of its first ones, and would triple the time.
        { exclude: ["tbody tr:nth-child(n+3):not([aria-current])"] },
        { resultTypes: ["violations"] },
    )).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
SMALL_TARGETS = """() => [...document.querySelectorAll(`header :is(a, button, input[type=search], label),
        article :is(button, select, summary, input[type=text], .tick, .chips a, a.tool)`)]
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 120))"""
TOO_WIDE = """[...document.querySelectorAll("html, article, .panel")].filter((box) => box.scrollWidth > 360).length"""
CUT_TABLES = """[...document.querySelectorAll("table")]
    .filter((table) => table.getBoundingClientRect().right > innerWidth + 1).length"""
