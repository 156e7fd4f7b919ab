import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { binary, cleanEnv, get, serve } from './harness.mjs';

test("a JPEG has the same bytes with each of libjpeg-turbo's instruction sets, and with none", () => {
  for (const url of ['/galaxy/42.jpg?size=301', '/noise/42.jpg', '/noise/42.jpg?style=palette']) {
    const usual = get(url);
    for (const setting of ['JSIMD_FORCENONE', 'JSIMD_FORCESSE2']) {
      assert.ok(execFileSync(binary, ['get', url], { env: { ...cleanEnv, [setting]: '1' } }).equals(usual), url);
    }
  }
});

test('the PNG and the JPEG of one picture are cached apart', async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  for (const [extension, type] of [['png', 'image/png'], ['jpg', 'image/jpeg'], ['png', 'image/png'], ['jpg', 'image/jpeg']]) {
    const url = `/galaxy/42/tiles/3/3/3.${extension}`;
    const response = await fetch(server.url + url);
    assert.equal(response.headers.get('content-type'), type);
    assert.ok(Buffer.from(await response.arrayBuffer()).equals(get(url)));
  }
});
