// The worker's downloads: all at once, counted byte by byte, and checked.

import { phrase } from "../messages.js";
import { explainScript, Failure, fetchOrExplain, fileName, noNetwork } from "./failure.js";

/** @import { Asset } from "./types.js" */

export const ROOT = new URL("../../", import.meta.url);

export class Downloads {
  #wanted = 0;
  #arrived = 0;
  #cache;
  #report;

  /**
   * @param {boolean} afresh Whether to distrust what the browser has cached.
   * @param {(share: number) => void} report
   */
  constructor(afresh, report) {
    // A hashed name never changes its content, so a cached copy needs no asking about.
    this.#cache = /** @type {RequestCache} */ (afresh ? "reload" : "force-cache");
    this.#report = report;
  }

  /** @param {Asset} asset */
  async bytes(asset) {
    return this.#read(asset, await this.#fetch(asset, null));
  }

  /**
   * Compiles while the file is still arriving.
   * @param {Asset} asset
   * @returns {Promise<{module: WebAssembly.Module, bytes?: Uint8Array<ArrayBuffer>}>}
   */
  async wasm(asset) {
    const response = await this.#fetch(asset, /^application\/wasm$/i);
    const read = this.#read(asset, response.clone());
    const compiled = WebAssembly.compileStreaming(response).catch(async (error) => {
      await read;
      throw new Failure("download", phrase("This browser could not compile the engine: {cause}"), {
        cause: error.message,
      });
    });
    const [module, bytes] = await Promise.all([compiled, read]);
    return { module, bytes };
  }

  /** @param {Asset} asset */
  async script(asset) {
    this.#wanted += asset.size;
    const url = new URL(asset.url, ROOT);
    if (this.#cache === "reload") await (await fetchOrExplain(url, null, "reload")).blob();
    const module = await import(url.href).catch(async () => {
      throw await explainScript(url);
    });
    this.#count(asset.size);
    return module;
  }

  /**
   * @param {Asset} asset
   * @param {RegExp | null} type
   */
  #fetch(asset, type) {
    this.#wanted += asset.size;
    return fetchOrExplain(new URL(asset.url, ROOT), type, this.#cache);
  }

  /**
   * @param {Asset} asset
   * @param {Response} response
   */
  async #read(asset, response) {
    const bytes = new Uint8Array(asset.size);
    const reader = response.body?.getReader();
    let length = 0;
    while (reader) {
      const { value } = await reader.read().catch(() => {
        throw noNetwork();
      });
      if (!value) break;
      if (length + value.length > asset.size) throw damaged(asset);
      bytes.set(value, length);
      length += value.length;
      this.#count(value.length);
    }
    if (length !== asset.size || !(await matchesName(asset, bytes))) throw damaged(asset);
    return bytes;
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#arrived += bytes;
    this.#report(this.#arrived / this.#wanted);
  }
}

/** @param {Asset} asset */
function damaged(asset) {
  const cause = phrase("The engine's file {name} arrived cut short or damaged.");
  return new Failure("download", cause, { name: fileName(asset.url) });
}

/**
 * A file's name holds the start of its SHA-256.
 * @param {Asset} asset
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function matchesName(asset, bytes) {
  if (!crypto.subtle) return true; // plain HTTP offers no hashing: the length has to do
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return asset.url.includes(digest.getBigUint64(0).toString(16).padStart(16, "0"));
}
