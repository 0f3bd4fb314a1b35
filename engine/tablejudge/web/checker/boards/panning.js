// A board that is wider than the screen starts at its arrows, or else at its pieces.

// One in a shut fold cannot be scrolled, so each waits until it is seen.
const watcher = new IntersectionObserver((entries) => {
  for (const { target: pane, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    watcher.unobserve(pane);
    const subject = pane.querySelector(".tj-arrow") ?? pane.querySelector(".tj-men");
    if (!subject || pane.scrollLeft) continue;
    const [seen, whole] = [subject.getBoundingClientRect(), pane.getBoundingClientRect()];
    pane.scrollLeft = (seen.left + seen.right - whole.left - whole.right) / 2;
  }
});
/** Once placed, a board is the reader's to scroll. */
const placed = new WeakSet();

/** @param {Element} root */
export function panBoards(root) {
  for (const pane of root.querySelectorAll(".tj-scroll")) {
    if (!placed.has(pane)) watcher.observe(pane);
    placed.add(pane);
  }
}
