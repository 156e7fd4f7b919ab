import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { get, serve } from './harness.mjs';

const urls = [0, 1, 2, 3, 4, 5].flatMap((i) => [
  `/galaxy/${i}/sector/${i * 211 - 600}/${-i * 97}?include=lanes`,
  `/galaxy/${i}/tiles/${3 * i}/${(1 << (3 * i)) >> 1}/0.png?layers=stars,glow,labels`,
  `/galaxy/${i}/stars.csv?count=50`,
]);

const bytesOf = async (url, options) => Buffer.from(await (await fetch(url, options)).arrayBuffer());

test('answers depend on neither order, threads nor the cache', async (t) => {
  const expected = new Map(urls.map((url) => [url, get(url)]));
  for (const threads of ['1', '4']) {
    const server = await serve(['--threads', threads]);
    t.after(server.stop);
    const check = async (url) => assert.ok((await bytesOf(server.url + url)).equals(expected.get(url)), url);
    await Promise.all((threads === '1' ? urls : [...urls, ...urls].reverse()).map(check));
    for (const url of urls) await check(url);
  }
});

test('an example map gives the same galaxy by POST and by name', async (t) => {
  const server = await serve(['--maps', 'config/maps']);
  t.after(server.stop);
  const url = `${server.url}/galaxy/42/stars.csv?count=200`;
  const plain = await bytesOf(url);
  for (const name of ['heart', 'kraken']) {
    const posted = await bytesOf(url, { method: 'POST', body: readFileSync(`config/maps/${name}.png`) });
    assert.ok(posted.equals(await bytesOf(`${url}&shape=${name}`)));
    assert.ok(!posted.equals(plain));
  }
  assert.ok(plain.equals(await bytesOf(url)));
});
