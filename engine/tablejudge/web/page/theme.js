// What we need from the theme, and what it leaves out for keyboards and screen readers.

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

export function mendTheme() {
  const names = { ".md-search": "Search", ".md-progress": "Loading the page" };
  for (const [selector, name] of Object.entries(names)) {
    document.querySelector(selector)?.setAttribute("aria-label", name);
  }
  // On a narrow screen these two are the only way to the menu and to search.
  for (const [toggle, name] of Object.entries({ __drawer: "Menu", __search: "Search" })) {
    const label = document.querySelector(`label.md-header__button[for=${toggle}]`);
    label?.setAttribute("tabindex", "0");
    label?.setAttribute("title", name);
  }
  onEachPage(() => {
    for (const scroller of document.querySelectorAll(".md-typeset__scrollwrap")) {
      if (scroller.scrollWidth > scroller.clientWidth) scroller.setAttribute("tabindex", "0");
    }
  });
}
