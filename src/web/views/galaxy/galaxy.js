// A galaxy: the map, with its layers, search, routes and the chosen star.
import { Problem, awaitJson, getJson, mapOf } from '../../app/api.js';
import { fill, h } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { decode, extend, viewLink } from '../../app/urls.js';
import { amount, counted, multitude, words } from '../../app/words.js';
import { button, fileButton, toggles } from '../../parts/controls.js';
import { save } from '../../parts/export.js';
import { mapElement, onPick } from '../../parts/map.js';
import { facts, refusal, section, shelf } from '../../parts/panel.js';
import { showScene } from '../../parts/scene.js';
import { Chart } from './chart.js';
import { coursePlotter } from './course.js';
import { shapeGalaxy } from './drop.js';
import { searchForm, starAt, starCard } from './stars.js';

/** @import { Page } from '../../app/page.js' */
/** @import { Star, System } from '../system/types.js' */

/**
 * @typedef {import('./chart.js').Extent & {seed: string, shape: string, star_count: number, arms?: number,
 *   radius_ly?: number, faction_count?: number, lane_count?: number, links: {start: string}}} Galaxy
 */

/** Farther out than this, a click dives towards its place instead of choosing a star. */
const PICKING_LY_PER_PIXEL = 0.5;
const DIVE_ZOOMS = 4;
const FIRST_LAYERS = 'stars,glow';
const SMALL_GALAXY_LAYERS = 'stars,glow,territories,lanes';
const SMALL_GALAXY_STARS = [60, 300, 1000];

/** The catalog cannot list these, since an operator may add more. */
const SHAPES = ['spiral', 'barred', 'elliptical', 'ring', 'irregular'];

/** @param {Page} page */
function shapeSection({ world }) {
  const png = mapOf(world);
  return section(
    'Shape',
    shelf(extend(world, '', { map: null }), 'shape', SHAPES, { size: 128 }),
    h('p', { class: 'hint' }, 'Or drop a picture here, and the stars will follow it.'),
    h(
      'div',
      { class: 'row' },
      fileButton('Choose a picture', 'image/*,.svg', shapeGalaxy),
      png && button('Save map.png', () => save(png, 'map.png')),
    ),
  );
}

/** @param {Page} page */
function sizeSection({ world }) {
  const whole = extend(world, '', { stars: null, factions: null, settled: null });
  const small = SMALL_GALAXY_STARS.map((stars) =>
    h('a', { class: 'button', href: viewLink(extend(world, '', { stars })) }, counted(stars, 'star')),
  );
  return section('Size', h('div', { class: 'row' }, small, h('a', { class: 'button', href: viewLink(whole) }, 'Full')));
}

/** @param {() => unknown} start */
function welcomeCard(start) {
  const text =
    'These stars have planets, and the planets have cities, down to the last house. Click the map to dive in, then click a star.';
  return h('div', { class: 'card' }, h('p', {}, text), button('Take me somewhere lively', start, 'primary'));
}

/** @param {Page} page */
export async function showGalaxy(page) {
  const { state, world, signal } = page;
  /** @type {Galaxy} */
  const galaxy = await getJson(page.url, signal);
  const canvas = mapElement('Galaxy map. Arrows pan, plus and minus zoom, and Enter picks the middle.');
  const card = h('div', { class: 'stack', 'aria-live': 'polite' });
  const nextPick = succession(signal);

  /** @param {Star} star */
  function visit(star) {
    state.set({ star: star.id }, true);
    chart.visit(star);
    scene.reveal();
  }

  const plotter = coursePlotter(page, () => chart.centre, visit);
  const scene = showScene(page, {
    kind: mapOf(world) ? 'Galaxy from your picture' : `${words(galaxy.shape)} galaxy`,
    name: `Galaxy ${decode(page.path.split('/')[2])}`,
    panel: [
      facts({
        Stars: multitude(galaxy.star_count),
        Radius: !!galaxy.radius_ly && amount(galaxy.radius_ly, 'ly'),
        Factions: !!galaxy.faction_count && amount(galaxy.faction_count),
        Lanes: !!galaxy.lane_count && amount(galaxy.lane_count),
        Arms: !!galaxy.arms && amount(galaxy.arms),
      }),
      searchForm(world, () => chart.centre, visit, signal),
      card,
      plotter.element,
      shapeSection(page),
      sizeSection(page),
    ],
  });

  const stage = scene.stage();
  const layers = page.setting('layers', state.get('stars') ? SMALL_GALAXY_LAYERS : FIRST_LAYERS);
  const layerNames = page.parameters.find(({ name }) => name === 'layers')?.items?.enum ?? [];
  stage.show(canvas, toggles('Layers', layerNames, layers));
  const chart = new Chart(canvas, page, world, galaxy);
  layers.watch((names) => chart.showLayers(names));
  stage.offer(() => chart.picture());
  canvas.after(chart.readout());
  onPick(chart.map, async (place) => {
    if (chart.lyPerPixel > PICKING_LY_PER_PIXEL && !state.get('stars'))
      return chart.map.setView(place, chart.map.getZoom() + DIVE_ZOOMS);
    const star = await starAt(world, { x: place.lng, y: place.lat }, chart.lyPerPixel, nextPick());
    if (star) state.set({ star: star.id }, true);
  });

  // An address with a star or a route, but no position, opens on them.
  const placed = () => state.get('span_ly') !== undefined;
  const welcome = welcomeCard(async () => visit(await getJson(galaxy.links.start, nextPick())));
  state.watch(['star'], signal, async (current) => {
    const id = state.get('star');
    chart.mark();
    if (!id) return fill(card, welcome);
    try {
      /** @type {System} */
      const system = await awaitJson(extend(world, `/system/${encodeURIComponent(id)}`), current);
      chart.mark(system);
      fill(card, starCard(system, state, current));
      if (!placed() && !state.get('to')) chart.visit(system);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      fill(card, refusal(error.message), welcome);
    }
  });
  let opening = true;
  state.watch(['from', 'to', 'avoid'], signal, async (current) => {
    const keepsPlace = opening && placed();
    opening = false;
    chart.showCourse([]);
    const hops = await plotter.plot(current);
    chart.showCourse(hops);
    if (hops.length === 0 || keepsPlace) return;
    chart.frame(hops);
    scene.reveal();
  });
}
