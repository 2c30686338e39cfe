// Ranks the places of the whole rulebook for a question.

import MiniSearch from "../vendor/minisearch.js";
import { PLACES, titleOf } from "./places.js";
import { isTelling, kindOf } from "./search-terms.js";

/**
 * @typedef {{anchor: string, asks: string, answer: string}} Question
 * @typedef {{synonyms: string[][], questions: Question[], asks: Record<string, string[]>}} Hints
 * @typedef {{anchor: string, title: string, english: string, text: string, tag?: string}} Place
 */

const FIELDS = { title: 2, asks: 2, text: 1 };
const TERMS = { synonym: 2, word: 1, syllable: 0.4 };
const NAMED = 3; // for a question that is all of a place's title, or of one way to ask for it
const RULING = 0.6; // a ruling is a footnote to the section that holds the rule
const LEFT_OUT = 0.6;

/**
 * @param {Document} page
 * @returns {Place[]}
 */
export function readPlaces(page) {
  const texts = new Map([...page.querySelectorAll(PLACES)].map((place) => [place, ""]));
  for (const part of page.querySelectorAll("main :is(p, li, tr)")) {
    const place = part.closest(PLACES);
    if (!place || part.querySelector("p") || part.closest(".auction, .index, .grid, [hidden]")) continue;
    texts.set(place, `${texts.get(place)} ${part.textContent}`);
  }
  return [...texts].map(([place, text]) => {
    const { title, english } = titleOf(place);
    // A ruling has a tag that marks it as ours, and its title is its opening words.
    const tag = place.querySelector(":scope > .tag")?.textContent ?? undefined;
    return { anchor: place.id, title, english, tag, text: (tag ? text.replace(title, "") : text).replace(/\s+/g, " ").trim() };
  });
}

/**
 * Gives the function that finds places, best first.
 * @param {Place[]} places
 * @param {Hints} hints
 * @param {(text: string, brief?: boolean) => string[]} termsOf
 * @param {(anchor: string) => boolean} isInPlay
 */
export function ranker(places, hints, termsOf, isInPlay) {
  const questionsOn = (/** @type {string} */ anchor) => hints.questions.filter((each) => each.anchor === anchor).map(({ asks }) => asks);
  const asksOf = (/** @type {string} */ anchor) => [...(hints.asks[anchor] ?? []), ...questionsOn(anchor)];
  const index = new MiniSearch({ fields: Object.keys(FIELDS), tokenize: (text) => text.split("\n").flatMap((line) => termsOf(line)) });
  index.addAll(
    places.map(({ anchor, title, english, text }, id) => ({
      id,
      title: `${title}\n${english}`,
      asks: asksOf(anchor).join("\n"),
      text: sentences(text).join("\n"),
    })),
  );
  const names = places.map(({ anchor, title, english }) => [title, english, ...asksOf(anchor)].map((name) => termsOf(name, true)));

  return (/** @type {string} */ query) => {
    const terms = termsOf(query, true);
    const weights = places.map(({ anchor, tag }, id) => {
      const likeness = Math.max(...names[id].map((name) => overlap(terms, name) * overlap(name, terms)));
      return (1 + NAMED * likeness ** 2) * (tag ? RULING : 1) * (isInPlay(anchor) ? 1 : LEFT_OUT);
    });
    const found = index.search(query, {
      tokenize: () => terms,
      boost: FIELDS,
      bm25: { k: 1.6, b: 0.5, d: 0.5 },
      boostTerm: (term) => TERMS[kindOf(term)],
      boostDocument: (id) => weights[id],
      prefix: (term, at) => at === terms.length - 1 && kindOf(term) === "word" && term.length > 2,
      fuzzy: (term) => /^[a-z]{5}/.test(term) && 0.25,
    });
    // A shared first syllable is chance, where the question has whole words that match nothing.
    const isChance = terms.some(isTelling) && !found.some(({ queryTerms }) => queryTerms.some(isTelling));
    return isChance ? [] : found.map(({ id }) => places[id]);
  };
}

/** @param {string} text */
export const sentences = (text) => text.replace(/([.!?]) /g, "$1\n").split("\n");

/**
 * The share of `terms` that `others` has too, by weight.
 * @param {string[]} terms
 * @param {string[]} others
 */
export function overlap(terms, others) {
  const weigh = (/** @type {string[]} */ some) => some.reduce((sum, term) => sum + TERMS[kindOf(term)], 0);
  return weigh(terms.filter((term) => others.includes(term))) / (weigh(terms) || 1);
}
