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
const pixels = (png, options) => PNG.sync.read(png, options).data;

/** The document and buffers of a GLB, with textures as pixels, since compressors differ. */
function unpack(glb) {
  const start = 28 + glb.readUInt32LE(12);
  const { bufferViews, buffers, ...rest } = JSON.parse(glb.subarray(20, start - 8));
  const views = bufferViews.map(({ byteOffset = 0, byteLength }) => glb.subarray(start + byteOffset).subarray(0, byteLength));
  for (const { bufferView } of rest.images ?? []) views[bufferView] = pixels(views[bufferView]);
  assert.ok(buffers[0].byteLength <= glb.length - start);
  return [rest, views];
}

test("every example in the catalogue gives the server's bytes or pixels", async () => {
  const examples = getJson('/catalog').routes.flatMap((route) => route.examples).filter((url) => !url.startsWith('/daily/'));
  assert.ok(examples.length > 150);
  for (const url of examples) {
    const response = await fetch(server.url + url);
    const [type, wanted] = [response.headers.get('Content-Type'), await bytes(response)];
    if (type === 'image/png') {
      const [picture, png] = [world.get(url), PNG.sync.read(wanted, { skipRescale: true })];
      assert.deepEqual([picture.width, picture.height], [png.width, png.height], url);
      if (png.depth === 16) assert.ok(picture.grey16.every((sample, i) => sample === png.data[4 * i]), url);
      else assert.ok(png.data.equals(Buffer.from(picture.pixels.buffer)), url);
    } else if (type === 'model/gltf-binary') {
      assert.deepEqual(unpack(Buffer.from(await world.get(url))), unpack(wanted), url);
    } else {
      const ours = await world.fetch(url);
      assert.ok((await bytes(ours)).equals(wanted.includes(server.url) ? Buffer.from(`${wanted}`.replaceAll(server.url, '')) : wanted), url);
      for (const name of ['Content-Type', 'World-Revision']) assert.equal(ours.headers.get(name), response.headers.get(name), url);
    }
  }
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
  urls.forEach((url, i) => assert.deepEqual(pixels(files[i], { skipRescale: true }), pixels(get(url), { skipRescale: true }), url));
});

test('text seeds and mistakes are read as the server reads them', async () => {
  const seeds = ['007', '-1', 'Andro meda', 'café', 'cafe\u0301', '\u212b', '\u1112\u1161\u11ab', '銀河🚀', 'a\u0323\u0307\u0958',
    '\u3000\u0085x\u00a0', '\u200342\u2028', '\ufeffx', 'x\u200b', ' \u0301', '\u3000', 'é'.repeat(128), 'é'.repeat(129), 'a\0b'];
  const urls = ['/seed/%FF', '/seed/%ED%A0%80', '/seed/%C0%AF', '/seed/%E2%82', '/nothing', '/ship/1.jpg', '/seed/1?cuont=1', '/seed/1?revision=9'];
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
  assert.deepEqual(unpack(Buffer.from(found.glb, 'base64')), unpack(get('/ship/1.glb')));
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
