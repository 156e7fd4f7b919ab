// The npm package that `make wasm` packs must answer as the server does, in Node and in Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import * as vite from 'vite';
import webpack from 'webpack';
import { binary, get, getJson, scratch, serve } from '../harness.mjs';
import { launch } from './browser.mjs';

const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: 'utf8' });
execFileSync('make', ['-s', 'wasm'], { env: { ...process.env, MAKEFLAGS: undefined, MAKELEVEL: undefined } });
const app = scratch();
const version = run('.', binary, '--version').trim().split(' ')[1];
writeFileSync(join(app, 'package.json'), '{"type": "module"}');
writeFileSync(join(app, 'uses.js'), "export * from 'worldseed';");
run(app, 'npm', 'install', '--offline', '--no-audit', '--no-fund', resolve(`build/worldseed-${version}.tgz`));
const { load, Problem } = await import(join(app, 'uses.js'));
const world = await load();

const server = await serve();
after(() => server.stop());
const bytes = async (response) => Buffer.from(await response.arrayBuffer());
const pixels = (png) => PNG.sync.read(png).data;

test("every example in the catalogue gives the server's bytes, and get gives its pixels", async () => {
  const examples = getJson('/catalog').routes.flatMap((route) => route.examples).filter((url) => !url.startsWith('/daily/'));
  assert.ok(examples.length > 150);
  for (const url of [...examples, '/catalog', '/openapi.json']) {
    const [ours, theirs] = [await world.fetch(server.url + url), await fetch(server.url + url)];
    const wanted = await bytes(theirs);
    assert.ok((await bytes(ours)).equals(wanted), url);
    for (const name of ['Content-Type', 'World-Revision']) assert.equal(ours.headers.get(name), theirs.headers.get(name), url);
    if (theirs.headers.get('Content-Type') !== 'image/png') continue;
    const [picture, png] = [world.get(url), PNG.sync.read(wanted, { skipRescale: true })];
    assert.deepEqual([picture.width, picture.height], [png.width, png.height], url);
    if (png.depth === 16) assert.ok(picture.grey16.every((sample, i) => sample === png.data[4 * i]), url);
    else assert.ok(png.data.equals(Buffer.from(picture.pixels.buffer)), url);
  }
});

test('packs, maps and posted pictures work as on the server', async () => {
  const [pack, map] = [readFileSync('config/packs/tea-road.json'), readFileSync('config/maps/heart.png')];
  const added = [pack, String(pack), JSON.parse(pack)].map((form, i) => world.addPack(['tea-road', 'b', 'c'][i], form).digest);
  assert.deepEqual(added, Array(3).fill(added[0]));
  world.addMap('heart', map);
  const url = '/galaxy/42/sector/4/7?pack=tea-road&shape=heart';
  assert.deepEqual(world.get(url), getJson(url, '--packs', 'config/packs', '--maps', 'config/maps'));
  const posted = get('/galaxy/1', '--picture', 'config/maps/heart.png');
  assert.deepEqual(world.post('/galaxy/1', map), JSON.parse(posted));
  assert.deepEqual(await bytes(await world.fetch('/galaxy/1', { method: 'POST', body: map })), posted);
  assert.throws(() => world.addPack('wrong', { colours: 1 }), ({ status, mistakes }) => status === 400 && mistakes.length === 1);
  assert.throws(() => world.addMap('text', 'not bytes'), TypeError);
});

test('damaged pictures are refused without using up the stack', () => {
  const cut = readFileSync('config/maps/heart.png').subarray(0, 40);
  for (let i = 0; i < 10000; i++) assert.throws(() => world.post('/galaxy/1', cut), { status: 415 });
  assert.deepEqual(world.get('/seed/1'), getJson('/seed/1'));
});

test('get gives each format ready to use', () => {
  assert.deepEqual(world.get('/galaxy/42/sector/0/0'), getJson('/galaxy/42/sector/0/0'));
  assert.equal(world.get('/elite/1.csv'), `${get('/elite/1.csv')}`);
  assert.deepEqual(world.get('/ship/1.vox'), new Uint8Array(get('/ship/1.vox')));
});

test('fetch gives PNG files, many at once, even with no memo', async () => {
  const forgetful = await load({ memoMb: 0, wasm: readFileSync(join(app, 'node_modules/worldseed/worldseed.wasm')) });
  const urls = ['/sky/42/3/0/0.png', '/noise/42.png?style=grey16', '/planet/1/tiles/1/0/0.png', '/planet/2/tiles/1/0/0.png'];
  const files = await Promise.all(urls.map(async (url) => bytes(await forgetful.fetch(url))));
  urls.forEach((url, i) => assert.ok(files[i].equals(get(url)), url));
});

test('text seeds and mistakes are read as the server reads them', async () => {
  const seeds = ['007', '-1', 'Andro meda', 'café', 'cafe\u0301', '\u212b', '\u1112\u1161\u11ab', '銀河🚀', 'a\u0323\u0307\u0958',
    '\u3000\u0085x\u00a0', '\u200342\u2028', '\ufeffx', 'x\u200b', ' \u0301', '\u3000', 'é'.repeat(128), 'é'.repeat(129), 'a\0b'];
  const urls = ['/seed/%FF', '/seed/%ED%A0%80', '/seed/%C0%AF', '/seed/%E2%82', '/nothing', '/ship/1.gif', '/seed/1?cuont=1', '/seed/1?revision=9'];
  for (const url of [...urls, ...seeds.map((seed) => `/seed/${encodeURIComponent(seed)}`)]) {
    const [ours, theirs] = [await world.fetch(url), await fetch(server.url + url)];
    assert.deepEqual([ours.status, await ours.text()], [theirs.status, await theirs.text()], url);
  }
  assert.deepEqual(world.get('/seed/cafe\u0301'), getJson('/seed/caf%C3%A9'));
  assert.throws(() => world.get('/seed/a\0b'), Problem);
  assert.throws(() => world.get('/seed/1?cuont=1'), { name: 'Problem', status: 400, code: 'bad_parameter', message: /Did you mean 'count'/ });
  await assert.rejects(load({ memoMb: -1 }), /memoMb is -1/);
});

test('the declarations follow the extension', () => {
  writeFileSync(join(app, 'typed.ts'), `
    import { load } from 'worldseed';
    const world = await load();
    const { pixels, width, height } = world.get(\`/sky/\${42}.png?width=64\`);
    new ImageData(pixels, width, height);
    world.get('/elite/1.csv').split(',');
    // @ts-expect-error A GLB is a promise.
    world.get('/ship/1.glb').byteLength;`);
  run(app, resolve('tests/node_modules/.bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts');
});

test('a browser gets the same JSON, pixels and files from a static host', async (t) => {
  const host = createServer((request, response) => {
    const name = /^\/\w+\.(js|wasm)$/.exec(request.url)?.[0];
    response.setHeader('Content-Type', name ? 'text/javascript' : 'text/html');
    response.end(name ? readFileSync(join(app, 'node_modules/worldseed', name)) : '');
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const browser = await launch();
  t.after(() => browser.close().then(() => host.close()));
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${host.address().port}/`);
  const [json, tile] = ['/galaxy/cafe\u0301/sector/0/0', '/galaxy/42/tiles/3/4/3.png'];
  const found = await page.evaluate(async ([json, tile]) => {
    const world = await (await import('/index.js')).load();
    const files = [world.get(tile).pixels, await world.get('/ship/1.glb')];
    const decoded = await createImageBitmap(await (await world.fetch(tile)).blob());
    const [pixels, glb] = files.map((file) => btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join('')));
    return { sector: world.get(json), pixels, glb, width: decoded.width };
  }, [json, tile]);
  assert.deepEqual(found.sector, getJson(json));
  assert.ok(Buffer.from(found.pixels, 'base64').equals(pixels(get(tile))));
  assert.ok(Buffer.from(found.glb, 'base64').equals(get('/ship/1.glb')));
  assert.equal(found.width, 256);
});

test('webpack and Vite bundle it with no settings, and it runs on a file: page', async (t) => {
  writeFileSync(join(app, 'game.js'), `
    import { load } from 'worldseed';
    load().then((world) => world.get('/ship/1').name, String).then((text) => (document.title = text));`);
  writeFileSync(join(app, 'index.html'), '<script type="module" src="./game.js"></script>');
  writeFileSync(join(app, 'webpack.html'), '<script src="dist/main.js"></script>');
  const { compilation } = await promisify(webpack)({ context: app, entry: './game.js', mode: 'development', output: { path: join(app, 'dist') } });
  assert.deepEqual(compilation.errors, []);
  await vite.build({ root: app, base: './', logLevel: 'error', build: { outDir: 'vite', minify: false } });
  const development = await vite.createServer({ root: app, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  await development.listen();
  // The flag lets a file: page import modules, as Electron does.
  const browser = await launch('--allow-file-access-from-files');
  t.after(() => Promise.all([browser.close(), development.close()]));
  const files = ['webpack.html', 'vite/index.html'].map((name) => pathToFileURL(join(app, name)).href);
  for (const url of [development.resolvedUrls.local[0], ...files]) {
    const page = await browser.newPage();
    await page.goto(url);
    await page.waitForFunction('document.title', null, { timeout: 120000 });
    assert.equal(await page.title(), getJson('/ship/1').name, url);
  }
});
