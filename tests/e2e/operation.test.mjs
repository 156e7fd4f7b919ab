// The server under pressure, as it stops, and in its logs.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { connect, eventually, metric, request } from './client.mjs';
import { get, scratch, serve } from './harness.mjs';

const slow = (seed) => `/galaxy/${seed}.png?size=1024`;

test('a full queue gives 503 with Retry-After, and cheap requests go on', async () => {
  const server = await serve(['--workers', '1', '--queue', '1']);
  const flood = Array.from({ length: 12 }, (_, seed) => request(server, slow(seed)));
  assert.equal((await request(server, '/galaxy/1/sector/0/0')).status, 200);
  const answers = await Promise.all(flood);
  const refused = answers.filter(({ status }) => status !== 200);
  assert.ok(refused.length > 0 && refused.length < 12);
  for (const { status, headers } of refused) assert.deepEqual([status, headers['retry-after']], [503, '1']);
  assert.equal(await server.stop(), 0);
});

test('the cache stays within its bytes, and memory returns when requests end', async () => {
  const server = await serve(['--cache-mb', '1', '--threads', '1']);
  for (let seed = 0; seed < 40; seed++) await request(server, `/noise/${seed}.r16?width=200&height=200&type=simplex&octaves=12`);
  const cached = await metric(server, 'cache_bytes');
  assert.ok(cached > 300e3 && cached <= 2 ** 20, String(cached));
  assert.ok((await metric(server, 'memory_bytes')) < 2 * 2 ** 20);
  assert.equal(await server.stop(), 0);
});

test('work that cannot fit in memory_mb is refused, and the server goes on', async () => {
  const server = await serve(['--memory-mb', '32']);
  const { status, body } = await request(server, '/noise/1.f32?width=4096&height=4096');
  assert.deepEqual([status, JSON.parse(body).code], [503, 'out_of_memory']);
  assert.equal((await request(server, '/noise/1.f32')).status, 200);
  assert.equal(await server.stop(), 0);
});

test('slow senders, idlers and readers that stall are dropped', async () => {
  const server = await serve(['--request-timeout-s', '1', '--idle-timeout-s', '2']);
  const [dripper, idler, staller] = await Promise.all([connect(server), connect(server), connect(server)]);
  dripper.write('GET /seed/1 HTTP/1.1\r\nX: ');
  const drip = setInterval(() => dripper.write('x'), 100);
  staller.pause().write('GET /noise/1.f32?width=2048&height=2048&octaves=1 HTTP/1.1\r\nHost: a\r\n\r\n');
  await Promise.all([dripper.received, idler.received]);
  clearInterval(drip);
  await eventually(async () => (await metric(server, 'connections')) === 1);
  assert.ok((await staller.resume().received).length < 2048 * 2048 * 4);
  assert.equal(await server.stop(), 0);
});

const OTHER_CLIENT = { localAddress: '127.0.0.2' };

test("one client's unread replies leave memory for the others", async () => {
  const server = await serve(['--memory-mb', '160', '--cache-mb', '1', '--workers', '1']);
  const large = (seed) => `/noise/${seed}.f32?width=2048&height=2048&octaves=1`;
  const stallers = await Promise.all(Array.from({ length: 12 }, () => connect(server)));
  stallers.forEach((socket, seed) => socket.pause().write(`GET ${large(seed)} HTTP/1.1\r\nHost: a\r\n\r\n`));
  await eventually(async () => (await request(server, `/seed/${Date.now()}`)).status === 503);
  assert.equal((await request(server, large(99), OTHER_CLIENT)).status, 200);
  for (const socket of stallers) socket.destroy();
  await eventually(async () => (await request(server, large(100))).status === 200);
  assert.equal(await server.stop(), 0);
});

test('one client cannot take the last connections', async () => {
  const server = await serve(['--max-connections', '64', '--threads', '1']);
  const sockets = [];
  for (let i = 0; i < 70; i++) sockets.push(await connect(server));
  await sockets.at(-1).received;
  assert.equal((await request(server, '/healthz', OTHER_CLIENT)).status, 200);
  assert.equal(sockets.filter((socket) => !socket.destroyed).length, 60);
  for (const socket of sockets) socket.destroy();
  assert.equal(await server.stop(), 0);
});

test('SIGTERM turns /readyz off, finishes accepted work and exits with 0', async () => {
  const server = await serve(['--drain-s', '1', '--workers', '1']);
  assert.equal((await request(server, '/readyz')).status, 200);
  const accepted = [1, 2, 3].map((seed) => request(server, slow(seed)));
  const stopped = server.stop();
  await eventually(async () => (await request(server, '/readyz')).status === 503);
  assert.equal((await request(server, '/healthz')).status, 200);
  assert.deepEqual((await Promise.all(accepted))[2].body, get(slow(3)));
  assert.equal(await stopped, 0);
});

test('work still queued when the server stops is answered', async () => {
  const server = await serve(['--workers', '1']);
  const accepted = [1, 2, 3, 4, 5, 6].map((seed) => request(server, slow(seed)));
  const done = 'requests_total{route="/galaxy/{seed}",status="200"}';
  await eventually(async () => (await metric(server, done)) + (await metric(server, 'jobs_running')) + (await metric(server, 'jobs_waiting')) >= 6);
  assert.equal(await server.stop(), 0);
  for (const { status } of await Promise.all(accepted)) assert.equal(status, 200);
});

test("a client's text stays one field of the access log, and only proxies name clients", async () => {
  const server = await serve(['--access-log', '--trusted-proxies', '127.0.0.2']);
  const socket = await connect(server);
  socket.write(Buffer.from('GET /seed/"}\\\x1b\xff%0a HTTP/1.1\r\nHost: a\r\nConnection: close\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n', 'latin1'));
  await socket.received;
  await request(server, '/seed/1', { localAddress: '127.0.0.2', headers: { 'X-Forwarded-For': '192.0.2.1' } });
  assert.equal(await server.stop(), 0);
  const lines = server.stdout.trim().split('\n').map((line) => JSON.parse(line));
  assert.deepEqual(lines.map(({ client, target }) => [client, target]).sort(), [['127.0.0.1', '/seed/"}\\%1B%FF%0a'], ['192.0.2.1', '/seed/1']]);
});

test('stopping under load cuts no answer short', async () => {
  const server = await serve();
  let next = 0;
  const cut = [];
  const clients = Array.from({ length: 4 }, async () => {
    while (next < 2000) {
      const answer = await request(server, `/noise/${next++}.f32?width=1024&height=1024`).catch((error) => error);
      if (answer.message === 'aborted') cut.push(answer);
      if (answer.status !== 200) return;
    }
  });
  await eventually(() => next > 10);
  assert.equal(await server.stop(), 0);
  await Promise.all(clients);
  assert.deepEqual(cut, []);
});

test('work whose client has gone is not done, and half a request holds nothing', async () => {
  const server = await serve(['--workers', '1', '--request-timeout-s', '600']);
  for (let seed = 0; seed < 40; seed++) {
    const socket = await connect(server);
    socket.end(`GET ${slow(seed)} HTTP/1.1\r\nHost: a\r\n${seed % 2 ? '\r\n' : ''}`, () => socket.destroy());
  }
  await eventually(async () => (await metric(server, 'connections')) === 1);
  assert.ok((await metric(server, 'requests_total{route="/galaxy/{seed}",status="200"}')) < 20);
  assert.equal(await server.stop(), 0);
});

test('an access log that nobody reads loses lines, counts them, and stops nothing', async () => {
  const server = await serve(['--access-log']);
  server.child.stdout.pause();
  const agent = new http.Agent({ keepAlive: true });
  for (let i = 0; i < 1000; i++) assert.equal((await request(server, '/seed/1?_='.padEnd(2000, 'x'), { agent })).status, 200);
  agent.destroy();
  assert.ok((await metric(server, 'access_log_dropped_total')) > 0);
  server.child.kill('SIGTERM');
  assert.deepEqual(await once(server.child, 'exit'), [0, null]);
  server.child.stdout.destroy();
});

test('SIGHUP drains as SIGTERM does', async () => {
  const server = await serve(['--drain-s', '1']);
  server.child.kill('SIGHUP');
  await eventually(async () => (await request(server, '/readyz')).status === 503);
  assert.deepEqual(await once(server.child, 'exit'), [0, null]);
});

test('metrics are hidden from other origins and from what a proxy forwards, unless metrics_from says', async () => {
  const forwarded = (client) => ({ headers: { 'X-Forwarded-For': client } });
  const status = async (server, options) => (await request(server, '/metrics', options)).status;
  const plain = await serve();
  const direct = await request(plain, '/metrics');
  assert.deepEqual([direct.status, direct.headers['access-control-allow-origin']], [200, undefined]);
  assert.equal(await status(plain, forwarded('192.0.2.1')), 404);
  assert.equal(await status(plain, { headers: { Forwarded: 'for=192.0.2.1' } }), 404);
  assert.equal(await plain.stop(), 0);

  const chosen = await serve(['--metrics-from', '127.0.0.2,192.0.2.0/24', '--trusted-proxies', '127.0.0.1']);
  const asked = [{}, OTHER_CLIENT, forwarded('192.0.2.1'), forwarded('198.51.100.1')];
  assert.deepEqual(await Promise.all(asked.map((options) => status(chosen, options))), [404, 200, 200, 404]);
  assert.equal(await chosen.stop(), 0);
});

test('a map with the name of a built-in shape stops start-up', async () => {
  const maps = scratch();
  copyFileSync('config/maps/heart.png', join(maps, 'Spiral.png'));
  assert.throws(() => get('/seed/1', '--maps', maps), /Spiral.png: 'spiral' is a built-in shape/);
});

test('a large picture has the same bytes however many threads share it', async () => {
  const urls = ['/sky/3.png?width=1100&height=700', '/sky/3/skybox.jpg?size=130', '/galaxy/3.jpg?width=1100&height=700'];
  const server = await serve(['--workers', '4', '--cache-mb', '0']);
  const alone = urls.map((url) => get(url, '--threads', '1'));
  for (const [i, url] of urls.entries()) {
    assert.ok(get(url, '--threads', '4').equals(alone[i]), url);
    assert.ok((await request(server, url)).body.equals(alone[i]), url);
  }
  const together = await Promise.all(urls.map((url) => request(server, url)));
  assert.ok(together.every(({ body }, i) => body.equals(alone[i])));
  assert.equal(await server.stop(), 0);
});
