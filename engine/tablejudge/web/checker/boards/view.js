// Keeps a board in the reader's view: as the checker opens, and as a tap leads away from it.

import { bringIntoView, focus } from "../painter.js";
import { topOf } from "../sight.js";

/**
 * Notes where a built board is. What it gives puts the live one there, with the focus on it.
 * @param {import("../types.js").Intent["tapped"]} tapped
 * @param {HTMLElement} body
 */
export function holdBoard(tapped, body) {
  if (!tapped?.mat.isConnected) return () => {};
  const { mat, across, down } = tapped;
  const top = topOf(mat);
  return () => {
    const live = body.querySelector(`.tj-mat[data-board="${mat.dataset.board}"]`);
    if (!(live instanceof HTMLElement)) return;
    scrollBy({ top: topOf(live) - top, behavior: "instant" });
    bringIntoView(live, "nearest");
    const [x, y] = [across * live.offsetWidth, down * live.offsetHeight];
    const pane = live.parentElement ?? live;
    pane.scrollLeft = Math.max(1, x - pane.clientWidth / 2); // at 0 it would be panned afresh
    const spots = [.../** @type {NodeListOf<HTMLElement>} */ (live.querySelectorAll(".tj-spot"))];
    const far = (/** @type {HTMLElement} */ at) => Math.hypot(at.offsetLeft - x, at.offsetTop - y);
    spots.sort((one, other) => far(one) - far(other));
    for (const spot of spots) spot.tabIndex = spot === spots[0] ? 0 : -1;
    spots[0]?.focus({ preventScroll: true, focusVisible: false });
    bringIntoView(spots[0] ?? null, "nearest"); // the board may be taller than the screen
  };
}

/**
 * @param {HTMLElement} body
 * @param {string} key That of the zone's form.
 */
export function showZone(body, key) {
  const head = body.querySelector(`.tj-zone > [data-fold="${CSS.escape(key)}"]`);
  const zone = head?.parentElement ?? null;
  bringIntoView(zone, "nearest");
  focus(head);
  // A finger gets no focus ring, and several zones may be in sight.
  const outline = "3px solid var(--tj-action)";
  zone?.animate({ outline: [outline, outline], outlineOffset: ["-3px", "-3px"] }, 1500);
}
