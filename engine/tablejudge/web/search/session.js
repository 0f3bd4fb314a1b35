// A search in progress, on the search page or in the dialog, and the way back to it from a result.

import "../page/shared.js";
import { pagePicker, picks } from "../editions/picks.js";
import { root } from "../page/files.js";
import { around, onEachPage } from "../page/theme.js";
import { Results } from "./results.js";

export { connect } from "./client.js";

/** @import { Ask } from "./types.js" */

const PLACE = "tablejudge-search-place";
let inDialog = new AbortController();
let chosen = ""; // the address of the result that is being opened

// If a phone's keyboard goes down while a page loads, the theme gives it the old page's offset.
onEachPage(() => {
  const name = location.href === chosen && decodeURIComponent(location.hash.slice(1));
  chosen = "";
  if (name) document.getElementById(name)?.scrollIntoView();
});

/**
 * Draws the search that the page's address holds, and keeps the address current.
 * @param {HTMLElement} page
 * @param {HTMLInputElement} field
 */
export async function searchOnPage(page, field) {
  const given = new URLSearchParams(location.search);
  const place = recall();
  const start = {
    only: given.get("game") ?? undefined,
    from: given.get("from") ?? undefined,
    edition: given.get("edition") ?? undefined,
  };
  let timer = 0;
  // Safari refuses more than 100 changes of address in 10 seconds.
  const record = () =>
    page.isConnected && history.replaceState(history.state, "", addressOf(results.ask));
  const results = attach(page, field, { ...start, most: place?.most }, () => {
    clearTimeout(timer);
    timer = setTimeout(
      () => location.pathname === addressOf(results.ask).pathname && record(),
      120,
    );
  });
  page.addEventListener("submit", () => (results.links[0] ?? field).focus());
  page.addEventListener("click", (event) => {
    const link = around(event, "a");
    if (!link) return;
    record();
    remember(results, link);
  });
  if (field.value !== (given.get("q") ?? "")) record(); // typed while this was being fetched
  await results.draw();
  const link = place && results.links[place.number];
  if (!link) return;
  link.focus({ preventScroll: true });
  scrollBy(0, link.getBoundingClientRect().top - place.top);
}

/**
 * The page beneath keeps its address, until a link is followed: then Back leads to the search page.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLInputElement} field
 */
export function searchInDialog(dialog, field) {
  inDialog.abort();
  inDialog = new AbortController();
  const { signal } = inDialog;
  const folder = location.pathname.slice(root.pathname.length).split("/")[0];
  const results = attach(
    dialog,
    field,
    {
      from: folder || undefined,
      edition: picks()[folder ?? ""] ? undefined : pagePicker()?.dataset.shown,
    },
    () => dialog.scrollTo(0, 0),
    signal,
  );
  dialog.addEventListener(
    "click",
    (event) => {
      const link = around(event, "a");
      if (!link || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
      const url = new URL(link.getAttribute("href") ?? "");
      const isHere = url.origin + url.pathname === location.origin + location.pathname;
      history.replaceState({ ...history.state, x: scrollX, y: scrollY }, "");
      history.pushState(null, "", addressOf(results.ask));
      remember(results, link);
      dialog.close();
      if (!isHere) return;
      // The theme would see no change of page, and the browser no jump within one.
      event.preventDefault();
      event.stopPropagation();
      history.pushState(null, "", url.pathname);
      location.replace(url);
    },
    { signal },
  );
  dialog.addEventListener("close", () => dialog.open || inDialog.abort(), { signal });
  signal.addEventListener("abort", () => results.element.remove());
  results.draw();
  return () => addressOf(results.ask);
}

/**
 * @param {HTMLElement} frame
 * @param {HTMLInputElement} field
 * @param {Partial<Ask>} start
 * @param {() => void} changed
 * @param {AbortSignal} [signal]
 */
function attach(frame, field, start, changed, signal) {
  const results = new Results(field, start, changed);
  frame.append(results.element);
  // Japanese and Chinese are typed as sounds, which are no query until the reader picks the words.
  // A phone composes other languages too, and those are searched for as they are typed.
  const waits = /^(ja|zh)\b/.test(document.documentElement.lang);
  const typed = (/** @type {Event} */ event) => {
    const isUnsettled = waits && event instanceof InputEvent && event.isComposing;
    if (!isUnsettled) results.change({ words: field.value });
  };
  for (const type of ["input", "compositionend"]) field.addEventListener(type, typed, { signal });
  frame.addEventListener("keydown", (event) => results.onKey(event), { signal });
  return results;
}

/** @param {Ask} ask */
function addressOf({ words, only, from, edition }) {
  const url = new URL("search/", root);
  for (const [key, value] of Object.entries({ q: words, game: only, from, edition })) {
    if (value) url.searchParams.set(key, value);
  }
  return url;
}

/**
 * @param {Results} results
 * @param {HTMLElement} link
 */
function remember(results, link) {
  const number = results.links.indexOf(/** @type {HTMLAnchorElement} */ (link));
  chosen = link.getAttribute("href") ?? "";
  const { top } = link.getBoundingClientRect();
  try {
    sessionStorage.setItem(
      PLACE + location.search,
      JSON.stringify({ number, top, most: results.ask.most }),
    );
  } catch {
    // With storage blocked, Back leads to the top of the results.
  }
}

/** @returns {{number: number, top: number, most: number} | null} */
function recall() {
  try {
    const place = sessionStorage.getItem(PLACE + location.search);
    sessionStorage.removeItem(PLACE + location.search);
    return JSON.parse(place ?? "null");
  } catch {
    return null;
  }
}
