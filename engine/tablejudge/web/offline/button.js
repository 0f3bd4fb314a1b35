// <tablejudge-offline>: "Save for offline". Nothing is registered or fetched until it is pressed.

import "../page/shared.js";
import { t } from "../messages.js";

const ROOT = new URL("../../", import.meta.url).href;
// Each of a site's languages is saved by itself.
const language = document.querySelector(".tj-languages [aria-current]")?.textContent;
// Translators: {language} is the language's name in itself, such as "Deutsch".
const SAVE = language ? t("Save for offline ({language})", { language }) : t("Save for offline");
const SAVED = language
  ? t(
      "Saved: this language ({language}) works with no signal. Each other language is saved from its own pages.",
      { language },
    )
  : t("Saved: the whole site works with no signal.");
const REMOVE = t(
  "Remove the offline copy? You will need a signal to use this site, or to save it again.",
);
const MAY_GO = t(
  "Your browser may drop this copy when it needs the room, and Safari does after seven days without a visit. Check here before you play.",
);

/** What every such element shows. It outlives them, since pages change while a save goes on. */
let shown = { state: "idle", message: "", progress: 0 };

/** @param {string} state */
function show(state, message = "", progress = 0) {
  shown = { state, message, progress };
  for (const element of document.querySelectorAll("tablejudge-offline")) {
    if (element instanceof OfflineButton) element.draw();
  }
}

async function savedCopy() {
  const registration = await navigator.serviceWorker?.getRegistration(ROOT).catch(() => undefined);
  const ours = registration?.active?.scriptURL.startsWith(`${ROOT}tablejudge-offline.js`);
  // A browser may drop the files and keep their worker.
  const stores = ours ? await caches.keys().catch(() => []) : [];
  const hasFiles = stores.some((name) => name.startsWith(`tablejudge-offline ${ROOT} `));
  return hasFiles ? registration : undefined;
}

/** @param {boolean | undefined} isLasting Whether the browser has promised to keep the copy. */
const showSaved = (isLasting) => show("saved", isLasting ? SAVED : `${SAVED} ${MAY_GO}`);

/** @param {"persist" | "persisted"} question */
const askStorage = (question) => navigator.storage?.[question]?.().catch(() => false);

async function press() {
  if (shown.state === "saving") return;
  const registration = await savedCopy();
  if (registration && !confirm(REMOVE)) return;
  show("saving", registration ? t("Removing…") : t("Saving…"));
  const installer = await import("./installer.js").catch(() => null);
  if (!installer) {
    return show(
      "failed",
      t("Not saved: there is no network connection; reload the page when there is."),
    );
  }
  const { save, remove, explain } = installer;
  try {
    if (registration) {
      await remove(registration);
      show("idle", t("The saved copy was removed."));
    } else {
      await save(ROOT, (progress) => show("saving", t("Saving…"), progress));
      showSaved(await askStorage("persisted"));
      // Firefox asks the reader, who may never answer.
      if ((await askStorage("persist")) && shown.state === "saved") showSaved(true);
    }
  } catch (error) {
    show("failed", explain(error));
  }
}

class OfflineButton extends HTMLElement {
  #button = Object.assign(document.createElement("button"), { type: "button", onclick: press });
  #bar = document.createElement("progress");
  #status = document.createElement("span");

  async connectedCallback() {
    this.#button.className = "md-button tj-offline-button";
    this.#bar.ariaLabel = t("Saved so far");
    this.#status.className = "tj-offline-status";
    this.#status.setAttribute("role", "status");
    this.replaceChildren(this.#button, " ", this.#bar, " ", this.#status);
    this.draw();
    if (!(await savedCopy())) return;
    const isLasting = await askStorage("persisted");
    if (shown.state === "idle") showSaved(isLasting);
  }

  draw() {
    const { state, message, progress } = shown;
    this.dataset.state = state;
    this.#button.textContent = state === "saved" ? t("Remove the offline copy") : SAVE;
    this.#button.ariaDisabled = String(state === "saving");
    this.#bar.hidden = state !== "saving";
    this.#bar.value = progress;
    if (this.#status.textContent !== message) this.#status.textContent = message;
  }
}

customElements.define("tablejudge-offline", OfflineButton);
