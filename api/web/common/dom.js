/* Helpers that build elements. Strings only ever become text nodes, so a name cannot be markup. */

/** @typedef {Node | string | null | false} Child Null and false are left out */
/** @typedef {[string, Child]} Column */
/** @typedef {Record<string, string | number | boolean>} Attributes False leaves one out */

const ICONS = {
  add: "M8 2v12M2 8h12",
  book: "M8 4Q5 2 1.5 3v10Q5 12 8 14q3-2 6.5-1V3Q11 2 8 4v10",
  bot: "M3 6h10v7H3zM8 6V3M6 9v1M10 9v1",
  close: "M4 4l8 8M12 4l-8 8",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M3 14h10",
  first: "M3 3v10M12 3 7 8l5 5",
  flip: "M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3",
  fullscreen: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  key: "M7 8a2.75 2.75 0 1 1-5.5 0A2.75 2.75 0 0 1 7 8h7.5v3M11.5 8v2",
  last: "M13 3v10M4 3l5 5-5 5",
  more: "M8 2.8v.4M8 7.8v.4M8 12.8v.4",
  next: "M6 3l5 5-5 5",
  play: "M4.5 2.5v11l9-5.5z",
  previous: "M10 3 5 8l5 5",
  screen: "M2 3h12v8H2zM8 11v3M5 14h6",
  trash: "M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4",
  trophy:
    "M4.5 2h7v4.5a3.5 3.5 0 0 1-7 0zM8 10v4M5 14h6M4.5 3.5H2q0 4 2.7 4M11.5 3.5H14q0 4-2.7 4",
};

/** @param {Child[]} children */
function withoutEmpty(children) {
  return /** @type {(Node | string)[]} */ (children.filter((child) => child));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) node.setAttribute(name, value === true ? "" : String(value));
  }
  node.append(...withoutEmpty(children));
  return node;
}

/**
 * Creates an SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...withoutEmpty(children));
  return node;
}

/** @param {keyof ICONS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" };
  return shape("svg", attributes, shape("path", { d: ICONS[name] }));
}

/**
 * Uses aria-disabled, because the disabled attribute would take the focus away.
 * @param {Element} node
 * @param {boolean} enabled
 */
export function setEnabled(node, enabled) {
  node.setAttribute("aria-disabled", String(!enabled));
}

/** @param {Element} node */
export function isEnabled(node) {
  return node.getAttribute("aria-disabled") !== "true";
}

/**
 * Whether a key is meant for the page, and not for the browser, a dialog or text being edited.
 * @param {KeyboardEvent} event
 */
export function isPageKey({ target, altKey, ctrlKey, metaKey }) {
  const isTaken = target instanceof Element &&
    target.closest("dialog, select, [placeholder]:not(:placeholder-shown)");
  return !(isTaken || altKey || ctrlKey || metaKey);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} style A class
 * @param {Attributes} extra
 */
export function button(label, onclick, style = "", extra = {}) {
  const attributes = { type: "button", class: style, "data-key": label, ...extra };
  const node = element("button", attributes, label);
  node.addEventListener("click", () => isEnabled(node) && onclick());
  return node;
}

/**
 * @param {keyof ICONS} name
 * @param {string} label Shown beside the icon only by the style "labelled"
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick, style = "flat") {
  const node = button(label, onclick, `with-icon ${style}`, { title: label, "aria-label": label });
  node.replaceChildren(icon(name), element("span", {}, label));
  return node;
}

/**
 * Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Replaces the children. The focus passes to the new element with the same data-key.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : null;
  parent.replaceChildren(...withoutEmpty(children));
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * @param {string[][]} options Each a value and its label
 * @param {string} value If it is not among the options, the first is selected
 * @param {Attributes} attributes
 */
export function choice(options, value = "", attributes = {}) {
  const items = options.map(([own, label]) =>
    element("option", { value: own, selected: own === value }, label));
  return element("select", attributes, ...items);
}

/**
 * Replaces the options, and keeps the selection if it is still among them.
 * @param {HTMLSelectElement} select
 * @param {string[][]} options
 */
export function setOptions(select, options) {
  const isSame = select.length === options.length &&
    options.every(([value], index) => select.options[index].value === value);
  if (isSame) return;
  const { value } = select;
  select.replaceChildren(...options.map(([own, label]) => new Option(label, own)));
  select.selectedIndex = Math.max(options.findIndex(([own]) => own === value), 0);
}

/**
 * @param {Column[]} columns Each a class and a heading
 * @param {Child[][]} rows
 */
export function table(columns, rows) {
  const headings = columns.map(([style, text]) => element("th", { class: style }, text));
  return element("table", {}, element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows.map((cells) => element("tr", {},
      ...cells.map((cell, index) => element("td", { class: columns[index][0] }, cell))))));
}
