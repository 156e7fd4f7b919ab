// Installs each package of `make bindings` and `make wasm` outside the checkout, runs its example, and
// holds its answers to the server's.
//
// Each `answers` program adds tea-road.json and heart.png, then reads "METHOD URL" lines from
// requests.txt. For each it prints a line "STATUS REVISION SIZE TYPE", and then the body.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { get, getJson, scratch, serve } from '../harness.mjs';
import { buildDotnet, run, runForBytes } from '../tools/programs.mjs';

const python = process.env.PYTHON;
const platforms = process.env.PLATFORMS.split(' ');
const { version, routes } = getJson('/catalog');
const packaged = (name) => resolve('build/packages', name);

const picture = 'config/maps/heart.png';
const pack = 'config/packs/tea-road.json';
const examples = routes.flatMap((route) => route.examples).filter((url) => !url.startsWith('/daily/'));
const withPack = routes
  .filter(({ parameters }) => parameters.some(({ name }) => name === 'pack'))
  .map((route) => route.examples[0])
  .filter((url) => examples.includes(url) && !url.includes('pack='))
  .map((url) => `${url}${url.includes('?') ? '&' : '?'}pack=tea-road`);
const requests = [
  ...[...examples, ...withPack, '/galaxy/1/sector/0/0?shape=heart', '/seed/cafe\u0301', '/seed/1?cuont=1', '/nothing'].map((url) => ['GET', url]),
  ['POST', '/points/1?count=50'],
];

// An engine writes absolute URLs, as in a TileJSON, from the root, so the server's origin is left out.
const server = await serve(['--packs', 'config/packs', '--maps', 'config/maps']);
after(server.stop);
const withoutOrigin = (body) => (body.includes(server.url) ? Buffer.from(`${body}`.replaceAll(server.url, '')) : body);
const wanted = [];
for (const [method, url] of requests) {
  const response = await fetch(server.url + url, { method, body: method === 'POST' ? readFileSync(picture) : null });
  const head = [response.status, response.headers.get('World-Revision') ?? 0, response.headers.get('Content-Type')].join(' ');
  wanted.push({ head, body: withoutOrigin(Buffer.from(await response.arrayBuffer())) });
}

/** A new folder with the requests, their files, and copies of these. */
function folderWith(...files) {
  const folder = scratch();
  writeFileSync(join(folder, 'requests.txt'), requests.map((words) => `${words.join(' ')}\n`).join(''));
  for (const file of [pack, picture, ...files]) copyFileSync(file, join(folder, basename(file)));
  return folder;
}

async function assertAnswers(folder, ...command) {
  let rest = await runForBytes(folder, ...command);
  requests.forEach(([, url], i) => {
    const start = rest.indexOf('\n') + 1;
    const [status, revision, size, ...type] = `${rest.subarray(0, start - 1)}`.split(' ');
    assert.equal([status, revision, ...type].join(' '), wanted[i].head, url);
    assert.ok(withoutOrigin(rest.subarray(start, start + Number(size))).equals(wanted[i].body), url);
    rest = rest.subarray(start + Number(size));
  });
  assert.equal(rest.length, 0);
}

const start = get('/galaxy/42/start');
const heights = new Uint16Array(new Uint8Array(get('/planet/42/map/height.r16?width=256')).buffer);
const csharpExample = 'src/bindings/csharp/example/Example.cs';
const csharpPrints = `${start}The middle of the map is at ${(heights[64 * 256 + 128] >> 1) - 16384} m\n`;

test('the requests are many, and the server refuses only those that are wrong', () => {
  assert.ok(examples.length > 150 && withPack.length > 10);
  assert.deepEqual(requests.filter((_, i) => !wanted[i].head.startsWith('200')).map(([, url]) => url), ['/seed/1?cuont=1', '/nothing']);
});

test('C, with the library that needs only the C library', async () => {
  const folder = folderWith('tests/e2e/bindings/answers.c', 'build/standalone/libworldseed.so');
  const dynamic = await run(folder, 'objdump', '-p', 'libworldseed.so');
  for (const [, name] of dynamic.matchAll(/NEEDED +(\S+)/g)) assert.match(name, /^(libc|libm|ld-linux.*)\.so/);
  await run(folder, 'ln', '-s', 'libworldseed.so', /SONAME +(\S+)/.exec(dynamic)[1]);
  await run(folder, 'cc', `-I${resolve('include')}`, 'answers.c', 'libworldseed.so', `-Wl,-rpath,${folder}`, '-o', 'answers');
  await assertAnswers(folder, './answers');
});

test('Python, from the wheel', async () => {
  const folder = folderWith('tests/e2e/bindings/answers.py', 'tests/e2e/bindings/test_wheel.py', 'src/bindings/python/example.py');
  await run(folder, python, '-m', 'pip', 'install', '--no-index', '--target', '.', packaged(`worldseed-${version}-py3-none-linux_x86_64.whl`));
  assert.ok(existsSync(join(folder, 'worldseed/py.typed')));
  const [name, highest] = (await run(folder, python, 'example.py')).split('\n');
  assert.equal(name, JSON.parse(start).full_name);
  assert.ok(Math.abs(/\(128, 256\) samples is at (\d+) m/.exec(highest)[1] - (Math.max(...heights) / 2 - 16384)) <= 0.5);
  await run(folder, python, 'test_wheel.py');
  await assertAnswers(folder, python, 'answers.py');
});

test('C# on .NET, from the NuGet package, with the library and over HTTP', async () => {
  const reference = `<PackageReference Include="Worldseed" Version="${version}"/>`;
  const [example, answers] = [csharpExample, 'tests/e2e/bindings/Answers.cs'].map((file) => folderWith(file, packaged(`Worldseed.${version}.nupkg`)));
  const [exampleApp, answersApp] = [await buildDotnet(example, reference), await buildDotnet(answers, reference)];
  for (const source of [[], [server.url]]) {
    assert.equal(await run(example, 'dotnet', exampleApp, ...source), csharpPrints);
    await assertAnswers(answers, 'dotnet', answersApp, ...source);
  }
});

test('C# on Mono, from the Unity package, with the library and over HTTP', async () => {
  const folder = folderWith(csharpExample, 'tests/e2e/bindings/Answers.cs');
  await run(folder, 'tar', '-xf', packaged(`com.worldseed.engine-${version}.tgz`));
  const assets = readdirSync(join(folder, 'package'), { recursive: true }).filter((name) => !name.endsWith('.meta'));
  const guids = assets.map((name) => /^guid: ([0-9a-f]{32})$/m.exec(readFileSync(join(folder, 'package', `${name}.meta`), 'utf8'))[1]);
  assert.equal(new Set(guids).size, assets.length);

  copyFileSync(join(folder, 'package/Plugins/libworldseed.so'), join(folder, 'libworldseed.so'));
  for (const program of ['Example.cs', 'Answers.cs']) await run(folder, 'mcs', '-warnaserror', '-r:System.Net.Http', program, '-recurse:package/Runtime/*.cs');
  for (const source of [[], [server.url]]) {
    assert.equal(await run(folder, 'mono', 'Example.exe', ...source), csharpPrints);
    await assertAnswers(folder, 'mono', 'Answers.exe', ...source);
  }
});

test('Node, from the npm package', async () => {
  const folder = folderWith('tests/e2e/bindings/answers.mjs');
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--offline', '--no-audit', '--no-fund', resolve(`build/worldseed-${version}.tgz`));
  await assertAnswers(folder, process.execPath, 'answers.mjs');
});

test('the archives that no test can run have their files where the tools look', async () => {
  const list = (name) => run('.', python, '-m', 'zipfile', '-l', packaged(name));
  assert.match(await list(`worldseed-godot-${version}.zip`), /^addons\/worldseed\/worldseed\.gd /m);
  if (!platforms.includes('windows')) return;
  assert.match(await list(`worldseed-${version}-py3-none-win_amd64.whl`), /^worldseed\/worldseed\.dll /m);
  assert.match(await list(`Worldseed.${version}.nupkg`), /^runtimes\/win-x64\/native\/worldseed\.dll /m);
  assert.match(await run('.', 'tar', '-tf', packaged(`com.worldseed.engine-${version}.tgz`)), /^package\/Plugins\/worldseed\.dll\.meta$/m);
});
