// Pyodide with the engine in it.

import { ROOT } from "./downloads.js";
import { findInterpreter, findMemory, keep } from "./snapshot.js";
import { unpack } from "./wheel.js";

/**
 * @import { Downloads } from "./downloads.js"
 * @import { Asset, Manifest, Pyodide } from "./types.js"
 */

// By then the first outcome is on the page.
const KEEP_AFTER_MS = 500;

export class Python {
  #pyodide;
  #bridge;
  #collector;

  /**
   * @param {Pyodide} pyodide
   * @param {Manifest} manifest
   */
  constructor(pyodide, manifest) {
    this.#pyodide = pyodide;
    this.#bridge = pyodide.pyimport(manifest.bridge);
    this.#collector = pyodide.pyimport("gc");
  }

  /**
   * @param {Manifest} manifest
   * @param {Downloads} downloads
   * @param {boolean} afresh Whether to ignore a kept snapshot.
   */
  static async start(manifest, downloads, afresh) {
    const kept = afresh ? undefined : await findInterpreter(manifest);
    const [wasm, { loadPyodide }, , library, engine, game, snapshot] = await Promise.all([
      kept ? compileKept(kept) : downloads.wasm(manifest.wasm),
      downloads.script(manifest.loader),
      downloads.script(manifest.glue),
      downloads.bytes(manifest.library),
      downloads.bytes(manifest.engine).then(unpack),
      downloads.bytes(manifest.game).then(unpack),
      kept && findMemory(manifest),
    ]);
    const pyodide = await withFiles(wasm.module, library, () =>
      loadPyodide({
        indexURL: ROOT.href,
        lockFileContents: { info: manifest.lockInfo, packages: {} },
        jsglobals: {},
        _loadSnapshot: snapshot,
        _makeSnapshot: !snapshot,
      }),
    );
    write(pyodide, [...engine, ...game]);
    const python = new Python(pyodide, manifest);
    python.#bridge.start(manifest.module);
    python.#collector.freeze(); // what is loaded by now lasts, so no collection need look at it
    if (!snapshot) void python.#keep(manifest, wasm.bytes);
    return python;
  }

  /**
   * @param {Asset} wheel
   * @param {Downloads} downloads
   */
  async install(wheel, downloads) {
    write(this.#pyodide, await downloads.bytes(wheel).then(unpack));
    this.#pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  }

  /** @param {string} module */
  addGame(module) {
    this.#bridge.start(module);
  }

  /** @param {string} request */
  handle(request) {
    return this.#bridge.handle(request);
  }

  /** Frees old tables. They are cycles, and would pile up until Python took more memory. */
  tidy() {
    this.#collector.collect();
  }

  /** The size of Python's memory in bytes, and how many objects live in it. */
  measure() {
    this.tidy();
    const count = "import gc; len(gc.get_objects()) + gc.get_freeze_count()";
    const objects = this.#pyodide.runPython(count);
    return { bytes: this.#pyodide._module.HEAP8.length, objects };
  }

  /**
   * Taken before any request, so that it holds nothing of the reader's.
   * @param {Manifest} manifest
   * @param {Uint8Array<ArrayBuffer>} [interpreter]
   */
  async #keep(manifest, interpreter) {
    try {
      const { buffer } = this.#pyodide.makeMemorySnapshot();
      await new Promise((resolve) => setTimeout(resolve, KEEP_AFTER_MS));
      await keep(manifest, buffer, interpreter);
    } catch (error) {
      console.info("No snapshot of the engine was kept:", error);
    }
  }
}

/**
 * If this fails, the page starts another worker, which ignores what is kept.
 * @param {Response} kept
 */
async function compileKept(kept) {
  return { module: await WebAssembly.compileStreaming(kept), bytes: undefined };
}

/**
 * @param {Pyodide} pyodide
 * @param {[string, Uint8Array][]} files
 */
function write({ FS, _api }, files) {
  for (const [name, content] of files) {
    const path = `${_api.sitePackages}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content);
  }
}

/**
 * Pyodide's loader fetches fixed names, and waits for ever if its WebAssembly fails. For as long
 * as it runs, this hands it the files already here instead, and passes on that failure.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array<ArrayBuffer>} library
 * @param {() => Promise<Pyodide>} load
 * @returns {Promise<Pyodide>}
 */
async function withFiles(module, library, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = WebAssembly.instantiate(module, imports);
        made.catch(reject);
        return made.then((instance) => ({ instance, module }));
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
