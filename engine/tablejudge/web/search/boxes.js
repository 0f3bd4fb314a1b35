// The search boxes. Every page loads this much; the rest is fetched when a reader turns to one.

import { t } from "../messages.js";
import { root } from "../page/files.js";
import { around, onEachPage } from "../page/theme.js";

const BOX = ".tj-search input";
const PAGE = new URL("search/", root);
const DIALOG = `<form class="tj-search" role="search" autocomplete="off">
  <input type="search" autocapitalize="none" spellcheck="false">
  <button type="button" class="tj-search-button tj-search-close"></button></form>`;
const load = () => import("./session.js");

/** @type {(() => URL) | undefined} the address of what the dialog shows */
let dialogAddress;

export function offerSearch() {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "tj-finder md-typeset";
  dialog.setAttribute("aria-label", t("Search"));
  document.addEventListener("focusin", (event) => {
    if (around(event, BOX))
      load().then(
        ({ connect }) => connect(),
        () => {},
      );
  });
  for (const type of ["click", "input", "compositionend", "submit"]) {
    document.addEventListener(type, (event) => onBox(event, dialog));
  }
  document.addEventListener("keydown", (event) => {
    const isTyping = around(event, "input, textarea, select, [contenteditable]");
    if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      begin(dialog, "");
    } else if (event.key === "Escape" && dialog.open && !event.isComposing) {
      event.preventDefault(); // or the first press would only empty the box
      dialog.close();
    }
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || around(event, ".tj-search-close")) dialog.close();
  });
  addEventListener("popstate", () => {
    dialog.close();
    if (document.documentElement.dataset.tjPublished === undefined) matchAddress();
  });
  addEventListener("pageshow", (event) => event.persisted && matchAddress());
  onEachPage(startPage);
  // Any page takes `?q=`, as on other sites with this theme.
  const words = new URLSearchParams(location.search).get("q");
  if (words && !searchPage()) begin(dialog, words);
}

/** The dialog puts the search page into the history without loading it. */
function matchAddress() {
  if (location.pathname.startsWith(PAGE.pathname) !== Boolean(searchPage())) location.reload();
}

/** @returns {HTMLElement | null} */
function searchPage() {
  return document.querySelector(".tj-search-page");
}

function startPage() {
  const page = searchPage();
  const field = page?.querySelector("input");
  document.documentElement.toggleAttribute("data-tj-searching", Boolean(page));
  if (!page || !field || "started" in page.dataset) return;
  page.dataset.started = "";
  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  if (!field.value) field.focus();
  load().then(
    ({ searchOnPage }) => searchOnPage(page, field),
    () =>
      page.append(t("Search could not be loaded. Check the connection, and load the page again.")),
  );
}

/**
 * @param {Event} event
 * @param {HTMLDialogElement} dialog
 */
function onBox(event, dialog) {
  const box = around(event, ".tj-search")?.querySelector("input");
  if (!box || (event instanceof InputEvent && event.isComposing)) return;
  if (event.type === "submit") event.preventDefault();
  if (searchPage()?.contains(box)) return;
  if (event.type === "submit") {
    const address = (dialog.open && dialogAddress?.()) || new URL(PAGE);
    address.searchParams.set("q", box.value);
    dialog.close();
    follow(address);
  } else if (!dialog.contains(box)) {
    const words = box.value;
    box.value = "";
    box.blur(); // or closing the dialog would bring a phone's keyboard back
    begin(dialog, words);
  }
}

/**
 * At once, since a phone shows its keyboard only for a box that is focused during the tap.
 * @param {HTMLDialogElement} dialog
 * @param {string} words
 */
function begin(dialog, words) {
  const page = searchPage();
  if (!page && !dialog.firstChild) furnish(dialog);
  const field = (page ?? dialog).querySelector("input");
  if (!field) return;
  if (page || dialog.open) return field.focus();
  field.value = words;
  dialogAddress = undefined;
  dialog.showModal();
  load().then(
    ({ searchInDialog }) => {
      if (dialog.open && !dialogAddress) dialogAddress = searchInDialog(dialog, field);
    },
    () => location.assign(`${PAGE}?${new URLSearchParams({ q: field.value })}`),
  );
}

/** @param {HTMLDialogElement} dialog */
function furnish(dialog) {
  dialog.innerHTML = DIALOG;
  for (const name of ["placeholder", "aria-label"]) {
    dialog.querySelector("input")?.setAttribute(name, t("Rule, card or question"));
  }
  dialog.querySelector("button")?.append(t("Close"));
}

/**
 * As a link, so that the theme swaps the page in.
 * @param {URL} address
 */
function follow(address) {
  const link = document.body.appendChild(document.createElement("a"));
  link.href = address.href;
  link.click();
  link.remove();
}
