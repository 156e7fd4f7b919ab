// A city: a street map and an isometric view, which share one place, `x_m` and `y_m`. Any house can be picked in either.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, counted, dotted, multitude, title, words } from '../../app/words.js';
import { button } from '../../parts/controls.js';
import {
  TILE_PX,
  Tiles,
  deepestZoom,
  makeMap,
  mapElement,
  onPick,
  showPopup,
  squareWorld,
  trackPosition,
} from '../../parts/map.js';
import { facts, item, list, section, tags } from '../../parts/panel.js';
import { thumbnail } from '../../parts/picture.js';
import { showScene } from '../../parts/scene.js';
import { hasWebGl } from '../../parts/webgl.js';
import { SQUARE_OFFSET_M, offsetPlace } from '../planet/place.js';
import { showIsometric } from './isometric.js';
import { spotAt, spotCard } from './spot.js';

/** @import { Page } from '../../app/page.js' */
/** @import { Stage } from '../../parts/scene.js' */
/** @typedef {import('./spot.js').Building & {street?: string, links: {building: string, sprite: string}}} Landmark */

/**
 * @typedef {object} City
 * @property {string} name
 * @property {string} climate
 * @property {boolean} walled
 * @property {number} population
 * @property {number} tech_level
 * @property {number} building_count
 * @property {number} street_count
 * @property {number} bridge_count
 * @property {number} tallest_storeys
 * @property {number} side_m
 * @property {string[]} tags
 * @property {Landmark[]} landmarks
 * @property {number} lat On its planet, if it has one.
 * @property {number} lon
 * @property {{planet?: string}} links
 */

/** Farther out than this, houses are too small to hit, so a click dives towards its place. */
const PICKING_PIXELS_PER_M = 1;

const SMALLEST_CITY = 50000;
const [HOVER_M, PLANET_ZOOM] = [80, 13];

/**
 * @param {Page} page
 * @param {Stage} stage
 * @param {City} city
 */
function showStreets(page, stage, { side_m }) {
  const { state, world } = page;
  const canvas = mapElement('Street map. Arrows pan, plus and minus zoom, and Enter picks the middle.');
  canvas.classList.add('paper');
  stage.show(canvas);
  const { crs, bounds } = squareWorld(side_m);
  const fillingZoom = Math.ceil(Math.log2(Math.max(canvas.clientWidth, canvas.clientHeight, TILE_PX) / TILE_PX));
  const options = { crs, minZoom: fillingZoom, maxZoom: deepestZoom(page), maxBounds: bounds, maxBoundsViscosity: 1 };
  const map = makeMap(canvas, stage.signal, options);
  const [x, y, zoom] = [page.setting('x_m', 0), page.setting('y_m', 0), page.setting('zoom', fillingZoom)];
  const move = () => map.setView([y.get(), x.get()], zoom.get(), { animate: false });
  trackPosition(map, state, stage.signal, move, ['x_m', 'y_m', 'zoom'], () => {
    const { lat, lng } = map.getCenter();
    return { x_m: +lng.toFixed(2), y_m: +lat.toFixed(2), zoom: map.getZoom() };
  });
  const tiles = new Tiles(extend(world, '', { labels: state.get('labels') }), { bounds }).addTo(map);
  stage.offer(() => tiles.screen(map));

  const nextPick = succession(stage.signal);
  onPick(map, async (place) => {
    const pickingZoom = Math.round(Math.log2((side_m * PICKING_PIXELS_PER_M) / TILE_PX));
    if (map.getZoom() < pickingZoom) return map.setView(place, pickingZoom + 1);
    const spot = await spotAt(world, place.lng, place.lat, nextPick());
    const look = () => state.set({ view: 'isometric', x_m: Math.round(spot.x_m), y_m: Math.round(spot.y_m) }, true);
    showPopup(map, spotCard(spot, button('Look around', look)), place);
  });
}

/** @param {Landmark} landmark */
function landmarkItem({ type, storeys, street, links }) {
  return item(
    viewLink(links.building),
    thumbnail(links.sprite),
    title(type),
    dotted(street, counted(storeys, 'storey')),
  );
}

/**
 * For a town on a planet, the ways from the place on show to the same place there.
 * @param {Page} page
 * @param {City} city
 */
async function planetLinks(page, city) {
  const { planet } = city.links;
  if (!planet) return undefined;
  const { radius_km, links } = await getJson(planet, page.signal);
  const [x, y] = [page.setting('x_m', 0), page.setting('y_m', 0)];
  const [walk, map] = [
    h('a', { class: 'button primary' }, 'Walk its streets'),
    h('a', { class: 'button' }, 'On the planet'),
  ];
  page.state.watch(['x_m', 'y_m'], page.signal, () => {
    const moved = x.get() !== 0 || y.get() !== 0;
    const place = extend(planet, '', offsetPlace(city, x.get(), moved ? y.get() : SQUARE_OFFSET_M, radius_km * 1000));
    // Anywhere but the square may be inside a wall, so that visit starts in the air.
    walk.href = viewLink(place, { view: '3d', distance_m: moved ? HOVER_M : 0 });
    map.href = viewLink(place, { view: 'map', zoom: PLANET_ZOOM });
  });
  return h('div', { class: 'row' }, hasWebGl() && links.tileset && walk, map);
}

/** @param {Page} page */
export async function showCity(page) {
  /** @type {City} */
  const city = await getJson(page.url, page.signal);
  const onward = await planetLinks(page, city);
  const scene = showScene(page, {
    kind: dotted(
      `${city.walled ? 'walled ' : ''}${city.population < SMALLEST_CITY ? 'town' : 'city'}`,
      words(city.climate),
    ),
    name: city.name,
    panel: [
      facts({
        People: multitude(city.population),
        Buildings: amount(city.building_count),
        Streets: amount(city.street_count),
        Bridges: amount(city.bridge_count),
        Tallest: counted(city.tallest_storeys, 'storey'),
        'Tech level': amount(city.tech_level),
      }),
      tags(city.tags),
      onward,
      h('p', { class: 'hint' }, 'Zoom in, then click any house.'),
      city.landmarks.length > 0 && section('Landmarks', list(city.landmarks.map(landmarkItem), 6)),
    ],
  });
  scene.switchBetween('view', {
    map: (stage) => showStreets(page, stage, city),
    isometric: (stage) => showIsometric(page, stage, city),
  });
}
