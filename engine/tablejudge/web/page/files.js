// The site's own JSON files.

export const root = new URL("../../", import.meta.url);

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * Fetches a file once. Gives null if it cannot be had, and tries again when next asked.
 * @param {URL} url
 * @returns {Promise<any>}
 */
export function readJson(url) {
  const reading =
    fetched.get(url.href) ??
    fetch(url)
      .then((response) => (response.ok ? response.json() : Promise.reject(response.status)))
      .catch(() => {
        fetched.delete(url.href);
        return null;
      });
  fetched.set(url.href, reading);
  return reading;
}
