// The 4X example, played on several small galaxies.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { scratch, serve } from './harness.mjs';

test('the 4X example', async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const command = ['docs/examples/conquest.mjs', '--server', server.url];

  await t.test('gives every empire room to grow, and draws the whole map', () => {
    for (const galaxy of ['3', 'far isles']) {
      const svg = join(scratch(), 'map.svg');
      const flags = ['--galaxy', galaxy, '--turns', '20', '--svg', svg];
      const screen = execFileSync(process.execPath, [...command, ...flags], { encoding: 'utf8' });
      const held = [...screen.matchAll(/holds (\d+)/g)].map(([, count]) => Number(count));
      assert.equal(held.length, 4);
      assert.ok(Math.min(...held) >= 12, screen);
      const map = readFileSync(svg, 'utf8');
      assert.equal(map.match(/<circle/g).length, 120);
      assert.equal(map.match(/<path/g).length, Number(/(\d+) lanes/.exec(screen)[1]));
    }
  });

  await t.test('says which setting to change', () => {
    const run = spawnSync(process.execPath, [...command, '--stars', '20', '--players', '9'], { encoding: 'utf8' });
    assert.equal(run.status, 1);
    assert.match(run.stderr, /Lower 'players' or raise 'stars'/);
  });
});
