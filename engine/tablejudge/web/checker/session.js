// One open checker: its draft, its history, and each turn from a reader's change to the screen.

import { askedEdition, settleEdition } from "../editions/replay.js";
import "../page/shared.js";
import { t } from "../messages.js";
import { addressedDraft, isUnderWay, mendAddress, recallWork, storeWork } from "./address.js";
import { holdBoard } from "./boards/view.js";
import { Connection } from "./connection.js";
import { listen } from "./controls.js";
import { Frame } from "./frame.js";
import { Keeper } from "./storage.js";
import { morph } from "./morph.js";
import { focus, paint, showAdded, showValues } from "./painter.js";
import { dimExposed, unseenParts } from "./sight.js";
import { typeAgain, typedIn } from "./typing.js";

/** @import { Change, Intent, Refusal, Shown, Stop, Typed, View } from "./types.js" */

// The benchmarks and tests reach a page's running engine through this bundle.
export { engineFor } from "../engine/client.js";

const CATCH_UP_MS = 120;
const STOPS_KEPT = 100;

export class Session {
  draft;
  /** The file that the draft came from, and is saved as. @type {string | null} */
  file = null;
  /** @type {View} */
  view = { open: [], pick: null, filters: {}, frame: "setup", viewer: null };
  #checker;
  #keeper;
  /** What the page was built with. */
  #built;
  /** What Reset goes back to: that, or the link or file that the full checker last opened. */
  #origin;
  /** @type {string | null} */
  #originFile = null;
  #isSaving = false;
  /** From before a reload, until it is back in its boxes. @type {Typed[]} */
  #typed = [];
  /** @type {Stop[]} */
  #past = [];
  /** @type {Stop[]} */
  #future = [];
  /**
   * Why there is no outcome, if the reason lies outside the draft.
   * @type {{problem: string, halted: boolean} | null}
   */
  #trouble = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(() => unknown) | undefined} */
  #failed;
  /** @type {(() => void) | undefined} */
  #unsubscribe;
  /** The built board that is opening the checker. @type {Intent["tapped"]} */
  #tapped;
  #isBehind = false;
  #catchingUp = 0;

  /** @param {import("./element.js").Checker} checker */
  constructor(checker) {
    this.#checker = checker;
    this.#keeper = new Keeper(checker);
    this.frame = new Frame(checker);
    this.connection = new Connection(checker.dataset.index ?? "");
    this.draft = this.#built = this.#origin = checker.dataset.scenario ?? "";
    this.#resume();
    listen(checker, this);
  }

  /** Starts the checker, or has it follow the address. @param {Intent} intent */
  open({ asked, pick, tapped }) {
    const isFull = "full" in this.#checker.dataset;
    const [addressed, edition] = [addressedDraft(this.#checker), askedEdition()];
    // Coming by the menu, the address is bare too, but the reader's table is wanted.
    const isCleared = isFull && !location.hash && this.frame.isOpen;
    this.#keeper.release();
    addEventListener("pagehide", this.#keepTyping);
    return this.inTurn(async () => {
      const isFirst = !this.frame.isOpen;
      if (!isFirst && pick) return this.#openTray(pick);
      const wanted = addressed ?? (isCleared ? this.#built : this.draft);
      if (!isFirst && wanted === this.draft && !this.#trouble) return;
      if (!isFirst && !addressed && !isCleared) return;
      if (isFirst) await this.#start();
      this.view.pick = pick ?? null;
      const isAnother = wanted !== this.draft;
      const replay = isFull && edition === this.connection.index.edition;
      this.#tapped = tapped;
      await this.#adopt(wanted, replay);
      if (replay && !this.#trouble && this.#checker.isConnected) settleEdition(this.draft);
      if (isFull && isAnother && !this.#trouble) this.#settleOrigin();
      await typeAgain(this, this.#typed.splice(0));
      const { body } = this.frame;
      if (tapped && body.querySelector(".tj-mat")) return;
      if (asked || (addressed && !isFull)) this.#checker.scrollIntoView();
      if (asked) focus(body.querySelector(".tj-tray button") ?? body.querySelector(".tj-tab"));
    });
  }

  /** The entry that this checker was built from, if any. */
  get published() {
    const { entry, scenario } = this.#checker.dataset;
    return entry && { id: entry, draft: scenario };
  }

  detach() {
    this.#keepTyping();
    removeEventListener("pagehide", this.#keepTyping);
    clearTimeout(this.#catchingUp);
    this.#keeper.release();
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /**
   * Runs tasks one at a time, so that each sees what the last one did.
   * @param {() => unknown} task
   */
  inTurn(task) {
    this.#queue = this.#queue.then(task).catch((error) => {
      this.#failed = task;
      this.frame.showFailure(error instanceof Error ? error.message : String(error));
    });
    return this.#queue;
  }

  /** Tries again what failed. */
  async retry() {
    const { engine } = this.connection;
    this.frame.showLoading(0, t("Fetching the engine"));
    const task = this.#failed ?? (() => this.show({}));
    this.#failed = undefined;
    await engine?.start();
    if (engine?.state === "failed") {
      this.#failed = task;
      return this.frame.showFailure(engine.failure);
    }
    await this.inTurn(task);
    if (this.frame.isOpen && !this.#failed) this.frame.showReady();
  }

  /** A change that can be undone. False if it is refused. @param {Change} change */
  change(change) {
    // A new table is for everyone to set up. Going back to the old one hides its secrets again.
    const isAfresh = "full" in this.#checker.dataset && change.draft === this.#built;
    const before = {
      draft: this.draft,
      viewer: isAfresh ? this.view.viewer : null,
      file: this.file,
    };
    const turn = { reveal: true, ...change, ...(isAfresh && { viewer: null }) };
    return this.#attempt(turn, () => this.#leave(before));
  }

  /** Sends a situation's form, once for any taps that wait. @param {HTMLElement} source */
  answer(source) {
    this.inTurn(() => {
      const answers = this.#checker.questions.unsent;
      return answers && this.frame.isOpen && this.change({ answers, source });
    });
  }

  /**
   * Opens a file's scenario, as the one to reset to in the full checker.
   * @param {string} draft
   * @param {string | null} file
   */
  async load(draft, file) {
    await this.change({ draft, file });
    if ("full" in this.#checker.dataset) this.#settleOrigin();
  }

  undo = () => this.#travel(this.#past, this.#future);
  redo = () => this.#travel(this.#future, this.#past);
  reset = () => this.change({ draft: this.#origin, file: this.#originFile });
  blank = () => this.load(this.#built, null);

  /**
   * One turn. Gives the refusal, if there is one: nothing has then changed.
   * @param {Change} change
   * @param {() => void} [record] Brings the history up to date with the new draft.
   * @returns {Promise<Refusal | undefined>}
   */
  async show(change, record) {
    const isNew = Boolean(change.edit || change.draft || change.answers);
    clearTimeout(this.#catchingUp);
    let trouble = isNew ? null : this.#trouble;
    if (change.problem) trouble = { problem: change.problem, halted: false };
    /** @returns {Promise<Shown | Refusal | import("./types.js").Elsewhere>} */
    const ask = () => this.connection.ask(this.#request(change, trouble));
    let shown = await ask().catch((error) => {
      if (error.kind !== "runaway" && error.kind !== "crashed") throw error;
      if (this.connection.engine?.state === "failed") throw error;
      trouble = { problem: error.message, halted: true };
      return ask();
    });
    if ("faults" in shown && !isNew) {
      // There is no edit to refuse: the game failed on the table that is already on show.
      trouble = { problem: reasonOf(shown), halted: true };
      shown = await ask();
      if ("faults" in shown) throw new Error(trouble.problem);
    }
    if ("elsewhere" in shown) {
      // Back must not return to a link that would only send the reader on again.
      const go = addressedDraft(this.#checker) === change.draft ? "replace" : "assign";
      location[go](this.connection.linkTo(shown.draft, shown.elsewhere));
      return {
        faults: [{ message: t("This table is of another edition, and opens in its checker.") }],
      };
    }
    if ("faults" in shown) {
      this.#catchUpSoon(change);
      return shown;
    }
    // Two builds of zlib may pack one scenario differently.
    if (change.draft === this.#built) this.#built = shown.draft;
    if (change.draft === this.#origin) this.#origin = shown.draft;
    [this.draft, this.view, this.#trouble] = [shown.draft, shown.view, trouble];
    if (change.file !== undefined) this.file = change.file;
    this.#isSaving = shown.isSaving;
    record?.();
    this.#store();
    this.#present(shown, change, isNew);
    // A damaged link stays in the address, to be looked at.
    if (isNew && !change.problem) this.#keeper.keep(this.draft === this.#built ? null : this.draft);
    return undefined;
  }

  /** A turn whose refusal the reader is told. @param {Change} change @param {() => void} record */
  async #attempt(change, record) {
    const refusal = await this.show(change, record);
    if (refusal) {
      this.frame.complain(...refusal.faults.map((fault) => fault.message));
      showValues(this.frame.body);
    }
    return !refusal;
  }

  /** Takes up what the reader left here, earlier in this tab. */
  #resume() {
    const work = recallWork(this.#checker);
    if (!work) return;
    mendAddress(this.#checker, work);
    [this.draft, this.#origin] = [work.draft ?? this.#built, work.origin ?? this.#built];
    [this.#past, this.#future] = [work.past, work.future];
    [this.file, this.#originFile] = [work.file ?? null, work.originFile ?? null];
    const isSameTable = (addressedDraft(this.#checker) ?? this.draft) === this.draft;
    if (isSameTable) this.#typed = work.typed ?? [];
    if (isSameTable && isUnderWay(work)) this.view = { ...work.view, filters: {} };
    else this.view.viewer = work.view.viewer;
  }

  #keepTyping = () => {
    const typed = this.frame.isOpen ? typedIn(this.frame.body) : [];
    if (typed.length) this.#store(typed);
  };

  /** @param {Typed[]} typed */
  #store(typed = []) {
    const [draft = null, origin = null] = [this.draft, this.#origin].map((each) =>
      each === this.#built ? null : each,
    );
    const [past, future] = [this.#past.slice(-STOPS_KEPT), this.#future.slice(-STOPS_KEPT)];
    const saving = { file: this.file, originFile: this.#originFile, isSaving: this.#isSaving };
    storeWork(this.#checker, { draft, origin, past, future, view: this.view, ...saving, typed });
  }

  /** @param {Stop} stop Where the reader was before the draft now on show. */
  #leave(stop) {
    if (stop.draft === this.draft) return;
    this.#past.push(stop);
    this.#future = [];
  }

  /** For a plus in the built picture that was tapped while the engine loaded. @param {string} pick */
  async #openTray(pick) {
    this.view.pick = pick;
    await this.show({});
    focus(this.frame.body.querySelector(".tj-tray button"));
  }

  async #start() {
    this.frame.showLoading(0, t("Fetching the engine"));
    const engine = await this.connection.prepare();
    this.#unsubscribe ??= engine.subscribe(({ state, progress, label }) => {
      // Progress must not cover another file's failure, and its button to try again.
      if (state === "loading" && this.#failed && !this.frame.isOpen) return;
      if (state === "loading") this.frame.showLoading(progress, label);
      else if (state === "failed") this.frame.showFailure(label);
      else if (this.frame.isOpen) this.frame.showReady();
    });
  }

  /** @param {string} draft From outside, so it may be damaged. @param {boolean} replay */
  async #adopt(draft, replay) {
    const before = { draft: this.draft, file: this.file };
    const hadTable = this.frame.isOpen || before.draft !== this.#built;
    const file = draft === this.draft ? this.file : null;
    const refusal = await this.show({ draft, file, reveal: true, replay }, () => {
      if (hadTable) this.#leave(before);
    });
    if (!refusal) return;
    const problem = reasonOf(refusal);
    if (await this.show({ draft: this.draft, problem })) throw new Error(problem);
  }

  /**
   * @param {Change} change
   * @param {object | null} trouble
   */
  #request(
    { draft = this.draft, edit, value, answers, reveal, replay, source, viewer, file = this.file },
    trouble,
  ) {
    const { published } = this;
    const hurry = this.frame.isOpen && Boolean(edit || answers || draft !== this.draft);
    const unseen = hurry ? unseenParts(this.frame.body, source) : [];
    const request = { do: "show", draft, edit, value, reveal, published, hurry, unseen };
    const view = viewer === undefined ? this.view : { ...this.view, viewer };
    return { ...request, answers, replay, view, file, ...trouble };
  }

  /**
   * @param {Shown} shown
   * @param {Change} change
   * @param {boolean} isNew
   */
  #present(shown, change, isNew) {
    const { frame } = this;
    const checker = this.#checker;
    const isOnBoard = change.source?.closest(".tj-board"); // where the next move is made too
    const backToBoard = holdBoard(this.#tapped, frame.body);
    if (!frame.isOpen) frame.open();
    paint(frame.body, shown, change, () => {
      morph(frame.body, shown.html);
      if (!shown.verdict) delete checker.dataset.verdict;
      else checker.dataset.verdict = shown.verdict;
      checker.toggleAttribute("data-edited", shown.edited);
      checker.closest(".tj-entry")?.toggleAttribute("data-varied", shown.edited);
      this.#offerTools();
      frame.showReady();
      frame.showViewer(shown.seenAs);
      // A message may hold what was copied for other eyes.
      if (!isNew && change.viewer === undefined) return;
      frame.say("");
      frame.announceVerdict();
    });
    backToBoard();
    checker.panBoards();
    if (shown.added && !isOnBoard) showAdded(frame.body, shown.added);
    checker.questions.drawn(change.answers ?? null);
    this.#isBehind = shown.pending;
    this.#catchUpSoon(change);
  }

  /** Draws what a hurried turn left out, unless another turn comes first. @param {Change} change */
  #catchUpSoon({ source }) {
    clearTimeout(this.#catchingUp);
    if (!this.#isBehind) return;
    const catchUp = () => {
      dimExposed(this.frame.body); // the reader may have scrolled meanwhile
      return this.show(source ? { source } : {});
    };
    const delay = dimExposed(this.frame.body) ? 0 : CATCH_UP_MS;
    this.#catchingUp = setTimeout(() => this.inTurn(catchUp), delay);
  }

  #offerTools() {
    this.frame.offer({
      undo: this.#past.length > 0,
      redo: this.#future.length > 0,
      reset: this.draft !== this.#origin || this.#trouble !== null,
      blank: this.draft !== this.#built || this.#trouble !== null,
    });
  }

  #settleOrigin() {
    [this.#origin, this.#originFile] = [this.draft, this.file];
    this.#offerTools();
    this.#store();
  }

  /**
   * @param {Stop[]} from
   * @param {Stop[]} to
   */
  async #travel(from, to) {
    const [stop, before] = [from.at(-1), { draft: this.draft, file: this.file }];
    if (stop === undefined) return;
    const viewer = this.view.viewer ?? stop.viewer ?? null;
    const turn = { draft: stop.draft, file: stop.file ?? null, reveal: true, viewer };
    await this.#attempt(turn, () => {
      from.pop();
      to.push(before);
    });
  }
}

/** @param {Refusal} refusal */
function reasonOf({ faults }) {
  return faults.map((fault) => fault.message).join(" ");
}
