/** A published file: its address from the site's root, and its length in bytes. */
export interface Asset {
  url: string;
  size: number;
}

/** All that one game needs in the worker. runtime/bundle.py writes it. */
export interface Manifest {
  script: string;
  module: string;
  bridge: string;
  lockInfo: object;
  loader: Asset;
  glue: Asset;
  wasm: Asset;
  library: Asset;
  engine: Asset;
  extra: Asset;
  game: Asset;
}

export type State = "idle" | "loading" | "ready" | "failed";

export interface Status {
  state: State;
  progress: number;
  label: string;
}

export type Device = Pick<Navigator, "userAgent" | "platform" | "maxTouchPoints">;

/** `afresh` bypasses the browser's cache and any kept snapshot. */
export type Job =
  | { do: "load"; manifest: Manifest; afresh: boolean; device: Device }
  | { do: "extend"; manifest: Manifest; afresh: boolean }
  | { do: "ask"; request: string }
  | { do: "measure" };

/** Starts on a `load` that is yet to come, whose reply will tell how it went. */
export type HeadStart = { do: "begin"; manifest: Manifest; afresh: false; device: Device };

/** `crashed` leaves the worker unusable; `outdated` can be cured only by reloading the page. */
export type FailureKind = "download" | "outdated" | "crashed" | "runaway";

/** The worker answers each job with any number of `progress` reports and then one other. Its words are phrases. */
export type Report =
  | { progress: number; label: string }
  | { result: string }
  | { failure: string; values: Record<string, string | number>; kind: FailureKind };

/** The public part of Pyodide that the worker uses. */
export interface Pyodide {
  runPython(code: string): unknown;
  pyimport(module: "gc"): { collect(): number; freeze(): void; disable(): void; enable(): void };
  pyimport(module: string): Bridge;
}

export interface Bridge {
  start(module: string): void;
  handle(request: string): string;
}
