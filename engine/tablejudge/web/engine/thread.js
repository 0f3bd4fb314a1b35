// One worker as the page sees it: a job in, a result out, and a watch on how long that takes.

import { phrase, t } from "../messages.js";
import { explainScript, Failure } from "./failure.js";
import { takeWorker, workerAddress } from "./spare.js";

/** @import { Job, Manifest, Report } from "./types.js" */

// Seconds without a word from the worker. Real scenarios take a small fraction of one.
const PATIENCE = { ask: 10, measure: 10, load: 45, extend: 45 };
const RUNAWAY = phrase(
  "This scenario took over {seconds} seconds, so the engine was stopped and restarted. Your scenario is kept.",
);
const STALLED = phrase("The engine stopped arriving: the network connection is too poor.");

export class Thread {
  alive = true;
  /** Which wheel each game was loaded from, by its module. @type {Map<string, string>} */
  games = new Map();
  hasExtra = false;
  #worker = takeWorker(import.meta.url);
  #engine;

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.#engine = engineOf(manifest);
  }

  /**
   * False for a game from another deployment than the one that this worker runs.
   * @param {Manifest} manifest
   */
  suits(manifest) {
    const wheel = this.games.get(manifest.module) ?? manifest.game.url;
    return this.alive && this.#engine === engineOf(manifest) && wheel === manifest.game.url;
  }

  stop() {
    this.alive = false;
    this.#worker.terminate();
  }

  /**
   * The caller waits for one job to end before it gives the next.
   * @param {Job} job
   * @param {(progress: number, label: string) => void} [onProgress]
   * @returns {Promise<string>}
   */
  run(job, onProgress) {
    return new Promise((resolve, reject) => {
      let watch = 0;
      /** @param {Failure} failure */
      const fail = (failure, fatal = true) => {
        clearInterval(watch);
        if (fatal) this.stop();
        reject(failure);
      };
      // Counted in ticks, not by the clock, which runs on while a phone has the page frozen.
      let silence = 0;
      watch = setInterval(() => {
        if (++silence < PATIENCE[job.do]) return;
        fail(
          job.do === "ask"
            ? new Failure("runaway", RUNAWAY, { seconds: PATIENCE.ask })
            : new Failure("download", STALLED),
        );
      }, 1000);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        if (event.message)
          fail(
            new Failure("crashed", phrase("The engine stopped ({cause})."), {
              cause: event.message,
            }),
          );
        else explainScript(workerAddress(import.meta.url)).then(fail);
      };
      this.#worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        silence = 0;
        if ("progress" in data) return onProgress?.(data.progress, t(data.label));
        if ("failure" in data) {
          const fatal = data.kind === "crashed" || this.games.size === 0;
          return fail(new Failure(data.kind, data.failure, data.values), fatal);
        }
        clearInterval(watch);
        resolve(data.result);
      };
      this.#worker.postMessage(job);
    });
  }
}

/** @param {Manifest} manifest */
function engineOf({ wasm, library, engine, extra }) {
  return [wasm.url, library.url, engine.url, extra.url].join(" ");
}
