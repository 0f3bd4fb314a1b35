// The home page's search box, whole questions, and exact hits for a rule's id, number or title.

import { around } from "./theme.js";

const QUERY = 2; // the type of the theme's message to its search worker
const SMALL_WORDS = new Set(
  `a am an and are as at be but by can do does for from has have he her his how i if in is it its
  may me must my of on or our she so that the their them they this to we what when where which who
  why will with you your`.split(/\s+/),
);

export function sharpenSearch() {
  const field = document.querySelector("[data-md-component=search-query]");
  const results = document.querySelector(".md-search-result__list");
  for (const type of ["click", "input", "submit"]) {
    document.addEventListener(type, (event) => {
      const box = around(event, ".tj-search")?.querySelector("input");
      if (!box || (event instanceof InputEvent && event.isComposing)) return;
      event.preventDefault();
      handOver(box, field);
    });
  }
  if (!(field instanceof HTMLInputElement) || !results) return; // Zensical's search is its own

  // The theme listens for keys alone, so it would miss text that is pasted or dictated.
  field.addEventListener("input", () => field.dispatchEvent(new KeyboardEvent("keyup")));

  dropSmallWords();
  const observer = new MutationObserver(() => {
    raiseExactHits(results, field.value);
    observer.takeRecords();
  });
  observer.observe(results, { childList: true });
}

/**
 * @param {HTMLInputElement} box
 * @param {Element | null} field the theme's own
 */
function handOver(box, field) {
  if (!(field instanceof HTMLInputElement)) {
    document
      .querySelector(".md-search__button")
      ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return;
  }
  const toggle = document.getElementById("__search");
  if (toggle instanceof HTMLInputElement && !toggle.checked) toggle.click();
  field.value = box.value;
  box.value = "";
  field.focus();
  field.dispatchEvent(new Event("input"));
}

/**
 * The theme takes every word as a prefix, so the "a" of a question would match half the site.
 * It has no setting for this: the query is trimmed on its way to the search worker.
 */
function dropSmallWords() {
  const post = Worker.prototype.postMessage;
  /** @type {(this: Worker, message: any, ...rest: any[]) => void} */
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.type === QUERY && typeof message.data === "string") {
      const words = message.data.split(/\s+/);
      const kept = words.filter((/** @type {string} */ word) => !SMALL_WORDS.has(fold(word)));
      message = { ...message, data: kept.join(" ").trim() || message.data };
    }
    Reflect.apply(post, this, [message, ...rest]);
  };
}

/**
 * Puts first each rule that the query names: by itself the theme may rank 3.12 above 3.1, or a
 * question about a card above the card.
 * @param {Element} results
 * @param {string} query
 */
function raiseExactHits(results, query) {
  const dotted = query.toLowerCase().match(/[a-z0-9-]+(\.[a-z0-9-]+)+/)?.[0];
  const hits = [...results.querySelectorAll("a")].filter((link) => {
    const heading = link.querySelector("h2")?.textContent ?? "";
    const [, number, title, id] = heading.match(/^(\d+\.\d+) (.*) (\S+)$/) ?? [];
    return title && (dotted === number || dotted === id || fold(title) === fold(query));
  });
  for (const link of hits.reverse()) {
    const group = link.closest(".md-search-result__item");
    if (!group?.firstElementChild) continue;
    const alone = group.cloneNode();
    alone.appendChild(group.firstElementChild.cloneNode(true));
    alone.appendChild(link);
    results.prepend(alone);
    if (!group.querySelector("h2")) group.remove();
    // Enter follows the best score.
    link.firstElementChild?.setAttribute("data-md-score", `${Number.MAX_SAFE_INTEGER}`);
  }
}

/** @param {string} text */
function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
