// The results under a search box: the filter by game, the list, and what to do when nothing fits.

import { compose } from "../editors/asking.js";
import { send } from "../editors/buttons.js";
import { t, tn } from "../messages.js";
import { root } from "../page/files.js";
import { connect } from "./client.js";

/** @import { Ask, Reply } from "./types.js" */

const PAGE = 20;

export class Results {
  #field;
  #changed;
  #filter = make("div.tj-search-games", { role: "group", "aria-label": t("Which game") });
  #status = make("p.tj-search-status", { role: "status" });
  #advice = make("div.tj-shortcuts");
  #list = make("ol.tj-results", { "data-results": "" });
  #more = button(t("Show more"), () => this.#showMore());
  #isBusy = false;
  element = make(
    "div.tj-found",
    {},
    this.#filter,
    this.#status,
    this.#advice,
    this.#list,
    this.#more,
  );

  /**
   * @param {HTMLInputElement} field
   * @param {Partial<Ask>} start
   * @param {() => void} changed called when the reader changes what is asked
   */
  constructor(field, start, changed) {
    this.#field = field;
    this.#changed = changed;
    /** @type {Ask} */
    this.ask = { words: field.value, ...start, most: start.most ?? PAGE };
    this.#more.hidden = true;
  }

  /** @param {Partial<Ask>} change */
  change(change) {
    this.ask = { ...this.ask, most: PAGE, ...change };
    this.#changed();
    return this.draw();
  }

  /** One query is out at a time, so fast typing never queues up work. */
  async draw() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    if (!this.#list.hasAttribute("data-query")) this.#status.textContent = t("Loading…");
    try {
      for (let ask; ask !== this.ask; ) {
        ask = this.ask;
        this.#show(ask, await connect()(ask));
      }
    } catch {
      this.#status.textContent = t("Search could not be loaded. Check the connection.");
      this.#advice.replaceChildren(button(t("Try again"), () => this.draw()));
    }
    this.#isBusy = false;
  }

  get links() {
    return [...this.#list.querySelectorAll("a")];
  }

  /**
   * Arrows move between the box and the results. Typing anywhere goes on in the box.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    const stops = [this.#field, ...this.links];
    const here = stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && here >= 0) {
      event.preventDefault();
      stops[here + step]?.focus();
    } else if (here !== 0 && /^([^\s/]|Backspace|Escape)$/u.test(event.key)) {
      this.#field.focus();
    }
  }

  async #showMore() {
    const shown = this.links.length;
    await this.change({ most: shown + PAGE });
    this.links[shown]?.focus({ preventScroll: true });
  }

  /**
   * @param {Ask} ask
   * @param {Reply} reply
   */
  #show(ask, reply) {
    const { games, items, total, isGood } = reply;
    const isGame = (/** @type {string=} */ id) => !id || games.some((game) => game.id === id);
    if (!isGame(ask.from)) this.ask.from = undefined;
    if (!isGame(ask.only)) {
      this.ask = { ...this.ask, only: undefined };
      return;
    }
    const words = ask.words.trim();
    this.#showFilter(games, ask.only);
    this.#status.textContent = words
      ? summary(words, reply)
      : t("Ask in your own words, or type a card’s name or a rule’s number.");
    if (words && !isGood && reply.untranslated) this.#status.append(` ${reply.untranslated}`);
    this.#status.classList.toggle("tj-no-match", Boolean(words) && !isGood);
    this.element.querySelector(".tj-told")?.remove();
    this.#advice.replaceChildren(...(words && !isGood ? this.#otherWays(ask, reply) : []));
    this.#list.replaceChildren(...items.map((_, place) => row(reply, place)));
    this.#list.dataset.query = ask.words;
    this.#more.hidden = items.length >= total;
  }

  /**
   * @param {Reply["games"]} games
   * @param {string | undefined} only
   */
  #showFilter(games, only) {
    const choices = games.length > 1 ? [{ id: undefined, title: t("All") }, ...games] : [];
    choices.forEach(({ id, title }, place) => {
      const choice =
        this.#filter.children[place] ??
        this.#filter.appendChild(button(title, () => this.change({ only: id })));
      choice.textContent = title; // it names the edition
      choice.setAttribute("aria-pressed", String(id === only));
    });
  }

  /**
   * @param {Ask} ask
   * @param {Reply} reply
   */
  #otherWays({ words, only, from }, { games, ask, elsewhere }) {
    const own = games.filter((game) => game.id === (only ?? from));
    const link = (/** @type {string} */ href, /** @type {string} */ text) =>
      make("a.tj-shortcut", { href: new URL(href, root).href }, text);
    const asked = {
      question: words,
      details: own[0] ? t("About {game}.", { game: own[0].title }) : "",
    };
    const { url, note } = compose(ask, asked);
    const label = url ? t("Ask the editors") : t("Copy the question, to ask elsewhere");
    const copying = button(label, () => send(copying, ask, asked));
    const widening =
      elsewhere &&
      button(t("Another edition has a match. Search {edition}", { edition: elsewhere.title }), () =>
        this.change({ from: elsewhere.game, edition: elsewhere.edition }),
      );
    return [
      ...(widening ? [widening] : []),
      ...(own.length ? own : games).flatMap(({ checker, title }) =>
        checker ? link(checker, t("Try it in the {game} checker", { game: title })) : [],
      ),
      url && !note ? link(url, t("Ask the editors")) : copying,
    ];
  }
}

/**
 * @param {string} words
 * @param {Reply} reply
 */
function summary(words, { total, isGood }) {
  if (isGood) return tn("{count} result", "{count} results, best first", total);
  const quoted = words.length > 80 ? `${words.slice(0, 80)}…` : words;
  return total
    ? t("No good match for “{words}”. The results below match only part of it.", { words: quoted })
    : t("No good match for “{words}”. Try other words.", { words: quoted });
}

/** @param {Reply["items"][0]["kind"]} kind @param {string} number */
function kindOf(kind, number) {
  if (kind === "rule") return number ? t("Rule {number}", { number }) : t("Rule");
  return kind === "answer" || kind === "retired" ? `${t("Answer")} ${number}`.trim() : number;
}

/**
 * @param {Reply} reply
 * @param {number} place
 */
function row({ items, games, marked }, place) {
  const { game, kind, number = "", chapter, tags = [], url } = items[place];
  const [title, lead] = marked[place].map((pieces) =>
    pieces.map((piece, count) => (count % 2 ? make("mark", {}, piece) : piece)),
  );
  const where = [games.find(({ id }) => id === game)?.title, chapter, kindOf(kind, number)];
  const link = make(
    "a",
    { href: new URL(url, root).href, "data-result": kind },
    make("span.tj-result-title", {}, ...title),
    " ",
    make("span.tj-result-lead", {}, ...lead),
    " ",
    make(
      "span.tj-result-place",
      {},
      ...tags.flatMap((tag) => [make("span.tj-tag", {}, tag), " "]),
      where.filter(Boolean).join(" · "),
    ),
  );
  return make("li", {}, link);
}

/**
 * @param {string} text
 * @param {() => void} act
 */
function button(text, act) {
  const made = make("button.tj-search-button", { type: "button" }, text);
  made.addEventListener("click", act);
  return made;
}

/**
 * Strings become text, never markup.
 * @param {string} name a tag, and after a dot its class
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function make(name, attributes = {}, ...children) {
  const [tag, className] = name.split(".");
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}
