// What a reader's words may mean: the site's own words, however typed, and each game's synonyms.

import SearchableMap from "minisearch/SearchableMap";
import { grammarFor, grammarsOf } from "./grammars.js";
import { ideographsOf, RUN, withoutGrammar } from "./unspaced.js";
import { wordsOf } from "./words.js";

/** @import { Game, Reading } from "./types.js" */
/** @import { Grammar } from "./grammars.js" */
/** @typedef {{terms: string[], trust: number, game: string}} Synonym */

const TRUST = {
  synonym: 0.95,
  reversed: 0.4,
  joined: 1,
  split: 0.9,
  begun: 0.8,
  slip: 0.8,
  slips: 0.6,
  within: 0.6,
  apart: 0.5,
};
const LONGEST_PHRASE = { words: 4, pairs: 12 };
const MOST_GUESSES = 4;
const MOST_COMPOUNDS = 20;

export class Vocabulary {
  /** @type {Map<string, {term: string, uses: number}>} */
  #words = new Map();
  /** @type {Set<string>} */
  #terms = new Set();
  /** @type {SearchableMap<{term: string, uses: number}>} */
  #spellings = new SearchableMap();
  /** @type {Map<string, Synonym[]>} by the terms of the phrase that they stand for */
  #synonyms = new Map();
  #grammars;
  /** @type {Map<Grammar, Map<string, string>>} each word's term, as stemming is slow */
  #stems;

  /**
   * @param {Game[]} games
   * @param {string} language
   */
  constructor(games, language) {
    this.#grammars = grammarsOf(language);
    this.#stems = new Map(this.#grammars.map((grammar) => [grammar, new Map()]));
    for (const { id: game, synonyms } of games) {
      for (const [own, others] of Object.entries(synonyms)) {
        for (const other of others) {
          this.#link(other, { terms: this.learn(own), trust: TRUST.synonym, game });
          this.#link(own, { terms: this.learn(other), trust: TRUST.reversed, game });
        }
      }
    }
  }

  /**
   * Notes the words of a text, and gives the terms to index it by.
   * @param {string} text
   */
  learn(text) {
    const terms = [];
    const words = wordsOf(text);
    const grammar = grammarFor(words, this.#grammars);
    for (const word of words) {
      if (grammar.small.has(word)) continue;
      const term = this.#termOf(word, grammar);
      this.#terms.add(term);
      let known = this.#words.get(word);
      if (!known) {
        known = { term, uses: 0 };
        this.#words.set(word, known);
        this.#spellings.set(word, known);
      }
      known.uses += 1;
      terms.push(term);
    }
    return terms;
  }

  /**
   * A query's words. An unknown pair of ideographs beside a known one is only where two words meet.
   * @param {string} query
   */
  wordsAsked(query) {
    const words = wordsOf(withoutGrammar(query));
    return words.filter((word, place) => {
      const [first, second] = ideographsOf(word);
      if (!second || this.#words.has(word)) return true;
      const [before = "", after = ""] = [words[place - 1], words[place + 1]];
      return !(
        (before.endsWith(first) && this.#words.has(before)) ||
        (after.startsWith(second) && this.#words.has(after))
      );
    });
  }

  /**
   * Those of the words that say nothing of what is asked about.
   * @param {string[]} words
   */
  smallAmong(words) {
    const { small } = grammarFor(words, this.#grammars);
    return new Set(words.filter((word) => small.has(word)));
  }

  /**
   * In each of the site's languages, its own first.
   * @param {string} word
   */
  termsOf(word) {
    return [...new Set(this.#grammars.map((grammar) => grammar.termOf(word)))];
  }

  /**
   * @param {string} word
   * @param {Grammar} grammar
   */
  #termOf(word, grammar) {
    const stems = this.#stems.get(grammar);
    const term = stems?.get(word) ?? grammar.termOf(word);
    stems?.set(word, term);
    return term;
  }

  /** As synonyms are listed: in the site's own language. @param {string[]} words */
  #phrase(words) {
    return words.map((word) => this.#termOf(word, this.#grammars[0]));
  }

  /**
   * The game's own terms for the players' words in a text.
   * @param {string} text
   * @param {string | undefined} game
   */
  translate(text, game) {
    return this.#phrases(this.#phrase(wordsOf(text)))
      .filter((reading) => reading.game === game && reading.trust === TRUST.synonym)
      .flatMap((reading) => reading.terms);
  }

  /**
   * @param {string[]} words
   * @param {boolean} isOpen whether the last word may be unfinished
   * @returns {Reading[]}
   */
  readings(words, isOpen) {
    const small = this.smallAmong(words);
    const direct = words.flatMap((word, start) => {
      const isLast = isOpen && start === words.length - 1;
      const next = words[start + 1];
      const joined = next && !small.has(word) && this.termsOf(word + next)[0];
      const guesses = small.has(word) && words.length > 1 ? [] : this.#guesses(word, isLast);
      return [
        ...guesses.map((g) => ({ ...g, start, end: start + 1 })),
        ...(joined && this.#terms.has(joined)
          ? [{ terms: [joined], trust: TRUST.joined, start, end: start + 2 }]
          : []),
      ];
    });
    // A synonym may be mistyped too.
    const corrected = direct.flatMap(({ terms, trust, start, end }) =>
      (this.#synonyms.get(terms.join(" ")) ?? [])
        .filter((synonym) => synonym.trust === TRUST.synonym && (trust < 1 || end > start + 1))
        .map((synonym) => ({ ...synonym, trust: trust * synonym.trust, start, end })),
    );
    return [...direct, ...corrected, ...this.#phrases(this.#phrase(words))];
  }

  /**
   * @param {string} phrase
   * @param {Synonym} synonym
   */
  #link(phrase, synonym) {
    const key = this.#phrase(wordsOf(phrase)).join(" ");
    if (synonym.terms.length)
      this.#synonyms.set(key, [...(this.#synonyms.get(key) ?? []), synonym]);
  }

  /**
   * @param {string[]} terms
   * @returns {Reading[]}
   */
  #phrases(terms) {
    const found = [];
    for (let start = 0; start < terms.length; start++) {
      const longest = LONGEST_PHRASE[RUN.test(terms[start]) ? "pairs" : "words"];
      for (let end = start + 1; end <= Math.min(start + longest, terms.length); end++) {
        for (const synonym of this.#synonyms.get(terms.slice(start, end).join(" ")) ?? []) {
          found.push({ ...synonym, start, end });
        }
      }
    }
    return found;
  }

  /**
   * @param {string} word
   * @param {boolean} isOpen
   * @returns {{terms: string[], trust: number}[]}
   */
  #guesses(word, isOpen) {
    const known = this.termsOf(word).filter((term) => this.#terms.has(term));
    const isKnown = known.length > 0;
    const exact = known.map((term) => ({ terms: [term], trust: 1 }));
    // A pair of ideographs may be the end of one word and the start of the next.
    const apart = ideographsOf(word);
    if (apart.length > 1) return [...exact, { terms: apart, trust: TRUST.apart }];
    if (/^\p{N}+$|\./u.test(word)) return exact; // 3.1 is not 3.12
    const mayGoOn = isKnown ? isOpen && word.length > 2 : isOpen || word.length > 3;
    const begun = mayGoOn ? this.#commonest(this.#spellings.atPrefix(word).keys()) : [];
    const trust = isKnown ? TRUST.begun / 2 : TRUST.begun;
    const longer = begun.filter((t) => !known.includes(t)).map((t) => ({ terms: [t], trust }));
    const mended = isKnown ? [] : [...this.#splits(word), ...this.#slips(word)];
    return [...exact, ...longer, ...mended, ...this.#compounds(word, isKnown)];
  }

  /**
   * The compounds that hold a word, and the two words that it may be made of.
   * @param {string} word
   * @param {boolean} isKnown
   */
  #compounds(word, isKnown) {
    const [{ hasCompounds, termOf }] = this.#grammars;
    if (!hasCompounds || word.length < 4) return [];
    const term = termOf(word);
    const holders = [...this.#terms].filter(
      (other) =>
        other.length > term.length + 2 &&
        (other.endsWith(term) || (term.length > 3 && other.startsWith(term))),
    );
    const found = holders
      .slice(0, MOST_COMPOUNDS)
      .map((other) => ({ terms: [other], trust: TRUST.within }));
    for (let cut = 3; cut < word.length - 2; cut++) {
      const terms = [word.slice(0, cut), word.slice(cut)].map(termOf);
      if (terms.every((half) => this.#terms.has(half)))
        found.push({ terms, trust: isKnown ? TRUST.apart : TRUST.split });
    }
    return found;
  }

  /** @param {string} word two run together */
  #splits(word) {
    const found = [];
    const [{ small }] = this.#grammars;
    for (let cut = 1; cut < word.length - 1; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      const isWord = (/** @type {string} */ half) =>
        (half.length > 2 || /\d/.test(word)) && (this.#words.has(half) || small.has(half));
      const terms = halves.every(isWord) ? this.#phrase(halves.filter((h) => !small.has(h))) : [];
      if (terms.length) found.push({ terms, trust: TRUST.split });
    }
    return found;
  }

  /** @param {string} word */
  #slips(word) {
    if (word.length < 4) return [];
    const near = [...this.#spellings.fuzzyGet(word, 2)];
    const letters = (/** @type {string} */ text) => [...text].sort().join("");
    const single = (/** @type {string} */ text) => text.replace(/(.)\1/g, "$1");
    // Two letters swapped, or letters doubled, are one slip. The first letter is seldom wrong.
    const slips = (/** @type {string} */ other, /** @type {number} */ edits) =>
      (letters(other) === letters(word) || single(other) === single(word) ? 1 : edits) +
      Number(other[0] !== word[0]);
    for (const allowed of word.length > 5 ? [1, 2] : [1]) {
      const close = near.filter(([other, [, edits]]) => slips(other, edits) === allowed);
      const trust = allowed === 1 ? TRUST.slip : TRUST.slips;
      const terms = this.#commonest(close.map(([other]) => other));
      if (terms.length) return terms.map((term) => ({ terms: [term], trust }));
    }
    return [];
  }

  /** @param {Iterable<string>} words */
  #commonest(words) {
    const known = [...words].flatMap((word) => this.#words.get(word) ?? []);
    const terms = known.sort((a, b) => b.uses - a.uses).map(({ term }) => term);
    return [...new Set(terms)].slice(0, MOST_GUESSES);
  }
}
