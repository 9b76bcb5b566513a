// Real elements for the program's accessible objects, unseen and at the same places. They have the
// keyboard's focus, so screen readers follow it, and a text field brings up the keyboard.
import { byId, tell } from "./program.js";

/**
 * @typedef {{ value: string, offset: number, from: number, to: number, hasLines: boolean,
 *   isReadOnly: boolean }} Field
 * @typedef {{ attributes: Record<string, string>, rect: number[], children: number[],
 *   text?: string, field?: Field }} Mirrored
 * @typedef {{ id: number, element: HTMLElement, node: Mirrored }} Entry
 */

/** @type {Map<number, Entry>} */
const entries = new Map();
/** @type {WeakMap<EventTarget, Entry>} */
const entryOf = new WeakMap();
/** @type {HTMLElement | undefined} */
let focused;
let isFollowing = false;

/**
 * @param {unknown} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export const isField = (target) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/**
 * @param {number} id
 * @param {Mirrored} node
 */
function update(id, node) {
  const tag = node.field ? (node.field.hasLines ? "textarea" : "input") : "div";
  let entry = entries.get(id);
  if (entry?.element.localName !== tag) {
    entry?.element.remove();
    entry = { id, element: document.createElement(tag), node };
    entry.element.tabIndex = -1;
    entry.element.append(tag === "div" ? new Text() : "");
    entries.set(id, entry);
    entryOf.set(entry.element, entry);
  }
  const { element } = entry;
  for (const name of Object.keys(entry.node.attributes)) {
    if (!(name in node.attributes)) {
      element.removeAttribute(name);
    }
  }
  entry.node = node;
  for (const [name, value] of Object.entries(node.attributes)) {
    if (element.getAttribute(name) !== value) {
      element.setAttribute(name, value);
    }
  }
  const [left, top, width, height] = node.rect.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (node.field && isField(element)) {
    updateField(element, node.field);
  } else if (element.firstChild && element.firstChild.nodeValue !== (node.text ?? "")) {
    element.firstChild.nodeValue = node.text ?? "";
  }
}

/**
 * It touches only what differs, since any change ends a word that a soft keyboard is composing.
 * @param {HTMLInputElement | HTMLTextAreaElement} element
 * @param {Field} field
 */
function updateField(element, { value, from, to, isReadOnly }) {
  Object.assign(element, {
    readOnly: isReadOnly,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: element.localName === "input" ? "words" : "off",
    inputMode: element.getAttribute("role") === "spinbutton" ? "numeric" : "text",
  });
  if (element.value !== value) {
    element.value = value;
  }
  if (element.selectionStart !== from || element.selectionEnd !== to) {
    element.setSelectionRange(from, to);
  }
}

/**
 * @param {number[]} ids
 * @returns {HTMLElement[]}
 */
function elementsOf(ids) {
  return ids.flatMap((id) => {
    const entry = entries.get(id);
    if (!entry) {
      return [];
    }
    const inside = elementsOf(entry.node.children);
    const { role } = entry.node.attributes;
    // A screen reader does not look into a button, so a box's beads follow the box.
    if (role === "button") {
      return [entry.element, ...inside];
    }
    fill(entry.element, role === "grid" ? inRows(entry.element, inside) : inside);
    return [entry.element];
  });
}

/**
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} cells
 */
function inRows(grid, cells) {
  const tops = [...new Set(cells.map((cell) => cell.style.top))];
  return tops.map((top, index) => {
    const row = /** @type {HTMLElement} */ (grid.children[index] ?? document.createElement("div"));
    row.setAttribute("role", "row");
    fill(
      row,
      cells.filter((cell) => cell.style.top === top),
    );
    return row;
  });
}

/**
 * It moves as few as it can, since an element that is moved loses the focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function fill(parent, children) {
  const wanted = new Set(/** @type {Element[]} */ (children));
  [...parent.children].filter((child) => !wanted.has(child)).forEach((child) => child.remove());
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) {
      next = child.nextElementSibling;
    } else {
      parent.insertBefore(child, next);
    }
  }
}

/** Gives the browser's focus to the element that has the program's. */
export function takeFocus(element = focused) {
  isFollowing = true;
  (element?.isConnected ? element : byId("mirror")).focus({ preventScroll: true });
  isFollowing = false;
}

/** @param {string} json */
export function mirror(json) {
  /** @type {{ nodes: Record<string, Mirrored>, gone?: number[], roots?: number[], focus: number }} */
  const news = JSON.parse(json);
  // It must not take the focus from the page around a frame.
  const hadFocus = document.hasFocus() || window === top;
  isFollowing = true;
  Object.entries(news.nodes).forEach(([id, node]) => update(Number(id), node));
  isFollowing = false;
  if (news.roots) {
    news.gone?.forEach((id) => entries.delete(id));
    fill(byId("mirror"), elementsOf(news.roots));
    const before = focused;
    focused = entries.get(news.focus)?.element;
    if (hadFocus && focused !== before) {
      takeFocus();
    }
  }
}

/** @param {string} words */
export function announce(words) {
  byId("live").replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
}

/**
 * @param {number} x
 * @param {number} y
 */
export function fieldAt(x, y) {
  return [...entries.values()].find(({ node }) => {
    const [left, top, width, height] = node.rect;
    return node.field && x >= left && x < left + width && y >= top && y < top + height;
  })?.element;
}

/**
 * Tells the program how a field's text differs from what it last said.
 * @param {Entry} entry
 */
function sendTyping({ id, element, node }) {
  if (!node.field || !isField(element)) {
    return;
  }
  const [before, now] = [node.field.value, element.value];
  const afterCaret = now.length - (element.selectionEnd ?? 0);
  let tail = 0;
  while (tail < Math.min(afterCaret, before.length) && before.at(-1 - tail) === now.at(-1 - tail)) {
    ++tail;
  }
  let head = 0;
  while (head < Math.min(node.field.from, before.length - tail, now.length - tail) && before[head] === now[head]) {
    ++head;
  }
  const from = node.field.offset + head;
  const to = node.field.offset + before.length - tail;
  tell("typed", { id, from, to, text: now.slice(head, now.length - tail) });
}

export function listen() {
  /**
   * @param {string} type
   * @param {(entry: Entry) => unknown} act
   */
  const on = (type, act) =>
    byId("mirror").addEventListener(type, ({ target }) => {
      const entry = target && entryOf.get(target);
      if (entry && !isFollowing) {
        act(entry);
      }
    });
  // Pointers go through these elements, so only assistive tools click them.
  on("click", ({ id }) => tell("press", { id }));
  on("focusin", ({ id }) => tell("focus", { id }));
  on("input", sendTyping);
}
