// Needs gdal-bin.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { get, scratch } from '../harness.mjs';

for (const [seed, cells] of [[42, 1000], [7, 1001], [3, 3333], [9, 20000]]) {
  test(`${cells} cells are valid polygons that tile the whole map`, () => {
    const file = join(scratch(), 'cells.geojson');
    writeFileSync(file, get(`/planet/${seed}.geojson?cells=${cells}`));
    const sql = `SELECT SUM(ST_IsValid(geometry)), SUM(ST_Area(geometry)), MIN(ST_MinX(geometry)),
      MAX(ST_MaxX(geometry)), MIN(ST_MinY(geometry)), MAX(ST_MaxY(geometry)) FROM cells`;
    const csv = execFileSync('ogr2ogr', ['-f', 'CSV', '/vsistdout/', file, '-dialect', 'sqlite', '-sql', sql]);
    const [valid, area, ...bounds] = String(csv).split('\n')[1].replaceAll('"', '').split(',').map(Number);
    assert.equal(valid, cells);
    assert.ok(Math.abs(area - 360 * 180) < 1e-3, `the area is ${area}`);
    assert.deepEqual(bounds, [-180, 180, -90, 90]);
  });
}
