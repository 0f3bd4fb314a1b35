// A board is one stop for Tab. The arrow keys go to the nearest place that lies that way.

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} spot
 */
export function moveOnBoard(event, spot) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const spots = /** @type {HTMLElement[]} */ ([...(spot.parentElement?.children ?? [])]);
  const way = WAYS[event.key];
  const turn = { PageUp: -1, PageDown: 1 }[event.key];
  const next = way ? nearest(spot, spots, way) : turn ? marked(spot, spots, turn) : spot;
  if (way || turn) event.preventDefault();
  for (const each of spots) each.tabIndex = each === next ? 0 : -1;
  next.focus();
}

/**
 * @param {HTMLElement} spot
 * @param {HTMLElement[]} spots
 * @param {[number, number]} way
 */
function nearest(spot, spots, [across, down]) {
  let [best, least] = [spot, Infinity];
  for (const other of spots) {
    const [x, y] = [other.offsetLeft - spot.offsetLeft, other.offsetTop - spot.offsetTop];
    const [ahead, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
    const cost = ahead + 2 * aside;
    if (ahead > 2 && cost < least) [best, least] = [other, cost];
  }
  return best;
}

/**
 * The next place in turn where a step starts or goes on. With none, any place: a map may have one
 * that no arrow key leads to.
 * @param {HTMLElement} spot
 * @param {HTMLElement[]} spots
 * @param {number} turn
 */
function marked(spot, spots, turn) {
  const useful = spots.filter((each) => each === spot || each.matches(".tj-ready, .tj-target"));
  const round = useful.length > 1 ? useful : spots;
  return round.at((round.indexOf(spot) + turn) % round.length) ?? spot;
}
