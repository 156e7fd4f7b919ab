// Building elements. Strings only ever become text nodes, so no seed or name can become markup.

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Flattens children, and leaves out those that a condition has turned off.
 * @param {Child[]} children
 */
const nodes = (children) => /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));

/**
 * An element. A function-valued attribute such as `onclick` becomes a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * A form's listener that acts here, instead of loading another page.
 * @param {() => unknown} action
 */
export const inPlace = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  return action();
};

/**
 * An element of index.html.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Sets `--tint`, which the style sheets use. The content security policy forbids style attributes.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} colour
 */
export function tinted(element, colour) {
  element.style.setProperty('--tint', colour);
  return element;
}
