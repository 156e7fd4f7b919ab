// The explorer's 3D view of a planet. It is drawn in software, so the window and the town are small.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { get, getJson } from '../harness.mjs';
import { downloaded, open, press, settled, state, stateBecomes, visit } from './explorer.mjs';

const WORLD = '/planet/42?cells=4000&population=20000&tech_level=4';
const [EYE_M, STOREY_M] = [1.65, 3.5];
const RADIANS = Math.PI / 180;

/** A floor plan has this many tiles before the building's corner. */
const PLAN_MARGIN = 3;

const planet = getJson(WORLD);
const [town] = planet.settlements;
const METRES_PER_DEGREE = planet.radius_km * 1000 * RADIANS;
const number = (page, name) => Number(state(page, name));

/** Places are metres east and south of the town's middle. */
const placeOf = (page) => [(number(page, 'lon') - town.lon) * METRES_PER_DEGREE * Math.cos(town.lat * RADIANS), (town.lat - number(page, 'lat')) * METRES_PER_DEGREE];
const degreesOf = ([east, south]) => ({ lat: town.lat - south / METRES_PER_DEGREE, lon: town.lon + east / METRES_PER_DEGREE / Math.cos(town.lat * RADIANS) });
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The tiles at which the shortest way from a plan's front door to the foot of its stairs turns or ends. */
function wayToStairs({ map, props, stairs }, door) {
  const furnished = (x, y) => props.some((prop) => x >= prop.x && x < prop.x + prop.width && y >= prop.y && y < prop.y + prop.height);
  const ways = new Map([[String(door), [door]]]);
  for (const way of ways.values()) {
    const [x, y] = way.at(-1);
    for (const next of [[x, y + 1], [x + 1, y], [x - 1, y], [x, y - 1]]) {
      const free = !' #=^'.includes(map[next[1]][next[0]]) && !furnished(...next);
      if (free && !ways.has(String(next))) ways.set(String(next), [...way, next]);
    }
  }
  const turns = (_, i, way) => i > 0 && (i === way.length - 1 || apart(way[i - 1], way[i + 1]) < 2);
  return ways.get(String([stairs.x, stairs.y - 1]))?.filter(turns);
}

/** The nearest house to the square that has stairs, as the patch and the floor plan describe it. */
function nearestHouse() {
  const side = 128;
  const { objects } = getJson(`${WORLD.replace('?', '/patch/0/0?')}&${new URLSearchParams(degreesOf([-side / 2, -side / 2]))}&size_m=${side}&objects=buildings`);
  const fromSquare = ({ x_m, y_m }) => apart([x_m, y_m], [side / 2, side / 2]);
  for (const { origin_x_m, origin_y_m, rotation_degrees, links } of objects.toSorted((a, b) => fromSquare(a) - fromSquare(b))) {
    const { links: { ground_floor }, width_m, depth_m, storeys } = getJson(links.building);
    const plan = getJson(ground_floor);
    const door = [plan.entrance.x, plan.entrance.y - 1];
    const way = width_m * depth_m * storeys < 500 && plan.stairs?.up && !plan.stairs.ladder && wayToStairs(plan, door);
    if (!way) continue;
    const [cos, sin] = [Math.cos(rotation_degrees * RADIANS), Math.sin(rotation_degrees * RADIANS)];
    const at = (column, row) => {
      const [x, z] = [column - PLAN_MARGIN, row - PLAN_MARGIN];
      return [origin_x_m - side / 2 + x * cos - z * sin, origin_y_m - side / 2 + x * sin + z * cos];
    };
    return { at, door, way, stairs: plan.stairs, middle: at(PLAN_MARGIN + width_m / 2, PLAN_MARGIN + depth_m / 2), depth_m };
  }
  assert.fail('No house near the square has stairs.');
}

async function change(page, values) {
  const [path, query] = page.url().split('#')[1].split('?');
  await open(page, `#${path}?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), ...values })}`);
}

/** Puts the floor at a place in the middle of the screen. */
function lookAt(page, place) {
  const here = placeOf(page);
  const [_heading, _tilt] = [Math.atan2(place[0] - here[0], here[1] - place[1]), -Math.atan2(EYE_M, apart(here, place))].map((angle) => (angle / RADIANS).toFixed(1));
  return change(page, { _heading, _tilt });
}

async function tapTo(page, place) {
  await lookAt(page, place);
  await page.locator('canvas').tap();
  await settled(page);
  assert.ok(apart(placeOf(page), place) < 0.6, `not at ${place}: ${page.url()}`);
}

/** Runs ahead until something stops the walker. */
async function run(page) {
  for (const key of ['ShiftLeft', 'KeyW']) await page.keyboard.down(key);
  const start = placeOf(page);
  await stateBecomes(page, 'lat', () => apart(start, placeOf(page)) > 0.2);
  for (let before = start; apart(before, placeOf(page)) > 0.05; ) {
    before = placeOf(page);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    });
  }
  for (const key of ['KeyW', 'ShiftLeft']) await page.keyboard.up(key);
  await settled(page);
}

/** Moves fingers together, each from one point of the stage to another. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await page.locator('.viewport').boundingBox();
  const at = (share) => fingers.map(([x0, y0, x1, y1], id) => ({ id, x: x + x0 + (x1 - x0) * share, y: y + y0 + (y1 - y0) * share }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.5, 1]) await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await settled(page);
}

/** Filling pixels is most of the cost of software WebGL, so it is done only for the pictures that are checked. */
const skipDrawing = (page) =>
  page.addInitScript(() => {
    for (const name of ['clear', 'drawElements']) {
      const original = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        if (window.drawing) original.apply(this, values);
      };
    }
  });

/** Saves the PNG. Gives the mean red, green and blue of any band of its rows, from shares of its height. */
async function snapshot(page) {
  await page.evaluate(() => (window.drawing = true));
  const { data, width, height } = PNG.sync.read(await downloaded(page, 'Download PNG'));
  await page.evaluate(() => (window.drawing = false));
  await page.locator('.viewport').scrollIntoViewIfNeeded();
  return (top, bottom) => {
    const rows = data.subarray(Math.floor(top * height) * width * 4, Math.floor(bottom * height) * width * 4);
    return [0, 1, 2].map((channel) => rows.reduce((sum, level, i) => (i % 4 === channel ? sum + level : sum), 0) / (rows.length / 4));
  };
}

visit('a finger and the keys go from orbit to a street, in at a door and upstairs', `#${WORLD}&_view=3d`, async (page) => {
  const orbit = await snapshot(page);
  assert.ok(orbit(0.45, 0.55)[2] > 30 && orbit(0, 0.02)[2] < 8, 'a globe in space');
  assert.ok((await downloaded(page, 'Download TILESET')).equals(get(WORLD.replace('?', '/3d/tileset.json?'))));
  await page.locator('.viewport').scrollIntoViewIfNeeded();
  await swipe(page, [150, 150, 200, 150]);
  assert.ok(number(page, 'lon') < town.lon - 5, 'a drag to the right goes west');
  await swipe(page, [130, 150, 160, 100], [190, 150, 160, 200]);
  assert.ok(Math.abs(number(page, 'distance_m') / (1.6 * planet.radius_km * 1000) - 0.6) < 0.01, 'a pinch zooms');
  assert.ok(Math.abs(number(page, 'heading') - 270) < 1, 'a twist turns');

  await page.context().setOffline(true);
  await press(page, `Land in ${town.name}`);
  await page.getByText('did not arrive').waitFor();
  await page.context().setOffline(false);
  await page.locator('.alert').waitFor({ state: 'detached' });
  await stateBecomes(page, 'distance_m', (metres) => metres === '0');
  await settled(page);
  assert.ok(apart(placeOf(page), [0, 0]) < 25);
  await swipe(page, [200, 100, 100, 200]);
  assert.deepEqual([Math.round(number(page, 'heading')), number(page, 'tilt')], [290, 20]);
  const day = await snapshot(page);
  assert.ok(day(0, 0.05)[2] > 120 && day(0, 0.05)[2] > day(0, 0.05)[0] + 20, 'a blue sky');
  await page.getByLabel('Night').check();
  assert.ok((await snapshot(page))(0, 1)[1] < day(0, 1)[1] * 0.5, 'a dark night');

  const { at, door, way, stairs, middle, depth_m } = nearestHouse();
  await change(page, { ...degreesOf(middle), _distance_m: 20 });
  await press(page, 'Walk');
  await stateBecomes(page, 'distance_m', (metres) => metres === '0');
  await settled(page);
  assert.ok(apart(placeOf(page), middle) > 3, 'a landing on a roof ends in the open');

  // It starts a little to one side, so the door's frame has to guide it in.
  await change(page, degreesOf(at(door[0] + 0.4, door[1] - 1.5)));
  for (const tile of way) await tapTo(page, at(...tile));

  // One flight leads to a landing, and the other comes back beside it.
  const landing = stairs.y + stairs.height - 1;
  await lookAt(page, at(stairs.x, landing));
  await run(page);
  await tapTo(page, at(stairs.x + 1, landing));
  await lookAt(page, at(stairs.x + 1, stairs.y));
  await run(page);
  assert.ok(Math.abs(number(page, 'floor_m') - STOREY_M) < 0.4, `upstairs: ${page.url()}`);
  assert.ok(apart(placeOf(page), middle) < depth_m, 'the front wall stops it');

  const upstairs = page.url();
  await page.reload();
  await settled(page);
  assert.equal(page.url(), upstairs);
}, { webgl: true, refusals: true, before: skipDrawing, device: { viewport: { width: 320, height: 480 }, hasTouch: true } });
