// A system's mission board and rumours on one day.
import { h } from '../../app/dom.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, counted, dotted, percent, words } from '../../app/words.js';
import { section } from '../../parts/panel.js';

/**
 * @typedef {object} Mission
 * @property {string} kind
 * @property {string} title
 * @property {string} text
 * @property {string} destination
 * @property {string} destination_name
 * @property {number} distance_ly
 * @property {number} danger
 * @property {number} reward_credits
 * @property {number} days
 * @property {{destination: string, interior?: string}} links
 */

/** @typedef {{id: string, missions: Mission[], rumours: {text: string, source: string}[]}} Board */

/**
 * @param {Board} board
 * @param {string} galaxy Its URL.
 * @param {boolean} inhabited A story can start only where people live.
 */
export function missionBoard({ id, missions, rumours }, galaxy, inhabited) {
  /** @param {Mission} mission */
  const card = (mission) =>
    h(
      'article',
      { class: 'card' },
      h('p', { class: 'kind' }, dotted(words(mission.kind), amount(mission.reward_credits, 'credits'))),
      h('h3', {}, mission.title),
      h('p', {}, mission.text),
      h(
        'p',
        { class: 'hint' },
        dotted(amount(mission.distance_ly, 'ly'), counted(mission.days, 'day'), `danger ${percent(mission.danger)}`),
      ),
      h(
        'div',
        { class: 'row' },
        h('a', { class: 'button', href: viewLink(mission.links.destination) }, mission.destination_name),
        mission.destination !== id &&
          h('a', { class: 'button', href: viewLink(galaxy, { from: id, to: mission.destination }) }, 'Plot the route'),
        mission.links.interior && h('a', { class: 'button', href: viewLink(mission.links.interior) }, 'Floor plan'),
      ),
    );
  return [
    ...missions.map(card),
    rumours.length > 0 &&
      section(
        'Rumours',
        rumours.map(({ text, source }) => h('blockquote', {}, text, h('footer', {}, source))),
      ),
    h(
      'a',
      { class: 'button', href: viewLink(extend(galaxy, `/story/${id}`, { from: inhabited ? id : null })) },
      inhabited ? 'Play a story that starts here' : 'Play a story set elsewhere',
    ),
  ];
}
