// A planet's 3D Tiles in the clients that users have, and in the standard's validators.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { validateBytes } from 'gltf-validator';
import { PNG } from 'pngjs';
import { getJson, scratch, serve } from '../harness.mjs';
import { launch } from './browser.mjs';
import { cameraAt, openClient } from './planet3d.mjs';
import { run } from './programs.mjs';

const server = await serve();
after(() => server.stop());
const world = 'type=temperate&radius_km=12000&cells=3000&population=60000&tech_level=5';
const [town] = getJson(`/planet/42?${world}`).settlements;
const square = getJson(`/planet/42/at?lat=${town.lat}&lon=${town.lon}&zoom=18&${world}`);
const RADIUS_M = 12e6;

/** The share of a picture's lower third that is not the black of space. */
function groundShare(png) {
  const { width, height, data } = PNG.sync.read(png);
  const first = width * Math.ceil((2 * height) / 3);
  let lit = 0;
  for (let i = first; i < width * height; i++) lit += data[4 * i] + data[4 * i + 1] + data[4 * i + 2] > 6;
  return lit / (width * height - first);
}

for (const client of ['three', 'cesium']) {
  test(`${client} descends from orbit to eye level`, async (t) => {
    const browser = await launch('--use-angle=swiftshader', '--enable-unsafe-swiftshader');
    t.after(() => browser.close());
    const tileset = `${server.url}/planet/42/3d/tileset.json?${world}`;
    const { traffic, look } = await openClient(browser, client, tileset, { width: 320, height: 180 });
    let lastError = Infinity;
    for (const [height, pitch] of [[3e6, 89], [2e4, 80], [1.7, 10]]) {
      const { png, finestError } = await look(cameraAt(square, RADIUS_M, height, 30, pitch));
      assert.ok(finestError < lastError, `at ${height} m the error is ${finestError} m`);
      assert.ok(groundShare(png) > 0.999, `at ${height} m the ground has holes`);
      lastError = finestError;
    }
    assert.equal(lastError, 0);
    assert.deepEqual(traffic.failures, []);
  });
}

/** The cosine of the angle between a tile's middle and a point, from the planet's centre, times the point's length. */
const nearness = ({ boundingVolume: { box } }, point) =>
  point.reduce((sum, p, i) => sum + p * box[i], 0) / Math.hypot(...box.slice(0, 3));

/** Saves the tiles on the way to a point, and drops the content of the rest. Returns the models. */
async function saveBranch(url, folder, point) {
  const pathOf = (link) => join(folder, link.pathname);
  const save = (link, bytes) => {
    mkdirSync(dirname(pathOf(link)), { recursive: true });
    writeFileSync(pathOf(link), bytes);
  };
  const tileset = await (await fetch(url)).json();
  const models = [];
  async function visit(tile, wanted) {
    if (!wanted) delete tile.content;
    if (tile.content) {
      const link = new URL(tile.content.uri, url);
      tile.content.uri = tile.content.uri.replace(/\?.*/, '');
      if (link.pathname.endsWith('.json')) models.push(...(await saveBranch(link, folder, point)));
      else save(link, Buffer.from(await (await fetch(link)).arrayBuffer())), models.push(pathOf(link));
    }
    const chosen = wanted && tile.children?.reduce((best, child) => (nearness(child, point) > nearness(best, point) ? child : best));
    for (const child of tile.children ?? []) await visit(child, child === chosen);
  }
  await visit(tileset.root, true);
  save(url, JSON.stringify(tileset));
  return models;
}

for (const options of ['', '&instancing=true&night=true']) {
  test(`the validators accept a branch from the root to ${options ? 'instanced woods' : 'a street'}`, async () => {
    const folder = scratch();
    const root = new URL(`${server.url}/planet/42/3d/tileset.json?${world}${options}`);
    const place = options ? getJson(`/planet/42/cells?${world}`).cells.find((cell) => cell.biome === 'rainforest' && cell.elevation_m > 600) : square;
    const models = await saveBranch(root, folder, cameraAt(place, RADIUS_M, 0, 0, 0).eye);
    assert.ok(models.length >= 15);
    for (const model of models) {
      const { issues } = await validateBytes(readFileSync(model));
      assert.equal(issues.numErrors, 0, JSON.stringify(issues.messages[0]));
    }
    assert.equal(models.some((model) => readFileSync(model).includes('EXT_mesh_gpu_instancing')), Boolean(options));
    const validator = resolve('tests/e2e/tools/node_modules/.bin/3d-tiles-validator');
    await run(folder, validator, '--tilesetFile', join(folder, root.pathname), '--reportFile', 'report.json');
    const report = JSON.parse(readFileSync(join(folder, 'report.json')));
    assert.equal(report.numErrors, 0, JSON.stringify(report.issues).slice(0, 2000));
  });
}
