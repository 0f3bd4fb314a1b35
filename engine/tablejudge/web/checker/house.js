// A table's house readings for each game, kept in the browser. Only Python knows what they mean.

import { t } from "../messages.js";
import { inOriginal, root } from "../page/files.js";

/** @import { Session } from "./session.js" */

/** Several sites may share an origin. @param {string} game */
const keyOf = (game) => `tablejudge:house:${inOriginal(root.pathname)}:${game}`;

/**
 * @param {string} game
 * @returns {unknown}
 */
export function houseReadings(game) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(game)) ?? "{}");
  } catch {
    return {}; // the browser may forbid storage
  }
}

/**
 * @param {Session} session
 * @param {string} readings All of them, as JSON.
 * @param {HTMLElement} source
 */
export async function keepHouseReadings(session, readings, source) {
  const key = keyOf(session.connection.index.game);
  try {
    if (readings === "{}") localStorage.removeItem(key);
    else localStorage.setItem(key, readings);
  } catch {
    session.frame.complain(t("This browser does not let the site remember house readings."));
    return;
  }
  await session.show({ source });
  session.frame.say(readings === "{}" ? t("House readings cleared.") : t("House readings saved."));
}
