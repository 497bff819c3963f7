// Matching a query as people type it: any accents, case, plural or spelling, in either language.

const SMALL_WORDS = new Set(
  "a an and au aux d de des do du en et for how i in is l la le les of on or ou par pour sur the to un une what".split(" "),
);
const KIND_WEIGHT = { page: 1.25, section: 1, calculator: 1, table: 0.85, row: 0.7, ruling: 0.45 };
const OTHER_LANGUAGE = 0.75;
const CURRENT_GAME = 2;
const MOST_PER_PAGE = 2;
const MOST_RESULTS = 20;

export function tokens(text) {
  const folded = text.toLowerCase().replaceAll("œ", "oe").normalize("NFKD").replace(/\p{M}/gu, "");
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

// One light stem for both languages. It only has to treat a query and the text alike.
export function stem(word) {
  if (word.length < 4) return word;
  return word
    .replace(/y$/, "i")
    .replace(/(?<=..[^e])aux$/, "al")
    .replace(/(?<!s)[sx]$/, "")
    .replace(/(?<=..)our/, "or")
    .replace(/enc(?=e$)/, "ens")
    .replace("oeuvr", "euver")
    .replace(/(?<=...)(ing|ed|ee|e)$/, "")
    .replace(/(?<=....)er$/, "")
    .replace(/(.)\1$/, "$1");
}

function withinOneEdit(a, b) {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start += 1;
  const same = (i, j) => a.slice(start + i) === b.slice(start + j);
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start] && same(2, 2);
  return same(1, 1) || same(1, 0) || same(0, 1) || swapped;
}

export class Index {
  // `languages` holds each language's index. A result is always shown in ours.
  constructor(languages, lang) {
    this.entries = new Map();
    this.postings = new Map(); // stem → entry → weight
    this.stems = new Map(); // word → stem
    const ours = languages[lang];
    for (const index of new Set([ours, ...Object.values(languages)])) {
      for (const page of index.pages) {
        for (const row of page.entries) this.add(index, page, row, index === ours);
      }
    }
  }

  add(index, page, [kind, anchor, title, keywords, text], ours) {
    const address = `${page.address}#${anchor}`;
    const gameName = index.games[page.game] ?? "";
    if (ours) this.entries.set(address, { kind, address, title, text, page, gameName });
    const entry = this.entries.get(address);
    if (!entry) return;
    const weights = new Map();
    const count = (words, weight, most) => {
      const counted = new Map();
      for (const word of words) {
        if (!this.stems.has(word)) this.stems.set(word, stem(word));
        counted.set(this.stems.get(word), (counted.get(this.stems.get(word)) ?? 0) + weight);
      }
      for (const [key, sum] of counted) weights.set(key, (weights.get(key) ?? 0) + Math.min(sum, most));
    };
    // A word weighs more in a short title, which is about nothing else.
    const titleWords = tokens(title).filter((word) => !SMALL_WORDS.has(word));
    count(titleWords, 6 + 8 / titleWords.length, 14);
    count(tokens(keywords), 6, 6);
    count(tokens(`${page.title} ${gameName}`), 1.5, 1.5);
    count(tokens(text), kind === "section" || kind === "page" ? 1 : 0.7, 2.5);
    for (const [key, weight] of weights) {
      if (!this.postings.has(key)) this.postings.set(key, new Map());
      const posting = this.postings.get(key);
      posting.set(entry, Math.max(posting.get(entry) ?? 0, weight * (ours ? 1 : OTHER_LANGUAGE)));
    }
  }

  // The stems that a typed word may mean, and how surely: itself, a longer word, or failing those a slip.
  meanings(word) {
    const meanings = new Map();
    for (const [known, key] of this.stems) if (known.startsWith(word)) meanings.set(key, 0.55);
    if (this.postings.has(stem(word))) meanings.set(stem(word), 1);
    if (!meanings.size && word.length > 4) {
      for (const [known, key] of this.stems) if (withinOneEdit(word, known)) meanings.set(key, 0.8);
    }
    return meanings;
  }

  find(query, currentGame) {
    const typed = tokens(query);
    const telling = typed.filter((word) => !SMALL_WORDS.has(word));
    const scores = new Map();
    const matched = new Set();
    for (const word of new Set(telling.length ? telling : typed)) {
      const best = new Map();
      for (const [key, sureness] of this.meanings(word)) {
        matched.add(key);
        for (const [entry, weight] of this.postings.get(key)) {
          best.set(entry, Math.max(best.get(entry) ?? 0, weight * sureness));
        }
      }
      const rarity = Math.log(2 + this.entries.size / best.size);
      for (const [entry, weight] of best) {
        const [words, score] = scores.get(entry) ?? [0, 0];
        scores.set(entry, [words + 1, score + weight * rarity]);
      }
    }
    const mostWords = Math.max(0, ...[...scores.values()].map(([words]) => words));
    const perPage = new Map();
    const results = [...scores]
      .filter(([, [words]]) => words === mostWords)
      .map(([entry, [, score]]) => [entry, score * KIND_WEIGHT[entry.kind] * (entry.page.game === currentGame ? CURRENT_GAME : 1)])
      .sort((a, b) => b[1] - a[1])
      .map(([entry]) => entry)
      .filter(({ page }) => perPage.set(page, (perPage.get(page) ?? 0) + 1).get(page) <= MOST_PER_PAGE);
    return { results: results.slice(0, MOST_RESULTS), matched };
  }
}
