// "Copy link" beside a rule or an entry. Without a clipboard it is an ordinary link.

import { t } from "../messages.js";
import { around } from "./theme.js";

export function copyLinks() {
  document.addEventListener(
    "click",
    async (event) => {
      const link = around(event, "a.tj-copy");
      if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      link.setAttribute("aria-live", "polite");
      link.dataset.label ??= link.textContent ?? "";
      try {
        await navigator.clipboard.writeText(link.href);
        link.textContent = t("Link copied");
      } catch {
        history.replaceState(history.state, "", link.href);
        link.textContent = t("Copy it from the address bar");
      }
      setTimeout(() => {
        link.removeAttribute("aria-live");
        link.textContent = link.dataset.label ?? "";
      }, 3000);
    },
    true,
  );
}
