// Runs each client of docs/examples against a real server. Needs curl, jq, chromium and godot3-server.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { cleanEnv, get, getJson, scratch, serve } from '../harness.mjs';
import { launch } from './browser.mjs';

const server = await serve();
after(() => server.stop());
const examples = resolve('docs/examples');
const sector = getJson('/galaxy/42/sector/350/-290');
const brightest = getJson(sector.links.brightest);

async function shell(cwd, script, env = {}) {
  const options = { cwd, env: { ...cleanEnv, WORLDSEED_URL: server.url, ...env }, timeout: 120000, killSignal: 'SIGKILL' };
  return (await promisify(execFile)('sh', ['-ec', script], options)).stdout;
}

test('curl and jq follow links to a planet, and report a problem', async () => {
  const folder = scratch();
  const printed = await shell(folder, `sh '${examples}/tour.sh' 'a b/é'`);
  const system = getJson(getJson('/galaxy/a%20b%2F%C3%A9/start').links.system);
  assert.ok(printed.startsWith(`${system.full_name}\n${system.description}\n`));
  assert.match(printed, /Best buy: \D+ at \d/);
  const planet = system.planets[system.main_world].links.planet;
  assert.ok(readFileSync(join(folder, 'planet.png')).equals(get(planet.replace('?', '.png?'))));
  await assert.rejects(shell(folder, `sh '${examples}/tour.sh' ${'x'.repeat(300)}`), /256/);
});

test('C links through pkg-config, and makes what the server does', async () => {
  const prefix = scratch();
  await promisify(execFile)('make', ['-s', 'install', `PREFIX=${prefix}`]);
  const env = { PKG_CONFIG_PATH: `${prefix}/lib/pkgconfig`, LD_LIBRARY_PATH: `${prefix}/lib` };
  const lines = sector.stars.map(({ id, name, type, x, y }) => `${id} ${name} ${type} ${x.toFixed(3)} ${y.toFixed(3)}\n`);
  for (const flag of ['', '-static']) {
    const script = `cc -Wall -Werror ${flag} '${examples}/sector.c' $(pkg-config --cflags --libs worldseed) -o sector; ./sector`;
    assert.equal(await shell(prefix, script, env), `${lines.join('')}${brightest.description}\n`);
  }
  for (const [compiler, options] of [['cc', ''], ['cc -static', '--static'], ['c++ -x c++', '']]) {
    const script = `${compiler} -Wall -Werror '${examples}/engine.c' $(pkg-config ${options} --cflags --libs worldseed) -o engine; ./engine /ship/1`;
    assert.equal(await shell(prefix, script, env), `${get('/ship/1')}`);
  }
});

test('TypeScript runs on types made from the OpenAPI document, which catch mistakes', async () => {
  const folder = scratch();
  cpSync(`${examples}/typescript`, folder, { recursive: true });
  symlinkSync(resolve('tests/node_modules'), join(folder, 'node_modules'));
  const printed = await shell(folder, `
    curl -sSf "$WORLDSEED_URL/openapi.json" -o openapi.json
    node_modules/.bin/openapi-typescript openapi.json -o api.d.ts >&2
    node_modules/.bin/tsc
    node survey.mjs`);
  assert.deepEqual(printed.trim().split('\n').map((line) => line.split(':')[0]), [brightest.full_name, ...brightest.planets.map(({ name }) => name)]);

  const source = readFileSync(join(folder, 'survey.mts'), 'utf8');
  writeFileSync(join(folder, 'survey.mts'), source.replace('orbit_au', 'orbit_ua').replace('day: 100', 'dya: 100'));
  await assert.rejects(shell(folder, 'node_modules/.bin/tsc'), ({ stdout }) => /'dya'[^]*'orbit_ua'/.test(stdout));
});

test("Godot builds the scene, and imports a ship's GLB with its colours", async (t) => {
  const project = scratch();
  const env = { ...cleanEnv, HOME: scratch() };
  cpSync(`${examples}/godot`, project, { recursive: true });
  cpSync('tests/e2e/tools/godot_probe.gd', join(project, 'probe.gd'));
  const glb = get('/ship/42.glb?class=fighter');
  writeFileSync(join(project, 'ship.glb'), glb);

  // The headless editor of Godot 3.2.3 never ends, even with --quit. An import's last file is its .md5.
  const editor = spawn('godot3-server', ['--editor'], { cwd: project, env, stdio: 'ignore', timeout: 120000, killSignal: 'SIGKILL' });
  const imported = () => existsSync(`${project}/.import`) && readdirSync(`${project}/.import`).some((name) => name.endsWith('.md5'));
  while (!imported() && editor.exitCode === null && !editor.killed) await sleep(100);
  editor.kill('SIGKILL');

  const printed = await shell(project, 'exec godot3-server --script probe.gd', env);
  t.diagnostic(printed.split('\n')[0]);
  const found = JSON.parse(/^FOUND (.*)/m.exec(printed)[1]);
  assert.deepEqual(found.labels, sector.stars.map(({ name }) => name));
  assert.deepEqual(found.sprites, { Sky: [1024, 600], Ship: [96, 96] });
  assert.ok(found.has_cockpit);
  const palette = PNG.sync.read(glb.subarray(glb.indexOf('PNG\r\n') - 1, glb.indexOf('IEND') + 8)).data;
  assert.equal(found.surfaces[0].tint, 'ffffffff');
  assert.deepEqual(Buffer.from(found.surfaces[0].pixels, 'base64').subarray(0, palette.length), palette);
});

test('the browser game streams sectors and sky, and pays for a delivery', async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  const [faults, asked] = [[], []];
  page.on('pageerror', (error) => faults.push(error));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`${pathToFileURL(`${examples}/flight/index.html`)}?server=${server.url}`);
  await page.getByText('Parcel for').waitFor();

  const name = await page.evaluate('job.to.name');
  await page.mouse.down();
  for (const end = Date.now() + 120000; (await page.textContent('#credits')) === '0'; ) {
    assert.ok(Date.now() < end);
    const bearing = await page.evaluate('Math.atan2(job.to?.y - ship.y - ship.vy / 3, job.to?.x - ship.x - ship.vx / 3) || 0');
    await page.mouse.move(320 + 100 * Math.cos(bearing), 200 + 100 * Math.sin(bearing));
  }
  await page.mouse.up();
  await page.locator('#name', { hasText: name }).waitFor();

  await page.keyboard.down('ArrowUp');
  await Promise.all([/\/sector\//, /\/sky\/\d+\/4\/.*png/].map((url) => page.waitForRequest(url, { timeout: 120000 })));
  assert.equal(new Set(asked).size, asked.length);
  assert.deepEqual(faults, []);
});
