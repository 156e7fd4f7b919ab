// Needs gnuplot-nox and gdal-bin.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { get, getJson, scratch } from '../harness.mjs';

/** How many pixels are the warm colours of cool stars, which the axes and labels never are. */
function plotWarmPixels(count) {
  const folder = scratch();
  writeFileSync(join(folder, 'stars.csv'), get(`/galaxy/42/stars.csv?count=${count}`));
  execFileSync('gnuplot', [resolve('docs/examples/galaxy.gnuplot')], { cwd: folder });
  const { data } = PNG.sync.read(readFileSync(join(folder, 'galaxy.png')));
  let warm = 0;
  for (let i = 0; i < data.length; i += 4) warm += data[i] > data[i + 2] + 10;
  return warm;
}

test('the gnuplot script draws each star in its colour', () => {
  assert.ok(plotWarmPixels(2) < 20);
  assert.ok(plotWarmPixels(20000) > 5000);
});

test("GDAL projects a sector's GeoJSON back onto its stars' positions", () => {
  const file = join(scratch(), 'sector.geojson');
  writeFileSync(file, get('/galaxy/42/sector/352/-1288.geojson'));
  const projected = execFileSync('ogr2ogr', ['-f', 'GeoJSON', '-t_srs', 'EPSG:3857', '/vsistdout/', file]);
  const { features } = JSON.parse(projected);
  const { stars } = getJson('/galaxy/42/sector/352/-1288');
  const lyPerMetre = 65536 / (6378137 * Math.PI);
  assert.equal(features.length, stars.length);
  features.forEach(({ geometry: { coordinates: [east, north] } }, i) => {
    assert.ok(Math.abs(east * lyPerMetre - stars[i].x) < 0.002);
    assert.ok(Math.abs(-north * lyPerMetre - stars[i].y) < 0.002);
  });
});
