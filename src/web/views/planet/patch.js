// A square of a planet's ground, as a game with a flat world loads it: its layers, its model and its neighbours.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { extend, viewLink, worldOf } from '../../app/urls.js';
import { amount } from '../../app/words.js';
import { menu } from '../../parts/controls.js';
import { fileExport, pictureExport } from '../../parts/export.js';
import { facts, section } from '../../parts/panel.js';
import { livePicture, sideFor } from '../../parts/picture.js';
import { showScene } from '../../parts/scene.js';
import { hasWebGl } from '../../parts/webgl.js';
import { showModel } from '../model/turntable.js';

/** @import { Page } from '../../app/page.js' */

/**
 * @typedef {object} Patch
 * @property {number} x
 * @property {number} y
 * @property {number} size_m
 * @property {number} spacing_m
 * @property {number} lowest_m
 * @property {number} highest_m
 * @property {number} centre_lat
 * @property {number} centre_lon
 * @property {{kind: string}[]} [objects]
 */

/** The splat weights of `materials` use alpha as a channel, so a browser cannot show them. */
const LAYERS = ['colour', 'albedo', 'height', 'water', 'biome'];
const TEXTURES = ['colour', 'albedo'];
const LARGEST_TEXTURE_PX = 1024;

const NEIGHBOURS = { West: [-1, 0], North: [0, -1], South: [0, 1], East: [1, 0] };
const PLANET_ZOOM = 15;

/** A 16-bit height's largest value, and the API's smallest step. */
const [HEIGHT_STEPS, FINEST_STEP_M] = [65535, 0.001];

/**
 * The default steps span every planet's heights, so one patch would be an even grey. These span its own.
 * @param {Patch} patch
 */
function heightRange({ lowest_m, highest_m }) {
  const step_m = +Math.max(FINEST_STEP_M, (highest_m + 1 - lowest_m) / HEIGHT_STEPS).toPrecision(3);
  return { base_m: ((lowest_m + highest_m - step_m * HEIGHT_STEPS) / 2).toFixed(1), step_m };
}

/**
 * @param {Page} page
 * @param {import('../../parts/scene.js').Stage} stage
 * @param {Patch} patch
 * @param {string} name
 */
function showLayers(page, stage, patch, name) {
  const { image, draw } = livePicture(name, stage.signal);
  const frame = h('div', { class: 'exhibit filled' }, image);
  const layer = page.setting('layer', LAYERS[0]);
  const textured = () => TEXTURES.includes(layer.get());
  const url = () =>
    extend(page.url, '.png', {
      ...(textured() && !page.state.get('texture_px') && { texture_px: sideFor(frame, LARGEST_TEXTURE_PX) }),
      ...(layer.get() === 'height' && !page.state.get('step_m') && heightRange(patch)),
    });
  stage.show(frame, menu('Layer', LAYERS, layer));
  stage.redraw(() => draw(url()));
  stage.offer(() => {
    const picture = pictureExport(url(), textured());
    if (textured() || layer.get() === 'biome') return picture;
    const raw = ['r16', 'f32'].map((format) => fileExport(extend(page.url, `.${format}`), format));
    return { ...picture, others: raw };
  });
}

/** @param {Page} page */
export async function showPatch(page) {
  const subject = extend(page.url, '', { layer: null });
  /** @type {Patch} */
  const patch = await getJson(subject, page.signal);
  const { x, y, size_m, spacing_m, lowest_m, highest_m, centre_lat, centre_lon, objects = [] } = patch;
  const name = `Patch ${x}, ${y}`;
  const buildings = objects.filter(({ kind }) => kind === 'building').length;
  const steps = Object.entries(NEIGHBOURS).map(([label, [east, south]]) => {
    const link = h('a', { class: 'button', id: label }, label);
    const path = page.path.replace(/[^/]+\/[^/]+$/, `${x + east}/${y + south}`);
    page.state.watch([], page.signal, () => (link.href = `#${page.state.url(path)}`));
    return link;
  });
  const centre = extend(worldOf(page.world), '', { lat: centre_lat, lon: centre_lon });
  const scene = showScene(page, {
    kind: 'Ground for a flat world',
    name,
    subject,
    tunable: ['lat', 'lon', 'size_m', 'samples'],
    panel: [
      facts({
        Side: amount(size_m, 'm'),
        Lowest: amount(lowest_m, 'm'),
        Highest: amount(highest_m, 'm'),
        Spacing: amount(spacing_m, 'm'),
        Buildings: buildings > 0 && amount(buildings),
        Scenery: objects.length > buildings && amount(objects.length - buildings),
      }),
      h('a', { class: 'button', href: viewLink(centre, { view: 'map', zoom: PLANET_ZOOM }) }, 'On the planet'),
      section('Its neighbours', h('div', { class: 'row' }, steps)),
    ],
  });
  scene.switchBetween('as', {
    picture: (stage) => showLayers(page, stage, patch, name),
    model:
      hasWebGl() &&
      ((stage) => {
        const frame = h('div', { class: 'exhibit air' });
        stage.show(frame);
        return showModel(page, stage, { name, frame, pose: () => ({ bearing: 20, pitch: 35 }) }, subject);
      }),
  });
}
