// Plotting a route between two stars.
import { getJson } from '../../app/api.js';
import { fill, h, inPlace } from '../../app/dom.js';
import { extend } from '../../app/urls.js';
import { amount, percent, words } from '../../app/words.js';
import { button, toggle } from '../../parts/controls.js';
import { facts, list, section } from '../../parts/panel.js';
import { starItem } from './stars.js';

/** @import { Star } from '../system/types.js' */
/** @typedef {{outcome: string, hops: Star[], jumps: number, distance_ly: number, worst_danger: number}} Course */

/**
 * @param {import('../../app/router.js').Page} page
 * @param {string} world
 * @param {(hops: Star[], fresh: boolean) => void} draw `fresh` is false when the address already has a view of it.
 * @param {(star: Star) => unknown} choose
 */
export function coursePlotter(page, world, draw, choose) {
  /** @param {string} end */
  const box = (end) =>
    h('input', { value: page.state(end), required: true, placeholder: 'A full name or id', spellcheck: 'false' });
  const ends = { from: box('from'), to: box('to') };
  const result = h('div', { class: 'stack', 'aria-live': 'polite' });
  let careful = page.state('avoid') === 'danger';

  /** @param {boolean} fresh */
  async function plot(fresh) {
    const trip = { from: ends.from.value.trim(), to: ends.to.value.trim(), avoid: careful ? 'danger' : null };
    if (!trip.from || !trip.to) return;
    /** @type {Course} */
    const course = await getJson(extend(world, '/route', trip), page.signal);
    page.remember(trip, true);
    draw(course.hops, fresh);
    if (course.hops.length === 0) return fill(result, h('p', { class: 'hint' }, `No route: ${words(course.outcome)}.`));
    fill(
      result,
      facts({
        Jumps: amount(course.jumps),
        Distance: amount(course.distance_ly, 'ly'),
        'Worst danger': percent(course.worst_danger),
      }),
      h(
        'details',
        {},
        h('summary', {}, 'Every stop'),
        list(course.hops.map((star) => starItem(star, () => choose(star)))),
      ),
    );
  }

  function clear() {
    ends.from.value = ends.to.value = '';
    page.remember({ from: null, to: null }, true);
    draw([], false);
    fill(result);
  }

  const form = h(
    'form',
    { class: 'stack', onsubmit: inPlace(() => plot(true)) },
    h(
      'div',
      { class: 'pair' },
      h('label', {}, h('span', {}, 'From'), ends.from),
      h('label', {}, h('span', {}, 'To'), ends.to),
    ),
    h(
      'div',
      { class: 'row' },
      h('button', {}, 'Plot'),
      button('Clear', clear),
      toggle('Avoid danger', careful, (checked) => {
        careful = checked;
        return plot(true);
      }),
    ),
  );

  return {
    element: section('Route', form, result),
    plot,
    /**
     * @param {'from' | 'to'} end
     * @param {string} name
     */
    setEnd(end, name) {
      ends[end].value = name;
      return plot(true);
    },
  };
}
