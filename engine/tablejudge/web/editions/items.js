// Search's index holds each item once, at the first edition's address, with the editions that have it.

/** @import { Ask, Index, Item, Reply } from "../search/types.js" */

/**
 * For each game, the edition to search: the one that is asked for, or picked, or else its default.
 * @param {Index} index
 * @param {Ask} ask
 */
export function editionsToSearch({ games }, { edition, from, only, picks = {} }) {
  return games.map(({ id, editions = [] }) => {
    const named = (/** @type {string=} */ name) => editions.find((each) => each.id === name);
    const asked = (from ?? only ?? id) === id ? named(edition) : undefined;
    return asked ?? named(picks[id]) ?? editions.find((each) => each.default);
  });
}

/**
 * The index as if the site had those editions alone.
 * @param {Index} index
 * @param {ReturnType<typeof editionsToSearch>} chosen
 * @returns {Index}
 */
export function within(index, chosen) {
  const editions = new Map(index.games.map(({ id }, place) => [id, chosen[place]]));
  const items = index.items.flatMap((item) => {
    const edition = editions.get(item.game ?? "");
    if (!edition) return item;
    const url = edition.url + item.url.slice(item.url.indexOf("/") + 1);
    return item.editions?.includes(edition.id) === false ? [] : { ...item, url };
  });
  const games = index.games.map((game, place) => {
    const edition = chosen[place];
    return edition ? { ...game, title: edition.title, checker: edition.checker } : game;
  });
  return { ...index, games, items };
}

/**
 * What the other editions have and those lack or word differently.
 * @param {Index} index
 * @param {ReturnType<typeof editionsToSearch>} chosen
 * @returns {Index}
 */
export function beyond(index, chosen) {
  const editions = new Map(index.games.map(({ id }, place) => [id, chosen[place]?.id ?? ""]));
  const items = index.items.filter(
    (item) => item.editions?.includes(editions.get(item.game ?? "") ?? "") === false,
  );
  return { ...index, items };
}

/**
 * The newest edition that has this item.
 * @param {Index} index
 * @param {Item} item
 * @returns {Reply["elsewhere"]}
 */
export function editionOf({ games }, { game = "", editions = [] }) {
  const own = games.find(({ id }) => id === game)?.editions;
  const edition = own?.find(({ id }) => id === editions.at(-1));
  return edition && { game, edition: edition.id, title: edition.title };
}
