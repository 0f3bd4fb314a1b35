// The site's own JSON files.

export const root = new URL("../../", import.meta.url);

/**
 * A path as it is in the site's original language. A reader's choices are stored under that.
 * @param {string} path
 */
export const inOriginal = (path) =>
  path.replace(
    root.pathname,
    () => new URL(document.documentElement.dataset.tjOriginal ?? "", root).pathname,
  );

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * Fetches a file once. Gives null if it cannot be had, and tries again when next asked.
 * @param {string} path from the site's root
 * @returns {Promise<any>}
 */
export function readJson(path) {
  const reading =
    fetched.get(path) ??
    fetch(new URL(path, root))
      .then((response) => (response.ok ? response.json() : Promise.reject(response.status)))
      .catch(() => {
        fetched.delete(path);
        return null;
      });
  fetched.set(path, reading);
  return reading;
}
