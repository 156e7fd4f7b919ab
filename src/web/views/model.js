// Ships and islands: voxel models to turn.
import { getJson } from '../app/api.js';
import { h, tinted } from '../app/dom.js';
import { extend, worldOf } from '../app/urls.js';
import { amount, title, words } from '../app/words.js';
import { draggable, segments, slide, slider } from '../parts/controls.js';
import { facts, section, shelf, showScene, swatch, toolbar } from '../parts/panel.js';
import { livePicture, sideFor } from '../parts/picture.js';

/** @import { Page } from '../app/router.js' */

/**
 * @typedef {object} Ship
 * @property {string} seed
 * @property {string} name
 * @property {string} class
 * @property {string} faction
 * @property {number} length_m
 * @property {number} mass_t
 * @property {number} crew
 * @property {number} cargo_m3
 * @property {number} acceleration_m_s2
 * @property {number} hull_points
 * @property {number} firepower
 * @property {Record<string, string>} livery
 */

/** @typedef {{seed: string, climate: string, size: number, height: number, voxel_count: number, tree_count: number, islet_count: number, ore_count: number, landmark?: string}} Island */

const VIEWS = ['isometric', 'top', 'side', 'below'];
const LARGEST_PX = 1024;
const DEGREES_PER_PIXEL = 0.5;

/** A coarse step means that a second turn comes from the browser's cache. */
const STEP_DEGREES = 5;

/**
 * @param {Page} page
 * @param {string} name
 * @param {HTMLElement} frame
 */
function turntable(page, name, frame) {
  const { image, draw } = livePicture(name, page.signal);
  const pose = { angle: page.number('angle', 0), view: page.state('view') ?? VIEWS[0] };
  const redraw = () => draw(extend(page.url, '.png', { ...pose, pixels: sideFor(frame, LARGEST_PX) }));
  /** @param {Partial<typeof pose>} change */
  function set(change) {
    Object.assign(pose, change);
    return redraw();
  }
  const turn = slider('Turn', { min: 0, max: 360, step: STEP_DEGREES, value: pose.angle }, (angle) => set({ angle }));
  const controls = toolbar(
    segments('View', VIEWS, pose.view, (view) => set({ view })),
    turn,
  );
  draggable(frame, () => {
    const { angle } = pose;
    return (right) => slide(turn, (((angle - right * DEGREES_PER_PIXEL) % 360) + 360) % 360);
  });
  frame.onpointerup = controls.onchange = () => page.remember(pose);
  frame.append(image);
  return { stage: [frame, controls], redraw };
}

/**
 * The same seed, with each value of one parameter.
 * @param {Page} page
 * @param {string} parameter
 * @param {string} world
 */
function variants({ catalog }, parameter, world) {
  const route = catalog.routes.find(({ generator }) => world.startsWith(`/${generator}/`));
  const options = route?.parameters.find(({ name }) => name === parameter)?.enum ?? [];
  return shelf(world, parameter, options, { pixels: 160 });
}

/** @param {Page} page */
export async function showShip(page) {
  /** @type {Ship} */
  const ship = await getJson(page.url, page.signal);
  const { stage, redraw } = turntable(
    page,
    ship.name,
    tinted(h('div', { class: 'exhibit hangar' }), ship.livery.primary),
  );
  showScene(page, {
    kind: ship.class === 'station' ? 'Station' : `${words(ship.class)} ship`,
    name: ship.name,
    stage,
    panel: [
      facts({
        Length: amount(ship.length_m, 'm'),
        Mass: amount(ship.mass_t, 't'),
        Crew: amount(ship.crew),
        Cargo: amount(ship.cargo_m3, 'm³'),
        Acceleration: amount(ship.acceleration_m_s2, 'm/s²'),
        Hull: amount(ship.hull_points),
        Firepower: amount(ship.firepower),
        Livery: Object.values(ship.livery).map(swatch),
      }),
      section('Its fleet', variants(page, 'class', extend(page.url, '', { faction: ship.faction }))),
    ],
  });
  redraw();
}

/** @param {Page} page */
export async function showIsland(page) {
  /** @type {Island} */
  const island = await getJson(page.url, page.signal);
  const name = `${title(island.climate)} island`;
  const { stage, redraw } = turntable(page, name, h('div', { class: 'exhibit air' }));
  showScene(page, {
    kind: 'Floating island',
    name,
    stage,
    panel: [
      facts({
        Size: `${island.size} × ${island.height} m`,
        Voxels: amount(island.voxel_count),
        Trees: amount(island.tree_count),
        Islets: amount(island.islet_count),
        'Ore veins': amount(island.ore_count),
        Landmark: island.landmark && title(island.landmark),
      }),
      section('In other climates', variants(page, 'climate', worldOf(page.url, island.seed))),
    ],
  });
  redraw();
}
