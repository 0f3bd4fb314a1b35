// Indexes and ranks away from the page, which a large site would otherwise freeze.

import { beyond, editionOf, editionsToSearch, within } from "../editions/items.js";
import { Ranking } from "./ranking.js";

/** @import { Ask, Index, Reply } from "./types.js" */

// The first message is the index as text and the site's language, and each later one an `Ask`.
self.onmessage = (/** @type {MessageEvent<[string, string]>} */ { data: [text, language] }) => {
  /** @type {Index} */
  const index = JSON.parse(text);
  /** @type {{key: string, ranking: Ranking, others: Ranking, games: Reply["games"]} | undefined} */
  let searched;
  self.onmessage = (/** @type {MessageEvent<Ask>} */ { data }) => {
    const chosen = editionsToSearch(index, data);
    const key = chosen.map((edition) => edition?.id).join();
    if (searched?.key !== key) {
      const own = within(index, chosen);
      const games = own.games.map(({ synonyms: _, ...game }) => game);
      const others = new Ranking(beyond(index, chosen), language);
      searched = { key, ranking: new Ranking(own, language), others, games };
    }
    const { ranking, others, games } = searched;
    const found = ranking.find(data);
    const other = found.isGood ? undefined : others.find(data);
    /** @type {Reply} */
    const reply = {
      ...found,
      games,
      ask: index.ask,
      untranslated: index.untranslated,
      elsewhere: other?.isGood ? editionOf(index, other.items[0]) : undefined,
      marked: found.items.map(({ title, lead = "" }) => [
        ranking.mark(title, found.terms),
        ranking.mark(lead, found.terms),
      ]),
    };
    postMessage(reply);
  };
};
