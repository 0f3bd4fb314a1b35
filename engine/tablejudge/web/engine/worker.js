// The engine's thread. It is given one job at a time.

import { phrase } from "../messages.js";
import { adoptDevice } from "./device.js";
import { Downloads } from "./downloads.js";
import { Failure } from "./failure.js";
import { Python } from "./python.js";

/** @import { HeadStart, Job, Report } from "./types.js" */

// The share of the progress bar that downloading fills. Starting Python fills the rest.
const DOWNLOAD_SHARE = 0.9;
const REPORT_EVERY_MS = 50;
const TIDY_AFTER_MS = 60;

/** @type {Python | undefined} */
let python;
/** The wheel of the game that was begun before any job, once it is loaded. @type {Promise<string> | undefined} */
let begun;
let lastShare = 0;
let isUntidy = false;
let lastReport = -Infinity;

/** @param {Report} report */
const send = (report) => postMessage(report);

/** @param {number} share */
function reportDownload(share) {
  lastShare = share;
  if (share < 1 && performance.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = performance.now();
  const label = share < 1 ? phrase("Fetching the engine") : phrase("Starting the engine");
  send({ progress: share * DOWNLOAD_SHARE, label });
}

/** @param {HeadStart | Job & {do: "load"}} job */
async function load({ manifest, afresh, device }) {
  const downloads = new Downloads(afresh, reportDownload);
  if (python) {
    await python.install(manifest.game, downloads);
    python.addGame(manifest.module);
  } else {
    adoptDevice(device);
    python = await Python.start(manifest, downloads, afresh);
  }
  return manifest.game.url;
}

/** @param {Job} job */
async function perform(job) {
  if (job.do === "load") {
    if (begun) reportDownload(lastShare); // nobody heard the last report
    const loaded = await begun;
    begun = undefined;
    if (loaded !== job.manifest.game.url) await load(job);
    return "";
  }
  if (!python) throw new Error("Python has not been started.");
  if (job.do === "extend") {
    await python.install(job.manifest.extra, new Downloads(job.afresh, reportDownload));
    return "";
  }
  return job.do === "ask" ? python.handle(job.request) : JSON.stringify(python.measure());
}

/** @param {unknown} error */
function reportFailure(error) {
  if (error instanceof Failure)
    return send({ failure: error.wording, values: error.values, kind: error.kind });
  console.warn(error);
  // A Python traceback ends with its cause, unless Pyodide has added a note.
  const said = String(error).replace(/\nThe module '.*/s, "");
  const cause = said.trim().split("\n").at(-1) ?? "";
  send({
    failure: phrase("The engine stopped unexpectedly ({cause})."),
    values: { cause },
    kind: "crashed",
  });
}

/** Once the page has drawn the reply, which is the more urgent. */
function tidySoon() {
  if (isUntidy) return;
  isUntidy = true;
  setTimeout(() => {
    isUntidy = false;
    python?.tidy();
  }, TIDY_AFTER_MS);
}

addEventListener("message", ({ data }) => {
  if (data.do === "begin") {
    begun = load(data);
    begun.catch(() => {}); // the first job reports it
    return;
  }
  perform(data).then((result) => {
    send({ result });
    if (data.do === "ask") tidySoon();
  }, reportFailure);
});
