// Flying through a sky, whose layers slide past at their own speeds.
import { getBlob, getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { extend, worldOf } from '../../app/urls.js';
import { percent, title } from '../../app/words.js';
import { toggle } from '../../parts/controls.js';
import { facts, item, list, section, showScene, toolbar } from '../../parts/panel.js';
import { pixelRatio } from '../../parts/picture.js';
import { Pilot } from './pilot.js';

/** @typedef {{index: number, name: string, parallax: number}} Layer */
/** @typedef {{name: string, kind: string, x: number, y: number}} Landmark */
/** @typedef {{seed: string, nebula: number, dust: number, stars: number, tile_size: number, layers: Layer[]}} Sky */

const SHIP_PX = 72;

/** Landmarks this far from the origin, on their own layer, are offered as destinations. */
const CHARTED_PX = 3000;

const LONGEST_FRAME_S = 0.1;

/** Tiles this far outside the screen are fetched before they are needed. */
const MARGIN_TILES = 0.5;

/** The tiles near the camera. Those that a frame does not touch are dropped. */
class Backdrop {
  /** @type {Map<string, {request: AbortController, bitmap?: ImageBitmap}>} */
  #tiles = new Map();

  /**
   * @param {string} world
   * @param {number} side
   * @param {() => void} onload
   */
  constructor(world, side, onload) {
    this.world = world;
    this.side = side;
    this.onload = onload;
  }

  /** @param {string} key */
  #tile(key) {
    const known = this.#tiles.get(key);
    if (known) return known;
    /** @type {{request: AbortController, bitmap?: ImageBitmap}} */
    const tile = { request: new AbortController() };
    this.#tiles.set(key, tile);
    getBlob(extend(this.world, `/${key}.png`, { pixel_ratio: pixelRatio() }), tile.request.signal).then(
      async (blob) => {
        tile.bitmap = await createImageBitmap(blob);
        this.onload();
      },
    );
    return tile;
  }

  /** @param {Set<string>} wanted */
  keep(wanted) {
    for (const [key, { request, bitmap }] of this.#tiles) {
      if (wanted.has(key)) continue;
      request.abort();
      bitmap?.close();
      this.#tiles.delete(key);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Layer[]} layers
   * @param {{x: number, y: number}} camera
   */
  draw(context, layers, camera) {
    const { width, height } = context.canvas;
    const ratio = pixelRatio();
    const side = this.side * ratio;
    const wanted = new Set();
    for (const { index, parallax } of layers) {
      const left = Math.floor(camera.x * parallax * ratio - width / 2);
      const top = Math.floor(camera.y * parallax * ratio - height / 2);
      for (let y = Math.floor(top / side - MARGIN_TILES); y < (top + height) / side + MARGIN_TILES; y++) {
        for (let x = Math.floor(left / side - MARGIN_TILES); x < (left + width) / side + MARGIN_TILES; x++) {
          const key = `${index}/${x}/${y}`;
          const { bitmap } = this.#tile(key);
          wanted.add(key);
          if (bitmap) context.drawImage(bitmap, x * side - left, y * side - top, side, side);
        }
      }
    }
    this.keep(wanted);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ImageBitmap} ship Its nose points up.
 * @param {number} heading In radians, clockwise from the right.
 */
function drawShip(context, ship, heading) {
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  context.rotate(heading + Math.PI / 2);
  context.drawImage(ship, -ship.width / 2, -ship.height / 2);
  context.resetTransform();
}

/** @param {import('../../app/router.js').Page} page */
export async function showSky(page) {
  const { signal } = page;
  /** @type {Sky} */
  const sky = await getJson(page.url, signal);
  const ship = await createImageBitmap(
    await getBlob(`/ship/${sky.seed}.png?class=fighter&view=top&pixels=${SHIP_PX * pixelRatio()}`, signal),
  );
  const world = worldOf(page.url, sky.seed);
  /** @type {{landmarks: Landmark[]}} */
  const { landmarks } = await getJson(
    extend(world, '/landmarks', { bbox: [-1, -1, 1, 1].map((sign) => sign * CHARTED_PX).join() }),
    signal,
  );
  landmarks.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const canvas = h('canvas', {
    class: 'window',
    tabindex: 0,
    role: 'application',
    'aria-label': 'The sky. Arrows or W, A, S and D fly.',
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  const pilot = new Pilot(canvas, page.number('x', 0), page.number('y', 0), signal);
  const hidden = new Set();
  let stale = true;
  const backdrop = new Backdrop(world, sky.tile_size, () => (stale = true));
  const front = sky.layers[sky.layers.length - 1];

  showScene(page, {
    kind: 'Endless parallax sky',
    name: landmarks[0] ? `Near ${landmarks[0].name}` : 'Open space',
    stage: [
      canvas,
      toolbar(
        sky.layers.map((layer) =>
          toggle(title(layer.name), true, (on) => {
            hidden[on ? 'delete' : 'add'](layer);
            stale = true;
          }),
        ),
      ),
    ],
    panel: [
      h('p', { class: 'lead' }, 'Press and hold where you want to go, or fly with the arrow keys.'),
      facts({ Nebula: percent(sky.nebula), Dust: percent(sky.dust), Stars: percent(sky.stars) }),
      section(
        'Fly to',
        list(
          landmarks.map(({ name, kind, x, y }) =>
            item(() => pilot.flyTo(x / front.parallax, y / front.parallax), undefined, name, title(kind)),
          ),
          6,
        ),
      ),
    ],
  });

  let last = performance.now();
  let wasMoving = false;
  /** @param {number} now */
  function frame(now) {
    if (signal.aborted) return backdrop.keep(new Set());
    const moving = pilot.advance(Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME_S));
    if (wasMoving && !moving) page.remember({ x: Math.round(pilot.x), y: Math.round(pilot.y) });
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => side * pixelRatio());
    const resized = width !== canvas.width || height !== canvas.height;
    if (resized) Object.assign(canvas, { width, height });
    if (moving || stale || resized) {
      context.clearRect(0, 0, width, height);
      backdrop.draw(
        context,
        sky.layers.filter((layer) => !hidden.has(layer)),
        pilot,
      );
      drawShip(context, ship, pilot.heading);
    }
    [last, wasMoving, stale] = [now, moving, false];
    requestAnimationFrame(frame);
  }
  frame(last);
}
