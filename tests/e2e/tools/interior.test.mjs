// Tiled's own renderer must draw an interior's map as the PNG does. Needs Debian's `tiled`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { get, scratch } from '../harness.mjs';

for (const kind of ['station', 'derelict', 'cave', 'ruin']) {
  test(`tmxrasterizer draws a ${kind} as the PNG does`, () => {
    const folder = scratch();
    const map = get(`/interior/42.tmj?kind=${kind}&rooms=16&locks=3`);
    const { image } = JSON.parse(map).tilesets[0];
    mkdirSync(dirname(join(folder, image)));
    writeFileSync(join(folder, image), get(`/interior/${image}`));
    writeFileSync(join(folder, 'plan.tmj'), map);
    execFileSync('tmxrasterizer', ['plan.tmj', 'plan.png'], {
      cwd: folder,
      env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
      stdio: 'pipe',
    });

    const theirs = PNG.sync.read(readFileSync(join(folder, 'plan.png')));
    const ours = PNG.sync.read(get(`/interior/42.png?kind=${kind}&rooms=16&locks=3&labels=false`));
    assert.deepEqual([theirs.width, theirs.height], [ours.width, ours.height]);
    let compared = 0;
    let worst = 0;
    for (let at = 0; at < ours.data.length; at += 4) {
      // Only the PNG has a sky behind it.
      if (theirs.data[at + 3] < 255) continue;
      compared++;
      for (let i = at; i < at + 3; i++) worst = Math.max(worst, Math.abs(theirs.data[i] - ours.data[i]));
    }
    assert.ok(compared > (ours.width * ours.height) / (['cave', 'ruin'].includes(kind) ? 10 : 4));
    assert.ok(worst <= 3, `channels differ by up to ${worst}`);
  });
}
