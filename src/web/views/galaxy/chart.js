// The galaxy as a Leaflet map whose coordinates are light years: "latitude" is y and "longitude" is x.
import { h } from '../../app/dom.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, dotted } from '../../app/words.js';
import { L, TILE_PX, Tiles, makeMap, pin, trackPosition } from '../../parts/map.js';

/** @import { LatLngTuple } from 'leaflet' */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{sector_ly: number, last_sector: number, max_zoom: number}} Extent */

/** The zoom at which single stars are easy to tell apart. */
const STAR_ZOOM = 13;

/**
 * @param {Point} point
 * @returns {LatLngTuple}
 */
const place = ({ x, y }) => [y, x];

export class Chart {
  #tiles;
  #world;
  #marks = L.layerGroup();
  #course = L.layerGroup();

  /**
   * @param {HTMLElement} element
   * @param {import('../../app/router.js').Page} page
   * @param {string} world
   * @param {Extent} extent
   * @param {string[]} layers
   * @param {Point[]} [subject] What to open on, in place of the whole galaxy.
   */
  constructor(element, page, world, { sector_ly, last_sector, max_zoom }, layers, subject) {
    const edge = (last_sector + 1) * sector_ly;
    const scale = TILE_PX / (2 * edge);
    const crs = L.Util.extend({}, L.CRS.Simple, {
      transformation: new L.Transformation(scale, TILE_PX / 2, scale, TILE_PX / 2),
    });
    const bounds = L.latLngBounds([-edge, -edge], [edge, edge]);
    this.sectorLy = sector_ly;
    this.map = makeMap(element, page.signal, {
      crs,
      minZoom: 0,
      maxZoom: max_zoom,
      maxBounds: bounds.pad(1),
      zoomSnap: 0,
    });
    trackPosition(this.map, page, () => (subject ? this.frame(subject) : this.map.fitBounds(bounds)));
    // Only the first view fits the window exactly. Whole zooms keep the stars sharp.
    this.map.options.zoomSnap = 1;
    this.#world = world;
    this.#tiles = new Tiles(this.#url(layers), { bounds }).addTo(this.map);
    this.#course.addTo(this.map);
    this.#marks.addTo(this.map);
  }

  /** @param {string[]} layers */
  #url(layers) {
    return extend(this.#world, '', { layers: layers.join() });
  }

  /** @param {string[]} layers */
  showLayers(layers) {
    this.#tiles.change(this.#url(layers));
  }

  get centre() {
    const { lat, lng } = this.map.getCenter();
    return { x: +lng.toFixed(3), y: +lat.toFixed(3) };
  }

  get lyPerPixel() {
    return this.map.unproject([1, 0]).lng - this.map.unproject([0, 0]).lng;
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

  /** @param {import('../system/types.js').System} system */
  mark(system) {
    this.#marks.clearLayers().addLayer(pin(place(system), 'chosen', system.name, viewLink(system.links.self)));
  }

  /** @param {(Point & {name: string})[]} hops */
  showCourse(hops) {
    this.#course.clearLayers();
    if (hops.length === 0) return;
    for (const className of ['course-halo', 'course'])
      this.#course.addLayer(L.polyline(hops.map(place), { className, interactive: false }));
    for (const end of [hops[0], hops[hops.length - 1]]) this.#course.addLayer(pin(place(end), 'end', end.name));
  }

  /** @param {Point[]} points */
  frame(points) {
    this.map.fitBounds(L.latLngBounds(points.map(place)), { padding: [70, 70], maxZoom: STAR_ZOOM + 1 });
  }
}
