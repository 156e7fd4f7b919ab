import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { binary, cleanEnv, getJson, scratch, serve } from './harness.mjs';

const run = (...args) => spawnSync(binary, args, { env: cleanEnv, encoding: 'utf8', timeout: 10000 });

function folderWith(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const pinned = (name) => JSON.stringify({ pins: { 'e0s0-0': { galaxy: '42', name } } }, null, 2);

test('check passes the example', () => {
  const { status, stdout } = run('check', 'config/packs/tea-road.json');
  assert.equal(status, 0);
  const manifest = getJson('/galaxy/42?pack=tea-road', '--packs', 'config/packs');
  assert.ok(stdout.includes(manifest.pack_digest));
});

test('check and start-up list every mistake, with its file and place', () => {
  const folder = folderWith({
    'bad.json': JSON.stringify({ grammar: { loop: '{loop}', dish: ['soup', '{sop}'] }, goods: { grain: { price: -1 } } }),
  });
  const path = join(folder, 'bad.json');
  for (const { status, stderr } of [run('check', path), run('serve', '--port', '0', '--packs', folder)]) {
    assert.equal(status, 2);
    assert.ok(stderr.includes(`${path}: grammar > loop: Endless recursion: loop -> loop.`), stderr);
    assert.ok(stderr.includes(`${path}: grammar > dish > item 2: There is no rule 'sop'.`), stderr);
    assert.ok(stderr.includes(`${path}: goods > grain > price: This must be a number from 1`), stderr);
  }
});

test('a file saved on Windows works', () => {
  const folder = folderWith({ 'My Pack.JSON': `\uFEFF${pinned('Zoë').replaceAll('\n', '\r\n')}\r\n` });
  const system = getJson('/galaxy/42/system/e0s0-0?pack=my%20pack', '--packs', folder);
  assert.equal(system.name, 'Zoë');
  assert.equal(getJson(system.links.sector, '--packs', folder).stars[0].name, 'Zoë');
});

test('a changed pack changes the ETag, and is never immutable', async () => {
  const etags = [];
  for (const name of ['Before', 'After']) {
    const server = await serve(['--packs', folderWith({ 'mine.json': pinned(name) })]);
    for (const path of ['/galaxy/42', '/galaxy/42/sector/0/0']) {
      const response = await fetch(`${server.url}${path}?pack=mine&revision=1`);
      assert.equal(response.status, 200);
      await response.arrayBuffer();
      assert.doesNotMatch(response.headers.get('cache-control'), /immutable/);
      etags.push(response.headers.get('etag'));
    }
    await server.stop();
  }
  assert.equal(new Set(etags).size, 4);
});
