// The explorer's 3D view of a planet, drawn in software, so in a small window and of a small town.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { get, getJson } from '../harness.mjs';
import { downloaded, press, settled, state, stateBecomes, visit } from './explorer.mjs';

const WORLD = '/planet/42?cells=4000&population=20000&tech_level=4';
const planet = getJson(WORLD);
const [town] = planet.settlements;

/** The walker's place in the town's own metres. */
function whereabouts(page) {
  const perDegree = (planet.radius_km * 1000 * Math.PI) / 180;
  return { x_m: (state(page, 'lon') - town.lon) * perDegree * Math.cos((town.lat * Math.PI) / 180), y_m: (town.lat - state(page, 'lat')) * perDegree };
}

/** The mean red, green and blue of a band of the screen's rows, given as shares of its height. */
async function band(page, top, bottom) {
  const { data, width, height } = PNG.sync.read(await downloaded(page, 'Download PNG'));
  const rows = data.subarray(Math.floor(top * height) * width * 4, Math.floor(bottom * height) * width * 4);
  return [0, 1, 2].map((channel) => rows.reduce((sum, level, i) => (i % 4 === channel ? sum + level : sum), 0) / (rows.length / 4));
}

visit('a flight goes from orbit to a street, where walls stop a walker and night falls', `#${WORLD}&_view=3d`, async (page) => {
  assert.ok((await band(page, 0.45, 0.55))[2] > 30 && (await band(page, 0, 0.02))[2] < 8, 'a globe in space');
  assert.ok((await downloaded(page, 'Download TILESET')).equals(get(WORLD.replace('?', '/3d/tileset.json?'))));

  await page.getByLabel('Fly to').selectOption(town.name);
  await stateBecomes(page, 'distance_m', (metres) => metres === '350');
  await press(page, 'Walk');
  await stateBecomes(page, 'distance_m', (metres) => metres === '0');
  await settled(page);
  const start = whereabouts(page);
  assert.ok(Math.hypot(start.x_m, start.y_m) < 20);
  const [red, , blue] = await band(page, 0, 0.05);
  assert.ok(blue > 120 && blue > red + 20, 'a blue sky');

  // The middle of the largest building cannot be reached in a straight line.
  const [largest] = getJson(town.links.city).landmarks.toSorted((a, b) => b.width_m * b.depth_m - a.width_m * a.depth_m);
  const away = ({ x_m, y_m }) => Math.hypot(largest.x_m - x_m, largest.y_m - y_m);
  const heading = (Math.atan2(largest.x_m - start.x_m, start.y_m - largest.y_m) * 180) / Math.PI;
  await page.evaluate((more) => (location.hash = location.hash.replace(/&_heading=[^&]*/, '') + more), `&_heading=${heading.toFixed(1)}`);
  await page.keyboard.down('ShiftLeft');
  await page.keyboard.down('KeyW');
  await stateBecomes(page, 'lat', () => away(whereabouts(page)) < away(start) - 3);
  let nearest = away(start);
  for (let stuck = 0; stuck < 12; await page.waitForTimeout(400)) {
    const now = away(whereabouts(page));
    stuck = now < nearest - 0.5 ? 0 : stuck + 1;
    nearest = Math.min(nearest, now);
  }
  await page.keyboard.up('KeyW');
  await page.keyboard.up('ShiftLeft');
  assert.ok(nearest > 2, `${nearest} m from its middle`);
  assert.ok(Number(state(page, 'floor_m')) < 3);

  await settled(page);
  const day = await band(page, 0, 1);
  await page.getByLabel('Night').check();
  assert.ok((await band(page, 0, 1))[1] < day[1] * 0.7);
}, { webgl: true, device: { viewport: { width: 400, height: 480 }, reducedMotion: 'reduce' } });
