// A planet in 3D, from orbit to the street: the controls, and the loop that draws when something has changed.
import { awaitJson } from '../../../app/api.js';
import { h } from '../../../app/dom.js';
import { extend } from '../../../app/urls.js';
import { amount, dotted } from '../../../app/words.js';
import { MathUtils, PerspectiveCamera, Scene, Vector3 } from '../../../lib/three.js';
import { button, slider, toggle } from '../../../parts/controls.js';
import { fileExport, withSnapshot } from '../../../parts/export.js';
import { draggable, zoomable } from '../../../parts/gestures.js';
import { heldKeys } from '../../../parts/keys.js';
import { lightWindows, makeRenderer, meshesOf } from '../../../parts/renderer.js';
import { Air } from './air.js';
import { Terrain, unitVector } from './terrain.js';
import { FARTHEST_RADII, ORBIT_RADII, Traveller } from './traveller.js';

/** @import { Page } from '../../../app/page.js' */
/** @import { Place, Planet, Settlement } from '../planet.js' */

const FIELD_OF_VIEW_DEGREES = 55;
const LOOK_DEGREES_PER_PIXEL = 0.2;
const [TURN_DEGREES_S, ZOOM_E_FOLDS_S, RUNNING] = [90, 1.6, 3];
const ZOOM_PER_WHEEL_PIXEL = 0.004;
const LONGEST_FRAME_S = 0.25;

/** While only tiles are arriving, drawing gets this share of the time, so that a slow graphics card does not hold them up. */
const DRAWING_SHARE = 0.15;

/** How far from a town a flight to it ends. */
const TOWN_VIEW_M = 350;

/** Where "Night" puts the sun, in degrees east of the viewer. */
const NIGHT_SUN = 150;

const LABEL = 'The planet in 3D. W, A, S and D move, the arrows move and turn, and plus and minus zoom.';
const KEYS = [
  'KeyW',
  'KeyA',
  'KeyS',
  'KeyD',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Equal',
  'Minus',
  'ShiftLeft',
  'ShiftRight',
];

/**
 * In the air a drag slides the ground, or with Shift turns the view. On foot it looks around.
 * A tap goes there, and two fingers zoom and turn.
 * @param {HTMLCanvasElement} canvas
 * @param {PerspectiveCamera} camera
 * @param {Traveller} traveller
 * @param {Terrain} terrain
 */
function watchPointer(canvas, camera, traveller, terrain) {
  let turning = false;
  canvas.addEventListener('pointerdown', (event) => (turning = event.shiftKey));
  const startDrag = () => {
    let [lastRight, lastDown] = [0, 0];
    return (/** @type {number} */ right, /** @type {number} */ down) => {
      const [dx, dy] = [right - lastRight, down - lastDown];
      [lastRight, lastDown] = [right, down];
      const perPixel = (2 * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW_DEGREES / 2))) / canvas.clientHeight;
      if (turning || traveller.walking) traveller.turn(-dx * LOOK_DEGREES_PER_PIXEL, dy * LOOK_DEGREES_PER_PIXEL);
      else traveller.pan(-dx * perPixel, (dy * perPixel) / Math.max(Math.sin(-camera.rotation.x), 0.4));
    };
  };
  draggable(canvas, startDrag, ({ offsetX, offsetY }) => {
    const onScreen = new Vector3((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight, 0);
    const hit = terrain.hit(camera.position, onScreen.unproject(camera).sub(camera.position).normalize(), Infinity);
    if (hit) traveller.approach(hit.point);
  });
  zoomable(canvas, ZOOM_PER_WHEEL_PIXEL, (factor, clockwise) => {
    traveller.zoomBy(1 / factor);
    if (clockwise) traveller.turn(-clockwise, 0);
  });
}

/**
 * @param {Set<string>} held
 * @param {Traveller} traveller
 * @param {number} seconds
 */
function steer(held, traveller, seconds) {
  /** @type {(more: string, less: string) => number} */
  const axis = (more, less) => Number(held.has(more)) - Number(held.has(less));
  const [turn, zoom] = [axis('ArrowRight', 'ArrowLeft'), axis('Minus', 'Equal')];
  const speed = held.has('ShiftLeft') || held.has('ShiftRight') ? RUNNING : 1;
  if (turn) traveller.turn(turn * TURN_DEGREES_S * seconds, 0);
  if (zoom) traveller.zoomBy(Math.exp(zoom * ZOOM_E_FOLDS_S * seconds));
  traveller.advance(seconds, [
    axis('KeyD', 'KeyA') * speed,
    (axis('KeyW', 'KeyS') || axis('ArrowUp', 'ArrowDown')) * speed,
  ]);
}

/**
 * @param {Traveller} traveller
 * @param {number} radius
 * @param {Settlement[]} towns
 */
function travelControls(traveller, radius, towns) {
  const here = () => ({ lat: traveller.lat.get(), lon: traveller.lon.get() });
  const options = towns.map(({ name }, i) => h('option', { value: i }, name));
  const destination = h(
    'select',
    { 'aria-label': 'Fly to', class: 'compact' },
    h('option', { value: '' }, 'Fly to…'),
    options,
  );
  destination.onchange = () => {
    const town = towns[destination.selectedIndex - 1];
    destination.value = '';
    destination.blur();
    traveller.flyToTown(town, TOWN_VIEW_M);
  };
  const { distance } = traveller;
  const notch = () => 10 * Math.log(Math.max(distance.get(), 1));
  const height = slider(
    'Height',
    { min: 0, max: Math.ceil(10 * Math.log(FARTHEST_RADII * radius)) },
    {
      get: notch,
      set: (value) => traveller.zoomTo(Math.exp(value / 10)),
      watch: (show) => distance.watch(() => show(notch())),
    },
  );
  height.classList.add('unlabelled');
  return [
    towns.length > 0 && destination,
    button('Walk', () => traveller.flyTo({ ...here(), distance_m: 0 })),
    button('Orbit', () => traveller.flyTo({ ...here(), distance_m: ORBIT_RADII * radius })),
    height,
  ];
}

/** @param {Traveller} traveller */
function readoutText({ walking, distance }) {
  if (walking) return dotted('On foot', 'drag to look', 'tap, or W, A, S and D, to walk');
  const metres = distance.get();
  return dotted(metres < 5000 ? amount(metres, 'm') : amount(metres / 1000, 'km'), 'tap to go closer');
}

/**
 * @param {Page} page
 * @param {import('../../../parts/scene.js').Stage} stage
 * @param {Planet} planet
 * @param {Place} place
 */
export async function showFlight(page, stage, planet, place) {
  const { signal } = stage;
  const ground = await awaitJson(
    extend(page.world, '/at', { lat: place.lat.get(), lon: place.lon.get(), zoom: 18 }),
    signal,
  );
  const { canvas, renderer, render } = makeRenderer(LABEL, signal, { alpha: false, logarithmicDepthBuffer: true });
  renderer.shadowMap.enabled = true;
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, 1, 1e9);
  const scene = new Scene();
  let [moved, arrived] = [true, false];
  const tileset = extend(page.world, '/3d/tileset.json');
  const terrain = new Terrain(
    tileset,
    camera,
    signal,
    (material) => air.haze(material),
    () => (arrived = true),
  );
  /** @type {Air} */
  const air = new Air(scene.add(terrain.group), planet, terrain.toPlanet);
  const radius = planet.radius_km * 1000;
  const traveller = new Traveller(page, place, terrain, radius);
  traveller.elevation = ground.elevation_m + ground.depth_m;

  const [sun, night] = [page.setting('sun', 48), page.setting('night', false)];
  const sunSetting = { ...sun, set: (/** @type {number} */ degrees) => page.state.set({ sun: degrees, night: null }) };
  const readout = h('p', { class: 'readout' });
  const controls = travelControls(traveller, radius, planet.settlements ?? []);
  stage.show([canvas, readout], controls, slider('Sun', { min: -180, max: 180 }, sunSetting), toggle('Night', night));
  stage.redraw(() => (moved = true));
  watchPointer(canvas, camera, traveller, terrain);
  const held = heldKeys(KEYS, signal);
  // `land` asks for a flight to a town's square, and leaves the address as that begins.
  page.state.watch(['land'], signal, () => {
    const town = planet.settlements?.[Number(page.state.get('land'))];
    if (town) traveller.flyToTown(town, 0);
    page.state.set({ land: null });
  });

  function update() {
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    traveller.settle();
    traveller.aim(camera);
    camera.updateProjectionMatrix();
    terrain.update(camera, canvas, traveller.distance.get());
  }

  function draw() {
    // The sun keeps to the viewer's side of the equator, so that it is summer everywhere.
    const towardsSun = unitVector(place.lat.get() * 0.55, place.lon.get() + (night.get() ? NIGHT_SUN : sun.get()));
    const dark = air.update(
      towardsSun.transformDirection(terrain.group.matrix),
      traveller.groundRadius,
      traveller.distance.get(),
    );
    air.carryLantern(traveller.walking ? traveller.floor.get() : undefined);
    for (const { material } of meshesOf(terrain.group)) lightWindows(material, dark);
    readout.textContent = readoutText(traveller);
    render(scene, camera);
    return canvas;
  }

  const snapshot = () => terrain.firstLoad.then(draw);
  stage.offer(() => withSnapshot({ ...fileExport(tileset, 'json'), format: 'tileset' }, snapshot, page.address));

  let [last, drawnAt, drawingMs, undrawn] = [performance.now(), 0, 0, false];
  /** @param {number} now */
  function frame(now) {
    if (signal.aborted) return;
    if (drawnAt === last) drawingMs = now - last;
    const seconds = MathUtils.clamp((now - last) / 1000, 0, LONGEST_FRAME_S);
    if (moved || arrived || held.size > 0 || traveller.underWay) steer(held, traveller, seconds);
    const moving = moved;
    if (moved || arrived || terrain.loading) {
      undrawn ||= moved || arrived;
      moved = arrived = false;
      update();
    }
    if (undrawn && (moving || !terrain.loading || now - drawnAt > drawingMs / DRAWING_SHARE)) {
      [drawnAt, undrawn] = [now, false];
      draw();
    }
    canvas.ariaBusy = String(undrawn || traveller.underWay);
    last = now;
    requestAnimationFrame(frame);
  }
  frame(last);
}
