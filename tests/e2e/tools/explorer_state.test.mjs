// What holds for every view of the explorer: its downloads, its curl line and its address are what is on the screen.
import assert from 'node:assert/strict';
import { exec, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { get, getJson, scratch } from '../harness.mjs';
import { GENERATORS, PHONE, downloaded, drag, enter, eventually, flyRight, heading, home, inFirefox, open, press, pressSlowly, server, settled, state, stateBecomes, type, visit } from './explorer.mjs';

/** Stands between the browser and the server, to cut the connection, hold an answer back or give another. */
const proxy = { cut: false, hold: () => {}, rewrite: (url) => url };
const listener = createServer(async (incoming, outgoing) => {
  if (proxy.cut) return incoming.socket.destroy();
  await proxy.hold(incoming.url);
  const options = { method: incoming.method, headers: incoming.headers };
  const uncached = incoming.url.startsWith('/web/') ? {} : { 'cache-control': 'no-store' };
  const forward = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, { ...answer.headers, ...uncached }));
  incoming.pipe(request(server.url + proxy.rewrite(incoming.url), options, forward).on('error', () => outgoing.destroy()));
}).listen(0, '127.0.0.1');
await once(listener, 'listening');
after(() => listener.close().closeAllConnections());
const proxied = { base: `http://127.0.0.1:${listener.address().port}`, refusals: true };

const check = (label) => (page) => page.getByLabel(label, { exact: true }).check();

const [capital] = getJson('/planet/42?cells=4000').settlements;
const TOWN_PATCH = `/planet/42/patch/0/0?cells=4000&lat=${capital.lat}&lon=${capital.lon}&size_m=64&samples=33`;

/** Each view, what to do in it, and a parameter of its world to type. */
const VIEWS = {
  galaxy: { start: '#/galaxy/42?x=11000&y=-9000&span_ly=4848', act: [(page) => press(page, 'Zoom in'), check('Regions'), (page) => drag(page, 90, 40)], typed: ['shape', 'ring'] },
  system: { start: `#${home.links.system}`, act: [(page) => page.getByLabel('Day').fill('120')] },
  globe: { start: '#/planet/42?cells=4000', act: [(page) => drag(page, 90, 40), (page) => page.getByLabel('Sun').fill('130')], typed: ['population', '123456'] },
  'planet map': { start: '#/planet/42?cells=4000&lon=175&_view=map', act: [(page) => page.getByLabel('Layer').selectOption('biome'), (page) => drag(page, -90, 40)], typed: ['water', '0.3'] },
  'street map': { start: '#/city/42?population=900&_zoom=4', act: [(page) => press(page, 'Zoom in'), (page) => drag(page, 90, 40)], typed: ['population', '1200'] },
  isometric: { start: '#/city/42?population=900', act: [check('Isometric'), check('Night'), (page) => drag(page, 90, 40)], typed: ['population', '1200'] },
  building: { start: '#/building/42', act: [(page) => press(page, 'Turn'), check('Night')], typed: ['storeys', '3'] },
  ship: { start: '#/ship/42', act: [check('Top'), (page) => drag(page, 90, 0)], typed: ['faction', '7'] },
  island: { start: '#/island/42?size=48', act: [(page) => drag(page, 90, 0)], typed: ['size', '40'] },
  sky: { start: '#/sky/42', act: [(page) => page.getByLabel('Far', { exact: true }).uncheck(), flyRight], typed: ['hue', '120'] },
  patch: { start: `#${TOWN_PATCH}`, act: [(page) => page.getByLabel('Layer').selectOption('albedo')], typed: ['size_m', '48'] },
  interior: { start: '#/interior/42?rooms=12', act: [(page) => page.locator('.panel .item').nth(2).click()], typed: ['rooms', '14'] },
};

/** The picture, canvas or tiles that the stage shows, without the controls and pins that float over them. */
async function screen(page) {
  const url = await page.evaluate(() => {
    const viewport = document.querySelector('.viewport');
    const tiles = [...viewport.querySelectorAll('.leaflet-tile-loaded')];
    const whole = viewport.querySelector('canvas, img');
    const box = viewport.getBoundingClientRect();
    const [width, height] = tiles.length ? [box.width, box.height] : [whole.naturalWidth ?? whole.width, whole.naturalHeight ?? whole.height];
    // A picture that is being replaced has no size.
    const canvas = Object.assign(document.createElement('canvas'), { width: width || 1, height: height || 1 });
    for (const tile of tiles) {
      const at = tile.getBoundingClientRect();
      canvas.getContext('2d').drawImage(tile, at.x - box.x, at.y - box.y, at.width, at.height);
    }
    if (tiles.length === 0) canvas.getContext('2d').drawImage(whole, 0, 0);
    return canvas.toDataURL();
  });
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
}

/** The share of pixels that differ plainly. The sky's ship and a galaxy's rounding account for a few. */
function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return 1;
  let differing = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    let most = 0;
    for (let channel = at; channel < at + 3; channel++) most = Math.max(most, Math.abs(a.data[channel] * a.data[at + 3] - b.data[channel] * b.data[at + 3]));
    differing += most > 6 * 255;
  }
  return differing / a.width / a.height;
}

const SAME = 0.02;

async function act(page, steps) {
  for (const step of steps) {
    await step(page);
    await settled(page);
  }
}

/** Runs the curl line in an empty folder, and gives that folder. */
async function runCommand(page) {
  const folder = scratch();
  await promisify(exec)(`${await page.locator('.command').textContent()} --silent --fail`, { cwd: folder });
  return folder;
}

for (const [name, { start, act: steps, typed }] of Object.entries(VIEWS)) {
  visit(`${name}: it recovers from a cut connection, and its PNG, curl line and address are what is on the screen`, start, async (page) => {
    const first = await screen(page);
    proxy.cut = true;
    try {
      await act(page, steps);
      if (name !== 'interior') await page.locator('#alerts').getByText('did not answer').waitFor();
    } finally {
      proxy.cut = false;
    }
    const png = await downloaded(page, 'Download PNG');
    const saved = PNG.sync.read(png);
    if (name !== 'interior') assert.ok(difference(first, saved) > 0.005, 'nothing changed');
    await eventually(async () => difference(await screen(page), saved) < SAME, () => 'the screen is not the download');
    await settled(page);
    assert.equal(await page.locator('#alerts').textContent(), '');

    const folder = await runCommand(page);
    const fetched = readdirSync(folder).map((file) => readFileSync(join(folder, file)));
    if (name.endsWith('map')) await eventually(async () => fetched.length === (await visibleTiles(page)), () => 'curl');
    else assert.ok(fetched.length === 1 && fetched[0].equals(png), 'curl');

    await page.reload();
    await settled(page);
    assert.ok(difference(await screen(page), saved) < SAME, 'address');
    if (!typed) return;

    const before = new URLSearchParams(page.url().split('?')[1]);
    await page.getByText('Change this world').click();
    await type(page, ...typed);
    const json = JSON.parse(await downloaded(page, 'Download JSON'));
    await settled(page);
    before.set(...typed);
    assert.deepEqual([...new URLSearchParams(page.url().split('?')[1])].sort(), [...before].sort());
    const [path] = start.slice(1).split('?');
    const facts = ({ links, landmarks, sprite, ...rest }) => rest; // eslint-disable-line no-unused-vars
    if (name === 'patch') before.delete('layer');
    assert.deepEqual(facts(json), facts(getJson(`${path}?${before}`)));
    assert.ok(difference(PNG.sync.read(await downloaded(page, 'Download PNG')), await screen(page)) < SAME, 'after typing');
  }, proxied);
}

function visibleTiles(page) {
  return page.evaluate(() => {
    const box = document.querySelector('.viewport').getBoundingClientRect();
    const shows = (at) => at.right > box.left && at.left < box.right && at.bottom > box.top && at.top < box.bottom;
    return [...document.querySelectorAll('.leaflet-tile-loaded')].filter((tile) => shows(tile.getBoundingClientRect())).length;
  });
}

visit("the API's own parameters set a view", '#/api', async (page) => {
  const cases = { '/ship/42?view=top': 'view=top', '/building/42?night=true': 'night=true', '/planet/42?sun=130&cells=4000': 'sun=130', '/sky/42?x=4334&y=1148': 'x=4334&y=1148', '/galaxy/42?_layers=stars,lanes': 'layers=stars,lanes' };
  for (const [url, part] of Object.entries(cases)) {
    await open(page, `#${url}`);
    assert.ok((await page.locator('.command').textContent()).includes(part), url);
    if (!url.startsWith('/galaxy')) assert.ok(difference(PNG.sync.read(await downloaded(page, 'Download PNG')), await screen(page)) < SAME, url);
  }
});

visit('the form stays while it is typed in, and a refusal appears beside its field', '#/city/43?population=900', async (page) => {
  await page.getByText('Change this world').click();
  await page.getByLabel('name', { exact: true }).click();
  await page.keyboard.type('Bob');
  await page.keyboard.press('Tab');
  await page.keyboard.type('12500\n', { delay: 80 });
  await stateBecomes(page, 'population', (people) => people === '12500');
  await heading(page, 'Bob');
  await enter(page, 'population', '-4');
  await page.locator('#error-population').getByText('must be').waitFor();
  assert.equal(JSON.parse(await downloaded(page, 'Download JSON')).population, getJson('/city/43?population=12500').population);
  await enter(page, 'population', '5,000');
  await stateBecomes(page, 'population', (people) => people === '5000');
  await settled(page);
  assert.equal(await page.locator('#error-population').textContent(), '');
  await page.goBack();
  await page.locator('dd').getByText('12,500').waitFor();
  await page.getByText('Change this world').click();
  await type(page, 'population', '300');
  assert.equal(JSON.parse(await downloaded(page, 'Download JSON', pressSlowly)).population, getJson('/city/43?population=300').population);
}, { refusals: true });

visit('a slow answer never overwrites a newer one', '#/ship/42', async (page) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  proxy.hold = (url) => url.includes('.json?class=fighter') && held;
  await page.getByText('Change this world').click();
  await page.getByLabel('class', { exact: true }).selectOption('fighter');
  await page.getByLabel('class', { exact: true }).selectOption('capital');
  await stateBecomes(page, 'class', (chosen) => chosen === 'capital');
  release();
  await page.evaluate(() => fetch('/ship/42.json?class=fighter').then(() => {}));
  await heading(page, getJson('/ship/42?class=capital').name);
  assert.equal(state(page, 'class'), 'capital');
}, proxied);

visit('a route takes short names, and a refused one leaves nothing of the last', `#/galaxy/42?_star=${home.id}`, async (page) => {
  const to = getJson(`/galaxy/42/near?from=${home.id}`).systems.at(-1);
  await page.locator('.card.star').waitFor();
  await settled(page);
  await page.getByLabel('From', { exact: true }).fill(home.name);
  await enter(page, 'To', to.name);
  await page.locator('path.course').waitFor({ state: 'attached' });
  assert.equal(state(page, 'to'), to.id);
  await enter(page, 'To', 'Nowhere At All');
  await page.locator('.panel').getByRole('alert').getByText('Nowhere').waitFor();
  assert.equal(await page.locator('path.course, dt:text-is("Jumps")').count(), 0);

  const total = async () => parseFloat(await page.locator('dt:text-is("Total danger") + dd').textContent());
  await open(page, '#/galaxy/42?_from=e352n288-0&_to=e356n287-0');
  const plain = await total();
  await page.getByLabel('Avoid danger').check();
  await settled(page);
  assert.ok((await total()) < plain);
}, { refusals: true });

visit('a text seed, the day and the night go along to the next view', '#/galaxy/my%20game?_day=30', async (page) => {
  await press(page, 'Take me somewhere lively');
  await page.getByRole('link', { name: 'Enter system' }).click();
  await page.locator('.planets').waitFor();
  assert.match(page.url(), /#\/galaxy\/my%20game\/system\/.*\?day=30$/);
  assert.equal(await page.getByLabel('Seed').inputValue(), 'my game');
  await open(page, '#/city/42?population=9000&_view=isometric&_night=true&_x_m=100&_y_m=50');
  await page.getByLabel('Map', { exact: true }).check();
  await page.locator('.map').press('Enter');
  await stateBecomes(page, 'zoom', Boolean);
  assert.ok(Math.abs(state(page, 'x_m') - 100) < 2 && Math.abs(state(page, 'y_m') - 50) < 2);
  await page.locator('.panel .item').first().click();
  await page.locator('.plot.night').waitFor();
});

visit("a fleet's ships have their own file names, and a Tiled map comes with its tileset", '#/ship/42', async (page) => {
  const names = new Set();
  for (const kind of ['Fighter', 'Shuttle']) {
    await page.locator('.shelf').getByText(kind).click();
    await stateBecomes(page, 'class', (chosen) => chosen === kind.toLowerCase());
    await settled(page);
    names.add((await downloaded(page, 'Download GLB')).name);
  }
  assert.equal(names.size, 2);
  for (const world of ['/interior/my%20base?rooms=12', '/city/42?population=900', '/planet/42/patch/-1/0?cells=4000&lat=0&lon=0&size_m=32']) {
    await open(page, `#${world}`);
    const unzipped = scratch();
    writeFileSync(join(unzipped, 'map.zip'), await downloaded(page, 'Download TMJ'));
    execFileSync('unzip', ['-q', 'map.zip'], { cwd: unzipped });
    await page.getByLabel('Format').selectOption('tmj');
    await page.locator('.command').getByText('--create-dirs').waitFor();
    for (const folder of [unzipped, await runCommand(page)]) {
      const map = join(folder, readdirSync(folder, { recursive: true }).find((file) => file.endsWith('.tmj')));
      assert.ok(readFileSync(map).equals(get(world.replace('?', '.tmj?'))));
      const [tileset] = JSON.parse(readFileSync(map)).tilesets;
      assert.equal(PNG.sync.read(readFileSync(join(dirname(map), tileset.image))).width, tileset.imagewidth);
    }
  }
});

visit('a black SVG on a transparent ground becomes a galaxy of its shape', '', async (page) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" width="10" height="10"><rect x="1" y="1" width="3" height="8"/></svg>';
  const file = join(scratch(), 'logo.svg');
  writeFileSync(file, svg);
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByText('Galaxy from your picture').waitFor();
  await settled(page);
  const { data, width, height } = await screen(page);
  const light = (share) => {
    let sum = 0;
    for (let y = height * 0.4; y < height * 0.6; y++) sum += data[(Math.floor(y) * width + Math.floor(width * share)) * 4 + 1];
    return sum;
  };
  assert.ok(light(0.3) > 4 * light(0.7));
});

visit('the playground keeps a picture along links, and a search leads to views and goes on', '#/api/galaxy/42', async (page) => {
  await page.locator('input[type=file]').setInputFiles(join(process.cwd(), 'config/maps/heart.png'));
  await page.locator('.answer-body').getByRole('link', { name: /sector\/0\/0\?map=/ }).click();
  await heading(page, '/galaxy/{seed}/sector/{x}/{y}');
  assert.match(await page.locator('.status').textContent(), /^200/);
  assert.match(await page.locator('.command').textContent(), /heart\.png/);

  await open(page, '#/api/find/ship?where=crew>99999&budget_ms=5');
  await page.getByRole('link', { name: 'Search on' }).click();
  await stateBecomes(page, 'cursor', Boolean);
  for (const example of getJson('/catalog').routes.find(({ path }) => path === '/find/{generator}').examples) {
    await open(page, `#/api${example}`);
    await page.getByRole('link', { name: `Seed ${getJson(example).seeds[0]}`, exact: true }).click();
    await page.locator('.scene').waitFor();
  }
});

visit('an empty system offers a story that works, and a double click makes one choice', '#/galaxy/0/system/e4s7-10?_tab=missions', async (page) => {
  assert.equal(getJson('/galaxy/0/system/e4s7-10').inhabited, false);
  await page.getByRole('link', { name: 'Play a story' }).click();
  await page.locator('.choices button').first().waitFor();
  // A browser counts the second click as 2 or, since its element is new, as 1.
  await page.evaluate(() => [1, 2, 1].forEach((detail) => document.querySelector('.choices button').dispatchEvent(new MouseEvent('click', { detail }))));
  assert.equal(await page.locator('.outcome').count(), 1);
});

visit("the sky's heading follows the flight, and keys work after a button", '#/sky/42', async (page) => {
  const destination = page.locator('.panel .item').nth(3);
  const name = await destination.locator('b').textContent();
  await destination.click();
  await heading(page, `Near ${name}`);
  await page.getByLabel('Far', { exact: true }).uncheck();
  await flyRight(page);
});

visit("a town shows across the date line, and its dot leads to it", '#/api', async (page) => {
  const world = '/planet/42?cells=4000&population=900000000';
  const town = getJson(world).settlements.slice(0, 20).reduce((a, b) => (Math.abs(a.lon) > Math.abs(b.lon) ? a : b));
  await open(page, `#${world}&lat=${town.lat}&lon=${-179 * Math.sign(town.lon)}&_view=map&_zoom=3`);
  const dot = await page.locator('.pin.town').filter({ hasText: town.name }).evaluate((pin) => pin.getBoundingClientRect().toJSON());
  await page.mouse.click(dot.x - 2, dot.y);
  await heading(page, town.name);
});

visit('a house is picked by its wall in the isometric view, from every side', '#/api', async (page) => {
  const [tallest] = getJson('/city/42').landmarks.toSorted((a, b) => b.height_m - a.height_m);
  for (const rotation of [0, 1]) {
    await open(page, `#/city/42?_view=isometric&_x_m=${tallest.x_m}&_y_m=${tallest.y_m}&_rotation=${rotation}`);
    const { width, height } = await page.locator('.viewport').boundingBox();
    await page.locator('.window').click({ position: { x: width / 2, y: height * 0.56 - tallest.height_m * 2 } });
    assert.equal(await page.getByRole('link', { name: 'See the building' }).getAttribute('href'), `#${tallest.links.building}`);
    await press(page, 'Close');
    await page.locator('.floating').waitFor({ state: 'hidden' });
  }
});

visit('the isometric view fills a 4K window', '#/city/42?population=900&_view=isometric&_shrink=4', async (page) => {
  assert.ok((await page.locator('.window img').evaluate((image) => image.naturalWidth)) > 1000);
}, { device: { viewport: { width: 3840, height: 2160 } } });

visit('every section and control is in sight at any width', '#/galaxy/42', async (page) => {
  const outside = (selector) => page.locator(selector).evaluateAll((all) => all.filter((each) => each.getBoundingClientRect().right > Math.min(innerWidth, each.parentElement.getBoundingClientRect().right + 1) && each.parentElement.clientWidth > 0).map((each) => each.textContent));
  for (const width of [870, 1000, 1100, 1290, 360]) {
    await page.setViewportSize({ width, height: 700 });
    assert.deepEqual(await outside('#sections a'), [], String(width));
  }
  for (const name of GENERATORS) {
    await open(page, `#/${name}/42`);
    const right = await page.locator('.toolbar :is(label, button, a)').evaluateAll((all) => Math.max(0, ...all.map((each) => each.getBoundingClientRect().right)));
    assert.ok(right <= 360, name);
  }
});

visit("on a phone a tap's result comes into sight", '#/interior/42', async (page) => {
  for (const hash of ['#/interior/42', '#/sky/42']) {
    await open(page, hash);
    await page.locator('.panel .item').nth(5).click();
    assert.ok((await page.locator('.viewport').boundingBox()).y > -1, hash);
  }
  await open(page, '#/galaxy/42');
  await page.getByLabel('From', { exact: true }).fill('e352n288-0');
  await enter(page, 'To', 'e356n287-0');
  await page.locator('path.course').waitFor({ state: 'attached' });
  assert.ok((await page.locator('.viewport').boundingBox()).y > -1);
}, { device: PHONE });

visit('the daily page moves on at midnight, and until then downloads the day that it shows', '#/api', async (page) => {
  let today = '2024-02-28';
  proxy.rewrite = (url) => url.replace('/daily/mygame.json', `/daily/mygame/${today}.json`);
  // An archived day links to the next, which today's cannot.
  await page.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => parse(text, (key, value) => (key === 'next' ? undefined : value));
  });
  await open(page, '#/daily/mygame');
  await heading(page, '28 February 2024');
  // This clock is fast, so the server's day turns only after the page has first asked.
  await Promise.all([page.waitForResponse(/daily\/mygame\.json/), page.clock.fastForward('01:00:00')]);
  assert.match(await page.locator('.command').last().textContent(), /daily\/mygame\/2024-02-28/);
  today = '2024-02-29';
  await page.clock.fastForward('00:10');
  await heading(page, '29 February 2024');
  assert.equal(JSON.parse(await downloaded(page, 'Download JSON')).date, '2024-02-29');
  proxy.rewrite = (url) => url;
}, { ...proxied, before: (page) => page.clock.install({ time: '2024-02-28T23:00:00Z' }) });

visit('with WebGL, a model turns, its PNG and GLB are the ones on show, and its address restores it', '#/api', async (page) => {
  const saved = async () => PNG.sync.read(await downloaded(page, 'Download PNG'));
  for (const world of ['/ship/42?class=freighter', '/island/42?size=32', '/building/42?storeys=2', TOWN_PATCH]) {
    await open(page, `#${world}&_as=model`);
    const before = await saved();
    await drag(page, 120, 40);
    assert.deepEqual([state(page, 'angle'), state(page, 'tilt')], ['300', '20']);
    const turned = await saved();
    assert.ok(difference(before, turned) > SAME, world);
    const folder = await runCommand(page);
    for (const glb of [await downloaded(page, 'Download GLB'), readFileSync(join(folder, readdirSync(folder)[0]))]) assert.ok(glb.equals(get(world.replace('?', '.glb?'))), world);
    if (!world.startsWith('/ship')) continue;
    await page.reload();
    await settled(page);
    assert.equal(difference(await saved(), turned), 0);
    await page.getByText('Change this world').click();
    await type(page, 'faction', '7');
    const straightAfter = await saved();
    await settled(page);
    assert.ok(difference(straightAfter, turned) > 0 && difference(straightAfter, await saved()) === 0, 'straight after typing');
    await type(page, 'faction', '8');
    assert.equal(JSON.parse(await downloaded(page, 'Download JSON', pressSlowly)).faction, '8');
  }
}, { webgl: true, device: { viewport: { width: 400, height: 480 } }, skip: inFirefox && 'Headless Firefox has no WebGL without a display' });
