import assert from "node:assert/strict";
import { test } from "node:test";

import { backup, restore } from "../../site_src/js/store/backup.js";
import { Characters } from "../../site_src/js/store/characters.js";
import { Fights } from "../../site_src/js/store/fights.js";
import { Store } from "../../site_src/js/store/store.js";

function browser(room = Infinity) {
  const kept = new Map();
  const size = (entries) => [...entries].flat().join("").length;
  const storage = {
    get length() {
      return kept.size;
    },
    key: (at) => [...kept.keys()][at],
    getItem: (key) => kept.get(key) ?? null,
    removeItem: (key) => kept.delete(key),
    setItem(key, text) {
      if (size(new Map([...kept, [key, text]])) > room) throw new DOMException("", "QuotaExceededError");
      kept.set(key, text);
    },
  };
  const troubles = [];
  return {
    kept,
    troubles,
    tab: () =>
      new Store(
        () => storage,
        (trouble) => troubles.push(trouble),
      ),
  };
}

const pin = (store, name) => store.update("screen", ({ pins = [] }) => ({ pins: [...pins, name] }));
const fight = (name) => JSON.stringify({ fight: { title: "", cast: [{ name }], present: ["1"] }, actions: [] });
const names = (store) => new Characters(store, "brp").all().map(({ character }) => character.name);

test("two tabs keep each other's changes", () => {
  const { tab } = browser();
  const [one, other] = [tab(), tab()];
  for (const [store, name] of [
    [one, "a"],
    [other, "b"],
    [one, "c"],
  ])
    pin(store, name);
  assert.deepEqual(other.read("screen"), { version: 1, pins: ["a", "b", "c"] });
});

test("what is damaged or newer is left alone, and play goes on in memory", () => {
  for (const text of ['{"version": 2}', "{", "[]"]) {
    const { tab, kept, troubles } = browser();
    const store = tab();
    kept.set("paravent.screen", text);
    assert.equal(pin(store, "a"), false);
    assert.deepEqual([kept.get("paravent.screen"), store.read("screen").pins, troubles], [text, ["a"], ["unreadable"]]);
    assert.ok(Object.values(JSON.parse(backup(store)).entries).includes(text));
  }
});

test("blocked storage reads as empty, and a write is reported", () => {
  const troubles = [];
  const store = new Store(assert.fail, (trouble) => troubles.push(trouble));
  assert.deepEqual([store.read("screen"), store.names(), pin(store, "a"), troubles], [{}, [], false, ["blocked"]]);
});

test("a fight that has no room changes nothing", () => {
  for (let room = 150; room < 320; room += 10) {
    const { tab, kept } = browser(room);
    const fights = new Fights(tab(), "brp");
    if (!fights.add(fight("Ada"))) continue;
    const before = new Map(kept);
    assert.equal(fights.add(fight("Bo".repeat(room / 4))), null);
    assert.deepEqual([kept, fights.all().length], [before, 1]);
  }
});

test("a restored backup adds to what is there, once", () => {
  const [here, there] = [browser().tab(), browser().tab()];
  for (const [store, name] of [
    [here, "Ada"],
    [there, "Bo"],
  ]) {
    new Characters(store, "brp").put([{ id: "1", character: { name } }]);
    new Fights(store, "brp").add(fight(name));
    pin(store, name);
  }
  for (let times = 0; times < 2; times++) assert.equal(restore(here, backup(there)), "restored");
  assert.deepEqual(names(here), ["Ada", "Bo"]);
  assert.equal(new Set(new Characters(here, "brp").all().map(({ id }) => id)).size, 2);
  assert.deepEqual(
    new Fights(here, "brp").all().flatMap((one) => one.names),
    ["Ada", "Bo"],
  );
  assert.deepEqual(here.read("screen").pins, ["Ada", "Bo"]);
});

test("a backup that is foreign, newer or too large changes nothing", () => {
  const [{ tab, kept }, large] = [browser(200), browser().tab()];
  pin(tab(), "a");
  pin(large, "b");
  large.writeText("zzz", "x".repeat(300));
  const before = new Map(kept);
  const files = [
    "",
    "null",
    "{}",
    '{"format": "paravent-backup", "version": 1}',
    '{"format": "paravent-backup", "version": 2}',
    backup(large),
  ];
  assert.deepEqual(
    files.map((file) => restore(tab(), file)),
    ["foreign", "foreign", "foreign", "foreign", "newer", "full"],
  );
  assert.deepEqual(kept, before);
});

test("a game holds 500 characters", () => {
  const saved = new Characters(browser().tab(), "brp");
  assert.equal(saved.add(Array(500).fill({ name: "Rat" })).length, 500);
  assert.equal(saved.add([{ name: "Ada" }]), null);
  assert.ok(saved.put([{ id: saved.all()[0].id, character: { name: "Ada" } }]));
});
