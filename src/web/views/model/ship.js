// A spaceship or station.
import { getJson } from '../../app/api.js';
import { h, tinted } from '../../app/dom.js';
import { extend } from '../../app/urls.js';
import { amount, words } from '../../app/words.js';
import { facts, section, swatch } from '../../parts/panel.js';
import { showScene } from '../../parts/scene.js';
import { showTurntable, variants } from './turntable.js';

/**
 * @typedef {object} Ship
 * @property {string} name
 * @property {string} class
 * @property {string} faction
 * @property {number} length_m
 * @property {number} mass_t
 * @property {number} crew
 * @property {number} cargo_m3
 * @property {number} acceleration_m_s2
 * @property {number} hull_points
 * @property {number} firepower
 * @property {Record<string, string>} livery
 */

/** @param {import('../../app/page.js').Page} page */
export async function showShip(page) {
  /** @type {Ship} */
  const ship = await getJson(page.url, page.signal);
  const scene = showScene(page, {
    kind: ship.class === 'station' ? 'Station' : `${words(ship.class)} ship`,
    name: ship.name,
    panel: [
      facts({
        Length: amount(ship.length_m, 'm'),
        Mass: amount(ship.mass_t, 't'),
        Crew: amount(ship.crew),
        Cargo: amount(ship.cargo_m3, 'm³'),
        Acceleration: amount(ship.acceleration_m_s2, 'm/s²'),
        Hull: amount(ship.hull_points),
        Firepower: amount(ship.firepower),
        Livery: Object.values(ship.livery).map(swatch),
      }),
      section('Its fleet', variants(page, 'class', extend(page.world, '', { faction: ship.faction, name: null }))),
    ],
  });
  showTurntable(page, scene, ship.name, () => tinted(h('div', { class: 'exhibit hangar' }), ship.livery.primary));
}
