// What is said to a reader, in their language. English is the original, and its own key.

/** @typedef {Record<string, string | number>} Values */

/**
 * Set by a script of its own, on a page that is not in English. core/messages.py has its shape.
 * @returns {{messages: Record<string, string[]>, plurals: string, thousands: string} | undefined}
 */
const spoken = () => Reflect.get(globalThis, "tablejudgeLanguage");

/** @param {string} wording @param {Values} values */
const filled = (wording, values) =>
  wording.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));

/** English that `t` translates later: a worker has no page, and so no language. @param {string} text */
export const phrase = (text) => text;

/** @param {string} text @param {Values} [values] */
export function t(text, values = {}) {
  return filled(spoken()?.messages[text]?.[0] ?? text, values);
}

/**
 * A message that depends on a number, for which `{count}` stands.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values]
 */
export function tn(one, many, count, values = {}) {
  const { messages = {}, plurals = "", thousands = "," } = spoken() ?? {};
  const form = Number(plurals[count < 200 ? count : 100 + (count % 100)]);
  const wording = messages[one]?.[form] ?? (count === 1 ? one : many);
  return filled(wording, {
    count: count.toLocaleString("en").replaceAll(",", thousands),
    ...values,
  });
}
