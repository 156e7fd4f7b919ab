// A planet's map, with its layers and towns.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, dotted, title } from '../../app/words.js';
import { menu } from '../../parts/controls.js';
import { L, Tiles, deepestZoom, makeMap, mapElement, onPick, pin, showPopup, trackPosition } from '../../parts/map.js';

/** @import { Page } from '../../app/page.js' */
/** @import { Stage } from '../../parts/scene.js' */
/** @import { Place, Settlement } from './planet.js' */

const LAYERS = ['colour', 'biome', 'height', 'plates', 'temperature', 'rain', 'night', 'clouds'];
const [MIN_ZOOM, FIRST_ZOOM] = [2, 3];

/** The first zoom names this many towns, and each closer one three times as many. */
const FIRST_NAMED_TOWNS = 8;

/**
 * The world repeats from east to west, so each town is pinned in every copy of it that shows.
 * @param {L.Map} map
 * @param {Settlement[]} towns The largest first.
 */
function pinTowns(map, towns) {
  const layer = L.layerGroup().addTo(map);
  /** @type {Map<string, L.Marker>} */
  let pins = new Map();
  const update = () => {
    const bounds = map.getBounds().pad(0.5);
    const before = pins;
    pins = new Map();
    for (const town of towns.slice(0, FIRST_NAMED_TOWNS * 3 ** (map.getZoom() - MIN_ZOOM))) {
      const westmost = town.lon + 360 * Math.ceil((bounds.getWest() - town.lon) / 360);
      for (let lon = westmost; bounds.contains([town.lat, lon]); lon += 360) {
        const key = `${town.lat},${lon}`;
        pins.set(
          key,
          before.get(key) ?? pin([town.lat, lon], 'town', town.name, viewLink(town.links.city)).addTo(layer),
        );
      }
    }
    for (const [key, marker] of before) if (!pins.has(key)) layer.removeLayer(marker);
  };
  map.on('moveend', update);
  update();
}

/** @param {{biome: string, elevation_m: number, temperature_k: number, rain_mm: number}} spot */
function spotCard({ biome, elevation_m, temperature_k, rain_mm }) {
  const figures = dotted(amount(elevation_m, 'm'), amount(temperature_k, 'K'), amount(rain_mm, 'mm of rain'));
  return h('div', { class: 'stack' }, h('h3', {}, title(biome)), h('p', { class: 'hint' }, figures));
}

/**
 * @param {Page} page
 * @param {Stage} stage
 * @param {Place} place
 * @param {Settlement[]} towns
 */
export function showSurface(page, stage, { lat, lon }, towns) {
  const { state, world } = page;
  const canvas = mapElement('Map of the planet. Arrows pan, plus and minus zoom, and Enter describes the middle.');
  const [layer, zoom] = [page.setting('layer', LAYERS[0]), page.setting('zoom', FIRST_ZOOM)];
  stage.show(canvas, menu('Layer', LAYERS, layer));
  const map = makeMap(canvas, stage.signal, { minZoom: MIN_ZOOM, maxZoom: deepestZoom(page), worldCopyJump: true });
  const move = () => map.setView([lat.get(), lon.get()], zoom.get(), { animate: false });
  trackPosition(map, state, stage.signal, move, ['lat', 'lon', 'zoom'], () => {
    const centre = map.getCenter().wrap();
    return { lat: +centre.lat.toFixed(6), lon: +centre.lng.toFixed(6), zoom: map.getZoom() };
  });

  const layerUrl = () => extend(world, '', { layer: layer.get() });
  const tiles = new Tiles(layerUrl()).addTo(map);
  state.watch(['layer'], stage.signal, () => tiles.change(layerUrl()));
  stage.offer(() => tiles.screen(map));
  pinTowns(map, towns);

  const nextPick = succession(stage.signal);
  onPick(map, async (picked) => {
    const at = picked.wrap();
    const spot = await getJson(extend(world, '/at', { lat: at.lat.toFixed(6), lon: at.lng.toFixed(6) }), nextPick());
    showPopup(map, spotCard(spot), picked);
  });
}
