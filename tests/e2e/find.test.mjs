import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, before, test } from 'node:test';
import { binary, cleanEnv, getJson, serve } from './harness.mjs';

let server;
before(async () => (server = await serve()));
after(() => server.stop());
const json = async (url) => (await fetch(server.url + url)).json();
const find = (...words) => spawnSync(binary, ['find', ...words], { env: cleanEnv, encoding: 'utf8' });

// Each search, and the same conditions written again over the JSON that users see.
const SEARCHES = [
  ['galaxy', 'shape=Spiral|barred, arms >= 3,raggedness<0.5', '', (g) => /spiral|barred/.test(g.shape) && g.arms >= 3 && g.raggedness < 0.5],
  ['galaxy', 'roundness=1,core_region!~u', 'mix=real', (g) => g.roundness === 1 && !/u/i.test(g.core_region)],
  ['ship', 'class!=capital|cruiser,engines>=2,name~E', '', (s) => !/capital|cruiser/.test(s.class) && s.engines.length >= 2 && /e/i.test(s.name)],
  ['ship', 'weapons.turret=true,cockpit_m.z<=0', '', (s) => s.weapons.some((w) => w.turret) && s.cockpit_m[2] <= 0],
  ['building', 'sprite.width_px>64,storeys==3', '', (b) => b.sprite.width_px > 64 && b.storeys === 3],
  ['island', 'materials.grass>0,islets.0.climate!=temperate', 'size=48', (i) => i.materials.grass > 0 && i.islets[0]?.climate !== 'temperate'],
  ['system', 'tags=peaceful,tags!=uninhabited,planets>3', '', (s) => s.tags.includes('peaceful') && !s.tags.includes('uninhabited') && s.planets.length > 3],
  ['system', 'tags>=4,planets.moons>=3', 'id=e500s0-0', (s) => s.tags.length >= 4 && s.planets.some((p) => p.moons.length >= 3)],
  ['noise', 'values.*<-0.3,values=64', 'width=8;height=8;scale=8', (n) => n.values.some((v) => v < -0.3)],
  ['text', 'items~ar', 'count=2', (t) => t.items.some((item) => /ar/i.test(item))],
];

for (const [generator, where, given, holds] of SEARCHES) {
  test(`${generator}: exactly the seeds with ${where} are found`, async () => {
    const found = await json(`/find/${generator}?${new URLSearchParams({ where, ...(given && { with: given }), limit: 4 })}`);
    assert.equal(found.seeds?.length, 4, JSON.stringify(found));
    const [{ seed: known, links }] = found.matches;
    const expected = [];
    for (let seed = 0; seed < Number(found.next); seed++) {
      if (holds(await json(links.summary.replace(`/${known}`, `/${seed}`)))) expected.push(String(seed));
    }
    assert.deepEqual(found.seeds, expected);
    assert.ok(found.tried > 4, 'some seed fails the conditions');
  });
}

test('a match shows its values, and its links work', async () => {
  const found = await json('/find/ship?where=crew>1,livery.hull~%23&with=class=corvette&limit=2');
  const [match] = found.matches;
  const ship = await json(match.links.summary);
  assert.deepEqual(match.values, [
    { field: 'crew', value: String(ship.crew) },
    { field: 'livery.hull', value: ship.livery.hull },
  ]);
  for (const link of [match.links.picture, found.links.gallery]) {
    assert.equal((await fetch(server.url + link)).headers.get('content-type'), 'image/png');
  }
});

test('the command finds what the route does, on any number of threads', () => {
  const found = getJson('/find/building?where=storeys>20&limit=50&cursor=1000');
  for (const threads of ['1', '7']) {
    const { stdout, stderr } = find('building', 'storeys>20', '--limit', '50', '--cursor', '1000', '--threads', threads);
    assert.equal(stdout, found.matches.map((match) => `${match.seed}\tstoreys=${match.values[0].value}\n`).join(''));
    assert.match(stderr, new RegExp(`of 100000 seeds.*--cursor ${found.next}\\.`, 's'));
  }
});

test('the command exits with 3 for no match and 2 for a mistake', () => {
  const none = find('building', 'storeys>999', '--tries', '500');
  assert.deepEqual([none.status, none.stdout], [3, '']);
  assert.match(none.stderr, /--cursor 500/);
  assert.equal(find('building', 'stories>1').status, 2);
});
