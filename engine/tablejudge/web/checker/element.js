// Defines <tablejudge-checker>. Every page loads this, so the rest waits for a reader's intent.

/** @typedef {import("./session.js").Session} Session */

/** Where an unfinished edit of a published entry is kept while the tab lives. */
export const storageKey = (/** @type {HTMLElement} */ element) =>
  `tablejudge:${element.dataset.entry}:${element.dataset.scenario}`;

/** The scenario that the address holds for this element, if any. */
export function addressedDraft(/** @type {HTMLElement} */ element) {
  const fragment = location.hash.slice(1);
  if ("full" in element.dataset) {
    return fragment && !document.getElementById(fragment) ? fragment : null;
  }
  const entry = new URLSearchParams(location.search).get("entry");
  return entry === element.dataset.entry && /^s\d+\./.test(fragment) ? fragment : null;
}

export function storedDraft(/** @type {HTMLElement} */ element) {
  try {
    return sessionStorage.getItem(storageKey(element));
  } catch {
    return null; // the browser may forbid storage
  }
}

class Checker extends HTMLElement {
  /** @type {Session | undefined} */
  #session;

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const opener = target.closest(".tj-open, .tj-built .tj-add, .tj-built .tj-piece");
      if (opener instanceof HTMLElement) this.#open({ asked: true, pick: opener.dataset.pick });
    });
  }

  connectedCallback() {
    this.querySelector(".tj-open")?.removeAttribute("onclick");
    const asked = this.dataset.engine === "failed"; // tapped before this script came
    if (asked || "full" in this.dataset || addressedDraft(this) || storedDraft(this)) {
      this.#open({ asked });
    }
  }

  disconnectedCallback() {
    this.#session?.detach();
  }

  /** @param {import("./session.js").Intent} intent */
  async #open(intent) {
    const note = /** @type {HTMLElement} */ (this.querySelector(".tj-no-script"));
    note.hidden = true;
    if (!this.#session) {
      this.dataset.engine = "loading";
      try {
        const { Session } = await import("./session.js");
        this.#session ??= new Session(this);
      } catch {
        // A browser remembers a module that failed, so only a reload can try again.
        this.dataset.engine = "failed";
        note.replaceChildren(
          "The checker's script did not arrive. Check your connection. ",
          Object.assign(document.createElement("button"), {
            className: "tj-button",
            textContent: "Try again",
            onclick: () => location.reload(),
          }),
        );
        note.role = "alert";
        note.hidden = false;
        return;
      }
    }
    if (this.isConnected) this.#session.open(intent);
  }
}

customElements.define("tablejudge-checker", Checker);
