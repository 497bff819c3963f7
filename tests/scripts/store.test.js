import assert from "node:assert/strict";
import { test } from "node:test";

import { backup, readBackup } from "../../site_src/js/store/backup.js";
import { Characters } from "../../site_src/js/store/characters.js";
import { undoing } from "../../site_src/js/store/edits.js";
import { Fights } from "../../site_src/js/store/fights.js";
import { arrivals, editsFor } from "../../site_src/js/store/merging.js";
import { Store } from "../../site_src/js/store/store.js";
import { Vault } from "../../site_src/js/store/vault.js";

function storageOf(kept, room, written = () => {}) {
  const methods = {
    getItem: (key) => kept[key] ?? null,
    removeItem: (key) => delete kept[key],
    setItem(key, text) {
      const size = Object.entries({ ...kept, [key]: text })
        .flat()
        .join("").length;
      if (size > room()) throw new DOMException("", "QuotaExceededError");
      kept[key] = text;
      written(key, text);
    },
  };
  return new Proxy(kept, { get: (_, name) => methods[name] });
}

function browser(room = Infinity) {
  const made = { kept: {}, troubles: [], room };
  const storage = storageOf(made.kept, () => made.room);
  made.tab = () => new Store(new Vault(() => storage), (trouble) => made.troubles.push(trouble));
  return made;
}

const pin = (store, name) => store.change([store.edit("screen", ["pins", name], name)]);
const set = (store, value) => store.change([store.edit("settings", ["choices", "units"], value)]);
const fight = (name) => JSON.stringify({ fight: { title: "", cast: [{ name }], present: ["1"] }, actions: [] });
const names = (store) => new Characters(store, "brp").all().map(({ character }) => character.name);
const fighters = (store) => new Fights(store, "brp").all().flatMap((one) => one.names);
const restore = (store, text) =>
  store.commit(arrivals(store, readBackup(text).entries).flatMap((one) => editsFor(one, one.choice)));

test("tabs that hear of each other's writes late still keep them all", async () => {
  const [held, copies] = [new Set(), [{}, {}]];
  let turn = Promise.resolve();
  const locks = {
    query: async () => ({ held: [...held].map((name) => ({ name })) }),
    request: (name, run) =>
      name === "paravent" ? (turn = turn.then(run)) : (held.add(name), run().then(() => held.delete(name))),
  };
  const vaults = copies.map((own, at) => {
    const tell = (key, text) => setTimeout(() => (copies[1 - at][key] = text), 10);
    const storage = storageOf(own, () => Infinity, tell);
    return new Vault(() => storage, locks);
  });
  const tabs = vaults.map((vault) => new Store(vault, assert.fail));
  for (const [at, name] of [..."abcdef"].entries()) await pin(tabs[at % 2], name);
  assert.deepEqual(tabs[1].read("screen").pins, [..."abcdef"]);
});

test("what is damaged or newer is left alone, and play goes on in memory", async () => {
  for (const text of ['{"version": 2}', "{", "[]", '{"version": 1, "pins": 7}']) {
    const { tab, kept, troubles } = browser();
    const store = tab();
    kept["paravent.screen"] = text;
    assert.equal(await pin(store, "a"), false);
    assert.deepEqual([kept["paravent.screen"], store.read("screen").pins, troubles], [text, ["a"], ["unreadable"]]);
    assert.ok(Object.values(JSON.parse(backup(store)).entries).includes(text));
  }
});

test("blocked storage reads as empty, and a write is reported", async () => {
  const troubles = [];
  const store = new Store(new Vault(assert.fail), (trouble) => troubles.push(trouble));
  assert.deepEqual([store.read("screen"), store.names()], [{}, []]);
  assert.deepEqual([await pin(store, "a"), troubles], [false, ["blocked"]]);
});

test("a fight that has no room changes nothing", async () => {
  for (let room = 190; room < 320; room += 10) {
    const { tab, kept } = browser(room);
    const fights = new Fights(tab(), "brp");
    assert.ok(await fights.add(fight("Ada")));
    const before = { ...kept };
    assert.equal(await fights.add(fight("Bo".repeat(room / 4))), null);
    assert.deepEqual([kept, fights.all().length], [before, 1]);
  }
});

test("a change that waited for room gives way to a later one, and says so", async () => {
  const here = browser(0);
  const [one, other] = [here.tab(), here.tab()];
  await Promise.all([set(one, "imperial"), pin(one, "a")]);
  here.room = Infinity;
  await Promise.all([set(other, "metric"), pin(other, "b")]);
  await one.flush();
  assert.deepEqual([other.read("settings").choices.units, other.read("screen").pins], ["metric", ["b", "a"]]);
  assert.equal(here.troubles.at(-1), "overtaken");
});

test("steps that waited for room while another tab played on become a fight of their own", async () => {
  const here = browser();
  const [one, other] = [here.tab(), here.tab()];
  const step = (store, name) => store.commit([store.edit("encounter.brp", [], fight(name))], { mayWait: true });
  await step(one, "Ada");
  here.room = 0;
  assert.deepEqual([await step(one, "Bo"), await step(one, "Cy")], ["waiting", "waiting"]);
  here.room = Infinity;
  await step(other, "Di");
  await one.flush();
  assert.deepEqual([fighters(other), here.troubles.at(-1)], [["Di", "Cy"], "forked"]);
});

test("undoing spares what has changed since", async () => {
  const store = browser().tab();
  const edits = [store.edit("settings", ["choices", "units"], "imperial"), store.edit("screen", ["pins", "a"], "a")];
  await store.change(edits);
  await set(store, "metric");
  await store.change(undoing(edits));
  assert.deepEqual([store.read("settings").choices, store.read("screen").pins], [{ units: "metric" }, []]);
});

test("a restored backup adds to what is there, once", async () => {
  const [here, there] = [browser().tab(), browser().tab()];
  for (const [store, name] of [
    [here, "Ada"],
    [there, "Bo"],
  ]) {
    new Characters(store, "brp").add([{ name }, { name: "Rat", con: 3 }, { con: 3, name: "Rat", notes: "" }]);
    await new Fights(store, "brp").add(fight(name));
    await pin(store, name);
  }
  for (let times = 0; times < 2; times++) assert.equal(await restore(here, backup(there)), "stored");
  assert.deepEqual(names(here), ["Ada", "Bo", "Rat", "Rat"]);
  assert.deepEqual(fighters(here), ["Ada", "Bo"]);
  assert.deepEqual([here.read("screen").pins, new Fights(here, "brp").open], [["Ada", "Bo"], "encounter.brp"]);
});

test("a backup that is foreign, newer or too large changes nothing", async () => {
  const [{ tab, kept }, large] = [browser(200), browser().tab()];
  await Promise.all([pin(tab(), "a"), pin(large, "b"), new Fights(large, "brp").add(fight("x".repeat(300)))]);
  const before = { ...kept };
  const files = ["", "null", "{}", ...[1, 2].map((version) => JSON.stringify({ format: "paravent-backup", version }))];
  assert.deepEqual(files.map(readBackup), ["foreign", "foreign", "foreign", "foreign", "newer"]);
  assert.equal(await restore(tab(), backup(large)), "full");
  assert.deepEqual(kept, before);
});

test("a game holds 500 characters", () => {
  const saved = new Characters(browser().tab(), "brp");
  assert.ok(saved.add(Array(500).fill({ name: "Rat" })));
  assert.equal(saved.add([{ name: "Ada" }]), false);
  assert.equal(new Set(saved.all().map(({ id }) => id)).size, 500);
});

const RULING = "three_d6.extra-successes";
const shot = (at, reading, more) => ({ calculator: "three_d6.attack", inputs: { dice: "1 3 5", reading }, at, ...more });
const VERSION_1 = {
  settings: { choices: { units: "imperial", "three_d6.reading": "example" } },
  rolls: {
    rolls: [
      shot(3, "", { rulings: { [RULING]: "example" } }),
      shot(2, "rule", { rulings: { [RULING]: "example", "three_d6.protection": "best-only" } }),
      shot(1, "example"),
    ],
  },
  forms: {
    forms: {
      "three_d6.damage": { base: "2", reading: "example", "~rulings": `${RULING}:ours,three_d6.protection:best-only` },
      "three_d6.attack": { base: "3", reading: "rule" },
      "brp.roll": { reading: "example" },
    },
  },
};
const rolled = (at, rulings) => ({ calculator: "three_d6.attack", inputs: { dice: "1 3 5" }, at, rulings });
const VERSION_2 = {
  settings: { choices: { units: "imperial", [`ruling.${RULING}`]: "example" } },
  rolls: {
    rolls: [
      rolled(3, { [RULING]: "example" }),
      rolled(2, { [RULING]: "ours", "three_d6.protection": "best-only" }),
      rolled(1, { [RULING]: "example" }),
    ],
  },
  forms: {
    forms: {
      "three_d6.damage": { base: "2", "~rulings": `three_d6.protection:best-only,${RULING}:example` },
      "three_d6.attack": { base: "3", "~rulings": `${RULING}:ours` },
      "brp.roll": { reading: "example" },
    },
  },
};

function browserOfVersion1(entries) {
  const made = browser();
  for (const [name, entry] of Object.entries(entries))
    made.kept[`paravent.${name}`] = JSON.stringify({ version: 1, ...entry });
  return made;
}

test("a stored `reading` becomes a ruling, here and from a backup", async () => {
  const [old, fresh] = [browserOfVersion1(VERSION_1).tab(), browser().tab()];
  const file = backup(old);
  assert.match(file, /three_d6\.reading/);
  assert.equal(await restore(fresh, file), "stored");
  for (const store of [old, fresh])
    for (const [name, entry] of Object.entries(VERSION_2)) assert.deepEqual(store.read(name), { version: 2, ...entry });
  assert.ok(arrivals(old, readBackup(file).entries).every(({ state }) => state === "known"));
});

test("an older entry is rewritten at its next change, and a ruling chosen since prevails", async () => {
  const choices = { "three_d6.reading": "example", [`ruling.${RULING}`]: "ours" };
  const { tab, kept } = browserOfVersion1({ settings: { choices } });
  await set(tab(), "metric");
  const written = { version: 2, choices: { [`ruling.${RULING}`]: "ours", units: "metric" } };
  assert.deepEqual(JSON.parse(kept["paravent.settings"]), written);
});

test("odd parts of an older entry do not cost the rest", () => {
  const odd = {
    settings: { choices: null },
    rolls: { rolls: [null, 7, { calculator: "three_d6.attack" }] },
    forms: { forms: { "three_d6.attack": null, "three_d6.damage": "text" } },
  };
  const store = browserOfVersion1(odd).tab();
  for (const [name, entry] of Object.entries(odd)) assert.deepEqual(store.read(name), { version: 2, ...entry });
});
