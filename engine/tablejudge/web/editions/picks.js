// The edition that a reader picked for each game. Every page loads this much.

import { inOriginal, root } from "../page/files.js";
import { onEachPage } from "../page/theme.js";

const KEY = `tablejudge:editions:${inOriginal(root.pathname)}`;
/** Where storage is forbidden, a pick lasts as long as the script. @type {Record<string, string>} */
let unstored = {};

/** By game. One may be of an edition that the site no longer has. @returns {Record<string, string>} */
export function picks() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}"), ...unstored };
  } catch {
    return unstored;
  }
}

/** @param {string} game @param {string} edition */
export function pick(game, edition) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...picks(), [game]: edition }));
  } catch {
    unstored = { ...unstored, [game]: edition };
  }
}

/** The picker of a page that is of one edition. @returns {HTMLElement | null} */
export const pagePicker = () => document.querySelector("nav.tj-editions");

export function followEditions() {
  onEachPage(() => {
    if (document.querySelector(".tj-editions") || Object.keys(picks()).length) {
      import("./picker.js").then(({ arrive }) => arrive(), console.warn);
    }
  });
}
