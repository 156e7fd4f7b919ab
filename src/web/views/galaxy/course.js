// Plotting a route between two stars. Its state is `from`, `to` and `avoid`.
import { Problem, awaitJson } from '../../app/api.js';
import { fill, h, inPlace } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { extend } from '../../app/urls.js';
import { amount, percent, words } from '../../app/words.js';
import { button, toggle } from '../../parts/controls.js';
import { facts, list, refusal, section } from '../../parts/panel.js';
import { findStars, starItem } from './stars.js';

/** @import { Star } from '../system/types.js' */
/** @typedef {{outcome: string, hops: Star[], jumps: number, distance_ly: number, worst_danger: number}} Course */

const ENDS = /** @type {const} */ (['from', 'to']);

/**
 * What avoiding danger lowers: each jump's length times the danger at its ends. The worst single stop may still rise.
 * @param {Star[]} hops
 */
const exposureLy = (hops) =>
  hops
    .slice(1)
    .reduce(
      (sum, hop, i) => sum + (Math.hypot(hop.x - hops[i].x, hop.y - hops[i].y) * (hop.danger + hops[i].danger)) / 2,
      0,
    );

/**
 * @param {Course} course
 * @param {(star: Star) => unknown} choose
 */
function courseFacts({ outcome, hops, jumps, distance_ly, worst_danger }, choose) {
  if (hops.length === 0) return [h('p', { class: 'hint' }, `No route: ${words(outcome)}.`)];
  return [
    facts({
      Jumps: amount(jumps),
      Distance: amount(distance_ly, 'ly'),
      'Total danger': amount(exposureLy(hops), 'ly'),
      'Worst stop': percent(worst_danger),
    }),
    h('p', { class: 'hint' }, "Total danger is each jump's length times its danger."),
    h('details', {}, h('summary', {}, 'Every stop'), list(hops.map((star) => starItem(star, () => choose(star))))),
  ];
}

/**
 * @param {import('../../app/page.js').Page} page
 * @param {() => import('./chart.js').Point} centre Short names are looked for around here.
 * @param {(star: Star) => unknown} choose
 */
export function coursePlotter(page, centre, choose) {
  const { state, world, signal } = page;
  const box = () => h('input', { required: true, placeholder: 'A name or id', spellcheck: 'false' });
  const inputs = { from: box(), to: box() };
  const result = h('div', { class: 'stack', 'aria-live': 'polite' });
  const avoid = page.setting('avoid', '', true);
  const nextSearch = succession(signal);

  /** A name that is not found goes to the server as it is, which explains. */
  async function submit() {
    const searching = nextSearch();
    const found = ENDS.map(async (end) => {
      const text = inputs[end].value.trim();
      return [end, (await findStars(world, 'name', text, centre(), searching))[0]?.id ?? text];
    });
    state.set(Object.fromEntries(await Promise.all(found)), true);
  }

  /**
   * @param {AbortSignal} current
   * @returns {Promise<Star[]>} The route's stops.
   */
  async function plot(current) {
    const [from, to] = ENDS.map((end) => (inputs[end].value = state.get(end) ?? ''));
    fill(result);
    if (!from || !to) return [];
    try {
      /** @type {Course} */
      const course = await awaitJson(extend(world, '/route', { from, to, avoid: avoid.get() || null }), current);
      const { hops } = course;
      if (hops.length > 0) [inputs.from.value, inputs.to.value] = [hops[0].full_name, hops[hops.length - 1].full_name];
      fill(result, courseFacts(course, choose));
      return hops;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      fill(result, refusal(error.message));
      return [];
    }
  }

  const form = h(
    'form',
    { class: 'stack', onsubmit: inPlace(submit) },
    h(
      'div',
      { class: 'pair' },
      h('label', {}, h('span', {}, 'From'), inputs.from),
      h('label', {}, h('span', {}, 'To'), inputs.to),
    ),
    h(
      'div',
      { class: 'row' },
      h('button', {}, 'Plot'),
      button('Clear', () => {
        form.reset();
        state.set({ from: null, to: null }, true);
      }),
      toggle('Avoid danger', {
        get: () => avoid.get() === 'danger',
        set: (on) => avoid.set(on ? 'danger' : ''),
        watch: (show) => avoid.watch((value) => show(value === 'danger')),
      }),
    ),
  );
  return { element: section('Route', form, result), plot };
}
