// The language switcher keeps the reader's rule, search and scenario. Without it, it keeps the page.

import "../page/shared.js";
import { pagePicker } from "../editions/picks.js";
import { t } from "../messages.js";
import { root } from "../page/files.js";
import { editInSight, inSight } from "../page/in-sight.js";
import { around } from "../page/theme.js";
import { mayBeOffline } from "./menu.js";

/** @param {HTMLDetailsElement} menu It is in the header, which outlasts a page. */
export function keepPlaceAcross(menu) {
  const links = [...menu.querySelectorAll("a")].filter((link) => "root" in link.dataset);
  const aim = () => {
    const place = placeHere();
    for (const link of links) link.href = new URL(place, rootOf(link)).href;
  };
  aim();
  for (const type of ["click", "auxclick", "contextmenu"]) menu.addEventListener(type, aim);
  menu.addEventListener("toggle", () => menu.querySelector("[role=alert]")?.remove());
  document.addEventListener("click", (event) => {
    if (!around(event, ".tj-languages")) menu.open = false;
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
  for (const type of ["pagehide", "popstate"]) addEventListener(type, () => (menu.open = false));
  menu.addEventListener("click", (event) => {
    const link = links.find((each) => each === event.target);
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
    if (!link.dataset.root) {
      event.preventDefault();
      menu.open = false;
    } else if (mayBeOffline()) {
      event.preventDefault();
      void crossIfThere(link, menu.querySelector("ul"), "li");
    }
  });
}

/** @param {HTMLElement} link */
const rootOf = (link) => new URL(link.dataset.root ?? "", root);

/** The address of what is on the screen, from the site's root. */
function placeHere() {
  const page = `./${location.pathname.slice(root.pathname.length)}`;
  if (document.querySelector("tablejudge-checker[data-full]")) {
    return page + location.search + location.hash;
  }
  const given = new URLSearchParams(location.search);
  const edit = editInSight();
  if (edit) given.set("entry", edit.entry);
  // A link's scenario stays in the address until its checker has opened it.
  const isUnopened = given.has("entry") && location.hash.slice(1);
  const anchor =
    edit?.draft || isUnopened || inSight(pagePicker() ?? document.querySelector(".md-header"));
  return page + (given.size ? `?${given}` : "") + (anchor ? `#${anchor}` : "");
}

/**
 * With no signal, a language that is not saved would be the browser's page of failure.
 * @param {HTMLAnchorElement} link
 * @param {Element | null} holder of the note that says so
 * @param {string} tag the note's
 */
export async function crossIfThere(link, holder, tag) {
  const listed = document.querySelector(`.tj-languages [data-root][hreflang="${link.hreflang}"]`);
  if (!(listed instanceof HTMLAnchorElement)) return location.assign(link.href);
  const theirs = rootOf(listed).href;
  const registration = await navigator.serviceWorker?.getRegistration(theirs);
  const isThere =
    registration?.scope === theirs ||
    (await fetch(theirs, { cache: "no-store" }).catch(() => false));
  if (isThere) return location.assign(link.href);
  const note = Object.assign(document.createElement(tag), { role: "alert" });
  note.textContent = t("There is no signal, and {language} is not saved on this device.", {
    language: listed.text,
  });
  holder?.querySelector("[role=alert]")?.remove();
  holder?.append(note);
}
