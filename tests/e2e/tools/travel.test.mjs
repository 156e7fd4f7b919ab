// GDAL must find routes, lanes and features valid. Needs Debian's `gdal-bin`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { get, scratch } from '../harness.mjs';

for (const path of [
  'route.geojson?from=e352n288-0&to=e356n287-0',
  'sectors.geojson?bbox=900,-15,930,15&include=features',
  'sectors.geojson?bbox=2030,2030,2047,2047&include=lanes,features',
]) {
  test(`GDAL finds ${path} valid`, () => {
    const file = join(scratch(), 'shapes.geojson');
    writeFileSync(file, get(`/galaxy/42/${path}`));
    const valid = 'ST_IsValid(geometry) AND ST_MaxX(geometry) <= 180';
    const sql = `SELECT COUNT(*) AS total, SUM(${valid}) AS valid FROM shapes`;
    const report = execFileSync('ogrinfo', ['-q', '-dialect', 'sqlite', '-sql', sql, file], { encoding: 'utf8' });
    const count = (name) => Number(new RegExp(`${name} \\(Integer\\) = (\\d+)`).exec(report)[1]);
    assert.ok(count('total') > 10);
    assert.equal(count('valid'), count('total'));
  });
}
