// A system's market on one day.
import { h } from '../../app/dom.js';
import { amount, title } from '../../app/words.js';

/** @typedef {{name: string, average: number, buy: number, sell: number, quantity: number, legal: boolean}} Good */
/** @typedef {{goods: Good[], event?: {text: string}}} Market */

/** @param {number} credits */
const price = (credits) => credits.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {Good} good */
function row({ name, average, buy, sell, quantity, legal }) {
  const change = Math.round((buy / average - 1) * 100);
  return h(
    'tr',
    {},
    h('th', { scope: 'row' }, title(name), !legal && h('small', { class: 'bad' }, ' banned')),
    h('td', {}, price(buy)),
    h('td', {}, price(sell)),
    h('td', {}, quantity > 0 ? amount(quantity) : '–'),
    h('td', { class: change < 0 ? 'good' : 'warm' }, `${change < 0 ? '−' : '+'}${Math.abs(change)}%`),
  );
}

/** @param {Market} market */
export function marketTable({ goods, event }) {
  if (goods.length === 0) return [h('p', { class: 'hint' }, 'Nobody lives here, so there is no market.')];
  return [
    event && h('p', { class: 'card' }, event.text),
    h(
      'table',
      { class: 'figures' },
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          ['Good', 'Buy', 'Sell', 'Stock', 'Vs. usual'].map((name) => h('th', { scope: 'col' }, name)),
        ),
      ),
      h('tbody', {}, goods.map(row)),
    ),
  ];
}
