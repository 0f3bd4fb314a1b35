// What taps and keys do. The engine's HTML says it in attributes, whose values are passed on unread.

import { t } from "../messages.js";
import { around } from "../page/theme.js";
import { moveOnBoard } from "./boards/keys.js";
import { showZone } from "./boards/view.js";
import { keepHouseReadings } from "./house.js";
import {
  amend,
  askEditors,
  copyFile,
  copyLink,
  copyRuling,
  download,
  loadFile,
  propose,
  showCode,
} from "./transfer.js";
import { bringIntoView, focus, OPENER } from "./painter.js";

/** @import { Session } from "./session.js" */

const TEXT_BOX = "textarea, input:not([type=file])";
// In Safari, only this code marks the Enter that accepts a word from an input method.
const COMPOSING = 229;

/** @type {Record<string, (session: Session) => unknown>} */
const ACTS = {
  undo: (session) => session.undo(),
  redo: (session) => session.redo(),
  reset: (session) => session.reset(),
  blank: (session) => session.blank(),
  dismiss: (session) => session.frame.say(""),
  "copy-link": copyLink,
  "copy-ruling": (session) => copyRuling(session, "short"),
  "copy-long-ruling": (session) => copyRuling(session, "long"),
  "show-code": showCode,
  "copy-file": copyFile,
  download,
  plain: (session) => download(session, { plain: true }),
  "as-new": (session) => session.change({ file: null }),
  propose,
  ask: (session) => askEditors(session, false),
  report: (session) => askEditors(session, true),
};

/**
 * @param {HTMLElement} checker
 * @param {Session} session
 */
export function listen(checker, session) {
  checker.addEventListener("click", (event) => {
    takeFocus(event);
    const source = buttonOf(event);
    if (!source) return;
    if (source.dataset.act === "retry") session.retry();
    else if (source.matches(".tj-spot")) {
      // What a tap on a place does rests on the tap before it, which may not be drawn yet.
      session.inTurn(() => source.isConnected && taskOf(source, session)?.());
    } else {
      const task = taskOf(source, session);
      if (task) session.inTurn(task);
    }
  });
  checker.addEventListener("change", ({ target }) => {
    const source = /** @type {HTMLInputElement} */ (target);
    const { value, dataset, files } = source;
    const { edit, act } = dataset;
    if (edit) session.inTurn(() => session.change({ edit, value, source }));
    if (act === "viewer") session.inTurn(() => session.show({ viewer: value || null, source }));
    const file = files?.[0];
    if (file) session.inTurn(() => loadFile(session, file)).then(() => (source.value = ""));
  });
  checker.addEventListener("input", ({ target }) => {
    const source = /** @type {HTMLInputElement} */ (target);
    const { filter } = source.dataset;
    if (!filter) return;
    session.inTurn(() => {
      if (session.view.filters[filter] === source.value) return; // a later key is already shown
      session.view.filters[filter] = source.value;
      return session.show({ source });
    });
  });
  checker.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.edit) return;
    const [edit, value] = [form.dataset.edit, form.querySelector("input")?.value ?? ""];
    session.inTurn(async () => (await session.change({ edit, value })) && form.reset());
  });
  checker.addEventListener("keydown", (event) => onKey(event, session));
}

/**
 * Safari gives no focus to what is clicked, so keys would miss the checker. On a phone the focus may
 * also stay in a text box, whose change would then come too late.
 * @param {Event} event
 */
function takeFocus(event) {
  const control = around(event, "button, input[type=file]");
  const active = document.activeElement;
  // A form's own button leaves the keyboard up, for the next name.
  if (control === active || (active && control?.closest("form")?.contains(active))) return;
  control?.focus({ preventScroll: true, focusVisible: false });
}

/** @param {Event} event */
function buttonOf(event) {
  const button = /** @type {HTMLButtonElement | null} */ (around(event, "button"));
  return button?.closest(".tj-built, [aria-disabled]") ? null : button;
}

/**
 * What the button says now. An earlier turn may change it before the task runs.
 * @param {HTMLElement} source
 * @param {Session} session
 * @returns {(() => unknown) | undefined}
 */
function taskOf(source, session) {
  const { edit, fold, pick, frame, jump, zone, act, house, amend: entry } = source.dataset;
  const label = source.ariaLabel;
  if (zone) {
    return async () => {
      if (edit) await session.change({ edit, source });
      showZone(session.frame.body, zone);
    };
  }
  if (edit) return () => editAsMeant(edit, label, source, session);
  if (fold) return () => toggleFold(fold, source, session);
  if (pick) return () => toggleTray(pick, source, session);
  if (frame) return () => showFrame(frame, source, session);
  if (house) return () => keepHouseReadings(session, house, source);
  if (entry) return () => amend(session, entry);
  if (act) return () => ACTS[act]?.(session);
  if (!jump) return undefined;
  return async () => {
    await session.show({ reveal: true });
    const target = session.frame.body.querySelector(jump);
    target?.closest(".tj-minor")?.toggleAttribute("open", true);
    focus(target);
    bringIntoView(target, "center");
  };
}

/**
 * An edit names a piece by its position, which a turn that was still under way may have moved.
 * @param {string} edit
 * @param {string | null} label What the button said that it would do.
 * @param {HTMLElement} source
 * @param {Session} session
 */
function editAsMeant(edit, label, source, session) {
  const isSame = !label || (source.isConnected && source.ariaLabel === label);
  if (isSame) return session.change({ edit, source });
  const heir = session.frame.body.querySelector(`[data-edit][aria-label="${CSS.escape(label)}"]`);
  if (!(heir instanceof HTMLElement)) return session.frame.say(t("That is no longer there."));
  return session.change({ edit: heir.dataset.edit ?? "", source: heir });
}

/**
 * @param {string} key
 * @param {HTMLElement} source
 * @param {Session} session
 */
async function toggleFold(key, source, session) {
  const { open } = session.view;
  session.view.open = open.includes(key) ? open.filter((other) => other !== key) : [...open, key];
  await session.show({ source });
  const form = source.nextElementSibling;
  if (!form?.matches(".tj-panel, .tj-body")) return;
  bringIntoView(form, "nearest");
  bringIntoView(source, "nearest"); // a long form is read from its top
}

/**
 * @param {string | null} key
 * @param {HTMLElement} source
 * @param {Session} session
 */
async function toggleTray(key, source, session) {
  session.view.pick = session.view.pick === key ? null : key;
  session.view.filters = {};
  await session.show({ source });
  const tray = session.frame.body.querySelector(".tj-tray");
  const board = source.matches(".tj-spot") ? source.closest(".tj-board") : null;
  if (board) session.frame.announce(board.querySelector(".tj-guide")?.textContent ?? "");
  if (board?.querySelector(".tj-target")) {
    // The next tap is likely on the board. In setting up, the tray is the only way to remove a piece.
    if (board.querySelector(".tj-faint")) bringIntoView(tray, "nearest");
    return bringIntoView(source, "nearest");
  }
  // On a touch screen the keyboard would cover the choices.
  const first = matchMedia("(pointer: coarse)").matches ? "button" : "input, button";
  bringIntoView(tray, "nearest");
  focus(tray?.querySelector(first) ?? null);
}

/**
 * @param {string} frame
 * @param {HTMLElement} source
 * @param {Session} session
 */
async function showFrame(frame, source, session) {
  const { body } = session.frame;
  const board = source.closest(".tj-board");
  session.view.frame = frame;
  session.view.pick = null;
  await session.show({ source });
  if (board) focus(board.querySelector(".tj-spot:not([tabindex='-1'])"));
  const line = body.querySelector(".tj-walker p");
  if (line) session.frame.announce(line.textContent ?? "");
  if (!source.matches(".tj-line")) return;
  bringIntoView(body.querySelector(".tj-table"), "start");
  focus(body.querySelector(".tj-walker > :last-child"));
}

/**
 * @param {KeyboardEvent} event
 * @param {Session} session
 */
function onKey(event, session) {
  const target = /** @type {HTMLElement} */ (event.target);
  const opener = session.frame.body.querySelector(OPENER);
  const key = event.key.toLowerCase();
  // Command+Y is the browser's history.
  const isTravel = key === "z" ? event.ctrlKey || event.metaKey : key === "y" && event.ctrlKey;
  if (event.isComposing || event.keyCode === COMPOSING) return;
  if (target.matches(".tj-spot")) moveOnBoard(event, target);
  if (key === "escape" && opener instanceof HTMLElement) {
    session.inTurn(() => toggleTray(null, opener, session));
  } else if (key === "enter" && target.dataset.filter) {
    event.preventDefault();
    session.inTurn(() => {
      const best = target.parentElement?.querySelector(".tj-choice");
      if (!(best instanceof HTMLElement) || !target.isConnected) return;
      return session.change({ edit: best.dataset.edit ?? "", source: best });
    });
  } else if (isTravel && !target.matches(TEXT_BOX)) {
    event.preventDefault();
    session.inTurn(key === "y" || event.shiftKey ? session.redo : session.undo);
  }
}
