// A planet: a globe to turn, a map to zoom, and the way down to its cities.
import { getJson } from '../app/api.js';
import { fill, h } from '../app/dom.js';
import { extend, viewLink, worldOf } from '../app/urls.js';
import { amount, counted, dotted, multitude, percent, title, words } from '../app/words.js';
import { draggable, menu, segments, slide, slider, toggle } from '../parts/controls.js';
import { L, Tiles, makeMap, mapElement, onPick, pin, trackPosition } from '../parts/map.js';
import { facts, item, list, section, showScene, tags, toolbar } from '../parts/panel.js';
import { livePicture, sideFor } from '../parts/picture.js';

/** @import { Page } from '../app/router.js' */
/** @typedef {{name: string, population: number, capital: boolean, biome: string, lat: number, lon: number, links: {city: string}}} Settlement */

/**
 * @typedef {object} Planet
 * @property {string} seed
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
 */

/** @typedef {{page: Page, world: string, towns: Settlement[], holder: HTMLElement, controls: HTMLElement}} Stage */

const MAP_LAYERS = ['colour', 'biome', 'height', 'plates', 'temperature', 'rain', 'night', 'clouds'];
const DEGREES_PER_PIXEL = 0.25;
const LARGEST_GLOBE_PX = 1024;
const MAX_ZOOM = 12;

/** The first zoom names this many towns, and each closer one three times as many. */
const FIRST_NAMED_TOWNS = 8;

/** @param {Stage} stage */
function showGlobe({ page, world, towns, holder, controls }) {
  const { image, draw } = livePicture('The planet from orbit', page.signal);
  const frame = h('div', { class: 'exhibit globe' }, image);
  const view = {
    lon: page.number('lon', Math.round(towns[0]?.lon ?? 0)),
    lat: page.number('lat', 18),
    sun: page.number('sun', 48),
    clouds: page.state('clouds') !== 'false',
  };
  const redraw = () => draw(extend(world, '.png', { ...view, size: sideFor(frame, LARGEST_GLOBE_PX) }));
  /** @param {Partial<typeof view>} change */
  function set(change) {
    Object.assign(view, change);
    return redraw();
  }
  const turn = slider('Turn', { min: -180, max: 180, value: view.lon }, (lon) => set({ lon }));
  const tilt = slider('Tilt', { min: -90, max: 90, value: view.lat }, (lat) => set({ lat }));
  draggable(frame, () => {
    const { lon, lat } = view;
    return (right, down) => {
      slide(turn, L.Util.wrapNum(lon - right * DEGREES_PER_PIXEL, [-180, 180], true));
      slide(tilt, lat + down * DEGREES_PER_PIXEL);
    };
  });
  frame.onpointerup = controls.onchange = () => page.remember(view);
  fill(holder, frame);
  fill(
    controls,
    turn,
    tilt,
    slider('Sun', { min: -180, max: 180, value: view.sun }, (sun) => set({ sun })),
    toggle('Clouds', view.clouds, (clouds) => set({ clouds })),
  );
  redraw();
}

/**
 * @param {import('leaflet').Map} map
 * @param {Settlement[]} towns The largest first.
 */
function pinTowns(map, towns) {
  const pins = L.layerGroup().addTo(map);
  const update = () => {
    pins.clearLayers();
    for (const town of towns.slice(0, FIRST_NAMED_TOWNS * 3 ** (map.getZoom() - map.getMinZoom()))) {
      pins.addLayer(pin([town.lat, town.lon], 'town', town.name, viewLink(town.links.city)));
    }
  };
  map.on('zoomend', update);
  update();
}

/** @param {Stage} stage */
function showSurface({ page, world, towns, holder, controls }) {
  const canvas = mapElement('Map of the planet. Arrows pan, plus and minus zoom, and Enter describes the middle.');
  fill(holder, canvas);
  const map = makeMap(canvas, page.signal, { minZoom: 2, maxZoom: MAX_ZOOM, worldCopyJump: true });
  trackPosition(map, page, () => map.setView([(towns[0]?.lat ?? 0) / 2, towns[0]?.lon ?? 0], 3));
  const layer = page.state('layer') ?? MAP_LAYERS[0];
  const tiles = new Tiles(extend(world, '', { layer })).addTo(map);
  pinTowns(map, towns);
  onPick(map, async (place) => {
    const { lat, lng } = place.wrap();
    const spot = await getJson(extend(world, '/at', { lat: lat.toFixed(4), lon: lng.toFixed(4) }), page.signal);
    const content = h(
      'div',
      { class: 'stack' },
      h('h3', {}, title(spot.biome)),
      h(
        'p',
        { class: 'hint' },
        dotted(amount(spot.elevation_m, 'm'), amount(spot.temperature_k, 'K'), amount(spot.rain_mm, 'mm of rain')),
      ),
    );
    map.openPopup(content, place, { closeButton: false, minWidth: 220 });
  });
  fill(
    controls,
    menu('Layer', MAP_LAYERS, layer, (chosen) => {
      page.remember({ layer: chosen });
      tiles.change(extend(world, '', { layer: chosen }));
    }),
  );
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
  const world = worldOf(page.url, planet.seed);
  const stage = { page, world, towns, holder: h('div', { class: 'holder' }), controls: h('div', { class: 'group' }) };
  const mode = page.state('view') === 'map' ? 'map' : 'globe';
  showScene(page, {
    kind: `${words(planet.type)} planet`,
    name: planet.name,
    stage: [
      stage.holder,
      toolbar(
        segments('View', ['globe', 'map'], mode, (view) => page.change({ view })),
        stage.controls,
      ),
    ],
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
      towns.length > 0 && section(counted(towns.length, 'settlement'), list(towns.map(townItem), 6)),
    ],
  });
  (mode === 'map' ? showSurface : showGlobe)(stage);
}
