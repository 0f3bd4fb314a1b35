// A deep link opens its target, and finds it again after a rename, a move or a slip in copying.

import { pagePicker } from "../editions/picks.js";
import { t } from "../messages.js";
import { readJson, root } from "./files.js";

// What a sentence leaves on the end of a link.
const PUNCTUATION = /[\s.,;:!?*_)\]}>'"’”»…。、）]+$/;

/** What the address points at on this page, if anything. */
export function findTarget() {
  const id = anchor(location);
  const entry = /^s\d+\./.test(id) && new URLSearchParams(location.search).get("entry");
  return entry ? document.getElementById(entry) : targetOf(location);
}

/** @param {{hash: string}} address */
export function targetOf(address) {
  const id = anchor(address);
  return document.getElementById(id) ?? document.getElementById(id.replace(PUNCTUATION, ""));
}

/** Opens the folds around it, and brings it to the top. @param {HTMLElement} target */
export function reveal(target) {
  for (let fold = target.closest("details"); fold; ) {
    fold.open = true;
    fold = fold.parentElement?.closest("details") ?? null;
  }
  // An entry opens on its workings, or on the answer that it once gave.
  target.closest(".tj-entry")?.querySelector("details")?.setAttribute("open", "");
  // Stands for :target, which follows neither a swapped page nor a mended link.
  document.querySelector("[data-landed]")?.removeAttribute("data-landed");
  target.setAttribute("data-landed", "");
  target.scrollIntoView();
}

/**
 * Where a rule or an entry that is not on this page has gone. Says so if it is nowhere.
 * @returns {Promise<URL | undefined>}
 */
export async function findElsewhere() {
  const given = anchor(location);
  const id = given.replace(PUNCTUATION, "");
  if (!looksLikeOurs(id)) return undefined;
  const asked = location.href;
  const edition = pagePicker()?.dataset.folder ?? "";
  /** @type {Record<string, Record<string, string>> | null} */
  const games = await readJson(edition.includes("/") ? `${edition}/anchors.json` : "anchors.json");
  if (!games || location.href !== asked) return undefined;
  const folder = location.pathname.slice(root.pathname.length).split("/")[0] ?? "";
  // Two games may share a rule id, so a link into one game never leads to another.
  const candidates = Object.hasOwn(games, folder) ? [games[folder]] : Object.values(games);
  for (const name of [given, id]) {
    const url = candidates.find((anchors) => anchors && Object.hasOwn(anchors, name))?.[name];
    if (url) return new URL(url, root);
  }
  if (Object.hasOwn(games, folder)) sayMissing(id);
  return undefined;
}

/** @param {{hash: string}} address */
function anchor({ hash }) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return "";
  }
}

/**
 * A rule's id has a dot and an entry's has a slash. A shared scenario starts with its version.
 * @param {string} id
 */
function looksLikeOurs(id) {
  return /[./]/.test(id) && !/^s\d+\./.test(id);
}

/** @param {string} id */
function sayMissing(id) {
  const notice = document.createElement("p");
  notice.className = "tj-notice tj-missing";
  notice.setAttribute("role", "status");
  notice.textContent = t(
    "This link leads to “{name}”, which is not on this site. Try the search.",
    { name: id.slice(0, 80) },
  );
  document.querySelector(".tj-missing")?.remove();
  document.querySelector(".md-content__inner")?.prepend(notice);
}
