// Indexes and ranks away from the page, which a large site would otherwise freeze.

import { editionsToSearch, within } from "../editions/items.js";
import { Ranking } from "./ranking.js";

/** @import { Ask, Index, Reply } from "./types.js" */

// The first message is the index as text and the site's language, and each later one an `Ask`.
self.onmessage = (/** @type {MessageEvent<[string, string]>} */ { data: [text, language] }) => {
  /** @type {Index} */
  const index = JSON.parse(text);
  /** @type {{key: string, ranking: Ranking, games: Reply["games"]} | undefined} */
  let searched;
  self.onmessage = (/** @type {MessageEvent<Ask>} */ { data }) => {
    const chosen = editionsToSearch(index, data);
    const key = chosen.map((edition) => edition?.id).join();
    if (searched?.key !== key) {
      const own = within(index, chosen);
      const games = own.games.map(({ synonyms: _, ...game }) => game);
      searched = { key, ranking: new Ranking(own, language), games };
    }
    const { ranking, games } = searched;
    const found = ranking.find(data);
    /** @type {Reply} */
    const reply = {
      ...found,
      games,
      ask: index.ask,
      marked: found.items.map(({ title, lead = "" }) => [
        ranking.mark(title, found.terms),
        ranking.mark(lead, found.terms),
      ]),
    };
    postMessage(reply);
  };
};
