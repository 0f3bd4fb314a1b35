// A reader's question or report, on its way to the editors. `tablejudge new entry` reads its text.

import { t } from "../messages.js";

/** @typedef {{title?: string, question: string, link?: string, details?: string}} Question */

// Forges refuse a longer address, and mail programs cut one much sooner.
export const LONGEST_ADDRESS = 8000;
const LONGEST_MAIL = 2000;
const LONGEST_TITLE = 100;
const PASTE = t("This was too long to fill in, so it was copied. Paste it here.");

/**
 * With a `note`, the address does not carry the text, which is to be copied.
 * @param {string | null | undefined} address As site/hosts.py gives it.
 * @param {Question} asked
 * @returns {{url: string | null, text: string, note: string}}
 */
export function compose(address, { title, question, link = "", details = "" }) {
  const line = question.trim().replace(/\s+/g, " ");
  const parts = { Question: line, Link: link, ...(details && { Details: details }) };
  const sections = Object.entries(parts).map(([name, value]) => `### ${name}\n\n${value}\n`);
  const text = sections.join("\n");
  if (!address)
    return { url: null, text, note: t("Copied. Paste it in a message to the editors.") };
  const isMail = address.startsWith("mailto:");
  const short = [...([title, line].filter(Boolean).join(": ") || t("A question"))];
  const subject = short.slice(0, LONGEST_TITLE).join("");
  const body = isMail ? text.replaceAll("\n", "\r\n") : text;
  const url = fill(address, { title: subject, body, question: line, link, details });
  if (url.length <= (isMail ? LONGEST_MAIL : LONGEST_ADDRESS)) {
    const isCarried = /\{(body|question)\}/.test(address);
    return { url, text, note: isCarried ? "" : t("Copied. Paste it on the page that opens.") };
  }
  const bare = fill(address, {
    title: subject,
    body: PASTE,
    question: PASTE,
    link: "",
    details: "",
  });
  return { url: bare, text, note: t("Too long to fill in, so it is copied. Paste it there.") };
}

/**
 * @param {string} address With names in braces.
 * @param {Record<string, string>} values
 */
export function fill(address, values) {
  return address.replace(/\{(\w+)\}/g, (whole, name) => {
    if (!Object.hasOwn(values, name)) return whole;
    // Unlike encodeURIComponent, this takes half of an emoji. A mail program shows a plus as it is.
    return new URLSearchParams({ v: values[name] }).toString().slice(2).replaceAll("+", "%20");
  });
}

/** False if the browser refuses. With `noopener` nobody would know. @param {string} url */
export function openTab(url) {
  if (url.startsWith("mailto:")) return Boolean(open(url, "_self"));
  const tab = open(url, "_blank");
  return Boolean(tab && Object.assign(tab, { opener: null }));
}
