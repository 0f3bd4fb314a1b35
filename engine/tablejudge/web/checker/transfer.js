// A scenario on its way out of the checker or into it: clipboard, download, proposal, file.

import { compose, fill, LONGEST_ADDRESS, openTab } from "../editors/asking.js";
import { t } from "../messages.js";
import { readJson } from "../page/files.js";

/** @import { Session } from "./session.js" */
/** @import { Refusal } from "./types.js" */

// The engine refuses a file of half this size, so no more of one is read.
const READ_BYTES = 2_000_000;
// What a QR code of 117 squares a side holds. A denser one has under 3 pixels to a square on a phone.
const LONGEST_CODE = 1273;

/** @param {Session} session */
export function copyLink(session) {
  const link = session.connection.linkTo(session.draft);
  return copy(session, link, t("Link copied. It holds everything, secrets included."));
}

/**
 * @param {Session} session
 * @param {"short" | "long"} form
 */
export async function copyRuling(session, form) {
  const { viewer } = session.view;
  const ruling = await ask(session, { do: "ruling", form, viewer, published: session.published });
  if (ruling) await copy(session, ruling.text, ruling.note);
}

/** The link as a QR code, for the other phones at the table. @param {Session} session */
export async function showCode(session) {
  const link = await ask(session, { do: "link" });
  if (!link) return;
  if (link.text.length > LONGEST_CODE) {
    session.frame.complain(t("This link is too long for a QR code. Use Copy link instead."));
    return;
  }
  const qr = await import("./qr-code.js").catch(() => null);
  if (qr) qr.showCode(link.text, session.frame.body);
  else session.frame.complain(t("The QR code's script did not arrive. Reload, or use Copy link."));
}

/**
 * @param {Session} session
 * @param {boolean} isReport
 */
export async function askEditors(session, isReport) {
  const { view, published, connection } = session;
  const asked = await ask(session, { do: "ask", viewer: view.viewer, published, isReport });
  if (!asked) return;
  const { url, text, note } = compose(connection.index.ask, asked);
  session.frame.say("");
  if (note) await copy(session, text, note, Boolean(url));
  else if (url?.startsWith("mailto:"))
    session.frame.say(t("Write to {address}.", { address: new URL(url).pathname }));
  if (url) goTo(session, t("Write to the editors"), url);
}

/** @param {Session} session */
export async function copyFile(session) {
  const file = await entryFile(session);
  if (!file) return;
  const done = [t("Copied. Save it as {name}.", { name: file.name }), file.warning].join(" ");
  await copy(session, file.text, done.trim(), Boolean(file.warning));
}

/**
 * @param {Session} session
 * @param {{plain?: true}} [wish] For a scenario that is no entry.
 */
export async function download(session, wish) {
  const file = await entryFile(session, wish);
  if (!file) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (file.warning)
    session.frame.complain(t("Downloaded {name}.", { name: file.name }), file.warning);
  else session.frame.say(t("Downloaded {name}.", { name: file.name }));
}

/** Opens the repository's page for the file, filled in where it can be. @param {Session} session */
export async function propose(session) {
  const file = await entryFile(session);
  if (!file) return;
  const { newFile, editFile } = session.connection.index;
  session.frame.say("");
  if (file.warning)
    return session.frame.complain(file.warning, t("Replace that entry, or reword yours."));
  let url = fill(newFile, file);
  if (file.replaces) {
    // An address can fill in a new file alone.
    await copy(session, file.text, t("Copied. Paste it over the text of the entry's file."), true);
    url = editFile && editFile + file.replaces.split("/").map(encodeURIComponent).join("/");
  } else if (url.length > LONGEST_ADDRESS) {
    await copy(
      session,
      file.text,
      t("Too long to fill in, so it is copied. Paste it there."),
      true,
    );
    url = fill(newFile, { name: file.name, text: "" });
  }
  if (url) goTo(session, t("Open your proposal"), url);
}

/**
 * Takes up a published entry's words and file, with the table that is on show.
 * @param {Session} session
 * @param {string} entry
 */
export async function amend(session, entry) {
  const written = await readJson(session.connection.index.written);
  if (!written)
    return session.frame.complain(t("That entry could not be fetched. Reload the page."));
  const keys = written[entry];
  if (!keys) return session.frame.complain(t("That entry can be edited only in its file."));
  const amended = await ask(session, { do: "amend", entry, keys });
  if (amended) await session.change(amended);
}

/**
 * @param {Session} session
 * @param {{plain?: true}} [wish]
 */
function entryFile(session, wish) {
  const now = new Date();
  const today = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return ask(session, { do: "file", file: session.file, today, ...wish });
}

/**
 * Safari may refuse a tab that had to wait for the engine.
 * @param {Session} session
 * @param {string} label
 * @param {string} url
 */
function goTo({ frame }, label, url) {
  if (!openTab(url)) frame.offerLink(label, url);
}

/**
 * @param {Session} session
 * @param {File} file
 */
export async function loadFile(session, file) {
  session.frame.say(t("Reading {name}…", { name: file.name }));
  let reply;
  try {
    const bytes = new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    reply = await session.connection.ask({ do: "load", base64, name: file.name }, { extra: true });
  } catch (error) {
    reply = { faults: [{ message: error instanceof Error ? error.message : String(error) }] };
  }
  if (reply.faults) {
    const lines = /** @type {Refusal} */ (reply).faults.map(
      ({ line, message }) => `${file.name}${line ? `:${line}` : ""}: ${message}`,
    );
    session.frame.complain(...lines, t("Your scenario is unchanged."));
    return;
  }
  await session.load(reply.draft, reply.file);
  session.frame.say(t("Loaded {name}.", { name: file.name }));
}

/**
 * Null if the engine refuses, which the reader is told.
 * @param {Session} session
 * @param {object} request
 * @returns {Promise<any>}
 */
async function ask(session, request) {
  const reply = await session.connection.ask({ ...request, draft: session.draft });
  if (!reply.faults) return reply;
  session.frame.complain(.../** @type {Refusal} */ (reply).faults.map((fault) => fault.message));
  return null;
}

/**
 * @param {Session} session
 * @param {string} text
 * @param {string} done
 * @param {boolean} [isLasting] For a reader who is about to leave for another tab.
 */
async function copy({ frame }, text, done, isLasting) {
  try {
    await navigator.clipboard.writeText(text);
    if (isLasting) frame.complain(done);
    else frame.say(done);
  } catch {
    frame.offerToCopy(text);
  }
}
