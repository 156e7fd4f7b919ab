// The galaxy as a Leaflet map whose coordinates are light years. Its position is the poster's `x`, `y` and `span_ly`.
import { h } from '../../app/dom.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, dotted } from '../../app/words.js';
import { pictureExport } from '../../parts/export.js';
import { L, TILE_PX, Tiles, makeMap, pin, squareWorld, trackPosition } from '../../parts/map.js';

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{sector_ly: number, last_sector: number, max_zoom: number, radius_ly?: number}} Extent */

/** The zoom at which single stars are easy to tell apart. */
const STAR_ZOOM = 13;

/** Room around a galaxy's radius in its first view. */
const FIRST_MARGIN = 1.15;

/**
 * @param {Point} point
 * @returns {L.LatLngTuple}
 */
const place = ({ x, y }) => [y, x];

export class Chart {
  #tiles;
  #world;
  #edge;
  #layers = '';
  #marks = L.layerGroup();
  #course = L.layerGroup();

  /**
   * @param {HTMLElement} element
   * @param {import('../../app/page.js').Page} page
   * @param {string} world
   * @param {Extent} extent
   * @param {Point[]} [subject] What to open on, in place of the whole galaxy.
   */
  constructor(element, page, world, { sector_ly, last_sector, max_zoom, radius_ly }, subject) {
    this.#edge = (last_sector + 1) * sector_ly;
    const { crs, bounds } = squareWorld(2 * this.#edge);
    this.sectorLy = sector_ly;
    this.#world = world;
    this.map = makeMap(element, page.signal, { crs, minZoom: 0, maxZoom: max_zoom, maxBounds: bounds.pad(1) });
    const whole = 2 * Math.min(this.#edge, (radius_ly ?? Infinity) * FIRST_MARGIN);
    const [x, y, span] = [page.setting('x', 0), page.setting('y', 0), page.setting('span_ly', whole)];
    const move = () => {
      if (subject && page.state.get('span_ly') === undefined) return this.frame(subject, false);
      // An address fits the window exactly. Zooming from there goes by whole levels, which keep the stars sharp.
      const zoom = Math.log2((2 * this.#edge * this.#shorterSidePx) / (TILE_PX * Math.max(span.get(), 1)));
      this.map.options.zoomSnap = 0;
      this.map.setView([y.get(), x.get()], +zoom.toFixed(3), { animate: false });
      this.map.options.zoomSnap = 1;
    };
    trackPosition(this.map, page.state, page.signal, move, ['x', 'y', 'span_ly'], () => this.#position);
    this.#tiles = new Tiles(world, { bounds });
    this.#course.addTo(this.map);
    this.#marks.addTo(this.map);
  }

  get #shorterSidePx() {
    const { x, y } = this.map.getSize();
    return Math.max(Math.min(x, y), 1);
  }

  /** Held to what the API takes. */
  get #position() {
    const within = (/** @type {number} */ ly) => Math.max(-this.#edge, Math.min(this.#edge, ly));
    const span = Math.max(1, Math.min(4 * this.#edge, this.lyPerPixel * this.#shorterSidePx));
    return { x: within(this.centre.x), y: within(this.centre.y), span_ly: +span.toPrecision(9) };
  }

  /** @param {string} layers With commas between. */
  showLayers(layers) {
    this.#layers = layers;
    this.#tiles.change(extend(this.#world, '', { layers }));
    this.#tiles.addTo(this.map);
  }

  /** The poster of what the map shows. */
  picture() {
    const { x: width, y: height } = this.map.getSize();
    const url = extend(this.#world, '.png', { ...this.#position, width, height, layers: this.#layers });
    return pictureExport(url, /stars|glow/.test(this.#layers));
  }

  get centre() {
    const { lat, lng } = this.map.getCenter();
    return { x: +lng.toFixed(3), y: +lat.toFixed(3) };
  }

  get lyPerPixel() {
    return (2 * this.#edge) / TILE_PX / 2 ** this.map.getZoom();
  }

  /** Where the map is, and how much it shows. */
  readout() {
    const element = h('p', { class: 'readout' });
    const update = () => {
      const sector = Object.values(this.centre).map((ly) => Math.floor(ly / this.sectorLy));
      element.textContent = dotted(
        `Sector ${sector.join(', ')}`,
        amount(this.lyPerPixel * this.map.getSize().x, 'ly across'),
      );
    };
    this.map.on('move', update);
    update();
    return element;
  }

  /** @param {Point} point */
  visit(point) {
    this.map.setView(place(point), Math.max(this.map.getZoom(), STAR_ZOOM));
  }

  /** @param {import('../system/types.js').System} [system] */
  mark(system) {
    this.#marks.clearLayers();
    if (system) this.#marks.addLayer(pin(place(system), 'chosen', system.name, viewLink(system.links.self)));
  }

  /** @param {(Point & {name: string})[]} hops */
  showCourse(hops) {
    this.#course.clearLayers();
    if (hops.length === 0) return;
    for (const className of ['course-halo', 'course'])
      this.#course.addLayer(L.polyline(hops.map(place), { className, interactive: false }));
    this.showStops([hops[0], hops[hops.length - 1]]);
  }

  /** @param {(Point & {name: string})[]} stops */
  showStops(stops) {
    for (const stop of stops) this.#course.addLayer(pin(place(stop), 'end', stop.name));
  }

  /**
   * @param {Point[]} points
   * @param {boolean} [animate]
   */
  frame(points, animate) {
    const padding = Math.min(70, this.#shorterSidePx / 6);
    this.map.fitBounds(L.latLngBounds(points.map(place)), {
      padding: [padding, padding],
      maxZoom: STAR_ZOOM + 1,
      animate,
    });
  }
}
