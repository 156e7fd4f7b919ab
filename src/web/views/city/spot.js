// What stands at a point of a city.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { extend, viewLink } from '../../app/urls.js';
import { dotted, title, words } from '../../app/words.js';
import { thumbnail } from '../../parts/picture.js';

/** @typedef {{type: string, style: string, storeys: number, height_m: number}} Building */

/**
 * @typedef {object} Spot
 * @property {number} x_m
 * @property {number} y_m
 * @property {number} elevation_m
 * @property {boolean} water
 * @property {string} [district]
 * @property {string} [zone]
 * @property {string} [street]
 * @property {number} [house_number]
 * @property {Building} [building]
 * @property {{building?: string, sprite?: string}} links
 */

/**
 * @param {string} world
 * @param {number} x_m
 * @param {number} y_m
 * @param {AbortSignal} signal
 * @returns {Promise<Spot>}
 */
export const spotAt = (world, x_m, y_m, signal) =>
  getJson(extend(world, '/at', { x_m: x_m.toFixed(1), y_m: y_m.toFixed(1) }), signal);

/**
 * @param {Spot} spot
 * @param {HTMLElement} [action] A further button.
 */
export function spotCard({ water, district, zone, street, house_number, building, links }, action) {
  return h(
    'div',
    { class: 'stack' },
    links.sprite && thumbnail(extend(links.sprite, '', { scale: 2 }), 'sprite'),
    h('h3', {}, street ? `${house_number ?? ''} ${street}`.trim() : title(zone ?? (water ? 'water' : 'open ground'))),
    h('p', { class: 'hint' }, dotted(building && `${title(building.style)} ${words(building.type)}`, district)),
    h(
      'div',
      { class: 'row' },
      links.building && h('a', { class: 'button primary', href: viewLink(links.building) }, 'See the building'),
      action,
    ),
  );
}
