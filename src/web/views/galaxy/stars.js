// Finding stars, by name or by pointing, and the card of the one that is chosen.
import { getJson } from '../../app/api.js';
import { fill, h, inPlace } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, dotted, multitude, words } from '../../app/words.js';
import { button, closeButton } from '../../parts/controls.js';
import { item, list, swatch } from '../../parts/panel.js';
import { livePicture } from '../../parts/picture.js';
import { societyFacts } from '../system/society.js';

/** @import { Star, System } from '../system/types.js' */
/** @import { Point } from './chart.js' */

const SEARCH_RADIUS_LY = 300;
const SEARCH_LIMIT = 8;

/** A star ten times as bright is drawn larger, so it counts as this many pixels nearer to a click. */
const PIXELS_PER_DECADE = 2;

/**
 * @param {Star} star
 * @param {() => unknown} choose
 */
export function starItem(star, choose) {
  const people = star.inhabited ? `${words(star.economy)}, ${multitude(star.population)}` : 'uninhabited';
  return item(choose, swatch(star.colour), star.full_name, dotted(star.type, people));
}

/**
 * The star that a click most likely meant.
 * @param {string} world
 * @param {Point} point
 * @param {number} lyPerPixel
 * @param {AbortSignal} signal
 * @returns {Promise<Star | undefined>}
 */
export async function starAt(world, point, lyPerPixel, signal) {
  /** @type {{systems: Star[]}} */
  const { systems } = await getJson(extend(world, '/near', { ...point, limit: 24 }), signal);
  /** @param {Star} star */
  const miss = (star) =>
    star.distance_ly / lyPerPixel - PIXELS_PER_DECADE * Math.log10(Math.max(star.luminosity_solar, 0.01));
  return systems.sort((a, b) => miss(a) - miss(b))[0];
}

/**
 * A full name or an id is found anywhere; a short name, or the start of one, around a point. The nearest come first.
 * @param {string} world
 * @param {'name' | 'prefix'} by
 * @param {string} text
 * @param {Point} around
 * @param {AbortSignal} signal
 * @returns {Promise<Star[]>}
 */
export async function findStars(world, by, text, around, signal) {
  const query = { [by]: text, ...around, radius: SEARCH_RADIUS_LY, limit: SEARCH_LIMIT };
  return (await getJson(extend(world, '/search', query), signal)).systems;
}

/**
 * @param {string} world
 * @param {() => Point} centre
 * @param {(star: Star) => unknown} choose
 * @param {AbortSignal} signal
 */
export function searchForm(world, centre, choose, signal) {
  const input = h('input', {
    type: 'search',
    required: true,
    'aria-label': 'Star name',
    placeholder: 'Find a star by name or id',
    spellcheck: 'false',
  });
  const results = h('div', { 'aria-live': 'polite' });
  const nextSearch = succession(signal);

  /** @param {Star} star */
  function take(star) {
    fill(results);
    return choose(star);
  }

  async function search() {
    const [text, searching] = [input.value.trim(), nextSearch()];
    const exact = await findStars(world, 'name', text, centre(), searching);
    const stars = exact.length > 0 ? exact : await findStars(world, 'prefix', text, centre(), searching);
    if (stars.length === 1) return take(stars[0]);
    fill(
      results,
      stars.length > 0
        ? list(stars.map((star) => starItem(star, () => take(star))))
        : h(
            'p',
            { class: 'hint' },
            `No “${input.value}” within ${amount(SEARCH_RADIUS_LY, 'ly')} of the map's middle. A full name, with its region, is found anywhere.`,
          ),
    );
  }

  return h(
    'div',
    { class: 'stack' },
    h('form', { class: 'joined', role: 'search', onsubmit: inPlace(search) }, input, h('button', {}, 'Find')),
    results,
  );
}

/**
 * @param {System} system
 * @param {import('../../app/state.js').State} state
 * @param {AbortSignal} signal
 */
export function starCard(system, state, signal) {
  const href = viewLink(system.links.self);
  const { image, draw } = livePicture('', signal);
  draw(extend(system.links.picture, '', { width: 720, labels: false, day: state.get('day') }));
  return h(
    'article',
    { class: 'card star' },
    h('a', { class: 'orrery', href, tabindex: -1, 'aria-hidden': 'true' }, image),
    closeButton(() => state.set({ star: null }, true)),
    h('h3', {}, system.full_name),
    h(
      'div',
      { class: 'row' },
      h('a', { class: 'button primary', href }, 'Enter system'),
      button('Route from', () => state.set({ from: system.id }, true)),
      button('Route to', () => state.set({ to: system.id }, true)),
    ),
    h('p', {}, system.description),
    societyFacts(system),
  );
}
