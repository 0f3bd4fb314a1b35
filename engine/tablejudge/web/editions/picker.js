// Picking an edition keeps the reader's rule, and the site's ways into a game then follow the pick.

import "../page/shared.js";
import { t } from "../messages.js";
import { readJson, root } from "../page/files.js";
import { editInSight, inSight } from "../page/in-sight.js";
import { around } from "../page/theme.js";
import { pagePicker, pick, picks } from "./picks.js";

/** @typedef {{id: string, editions?: {id: string, url: string}[]}} Game */

const CHOICE = ".tj-editions a[data-edition]";
const DOORS = ["", "faq/", "checker/"]; // every edition has these

// Before the theme reads the link, and before a new tab or "copy link" does.
for (const type of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(type, onChoice, true);
}

export function arrive() {
  const picker = pagePicker();
  if (picker) {
    followAddress(picker);
    offerOwn(picker);
  }
  if (Object.keys(picks()).length) void redirectDoors(picker);
}

/** @param {Event} event */
function onChoice(event) {
  const link = around(event, CHOICE);
  const picker = around(event, ".tj-editions");
  if (!(link instanceof HTMLAnchorElement) || !picker) return;
  const { edition = "" } = link.dataset;
  if (event.type === "click") pick(picker.dataset.game ?? "", edition);
  if (picker !== pagePicker()) return;
  if (edition === picker.dataset.shown && event.type === "click") {
    event.preventDefault();
    event.stopPropagation();
    return arrive();
  }
  const isChecker = document.querySelector("tablejudge-checker[data-full]");
  const table = isChecker ? location.hash : editInSight()?.draft;
  link.dataset.page ??= link.pathname;
  // The other edition may lack the answer that was changed, so its checker takes the table.
  link.href = table ? new URL(`${link.dataset.folder}/checker/`, root).href : link.dataset.page;
  link.search = table ? `${new URLSearchParams({ edition })}` : "";
  link.hash = table || inSight(picker);
}

/** `?edition=` leads there, but is no pick: the link may be someone else's. @param {HTMLElement} picker */
function followAddress(picker) {
  const wanted = new URLSearchParams(location.search).get("edition");
  if (!wanted || wanted === picker.dataset.shown) return;
  const link = choice(picker, wanted);
  if (link) return location.replace(link.pathname + location.search + location.hash);
  const notice = Object.assign(document.createElement("p"), {
    className: "tj-notice",
    role: "status",
  });
  notice.textContent = t("This site has no edition “{edition}”.", { edition: wanted.slice(0, 40) });
  picker.after(notice);
}

/** @param {HTMLElement} picker */
function offerOwn(picker) {
  picker.querySelector(".tj-own-edition")?.remove();
  const own = choice(picker, picks()[picker.dataset.game ?? ""]);
  if (!own || own.dataset.edition === picker.dataset.shown) return;
  const way = /** @type {HTMLAnchorElement} */ (own.cloneNode());
  way.className = "tj-own-edition";
  way.textContent = t("You picked {edition}. See this in your edition", { edition: own.text });
  picker.append(way);
}

/** The game's tab, and the ways in from pages that are not its own. @param {HTMLElement | null} picker */
async function redirectDoors(picker) {
  /** @type {Game[]} */
  const games = (await readJson("tablejudge.json"))?.games ?? [];
  for (const { id, editions = [] } of games) {
    const own = editions.find((edition) => edition.id === picks()[id]);
    if (!own) continue;
    const others = picker?.dataset.game === id ? "" : ", .md-nav a, .tj-game a:not([data-edition])";
    const doors = new Map(
      editions.flatMap(({ url }) => DOORS.map((door) => [new URL(url + door, root).href, door])),
    );
    for (const link of document.querySelectorAll(`.md-tabs a${others}`)) {
      const door = link instanceof HTMLAnchorElement ? doors.get(link.href) : undefined;
      if (door !== undefined) link.setAttribute("href", new URL(own.url + door, root).href);
    }
    const card = document.querySelector(`.tj-game .tj-editions[data-game="${id}"]`);
    card?.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (card) choice(card, own.id)?.setAttribute("aria-current", "true");
  }
}

/** @param {Element} picker @param {string | undefined} edition */
function choice(picker, edition) {
  return [...picker.querySelectorAll("a")].find(
    (link) => edition && link.dataset.edition === edition,
  );
}
