// Where a reader's scenario is kept. A draft is a link's fragment, which only Python reads.

/** The draft that the address holds for this checker, if any. @param {HTMLElement} checker */
export function addressedDraft(checker) {
  const fragment = location.hash.slice(1);
  if ("full" in checker.dataset) {
    return fragment && !document.getElementById(fragment) ? fragment : null;
  }
  const entry = new URLSearchParams(location.search).get("entry");
  return entry === checker.dataset.entry && /^s\d+\./.test(fragment) ? fragment : null;
}

/** The reader's edit of a published entry, from earlier in this tab. @param {HTMLElement} checker */
export function storedDraft(checker) {
  try {
    return sessionStorage.getItem(storageKey(checker));
  } catch {
    return null; // the browser may forbid storage
  }
}

/** @param {HTMLElement} checker */
export function storageKey({ dataset }) {
  return `tablejudge:${dataset.entry}:${dataset.scenario}`;
}
