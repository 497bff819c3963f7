"""Scripts that list what is wrong with the page on screen."""

from pathlib import Path

import axe_playwright_python

AXE = (Path(axe_playwright_python.__file__).parent / "axe.min.js").read_text("utf-8")
# Contrast is most of axe's time, so it gets one piece of text for each look that this tab has not yet seen.
# Its other rules skip a table's later rows, which repeat the markup of the first ones.
VIOLATIONS = """async () => {
    const looks = new Map([[null, ""]]);
    const unseen = [...document.querySelectorAll("*")].filter((node) => {
        const { backgroundColor, backgroundImage, opacity, color, fontSize, fontWeight } = getComputedStyle(node);
        looks.set(node, [looks.get(node.parentElement), node.tagName, backgroundColor, backgroundImage, opacity] + "");
        const written = node.matches("input, select") || [...node.childNodes].some((child) => child.data?.trim());
        if (!written || !node.checkVisibility()) return false;
        const look = [looks.get(node), node.className, color, fontSize, fontWeight] + "";
        return !(window.seenLooks ??= new Set()).has(look) && seenLooks.add(look);
    });
    const laterRows = "tbody tr:nth-child(n+3):not([aria-current])";
    const run = async (context, options) =>
        (await axe.run(context, { resultTypes: ["violations"], ...options })).violations;
    return [
        ...await run({ exclude: [laterRows] }, { rules: { "color-contrast": { enabled: false } } }),
        ...(unseen.length ? await run(unseen, { runOnly: ["color-contrast"] }) : []),
    ]
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll(`header :is(a, button, input[type=search], label),
        article :is(button, select, summary, input[type=text], .tick, .chips a, a.tool)`)]
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 120))"""
TOO_WIDE = """[...document.querySelectorAll("html, article, .panel")].filter((box) => box.scrollWidth > 360).length"""
CUT_TABLES = """[...document.querySelectorAll("table")]
    .filter((table) => table.getBoundingClientRect().right > innerWidth + 1).length"""
