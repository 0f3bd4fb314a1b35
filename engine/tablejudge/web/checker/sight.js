// Which of a checker's parts the reader can see. An edit's outcome waits for no others.

// In screens. An outcome that is shorter than the last draws up what lies below it.
const NEAR = 0.5;

/**
 * The names of the parts that an edit is unlikely to leave on the screen.
 * @param {HTMLElement} body
 * @param {Element} [source]
 */
export function unseenParts(body, source) {
  // These move or remove a whole item, and the screen then shows what lay beyond its neighbours.
  const item = source?.closest(".tj-tools")?.closest("li, .tj-body > .tj-fold");
  const reach = item ? heightOf(item) + heightOf(item.previousElementSibling) : 0;
  // Scrolling makes up for a change above the screen, but in one column only.
  const above = new Set(partsOf(body).map(columnOf)).size > 1 ? Infinity : reach;
  const below = item ? heightOf(item) + heightOf(item.nextElementSibling) : innerHeight * NEAR;
  return partsOf(body)
    .filter((part) => !isInSight(part, above, below) && !part.contains(source ?? null))
    .map((part) => part.dataset.part);
}

/**
 * Dims any part that was left for later and is on the screen after all. True if there is one.
 * @param {HTMLElement} body
 */
export function dimExposed(body) {
  const exposed = partsOf(body).filter((part) => "pending" in part.dataset && isInSight(part));
  for (const part of exposed) part.classList.add("tj-exposed");
  return exposed.length > 0;
}

/**
 * What should keep its place on the screen, best first: the control that was used, the tools if
 * they rest at the checker's end, and the parts in sight. The checker's own top needs no holding.
 * @param {HTMLElement} body
 * @param {Element | null | undefined} used
 */
export function landmarks(body, used) {
  const bar = body.nextElementSibling;
  const isAtEnd = !used && bar && bar.getBoundingClientRect().bottom < innerHeight - 1;
  const parts = partsOf(body).filter((part) => part.hasChildNodes());
  const others = topOf(body) < 0 ? [...(isAtEnd ? [bar] : []), ...parts] : [];
  return [...(used?.isConnected ? [used] : []), ...others].filter((mark) => isInSight(mark));
}

/** @param {Element} element */
export function topOf(element) {
  return element.getBoundingClientRect().top;
}

/** @param {Element} part */
function columnOf(part) {
  return part.closest(".tj-columns > *")?.getBoundingClientRect().left;
}

/** @param {Element | null} element */
function heightOf(element) {
  return element?.clientHeight ?? 0;
}

/** @param {HTMLElement} body */
function partsOf(body) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (body.querySelectorAll("[data-part]"))];
}

/**
 * @param {Element} element
 * @param {number} above How many pixels above the screen count too.
 * @param {number} below And how many below it.
 */
function isInSight(element, above = 0, below = 0) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > -above && top < innerHeight + below;
}
