import { phrase, t } from "../messages.js";

/** Why the engine cannot answer, as a sentence for the reader. */
export class Failure extends Error {
  /**
   * @param {import("./types.js").FailureKind} kind
   * @param {string} wording A phrase, so that a worker's can be said again on the page.
   * @param {import("../messages.js").Values} [values]
   */
  constructor(kind, wording, values = {}) {
    super(t(wording, values));
    this.kind = kind;
    this.wording = wording;
    this.values = values;
  }
}

export const OUTDATED = phrase("The site has changed since this page was opened. Reload the page.");
const NO_NETWORK = phrase("The engine could not be fetched: there is no network connection.");

export const noNetwork = () => new Failure("download", NO_NETWORK);

/** @param {string | URL} url */
export const fileName = (url) => String(url).split("/").at(-1) ?? "";

/**
 * Fetches a file, or says why it cannot be used.
 * @param {string | URL} url
 * @param {RegExp | null} type What its MIME type must match, if the browser insists on one.
 * @param {RequestCache} cache
 */
export async function fetchOrExplain(url, type, cache) {
  const response = await fetch(url, { cache }).catch(() => {
    throw noNetwork();
  });
  const name = fileName(url);
  if (response.status === 404) {
    throw new Failure(
      "outdated",
      phrase(
        "The engine's file {name} is missing (404). The site has changed since this page was opened. Reload the page.",
      ),
      { name },
    );
  }
  if (!response.ok) {
    const cause = phrase("The engine could not be fetched: status {status} for {name}.");
    throw new Failure("download", cause, { status: response.status, name });
  }
  const sent = response.headers.get("Content-Type") ?? "none";
  if (type && !type.test(sent)) {
    const cause = phrase(
      "The server sends {name} with the wrong MIME type ({type}), so the engine cannot start.",
    );
    throw new Failure("download", cause, { name, type: sent });
  }
  return response;
}

/**
 * Browsers do not say why a script failed to load, so this fetches it again to see.
 * @param {string | URL} url
 * @returns {Promise<Failure>}
 */
export function explainScript(url) {
  const cause = phrase(
    "The engine could not start. The connection may have dropped, or this browser is too old.",
  );
  return fetchOrExplain(url, /(java|ecma)script/i, "reload").then(
    () => new Failure("download", cause),
    (failure) => failure,
  );
}
