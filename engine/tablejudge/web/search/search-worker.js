// Indexes and ranks away from the page, which a large site would otherwise freeze.

import { editionsToSearch, within } from "../editions/items.js";
import { Ranking } from "./ranking.js";
import { fold, pieces, termOf } from "./words.js";

/** @import { Ask, Index, Reply } from "./types.js" */

// The first message is the index as text, and each later one an `Ask`.
self.onmessage = (/** @type {MessageEvent<string>} */ first) => {
  /** @type {Index} */
  const index = JSON.parse(first.data);
  /** @type {{key: string, ranking: Ranking, games: Reply["games"]} | undefined} */
  let searched;
  self.onmessage = (/** @type {MessageEvent<Ask>} */ { data }) => {
    const chosen = editionsToSearch(index, data);
    const key = chosen.map((edition) => edition?.id).join();
    if (searched?.key !== key) {
      const own = within(index, chosen);
      const games = own.games.map(({ synonyms: _, ...game }) => game);
      searched = { key, ranking: new Ranking(own), games };
    }
    const { ranking, games } = searched;
    const found = ranking.find(data);
    const terms = new Set(found.terms);
    /** @type {Reply} */
    const reply = {
      ...found,
      games,
      ask: index.ask,
      marked: found.items.map(({ title, lead = "" }) => [mark(title, terms), mark(lead, terms)]),
    };
    postMessage(reply);
  };
};

/**
 * The text in pieces, of which every second one is a word that matched.
 * @param {string} text
 * @param {Set<string>} terms
 */
function mark(text, terms) {
  const cut = [""];
  pieces(text).forEach((piece, place) => {
    if (place % 2 && terms.has(termOf(fold(piece)))) cut.push(piece, "");
    else cut[cut.length - 1] += piece;
  });
  return cut;
}
