// Needs gdal-bin and tiled.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { get, scratch } from '../harness.mjs';

function count(file, sql) {
  const text = execFileSync('ogrinfo', ['-q', '-dialect', 'sqlite', '-sql', sql, file]).toString();
  return Number(/= (\d+)/.exec(text)[1]);
}

function save(url) {
  const file = join(scratch(), 'city.geojson');
  writeFileSync(file, get(url));
  return file;
}

test('ST_IsValid accepts every feature', () => {
  for (const query of ['population=20', 'coast=north&river=true&pattern=mixed', 'coast=west&pattern=radial&terrain=mountains']) {
    const file = save(`/city/3.geojson?${query}`);
    assert.ok(count(file, 'select count(distinct kind) from city') >= 6);
    assert.equal(count(file, 'select count(*) from city where ST_IsValid(geometry) != 1'), 0);
  }
});

test('in degrees too, lots overlap neither each other nor the water', () => {
  const file = save('/city/8.geojson?population=2000&coast=south&river=true&layers=lot,water');
  const overlap = "select cast(1e6 * (sum(ST_Area(geometry)) / ST_Area(ST_Union(geometry)) - 1) + 0.01 as integer) from city";
  assert.ok(count(file, "select count(*) from city where kind = 'lot'") > 300);
  assert.equal(count(file, overlap), 0);
});

test('tmxrasterizer draws the Tiled map with its tileset', () => {
  const folder = scratch();
  const text = get('/city/42.tmj?cells=96&river=true');
  const { tilesets: [{ image }], layers } = JSON.parse(text);
  mkdirSync(dirname(join(folder, image)));
  writeFileSync(join(folder, image), get(`/city/${image}`));
  writeFileSync(join(folder, 'city.tmj'), text);
  execFileSync('tmxrasterizer', ['city.tmj', 'city.png'], { cwd: folder, env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, stdio: 'pipe' });

  const { width, data } = PNG.sync.read(readFileSync(join(folder, 'city.png')));
  assert.equal(width, 96 * 16);
  const [water, roads] = ['water', 'roads'].map((name) => layers.find((layer) => layer.name === name).data);
  const open = water.flatMap((tile, i) => (tile && !roads[i] ? [i] : []));
  assert.ok(open.length > 50);
  for (const i of open) {
    const [red, , blue] = data.subarray(4 * ((Math.floor(i / 96) * 16 + 8) * width + (i % 96) * 16 + 8));
    assert.ok(blue > red + 40);
  }
});
