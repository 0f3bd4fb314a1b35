// The parts of an open checker that the page owns: progress, messages, the viewer, and undo and redo.

import { t } from "../messages.js";
import { addressedDraft } from "./address.js";

const MESSAGE_MS = 5000;

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(name, className, ...children) {
  const element = document.createElement(name);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {string} act
 */
function button(label, act) {
  const element = make("button", "tj-button", label);
  element.type = "button";
  element.dataset.act = act;
  return element;
}

export class Frame {
  /** Where the engine's HTML goes. */
  body;
  #checker;
  #status = make("div", "tj-status");
  #message = make("div", "tj-message");
  #live = make("div", "tj-live");
  #tools = make("div", "tj-row");
  #viewer = make("div", "tj-seen");
  #bar = make("div", "tj-bar", this.#message, this.#viewer, this.#tools);
  #progress = make("progress", "");
  #stage = make("span", "");
  #timer = 0;

  /** @param {HTMLElement} checker */
  constructor(checker) {
    this.#checker = checker;
    const built = /** @type {HTMLElement | null} */ (checker.querySelector(".tj-editor"));
    this.body = built ?? make("div", "tj-editor");
    this.#live.role = "status";
    this.#message.ariaLive = "polite";
    this.#progress.ariaLabel = t("Loading the engine");
    this.#tools.append(
      button(t("Undo"), "undo"),
      button(t("Redo"), "redo"),
      button(t("Reset"), "reset"),
    );
    // Translators: "New" is a button that starts a new scenario.
    if ("full" in checker.dataset)
      this.#tools.append(button(built ? t("New") : t("Blank table"), "blank"));
    checker.append(this.#status, this.#live);
  }

  get isOpen() {
    return this.#bar.isConnected;
  }

  /** Puts the live checker in the place of the built answer. */
  open() {
    const header = document.querySelector(".md-header")?.clientHeight ?? 0;
    this.#checker.style.setProperty("--tj-header", `calc(${header}px + var(--tj-editions, 0px))`);
    this.#checker.querySelector(".tj-built")?.replaceWith(this.#bar);
    if (!this.body.isConnected) this.#bar.before(this.body);
    this.#checker.removeAttribute("data-waiting");
    this.#bar.prepend(this.#status);
  }

  /**
   * @param {number} progress From 0 to 1.
   * @param {string} label
   */
  showLoading(progress, label) {
    this.#checker.dataset.engine = "loading";
    this.#progress.value = progress;
    this.#stage.textContent = `${label}…`;
    if (this.#progress.isConnected) return;
    this.#status.replaceChildren(this.#progress, this.#stage);
    this.announce(t("Loading the engine."));
  }

  showReady() {
    if (this.#checker.dataset.engine === "ready") return; // setting it restyles the whole checker
    this.#checker.dataset.engine = "ready";
    this.#status.replaceChildren();
  }

  /** @param {string} cause */
  showFailure(cause) {
    const isWaiting = this.#checker.hasAttribute("data-waiting");
    const need = addressedDraft(this.#checker)
      ? t("The scenario in this link needs the engine.")
      : t("Your scenario needs the engine.");
    const text = isWaiting ? `${cause} ${need}` : cause;
    const alert = make("p", "", text);
    const retry = button(t("Try again"), "retry");
    const hadFocus = this.#checker.contains(document.activeElement);
    alert.role = "alert";
    this.#checker.dataset.engine = "failed";
    this.#status.replaceChildren(alert, retry);
    if (hadFocus) retry.focus({ preventScroll: true });
  }

  /** Stays in sight for as long as secrets are hidden. @param {string | null} text */
  showViewer(text) {
    if (text === (this.#viewer.firstChild?.textContent ?? null)) return;
    // Translators: a button, to change whose eyes the table is seen through.
    const change = make("button", "tj-jump", t("Change"));
    change.type = "button";
    change.dataset.jump = ".tj-viewer select";
    this.#viewer.replaceChildren(...(text ? [make("p", "", text), change] : []));
  }

  /** @param {Record<string, boolean>} possible By each tool's `data-act`. */
  offer(possible) {
    for (const tool of this.#tools.querySelectorAll("button")) {
      tool.ariaDisabled = possible[tool.dataset.act ?? ""] ? null : "true";
    }
  }

  /** For screen readers. @param {string} text */
  announce(text) {
    this.#live.replaceChildren(make("p", "", text));
  }

  announceVerdict() {
    const parts = this.body.querySelectorAll(".tj-label, .tj-headline, .tj-flag, .tj-unmodelled");
    const [label, ...rest] = [...parts].map((part) => part.textContent);
    this.announce(label ? `${label}: ${rest.join(" ")}` : "");
  }

  /** A passing word, or none. @param {string} text */
  say(text) {
    this.#show(...(text ? [make("p", "", text)] : []));
    if (text) this.#timer = setTimeout(() => this.#show(), MESSAGE_MS);
  }

  /** Stays until the next change. @param {string[]} lines */
  complain(...lines) {
    const list = make("div", "tj-complaint", ...lines.map((line) => make("p", "", line)));
    list.tabIndex = 0; // it may scroll
    this.#show(list, button(t("Dismiss"), "dismiss"));
  }

  /** Where the clipboard is out of reach. @param {string} text */
  offerToCopy(text) {
    const box = make("textarea", "");
    box.value = text;
    box.readOnly = true;
    box.ariaLabel = t("Text to copy");
    this.#show(make("p", "", t("Copy it from here:")), box, button(t("Dismiss"), "dismiss"));
    box.focus();
    box.select();
  }

  /**
   * Where a new tab is refused.
   * @param {string} label
   * @param {string} url
   */
  offerLink(label, url) {
    const link = Object.assign(make("a", "", label), { href: url, target: "_blank" });
    const said = this.#message.querySelectorAll(".tj-complaint, textarea"); // what is to be pasted
    this.#show(
      ...said,
      make("p", "", t("The browser blocked a new tab."), " ", link),
      button(t("Dismiss"), "dismiss"),
    );
  }

  /** @param {Node[]} parts */
  #show(...parts) {
    clearTimeout(this.#timer);
    const hadFocus = this.#message.contains(document.activeElement);
    this.#message.replaceChildren(...parts);
    if (hadFocus) this.#tools.querySelector("button")?.focus();
  }
}
