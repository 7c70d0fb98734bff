// Makes the document like the server's page, and keeps the elements that stay, with their focus and their scrolling.

import { all } from "./dom.js";

/** The attributes that are the script's own. */
const OWN = new Set(["open", "style", "tabindex", "data-at"]);

/** The parts that the page may name without sending them again. @type {Map<string | undefined, HTMLElement>} */
let parts = new Map();

/** @param {Node} node */
const keyOf = (node) =>
  node instanceof Element ? (node.getAttribute("data-key") ?? node.getAttribute("data-part") ?? node.getAttribute("data-kept")) : null;

/** @param {Element} old @param {Element} fresh */
function patchElement(old, fresh) {
  const isMoved = old.getAttribute("value") !== fresh.getAttribute("value");
  for (const name of old.getAttributeNames()) if (!OWN.has(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (!old.hasAttribute("data-own")) patchChildren(old, fresh);
  if (old instanceof HTMLSelectElement) old.selectedIndex = [...old.options].findIndex((one) => one.defaultSelected);
  if (old instanceof HTMLInputElement && old.type === "range" && isMoved) old.value = old.defaultValue;
}

/** The node that takes the place of `fresh`. @param {ChildNode | undefined} old @param {ChildNode} fresh */
function patched(old, fresh) {
  if (!(fresh instanceof Element)) {
    if (old && old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old ?? fresh;
  }
  if (fresh.hasAttribute("data-kept")) return parts.get(keyOf(fresh) ?? "") ?? fresh;
  if (old instanceof Element) {
    if (!old.isEqualNode(fresh)) patchElement(old, fresh);
    return old;
  }
  for (const stub of all("[data-kept]", fresh)) stub.replaceWith(parts.get(stub.dataset.kept) ?? stub);
  return fresh;
}

/** Children are matched by their keys, and those without one by their order. @param {Element} old @param {ParentNode} fresh */
function patchChildren(old, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  const kind = (/** @type {Node} */ node) => `${node.nodeName} ${keyOf(node)}`;
  for (const node of old.childNodes) {
    const alike = spare.get(kind(node)) ?? [];
    alike.push(node);
    spare.set(kind(node), alike);
  }
  const wanted = Array.from(fresh.childNodes).map((node) => patched(spare.get(kind(node))?.shift(), node));
  for (const node of [...spare.values()].flat()) if (node.parentNode === old) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

/** @param {HTMLElement} root @param {string} html All text in it has been escaped by the server. */
export function patch(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  // The parts that have changed follow the page.
  for (const part of [...template.content.children].slice(1)) {
    template.content.querySelector(`[data-kept="${keyOf(part)}"]`)?.replaceWith(part);
  }
  parts = new Map(all("[data-part]", root).map((part) => [part.dataset.part, part]));
  patchChildren(root, template.content);
  // The content security policy lets no style come in markup.
  for (const element of all("[data-style]", root)) element.style.cssText = element.dataset.style ?? "";
}
