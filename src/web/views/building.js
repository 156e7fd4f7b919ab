// One building, as pixel art.
import { getJson } from '../app/api.js';
import { h } from '../app/dom.js';
import { extend } from '../app/urls.js';
import { amount, title, words } from '../app/words.js';
import { button, toggle } from '../parts/controls.js';
import { facts, showScene, swatch, toolbar } from '../parts/panel.js';
import { livePicture } from '../parts/picture.js';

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
 */

const LARGEST_SCALE = 8;
const SHARE_OF_STAGE = 0.7;

/** @param {import('../app/router.js').Page} page */
export async function showBuilding(page) {
  /** @type {Building} */
  const building = await getJson(page.url, page.signal);
  const name = `${title(building.style)} ${words(building.type)}`;
  const { image, draw } = livePicture(name, page.signal);
  const frame = h('div', { class: 'exhibit plot' }, image);
  const view = { rotation: page.number('rotation', 0), night: page.state('night') === 'true' };

  function redraw() {
    const room = Math.min(frame.clientWidth / building.sprite.width_px, frame.clientHeight / building.sprite.height_px);
    const scale = Math.max(1, Math.min(LARGEST_SCALE, Math.round(room * SHARE_OF_STAGE)));
    frame.classList.toggle('night', view.night);
    return draw(extend(page.url, '.png', { ...view, scale }));
  }

  /** @param {Partial<typeof view>} change */
  function set(change) {
    page.remember(Object.assign(view, change));
    return redraw();
  }

  showScene(page, {
    kind: `${words(building.zone)} building`,
    name,
    stage: [
      frame,
      toolbar(
        button('Turn', () => set({ rotation: (view.rotation + 1) % 4 })),
        toggle('Night', view.night, (night) => set({ night })),
      ),
    ],
    panel: [
      facts({
        Storeys: amount(building.storeys),
        Height: amount(building.height_m, 'm'),
        Footprint: `${amount(building.width_m)} × ${amount(building.depth_m, 'm')}`,
        Walls: [swatch(building.wall_colour), title(building.style)],
        Roof: [swatch(building.roof_colour), title(building.roof)],
        Climate: title(building.climate),
      }),
    ],
  });
  redraw();
}
