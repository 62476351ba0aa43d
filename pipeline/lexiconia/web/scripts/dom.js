// Making elements. Text only ever becomes a text node or an attribute's value, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | false | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export function element(name, attributes = {}, ...children) {
  return filled(document.createElement(name), attributes, children.flat());
}

/** @param {string} name @param {Attributes} attributes @param {...(Child | Child[])} children */
export function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  return filled(made, attributes, children.flat());
}

/**
 * Attributes and children that are false or missing are left out, so that `&&` can choose them.
 * @template {Element} Made
 * @param {Made} made @param {Attributes} attributes @param {Child[]} children
 */
function filled(made, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(key, String(value));
  }
  setChildren(made, children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function setChildren(parent, children) {
  const present = children.filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/** @param {...(Child | Child[])} children */
export function paragraph(...children) {
  return element("p", {}, ...children);
}

/** A paragraph in smaller print. @param {...(Child | Child[])} children */
export function remark(...children) {
  return element("p", { class: "faint" }, ...children);
}

/** Text that may run from right to left, and must not reorder its sentence. @param {string} text */
export function isolated(text) {
  return element("bdi", {}, text);
}

/** @param {(Child | Child[])[]} items @param {Attributes} [attributes] */
export function list(items, attributes = {}) {
  const entries = items.map((item) => element("li", {}, item));
  return element("ul", attributes, entries);
}

/** @param {string} heading @param {...(Child | Child[])} children */
export function panel(heading, ...children) {
  return element("div", { class: "panel" }, element("h2", {}, heading), ...children);
}

/** The title of a view. It takes the focus, so that a screen reader announces the new view. */
export function title(/** @type {Child[]} */ ...children) {
  return element("h1", { tabindex: -1 }, children);
}

/** @param {string} text @param {() => void} act */
export function button(text, act) {
  const made = element("button", { type: "button" }, text);
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {string} label @param {[value: string, text: string][]} options @param {string} chosen
 * @param {(value: string) => void} act
 */
export function choice(label, options, chosen, act) {
  const entries = options.map(([value, text]) =>
    element("option", { value, selected: value === chosen && "" }, text),
  );
  const select = element("select", {}, entries);
  select.addEventListener("change", () => act(select.value));
  return element("label", {}, label, select);
}

/** @param {string} label @param {boolean} isChecked @param {(isChecked: boolean) => void} act */
export function checkbox(label, isChecked, act) {
  const input = element("input", { type: "checkbox", checked: isChecked && "" });
  input.addEventListener("change", () => act(input.checked));
  return element("label", { class: "checkbox" }, input, label);
}

/** A number with its noun, as in "1 tile" and "1,024 tiles". */
export function counted(/** @type {number} */ number, /** @type {string} */ noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
