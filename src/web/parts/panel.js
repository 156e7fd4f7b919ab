// The pieces of the panel of facts.
import { h, tinted } from '../app/dom.js';
import { extend, viewLink } from '../app/urls.js';
import { title, words } from '../app/words.js';
import { thumbnail } from './picture.js';

/** @import { Child } from '../app/dom.js' */

/**
 * @param {string} heading
 * @param {Child[]} children
 */
export const section = (heading, ...children) => h('section', {}, h('h2', {}, heading), ...children);

/** @param {Record<string, Child>} rows A row that is false or undefined is left out. */
export function facts(rows) {
  const shown = Object.entries(rows).filter(([, value]) => value);
  return h(
    'dl',
    { class: 'facts' },
    shown.map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))),
  );
}

/** @param {string[]} names */
export const tags = (names) =>
  names.length > 0 &&
  h(
    'ul',
    { class: 'tags' },
    names.map((name) => h('li', {}, words(name))),
  );

/** @param {string} message */
export const refusal = (message) => h('p', { class: 'field-error', role: 'alert' }, message);

/** @param {string} colour */
export const swatch = (colour) => tinted(h('span', { class: 'swatch' }), colour);

/**
 * A row of a list, which leads to a link or does something.
 * @param {string | (() => unknown)} action
 * @param {Child} icon
 * @param {string} name
 * @param {string} detail
 */
export function item(action, icon, name, detail) {
  const content = [icon, h('span', { class: 'item-text' }, h('b', {}, name), h('small', {}, detail))];
  return h(
    'li',
    {},
    typeof action === 'string'
      ? h('a', { class: 'item', href: action }, ...content)
      : h('button', { class: 'item', type: 'button', onclick: action }, ...content),
  );
}

/**
 * A list whose long tail folds away.
 * @param {HTMLElement[]} items
 * @param {number} [open] How many show at first.
 */
export function list(items, open = items.length) {
  const rest = items.slice(open);
  return h(
    'div',
    {},
    h('ul', { class: 'list' }, items.slice(0, open)),
    rest.length > 0 && h('details', {}, h('summary', {}, `${rest.length} more`), h('ul', { class: 'list' }, rest)),
  );
}

/**
 * Pictures of one world with each value of a parameter, each a link.
 * @param {string} world
 * @param {string} parameter
 * @param {string[]} options
 * @param {import('../app/urls.js').Changes} small What makes the world's PNG a thumbnail.
 */
export function shelf(world, parameter, options, small) {
  return h(
    'div',
    { class: 'shelf' },
    options.map((option) => {
      const url = extend(world, '', { [parameter]: option });
      return h('a', { href: viewLink(url) }, thumbnail(extend(url, '.png', small)), title(option));
    }),
  );
}
