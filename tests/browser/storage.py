"""What a browser has stored."""

import json

FILL_UP = """for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage[n] = "x".repeat(size) } catch { size >>= 1 }
}"""
BLOCK = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }; 0"


def stored(page):
    """Our entries' texts, by name. The game last visited is left out: any page changes it."""
    entries = page.evaluate("({ ...localStorage })")
    ours = {key.removeprefix("paravent."): text for key, text in entries.items() if key.startswith("paravent.")}
    return {name: text for name, text in ours.items() if name != "recent"}


def store(page, host, entries):
    page.goto(host.url)
    for name, entry in entries.items():
        text = entry if isinstance(entry, str) else json.dumps(entry)
        page.evaluate("([name, text]) => localStorage[`paravent.${name}`] = text", [name, text])


def with_characters(page, host, game, characters):
    saved = [{"id": str(number), "character": character} for number, character in enumerate(characters)]
    store(page, host, {f"characters.{game}": {"version": 1, "characters": saved}})
