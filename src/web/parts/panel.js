// The layout that the world views share: a stage for the picture, and a panel for the facts.
import { callUrl, parseCall } from '../app/catalog.js';
import { h, tinted } from '../app/dom.js';
import { go } from '../app/router.js';
import { extend, playgroundLink, viewLink } from '../app/urls.js';
import { title, words } from '../app/words.js';
import { field } from './fields.js';
import { thumbnail } from './picture.js';
import { copyButton, curlLine, downloadButton } from './takeaway.js';

/** @import { Child } from '../app/dom.js' */
/** @import { Call } from '../app/catalog.js' */
/** @import { Page } from '../app/router.js' */

/** Set by the server or by other controls. */
const UNTUNED = ['map', 'pack'];

/** Changing a parameter shows the view anew, and the form should stay open. */
let tuning = false;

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

/** @param {Child[]} controls */
export const toolbar = (...controls) => h('div', { class: 'toolbar' }, ...controls);

/**
 * @param {Page} page
 * @param {Call} call
 */
function tuner(page, { route, values }) {
  const parameters = route.parameters.filter(
    (each) => each.world && each.in === 'query' && !UNTUNED.includes(each.name),
  );
  const form = h(
    'details',
    { class: 'fold', open: tuning, ontoggle: (event) => (tuning = event.target.open) },
    h('summary', {}, 'Change this world'),
    h(
      'div',
      { class: 'fields' },
      parameters.map((each) =>
        field(each, values.get(each.name), (value) => go(viewLink(extend(page.url, '', { [each.name]: value })))),
      ),
    ),
  );
  return parameters.length > 0 && form;
}

/** @param {Call} call */
function takeaway(call) {
  const url = callUrl(call);
  return section(
    'Use it in your game',
    h('pre', { class: 'command', tabindex: 0 }, curlLine(url, 'json')),
    h(
      'div',
      { class: 'row' },
      copyButton(() => curlLine(url, 'json')),
      h('a', { class: 'button', href: playgroundLink(url) }, 'Playground'),
    ),
    h(
      'div',
      { class: 'row' },
      call.route.formats.map((format) => downloadButton(callUrl({ ...call, format }), format)),
    ),
  );
}

/**
 * Shows a world.
 * @param {Page} page
 * @param {object} scene
 * @param {string} scene.kind Above the name.
 * @param {string} scene.name
 * @param {Child[]} scene.stage
 * @param {Child[]} scene.panel
 * @param {boolean} [scene.fixed] It has no parameters of its own to change.
 */
export function showScene(page, { kind, name, stage, panel, fixed }) {
  const call = /** @type {Call} */ (parseCall(page.catalog, extend(page.url, '.json')));
  const crumbs = page.ancestors.map((crumb) => h('a', { href: crumb.link }, crumb.name));
  page.show(
    name,
    h(
      'div',
      { class: 'scene' },
      h('div', { class: 'stage' }, ...stage),
      h(
        'div',
        { class: 'panel' },
        crumbs.length > 0 && h('nav', { class: 'trail', 'aria-label': 'The way here' }, crumbs),
        h('header', {}, h('p', { class: 'kind' }, kind), h('h1', { tabindex: -1 }, name)),
        ...panel,
        !fixed && tuner(page, call),
        takeaway(call),
      ),
    ),
  );
}
