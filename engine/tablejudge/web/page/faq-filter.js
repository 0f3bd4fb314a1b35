// The FAQ index narrows as the reader types. The words stay in the address, for Back and for links.

import { t, tn } from "../messages.js";
import { onEachPage } from "./theme.js";

export function filterQuestions() {
  onEachPage(() => {
    const form = document.querySelector("form.tj-faq-filter");
    const [field, status] = [form?.querySelector("input"), form?.querySelector("[role=status]")];
    if (!form || !field || !status) return;
    const filter = sieve(status, form.querySelector("a"));
    const page = location.pathname;
    let timer = 0;
    const record = () => {
      const url = new URL(location.href);
      if (url.pathname !== page) return;
      if (field.value) url.searchParams.set("filter", field.value);
      else url.searchParams.delete("filter");
      if (url.href !== location.href) history.replaceState(history.state, "", url);
    };
    field.value ||= new URLSearchParams(location.search).get("filter") ?? "";
    filter(field.value);
    field.addEventListener("input", () => {
      filter(field.value);
      clearTimeout(timer); // Safari limits how often the address may change
      timer = setTimeout(record, 200);
    });
    field.addEventListener("change", record);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      field.blur(); // a phone's keyboard covers the list
    });
  });
}

/** Without case, accents or apostrophes, and with katakana as hiragana. @param {string} text */
export const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .toLowerCase()
    .replaceAll("ß", "ss");

/**
 * @param {Element} status
 * @param {HTMLAnchorElement | null} search The way on to the whole site's search.
 */
function sieve(status, search) {
  const lists = [...document.querySelectorAll("article :is(ul.tj-questions, div.tj-general)")];
  const parts = lists.map((list) => {
    const title = list.previousElementSibling;
    const rows = [...list.children].map((row) => {
      const own = row.querySelectorAll(":scope > :is(a, p, h3, summary, div.tj-answer)");
      const texts = [title, ...own];
      const text = plain(texts.map((part) => part?.textContent).join(" "));
      return { row, text, rules: row.getAttribute("data-rules")?.split(" ") ?? [] };
    });
    return { title, list, rows };
  });
  const total = parts.flatMap(({ rows }) => rows).length;
  /** @param {string} typed */
  return (typed) => {
    // A plural finds its singular too.
    const words = (plain(typed).match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
      word.replace(/(.{3})s$/, "$1"),
    );
    let found = 0;
    for (const { title, list, rows } of parts) {
      const before = found;
      for (const { row, text, rules } of rows) {
        const matches = rules.includes(typed.trim()) || words.every((word) => text.includes(word));
        row.toggleAttribute("hidden", !matches);
        found += Number(matches);
      }
      for (const part of [title, list]) part?.toggleAttribute("hidden", found === before);
    }
    const count = found
      ? tn("{found} of {count} question.", "{found} of {count} questions.", total, { found })
      : t("No question has all these words.");
    status.textContent = words.length ? count : "";
    if (!search) return;
    search.hidden = !words.length;
    search.search = new URLSearchParams({ q: typed }).toString();
  };
}
