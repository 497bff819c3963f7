import assert from "node:assert/strict";
import { test } from "node:test";

import { inputsIn, replaceInputs, spelled } from "../../site_src/js/address/query.js";

test("a form reads its own inputs, and not those of a form whose id starts the same", () => {
  const query = new URLSearchParams("a.fall.height=1.8+m&a.fall_odds.height=3&pins=x");
  assert.deepEqual(inputsIn(query, "a.fall"), new Map([["height", "1.8 m"]]));
  assert.equal(inputsIn(query, "a.throw"), null);
});

test("writing replaces a form's inputs and leaves the rest", () => {
  const query = new URLSearchParams("a.b.old=1&pins=x");
  replaceInputs(query, "a.b", [
    ["ticks", "c,d"],
    ["~typed", "fr,metric"],
  ]);
  assert.equal(spelled(query), "pins=x&a.b.ticks=c,d&a.b.~typed=fr,metric");
});

test("any text comes back from a link as it was typed", () => {
  for (const text of ["a&b=c", "50 %2C", "#é+ü", '[["<b>"]]', ""]) {
    const query = new URLSearchParams();
    replaceInputs(query, "a.b", [["name", text]]);
    assert.equal(inputsIn(new URL(`http://127.0.0.1/?${spelled(query)}`).searchParams, "a.b").get("name"), text);
  }
});
