import assert from "node:assert/strict";
import { test } from "node:test";

import { Index, stem, tokens } from "../../site_src/js/search/ranking.js";

const page = (game, title, ...entries) => ({ address: `${game}/`, game, title, entries });
const section = (anchor, title, text = "") => ["section", anchor, title, "", text];
const language = (armour, fall) => ({
  games: { a: "Alpha", b: "Beta" },
  pages: [
    page("a", "Combat", section("armour", armour), section("fall", fall, `${armour} helps.`)),
    page("b", "Combat", section("armour", armour)),
  ],
});
const index = new Index({ en: language("Armour", "Falling"), fr: language("Armure", "Chutes") }, "en");
const found = (query, game) => index.find(query, game).results.map(({ address }) => address);

test("accents, case, plurals and spellings fold together", () => {
  assert.deepEqual(tokens("Dégâts d'ŒUVRE"), ["degats", "d", "oeuvre"]);
  assert.equal(stem("armours"), stem("armor"));
  assert.equal(stem("defence"), stem("defense"));
});

test("a title comes before a mention, and the current game before the others", () => {
  assert.deepEqual(found("armour", "b"), ["b/#armour", "a/#armour", "a/#fall"]);
});

test("the other language finds a result, which is shown in ours", () => {
  assert.deepEqual(
    index.find("chute").results.map(({ title }) => title),
    ["Falling"],
  );
});

test("one slip is forgiven, and nonsense finds nothing", () => {
  assert.deepEqual(found("flaling"), ["a/#fall"]);
  assert.deepEqual(found("zzzzzz"), []);
});
