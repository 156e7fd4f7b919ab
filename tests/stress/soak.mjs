// A mixed load on a server sized for a 512 MB container, beside 10,000 idle connections, with
// players descending on fresh planets and clients that send malformed and over-long requests.
// Every answer must have the right bytes or be a 503, and memory must level off. SOAK_S sets the length.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import http from 'node:http';
import { fill, median, residentMb } from '../bench/load.mjs';
import { connect, metric, request } from '../e2e/client.mjs';
import { get, getJson, secretEnv, serve } from '../e2e/harness.mjs';
import { tileOver, tilesOver } from '../support/requests.mjs';

const CONTAINER_MB = 512;
const IDLE_CONNECTIONS = 10000;
const seconds = Number(process.env.SOAK_S ?? 600);
const PUBLIC_URL = ['--public-url', 'https://worlds.example'];
const server = await serve([...PUBLIC_URL, '--memory-mb', String(CONTAINER_MB * 0.75), '--idle-timeout-s', '3600'], secretEnv);
const digest = (bytes) => createHash('sha1').update(bytes).digest('hex');
const pick = (list) => list[Math.floor(Math.random() * list.length)];

const examples = getJson('/catalog').routes.flatMap((route) => route.examples).filter((url) => !url.startsWith('/daily'));
const expected = new Map(examples.map((url) => [url, digest(get(url, ...PUBLIC_URL))]));
const fresh = ['/galaxy/{n}/sector/{-900..900}/{0..900}', '/galaxy/{n}/tiles/3/{0..7}/{0..7}.png', '/planet/{0..300}/tiles/2/{0..3}/1.png', '/city/{0..300}', '/sky/{n}/0/0/0.png', '/ship/{n}.glb'];
const largest = ['/island/{n}.glb?size=512', '/galaxy/{n}/stars.csv?count=1000000', '/noise/{n}.f32?width=4096&height=4096', '/planet/{n}?cells=400000', '/sky/{n}.png?width=3840&height=2160'];

const agent = new http.Agent({ keepAlive: true });
const counts = { answered: 0, refused: 0, largest: 0, descents: 0, malformed: 0 };

async function ask(url) {
  const { status, headers, body } = await request(server, url, { agent });
  if (status === 503 && headers['retry-after']) return void counts.refused++;
  assert.equal(status, 200, `${url}: ${body.subarray(0, 300)}`);
  if (expected.has(url)) assert.equal(digest(body), expected.get(url), url);
  counts.answered++;
  return body;
}

/** Asks for the map tiles and the 3D tiles over a town at every level, as a client does when a player flies down to it. */
async function descend() {
  const planet = fill('/planet/{n}');
  const json = async (url) => JSON.parse((await ask(url)) ?? '{}');
  const town = pick((await json(`${planet}?type=temperate`)).settlements ?? []);
  if (!town) return;
  for (const [level, address] of (await tilesOver(planet, 'type=temperate', town, json)).entries()) {
    const { z, x, y } = tileOver(town.lat, town.lon, Math.min(level, 18));
    const paths = [`tiles/${z}/${x}/${y}.jpg`, `tiles/${z}/${x}/${y}.r16`, `3d/${address.join('/')}.glb`];
    await Promise.all(paths.map((path) => ask(`${planet}/${path}?type=temperate`)));
  }
  await Promise.all([ask(town.links.city), ask(town.links.patch.replace('?', '.glb?'))]);
  counts.descents++;
}

const MALFORMED = [
  (size) => `GET /${'x'.repeat(size)} HTTP/1.1\r\nHost: a\r\n\r\n`,
  (size) => `GET http://a?${'a&'.repeat(size / 8)}/seed/1 HTTP/1.1\r\nHost: a\r\n\r\n`,
  (size) => `GET /seed/1 HTTP/1.1\r\nHost: a\r\nConnection: close\r\nCookie: ${'c'.repeat(size)}\r\n\r\n`,
  () => 'GET /seed/1 HTTP/1.1\r\nno colon\r\n\r\n',
  () => 'POST /galaxy/1 HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nnot a size\r\n',
];

async function sendMalformed() {
  const socket = await connect(server);
  const text = pick(MALFORMED)(Number(fill('{15500..16500}')));
  socket.write(text);
  assert.match(String(await socket.received), /^HTTP\/1.1 (200|4\d\d|503) /, `${text.length} bytes: ${text.slice(0, 40)}`);
  counts.malformed++;
}

async function keepAsking(until, next, pauseMs) {
  while (Date.now() < until) {
    await next();
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

const idle = [];
while (idle.length < IDLE_CONNECTIONS) {
  const batch = await Promise.all(Array.from({ length: 200 }, () => connect(server)));
  for (const socket of batch) socket.write('GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n');
  idle.push(...batch);
}
const mix = (until) => [
  ...Array.from({ length: 6 }, () => keepAsking(until, () => ask(pick(examples)), 5)),
  ...Array.from({ length: 6 }, () => keepAsking(until, () => ask(fill(pick(fresh))), 5)),
];
await Promise.all(mix(Date.now() + seconds * 50));
assert.ok((await metric(server, 'connections')) >= IDLE_CONNECTIONS);
assert.ok(idle.every((socket) => !socket.destroyed));
console.log(`${IDLE_CONNECTIONS} idle connections held at ${residentMb(server.child.pid).toFixed(0)} MB.`);
idle.forEach((socket) => socket.destroy());

const until = Date.now() + seconds * 950;
const samples = [];
await Promise.all([
  ...mix(until),
  ...Array.from({ length: 6 }, () => keepAsking(until, async () => (await ask(fill(pick(largest)))) && counts.largest++, 8000)),
  ...Array.from({ length: 8 }, () => keepAsking(until, descend, 500)),
  keepAsking(until, sendMalformed, 10),
  keepAsking(until, () => samples.push(residentMb(server.child.pid)), 250),
]);
const quarter = (n) => median(samples.slice((n * samples.length) / 4, ((n + 1) * samples.length) / 4));
const peak = residentMb(server.child.pid, 'VmHWM');
console.log(counts, `median MB by quarter: ${[0, 1, 2, 3].map((n) => quarter(n).toFixed(0))}; peak ${peak.toFixed(0)}`);
agent.destroy();
assert.equal(await server.stop(), 0);
assert.ok(counts.largest > 0 && counts.descents > 0 && counts.malformed > 0);
assert.ok(peak < CONTAINER_MB);
assert.ok(quarter(3) < quarter(1) * 1.25 + 20);
