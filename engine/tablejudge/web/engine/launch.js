// The script that every page loads. It is no module, because a browser refuses modules on a page
// opened from disk, or sent with the wrong type, and something has to tell the reader so.

import { t } from "../messages.js";
import mainName from "../page/main.js?url";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const main = new URL(mainName, script.src);
  document.documentElement.dataset.tablejudge ??= script.src;

  async function findCause() {
    if (main.protocol === "file:") {
      return t(
        "This page was opened from disk, where browsers do not run the checker. Open it from a web server.",
      );
    }
    const response = await fetch(main).catch(() => null);
    if (!response) return t("The checker could not be fetched: there is no network connection.");
    if (!response.ok)
      return t("The checker could not be fetched: status {status}.", { status: response.status });
    const type = response.headers.get("Content-Type") ?? "none";
    return /(java|ecma)script/i.test(type)
      ? t(
          "The checker could not start. The connection may have dropped, or this browser is too old.",
        )
      : t(
          "The server sends scripts with the wrong MIME type ({type}), so the checker cannot start.",
          { type },
        );
  }

  /** @param {string} cause */
  function showCause(cause) {
    for (const checker of document.querySelectorAll("tablejudge-checker")) {
      if (checker.querySelector(".tj-unavailable")) continue;
      const retry = document.createElement("button");
      retry.type = "button";
      retry.className = "tj-button";
      retry.textContent = t("Try again");
      retry.addEventListener("click", () => location.reload());
      const note = document.createElement("p");
      note.className = "tj-unavailable";
      note.append(`${cause} `, retry);
      checker.setAttribute("data-engine", "failed");
      (checker.querySelector(".tj-invitation") ?? checker).append(note);
    }
  }

  import(main.href).catch(async (error) => {
    console.warn(error);
    const cause = await findCause();
    showCause(cause);
    // The theme swaps pages in without loading this script again.
    const swaps = new MutationObserver(() => showCause(cause));
    swaps.observe(document.body, { childList: true, subtree: true });
  });
})();
