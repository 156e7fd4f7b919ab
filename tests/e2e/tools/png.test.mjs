// Needs pngcheck.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { getJson, secretEnv, serve } from '../harness.mjs';

const pngcheck = (input) => spawnSync('pngcheck', [], { input, encoding: 'utf8' });

test('pngcheck accepts every PNG example, and not a damaged one', async (t) => {
  const server = await serve([], secretEnv);
  t.after(() => server.stop());
  const urls = getJson('/catalog')
    .routes.flatMap((route) => route.examples)
    .filter((url) => /\.png($|\?)/.test(url));
  assert.ok(urls.length > 30);
  let png;
  for (const url of urls) {
    png = Buffer.from(await (await fetch(server.url + url)).arrayBuffer());
    const { status, stdout, error } = pngcheck(png);
    assert.equal(status, 0, `${url}: ${error ?? stdout}`);
  }
  png[png.length >> 1] ^= 1;
  assert.notEqual(pngcheck(png).status, 0);
});
