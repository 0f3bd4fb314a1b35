// A spoiler shows its words once it is tapped. One that is a whole entry shows its answer too.

import { t } from "../messages.js";
import { around } from "./theme.js";

const SHUT = ".tj-spoiler[role]";

export function revealSpoilers() {
  document.documentElement.style.setProperty("--tj-printed-spoiler", JSON.stringify(t("Spoiler")));
  document.addEventListener("click", reveal, true);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") reveal(event);
  });
}

/** @param {UIEvent} event */
function reveal(event) {
  // A key cannot aim within a question, so its first press shows what the question hides.
  const control = around(event, "summary");
  const isAimed = event.detail > 0 && !control?.closest("[data-spoiler]");
  const spoiler = around(event, SHUT) ?? (isAimed ? null : control?.querySelector(SHUT));
  if (!(spoiler instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  for (const name of ["role", "aria-label"]) spoiler.removeAttribute(name);
  spoiler.firstElementChild?.removeAttribute("hidden");
  spoiler.tabIndex = -1;
  if (!control) spoiler.focus({ preventScroll: true }); // a screen reader reads on from here
  const entry = spoiler.closest("[data-spoiler]");
  entry?.removeAttribute("data-spoiler");
  if (entry instanceof HTMLDetailsElement) entry.open = true;
}
