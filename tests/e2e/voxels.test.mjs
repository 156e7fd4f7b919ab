// Ships and islands, as Khronos's validator and three.js's VOX loader read them.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import validator from 'gltf-validator';
import { PNG } from 'pngjs';
import { Box3 } from 'three';
import { VOXLoader } from 'three/examples/jsm/loaders/VOXLoader.js';

import { get, getJson } from './harness.mjs';

const CLASSES = ['fighter', 'shuttle', 'corvette', 'freighter', 'cruiser', 'capital', 'station'];
const COLLISIONS = ['none', 'convex', 'blocks'];
const range = (count) => [...Array(count).keys()];

function readGlb(url) {
  const bytes = get(url);
  const jsonEnd = 20 + bytes.readUInt32LE(12);
  const gltf = JSON.parse(bytes.subarray(20, jsonEnd));
  const view = (index) => {
    const { byteOffset, byteLength } = gltf.bufferViews[index];
    return Uint8Array.from(bytes.subarray(jsonEnd + 8 + byteOffset).subarray(0, byteLength)).buffer;
  };
  const values = (index) => {
    const { componentType, bufferView } = gltf.accessors[index];
    return new { 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array }[componentType](view(bufferView));
  };
  return { gltf, view, values };
}

function meshVolume(url) {
  const { gltf, values } = readGlb(url);
  if (!gltf.meshes) return 0;
  const { attributes, indices } = gltf.meshes[0].primitives[0];
  const p = values(attributes.POSITION);
  const corners = values(indices);
  let sum = 0;
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = [corners[i] * 3, corners[i + 1] * 3, corners[i + 2] * 3];
    sum +=
      p[a] * (p[b + 1] * p[c + 2] - p[b + 2] * p[c + 1]) +
      p[a + 1] * (p[b + 2] * p[c] - p[b] * p[c + 2]) +
      p[a + 2] * (p[b] * p[c + 1] - p[b + 1] * p[c]);
  }
  return sum / 6;
}

const readVox = (url) => new VOXLoader().parse(Uint8Array.from(get(url)).buffer);

// The loader accepts voxels outside their model, so bounds are checked here.
function countVoxels({ chunks }) {
  let count = 0;
  for (const { size, data } of chunks) {
    assert.ok(Math.max(size.x, size.y, size.z) <= 256);
    for (let i = 0; i < data.length; i += 4, count++)
      if (data[i] >= size.x || data[i + 1] >= size.y || data[i + 2] >= size.z || !data[i + 3])
        assert.fail(`Voxel ${i / 4} is outside its model, or has no colour.`);
  }
  return count;
}

test('gltf-validator has no errors or warnings', async () => {
  const options = (n) => `lod=${n % 5 === 4 ? 1 + (n % 3) : 0}&collision=${COLLISIONS[n % 3]}`;
  const urls = [
    ...range(21).map((n) => `/ship/${n}.glb?class=${CLASSES[n % 7]}&${options(n)}`),
    ...range(7).map((n) => `/island/${n}.glb?size=${32 + n * 5}&${options(n)}`),
    '/island/42.glb',
    '/island/42/chunk/1/2/1.glb?collision=convex',
    '/island/42/chunk/0/0/0.glb?chunk_size=8',
  ];
  for (const url of urls) {
    const { issues } = await validator.validateBytes(new Uint8Array(get(url)));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), [], url);
  }
});

test('GLB volume and VOX count both equal the voxel count', () => {
  const models = [
    ...range(7).map((n) => [`/ship/${n}`, `?class=${CLASSES[n % 7]}`]),
    ...range(7).map((n) => [`/island/${n}`, `?size=${33 + n * 4}`]),
    ['/island/42/chunk/1/2/1', ''],
  ];
  for (const [path, query] of models) {
    const { voxel_count: count, voxel_m: side = 1 } = getJson(path + query);
    assert.equal(meshVolume(`${path}.glb${query}`), count * side ** 3, path);
    assert.equal(countVoxels(readVox(`${path}.vox${query}`)), count, path);
  }
});

test('a ship faces the same way, in the same colours, as GLB and as VOX', () => {
  const ship = getJson('/ship/3?class=shuttle');
  const { gltf, view } = readGlb('/ship/3.glb?class=shuttle');
  const texture = gltf.textures[gltf.materials[0].pbrMetallicRoughness.baseColorTexture.index];
  const png = PNG.sync.read(Buffer.from(view(gltf.images[texture.source].bufferView)));
  const [{ palette, data, size }] = readVox('/ship/3.vox?class=shuttle').chunks;
  assert.equal(png.data.readUInt32LE(4 * 4), palette[1]);
  assert.equal(`#${png.data.toString('hex', 16, 19)}`, ship.livery.hull);

  const glow = Buffer.from(`${ship.livery.glow.slice(1)}ff`, 'hex').readUInt32LE();
  const glowing = range(data.length / 4).filter((i) => palette[data[4 * i + 3]] === glow);
  const meanY = glowing.reduce((sum, i) => sum + data[4 * i + 1], 0) / glowing.length;
  assert.ok(meanY > size.y * 0.7, 'Importers turn +y of a VOX into -z.');
  const engine = gltf.nodes.find(({ name }) => name === 'engine_0');
  assert.deepEqual(engine.translation, ship.engines[0].position_m);
  assert.ok(engine.translation[2] < 0);
});

test('a VOX wider than 256 is several models that fit together', () => {
  const query = '?size=260&climate=desert';
  const vox = readVox(`/island/5.vox${query}`);
  assert.ok(vox.chunks.length >= 4);
  assert.equal(countVoxels(vox), getJson(`/island/5${query}`).voxel_count);

  // The loader centres a model of odd size half a voxel from where MagicaVoxel does.
  const box = new Box3().setFromObject(vox.scene);
  const { gltf } = readGlb(`/island/5.glb${query}`);
  const { min, max } = gltf.accessors[gltf.meshes[0].primitives[0].attributes.POSITION];
  for (const [axis, name] of ['x', 'y', 'z'].entries())
    assert.ok(Math.abs(box.max[name] - box.min[name] - (max[axis] - min[axis])) <= 0.5, name);
  assert.deepEqual([box.min.x, box.min.z], [min[0], min[2]]);
});

test('the 16-bit PNG of a heightmap holds the r16', () => {
  const png = PNG.sync.read(get('/island/9/map/underside.png?size=40&style=grey16'), { skipRescale: true });
  const raw = get('/island/9/map/underside.r16?size=40');
  assert.equal(png.depth, 16);
  assert.deepEqual(range(1600).map((i) => png.data[4 * i]), range(1600).map((i) => raw.readUInt16LE(2 * i)));
});
