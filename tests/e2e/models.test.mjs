import assert from 'node:assert/strict';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { get } from './harness.mjs';

const models = [
  '/building/3.glb?type=house&storeys=2&interior=true&collision=true',
  '/building/5.glb?type=temple&night=true',
  '/building/6.glb?style=habitat&lod=3',
  '/prop/1.glb?kind=grass&collision=true',
  '/prop/1.glb?kind=crystal',
  '/city/42.glb?population=20&detail=true&collision=true',
  ...['station', 'derelict', 'cave', 'ruin'].map((kind) => `/interior/5.glb?kind=${kind}&rooms=8`),
];

for (const url of models) {
  test(`gltf-validator accepts ${url}`, async () => {
    const { issues, info } = await validator.validateBytes(new Uint8Array(get(url)));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), []);
    assert.ok(info.totalTriangleCount >= 10);
  });
}
