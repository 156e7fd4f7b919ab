// A city's isometric picture, to drag about and to pick houses in.
import { fill, h } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { extend } from '../../app/urls.js';
import { button, closeButton, segments, toggle } from '../../parts/controls.js';
import { pictureExport } from '../../parts/export.js';
import { draggable } from '../../parts/gestures.js';
import { livePicture } from '../../parts/picture.js';
import { spotAt, spotCard } from './spot.js';

/** A larger window is filled by magnifying the pixels, since the server would refuse so large a picture. */
const MOST_PIXELS = 1920 * 1200;

const KEY_STEP_PX = 120;

// The picture's projection at full size. Its centre is a little below the middle, to leave room for towers.
const [ACROSS_PX_PER_M, UP_PX_PER_M, CENTRE_DOWN] = [2, 10 / 3.5, 0.56];

/** A line of sight is followed from above the tallest roof to below the picture's centre, in this many steps. */
const [STOREY_M, ROOF_M, VALLEY_M, SIGHT_STEPS] = [3.5, 12, 15, 48];

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import('../../app/page.js').Page} page
 * @param {import('../../parts/scene.js').Stage} stage
 * @param {import('./city.js').City} city
 */
export function showIsometric(page, stage, city) {
  const { image, draw } = livePicture('The city from above', stage.signal);
  const label = 'Isometric view. Arrows pan, and Enter picks the middle.';
  const frame = h('div', { class: 'window', tabindex: 0, role: 'application', 'aria-label': label }, image);
  const card = h('div', { class: 'floating card', hidden: true });
  const [x, y] = [page.setting('x_m', 0), page.setting('y_m', 0)];
  const [shrink, rotation, night] = [
    page.setting('shrink', 1),
    page.setting('rotation', 0),
    page.setting('night', false),
  ];
  const magnification = () => Math.max(1, Math.ceil(Math.sqrt((frame.clientWidth * frame.clientHeight) / MOST_PIXELS)));

  function url() {
    const [width, height] = [frame.clientWidth, frame.clientHeight].map((side) =>
      Math.max(64, Math.ceil(side / magnification())),
    );
    const look = { shrink: shrink.get(), rotation: rotation.get(), night: night.get() };
    return extend(page.world, '/isometric.png', { x_m: x.get(), y_m: y.get(), ...look, width, height });
  }

  /**
   * The place so many screen pixels from another, at one height, held within the city.
   * @param {number[]} from
   * @param {number} right
   * @param {number} down
   */
  function offset(from, right, down) {
    const scale = shrink.get() / magnification() / ACROSS_PX_PER_M;
    let way = [(down + right / 2) * scale, (down - right / 2) * scale];
    for (let turn = 0; turn < rotation.get(); turn++) way = [-way[1], way[0]];
    return from.map((metres, axis) => Math.max(-city.side_m / 2, Math.min(city.side_m / 2, metres + way[axis])));
  }

  /** Dragging moves the ground with the pointer. */
  function panFromHere() {
    const start = [x.get(), y.get()];
    return (/** @type {number} */ right, /** @type {number} */ down) => {
      const [x_m, y_m] = offset(start, -right, -down).map(Math.round);
      page.state.set({ x_m, y_m });
    };
  }

  /**
   * A pixel shows the first thing that its line of sight meets, which is nearer the viewer the higher it is.
   * @param {number} left
   * @param {number} top
   */
  async function pick(left, top) {
    const signal = nextPick();
    const centre = [x.get(), y.get()];
    const highest = city.tallest_storeys * STOREY_M + ROOF_M;
    const [right, down] = [left - frame.clientWidth / 2, top - frame.clientHeight * CENTRE_DOWN];
    const rise = (UP_PX_PER_M * magnification()) / shrink.get();
    // Most buildings are low, so the steps shorten towards the ground.
    const heights = Array.from(
      { length: SIGHT_STEPS },
      (_, i) => (highest + VALLEY_M) * (1 - i / SIGHT_STEPS) ** 1.5 - VALLEY_M,
    );
    const places = [centre, ...heights.map((height) => offset(centre, right, down + height * rise))];
    const [datum, ...spots] = await Promise.all(places.map(([east, south]) => spotAt(page.world, east, south, signal)));
    const seen = spots.find(
      (spot, i) => spot.elevation_m + (spot.building?.height_m ?? 0) >= datum.elevation_m + heights[i],
    );
    fill(card, closeButton(hideCard), spotCard(seen ?? spots[spots.length - 1]));
    card.hidden = false;
  }

  const nextPick = succession(stage.signal);
  const hideCard = () => (card.hidden = true);
  draggable(frame, panFromHere, (event) => pick(event.offsetX, event.offsetY));
  frame.addEventListener('keydown', (event) => {
    if (event.key === 'Enter') return pick(frame.clientWidth / 2, frame.clientHeight * CENTRE_DOWN);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    panFromHere()(-arrow[0] * KEY_STEP_PX, -arrow[1] * KEY_STEP_PX);
  });
  stage.show(
    [frame, card],
    segments('Distance', [1, 2, 4], shrink, (times) => `1:${times}`),
    button('Turn', () => rotation.set((rotation.get() + 1) % 4)),
    toggle('Night', night),
  );
  stage.redraw(() => draw(url()));
  stage.offer(() => pictureExport(url(), true));
}
