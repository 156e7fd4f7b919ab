// make bench: every target as a ratio from one run, worst first, then every route three ways.
// Usage: node run.mjs BUILD [WORD], where WORD keeps the rows whose name holds it.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import http from 'node:http';
import { cpus } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { request } from '../e2e/client.mjs';
import { binary, getJson, secretEnv, serve } from '../e2e/harness.mjs';
import { cpuMs, fill, load, median, pin, residentMb, startNginx } from './load.mjs';

const ROUNDS = 5;
const [build, word = ''] = process.argv.slice(2);
Object.assign(process.env, secretEnv);
const wanted = (name) => name.toLowerCase().includes(word.toLowerCase());
const lines = (text) => text.split('\n').filter((line) => line && !line.startsWith('#')).map((line) => line.split('\t'));
const verdicts = [];
const judge = (name, value, relation, target, unit) => verdicts.push({ name, value: Number(value), relation, target: Number(target), unit });

function throughDispatch(template) {
  const [ms, libraryMs, y, megabytes, bytes] = lines(execFileSync(`${build}/bench`, ['tsv', template], { encoding: 'utf8', stdio: 'pipe' }))[0].map(Number);
  return { ms, libraryMs, y, megabytes, bytes };
}

async function throughHttp(server, template, expectedMs) {
  const agent = new http.Agent({ keepAlive: true });
  const count = Math.max(1, Math.min(40, Math.round(20 / expectedMs)));
  const times = [];
  await request(server, fill(template), { agent });
  for (let round = 0; round < (expectedMs > 200 ? 1 : ROUNDS); round++) {
    const before = cpuMs(server.child.pid);
    const answers = await Promise.all(Array.from({ length: count }, () => request(server, fill(template), { agent })));
    const failed = answers.find(({ status }) => status !== 200);
    if (failed) throw new Error(`${template}: ${failed.body}`);
    times.push((cpuMs(server.child.pid) - before) / count);
  }
  agent.destroy();
  return median(times);
}

function throughCommand(template, expectedMs) {
  return median(Array.from({ length: expectedMs > 50 ? 1 : 3 }, () => {
    const began = performance.now();
    spawnSync(binary, ['get', fill(template)], { stdio: 'ignore' });
    return performance.now() - began;
  }));
}

/** Our CPU for a request over nginx's for a file of our mean size, in interleaved rounds. */
async function againstNginx(server, nginx, template, gzip) {
  const samples = await Promise.all(Array.from({ length: 100 }, () => request(server, fill(template))));
  const mean = samples.reduce((sum, { body }) => sum + body.length, 0) / samples.length;
  const file = nginx.publish(samples.map(({ body }) => body).sort((a, b) => Math.abs(a.length - mean) - Math.abs(b.length - mean))[0]);
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    // A new server for each round, so that no URL has been asked before.
    const fresh = await serve(['--threads', '1']);
    pin(fresh.child.pid, '0');
    ratios.push((await load(fresh, template, { gzip })).ms / (await load(nginx, file, { gzip })).ms);
    await fresh.stop();
  }
  return median(ratios);
}

/** One client that pauses for a millisecond after each answer, and so leaves the cores some time. */
async function steadyP99Ms(server, url, seconds) {
  const agent = new http.Agent({ keepAlive: true });
  const waits = [];
  for (const until = Date.now() + seconds * 1000; Date.now() < until; await pause(1)) {
    const began = performance.now();
    await request(server, url, { agent });
    waits.push(performance.now() - began);
  }
  agent.destroy();
  return waits.sort((a, b) => a - b)[Math.floor(waits.length * 0.99)];
}

async function measureServer(y) {
  const starts = [];
  for (let round = 0; round < ROUNDS; round++) {
    const began = performance.now();
    const fresh = await serve(['--config', 'config/worldseed.json']);
    await request(fresh, '/galaxy/42/sector/0/0');
    starts.push([performance.now() - began, residentMb(fresh.child.pid)]);
    await fresh.stop();
  }
  judge('Start-up, to the first sector', median(starts.map(([ms]) => ms)) / y, '<=', 10, 'Y');
  judge('Idle memory', median(starts.map(([, megabytes]) => megabytes)), '<=', 15, 'MB');

  const [one, two] = await Promise.all([serve(['--threads', '1']), serve(['--threads', '2'])]);
  const costly = (server, seconds) => load(server, '/planet/{n}.png', { connections: 8, seconds, paths: 5000, cores: '0,1' });
  const gains = [];
  for (let round = 0; round < 3; round++) gains.push((await costly(two, 3)).requests / (await costly(one, 3)).requests);
  judge('Two threads against one, on planets', median(gains), '>=', 1.8, 'x');
  const cached = '/galaxy/42/sector/700/0';
  const [, flood] = await Promise.all([costly(two, 5), load(two, cached, { connections: 8, seconds: 4, cores: '0,1' })]);
  judge('Cached p99 while every worker is busy, under a flood of cached requests', flood.p99Ms, '<=', 2, 'ms');
  const [, steady] = await Promise.all([costly(two, 6), steadyP99Ms(two, cached, 5)]);
  judge('Cached p99 while every worker is busy, for a steady client', steady, '<=', 2, 'ms');
  await Promise.all([one.stop(), two.stop()]);
}

function runExtras() {
  for (const file of readdirSync('tests/bench/extra').filter(wanted)) {
    const [program, ...rest] = file.endsWith('.c') ? [`${build}/bench-extra/${file.slice(0, -2)}`] : ['node', `tests/bench/extra/${file}`];
    for (const row of lines(execFileSync(program, rest, { encoding: 'utf8' }))) judge(...row);
  }
}

/** One example of each route and format, on a fresh seed where the example allows one. */
function exampleRows() {
  return getJson('/catalog').routes.flatMap((route) =>
    route.formats.map((format) => {
      const example = route.examples.find((url) => (/\.(\w+)$/.exec(url.split('?')[0])?.[1] ?? route.formats[0]) === format);
      const fresh = route.path.includes('{seed}') ? example.replace(/^(\/\w+\/)[^/.?]+/, '$1{n}') : example;
      return [`${route.path} as ${format}`, fresh, '-', example];
    }),
  );
}

const server = await serve(['--threads', '1'], secretEnv);
const uncached = await serve(['--threads', '1', '--cache-mb', '0'], secretEnv);
const nginx = await startNginx();
pin(server.child.pid, '0');
const rows = readdirSync('tests/bench/rows').flatMap((file) => lines(readFileSync(`tests/bench/rows/${file}`, 'utf8')));
const measured = new Map();
for (const [name, fresh, target, example] of [...rows, ...exampleRows()].filter(([name]) => wanted(name))) {
  process.stderr.write(`${name}\x1b[K\r`);
  let template = fresh;
  let result;
  try {
    result = throughDispatch(template);
    result.httpMs = await throughHttp(example || !template.includes('{n}') ? uncached : server, template, result.ms);
  } catch (error) {
    // An id or a name in an example may exist only in that example's world.
    if (!example) throw error;
    result = throughDispatch((template = example));
    result.httpMs = await throughHttp(uncached, template, result.ms);
  }
  measured.set(name, { ...result, commandMs: throughCommand(template, result.ms) });
  const [, limit, unit, other] = /^([\d.]+) (\w) ?(.*)$/.exec(target) ?? [];
  if (unit === 'Y') judge(name, result.httpMs / result.y, '<=', limit, 'Y');
  if (unit === 'N') judge(name, await againstNginx(server, nginx, template, false), '<=', limit, 'N');
  if (unit === 'N' && !template.includes('.png')) judge(`${name}, gzipped`, await againstNginx(server, nginx, template, true), '<=', limit, 'N at gzip 1');
  if (unit === 'x' && measured.has(other)) {
    const small = measured.get(other);
    judge(`${name}: time`, result.ms / result.y / (small.ms / small.y), '<=', limit, 'x');
    judge(`${name}: memory`, result.megabytes / small.megabytes, '<=', 11, 'x');
  }
}
await Promise.all([server.stop(), uncached.stop(), nginx.stop()]);
const y = throughDispatch('/seed/1').y;
if (wanted('server')) await measureServer(y);
runExtras();

const show = (value) => String(Number(value.toPrecision(3))).padStart(9);
const badness = ({ value, relation, target }) => (relation === '<=' ? value / target : target / value);
console.log(`\n${cpus()[0].model}; Y is ${y.toFixed(2)} ms. Targets, worst first:\n`);
for (const verdict of verdicts.sort((a, b) => badness(b) - badness(a))) {
  const { name, value, relation, target, unit } = verdict;
  console.log(`${badness(verdict) > 1 ? 'MISS' : 'met '} ${show(value)} ${`${relation} ${target} ${unit}`.padEnd(24)} ${name}`);
}
console.log('\nIn Y: CPU through HTTP, wall time of the command, CPU of the library before encoding.\n');
console.log('     HTTP   command   library     bytes');
for (const [name, row] of [...measured].sort(([, a], [, b]) => b.httpMs - a.httpMs)) {
  console.log(`${[row.httpMs / row.y, row.commandMs / row.y, row.libraryMs / row.y, row.bytes].map(show).join(' ')}  ${name}`);
}
