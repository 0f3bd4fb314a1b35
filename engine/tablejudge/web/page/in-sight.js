// Where the reader is, for a link to the same place in another edition or language.

import { recallWork } from "../checker/address.js";
import { findTarget } from "./deep-links.js";

/** @import { Checker } from "../checker/element.js" */

/** The answer on the screen whose table the reader has changed, if there is one. */
export function editInSight() {
  const edited = [...document.querySelectorAll("tablejudge-checker[data-edited]")].find(isOnScreen);
  const draft = edited && recallWork(/** @type {Checker} */ (edited))?.draft;
  return draft ? { draft, entry: edited.getAttribute("data-entry") ?? "" } : undefined;
}

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return !element.closest("details:not([open])") && bottom > 0 && top < innerHeight;
}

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
