import assert from "node:assert/strict";
import { test } from "node:test";

import { Allowance } from "../../site_src/js/address/allowance.js";
import { packed, unpacked } from "../../site_src/js/address/fragment.js";
import { readingsIn, spelledReadings } from "../../site_src/js/address/query.js";

test("however fast one types, the address changes far fewer than 100 times in 30 seconds", () => {
  const allowance = new Allowance();
  const changes = Array.from({ length: 3000 }, (_, stroke) => allowance.take(10 * stroke)).filter((wait) => !wait);
  assert.ok(changes.length > 30 && changes.length <= 65, String(changes.length));
});

test("a fragment gives its text back, or nothing", async () => {
  const text = '{"name": "Zoé 🐉 <b>"}';
  const fragment = await packed(text);
  assert.match(fragment, /^#share=[\w-]+$/);
  assert.equal(await unpacked(`${fragment}).`), text);
  assert.equal(await unpacked(fragment.slice(0, -6)), null);
  assert.equal(await unpacked("#share=%%%"), null);
  assert.equal(await unpacked(await packed("x".repeat(2_000_001))), null);
});

test("readings travel in a link", () => {
  const readings = { "shadowrun.fall": "round-up", "brp.severity": "ours" };
  assert.deepEqual(readingsIn(spelledReadings(readings)), readings);
  assert.deepEqual(readingsIn(""), {});
});
