// The menu of disputes and each one's questions. They are plain forms whose whole state goes to
// Python, so they take taps while it loads. Every page has this script, so it stays small.

import { inOriginal } from "../page/files.js";

/** @import { Answers } from "./types.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const MENU = { situation: "", fields: [] };

export class Questions {
  /**
   * The form as the reader last left it, until a turn has drawn just that.
   * @type {Answers | null}
   */
  unsent = null;
  #checker;
  #onAnswer;
  /** The roster, by slot, as the labels show it. @type {Map<string, string>} */
  #roster = new Map();

  /**
   * @param {HTMLElement} checker
   * @param {(source: HTMLElement) => void} onAnswer
   */
  constructor(checker, onAnswer) {
    this.#checker = checker;
    this.#onAnswer = onAnswer;
    checker.addEventListener("click", (event) => this.#onClick(event));
    checker.addEventListener("input", ({ target }) => {
      const control = /** @type {Control} */ (target);
      if (!control.form || control.form !== this.#form) return;
      if ("keep" in control.dataset) this.#reseat(control.form, control);
      this.#answered(control);
    });
    checker.addEventListener("toggle", this.#markCover, true);
  }

  /** Takes up what was tapped before this script arrived. */
  start() {
    const form = this.#form;
    if (form) this.#choose(form);
    if ("full" in this.#checker.dataset) addEventListener("scroll", this.#markCover);
  }

  stop() {
    removeEventListener("scroll", this.#markCover);
  }

  /** The verdict's banner would pass for the form's end, so it says when it lies over more. */
  #markCover = () => {
    const last = this.#form?.querySelector(":scope > :nth-last-child(1 of .tj-prompt, .tj-more)");
    const banner = last && this.#checker.querySelector(".tj-verdict");
    const isOver =
      banner && last.getBoundingClientRect().bottom > banner.getBoundingClientRect().top;
    this.#checker.toggleAttribute("data-covering", Boolean(isOver));
  };

  /**
   * After a turn: shows what Python drew, or else what the reader has tapped meanwhile.
   * @param {Answers | null} sent
   */
  drawn(sent) {
    if (this.unsent === sent) this.unsent = null;
    if (this.unsent) this.#open(this.unsent.situation);
    // The painter has already reset the drop-downs.
    for (const control of this.#checker.querySelectorAll(".tj-dispute input")) {
      if (!(control instanceof HTMLInputElement)) continue;
      const isTyped = control === document.activeElement && sent;
      control.checked = control.defaultChecked;
      if (control.type === "text" && !isTyped) control.value = control.defaultValue;
    }
    const form = this.#form;
    if (!form) return;
    if (this.unsent) fill(form, this.unsent.fields);
    this.#relabel(form);
    requestAnimationFrame(this.#markCover);
  }

  /** @returns {HTMLFormElement | null} */
  get #form() {
    return this.#checker.querySelector(".tj-dispute[open] > form");
  }

  get #storageKey() {
    return `tablejudge:table:${inOriginal(location.pathname)}`;
  }

  /** @param {Event} event */
  #onClick(event) {
    const target = /** @type {Element} */ (event.target);
    const head = target.closest(".tj-dispute > summary");
    const step = target.closest(".tj-step");
    const lead = target.closest("[data-lead]")?.getAttribute("data-lead");
    if (lead) {
      // From its title down, as a grid is no use without its headings.
      const question = this.#form?.querySelector(lead);
      const control = question?.querySelector("input:enabled, select, button");
      if (control instanceof HTMLElement) control.focus({ preventScroll: true });
      question?.scrollIntoView({ behavior: "instant" });
    } else if (target.closest(".tj-below")) {
      const cover = target.closest(".tj-verdict")?.getBoundingClientRect().top ?? 0;
      const hidden = (this.#form?.getBoundingClientRect().bottom ?? 0) - cover;
      scrollBy({ top: Math.min(hidden, cover * 0.8), behavior: "instant" });
    } else if (head instanceof HTMLElement) {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (head.nextElementSibling);
      this.#choose(form === this.#form ? null : form);
      this.#checker.scrollIntoView();
    } else if (step instanceof HTMLElement) {
      const box = /** @type {HTMLInputElement} */ (step.parentElement?.querySelector("input"));
      const wanted = (Number.parseInt(box.value, 10) || 0) + Number(step.dataset.by);
      box.value = String(Math.min(Math.max(wanted, 0), Number(box.dataset.most)));
      step.focus({ preventScroll: true });
      this.#answered(step);
    }
  }

  /** @param {HTMLFormElement | null} form */
  #choose(form) {
    this.#open(form?.dataset.dispute);
    if (form) {
      fill(form, this.#remembered());
      this.#relabel(form);
    }
    this.#answered(this.#checker);
  }

  /** @param {string | undefined} situation */
  #open(situation) {
    for (const item of this.#checker.querySelectorAll(".tj-dispute")) {
      item.toggleAttribute("open", item.getAttribute("data-key") === situation);
    }
    this.#checker.querySelector(".tj-disputes")?.toggleAttribute("data-chosen", Boolean(situation));
  }

  /** @param {HTMLElement} source */
  #answered(source) {
    const form = this.#form;
    this.unsent = form
      ? { situation: form.dataset.dispute ?? "", fields: read(form) }
      : { ...MENU };
    this.#onAnswer(source);
  }

  /**
   * Picking someone who is already at the table swaps two places, and their answers go with them.
   * @param {HTMLFormElement} form
   * @param {Control} menu
   */
  #reseat(form, { name, value }) {
    const [other] = [...this.#roster].find(([slot, who]) => slot !== name && who === value) ?? [];
    const before = this.#roster.get(name);
    if (other && value && before) {
      /** @param {string} text */
      const swap = (text) =>
        text.replace(/@\d+$/, (slot) => (slot === name ? other : slot === other ? name : slot));
      /** @type {Answers["fields"]} */
      const moved = read(form).map(([key, given]) => [
        swap(key),
        key === name ? before : swap(given),
      ]);
      for (const box of form.querySelectorAll("input")) {
        if (box.type === "text" && box.dataset.of) box.value = "0";
      }
      for (const list of form.querySelectorAll("select")) list.value = "";
      fill(form, moved);
    }
    this.#relabel(form);
    try {
      const roster = read(form).filter(([key]) => key.startsWith("@"));
      localStorage.setItem(this.#storageKey, String(new URLSearchParams(roster)));
    } catch {
      // The browser may forbid storage.
    }
  }

  /** @returns {Answers["fields"]} */
  #remembered() {
    try {
      return [...new URLSearchParams(localStorage.getItem(this.#storageKey) ?? "")];
    } catch {
      return [];
    }
  }

  /** Has every mention of a place at the table name whoever is in it. @param {Element} form */
  #relabel(form) {
    this.#roster.clear();
    for (const menu of form.querySelectorAll("select")) {
      if (!("keep" in menu.dataset)) continue;
      this.#roster.set(menu.name, menu.value);
      const name = menu.selectedOptions[0]?.text ?? "";
      for (const echo of form.querySelectorAll(`[data-echo="${menu.name}"]`)) {
        if (echo.textContent !== name) echo.textContent = name;
      }
      for (const cell of form.querySelectorAll(`[data-of="${menu.name}"]`)) {
        const label = cell.ariaLabel?.replace(/[^,]*$/, ` ${name}`) ?? null;
        if (cell.ariaLabel !== label) cell.ariaLabel = label;
      }
    }
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {Answers["fields"]}
 */
function read(form) {
  return [...new FormData(form)].map(([name, value]) => [name, String(value)]);
}

/**
 * Sets the controls that `fields` name. An answer whose control is not drawn yet is carried unseen.
 * @param {HTMLFormElement} form
 * @param {Answers["fields"]} fields
 */
function fill(form, fields) {
  for (const carried of form.querySelectorAll(":scope > input")) carried.remove();
  const left = [...fields];
  const named = new Set(fields.map(([name]) => name));
  const controls = /** @type {NodeListOf<Control>} */ (form.querySelectorAll("input, select"));
  for (const control of controls) {
    if (!named.has(control.name)) continue;
    const isBox = control instanceof HTMLInputElement && control.type !== "text";
    const at = left.findIndex(([n, v]) => n === control.name && (!isBox || v === control.value));
    const [, value = ""] = at < 0 ? [] : (left.splice(at, 1)[0] ?? []);
    if (isBox) control.checked = at >= 0;
    else if (control.value !== value) control.value = value;
  }
  for (const [name, value] of left) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
}
