// Where the reader is, for a link to the same place in another edition or language.

import { findTarget } from "./deep-links.js";

/**
 * The id of the rule or the entry that is being read: the link's own, while it is on the screen.
 * @param {Element | null} bar The lowest thing that lies over the top of the page.
 */
export function inSight(bar) {
  const top = (/** @type {Element} */ mark) =>
    (mark.closest(".tj-entry, .tj-point") ?? mark).getBoundingClientRect().top;
  const target = findTarget();
  if (target && top(target) >= 0 && top(target) < innerHeight) return target.id;
  if (!scrollY) return "";
  const line = (bar?.getBoundingClientRect().bottom ?? 0) + 60;
  const marks = document.querySelectorAll(
    ".tj-rule[id], :is(.tj-entry, .tj-point)[open] > .tj-anchor:first-of-type",
  );
  const isShut = (/** @type {Element} */ mark) => mark.closest("details:not([open])");
  return [...marks].filter((mark) => !isShut(mark) && top(mark) < line).at(-1)?.id ?? "";
}
