// Flying through a sky, whose layers slide past at their own speeds.
import { awaitJson, busy, getBlob, getJson, keepTrying } from '../../app/api.js';
import { fill, h } from '../../app/dom.js';
import { succession } from '../../app/state.js';
import { extend } from '../../app/urls.js';
import { percent, title } from '../../app/words.js';
import { toggles } from '../../parts/controls.js';
import { pictureExport } from '../../parts/export.js';
import { facts, item, list, section } from '../../parts/panel.js';
import { pixelRatio } from '../../parts/picture.js';
import { showScene } from '../../parts/scene.js';
import { Pilot } from './pilot.js';

/** @typedef {{index: number, name: string, parallax: number}} Layer */
/** @typedef {{name: string, kind: string, x: number, y: number}} Landmark */
/** @typedef {{seed: string, nebula: number, dust: number, stars: number, tile_size: number, layers: Layer[]}} Sky */

const SHIP_PX = 72;

/** Landmarks this far from the camera, on their own layer, are offered as destinations. */
const CHARTED_PX = 3000;

/** The server's limit, which a larger window meets by zooming out. */
const LONGEST_PICTURE_PX = 3840;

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
    const url = extend(this.world, `/${key}.png`, { pixel_ratio: pixelRatio() });
    const { signal } = tile.request;
    keepTrying(signal, () => getBlob(url, signal)).then(async (blob) => {
      tile.bitmap = await busy(createImageBitmap(blob));
      this.onload();
    });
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
   * @param {number} zoom
   */
  draw(context, layers, camera, zoom) {
    const { width, height } = context.canvas;
    const ratio = pixelRatio() * zoom;
    const side = this.side * ratio;
    const wanted = new Set();
    for (const { index, parallax } of layers) {
      const left = Math.floor(camera.x * parallax * ratio) - Math.floor(width / 2);
      const top = Math.floor(camera.y * parallax * ratio) - Math.floor(height / 2);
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

/**
 * The landmarks around a point of their own layer, nearest first.
 * @param {string} world
 * @param {number} x
 * @param {number} y
 * @param {AbortSignal} signal
 */
async function landmarksNear(world, x, y, signal) {
  const bbox = [x - CHARTED_PX, y - CHARTED_PX, x + CHARTED_PX, y + CHARTED_PX].map(Math.round).join();
  /** @type {{landmarks: Landmark[]}} */
  const { landmarks } = await awaitJson(extend(world, '/landmarks', { bbox }), signal);
  return landmarks.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
}

/** @param {Landmark[]} landmarks */
const placeName = ([nearest]) => (nearest ? `Near ${nearest.name}` : 'Open space');

/** @param {import('../../app/page.js').Page} page */
export async function showSky(page) {
  const { state, signal, world } = page;
  /** @type {Sky} */
  const sky = await getJson(page.url, signal);
  const ship = await createImageBitmap(
    await getBlob(`/ship/${sky.seed}.png?class=fighter&view=top&pixels=${SHIP_PX * pixelRatio()}`, signal),
  );
  const names = sky.layers.map(({ name }) => name);
  const [x, y, zoom, layers] = [
    page.setting('x', 0),
    page.setting('y', 0),
    page.setting('zoom', 1),
    page.setting('layers', names.join()),
  ];
  const { parallax } = sky.layers[sky.layers.length - 1];
  const nearby = (/** @type {AbortSignal} */ current) =>
    landmarksNear(world, x.get() * parallax, y.get() * parallax, current);
  const destinations = h('div');
  const scene = showScene(page, {
    kind: 'Endless parallax sky',
    name: placeName(await nearby(signal)),
    panel: [
      h('p', { class: 'lead' }, 'Press and hold where you want to go, or fly with the arrow keys.'),
      facts({ Nebula: percent(sky.nebula), Dust: percent(sky.dust), Stars: percent(sky.stars) }),
      section('Fly to', destinations),
    ],
  });

  const label = 'The sky. Arrows or W, A, S and D fly.';
  const canvas = h('canvas', { class: 'window', tabindex: 0, role: 'application', 'aria-label': label });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  const pilot = new Pilot(canvas, x.get(), y.get(), signal);
  const backdrop = new Backdrop(world, sky.tile_size, () => (stale = true));
  let stale = true;
  const stage = scene.stage();
  stage.show(canvas, toggles('Layers', names, layers));
  stage.redraw(() => {
    // The ship has moved the address, unless Back has.
    if (Math.round(pilot.x) !== x.get() || Math.round(pilot.y) !== y.get())
      Object.assign(pilot, { x: x.get(), y: y.get() });
    stale = true;
  });
  stage.offer(() => {
    const fit = Math.min(1, LONGEST_PICTURE_PX / Math.max(canvas.clientWidth, canvas.clientHeight));
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.floor(side * fit));
    const url = extend(page.url, '.png', { width, height, zoom: zoom.get() * fit });
    return pictureExport(url, layers.get().includes(names[0]));
  });

  const nextChart = succession(signal);
  async function chartSurroundings() {
    const landmarks = await nearby(nextChart());
    scene.rename(placeName(landmarks));
    /** @param {Landmark} landmark */
    const flyTo = (landmark) => () => {
      pilot.flyTo(landmark.x / parallax, landmark.y / parallax);
      scene.reveal();
    };
    fill(
      destinations,
      list(
        landmarks.map((each) => item(flyTo(each), undefined, each.name, title(each.kind))),
        6,
      ),
    );
  }

  let last = performance.now();
  let charted = '';
  /** @param {number} now */
  function frame(now) {
    if (signal.aborted) return backdrop.keep(new Set());
    const moving = pilot.advance(Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME_S));
    if (moving) state.set({ x: Math.round(pilot.x), y: Math.round(pilot.y) });
    const place = `${x.get()},${y.get()}`;
    if (!moving && place !== charted) chartSurroundings();
    if (!moving) charted = place;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => side * pixelRatio());
    if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    if (moving || stale) {
      const shown = sky.layers.filter(({ name }) => layers.get().split(',').includes(name));
      context.clearRect(0, 0, width, height);
      backdrop.draw(context, shown, { x: x.get(), y: y.get() }, zoom.get());
      drawShip(context, ship, pilot.heading);
    }
    canvas.ariaBusy = String(moving);
    [last, stale] = [now, false];
    requestAnimationFrame(frame);
  }
  frame(last);
}
