// docker/nginx.conf itself, with only its addresses and folders changed, before three processes.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { eventually, freePort, metric, request } from '../client.mjs';
import { scratch, serve } from '../harness.mjs';

const replicas = await Promise.all([serve(), serve(), serve()]);
const reference = await serve();
const front = { port: await freePort() };
const folder = scratch();
chmodSync(folder, 0o777);
const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ');
writeFileSync(
  join(folder, 'nginx.conf'),
  readFileSync('docker/nginx.conf', 'utf8')
    .replace(/worldseed(\d):8080/g, (_, n) => `127.0.0.1:${replicas[n - 1].port}`)
    .replace('listen 8080', `listen 127.0.0.1:${front.port}`)
    .replace('/var/cache/nginx', folder)
    .replace('http {', `daemon off; pid nginx.pid; http { ${temporary}`),
);
const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
await eventually(() => request(front, '/healthz').catch(() => false));
after(() => Promise.all([nginx.kill() && once(nginx, 'exit'), ...[reference, ...replicas].map((server) => server.stop())]));

const served = (route) => Promise.all(replicas.map((server) => metric(server, `requests_total{route="${route}",status="200"}`)));

test("one planet goes to one replica, one galaxy's sectors to all, and repeats to none", async () => {
  for (let i = 0; i < 120; i++) {
    await request(front, `/planet/9/at?cells=1000&lat=${i % 60}&lon=0`);
    await request(front, `/galaxy/9/sector/${i % 60}/0`);
  }
  assert.deepEqual((await served('/planet/{seed}/at')).sort(), [0, 0, 60]);
  const sectors = await served('/galaxy/{seed}/sector/{x}/{y}');
  assert.ok(sectors.every((count) => count > 0) && sectors[0] + sectors[1] + sectors[2] === 60, String(sectors));
});

test('every spelling of Accept-Encoding shares one of two cached copies', async () => {
  for (const spelling of ['gzip', 'gzip, br', 'br, gzip', 'gzip, deflate, br, zstd', 'br', 'identity', 'gzip;q=0']) {
    const { headers } = await request(front, '/elite/1', { headers: { 'Accept-Encoding': spelling } });
    assert.equal(headers['content-encoding'], /gzip(?!;)/.test(spelling) ? 'gzip' : undefined);
    assert.equal(headers.vary, 'Accept-Encoding');
  }
  assert.equal((await served('/elite/{galaxy}')).reduce((sum, count) => sum + count), 2);
});

test('an encoded slash reaches the replica, and /metrics does not', async () => {
  assert.deepEqual((await request(front, '/seed/a%2Fb')).body, (await request(reference, '/seed/a%2Fb')).body);
  assert.equal((await request(front, '/metrics')).status, 404);
});

test('no request fails or differs while one replica is killed and each is restarted', async () => {
  let next = 0;
  let running = true;
  const clients = Promise.all(Array.from({ length: 8 }, async () => {
    while (running && next < 50000) {
      const path = next++ % 3 ? `/galaxy/1/sector/${next}/0` : `/ship/${next}.glb`;
      const [answer, expected] = await Promise.all([request(front, path), request(reference, path)]);
      assert.equal(answer.status, 200, path);
      assert.ok(answer.body.equals(expected.body), path);
    }
  }));
  const more = (from = next) => Promise.race([clients, eventually(() => next > from + 150)]);
  for (const [index, signal] of [[0, 'SIGKILL'], [0, 'SIGTERM'], [1, 'SIGTERM'], [2, 'SIGTERM']]) {
    await more();
    replicas[index].child.kill(signal);
    await once(replicas[index].child, 'close');
    await more();
    replicas[index] = await serve(['--port', String(replicas[index].port)]);
  }
  await more();
  running = false;
  await clients;
  assert.ok((await served('/ship/{seed}')).every((count) => count > 0));
});

test('promtool accepts the metrics', async () => {
  const { body } = await request(reference, '/metrics');
  assert.match(String(body), /worldseed_request_duration_seconds_bucket\{route="\/ship\/\{seed\}"/);
  execFileSync('promtool', ['check', 'metrics'], { input: body });
});
