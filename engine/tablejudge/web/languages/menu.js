// The switcher's script is fetched when its list is opened. The links wait for it, or for its failure.

import { around } from "../page/theme.js";

/** Whether a link to another language may lead to nothing. */
export const mayBeOffline = () => Boolean(navigator.serviceWorker?.controller) || !navigator.onLine;

export function offerLanguages() {
  const menu = document.querySelector("details.tj-languages");
  if (!(menu instanceof HTMLDetailsElement)) return;
  const start = () => {
    menu.ariaBusy = "true";
    import("./switcher.js")
      .then(({ keepPlaceAcross }) => keepPlaceAcross(menu), console.warn)
      .then(() => (menu.ariaBusy = null));
  };
  if (menu.open) start();
  else menu.addEventListener("click", start, { once: true });
  document.addEventListener("click", (event) => {
    const link = around(event, "article a[hreflang][target=_self]");
    if (!(link instanceof HTMLAnchorElement) || !mayBeOffline()) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    import("./switcher.js").then(
      ({ crossIfThere }) => crossIfThere(link, link.parentElement, "span"),
      () => location.assign(link.href),
    );
  });
}
