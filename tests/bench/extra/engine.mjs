// ws_engine_get against the same request over HTTP, WebAssembly against both, and two cores against one.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import http from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { request } from '../../e2e/client.mjs';
import { binary, get, scratch, serve } from '../../e2e/harness.mjs';
import { cpuMs, fill, median } from '../load.mjs';

const ROUNDS = 9;
const REQUESTS = {
  sector: ['/galaxy/42/sector/{550..1150}/{-300..300}', 2000],
  'galaxy tile': ['/galaxy/{n}/tiles/4/{6..9}/{6..9}.png', 30],
  'galaxy tile as JPEG': ['/galaxy/{n}/tiles/4/{6..9}/{6..9}.jpg', 30],
  'planet tile': ['/planet/42/tiles/7/{0..127}/{32..95}.png', 20],
};

execFileSync('make', ['-s', 'wasm'], { env: { ...process.env, MAKEFLAGS: undefined, MAKELEVEL: undefined } });
const world = await (await import(resolve('build/wasm/package/index.js'))).load();
const server = await serve(['--threads', '1', '--cache-mb', '0']);
const agent = new http.Agent({ keepAlive: true });

const libraryMs = (urls) => Number(execFileSync(join(dirname(binary), 'bench'), ['engine', ...urls]));

const PYTHONPATH = scratch();
cpSync('src/bindings/python/worldseed', join(PYTHONPATH, 'worldseed'), { recursive: true });
cpSync(join(dirname(binary), 'libworldseed.so'), join(PYTHONPATH, 'worldseed/libworldseed.so'));
const pythonRatio = (urls) => Number(execFileSync('python3', ['tests/bench/python_wait.py', server.port, ...urls], { env: { ...process.env, PYTHONPATH } }));

async function serverMs(urls) {
  const before = cpuMs(server.child.pid);
  for (const url of urls) await request(server, url, { agent });
  return cpuMs(server.child.pid) - before;
}

async function wasmMs(urls) {
  const before = process.cpuUsage();
  for (const url of urls) await (await world.fetch(url)).arrayBuffer();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

for (const [name, [template, count]] of Object.entries(REQUESTS)) {
  const rounds = [];
  // The first round fills the memos, and lets V8 compile the module.
  for (let round = 0; round <= ROUNDS; round++) {
    const urls = Array.from({ length: count }, () => fill(template));
    const native = libraryMs(urls);
    rounds.push([native / (await serverMs(urls)), name.includes('tile') && (await wasmMs(urls)) / native]);
  }
  const [library, wasm] = [0, 1].map((column) => median(rounds.slice(1).map((row) => row[column])));
  console.log(`ws_engine_get: ${name}\t${library.toFixed(2)}\t<=\t1\tx HTTP`);
  console.log(`Python's get: ${name}\t${pythonRatio(Array.from({ length: 200 }, () => fill(template))).toFixed(2)}\t<=\t1\tx HTTP`);
  if (wasm) console.log(`WebAssembly's fetch: ${name}\t${wasm.toFixed(2)}\t<=\t3\tx native`);
}
agent.destroy();
await server.stop();

function wallMs(url, threads) {
  const began = performance.now();
  get(url, '--threads', threads);
  return performance.now() - began;
}

for (const [name, kind] of [['sky', 'sky'], ['poster', 'galaxy']]) {
  const urls = Array.from({ length: ROUNDS }, () => fill(`/${kind}/{n}.jpg?width=3840&height=2160`));
  const gain = median(urls.map((url) => wallMs(url, '1') / wallMs(url, '2')));
  console.log(`A 4K ${name} as JPEG, on two cores\t${gain.toFixed(2)}\t>=\t1.6\tx one core`);
}
