// A planet: a globe to turn, a map to zoom, and the way down to its towns. All share one place, `lat` and `lon`.
import { busy, getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, counted, dotted, multitude, percent, words } from '../../app/words.js';
import { button, slider, toggle } from '../../parts/controls.js';
import { pictureExport } from '../../parts/export.js';
import { draggable } from '../../parts/gestures.js';
import { L } from '../../parts/map.js';
import { facts, item, list, section, tags } from '../../parts/panel.js';
import { livePicture, sideFor } from '../../parts/picture.js';
import { showScene } from '../../parts/scene.js';
import { hasWebGl } from '../../parts/webgl.js';
import { showSurface } from './surface.js';

/** @import { Page } from '../../app/page.js' */
/** @import { Setting } from '../../app/state.js' */
/** @import { Stage } from '../../parts/scene.js' */
/** @typedef {{name: string, population: number, capital: boolean, biome: string, lat: number, lon: number, elevation_m: number, links: {city: string}}} Settlement */
/** @typedef {{lat: Setting<number>, lon: Setting<number>}} Place */

/**
 * @typedef {object} Planet
 * @property {string} name
 * @property {string} type
 * @property {number} radius_km
 * @property {number} temperature_k
 * @property {number} pressure_bar
 * @property {number} water
 * @property {number} day_hours
 * @property {number} population
 * @property {string[]} tags
 * @property {Settlement[]} [settlements]
 * @property {Record<string, string | undefined>} links
 */

/** A planet opens on its capital, or else where the API's globe faces. */
const UNSETTLED_PLACE = { lat: 18, lon: 0 };

const DEGREES_PER_PIXEL = 0.25;
const LARGEST_GLOBE_PX = 1024;

/**
 * @param {Page} page
 * @param {Stage} stage
 * @param {Place} place
 */
function showGlobe(page, stage, { lat, lon }) {
  const { image, draw } = livePicture('The planet from orbit', stage.signal);
  const frame = h('div', { class: 'exhibit globe' }, image);
  const [sun, clouds] = [page.setting('sun', 48), page.setting('clouds', true)];
  const url = () =>
    extend(page.url, '.png', { lat: lat.get(), lon: lon.get(), size: sideFor(frame, LARGEST_GLOBE_PX) });
  draggable(frame, () => {
    const [north, east] = [lat.get(), lon.get()];
    return (right, down) =>
      page.state.set({
        lon: L.Util.wrapNum(Math.round(east - right * DEGREES_PER_PIXEL), [-180, 180], true),
        lat: Math.max(-90, Math.min(90, Math.round(north + down * DEGREES_PER_PIXEL))),
      });
  });
  stage.show(
    frame,
    slider('Turn', { min: -180, max: 180 }, lon),
    slider('Tilt', { min: -90, max: 90 }, lat),
    slider('Sun', { min: -180, max: 180 }, sun),
    toggle('Clouds', clouds),
  );
  stage.redraw(() => draw(url()));
  stage.offer(() => pictureExport(url()));
}

/** @param {Settlement} town */
function townItem({ name, population, capital, biome, links }) {
  return item(
    viewLink(links.city),
    undefined,
    name,
    dotted(capital && 'Capital', `${multitude(population)} people`, words(biome)),
  );
}

/** @param {Page} page */
export async function showPlanet(page) {
  /** @type {Planet} */
  const planet = await getJson(page.url, page.signal);
  const towns = planet.settlements ?? [];
  const first = towns[0] ?? UNSETTLED_PLACE;
  const place = { lat: page.setting('lat', first.lat), lon: page.setting('lon', first.lon) };
  const solid = Boolean(planet.links.tileset);
  const visitable = solid && hasWebGl();
  const [board, patch] = ['Cut a game board', 'Take a patch'].map((label) => h('a', { class: 'button' }, label));
  page.state.watch(['lat', 'lon'], page.signal, () => {
    const here = { lat: place.lat.get(), lon: place.lon.get() };
    board.href = viewLink(extend(page.world, '/board', here));
    patch.href = viewLink(extend(page.world, '/patch/0/0', here));
  });
  function land() {
    page.state.set({ view: '3d', land: 0 }, true);
    scene.reveal();
  }
  const scene = showScene(page, {
    kind: `${words(planet.type)} planet`,
    name: planet.name,
    panel: [
      facts({
        Radius: amount(planet.radius_km, 'km'),
        Temperature: amount(planet.temperature_k, 'K'),
        Air: planet.pressure_bar > 0 ? amount(planet.pressure_bar, 'bar') : 'None',
        Sea: percent(planet.water),
        Day: amount(planet.day_hours, 'hours'),
        People: planet.population > 0 ? multitude(planet.population) : 'None',
      }),
      tags(planet.tags),
      visitable && towns.length > 0 && button(`Land in ${towns[0].name}`, land, 'primary'),
      towns.length > 0 && section(counted(towns.length, 'settlement'), list(towns.map(townItem), 6)),
      solid && section('From the place on show', h('div', { class: 'row' }, board, patch)),
    ],
  });
  scene.switchBetween('view', {
    globe: (stage) => showGlobe(page, stage, place),
    map: (stage) => showSurface(page, stage, place, towns, visitable),
    '3d':
      visitable && (async (stage) => (await busy(import('./flight/flight.js'))).showFlight(page, stage, planet, place)),
  });
}
