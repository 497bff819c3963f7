"""What a browser has stored."""

import json
import time

FILL_UP = """for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage[n] = "x".repeat(size) } catch { size >>= 1 }
}"""
BLOCK = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }; 0"
MAKE_ROOM = "Object.keys(localStorage).filter((key) => /^\\d+$/.test(key)).forEach((key) => delete localStorage[key])"
# A write waits for its turn, and one can follow another.
WRITTEN = """async () => {
    for (let turn = 0; turn < 3; turn++) await navigator.locks.request("paravent", () => {});
    return { ...localStorage };
}"""


def stored(page):
    """Our entries' texts, by name. Those that any visit may change are left out."""
    entries = page.evaluate(WRITTEN)
    ours = {key.removeprefix("paravent."): text for key, text in entries.items() if key.startswith("paravent.")}
    return {name: text for name, text in ours.items() if name not in ("recent", "keeping")}


def saved(page, game):
    entry = json.loads(stored(page).get(f"characters.{game}", '{"characters": []}'))
    return sorted((one["character"] for one in entry["characters"]), key=lambda character: character["name"])


def soon(read, wanted):
    """Python answers, and another tab hears of it, in their own time."""
    deadline = time.monotonic() + 30
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.02)
    assert found == wanted, f"{found} is not {wanted}"


def store(page, host, entries):
    page.goto(host.url)
    for name, entry in entries.items():
        text = entry if isinstance(entry, str) else json.dumps(entry)
        page.evaluate("([name, text]) => localStorage[`paravent.${name}`] = text", [name, text])


def with_characters(page, host, game, characters, version=None):
    version = version or (2 if game == "shadowrun" else 1)
    saved = [{"id": str(number), "character": character} for number, character in enumerate(characters)]
    store(page, host, {f"characters.{game}": {"version": version, "characters": saved}})
