// A descent from orbit to a street, from a cold server, asking for what a 3D Tiles client would:
// a tile in view is replaced by its children while its error would cover more than 16 pixels.
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { binary, getJson, serve } from '../../e2e/harness.mjs';
import { cameraAt } from '../../e2e/tools/planet3d.mjs';
import { cpuMs, median } from '../load.mjs';

const [WIDTH, HEIGHT, TAN_HALF_VIEW, MOST_ERROR_PX] = [960, 540, Math.tan(Math.PI / 6), 16];
const ROUNDS = 3;

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const mix = (a, s, b, t) => a.map((x, i) => x * s + b[i] * t);
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const unit = (a) => a.map((x) => x / Math.hypot(...a));

/** The inward normals of the four sides of a camera's view. */
function sidesOf({ eye, target, up }) {
  const ahead = unit(mix(target, 1, eye, -1));
  const right = unit(cross(ahead, up));
  return [1, -1].flatMap((sign) => [mix(ahead, (TAN_HALF_VIEW * WIDTH) / HEIGHT, right, sign), mix(ahead, TAN_HALF_VIEW, cross(right, ahead), sign)]);
}

async function descend(server, root, place, radius_m) {
  const answers = new Map();
  let bytes = 0;
  async function ask(url) {
    const reply = await fetch(url);
    if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
    bytes += Number(reply.headers.get('content-length'));
    return url.includes('.json') ? reply.json() : void (await reply.arrayBuffer());
  }
  const once = (url) => answers.get(url) ?? answers.set(url, ask(url)).get(url);
  async function visit(tile, base, camera, sides) {
    const { box } = tile.boundingVolume;
    const offset = mix(box.slice(0, 3), 1, camera.eye, -1);
    const axes = [3, 6, 9].map((first) => box.slice(first, first + 3));
    if (sides.some((side) => axes.reduce((sum, axis) => sum + Math.abs(dot(axis, side)), dot(offset, side)) < 0)) return;
    const url = tile.content && new URL(tile.content.uri, base).href;
    const linked = url && (await once(url));
    if (linked) return visit(linked.root, url, camera, sides);
    const distance = Math.hypot(...axes.map((axis) => Math.max(0, Math.abs(dot(offset, unit(axis))) - Math.hypot(...axis))));
    if ((tile.geometricError * HEIGHT) / (2 * TAN_HALF_VIEW * distance) > MOST_ERROR_PX)
      for (const child of tile.children ?? []) await visit(child, base, camera, sides);
  }
  const before = cpuMs(server.child.pid);
  const heights = Array.from({ length: 22 }, (_, i) => radius_m / 2 ** i).filter((height) => height > 4);
  for (const camera of [...heights.map((height) => cameraAt(place, radius_m, height, 0, 89)), cameraAt(place, radius_m, 1.7, 0, 0)])
    await visit((await once(root)).root, root, camera, sidesOf(camera));
  return { requests: answers.size, megabytes: bytes / 1e6, ms: cpuMs(server.child.pid) - before };
}

const y = Number(execFileSync(join(dirname(binary), 'bench'), ['tsv', '/seed/1'], { encoding: 'utf8' }).split('\t')[2]);
const [towns, country] = [[], []];
while (towns.length < ROUNDS) {
  const planet = `/planet/${Math.floor(Math.random() * 1e9)}`;
  const query = 'type=temperate&population=5000000';
  const { radius_km, settlements: [capital] } = getJson(`${planet}?${query}`);
  const server = await serve();
  const root = `${server.url}${planet}/3d/tileset.json?${query}`;
  const land = getJson(`${planet}/cells?${query}`).cells.find((cell) => cell.biome === 'grassland' && cell.elevation_m > 400);
  for (const [{ lat, lon }, results] of [[capital, towns], [land, country]]) {
    const place = getJson(`${planet}/at?lat=${lat}&lon=${lon}&zoom=18&${query}`);
    results.push(await descend(server, root, place, 1000 * radius_km));
  }
  await server.stop();
}
const row = (name, results, figure, target, measure) => console.log([name, median(results.map(figure)), '<=', target, measure].join('\t'));
row('3D descent to a street: requests', towns, ({ requests }) => requests, 600, 'requests');
row('3D descent to a street: bytes', towns, ({ megabytes }) => megabytes, 40, 'MB');
row('3D descent to a street: time', towns, ({ ms }) => ms / y, 500, 'Y');
row('3D tile, mean of a descent to a town', towns, ({ ms, requests }) => ms / y / requests, 3, 'Y');
row('3D tile, mean of a descent to open country', country, ({ ms, requests }) => ms / y / requests, 1, 'Y');
