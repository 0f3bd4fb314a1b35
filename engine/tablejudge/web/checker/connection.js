// A checker's line to the engine, and to the game's index file that names it.

import { engineFor } from "../engine/client.js";
import { t } from "../messages.js";
import { readJson, root } from "../page/files.js";
import styleName from "./editor.css?url";
import { houseReadings } from "./house.js";

/** @type {Promise<void> | undefined} */
let styled;

export class Connection {
  /** @type {any} The game's index file. */
  index;
  /** @type {import("../engine/client.js").Engine | undefined} */
  engine;
  #address;
  /** @type {object | undefined} What Python says, on a page that is not in English. */
  #language;

  /** @param {string} index The index file's address, from the site's root. */
  constructor(index) {
    this.#address = index;
  }

  /** Rejects with a sentence for the reader. */
  async prepare() {
    loadStyle().catch(() => {}); // `ask` reports it
    this.index ??= await readJson(this.#address);
    const { language } = this.index ?? {};
    if (language) this.#language ??= await readJson(language);
    if (!this.index || (language && !this.#language)) {
      throw new Error(
        t("The checker's files could not be fetched. Check your connection, or reload the page."),
      );
    }
    this.engine ??= engineFor(this.index.engine);
    return this.engine;
  }

  /**
   * @param {object} request
   * @param {{extra?: boolean}} [needs]
   */
  async ask(request, needs) {
    const engine = await this.prepare();
    const { game, edition } = this.index;
    const named = { ...request, game, edition, house: houseReadings(game) };
    const [reply] = await Promise.all([engine.ask(named, needs), loadStyle()]);
    if (reply.needs !== "site") return reply;
    const site = { root: root.href, index: this.index, language: this.#language };
    return engine.ask({ ...named, site }, needs);
  }

  /** @param {string} draft @param {string} [edition] */
  linkTo(draft, edition) {
    return `${new URL(edition ? this.index.editions[edition] : this.index.checker, root)}#${draft}`;
  }
}

/** In the body, because Material clears the head of what the next page does not have. */
function loadStyle() {
  styled ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(styleName, import.meta.url).href;
    link.onload = () => resolve();
    link.onerror = () => {
      styled = undefined;
      link.remove();
      reject(new Error(t("The checker's styles could not be fetched. Check your connection.")));
    };
    document.body.append(link);
  });
  return styled;
}
