import assert from "node:assert/strict";
import test from "node:test";

import { corrected } from "../../site_src/js/characters/corrections.js";
import { parsed } from "../../site_src/js/store/edits.js";

test("a correction changes only what it changed, in whatever is read next", () => {
  const before = { name: "Ada", con: 9, siz: 9, attacks: [{ name: "Axe", skill: 40 }, { name: "Rod" }] };
  const after = { name: "Ada", con: 10, attacks: [{ name: "Axe", skill: 45 }] };
  const latest = { ...before, dex: 12, attacks: [{ name: "Gun" }, { name: "Rod" }, { name: "Axe", bonus: "half" }] };
  assert.deepEqual(corrected(latest, [{ before, after }]), {
    name: "Ada",
    con: 10,
    dex: 12,
    attacks: [{ name: "Axe", bonus: "half", skill: 45 }, { name: "Gun" }],
  });
});

test("only a Shadowrun character of version 1 with armour over twice their Body is unweighed", () => {
  const cast = [{ body: 3, impact: 7 }, { ballistic: 3 }, { body: 4, ballistic: 8 }, { ballistic: 8, encumbrance: 0 }];
  const characters = [...cast.map((character) => ({ id: "a", character })), null];
  /** @type {(name: string, version: number) => unknown[]} */
  const flags = (name, version) =>
    parsed(name, JSON.stringify({ version, characters }))?.characters.map((one) => Boolean(one?.character.unweighed));
  assert.deepEqual(flags("characters.shadowrun", 1), [true, true, false, false, false]);
  assert.deepEqual(flags("characters.shadowrun", 2), [false, false, false, false, false]);
  assert.deepEqual(flags("characters.brp", 1), [false, false, false, false, false]);
});
