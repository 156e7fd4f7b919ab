// A planet's map, with its layers and towns.
import { Problem, awaitJson, getJson } from '../../app/api.js';
import { fill, h } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, dotted, title } from '../../app/words.js';
import { button, menu } from '../../parts/controls.js';
import { L, Tiles, deepestZoom, makeMap, mapElement, onPick, pin, showPopup, trackPosition } from '../../parts/map.js';
import { swatch } from '../../parts/panel.js';

/** @import { Page } from '../../app/page.js' */
/** @import { Stage } from '../../parts/scene.js' */
/** @import { Place, Settlement } from './planet.js' */

const LAYERS = ['colour', 'biome', 'height', 'plates', 'temperature', 'rain', 'night', 'clouds'];
const [MIN_ZOOM, FIRST_ZOOM] = [2, 3];

/** A picked place is described at this zoom or the map's, whichever is closer, and visited from this far off. */
const [AT_ZOOM, VISIT_M] = [12, 400];

/** The first zoom names this many towns, and each closer one three times as many. */
const FIRST_NAMED_TOWNS = 8;

/** From this zoom, villages, mines, ruins and the like are pinned too. */
const PLACES_ZOOM = 10;

/** @typedef {{name: string, lat: number, lon: number, kind?: string, links: {city?: string, interior?: string}}} Site */

/**
 * The world repeats from east to west, so a site is pinned in every copy of it that shows.
 * @param {L.Map} map
 * @returns {(sites: Site[]) => void} Shows these in place of the last.
 */
function pinboard(map) {
  const layer = L.layerGroup().addTo(map);
  /** @type {Map<string, L.Marker>} */
  let pins = new Map();
  return (sites) => {
    const bounds = map.getBounds().pad(0.5);
    const before = pins;
    pins = new Map();
    for (const { name, lat, lon, kind, links } of sites) {
      const target = links.city ?? links.interior;
      for (
        let copy = lon + 360 * Math.ceil((bounds.getWest() - lon) / 360);
        bounds.contains([lat, copy]);
        copy += 360
      ) {
        const key = `${lat},${copy}`;
        pins.set(
          key,
          before.get(key) ??
            pin([lat, copy], kind ? 'town minor' : 'town', name, target && viewLink(target)).addTo(layer),
        );
      }
    }
    for (const [key, marker] of before) if (!pins.has(key)) layer.removeLayer(marker);
  };
}

/**
 * @param {L.Map} map
 * @param {string} world
 * @param {Settlement[]} towns The largest first.
 * @param {AbortSignal} signal
 */
function pinSites(map, world, towns, signal) {
  const [showTowns, showPlaces] = [pinboard(map), pinboard(map)];
  const next = succession(signal);
  async function update() {
    const current = next();
    showTowns(towns.slice(0, FIRST_NAMED_TOWNS * 3 ** (map.getZoom() - MIN_ZOOM)));
    if (map.getZoom() < PLACES_ZOOM) return showPlaces([]);
    const [southWest, northEast] = [map.getBounds().getSouthWest().wrap(), map.getBounds().getNorthEast().wrap()];
    const bbox = [southWest.lng, southWest.lat, northEast.lng, northEast.lat]
      .map((degrees) => degrees.toFixed(5))
      .join();
    try {
      showPlaces((await awaitJson(extend(world, '/places', { bbox }), current)).places);
    } catch (error) {
      // A very large window takes in more ground than one request may, until it zooms in.
      if (!(error instanceof Problem)) throw error;
      showPlaces([]);
    }
  }
  map.on('moveend', update);
  update();
}

/**
 * What a layer's colours mean, from its TileJSON.
 * @param {HTMLElement} element
 * @param {string} url The world's, with the layer.
 * @param {AbortSignal} signal
 */
async function showLegend(element, url, signal) {
  fill(element);
  /** @type {{key?: {label: string, colour: string}[]}} */
  const { key = [] } = await awaitJson(extend(url, '/tiles'), signal);
  const rows = key.map(({ label, colour }) => h('li', {}, swatch(colour), title(label)));
  const open = matchMedia('(min-width: 861px)').matches;
  fill(element, rows.length > 0 && h('details', { open }, h('summary', {}, 'Legend'), h('ul', {}, rows)));
}

/**
 * @param {{biome: string, elevation_m: number, temperature_k: number, rain_mm: number}} spot
 * @param {HTMLElement | false} action
 */
function spotCard({ biome, elevation_m, temperature_k, rain_mm }, action) {
  const figures = dotted(amount(elevation_m, 'm'), amount(temperature_k, 'K'), amount(rain_mm, 'mm of rain'));
  return h('div', { class: 'stack' }, h('h3', {}, title(biome)), h('p', { class: 'hint' }, figures), action);
}

/**
 * @param {Page} page
 * @param {Stage} stage
 * @param {Place} place
 * @param {Settlement[]} towns
 * @param {boolean} visitable Whether there is a 3D view to go on to.
 */
export function showSurface(page, stage, { lat, lon }, towns, visitable) {
  const { state, world } = page;
  const canvas = mapElement('Map of the planet. Arrows pan, plus and minus zoom, and Enter describes the middle.');
  const [layer, zoom] = [page.setting('layer', LAYERS[0]), page.setting('zoom', FIRST_ZOOM)];
  const legend = h('div', { class: 'legend' });
  stage.show([canvas, legend], menu('Layer', LAYERS, layer));
  const map = makeMap(canvas, stage.signal, { minZoom: MIN_ZOOM, maxZoom: deepestZoom(page), worldCopyJump: true });
  const move = () => map.setView([lat.get(), lon.get()], zoom.get(), { animate: false });
  trackPosition(map, state, stage.signal, move, ['lat', 'lon', 'zoom'], () => {
    const centre = map.getCenter().wrap();
    return { lat: +centre.lat.toFixed(6), lon: +centre.lng.toFixed(6), zoom: map.getZoom() };
  });

  const layerUrl = () => extend(world, '', { layer: layer.get() });
  const tiles = new Tiles(layerUrl()).addTo(map);
  state.watch(['layer'], stage.signal, (current) => {
    tiles.change(layerUrl());
    return showLegend(legend, layerUrl(), current);
  });
  stage.offer(() => tiles.screen(map));
  pinSites(map, world, towns, stage.signal);

  const nextPick = succession(stage.signal);
  onPick(map, async (picked) => {
    const place = { lat: picked.lat.toFixed(6), lon: picked.wrap().lng.toFixed(6) };
    const spot = await getJson(extend(world, '/at', { ...place, zoom: Math.max(map.getZoom(), AT_ZOOM) }), nextPick());
    const visit = () => state.set({ ...place, view: '3d', distance_m: VISIT_M, floor_m: null }, true);
    showPopup(map, spotCard(spot, visitable && button('See it in 3D', visit)), picked);
  });
}
