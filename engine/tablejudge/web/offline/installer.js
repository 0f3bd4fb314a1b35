// Installs and removes the service worker. Loaded only when the reader asks.

import "../page/shared.js";
import { t } from "../messages.js";

/** The start of the names of the service worker's caches, and the name of its channel. */
const family = (/** @type {string} */ root) => `tablejudge-offline ${root} `;

/** Its message is a sentence for the reader. */
class NotSaved extends Error {}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof NotSaved) return error.message;
  return t("Not saved: {cause}.", { cause: error instanceof Error ? error.message : `${error}` });
}

/**
 * Ends when the whole site is saved, or throws the reason why not.
 * @param {string} root
 * @param {(share: number) => void} onProgress
 */
export async function save(root, onProgress) {
  if (!navigator.serviceWorker) {
    throw new NotSaved(
      isSecureContext
        ? t(
            "Not saved: this browser does not allow it here, perhaps because the window is private.",
          )
        : t("Not saved: browsers allow it only on sites served over HTTPS."),
    );
  }
  let cause = t("Not saved: the connection dropped.");
  const channel = new BroadcastChannel(family(root));
  channel.onmessage = ({ data }) => {
    if (data.cause) cause = t(data.cause, data.values);
    else onProgress(data.progress);
  };
  try {
    const { installing, waiting, active } = await register(`${root}tablejudge-offline.js`);
    const worker = installing ?? waiting ?? active;
    while (worker?.state !== "activated") {
      if (!worker || worker.state === "redundant") throw new NotSaved(cause);
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
  } finally {
    channel.close();
  }
}

/** @param {ServiceWorkerRegistration} registration */
export async function remove(registration) {
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(family(registration.scope))) await caches.delete(name);
  }
}

/** @param {string} script */
async function register(script) {
  try {
    // A new address each time: the same one would revive a removed worker, whose files are gone.
    const url = `${script}?${Date.now()}`;
    return await navigator.serviceWorker.register(url, { updateViaCache: "none" });
  } catch {
    const response = await fetch(script).catch(() => undefined);
    if (!response) throw new NotSaved(t("Not saved: there is no network connection."));
    if (response.status === 404)
      throw new NotSaved(t("Not saved: this site was built without an offline copy."));
    throw new NotSaved(t("Not saved: this browser does not allow it here."));
  }
}
