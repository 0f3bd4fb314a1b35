// Where a reader's work is kept. A draft is a link's fragment, which only Python reads.

import { inOriginal } from "../page/files.js";

/** The draft that the address holds for this checker, if any. @param {HTMLElement} checker */
export function addressedDraft(checker) {
  const fragment = location.hash.slice(1);
  if ("full" in checker.dataset) {
    return fragment && !document.getElementById(fragment) ? fragment : null;
  }
  const entry = new URLSearchParams(location.search).get("entry");
  return entry === checker.dataset.entry && /^s\d+\./.test(fragment) ? fragment : null;
}

/** Where storage is forbidden or full, work lasts as long as the script. @type {Map<string, string>} */
const unstored = new Map();

/**
 * How the reader left this checker, earlier in this tab.
 * @param {import("./element.js").Checker} checker
 * @returns {import("./types.js").Work | null}
 */
export function recallWork(checker) {
  const key = storageKey(checker);
  try {
    return JSON.parse(unstored.get(key) ?? sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {import("./element.js").Checker} checker
 * @param {import("./types.js").Work} work
 */
export function storeWork(checker, work) {
  const [key, text] = [storageKey(checker), JSON.stringify(work)];
  try {
    sessionStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let reloaded = arrival?.type === "reload" ? location.href : null;

/**
 * The address follows an edit a moment later, so a reload may bring back the draft before it.
 * @param {HTMLElement} checker
 * @param {import("./types.js").Work} work
 */
export function mendAddress(checker, { draft, past }) {
  if (!("full" in checker.dataset)) return;
  const isBehind = location.href === reloaded && past.at(-1)?.draft === addressedDraft(checker);
  reloaded = null;
  if (isBehind && draft) history.replaceState(history.state, "", `#${draft}`);
}

/** Whether the page as built is not what the reader left. @param {import("./types.js").Work | null} work */
export function isUnderWay(work) {
  return Boolean(work?.draft || work?.view.viewer || work?.isSaving || work?.typed?.length);
}

/** @param {import("./element.js").Checker} checker */
function storageKey({ dataset, page }) {
  return `tablejudge:work:${dataset.entry ? `${dataset.entry}:${dataset.scenario}` : inOriginal(page)}`;
}
