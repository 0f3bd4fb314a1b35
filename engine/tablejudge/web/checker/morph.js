// Brings a tree up to date in place, so that focus, typing and a tap in progress all survive.

/** @typedef {(old: ChildNode, wanted: ChildNode) => void} Visit Deals with a node that differs. */

const NAMING = ["data-key", "data-edit", "data-pick", "data-act"];
// As inert as a template's content, and quicker to parse into.
const INERT = document.implementation.createHTMLDocument();

/**
 * @param {Element} parent
 * @param {string} html Drawn by the engine, which escapes all text.
 * @param {Element[]} spared Left as they are for now.
 * @returns {Map<Element, () => void>} How to update each of those that is out of date.
 */
export function morph(parent, html, spared) {
  const model = INERT.createElement("div");
  /** @type {Map<Element, () => void>} */
  const owed = new Map();
  model.innerHTML = html;
  morphChildren(parent, model, function visit(old, wanted) {
    if (!(old instanceof Element && spared.includes(old))) update(old, wanted, visit);
    else owed.set(old, () => update(old, wanted, visit));
  });
  return owed;
}

/**
 * @param {Element} parent
 * @param {ParentNode} model
 * @param {Visit} visit
 */
function morphChildren(parent, model, visit) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    const alike = spare.get(key);
    if (alike) alike.push(child);
    else spare.set(key, [child]);
  }
  const children = [...model.childNodes].map((wanted) => {
    const old = spare.get(keyOf(wanted))?.shift();
    if (old && !old.isEqualNode(wanted)) visit(old, wanted);
    return old ?? wanted;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} wanted
 * @param {Visit} visit
 */
function update(old, wanted, visit) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    old.nodeValue = wanted.nodeValue;
    return;
  }
  if (wanted.hasAttribute("data-pending")) {
    // The next turn fills this in. Meanwhile the old content holds its place, out of use.
    old.setAttribute("data-pending", "");
    for (const button of old.querySelectorAll("button")) button.ariaDisabled = "true";
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, wanted, visit);
}

/** @param {ChildNode} node */
function keyOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  for (const name of NAMING) {
    const value = node.getAttribute(name);
    if (value !== null) return `${node.nodeName} ${value}`;
  }
  // Other elements' later classes tell their state, which may change.
  const [kind] = node.className.split(" ", 1);
  return `${node.nodeName} ${kind === "tj-part" ? node.className : kind}`;
}
