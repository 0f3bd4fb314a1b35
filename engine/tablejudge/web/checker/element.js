// Defines <tablejudge-checker>. Every page loads this, so the rest waits for a reader's intent.

import { startSpare } from "../engine/spare.js";
import { t } from "../messages.js";
import { readJson } from "../page/files.js";
import { addressedDraft, isUnderWay, recallWork } from "./address.js";
import { panBoards } from "./boards/panning.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { Questions } from "./situations.js";

export class Checker extends HTMLElement {
  /** @type {import("./session.js").Session | undefined} */
  #session;
  /** The path of the page that this checker is on. */
  page = location.pathname;
  questions = new Questions(this, (source) => this.#session?.answer(source));

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const opener = target.closest(".tj-open, .tj-built :is(.tj-add, .tj-piece, .tj-mat)");
      if (target.closest(".tj-built .tj-flag")) this.#showDoubts();
      if (!(opener instanceof HTMLElement)) return;
      const { left, top, width, height } = opener.getBoundingClientRect();
      const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
      const tapped = opener.dataset.board ? { mat: opener, across, down } : undefined;
      this.#open({ asked: true, pick: opener.dataset.pick, tapped });
    });
  }

  connectedCallback() {
    this.page = location.pathname;
    addEventListener("popstate", this.#followAddress);
    this.questions.start();
    this.panBoards();
    const isWanted = "full" in this.dataset || addressedDraft(this) || isUnderWay(recallWork(this));
    if (isWanted) this.#open({});
  }

  disconnectedCallback() {
    removeEventListener("popstate", this.#followAddress);
    this.questions.stop();
    this.#session?.detach();
  }

  /** The session calls this: importing it would cost every page another file. */
  panBoards() {
    panBoards(this);
  }

  /** The open questions are in the page, so this needs no engine. */
  #showDoubts() {
    const first = this.querySelector(".tj-doubts :is(a, summary)");
    if (!(first instanceof HTMLElement)) return;
    for (const fold of [first.closest(".tj-minor"), first.closest(".tj-workings")]) {
      fold?.toggleAttribute("open", true);
    }
    first.focus({ preventScroll: true });
    first.scrollIntoView({ block: "center" });
  }

  /** Any change of fragment comes here too. Material swaps another page in a moment later. */
  #followAddress = () => {
    if (location.pathname === this.page && (this.#session || addressedDraft(this))) this.#open({});
  };

  /** @param {import("./types.js").Intent} intent */
  async #open(intent) {
    if (!this.#session) {
      this.dataset.engine = "loading";
      this.toggleAttribute("data-waiting", this.#isMisleading());
      // These travel beside the script that will ask for them.
      startSpare(import.meta.url);
      void readJson(this.dataset.index ?? "");
      try {
        const { Session } = await import("./session.js");
        this.#session ??= new Session(this);
      } catch {
        this.#offerReload();
        return;
      }
    }
    if (this.isConnected) this.#session.open(intent).then(() => this.#session?.answer(this));
  }

  /** Whether what the page was built with must stay hidden until the reader's scenario is drawn. */
  #isMisleading() {
    const work = recallWork(this);
    const isLeft = "full" in this.dataset ? isUnderWay(work) : work?.view.viewer;
    return Boolean(addressedDraft(this) || isLeft);
  }

  /** A browser remembers a module that failed, so only a reload can try again. */
  #offerReload() {
    const note = document.createElement("p");
    const retry = document.createElement("button");
    retry.className = "tj-button";
    retry.textContent = t("Try again");
    retry.addEventListener("click", () => location.reload());
    note.role = "alert";
    note.append(t("The checker's script did not arrive. Check your connection."), " ", retry);
    this.querySelector(".tj-invitation")?.replaceChildren(note);
    this.dataset.engine = "failed";
  }
}

ignoreDoubleTaps();
customElements.define("tablejudge-checker", Checker);
