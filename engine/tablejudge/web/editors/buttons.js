// "Report this answer", "Ask the editors", and the "Edit" of a site that is being served.

import { t } from "../messages.js";
import { around } from "../page/theme.js";
import { compose, openTab } from "./asking.js";

export function reachEditors() {
  addEventListener("click", showPath, true); // before anything follows the link
  document.addEventListener("click", (event) => {
    const button = around(event, "button:is(.tj-report, .tj-ask-editors)");
    if (!button) return;
    const address = document.querySelector("[data-ask]")?.getAttribute("data-ask");
    send(button, address, button.matches(".tj-report") ? report(button) : question(button));
  });
}

/**
 * @param {HTMLElement} button
 * @param {string | null | undefined} address
 * @param {import("./asking.js").Question} asked
 */
export async function send(button, address, asked) {
  const { url, text, note } = compose(address, asked);
  const parts = [];
  if (note)
    parts.push(...((await copy(text)) ? [note] : [t("Copy this for the editors:"), box(text)]));
  // A reader with no mail program would otherwise see nothing happen.
  if (url?.startsWith("mailto:"))
    parts.push(" ", t("Write to {address}.", { address: decodeURI(new URL(url).pathname) }));
  if (url && !openTab(url)) parts.push(" ", link(t("Write to the editors"), url));
  tell(button, ...parts);
}

/** An issue is public, so a spoiler stays out of it. @param {HTMLElement} button */
function report(button) {
  const entry = button.closest(".tj-entry");
  const title = document.createElement("div");
  title.append(entry?.querySelector(".tj-entry-title")?.cloneNode(true) ?? "");
  for (const part of title.querySelectorAll(".tj-spoiler")) part.replaceWith(t("(spoiler)"));
  for (const part of title.querySelectorAll(".tj-tag")) part.remove();
  for (const icon of title.querySelectorAll("img")) icon.replaceWith(icon.alt);
  const own = /** @type {HTMLAnchorElement} */ (button.parentElement?.querySelector(".tj-copy"));
  const details = t("What is wrong with the published answer:");
  // Translators: a noun, which starts the subject of a message about a wrong answer.
  return { title: t("Report"), question: title.textContent ?? "", link: own.href, details };
}

/** What the FAQ was filtered by is the start of a question. @param {HTMLElement} button */
function question({ dataset }) {
  const field = /** @type {HTMLInputElement | null} */ (
    document.querySelector(".tj-faq-filter input")
  );
  return {
    question: field?.value ?? "",
    details: t("About {game}.", { game: dataset.game ?? "" }),
  };
}

/** @param {MouseEvent} event */
async function showPath(event) {
  const button = around(event, "a.tj-edit-file[data-path]");
  if (!button || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const { path = "", line } = button.dataset;
  const href = button.getAttribute("href") ?? "#";
  const name = document.createElement("code");
  name.textContent = decodeURIComponent(path);
  const lead = (await copy(name.textContent)) ? "Path copied: " : "Its file: ";
  const hosted = href !== "#" ? [" ", link(`Edit on ${new URL(href).host}`, href)] : [];
  tell(button, lead, name, line ? `, line ${line}.` : "", ...hosted);
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Says it below the button's row, in the place of whatever was said last.
 * @param {HTMLElement} button
 * @param {(Node | string)[]} parts
 */
function tell(button, ...parts) {
  document.querySelector(".tj-told")?.remove();
  if (!parts.length) return;
  const note = Object.assign(document.createElement("p"), { className: "tj-notice tj-told" });
  note.role = "status";
  (button.closest("footer") ?? button.parentElement)?.after(note);
  note.append(...parts);
  note.querySelector("textarea")?.select();
}

/** @param {string} value */
function box(value) {
  const settings = { value, readOnly: true, ariaLabel: t("Text to copy"), rows: 6 };
  return Object.assign(document.createElement("textarea"), settings);
}

/**
 * @param {string} textContent
 * @param {string} href
 */
function link(textContent, href) {
  return Object.assign(document.createElement("a"), { textContent, href, target: "_blank" });
}
