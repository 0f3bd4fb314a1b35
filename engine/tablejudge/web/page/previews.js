// A citation shows its rule, and a term or a standing its meaning, on hover, focus or tap.

import { t } from "../messages.js";
import { readJson } from "./files.js";
import { around, onEachPage } from "./theme.js";

const TRIGGERS = "a.tj-cite, a.tj-term, a.tj-standing";
const HOVER_DELAY = 150;
const MARGIN = 8;

const card = document.createElement("div");
/** @type {HTMLElement | null} */
let current = null;
let timer = 0;

export function previewCitations() {
  Object.assign(card, { id: "tj-preview", className: "tj-preview", hidden: true });
  card.setAttribute("role", "tooltip");
  document.body.append(card);

  let touching = false;
  document.addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"));
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    const link = around(event, TRIGGERS);
    clearTimeout(timer);
    if (link) timer = window.setTimeout(show, HOVER_DELAY, link);
    else if (current && !around(event, ".tj-preview")) timer = window.setTimeout(hide, HOVER_DELAY);
  });
  // An iPhone sends no click for a tap on plain text.
  document.addEventListener("pointerup", (event) => {
    if (!around(event, `${TRIGGERS}, .tj-preview`)) hide();
  });
  document.addEventListener("focusin", (event) => {
    const link = around(event, TRIGGERS);
    if (link?.matches(":focus-visible")) show(link);
    else if (!link && !around(event, ".tj-preview")) hide();
  });
  document.addEventListener("keydown", (event) => {
    touching = false;
    if (event.key === "Escape") hide();
  });
  document.addEventListener(
    "click",
    async (event) => {
      const link = around(event, TRIGGERS);
      // A finger cannot hover: its first tap previews, and its second follows the link.
      if (link instanceof HTMLAnchorElement && touching && link !== current) {
        event.preventDefault();
        event.stopPropagation();
        // Safari gives a tapped link no focus, and a checker around it would then miss the keys.
        link.focus({ preventScroll: true, focusVisible: false });
        if (!(await show(link)) && link === current) link.click();
      } else if (!around(event, ".tj-preview") || around(event, "a")) {
        hide();
      }
    },
    true,
  );
  onEachPage(hide);
}

function hide() {
  clearTimeout(timer);
  current?.removeAttribute("aria-describedby");
  current = null;
  card.hidden = true;
}

/**
 * @param {HTMLElement} link
 * @returns {Promise<boolean>} whether there was anything to show
 */
async function show(link) {
  hide();
  current = link;
  const parts = link.matches(".tj-standing") ? aboutStanding(link) : await aboutRule(link);
  if (!parts || current !== link || !link.isConnected) return false;
  card.replaceChildren(...parts);
  card.hidden = false;
  link.setAttribute("aria-describedby", card.id);
  placeBeside(link);
  return true;
}

/** A term with no words of its own has its rule's. @param {HTMLElement} link */
async function aboutRule(link) {
  const holder = link.closest("[data-index]") ?? document.querySelector("[data-index]");
  const index = holder && (await readJson(holder.getAttribute("data-index") ?? ""));
  const term = index?.terms?.[link.dataset.term ?? ""];
  const toGlossary = onward(link, t("Go to the glossary"));
  if (term?.preview) {
    const words = [part("strong", term.name), part("p", term.preview)];
    return [...words, ...errata(index, term.rule), toGlossary];
  }
  const id = term?.rule ?? link.dataset.rule ?? "";
  const rule = index?.rules[id];
  if (!rule) return null;
  const standing = part("span", index.standings[rule.standing]);
  standing.className = "tj-standing";
  standing.dataset.standing = rule.standing;
  const title = part("strong", `${rule.number} ${rule.title}`.trim());
  const way = term ? toGlossary : onward(link, t("Go to the rule"));
  const marks = rule.standing ? [standing] : [];
  return [title, ...marks, part("p", rule.preview), ...errata(index, id), way];
}

/**
 * @param {{errata?: Record<string, string[]>}} index
 * @param {string} rule
 */
function errata(index, rule) {
  return (index.errata?.[rule] ?? []).map((text) => {
    const label = Object.assign(part("span", t("Erratum")), { className: "tj-tag" });
    label.dataset.tag = "erratum";
    const erratum = part("p", ` ${text}`);
    erratum.prepend(label);
    return erratum;
  });
}

/** @param {HTMLElement} link */
function aboutStanding(link) {
  return [part("p", link.title), onward(link, t("About standings and sources"))];
}

/**
 * @param {HTMLElement} link
 * @param {string} text
 */
function onward(link, text) {
  const copy = part("a", text);
  copy.setAttribute("href", link.getAttribute("href") ?? "");
  copy.tabIndex = -1; // the keyboard is still on the link itself
  return copy;
}

/**
 * @param {string} name
 * @param {string} text
 */
function part(name, text) {
  return Object.assign(document.createElement(name), { textContent: text });
}

/** @param {HTMLElement} link */
function placeBeside(link) {
  card.style.left = card.style.top = "0";
  const at = link.getBoundingClientRect();
  const { width, height } = card.getBoundingClientRect();
  const left = Math.min(at.left, document.documentElement.clientWidth - width - MARGIN);
  const above = at.bottom + height + MARGIN > innerHeight && at.top > height + 8 * MARGIN;
  card.style.left = `${scrollX + Math.max(MARGIN, left)}px`;
  card.style.top = `${scrollY + (above ? at.top - height - 4 : at.bottom + 4)}px`;
}
