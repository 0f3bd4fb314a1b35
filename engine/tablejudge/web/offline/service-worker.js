// Keeps one whole deployment for use offline.
//
// The network comes first, so an old worker never hides a new deployment. A page names its engine
// by hash, and a deployment is saved whole before it replaces the last, so rules and engine match.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const FAMILY = `tablejudge-offline ${ROOT} `;
const STORE = FAMILY + VERSION;
// A hash is hexadecimal, or esbuild's eight characters of base 32.
const HASHED = /^assets\/.*[.-](?:[0-9a-f]{8,}|[A-Z2-7]{8}(?=\.(?:js|css)$))[.-][^/]*$/;
const OWN_ASSET = /assets\/tablejudge\/[\w.-]+\.(?:[0-9a-f]{16}|[A-Z2-7]{8})\.\w+/g;
const PARALLEL = 6;
// On a poor signal, the saved copy is better than a wait.
const PATIENCE_MS = 2500;
const DOUBT_MS = 30_000;

let doubtNetworkUntil = 0;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const path = savedPath(event.request);
  if (path) event.respondWith(answer(event.request, path));
});

/** @param {string} path */
const address = (path) => ROOT + path.split("/").map(encodeURIComponent).join("/");

async function install() {
  const channel = new BroadcastChannel(FAMILY);
  const store = await caches.open(STORE);
  const waiting = Object.keys(FILES);
  const total = waiting.length;
  let saved = 0;
  async function work() {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      // What an interrupted try saved is not fetched again.
      if (!(await store.match(address(path)))) await store.put(address(path), await obtain(path));
      channel.postMessage({ progress: ++saved / total });
    }
  }
  try {
    await Promise.all(Array.from({ length: PARALLEL }, work));
  } catch (error) {
    waiting.length = 0;
    channel.postMessage(explain(error));
    throw error;
  }
  await worker.skipWaiting();
}

/** The page translates it. This file is not bundled, so it cannot import messages.js. */
const phrase = (/** @type {string} */ cause, values = {}) => ({ cause, values });

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Error) || error instanceof TypeError)
    return phrase("Not saved: the connection dropped.");
  if (error.name === "QuotaExceededError")
    return phrase("Not saved: this device has no room left.");
  return error.cause ?? phrase("Not saved: {cause}.", { cause: error.message });
}

/**
 * This deployment's copy of a file: from the last deployment if it is unchanged, else fetched.
 * @param {string} path
 */
async function obtain(path) {
  const kept = await caches.match(address(path));
  if (kept && kept.headers.get("Tablejudge-Digest") === FILES[path]) return kept;
  const caching = HASHED.test(path) ? ["force-cache", "reload"] : ["no-cache"];
  for (const cache of /** @type {RequestCache[]} */ (caching)) {
    const response = await fetch(address(path), { cache });
    if (!response.ok) {
      const { status } = response;
      const cause = phrase("Not saved: the server gave status {status} for {path}.", {
        status,
        path,
      });
      throw new Error(path, { cause });
    }
    const content = await response.arrayBuffer();
    const sum = await digest(content);
    if (sum === FILES[path] || isAlteredPage(path, content)) {
      const type = response.headers.get("Content-Type") ?? "";
      return new Response(content, { headers: { "Content-Type": type, "Tablejudge-Digest": sum } });
    }
  }
  const cause = phrase("Not saved: {path} arrived damaged, or the site was being updated.", {
    path,
  });
  throw new Error(path, { cause });
}

/**
 * Some hosts add to a page. It is still this deployment's if it names this deployment's assets.
 * @param {string} path
 * @param {ArrayBuffer} content
 */
function isAlteredPage(path, content) {
  if (!path.endsWith(".html")) return false;
  const assets = new TextDecoder().decode(content).match(OWN_ASSET);
  return Boolean(assets?.every((asset) => asset in FILES));
}

/** @param {ArrayBuffer} content */
async function digest(content) {
  const sum = new DataView(await crypto.subtle.digest("SHA-256", content));
  return sum.getBigUint64(0).toString(16).padStart(16, "0");
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== STORE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The saved file that answers this request, if there is one.
 * @param {Request} request
 */
function savedPath({ method, url }) {
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || !(origin + pathname).startsWith(ROOT)) return undefined;
  try {
    const path = decodeURIComponent((origin + pathname).slice(ROOT.length));
    return [path, `${path}index.html`, `${path}/index.html`].find((p) => Object.hasOwn(FILES, p));
  } catch {
    return undefined;
  }
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const saved = await caches.match(address(path), { cacheName: STORE });
  if (!saved) return fetch(request);
  if (HASHED.test(path)) return saved;
  const live = await fromNetwork(request);
  if (live) return live;
  const url = new URL(request.url);
  if (!path.endsWith("index.html") || /(\/|index\.html)$/.test(url.pathname)) return saved;
  url.pathname += "/"; // as the server would, or the page's relative links go astray
  return Response.redirect(url.href);
}

/**
 * The server's answer, unless it is slow, out of reach or broken.
 * @param {Request} request
 */
async function fromNetwork(request) {
  if (Date.now() < doubtNetworkUntil) return undefined;
  /** @type {Promise<"late">} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
  // Asked afresh: a page from the browser's own cache may be older than the saved one.
  const asked = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const response = await Promise.race([asked, late]);
  if (response !== "late") return response && response.status < 500 ? response : undefined;
  doubtNetworkUntil = Date.now() + DOUBT_MS;
  return undefined;
}
