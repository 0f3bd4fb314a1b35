// The index of cards and components narrows by name and by tag. The address keeps both.

import { t } from "../messages.js";
import { plain } from "./faq-filter.js";
import { onEachPage } from "./theme.js";

export function filterComponents() {
  onEachPage(() => {
    const form = document.querySelector(".tj-component-filter");
    const [field, status] = [form?.querySelector("input"), form?.querySelector("[role=status]")];
    if (!form || !field || !status) return;
    const chips = [...form.querySelectorAll("button")];
    const rows = [...document.querySelectorAll(".tj-components > li")].map((row) => {
      const [tags, also] = ["data-tags", "data-also"].map((name) => row.getAttribute(name) ?? "");
      const text = plain(`${row.querySelector("b")?.textContent} ${tags} ${also}`);
      return { row, text, tags: tags?.split(",") ?? [] };
    });
    const given = new URLSearchParams(location.search);
    let tag = given.get("tag") ?? "";
    if (!chips.some((chip) => chip.textContent === tag)) tag = "";
    field.value ||= given.get("filter") ?? "";

    const narrow = () => {
      const words = plain(field.value).match(/[\p{L}\p{N}]+/gu) ?? [];
      let found = 0;
      for (const { row, text, tags } of rows) {
        const matches = (!tag || tags.includes(tag)) && words.every((word) => text.includes(word));
        row.toggleAttribute("hidden", !matches);
        found += Number(matches);
      }
      for (const chip of chips) chip.setAttribute("aria-pressed", `${chip.textContent === tag}`);
      const total = rows.length;
      // Translators: how many cards or components are left by a filter.
      const count = found
        ? t("{found} of {total}.", { found, total })
        : t("None of {total}.", { total });
      status.textContent = tag || words.length ? count : "";
    };
    const record = () => {
      const url = new URL(location.href);
      const chosen = Object.entries({ tag, filter: field.value }).filter(([, value]) => value);
      url.search = new URLSearchParams(chosen).toString();
      if (form.isConnected) history.replaceState(history.state, "", url);
    };
    narrow();
    form.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    field.addEventListener("input", narrow);
    field.addEventListener("change", record);
    for (const chip of chips) {
      chip.addEventListener("click", () => {
        tag = tag === chip.textContent ? "" : (chip.textContent ?? "");
        narrow();
        record();
      });
    }
  });
}
