// Journeys through the explorer, against the real server.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { get, getJson, serve } from '../harness.mjs';
import { DESKTOP, GENERATORS, PHONE, downloaded, enter, heading, home, inFirefox, open, press, server, settled, state, stateBecomes, visit } from './explorer.mjs';

const MARKUP = '<img src=x onerror=alert(1)>';

const secretless = await serve();
after(() => secretless.stop());

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  visit(`clicks lead from galaxy to building on a ${size}, and Back retraces them`, '', async (page) => {
    const system = getJson(home.links.system);
    const planet = system.planets[system.main_world];
    const [town] = getJson(planet.links.planet).settlements;
    const building = getJson(getJson(town.links.city).landmarks[0].links.building);
    await press(page, 'Take me somewhere lively');
    await page.getByRole('link', { name: 'Enter system' }).click();
    await heading(page, system.name);
    await page.locator('.planets a').nth(system.main_world).click();
    await heading(page, planet.name);
    await page.locator('.panel .item').first().click();
    await heading(page, town.name);
    await page.locator('.panel .item').first().click();
    await page.getByText(`${building.zone} building`, { exact: true }).waitFor();
    await settled(page);
    assert.equal(await page.locator('.stage img').evaluate((image) => image.naturalWidth / image.naturalHeight), building.sprite.width_px / building.sprite.height_px);
    assert.deepEqual(await page.locator('.trail a').allTextContents(), ['Galaxy 42', system.name, planet.name, town.name]);
    for (const name of [town.name, planet.name, system.name, 'Galaxy 42']) {
      await page.goBack();
      await heading(page, name);
    }
    await page.getByRole('heading', { name: system.full_name }).waitFor();
  }, { device });
}

visit('clicks on the map dive in, then pick a star; its address opens the same view', '', async (page) => {
  const map = page.locator('.map');
  for (let dive = 0; dive < 3; dive++) {
    const before = state(page, 'span_ly');
    await map.click({ position: { x: 295, y: 170 } });
    await stateBecomes(page, 'span_ly', (span) => span !== before);
    await settled(page);
    // Two quick clicks would be a double click.
    await page.waitForTimeout(500);
  }
  await map.click({ position: { x: 300, y: 200 } });
  await stateBecomes(page, 'star', Boolean);
  const star = getJson(`/galaxy/42/system/${state(page, 'star')}`);
  const [x, y, span] = ['x', 'y', 'span_ly'].map((name) => Number(state(page, name)));
  const { width, height } = await map.boundingBox();
  const lyPerPixel = span / Math.min(width, height);
  assert.ok(Math.hypot(x + (300 - width / 2) * lyPerPixel - star.x, y + (200 - height / 2) * lyPerPixel - star.y) < 5);
  const readout = await page.locator('.readout').textContent();
  await page.reload();
  await page.getByRole('heading', { name: star.full_name }).waitFor();
  assert.equal(await page.locator('.readout').textContent(), readout);
});

visit('layers switch, a name is found, and a route is plotted', '', async (page) => {
  const to = getJson(`/galaxy/42/near?from=${home.id}`).systems.at(-1);
  await Promise.all([page.waitForResponse(/tiles.*layers=stars,glow,lanes/), page.getByLabel('Lanes').check()]);
  await enter(page, 'Star name', home.full_name);
  await stateBecomes(page, 'star', (id) => id === home.id);
  await press(page, 'Route from');
  await enter(page, 'Star name', to.name);
  await stateBecomes(page, 'star', (id) => id === to.id);
  await press(page, 'Route to');
  await page.locator('path.course').waitFor({ state: 'attached' });
  const { jumps } = getJson(`/galaxy/42/route?from=${home.id}&to=${to.id}`);
  assert.equal(await page.locator('dt:text-is("Jumps") + dd').textContent(), String(jumps));
  await enter(page, 'Star name', 'qqqq');
  await page.getByText('No “qqqq” within').waitFor();
});

visit("a system shows the day's market and missions, and its story can be played out", `#${home.links.system}?_day=30`, async (page) => {
  await page.getByLabel('Market', { exact: true }).check();
  const [good] = getJson(`${home.links.market}?day=30`).goods;
  assert.equal(await page.locator('tbody td').first().textContent(), good.buy.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 }));
  await page.getByLabel('Missions', { exact: true }).check();
  await page.getByText(getJson(`${home.links.system}/missions?day=30`).missions[0].text).waitFor();
  await page.getByRole('link', { name: 'Play a story' }).click();
  const story = getJson(`/galaxy/42/story/${home.id}?from=${home.id}`);
  await heading(page, story.title);
  const acts = Math.max(...story.episodes.map(({ act }) => act));
  for (let act = 1; act <= acts; act++) {
    await page.locator('.choices button').last().press('Enter');
    await page.locator('.outcome').nth(act - 1).waitFor();
  }
  assert.equal(await page.locator('.choices').count(), 0);
  await page.getByText('The end', { exact: true }).waitFor();
});

visit("a planet's map leads to a town, and a house on the town's map to its page", '#/planet/42?population=1000000', async (page) => {
  const [town] = getJson('/planet/42?population=1000000').settlements;
  const [landmark] = getJson(town.links.city).landmarks;
  await page.getByLabel('Map', { exact: true }).check();
  await page.locator('.map').press('Enter');
  await page.locator('.leaflet-popup').getByText('of rain').waitFor();
  await page.locator('.pin').getByRole('link', { name: town.name, exact: true }).first().dispatchEvent('click');
  await heading(page, town.name);
  await open(page, `#${town.links.city}&_x_m=${landmark.x_m}&_y_m=${landmark.y_m}&_zoom=7`);
  await page.locator('.map').click();
  await page.getByRole('link', { name: 'See the building' }).click();
  await page.waitForURL((url) => url.hash === `#${landmark.links.building}`);
});

visit('a dropped picture becomes a galaxy that can be entered and reloaded', '', async (page) => {
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'heart.png', { type: 'image/png' }));
    return transfer;
  }, [...readFileSync('config/maps/heart.png')]);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByText('Galaxy from your picture').waitFor();
  await page.reload();
  await page.locator('.leaflet-tile-loaded').first().waitFor();
  await press(page, 'Take me somewhere lively');
  await page.getByRole('link', { name: 'Enter system' }).click();
  await page.locator('.planets').waitFor();
  assert.match(page.url(), /\/system\/.*map=/);
});

visit('the keyboard alone sets a seed and reaches a system', '#/galaxy/7', async (page) => {
  async function tabTo(selector) {
    for (let stops = 0; !(await page.locator(`${selector}:focus`).count()); stops++) {
      assert.ok(stops < 60, selector);
      await page.keyboard.press('Tab');
    }
  }
  await tabTo('#seed');
  await page.keyboard.type('42\n');
  await heading(page, 'Galaxy 42');
  await tabTo('.card button');
  await page.keyboard.press('Enter');
  await page.locator('.card.star').waitFor();
  await tabTo('.card a.primary');
  await page.keyboard.press('Enter');
  await heading(page, home.name);
  assert.equal(await page.locator('h1:focus').count(), 1);
});

visit('markup and other odd seeds stay text', '', async (page) => {
  for (const seed of ['..', 'a.png', '50% a/b?c#d', "it's 世界", MARKUP]) {
    await enter(page, 'Seed', seed);
    await heading(page, `Galaxy ${seed}`);
    await page.getByLabel('Format').selectOption('json');
    const line = await page.locator('.command').textContent();
    assert.equal(JSON.parse(execFileSync('sh', ['-c', `${line} --silent`])).seed, getJson(`/seed/${encodeURIComponent(seed)}.json`).seed);
  }
  const text = encodeURIComponent(MARKUP);
  const others = [`#/city/1?name=${text}&population=200`, `#/planet/1?name=${text}&_view=map`, `#/api/interior/${text}?name=${text}`];
  for (const hash of [...GENERATORS.slice(1).map((name) => `#/${name}/${text}`), ...others]) {
    await open(page, hash);
    assert.equal(await page.locator('img[src=x], .notice').count(), 0, hash);
    assert.ok(`${await page.locator('#seed').inputValue()} ${await page.locator('main').textContent()}`.includes(MARKUP), hash);
  }
});

visit('Roll gives a new world of the same kind', '#/ship/42?class=fighter', async (page) => {
  await press(page, 'Roll');
  const seed = await page.locator('#seed').inputValue();
  assert.notEqual(seed, '42');
  await heading(page, getJson(`/ship/${seed}?class=fighter`).name);
});

visit("today's challenge is shown, and leads back through the archive", '#/daily/mygame', async (page) => {
  const past = await (await fetch(`${server.url}/daily/mygame/2024-02-29`)).json();
  await page.locator('path.course').waitFor({ state: 'attached' });
  assert.equal(await page.getByRole('link', { name: 'Later' }).count(), 0);
  await open(page, '#/daily/mygame/2024-03-01');
  await page.getByRole('link', { name: 'Earlier' }).click();
  await heading(page, '29 February 2024');
  await page.getByText(past.challenge.goal.full_name).waitFor();
  await page.getByText(past.next_commitment).waitFor();
});

visit('a server with no secret says how to set one, and offers a challenge that needs none', '#/daily/mygame', async (page) => {
  assert.match(await page.locator('.notice p').textContent(), /WORLDSEED_DAILY_SECRET/);
  await page.getByRole('link', { name: 'needs no secret' }).click();
  await page.locator('path.course').waitFor({ state: 'attached' });
}, { base: secretless.url, refusals: true });

visit('every route has a playground that answers, and every format has a preview', '#/api', async (page) => {
  const { routes, common_parameters } = getJson('/catalog');
  assert.equal(await page.locator('.routes a').count(), routes.length);
  const previewed = new Set();
  for (const route of routes) {
    await page.locator('.routes').getByTitle(`${route.path}: ${route.summary}`, { exact: true }).click();
    await heading(page, route.path);
    const names = [...route.parameters, ...common_parameters].map(({ name }) => name);
    assert.deepEqual((await page.locator('.field-name label').allTextContents()).sort(), names.sort());
    assert.equal((await page.locator('.schema').count()) > 0, route.formats.includes('json'), route.path);
    assert.match(await page.locator('.status').textContent(), /^200 /, route.path);
    for (const format of route.formats.filter((each) => !previewed.has(each))) {
      previewed.add(format);
      const example = route.examples.find((url) => (/\.([a-z]\w+)$/.exec(url.split('?')[0])?.[1] ?? 'json') === format);
      if (!page.url().endsWith(example)) await open(page, `#/api${example}`);
      assert.equal(await page.locator('h1').textContent(), route.path);
      assert.match(await page.locator('.status').textContent(), /^200 /, example);
      assert.equal(await page.locator('.answer-body > *').count(), 1, example);
    }
  }
}, { skip: inFirefox && 'It is slow, and is about the routes more than the browser' });

visit("a playground's form, curl line, download and Back all agree with the API", '#/api/ship/42', async (page) => {
  assert.deepEqual(JSON.parse(await page.locator('.answer-body pre').textContent()), getJson('/ship/42'));
  await page.getByLabel('class', { exact: true }).selectOption('shuttle');
  await enter(page, 'seed', "o'clock");
  await page.getByLabel('vox', { exact: true }).check();
  await settled(page);
  const expected = get("/ship/o'clock.vox?class=shuttle");
  assert.deepEqual(await downloaded(page, 'Download'), expected);
  await press(page, 'Copy as curl');
  await page.getByText('Copied').waitFor();
  const line = await (inFirefox ? page.locator('.command').textContent() : page.evaluate(() => navigator.clipboard.readText()));
  assert.deepEqual(execFileSync('sh', ['-c', line.replace(/-o ship-o-clock-shuttle-\w+\.vox$/, '--silent')]), expected);
  await page.goBack();
  await page.getByText(getJson("/ship/o'clock?class=shuttle").name).waitFor();
});

visit('a playground POSTs a picture', '#/api/galaxy/42', async (page) => {
  await page.locator('input[type=file]').setInputFiles('config/maps/heart.png');
  await page.locator('.answer-body').getByText(/map=/).first().waitFor();
  assert.match(await page.locator('.command').textContent(), /--data-binary '@heart.png'/);
});

visit('refusals are shown in the words of the server', '#/api/island/42?size=9999', async (page) => {
  const { detail } = await (await fetch(`${server.url}/island/42?size=9999`)).json();
  assert.equal(await page.locator('.refusal').textContent(), detail);
  await open(page, '#/island/42?size=9999');
  assert.equal(await page.locator('.notice p').textContent(), detail);
  await open(page, '#/galaxy/42?_star=nowhere');
  await page.locator('.panel').getByRole('alert').getByText(/nowhere/).waitFor();
  await page.locator('input[type=file]').setInputFiles('Makefile');
  await page.getByText('Makefile is not a picture').waitFor();
  await page.context().setOffline(true);
  await open(page, '#/ship/1');
  await page.getByText('The server did not answer').waitFor();
  await page.context().setOffline(false);
  await heading(page, getJson('/ship/1').name);
}, { refusals: true });

visit('nothing is wider than a phone', '#/api', async (page) => {
  const views = [...GENERATORS.map((name) => `#/${name}/42`), `#${home.links.system}?_tab=market`, '#/api/galaxy/42/sector/0/0.csv', '#/api'];
  for (const hash of views) {
    await open(page, hash);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, hash);
  }
}, { device: PHONE });

visit("a planet's layers have legends, and its map zooms to a house", '#/planet/42?cells=4000&_view=map&_layer=biome', async (page) => {
  const { key } = getJson('/planet/42/tiles.json?cells=4000&layer=biome');
  assert.deepEqual((await page.locator('.legend li').allTextContents()).map((label) => label.toLowerCase().replace(' ', '_')), key.map(({ label }) => label));
  await open(page, '#/planet/42?cells=4000&_view=map&_zoom=18');
  assert.match(await page.locator('.command').textContent(), /tiles\/18\//);
  assert.equal(await page.locator('.legend li').count(), 0);
});

visit('clicks reach a small galaxy, a pack, a patch, a board and the floors of a building', '#/galaxy/42', async (page) => {
  await page.getByRole('link', { name: '60 stars' }).click();
  await page.locator('dt:text-is("Stars") + dd').getByText('60', { exact: true }).waitFor();
  await page.getByText('Change this world').click();
  await enter(page, 'pack', 'plain');
  await stateBecomes(page, 'pack', (pack) => pack === 'plain');
  await page.locator('.map').click();
  await page.getByRole('link', { name: 'Enter system' }).click();
  await page.locator('.planets').waitFor();
  assert.deepEqual([state(page, 'stars'), state(page, 'pack')], ['60', 'plain']);

  await open(page, '#/planet/42?cells=4000');
  await page.getByRole('link', { name: 'Take a patch' }).click();
  await page.getByRole('link', { name: 'West' }).click();
  await heading(page, 'Patch -1, 0');
  await page.getByRole('link', { name: 'On the planet' }).click();
  await page.getByRole('link', { name: 'Cut a game board' }).click();
  await heading(page, 'Hex board');
  await page.getByText('Change this world').click();
  await page.getByLabel('grid', { exact: true }).selectOption('square');
  await heading(page, 'Square board');

  await open(page, '#/building/42?type=house&storeys=2');
  await page.getByRole('link', { name: 'Go inside' }).click();
  await page.getByRole('link', { name: 'Upstairs' }).click();
  await page.getByText('Floor 1', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'Downstairs' }).click();
  await page.getByText('Ground floor', { exact: true }).waitFor();
});
