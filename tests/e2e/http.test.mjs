import assert from 'node:assert/strict';
import http from 'node:http';
import { after, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { connect, metric, request } from './client.mjs';
import { get, serve } from './harness.mjs';

const server = await serve();
after(async () => assert.equal(await server.stop(), 0));
const sector = '/galaxy/42/sector/0/0';
const tile = '/galaxy/42/tiles/2/1/1.png';

test('connections are kept alive, through errors and workers too', async () => {
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  const answers = [];
  for (const path of [sector, '/nothing', tile, sector]) answers.push(await request(server, path, { agent }));
  agent.destroy();
  assert.deepEqual(answers.map(({ status, reused }) => [status, reused]), [[200, false], [404, true], [200, true], [200, true]]);
});

test('HEAD and a matching ETag send the headers alone', async () => {
  const { headers, body } = await request(server, sector);
  assert.match(headers.etag, /^"[0-9a-f]{16}"$/);
  const head = await request(server, sector, { method: 'HEAD' });
  assert.deepEqual([head.body.length, head.headers['content-length'], head.headers.etag], [0, String(body.length), headers.etag]);
  const unchanged = await request(server, sector, { headers: { 'If-None-Match': `"other", W/${headers.etag}` } });
  assert.deepEqual([unchanged.status, unchanged.body.length], [304, 0]);
  assert.equal((await request(server, sector, { headers: { 'If-None-Match': '"other"' } })).status, 200);
});

test('text is gzipped for those who accept it, under its own ETag', async () => {
  const accepting = (path, value) => request(server, path, { headers: { 'Accept-Encoding': value } });
  const plain = await accepting(sector, 'gzip;q=0, br');
  const packed = await accepting(sector, 'br;q=0, GZIP');
  assert.deepEqual(gunzipSync(packed.body), plain.body);
  assert.notEqual(packed.headers.etag, plain.headers.etag);
  assert.equal(packed.headers.vary, 'Accept-Encoding');
  assert.equal((await accepting(tile, 'gzip')).headers['content-encoding'], undefined);
});

test('caching follows what an answer depends on', async () => {
  const control = async (path) => (await request(server, path)).headers['cache-control'];
  assert.equal(await control(sector), 'public, max-age=86400');
  assert.equal(await control(`${sector}?revision=1`), 'public, max-age=31536000, immutable');
  assert.equal(await control(`${sector}?revision=9`), 'no-store');
  assert.equal(await control('/galaxy/42/tiles.json?revision=1'), 'private, max-age=86400');
});

test('any origin may read answers and errors, and send pictures', async () => {
  for (const path of [sector, '/nothing']) {
    const { headers } = await request(server, path);
    assert.deepEqual([headers['access-control-allow-origin'], headers['x-content-type-options']], ['*', 'nosniff']);
  }
  assert.match((await request(server, sector)).headers['access-control-expose-headers'], /World-Revision/);
  const preflight = await request(server, sector, { method: 'OPTIONS' });
  assert.equal(preflight.status, 204);
  assert.match(preflight.headers['access-control-allow-methods'], /POST/);
});

test('a wrong method is told the right ones', async () => {
  const allowed = async (method, path) => {
    const { status, headers } = await request(server, path, { method });
    return `${status} ${headers.allow}`;
  };
  assert.equal(await allowed('POST', '/seed/1'), '405 GET, HEAD, OPTIONS');
  assert.equal(await allowed('DELETE', sector), '405 GET, HEAD, OPTIONS, POST');
});

test('absolute URLs use a valid Host, and one client cannot set them for another', async () => {
  const tiles = async (Host) => JSON.parse((await request(server, '/galaxy/1/tiles.json', { headers: { Host } })).body).tiles[0];
  for (let i = 0; i < 3; i++) assert.match(await tiles('maps.example:81'), /^http:\/\/maps.example:81\/galaxy/);
  assert.match(await tiles('a"b/c'), /^http:\/\/localhost:8080\/galaxy/);
});

test('the root is the explorer for browsers, and JSON for others', async () => {
  const page = await request(server, '/', { headers: { Accept: 'text/html,*/*;q=0.8' } });
  assert.match(page.headers['content-security-policy'], /default-src 'none'/);
  assert.match(page.headers.vary, /Accept\b(?!-)/);
  assert.equal(JSON.parse((await request(server, '/')).body).links.catalog, '/catalog');
});

test('a repeated costly request comes from the cache', async () => {
  const name = 'cache_hits_total{route="/ship/{seed}"}';
  const answers = [await request(server, '/ship/77.png'), await request(server, '/ship/077.png?_=1')];
  assert.equal(await metric(server, name), 1);
  assert.deepEqual(answers[0].body, answers[1].body);
});

test('results do not depend on order, threads or the cache', async () => {
  const paths = Array.from({ length: 8 }, (_, i) => [`/galaxy/5/sector/${i}/-1`, `/galaxy/5/tiles/3/${i}/3.png`, `/planet/5/tiles/3/${i}/3.png?cells=1000`]).flat();
  const expected = new Map(paths.map((path) => [path, get(path)]));
  for (const order of [paths, [...paths].reverse(), paths]) {
    await Promise.all([...order, ...order].map(async (path) => assert.deepEqual((await request(server, path)).body, expected.get(path), path)));
  }
});

test('a picture is taken whole or in chunks, under any Content-Type, and never cached', async () => {
  const picture = new PNG({ width: 64, height: 64 });
  picture.data.fill(255, 0, picture.data.length / 2);
  const body = PNG.sync.write(picture);
  const post = (headers) => request(server, sector, { method: 'POST', body, headers });
  const whole = await post({ 'Content-Type': 'application/x-www-form-urlencoded' });
  assert.deepEqual([whole.status, whole.headers['cache-control']], [200, 'no-store']);
  assert.deepEqual((await post({ 'Transfer-Encoding': 'chunked' })).body, whole.body);
  assert.notDeepEqual((await request(server, sector)).body, whole.body);
});

test('a body past the limit is refused', async () => {
  const socket = await connect(server);
  socket.write(`POST ${sector} HTTP/1.1\r\nHost: a\r\nContent-Length: 40000000\r\n\r\n`);
  assert.match(String(await socket.received), /^HTTP\/1.1 413[^]*32 MB/);
  const chunked = { method: 'POST', body: Buffer.alloc(34e6), headers: { 'Transfer-Encoding': 'chunked' } };
  assert.equal((await request(server, sector, chunked)).status, 413);
});

test('a query of very many parameters gets an answer', async () => {
  const { status, body } = await request(server, `/seed/1?${'a&'.repeat(2000)}`);
  assert.equal(status, 400);
  assert.match(String(body), /more than 64 parameters/);
});

test('the longest URL is served beside 2 KB of cookies', async () => {
  const path = '/seed/1?_='.padEnd(8192, 'x');
  assert.equal((await request(server, path, { headers: { Cookie: 'c'.repeat(2000) } })).status, 200);
  assert.equal((await request(server, `${path}x`)).status, 400);
});

test('a whole URL may stand for the path', async () => {
  assert.deepEqual((await request(server, `${server.url}/seed/1`)).body, get('/seed/1'));
});

test('every line of a repeated list header counts', async () => {
  const { etag } = (await request(server, sector)).headers;
  for (const lines of [[etag, '"other"'], ['"other"', etag], ['"a"', etag, '"b"']]) {
    assert.equal((await request(server, sector, { headers: { 'If-None-Match': lines } })).status, 304);
  }
  const { headers } = await request(server, sector, { headers: { 'Accept-Encoding': ['gzip', 'br'] } });
  assert.equal(headers['content-encoding'], 'gzip');
});
