// Leaflet, set up once for every map.
import { getBlob } from '../app/api.js';
import { h } from '../app/dom.js';
import { extend } from '../app/urls.js';
import { paint, pixelRatio } from './picture.js';

/** @import * as Leaflet from 'leaflet' */

export const L = /** @type {typeof Leaflet} */ (Reflect.get(window, 'L'));

export const TILE_PX = 256;
export const WEB_MERCATOR_BOUNDS = L.latLngBounds([-85.05, -180], [85.05, 180]);

/** Leaflet throws if a map is removed during its quarter-second zoom. */
const REMOVAL_DELAY_MS = 500;

/** @param {string} label */
export const mapElement = (label) => h('div', { class: 'map', role: 'application', 'aria-label': label });

/**
 * A map that lives until the signal. Its element must be on the page.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {Leaflet.MapOptions} options
 */
export function makeMap(element, signal, options) {
  // With `tap`, Leaflet 1.7 clicks twice in Safari.
  const map = L.map(element, { attributionControl: false, zoomControl: false, ...{ tap: false }, ...options });
  L.control.zoom({ position: 'topright' }).addTo(map);
  signal.addEventListener('abort', () => setTimeout(() => map.remove(), REMOVAL_DELAY_MS));
  return map;
}

/**
 * Goes where the address says, or else where `otherwise` goes, and keeps the address up to date.
 * @param {Leaflet.Map} map
 * @param {import('../app/router.js').Page} page
 * @param {() => void} otherwise
 */
export function trackPosition(map, page, otherwise) {
  const at = page.state('at')?.split(',').map(Number);
  if (at?.length === 3 && at.every(Number.isFinite)) map.setView([at[1], at[0]], at[2]);
  else otherwise();
  map.on('moveend', () => {
    if (page.signal.aborted) return;
    const { lat, lng } = map.getCenter();
    page.remember({ at: [+lng.toFixed(4), +lat.toFixed(4), +map.getZoom().toFixed(2)].join() });
  });
}

/**
 * A click picks its place, and Enter picks the middle of the map.
 * @param {Leaflet.Map} map
 * @param {(place: Leaflet.LatLng) => unknown} pick
 */
export function onPick(map, pick) {
  const element = map.getContainer();
  map.on('click', (event) => pick(event.latlng));
  element.addEventListener(
    'keydown',
    (event) => event.key === 'Enter' && event.target === element && pick(map.getCenter()),
  );
}

/** A world's tiles. They are fetched, so that a galaxy's picture can go with each and a refusal can be read. */
export class Tiles extends L.GridLayer {
  /** @type {WeakMap<HTMLElement, AbortController>} */
  #requests = new WeakMap();
  #world;

  /**
   * @param {string} world The world's URL, with the tiles' parameters.
   * @param {Leaflet.GridLayerOptions} [options]
   */
  constructor(world, options) {
    super({ updateWhenZooming: false, ...options });
    this.#world = world;
    this.on('tileunload', ({ tile }) => this.#requests.get(tile)?.abort());
  }

  /** @param {string} world */
  change(world) {
    this.#world = world;
    this.redraw();
  }

  /**
   * @override
   * @param {Leaflet.Coords} coords
   * @param {Leaflet.DoneCallback} done
   */
  createTile({ x, y, z }, done) {
    const tile = h('img', { alt: '' });
    const request = new AbortController();
    this.#requests.set(tile, request);
    const url = extend(this.#world, `/tiles/${z}/${x}/${y}${pixelRatio() > 1 ? '@2x' : ''}.png`);
    getBlob(url, request.signal)
      .then((blob) => paint(tile, blob))
      .then(() => request.signal.aborted || done(undefined, tile));
    return tile;
  }
}

/**
 * A dot with a name. Leaflet reads strings as HTML, so it is only ever given elements.
 * @param {Leaflet.LatLngExpression} place
 * @param {string} style A class.
 * @param {string} name
 * @param {string} [href]
 */
export function pin(place, style, name, href) {
  const content = href ? h('a', { href, onclick: (event) => event.stopPropagation() }, name) : h('span', {}, name);
  const icon = L.divIcon({ className: `pin ${style}`, iconSize: [0, 0], html: h('div', {}, content) });
  return L.marker(place, { icon, keyboard: false, interactive: false });
}
