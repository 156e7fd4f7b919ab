import assert from 'node:assert/strict';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { PNG } from 'pngjs';
import { get, getJson } from './harness.mjs';

const readHeights = (url) => PNG.sync.read(get(url), { skipRescale: true });

for (const [query, parts] of [
  ['type=temperate&rings=true&population=1e6', ['surface', 'clouds', 'rings']],
  ['type=barren&rings=false&population=0', ['surface']],
  ['type=gas_giant&rings=true', ['surface', 'rings']],
]) {
  test(`gltf-validator accepts a planet with ${query}`, async () => {
    const glb = get(`/planet/42.glb?width=128&cells=1000&${query}`);
    const { issues } = await validator.validateBytes(new Uint8Array(glb));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), []);
    const { nodes } = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)));
    assert.deepEqual(nodes.filter((node) => 'mesh' in node).map(({ name }) => name), parts);
  });
}

test('the 16-bit PNG, r16 and Terrarium tiles decode to the same heights', () => {
  const tile = '/planet/42/tiles/3/1/4';
  const grey = readHeights(`${tile}.png?layer=height&cells=4000`);
  const { data: rgba } = readHeights(`${tile}.png?layer=terrarium&cells=4000`);
  const raw = get(`${tile}.r16?cells=4000`);
  const metres = [];
  for (let i = 0; i < 256 * 256; i++) {
    metres.push(rgba[4 * i] * 256 + rgba[4 * i + 1] + rgba[4 * i + 2] / 256 - 32768);
    assert.equal(grey.data[4 * i], raw.readUInt16LE(2 * i));
    assert.ok(Math.abs(grey.data[4 * i] / 2 - 16384 - metres[i]) < 0.3);
  }
  assert.ok(metres.some((m) => m > 1000) && metres.some((m) => m < -1000));
});

test('every cell is a neighbour of its neighbours, and shares two corners with each', () => {
  const { features } = getJson('/planet/42.geojson?cells=1000');
  const corners = features.map(({ geometry: { type, coordinates } }) =>
    new Set(coordinates.flat(type === 'Polygon' ? 1 : 2).map(String)));
  features.forEach(({ properties: { id, neighbours } }) => {
    for (const other of neighbours) {
      assert.ok(features[other].properties.neighbours.includes(id));
      assert.ok([...corners[id]].filter((corner) => corners[other].has(corner)).length >= 2);
    }
  });
});
