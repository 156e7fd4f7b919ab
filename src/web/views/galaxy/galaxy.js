// A galaxy: the map, with its layers, search, routes and the chosen star.
import { getJson, mapOf } from '../../app/api.js';
import { fill, h } from '../../app/dom.js';
import { decode, extend, split, worldOf } from '../../app/urls.js';
import { amount, multitude, words } from '../../app/words.js';
import { button, fileButton, toggles } from '../../parts/controls.js';
import { mapElement, onPick } from '../../parts/map.js';
import { facts, section, shelf, showScene, toolbar } from '../../parts/panel.js';
import { save } from '../../parts/takeaway.js';
import { Chart } from './chart.js';
import { coursePlotter } from './course.js';
import { shapeGalaxy } from './drop.js';
import { searchForm, starAt, starCard } from './stars.js';

/** @import { Page } from '../../app/router.js' */
/** @import { Star, System } from '../system/types.js' */

/**
 * @typedef {import('./chart.js').Extent & {seed: string, shape: string, star_count: number, arms?: number,
 *   radius_ly?: number, links: {start: string}}} Galaxy
 */

/** Farther out than this, a click dives towards its place instead of choosing a star. */
const PICKING_ZOOM = 10;
const DIVE_ZOOMS = 4;
const FIRST_LAYERS = 'stars,glow';

/** The catalog cannot list these, since an operator may add more. */
const SHAPES = ['spiral', 'barred', 'elliptical', 'ring', 'irregular'];

/** @param {Page} page */
function layerNames({ catalog }) {
  const route = catalog.routes.find(({ path }) => path === '/galaxy/{seed}/tiles');
  return route?.parameters.find(({ name }) => name === 'layers')?.items?.enum ?? [];
}

/** @param {Page} page */
function shapeSection({ url }) {
  const png = mapOf(url);
  return section(
    'Shape',
    shelf(extend(url, '', { map: null }), 'shape', SHAPES, { size: 128 }),
    h('p', { class: 'hint' }, 'Or drop a picture here, and the stars will follow it.'),
    h(
      'div',
      { class: 'row' },
      fileButton('Choose a picture', 'image/*', shapeGalaxy),
      png && button('Save map.png', () => save(png, 'map.png')),
    ),
  );
}

/** @param {Page} page */
export async function showGalaxy(page) {
  const { signal } = page;
  /** @type {Galaxy} */
  const galaxy = await getJson(page.url, signal);
  const world = worldOf(page.url, galaxy.seed);
  const layers = (page.state('layers') ?? FIRST_LAYERS).split(',');
  const canvas = mapElement('Galaxy map. Arrows pan, plus and minus zoom, and Enter picks the middle.');
  const card = h('div', { 'aria-live': 'polite' });

  /** @param {string} id */
  async function choose(id) {
    /** @type {System} */
    const system = await getJson(extend(world, `/system/${encodeURIComponent(id)}`), signal);
    page.remember({ star: system.id }, true);
    chart.mark(system);
    fill(
      card,
      starCard(system, (end) => plotter.setEnd(end, system.full_name), signal),
    );
    return system;
  }

  /** @param {Star} star */
  async function visit(star) {
    chart.visit(await choose(star.id));
    // On a phone the map may have been scrolled away.
    scrollTo({ top: 0 });
  }

  const plotter = coursePlotter(
    page,
    world,
    (hops, fresh) => {
      chart.showCourse(hops);
      if (fresh && hops.length > 0) chart.frame(hops);
    },
    visit,
  );

  showScene(page, {
    kind: mapOf(world) ? 'Galaxy from your picture' : `${words(galaxy.shape)} galaxy`,
    name: `Galaxy ${decode(split(page.url)[0].split('/')[2])}`,
    stage: [
      canvas,
      toolbar(
        toggles('Layers', layerNames(page), layers, (on) => {
          page.remember({ layers: on.join() });
          chart.showLayers(on);
        }),
      ),
    ],
    panel: [
      facts({
        Stars: multitude(galaxy.star_count),
        Radius: !!galaxy.radius_ly && amount(galaxy.radius_ly, 'ly'),
        Arms: !!galaxy.arms && amount(galaxy.arms),
      }),
      searchForm(world, () => chart.centre, visit, signal),
      card,
      plotter.element,
      shapeSection(page),
    ],
  });
  fill(
    card,
    h(
      'div',
      { class: 'card' },
      h(
        'p',
        {},
        'These stars have planets, and the planets have cities, down to the last house. Click the map to dive in, then click a star.',
      ),
      button('Take me somewhere lively', async () => visit(await getJson(galaxy.links.start, signal)), 'primary'),
    ),
  );

  const placed = page.state('at') !== undefined;
  const chart = new Chart(canvas, page, world, galaxy, layers);
  canvas.after(chart.readout());
  onPick(chart.map, async (place) => {
    const zoom = chart.map.getZoom();
    if (zoom < PICKING_ZOOM) return chart.map.setView(place, zoom + DIVE_ZOOMS);
    const star = await starAt(world, { x: place.lng, y: place.lat }, chart.lyPerPixel, signal);
    return star && choose(star.id);
  });

  // Not awaited: a star or route that fails leaves the map on show.
  const star = page.state('star');
  if (star) choose(star).then((system) => placed || chart.visit(system));
  plotter.plot(!placed);
}
