// The picker on a checker's page hands the reader's table on, as `?edition=ID#DRAFT`.

/**
 * Whether the address asks for its table in this edition. It asks once: later tables keep their own.
 * @param {string | undefined} edition
 */
export function takeEdition(edition) {
  const url = new URL(location.href);
  if (!edition || url.searchParams.get("edition") !== edition) return false;
  url.searchParams.delete("edition");
  history.replaceState(history.state, "", url);
  return true;
}
