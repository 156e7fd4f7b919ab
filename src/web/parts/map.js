// Leaflet, set up once for every map.
import { getBlob, keepTrying } from '../app/api.js';
import { h } from '../app/dom.js';
import { extend } from '../app/urls.js';
import * as L from '../lib/leaflet.js';
import { curlLine, fileName, save } from './export.js';
import { paint, pixelRatio } from './picture.js';

/** @import { Changes } from '../app/urls.js' */

export { L };

export const TILE_PX = 256;

/** Leaflet throws if a map is removed during its quarter-second zoom. */
const REMOVAL_DELAY_MS = 500;

/** @param {string} label */
export const mapElement = (label) => h('div', { class: 'map', role: 'application', 'aria-label': label });

/**
 * Coordinates for a square world about its centre: "latitude" is y, which runs down, and "longitude" is x.
 * @param {number} side
 */
export function squareWorld(side) {
  const scale = TILE_PX / side;
  const transformation = new L.Transformation(scale, TILE_PX / 2, scale, TILE_PX / 2);
  return {
    crs: L.Util.extend({}, L.CRS.Simple, { transformation }),
    bounds: L.latLngBounds([-side / 2, -side / 2], [side / 2, side / 2]),
  };
}

/**
 * A map that lives until the signal. Its element must be on the page.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {L.MapOptions} options
 */
export function makeMap(element, signal, options) {
  const map = L.map(element, { attributionControl: false, zoomControl: false, trackResize: false, ...options });
  L.control.zoom({ position: 'topright' }).addTo(map);
  // Leaflet focuses a map on a press, in a way that browsers take for the keyboard's.
  for (const type of ['pointerdown', 'keyup'])
    element.addEventListener(type, () => element.classList.toggle('pointed', type === 'pointerdown'));
  const observer = new ResizeObserver(() => map.invalidateSize());
  observer.observe(element);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    map.off('moveend');
    setTimeout(() => map.remove(), REMOVAL_DELAY_MS);
  });
  return map;
}

/**
 * Keeps a map's position and some values of the state equal, whichever changes.
 * @param {L.Map} map
 * @param {import('../app/state.js').State} state
 * @param {AbortSignal} signal
 * @param {() => void} move Goes where the state says, without animation.
 * @param {string[]} names
 * @param {() => Changes} describe The values for where the map is.
 */
export function trackPosition(map, state, signal, move, names, describe) {
  let syncing = false;
  /** @param {() => void} action */
  function sync(action) {
    if (syncing) return;
    syncing = true;
    action();
    syncing = false;
  }
  state.watch(names, signal, () => sync(move));
  map.on('moveend', () => sync(() => state.set(describe())));
}

/**
 * A click picks its place, and Enter picks the middle of the map.
 * @param {L.Map} map
 * @param {(place: L.LatLng) => unknown} pick
 */
export function onPick(map, pick) {
  const element = map.getContainer();
  map.on('click', (event) => pick(event.latlng));
  element.addEventListener(
    'keydown',
    (event) => event.key === 'Enter' && event.target === element && pick(map.getCenter()),
  );
}

/**
 * @param {L.Map} map
 * @param {HTMLElement} content
 * @param {L.LatLng} place
 */
export function showPopup(map, content, place) {
  const width = Math.min(250, map.getSize().x - 80);
  map.openPopup(content, place, { minWidth: width, maxWidth: width + 30, autoPanPaddingBottomRight: [5, 5] });
}

/** A world's tiles. They are fetched, so that a galaxy's picture can go with each and a failure can be retried. */
export class Tiles extends L.GridLayer {
  /** @type {WeakMap<HTMLElement, AbortController>} */
  #requests = new WeakMap();
  #world;

  /**
   * @param {string} world The world's URL, with the tiles' parameters.
   * @param {L.GridLayerOptions} [options]
   */
  constructor(world, options) {
    super({ updateWhenZooming: false, ...options });
    this.#world = world;
    this.on('tileunload', ({ tile }) => this.#requests.get(tile)?.abort());
  }

  /** @param {string} world */
  change(world) {
    if (world === this.#world) return;
    this.#world = world;
    // Leaflet's own redraw would ask for tiles of a fractional zoom.
    const map = this._map;
    if (map) this.remove().addTo(map);
  }

  /** @param {{x: number | string, y: number | string, z: number}} tile */
  #url({ x, y, z }) {
    return extend(this.#world, `/tiles/${z}/${x}/${y}${pixelRatio() > 1 ? '@2x' : ''}.png`);
  }

  /**
   * @override
   * @param {L.Coords} coords
   * @param {L.DoneCallback} done
   */
  createTile(coords, done) {
    const tile = h('img', { alt: '' });
    const request = new AbortController();
    this.#requests.set(tile, request);
    keepTrying(request.signal, () => getBlob(this.#url(coords), request.signal))
      .then((blob) => paint(tile, blob))
      .then(() => request.signal.aborted || done(undefined, tile));
    return tile;
  }

  /**
   * The tiles on the screen. The file is the screen's rectangle of them, and the curl line fetches each.
   * @param {L.Map} map
   * @returns {import('./export.js').Export}
   */
  screen(map) {
    const z = Math.round(map.getZoom());
    const count = 2 ** z;
    const size = map.getSize();
    const corner = map.project(map.getCenter(), z).subtract(size.divideBy(2)).round();
    /** @type {(start: number, length: number) => number[]} */
    const span = (start, length) => {
      const first = Math.floor(start / TILE_PX);
      return Array.from({ length: Math.ceil((start + length) / TILE_PX) - first }, (_, i) => first + i);
    };
    const inside = (/** @type {number} */ index) => index >= 0 && index < count;
    const wrap = (/** @type {number} */ x) => ((x % count) + count) % count;
    const columns = span(corner.x, size.x).filter((x) => map.options.crs?.wrapLng || inside(x));
    const rows = span(corner.y, size.y).filter(inside);
    const all = this.#url({ z, x: `{${[...new Set(columns.map(wrap))]}}`, y: `{${rows}}` });
    const stem = fileName(extend(this.#world, `/${z}`), 'png').slice(0, -'.png'.length);
    return {
      format: 'png',
      url: this.#url({ z, x: wrap(columns[columns.length >> 1] ?? 0), y: rows[rows.length >> 1] ?? 0 }),
      command: async () => curlLine(all, `${stem}-#1-#2.png`),
      save: async () => {
        const ratio = pixelRatio();
        const canvas = new OffscreenCanvas(size.x * ratio, size.y * ratio);
        const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
        /** @type {(x: number, y: number) => Promise<void>} */
        const draw = async (x, y) => {
          const tile = await createImageBitmap(await getBlob(this.#url({ z, x: wrap(x), y })));
          context.drawImage(tile, (x * TILE_PX - corner.x) * ratio, (y * TILE_PX - corner.y) * ratio);
        };
        await Promise.all(columns.flatMap((x) => rows.map((y) => draw(x, y))));
        save(await canvas.convertToBlob(), `${stem}-${corner.x}-${corner.y}.png`);
      },
    };
  }
}

/**
 * A dot with a name. Leaflet reads strings as HTML, so it is only ever given elements.
 * @param {L.LatLngExpression} place
 * @param {string} style A class.
 * @param {string} name
 * @param {string} [href] Where the dot and the name lead.
 */
export function pin(place, style, name, href) {
  const label = h('span', {}, name);
  const html = href ? h('a', { href, onclick: (event) => event.stopPropagation() }, label) : h('div', {}, label);
  const icon = L.divIcon({ className: `pin ${style}`, iconSize: [0, 0], html });
  return L.marker(place, { icon, keyboard: false, interactive: false });
}

/**
 * The deepest zoom of a world's tiles.
 * @param {import('../app/page.js').Page} page
 */
export function deepestZoom({ catalog, route }) {
  const tiles = catalog.routes.find(({ path }) => path === `${route?.path}/tiles/{z}/{x}/{y}`);
  return tiles?.parameters.find(({ name }) => name === 'z')?.maximum;
}
