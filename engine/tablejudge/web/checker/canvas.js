// Where the engine's HTML is drawn. After an edit, the parts below the screen wait for one frame.

import { morph } from "./morph.js";
import { showValues } from "./painting.js";

const PARTS = ".tj-inputs > *, .tj-outputs > *";

export class Canvas {
  #body;
  /** How to bring each waiting part up to date. @type {Map<Element, () => void>} */
  #owed = new Map();
  #frame = 0;

  /** @param {HTMLElement} body */
  constructor(body) {
    this.#body = body;
  }

  /**
   * @param {string} html
   * @param {boolean} isUrgent
   */
  draw(html, isUrgent) {
    const parts = isUrgent && !document.hidden ? [...this.#body.querySelectorAll(PARTS)] : [];
    const spared = parts.filter((p) => isBelowScreen(p) && !p.contains(document.activeElement));
    this.#owed = morph(this.#body, html, spared);
    cancelAnimationFrame(this.#frame);
    if (!this.#owed.size) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(() => this.#drawOwed(() => false));
    });
  }

  /** A shorter part above, or a scroll, may have brought a waiting part into sight. */
  fillScreen() {
    this.#drawOwed(isBelowScreen);
  }

  /** @param {(part: Element) => boolean} canWait */
  #drawOwed(canWait) {
    for (const [part, update] of this.#owed) {
      if (canWait(part)) continue;
      update();
      showValues(part);
      this.#owed.delete(part);
    }
  }
}

/** @param {Element} element */
function isBelowScreen(element) {
  return element.getBoundingClientRect().top > innerHeight;
}
