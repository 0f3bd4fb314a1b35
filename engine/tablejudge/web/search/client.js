// The search worker as the page sees it. Nothing is fetched until it is first wanted.

import { picks } from "../editions/picks.js";
import { root } from "../page/files.js";
import workerName from "./search-worker.js?url";

/** @import { Ask, Reply } from "./types.js" */

/** @type {((ask: Ask) => Promise<Reply>) | undefined} */
let asking;

/** Starts fetching, unless it has started. After a failure it starts afresh. */
export function connect() {
  asking ??= start();
  return asking;
}

function start() {
  const worker = new Worker(new URL(workerName, import.meta.url), {
    type: "module",
    name: "search",
  });
  /** @type {((reply: Reply) => void)[]} */
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  const loaded = fetch(new URL("search/index.json", root))
    .then((response) => (response.ok ? response.text() : Promise.reject(response.status)))
    .then((index) => worker.postMessage([index, document.documentElement.lang]));
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    loaded.catch(reject);
  });
  failure.catch(() => {
    worker.terminate();
    asking = undefined;
  });
  return async (/** @type {Ask} */ ask) => {
    await loaded;
    worker.postMessage({ ...ask, picks: picks() });
    return Promise.race([failure, new Promise((resolve) => waiting.push(resolve))]);
  };
}
