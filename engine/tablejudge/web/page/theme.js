// What we need from the theme, and what it leaves out for keyboards and screen readers.

import { t } from "../messages.js";

/**
 * Calls back now, and after each instant navigation.
 * @param {() => void} callback
 */
export function onEachPage(callback) {
  const pages = Reflect.get(window, "document$");
  if (pages) pages.subscribe(callback);
  else callback();
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * The link that a click follows in this tab, if any.
 * @param {MouseEvent} event
 */
export function plainLink(event) {
  const link = around(event, "a[href]:not([target], [download])");
  const isModified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  return !event.defaultPrevented && !isModified && link instanceof HTMLAnchorElement ? link : null;
}

export function mendTheme() {
  document.querySelector(".md-progress")?.setAttribute("aria-label", t("Loading the page"));
  onEachPage(() => {
    for (const scroller of document.querySelectorAll(".md-typeset__scrollwrap")) {
      if (scroller.scrollWidth > scroller.clientWidth) scroller.setAttribute("tabindex", "0");
    }
  });
}
