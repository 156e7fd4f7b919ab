import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { PNG } from 'pngjs';
import { get, getJson, scratch } from './harness.mjs';

for (const query of ['population=20', 'population=3000&coast=east&river=true&pattern=organic', 'segments=4200&pattern=grid&tech_level=3']) {
  test(`gltf-validator accepts the model of a city with ${query}`, async () => {
    const { issues, info } = await validator.validateBytes(new Uint8Array(get(`/city/42.glb?${query}`)));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), []);
    const { building_count } = getJson(`/city/42?${query}`);
    assert.ok(info.totalTriangleCount > 10 * building_count);
  });
}

test('a city too large for roofs still has normals', () => {
  const query = 'population=4000000&segments=12000';
  assert.ok(getJson(`/city/42?${query}`).building_count > 14000);
  const glb = get(`/city/42.glb?${query}`);
  const { meshes } = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)));
  for (const { attributes } of meshes.flatMap((mesh) => mesh.primitives)) assert.ok('NORMAL' in attributes);
});

test('GeoJSON lines up with the tiles: bridges stand in blue water, and roads are pale', () => {
  const query = 'population=3000&river=true&coast=none&climate=temperate&labels=false';
  const { features } = getJson(`/city/42.geojson?${query}&layers=road`);
  const zoom = 4;
  const tiles = new Map();
  const pixelOf = ([lon, lat]) => {
    const y = 0.5 - Math.log(Math.tan(Math.PI / 4 + (lat * Math.PI) / 360)) / (2 * Math.PI);
    return [(lon + 180) / 360, y].map((share) => share * 256 * 2 ** zoom);
  };
  const colourAt = (x, y) => {
    const path = `/city/42/tiles/${zoom}/${x >> 8}/${y >> 8}.png?${query}`;
    if (!tiles.has(path)) tiles.set(path, PNG.sync.read(get(path)).data);
    return tiles.get(path).subarray(4 * ((y & 255) * 256 + (x & 255)));
  };
  for (const { geometry } of features.slice(0, 40)) {
    const [red, green] = colourAt(...pixelOf(geometry.coordinates[0]).map((value) => Math.min(value, 4095)));
    assert.ok(red > 240 && green > 230);
  }
  const { coordinates } = features.find(({ properties }) => properties.bridge).geometry;
  const [[x0, y0], [x1, y1]] = [coordinates[0], coordinates.at(-1)].map(pixelOf);
  const [red, , blue] = colourAt((x0 + x1) / 2 + (y1 - y0) / 4, (y0 + y1) / 2 - (x1 - x0) / 4);
  assert.ok(blue > red + 20);
});

test('a pack with one name for everything still tells streets, districts and towns apart', () => {
  const folder = scratch();
  const rules = ['highway', 'avenue', 'street', 'bridge', 'quay', 'lane', 'district'].map((kind) => `city.${kind}_name`);
  const grammar = Object.fromEntries([...rules, 'settlement.name'].map((rule) => [rule, ['Åby']]));
  writeFileSync(join(folder, 'one.json'), JSON.stringify({ grammar }));
  const ask = (path) => getJson(`${path}&pack=one`, '--packs', folder);
  const plan = ask('/city/42/plan?population=8000&layers=road,district');
  const { settlements } = ask('/planet/42/settlements?cells=5000&population=300000');
  const namesOf = (list) => list.map(({ name }) => name);
  const streets = [...new Set(namesOf(plan.roads))];
  for (const names of [[...streets, ...namesOf(plan.districts.slice(1))], namesOf(settlements)]) {
    assert.ok(names.length > 3);
    assert.equal(new Set(names).size, names.length);
    for (const name of names) assert.match(name, /^Åby( \d+)?$/);
  }
});
