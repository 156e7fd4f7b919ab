// A city: a street map whose every building can be picked, and an isometric view.
import { getJson } from '../app/api.js';
import { fill, h } from '../app/dom.js';
import { extend, viewLink, worldOf } from '../app/urls.js';
import { amount, counted, dotted, multitude, title, words } from '../app/words.js';
import { button, draggable, segments, toggle } from '../parts/controls.js';
import { TILE_PX, Tiles, WEB_MERCATOR_BOUNDS, makeMap, mapElement, onPick, trackPosition } from '../parts/map.js';
import { facts, item, list, section, showScene, tags, toolbar } from '../parts/panel.js';
import { livePicture, thumbnail } from '../parts/picture.js';

/** @import { Page } from '../app/router.js' */
/** @typedef {{type: string, style: string, storeys: number}} Building */
/** @typedef {Building & {street?: string, links: {building: string, sprite: string}}} Landmark */

/**
 * @typedef {object} City
 * @property {string} seed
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
 * @property {number[]} bounds West, south, east and north.
 * @property {string[]} tags
 * @property {Landmark[]} landmarks
 */

/**
 * @typedef {object} Spot
 * @property {number} x_m
 * @property {number} y_m
 * @property {boolean} water
 * @property {string} [district]
 * @property {string} [zone]
 * @property {string} [street]
 * @property {number} [house_number]
 * @property {Building} [building]
 * @property {{building?: string, sprite?: string}} links
 */

/** @typedef {{page: Page, world: string, city: City, holder: HTMLElement, controls: HTMLElement}} Stage */

const MAX_ZOOM = 10;

/** Farther out than this, houses are too small to hit, so a click dives towards its place. */
const PICKING_PIXELS_PER_M = 1;

const SMALLEST_CITY = 50000;
const LARGEST_VIEW_PX = 2048;
const FARTHEST_M = 20000;

/** A metre east moves this far across the isometric picture, and half as far down. */
const PIXELS_PER_M = 2;
const KEY_STEP_PX = 120;

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {Page} page
 * @param {Spot} spot
 */
function spotCard(page, { x_m, y_m, water, district, zone, street, house_number, building, links }) {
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
      button('Look around', () => page.change({ view: 'isometric', x: Math.round(x_m), y: Math.round(y_m) })),
    ),
  );
}

/** @param {Stage} stage */
function showStreets({ page, world, city, holder }) {
  const canvas = mapElement('Street map. Arrows pan, plus and minus zoom, and Enter picks the middle.');
  canvas.classList.add('paper');
  fill(holder, canvas);
  const minZoom = Math.ceil(Math.log2(Math.max(canvas.clientWidth, canvas.clientHeight) / TILE_PX));
  const map = makeMap(canvas, page.signal, {
    minZoom,
    maxZoom: MAX_ZOOM,
    maxBounds: WEB_MERCATOR_BOUNDS,
    maxBoundsViscosity: 1,
  });
  const [west, south, east, north] = city.bounds;
  trackPosition(map, page, () =>
    map.fitBounds([
      [south, west],
      [north, east],
    ]),
  );
  new Tiles(world, { bounds: WEB_MERCATOR_BOUNDS, noWrap: true }).addTo(map);
  onPick(map, async (place) => {
    const pickingZoom = Math.round(Math.log2((city.side_m * PICKING_PIXELS_PER_M) / TILE_PX));
    if (map.getZoom() < pickingZoom) return map.setView(place, pickingZoom + 1);
    const spot = await getJson(
      extend(world, '/at', { lat: place.lat.toFixed(5), lon: place.lng.toFixed(5) }),
      page.signal,
    );
    map.openPopup(spotCard(page, spot), place, { closeButton: false, minWidth: 250 });
  });
}

/** @param {Stage} stage */
function showIsometric({ page, world, holder, controls }) {
  const { image, draw } = livePicture('The city from above', page.signal);
  const frame = h(
    'div',
    { class: 'window', tabindex: 0, role: 'application', 'aria-label': 'Isometric view. Arrows pan.' },
    image,
  );
  const view = {
    x: page.number('x', 0),
    y: page.number('y', 0),
    shrink: page.number('shrink', 1),
    night: page.state('night') === 'true',
  };

  /** @param {Partial<typeof view>} change */
  function set(change) {
    const { x, y, shrink, night } = Object.assign(view, change);
    const [width, height] = [frame.clientWidth, frame.clientHeight].map((side) => Math.min(side, LARGEST_VIEW_PX));
    return draw(extend(world, '/isometric.png', { x_m: x, y_m: y, shrink, night, width, height }));
  }

  function panFromHere() {
    const { x, y, shrink } = view;
    /** @param {number} metres */
    const within = (metres) => Math.round(Math.max(-FARTHEST_M, Math.min(FARTHEST_M, metres)));
    const scale = shrink / PIXELS_PER_M;
    return (/** @type {number} */ right, /** @type {number} */ down) =>
      set({ x: within(x - (down + right / 2) * scale), y: within(y - (down - right / 2) * scale) });
  }

  draggable(frame, panFromHere);
  frame.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    return panFromHere()(arrow[0] * KEY_STEP_PX, arrow[1] * KEY_STEP_PX);
  });
  frame.onpointerup = frame.onkeyup = controls.onchange = () => page.remember(view);
  fill(holder, frame);
  fill(
    controls,
    segments(
      'Distance',
      ['1', '2', '4'],
      String(view.shrink),
      (shrink) => set({ shrink: Number(shrink) }),
      (shrink) => `1:${shrink}`,
    ),
    toggle('Night', view.night, (night) => set({ night })),
  );
  set({});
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

/** @param {Page} page */
export async function showCity(page) {
  /** @type {City} */
  const city = await getJson(page.url, page.signal);
  const world = worldOf(page.url, city.seed);
  const stage = { page, world, city, holder: h('div', { class: 'holder' }), controls: h('div', { class: 'group' }) };
  const mode = page.state('view') === 'isometric' ? 'isometric' : 'map';
  showScene(page, {
    kind: dotted(
      `${city.walled ? 'walled ' : ''}${city.population < SMALLEST_CITY ? 'town' : 'city'}`,
      words(city.climate),
    ),
    name: city.name,
    stage: [
      stage.holder,
      toolbar(
        segments('View', ['map', 'isometric'], mode, (view) => page.change({ view })),
        stage.controls,
      ),
    ],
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
      mode === 'map' && h('p', { class: 'hint' }, 'Click the map to dive in, then click any house.'),
      city.landmarks.length > 0 && section('Landmarks', list(city.landmarks.map(landmarkItem), 6)),
    ],
  });
  (mode === 'map' ? showStreets : showIsometric)(stage);
}
