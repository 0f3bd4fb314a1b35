// The engine, for checkers. Every game and every checker shares one worker, across navigation.

import { phrase, t } from "../messages.js";
import { device } from "./device.js";
import { Failure, OUTDATED } from "./failure.js";
import { Thread } from "./thread.js";

/** @import { Manifest, State, Status } from "./types.js" */

const ROOT = new URL("../../", import.meta.url);

/** @type {Map<string, Engine>} */
const engines = new Map();
/** @type {Thread | undefined} */
let thread;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * The one engine for this game. Nothing is fetched until it is started or asked.
 * @param {Manifest} manifest
 */
export function engineFor(manifest) {
  const key = JSON.stringify(manifest);
  const engine = engines.get(key) ?? new Engine(manifest);
  engines.set(key, engine);
  return engine;
}

/**
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

export class Engine {
  /** @type {Status} */
  #status = { state: "idle", progress: 0, label: "" };
  /** @type {Set<(status: Status) => void>} */
  #listeners = new Set();
  /** @type {Failure | undefined} */
  #failure;
  #manifest;

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.#manifest = manifest;
  }

  get state() {
    return this.#status.state;
  }

  /** Why the state is `failed`, as a sentence for the reader. */
  get failure() {
    return this.#failure?.message ?? "";
  }

  /**
   * Calls `listener` at each change, until the function returned is called.
   * @param {(status: Status) => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Loads the engine, or tries again. It never rejects: `state` tells how it ended. */
  async start() {
    if (this.#failure?.kind === "outdated") return location.reload();
    await this.#whenLoaded(async () => {}).catch(() => {});
  }

  /**
   * The bridge's reply. Rejects with a sentence for the reader if the engine cannot give one.
   * @param {object} request
   * @param {{extra?: boolean}} [needs] `extra` fetches the code that reads files first.
   * @returns {Promise<any>}
   */
  ask(request, { extra = false } = {}) {
    const text = JSON.stringify(request);
    return this.#whenLoaded(async (loaded) => {
      try {
        if (extra && !loaded.hasExtra) {
          await loaded.run({ do: "extend", manifest: this.#manifest, afresh: true });
          loaded.hasExtra = true;
        }
        return JSON.parse(await loaded.run({ do: "ask", request: text }));
      } finally {
        if (!loaded.alive) void this.start();
      }
    });
  }

  /** @returns {Promise<{bytes: number, objects: number}>} */
  memory() {
    return this.#whenLoaded(async (loaded) => JSON.parse(await loaded.run({ do: "measure" })));
  }

  /**
   * @template T
   * @param {(loaded: Thread) => Promise<T>} task
   */
  #whenLoaded(task) {
    const known = this.#failure;
    if (this.state === "idle" || known) this.#announce("loading", 0, t("Fetching the engine"));
    return inTurn(async () => {
      // Those who waited on a load that failed do not each try it again.
      if (this.#failure && this.#failure !== known) throw this.#failure;
      return task(await this.#load());
    });
  }

  async #load() {
    const manifest = this.#manifest;
    if (thread?.suits(manifest) && thread.games.has(manifest.module)) return thread;
    this.#announce("loading", 0, t("Fetching the engine"));
    try {
      const running = document.documentElement.dataset.tablejudge;
      if (running && running !== new URL(manifest.script, ROOT).href) {
        throw new Failure("outdated", OUTDATED);
      }
      // What failed may have come from the browser's cache, or from a snapshot.
      const loaded = await this.#loadOnce(Boolean(this.#failure)).catch((error) => {
        if (error.kind !== "crashed") throw error;
        return this.#loadOnce(true);
      });
      this.#failure = undefined;
      this.#announce("ready", 1, t("Ready"));
      return loaded;
    } catch (error) {
      this.#failure =
        error instanceof Failure
          ? error
          : new Failure("crashed", phrase("This browser could not start the engine ({cause})."), {
              cause: `${error}`,
            });
      this.#announce("failed", 0, this.failure);
      throw this.#failure;
    }
  }

  /** @param {boolean} afresh */
  async #loadOnce(afresh) {
    const manifest = this.#manifest;
    if (!thread?.suits(manifest)) {
      thread?.stop();
      thread = new Thread(manifest);
    }
    await thread.run({ do: "load", manifest, afresh, device: device() }, (progress, label) =>
      this.#announce("loading", progress, label),
    );
    thread.games.set(manifest.module, manifest.game.url);
    return thread;
  }

  /**
   * @param {State} state
   * @param {number} progress
   * @param {string} label
   */
  #announce(state, progress, label) {
    this.#status = { state, progress, label };
    for (const listener of [...this.#listeners]) {
      try {
        listener(this.#status);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
