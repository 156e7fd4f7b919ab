// One building, as pixel art.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { extend, viewLink } from '../../app/urls.js';
import { amount, title, words } from '../../app/words.js';
import { button, toggle } from '../../parts/controls.js';
import { pictureExport } from '../../parts/export.js';
import { facts, swatch } from '../../parts/panel.js';
import { livePicture } from '../../parts/picture.js';
import { showScene } from '../../parts/scene.js';
import { hasWebGl } from '../../parts/webgl.js';
import { showModel } from './turntable.js';

/** @import { Page } from '../../app/page.js' */

/**
 * @typedef {object} Building
 * @property {string} zone
 * @property {string} type
 * @property {string} style
 * @property {string} roof
 * @property {string} climate
 * @property {string} wall_colour
 * @property {string} roof_colour
 * @property {number} width_m
 * @property {number} depth_m
 * @property {number} height_m
 * @property {number} storeys
 * @property {{width_px: number, height_px: number}} sprite
 * @property {{ground_floor: string}} links
 */

const LARGEST_SCALE = 8;
const SHARE_OF_STAGE = 0.7;

/**
 * @param {Page} page
 * @param {import('../../parts/scene.js').Stage} stage
 * @param {Building} building
 * @param {string} name
 */
function showSprite(page, stage, { sprite }, name) {
  const { image, draw } = livePicture(name, stage.signal);
  const frame = h('div', { class: 'exhibit plot' }, image);
  const [rotation, night] = [page.setting('rotation', 0), page.setting('night', false)];
  function url() {
    const room = Math.min(frame.clientWidth / sprite.width_px, frame.clientHeight / sprite.height_px);
    const scale = Math.max(1, Math.min(LARGEST_SCALE, Math.round(room * SHARE_OF_STAGE)));
    return extend(page.url, '.png', { scale: page.state.get('scale') ?? scale });
  }
  night.watch((dark) => frame.classList.toggle('night', dark));
  stage.show(
    frame,
    button('Turn', () => rotation.set((rotation.get() + 1) % 4)),
    toggle('Night', night),
  );
  stage.redraw(() => draw(url()));
  stage.offer(() => pictureExport(url()));
}

/**
 * @param {Page} page
 * @param {import('../../parts/scene.js').Stage} stage
 * @param {string} name
 */
function showInThree(page, stage, name) {
  const frame = h('div', { class: 'exhibit plot' });
  const [rotation, night] = [page.setting('rotation', 0), page.setting('night', false)];
  const turn = () => page.state.set({ rotation: (rotation.get() + 1) % 4, angle: null });
  night.watch((dark) => frame.classList.toggle('night', dark));
  stage.show(frame, button('Turn', turn), toggle('Night', night));
  const pose = () => ({ bearing: 45 - 90 * rotation.get(), pitch: 24 });
  return showModel(page, stage, { name, frame, pose, night: night.get });
}

/** @param {Page} page */
export async function showBuilding(page) {
  /** @type {Building} */
  const building = await getJson(page.url, page.signal);
  const name = `${title(building.style)} ${words(building.type)}`;
  const scene = showScene(page, {
    kind: `${words(building.zone)} building`,
    name,
    panel: [
      facts({
        Storeys: amount(building.storeys),
        Height: amount(building.height_m, 'm'),
        Footprint: `${amount(building.width_m)} × ${amount(building.depth_m, 'm')}`,
        Walls: [swatch(building.wall_colour), title(building.style)],
        Roof: [swatch(building.roof_colour), title(building.roof)],
        Climate: title(building.climate),
      }),
      h('a', { class: 'button primary', href: viewLink(building.links.ground_floor) }, 'Go inside'),
    ],
  });
  const solid = hasWebGl() && Boolean(page.route?.formats.includes('glb'));
  scene.switchBetween('as', {
    model: solid && ((stage) => showInThree(page, stage, name)),
    picture: (stage) => showSprite(page, stage, building, name),
  });
}
