import assert from "node:assert/strict";
import { test } from "node:test";

import { Index } from "../../site_src/js/search/index.js";
import { find } from "../../site_src/js/search/ranking.js";
import { stem, tokens } from "../../site_src/js/search/words.js";

const page = (game, ...entries) => ({ address: `${game}/`, game, title: "Combat", entries });
const entry = (kind, anchor, title, text = "", keywords = []) => [kind, anchor, title, text, [], keywords];
const language = (armour, fall, tumble, magic) => ({
  games: {
    a: { name: "Alpha", tagline: "One", names: ["alpha"] },
    b: { name: "Beta", tagline: "Two", names: ["b 2"] },
  },
  pages: [
    page(
      "a",
      entry("summary", "summary", "Alpha"),
      entry("section", "armour", armour),
      entry("section", "fall", fall, "", [tumble]),
      entry("calculator", "a-drop", "Height"),
    ),
    page("a", entry("section", "layers", `${armour} layers`, armour, [armour])),
    page("b", entry("section", "armour", armour), entry("section", "aside", "Aside", `${tumble} ${tumble} ${magic}`)),
  ],
  calculators: { "a.drop": "a/#fall" },
  uncovered: [[magic, [magic]]],
  spellings: { tmbl: tumble },
  smallWords: ["the"],
  units: ["m"],
});
const languages = {
  en: language("Armour", "Falling", "tumble", "magic"),
  fr: language("Armure", "Chutes", "tomber", "magie"),
};
const index = new Index(languages, "en");
const found = (query, game) => find(index, query, game).results.map(({ address }) => address);

test("accents, case, plurals and spellings fold together", () => {
  assert.deepEqual(tokens("Dégâts d'ŒUVRE"), ["degats", "d", "oeuvre"]);
  assert.equal(stem("armours"), stem("armor"));
  assert.equal(stem("defence"), stem("defense"));
  assert.equal(stem("empoisonnement"), stem("empoisonnee"));
});

test("a keyword comes before a mention", () => {
  assert.deepEqual(found("the tumble", "b")[0], "a/#fall");
});

test("each game has a result before any has two, and the open game is first", () => {
  assert.deepEqual(found("armour"), ["a/#layers", "b/#armour", "a/#armour"]);
  assert.deepEqual(found("armour", "b"), ["b/#armour", "a/#layers", "a/#armour"]);
});

test("a game's name keeps the others out, unless it lacks the rule", () => {
  assert.deepEqual(found("b 2 armour", "a"), ["b/#armour"]);
  assert.equal(find(index, "b 2 falling").silentGame, "Beta");
});

test("the other language finds a result, which is shown in ours", () => {
  assert.equal(find(index, "chute").results[0].title, "Falling");
  assert.equal(find(index, "magie").uncovered, "magic");
});

test("one slip is forgiven, and nonsense finds nothing", () => {
  assert.deepEqual(found("flaling"), ["a/#fall"]);
  assert.deepEqual(found("zzzzzz"), []);
});

test("a long word is forgiven two slips, and a short one is not", () => {
  assert.deepEqual(found("faalinng"), ["a/#fall"]);
  assert.deepEqual(found("hieqht"), []);
});

test("a short spelling is read as its word, in the page's language first", () => {
  assert.deepEqual(found("tmbl"), found("tumble"));
  assert.equal(find(index, "tmbl 12 m").questions[0].question, "tumble 12 m");
  assert.equal(find(new Index(languages, "fr"), "tmbl 12 m").questions[0].question, "tomber 12 m");
});

test("a slip is put right for Python only in a word long enough to leave no doubt", () => {
  assert.equal(find(index, "flaling 12 m asise").questions[0].question, "falling 12 m asise");
});

test("only a query with figures is put to Python, without the game's name", () => {
  assert.deepEqual(find(index, "Alpha tumble 12 m").questions, [
    { ask: "a", question: "tumble 12 m", about: { drop: "" } },
  ]);
  assert.deepEqual(find(index, "alpha tumble").questions, []);
});
