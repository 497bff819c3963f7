import assert from "node:assert/strict";
import { test } from "node:test";

import { Store } from "../../site_src/js/store/store.js";

test("an entry is read only at its own version", () => {
  const kept = new Map();
  const store = new Store(() => ({ getItem: (key) => kept.get(key), setItem: (key, text) => kept.set(key, text) }));
  assert.ok(store.write("screen", { version: 1, pins: [] }));
  assert.deepEqual(store.read("screen", 1), { version: 1, pins: [] });
  assert.equal(store.read("screen", 2), null);
});

test("blocked storage reads as empty, and a write is reported", () => {
  const errors = [];
  const store = new Store(assert.fail, (error) => errors.push(error));
  assert.equal(store.read("screen", 1), null);
  assert.equal(store.write("screen", { version: 1 }), false);
  assert.equal(errors.length, 1);
});
