// Python's memory just after start-up, kept in the browser so that a return visit skips start-up.
// Storage may be absent, full or damaged. Each of those only means an ordinary start.

import { ROOT } from "./downloads.js";

/** @import { Manifest } from "./types.js" */

const STORE = `tablejudge-snapshots ${ROOT}`;

/**
 * One place for each game, so a new version overwrites the old.
 * @param {Manifest} manifest
 */
const place = (manifest) => new URL(`snapshots/${manifest.module}`, ROOT);

/** @param {Manifest} manifest */
function version({ wasm, library, engine, game }) {
  return [import.meta.url, wasm.url, library.url, engine.url, game.url].join(" ");
}

/** @param {Manifest} manifest */
export async function findSnapshot(manifest) {
  try {
    const kept = await caches.match(place(manifest), { cacheName: STORE });
    if (kept?.headers.get("Version") !== version(manifest)) return undefined;
    const memory = await kept.arrayBuffer();
    return kept.headers.get("Checksum") === checksum(memory) ? memory : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Manifest} manifest
 * @param {ArrayBuffer} memory
 */
export async function keepSnapshot(manifest, memory) {
  try {
    const headers = { Version: version(manifest), Checksum: checksum(memory) };
    await (await caches.open(STORE)).put(place(manifest), new Response(memory, { headers }));
  } catch (error) {
    console.info("The engine's snapshot was not kept:", error);
  }
}

/**
 * FNV-1a over whole words: several times quicker than a cryptographic hash of so many megabytes.
 * @param {ArrayBuffer} memory
 */
function checksum(memory) {
  const words = new Int32Array(memory);
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ (words[at] ?? 0), 16777619);
  return String(sum);
}
