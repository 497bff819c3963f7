// `node finding.js SITE` reads [lang, open game, query] rows as JSON, and writes what each finds in the built index.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

import { Index } from "../../site_src/js/search/index.js";
import { find } from "../../site_src/js/search/ranking.js";

const LANGS = ["en", "fr"];
const window = {};
for (const lang of LANGS)
  runInNewContext(readFileSync(`${process.argv[2]}/${lang}/assets/search.js`, "utf8"), { window });
const indexes = Object.fromEntries(LANGS.map((lang) => [lang, new Index(window.paraventIndex, lang)]));

const found = JSON.parse(readFileSync(0, "utf8")).map(([lang, game, query]) => {
  const { results, uncovered, silentGame, questions } = find(indexes[lang], query, game);
  return { results: results.map(({ address }) => address), uncovered, silentGame, questions };
});
console.log(JSON.stringify(found));
