// The picker on a checker's page hands the reader's table on, as `?edition=ID#DRAFT`.

export const askedEdition = () => new URLSearchParams(location.search).get("edition");

/**
 * Both change at once: the old draft alone would lead back to its own edition.
 * @param {string} draft The table in the edition that was asked for.
 */
export function settleEdition(draft) {
  const url = new URL(location.href);
  if (!url.searchParams.has("edition")) return;
  url.searchParams.delete("edition");
  if (url.hash) url.hash = draft;
  history.replaceState(history.state, "", url);
}
