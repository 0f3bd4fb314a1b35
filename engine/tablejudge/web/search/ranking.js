// Which items answer a query, best first. It runs in a worker, and under Node for `score-search`.
//
// MiniSearch scores each term. A word of the query counts once, by its best reading, so that a
// word with many synonyms cannot drown the others.

import MiniSearch from "minisearch";
import { apart, ideographsOf } from "./unspaced.js";
import { Vocabulary } from "./vocabulary.js";
import { fold, mark, wordsOf } from "./words.js";

/** @import { Ask, Found, Index, Item, Reading } from "./types.js" */
/**
 * `cover` is the share of the query that the item matches, with rare words counting most.
 * @typedef {{item: Item, score: number, cover: number, isNamed?: boolean}} Match
 */
/**
 * One word of the query: by item, its best score, and the trust in the reading that was found.
 * @typedef {{counts: boolean, scores: Float32Array, trusts: Float32Array}} Slot
 */

const FIELDS = { title: 1.5, asked: 1, text: 1, context: 1 };
const KINDS = { rule: 1.1, answer: 1, open: 0.7, page: 0.7, retired: 0.5 };
const DAMPING = 0.8; // so that one rare word does not outweigh two common ones
const ECHO = { asked: 0.6, wholeTitle: 2 };
const LENT = { toRule: 0.3, toAnswer: 0.15 };
const COVER = { good: 0.5, least: 0.15, leastOfBest: 0.4, asGoodAsBest: 0.85 };
const TRUST = { likely: 0.5, sure: 0.85 };
const MOST_WORDS = 24;
const LONGEST_WORD = 40;

export class Ranking {
  #items;
  #vocabulary;
  #terms = new MiniSearch({
    fields: Object.keys(FIELDS),
    tokenize: (terms) => terms.split(" "),
    processTerm: (term) => term,
    searchOptions: { boost: FIELDS },
  });
  /** @type {Map<string, Item[]>} by id and by number */
  #named = new Map();
  /** @type {{title: string[], asked: string[][]}[]} by item, the terms of its title and of each other wording */
  #wordings = [];
  /** @type {Map<string, Map<number, number>>} */
  #scores = new Map();
  /** By item, the rules that it is shown under. */
  #rules;

  /**
   * @param {Index} index
   * @param {string} language the site's
   */
  constructor({ games, items }, language = "en") {
    const places = new Map(items.map((item, place) => [`${item.game} ${item.id}`, place]));
    this.#items = items;
    this.#vocabulary = new Vocabulary(games, language);
    this.#rules = items.map(({ game, under = [] }) =>
      under.flatMap((rule) => places.get(`${game} ${rule}`) ?? []),
    );
    items.forEach((item, place) => {
      this.#add(item, place, games.find((game) => game.id === item.game)?.title);
    });
  }

  /**
   * @param {Ask} ask
   * @returns {Found}
   */
  find({ words: query, most, from, only }) {
    const { named, rest } = this.#names(query);
    const words = this.#vocabulary.wordsAsked(rest).filter((word) => word.length <= LONGEST_WORD);
    words.splice(MOST_WORDS);
    const isOpen = /[\p{L}\p{N}]$/u.test(query) && !named.size;
    const readings = this.#vocabulary.readings(words, isOpen);
    const said = new Set(
      readings.flatMap(({ terms, trust }) => (trust > TRUST.likely ? terms : [])),
    );
    const matches = [
      ...[...named].map((item) => ({ item, score: 1, cover: 1, isNamed: true })),
      ...this.#match(this.#slots(words, readings), said).filter(({ item }) => !named.has(item)),
    ].filter(({ item }) => !only || item.game === only);
    const kept = inOrder(matches, from);
    return {
      items: kept.slice(0, most).map(({ item }) => item),
      total: kept.length,
      isGood: kept.slice(0, 3).some(({ cover }) => cover >= COVER.good),
      terms: [...said],
    };
  }

  /**
   * The text in pieces, of which every second one matched.
   * @param {string} text
   * @param {string[]} terms as found
   */
  mark(text, terms) {
    return mark(text, (word) =>
      this.#vocabulary.termsOf(word).some((term) => terms.includes(term)),
    );
  }

  /**
   * @param {Item} item
   * @param {number} place
   * @param {string | undefined} game its title
   */
  #add(item, place, game) {
    const learn = (/** @type {(string | undefined)[]} */ ...texts) =>
      this.#vocabulary.learn(texts.join("\n"));
    const [title = [], ...asked] = [item.title, ...(item.asked ?? [])].map((text) => learn(text));
    const meant = item.asked?.flatMap((text) => this.#vocabulary.translate(text, item.game));
    const rules = this.#rules[place].map((rule) => this.#items[rule].title);
    const ownName = item.id?.split("/").at(-1)?.replaceAll(".", " ");
    const alone = new Set(ideographsOf([item.title, item.lead, item.more].join()));
    this.#wordings.push({ title, asked });
    this.#terms.add({
      id: place,
      title: title.join(" "),
      asked: [...asked.flat(), ...new Set(meant)].join(" "),
      text: [...learn(item.lead, item.more), ...learn(...alone)].join(" "),
      context: learn(game, item.chapter, ...rules, ownName).join(" "),
    });
    for (const name of [item.id, item.number, ...(item.names ?? [])]) {
      if (name) this.#named.set(keyOf(name), [...(this.#named.get(keyOf(name)) ?? []), item]);
    }
  }

  /**
   * The items that the query names by id or number, and its other words.
   * @param {string} query
   */
  #names(query) {
    const parts = apart(query).trim().split(/\s+/);
    const found = parts.map((part) => {
      const name = fold(part).replace(/^.*#|^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
      return (parts.length === 1 || /[./]/.test(name) ? this.#named.get(keyOf(name)) : null) ?? [];
    });
    const named = new Set(found.flat());
    const rest = parts.filter((_, place) => !found[place].length).join(" ");
    const words = wordsOf(rest);
    const isIdle = this.#vocabulary.smallAmong(words).size === new Set(words).size;
    return { named, rest: named.size && isIdle ? "" : rest };
  }

  /**
   * @param {string[]} words
   * @param {Reading[]} readings
   * @returns {Slot[]} for the words that count
   */
  #slots(words, readings) {
    const small = this.#vocabulary.smallAmong(words);
    const slots = words.map((word) => ({
      counts: !small.has(word) || words.length === 1,
      scores: new Float32Array(this.#items.length),
      trusts: new Float32Array(this.#items.length),
    }));
    for (const { start, end, terms, trust, game } of readings) {
      // A synonym may be made of small words alone.
      if (!slots.slice(start, end).some((slot) => slot.counts)) slots[start].counts = true;
      const counted = slots.slice(start, end).filter((slot) => slot.counts);
      const lists = terms.map((term) => this.#holders(term));
      const share = trust / Math.max(counted.length, Math.sqrt(terms.length));
      for (const place of lists[0].keys()) {
        if (game && this.#items[place].game !== game) continue;
        if (!lists.every((list) => list.has(place))) continue;
        const score = share * lists.reduce((sum, list) => sum + (list.get(place) ?? 0), 0);
        for (const { scores, trusts } of counted) {
          scores[place] = Math.max(scores[place], score);
          trusts[place] = Math.max(trusts[place], trust);
        }
      }
    }
    return slots.filter((slot) => slot.counts);
  }

  /**
   * The score of each item that holds a term. It is kept, as each keystroke asks for it again.
   * @param {string} term
   */
  #holders(term) {
    const scores =
      this.#scores.get(term) ??
      new Map(this.#terms.search(term).map(({ id, score }) => [id, score ** DAMPING]));
    this.#scores.set(term, scores);
    return scores;
  }

  /**
   * @param {Slot[]} slots
   * @param {Set<string>} said the query's terms
   * @returns {Match[]}
   */
  #match(slots, said) {
    // A word that had to be guessed at weighs as much as one that is unknown.
    const weights = slots.map(({ trusts }) => {
      const holding = trusts.reduce((count, trust) => count + Number(trust > TRUST.sure), 0);
      return Math.log(1 + trusts.length / (holding + 1));
    });
    const whole = weights.reduce((sum, weight) => sum + weight, 0);
    const matches = this.#items.map((item, place) => {
      const sum = slots.reduce((total, { scores }) => total + scores[place], 0);
      if (!sum) return { item, score: 0, cover: 0 };
      const cover =
        slots.reduce((total, { trusts }, n) => total + trusts[place] * weights[n], 0) / whole;
      const { title: own, asked } = this.#wordings[place];
      const title = echo(own, said, slots.length);
      let closest = 0;
      for (const terms of asked) closest = Math.max(closest, echo(terms, said, slots.length));
      const wording = 1 + Math.max(title, ECHO.asked * closest);
      const naming = title === 1 && item.kind === "rule" ? ECHO.wholeTitle : 1;
      return { item, score: sum * cover * wording * naming * KINDS[item.kind], cover };
    });
    // A rule and the answers under it are about the same thing, so each speaks for the other.
    const lent = new Float32Array(matches.length);
    this.#rules.forEach((rules, answer) => {
      for (const rule of rules) {
        lent[rule] = Math.max(lent[rule], LENT.toRule * matches[answer].score);
        lent[answer] = Math.max(lent[answer], LENT.toAnswer * matches[rule].score);
      }
    });
    matches.forEach((match, place) => {
      match.score += lent[place];
    });
    return matches.filter(({ cover }) => cover);
  }
}

/**
 * 9.2.9.II.a is 9.2.9.IIa.
 * @param {string} name an id or a number
 */
function keyOf(name) {
  return fold(name).replace(/(?<=\d.*[a-z])\.(?=[a-z])/g, "");
}

/**
 * How nearly a wording is the query itself, from 0 to 1.
 * @param {string[]} terms the wording's
 * @param {Set<string>} said the query's
 * @param {number} length how many of the query's words count
 */
function echo(terms, said, length) {
  let shared = 0;
  for (const term of terms) if (said.has(term)) shared += 1;
  return shared && (shared / terms.length) * Math.min(1, shared / length);
}

/**
 * What is named, then the games, then other pages. Among equals the reader's game goes first, but
 * only with what matches about as well as anything does. Far weaker matches are left out.
 * @param {Match[]} matches
 * @param {string | undefined} from the reader's game
 */
function inOrder(matches, from) {
  const best = matches.reduce((most, { cover }) => Math.max(most, cover), 0);
  const tier = (/** @type {Match} */ { item, cover, isNamed }) => {
    if (!item.game) return 4;
    const isAtHand = item.game === from && cover >= COVER.asGoodAsBest * best;
    return (isNamed ? 0 : 2) + (isAtHand ? 0 : 1);
  };
  return matches
    .filter(({ cover }) => cover >= Math.max(COVER.least, COVER.leastOfBest * best))
    .sort((a, b) => tier(a) - tier(b) || b.score - a.score);
}
