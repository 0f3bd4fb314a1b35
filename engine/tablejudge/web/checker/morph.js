// Brings a tree up to date in place, so that focus, typing and a tap in progress all survive.

/**
 * @param {Element} parent
 * @param {string} html Drawn by the engine, which escapes all text.
 */
export function morph(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(parent, template.content);
}

/**
 * @param {Element} parent
 * @param {ParentNode} model
 */
function morphChildren(parent, model) {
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
    if (old && !old.isEqualNode(wanted)) update(old, wanted);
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
 */
function update(old, wanted) {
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
  morphChildren(old, wanted);
}

/** @param {ChildNode} node */
function keyOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const { key, edit, pick, act } = node.dataset;
  // Other elements' later classes tell their state, which may change.
  const kind = node.matches(".tj-part") ? node.className : node.classList[0];
  return `${node.nodeName} ${key ?? edit ?? pick ?? act ?? kind}`;
}
