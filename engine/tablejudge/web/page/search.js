// The home page's search box, and exact hits for a rule's id or number.

import { around } from "./theme.js";

export function sharpenSearch() {
  const field = document.querySelector("[data-md-component=search-query]");
  const results = document.querySelector(".md-search-result__list");
  if (!(field instanceof HTMLInputElement) || !results) return;

  for (const type of ["click", "input", "submit"]) {
    document.addEventListener(type, (event) => {
      const box = around(event, ".tj-search")?.querySelector("input");
      if (!box || (event instanceof InputEvent && event.isComposing)) return;
      event.preventDefault();
      handOver(box, field);
    });
  }
  // The theme listens for keys alone, so it would miss text that is pasted or dictated.
  field.addEventListener("input", () => field.dispatchEvent(new KeyboardEvent("keyup")));

  const observer = new MutationObserver(() => {
    raiseExactHits(results, field.value);
    observer.takeRecords();
  });
  observer.observe(results, { childList: true });
}

/**
 * @param {HTMLInputElement} box
 * @param {HTMLInputElement} field the theme's own
 */
function handOver(box, field) {
  const toggle = document.getElementById("__search");
  if (toggle instanceof HTMLInputElement && !toggle.checked) toggle.click();
  field.value = box.value;
  box.value = "";
  field.focus();
  field.dispatchEvent(new Event("input"));
}

/**
 * The theme takes each word as a prefix, so by itself it may rank 3.12 above 3.1.
 * @param {Element} results
 * @param {string} query
 */
function raiseExactHits(results, query) {
  const name = query.toLowerCase().match(/[a-z0-9-]+(\.[a-z0-9-]+)+/)?.[0];
  if (!name) return;
  for (const link of [...results.querySelectorAll("a")].reverse()) {
    const title = link.querySelector("h2")?.textContent ?? "";
    const group = link.closest(".md-search-result__item");
    if (group && (link.hash === `#${name}` || title.startsWith(`${name} `))) {
      group.firstElementChild?.after(link);
      results.prepend(group);
      // Enter follows the best score.
      link.firstElementChild?.setAttribute("data-md-score", "Infinity");
    }
  }
}
