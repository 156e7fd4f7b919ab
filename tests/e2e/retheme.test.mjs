import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';

import Ajv from 'ajv';
import { PNG } from 'pngjs';

import { get, getJson } from './harness.mjs';

const flags = ['--packs', 'docs/examples/packs'];
const withPack = (url) => `${url}${url.includes('?') ? '&' : '?'}pack=long-night`;
const themed = (url) => getJson(withPack(url), ...flags);
const follow = (link) => getJson(link, ...flags);
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const nightName = /^(Gallow|Wither|Grave|Sallow|Mourn|Rook|Tallow|Shroud|Hollow|Ash)|(Barrow|Gallows|Vigil|Hollow|Unquiet|Forsaken|Sleepless)$/;

test('the theme reaches from a system to its planet, towns and faction', () => {
  const system = themed('/galaxy/42/system/e100s0-0');
  assert.deepEqual([system.name, system.economy_name, system.government_name], ['Vesper', 'Shrines', 'Cult']);
  const planet = follow(system.planets[system.main_world].links.planet);
  assert.deepEqual([planet.name, planet.type, planet.temperature_k], ["Saint Orrin's Rest", 'temperate', 274]);
  assert.ok(planet.tags.includes('haunted') && planet.settlements.length > 3);
  for (const town of planet.settlements) assert.match(town.name, nightName);
  assert.equal(follow(planet.settlements[1].links.city).name, planet.settlements[1].name);
  for (const link of Object.values(planet.links)) assert.match(link, /pack=long-night/);
  assert.match(themed('/city/5').name, nightName);
  const faction = follow(system.links.faction);
  assert.deepEqual([faction.name, faction.colour, faction.government_name], ['Church of the Last Lamp', '#8a1c2c', 'Cult']);
  assert.equal(system.faction.name, faction.name);
});

test('its own kind of mission is on the boards', () => {
  const kinds = new Set();
  for (let day = 0; day < 400 && !kinds.has('exorcism'); day += 10)
    for (const mission of themed(`/galaxy/42/system/e100s0-0/missions?day=${day}`).missions) kinds.add(mission.kind);
  assert.ok(kinds.has('exorcism'));
});

test('a palette colours pictures and leaves heights alone', () => {
  const palette = read('docs/examples/packs/long-night.json').palettes.ship.colours;
  const { data } = PNG.sync.read(get(withPack('/ship/3.png?pixels=96'), ...flags));
  const used = new Set();
  for (let at = 0; at < data.length; at += 4) if (data[at + 3]) used.add(`#${data.toString('hex', at, at + 3)}`);
  assert.ok(used.size > 2 && [...used].every((colour) => palette.includes(colour)));
  const tile = '/planet/1/tiles/2/1/1.png?type=temperate';
  assert.notDeepEqual(get(withPack(tile), ...flags), get(tile));
  for (const layer of ['height', 'normals', 'terrarium'])
    assert.deepEqual(get(withPack(`${tile}&layer=${layer}`), ...flags), get(`${tile}&layer=${layer}`));
});

test('the published schema is current, accepts real packs and refuses mistakes', () => {
  const schema = getJson('/pack-schema.json');
  assert.deepEqual(read('openapi/pack-schema.json'), schema);
  const validate = new Ajv({ strictTypes: false, strictRequired: false }).compile(schema);
  const packs = ['docs/examples/packs/long-night.json', 'config/packs/tea-road.json', 'src/content/goods.json',
    'src/content/star_names.json', 'src/content/stories/trail.json', 'src/content/plain/story_trail.json'];
  for (const path of packs) assert.ok(validate(read(path)), `${path}: ${JSON.stringify(validate.errors)}`);
  const mistakes = [{ good: {} }, { goods: { tea: { name: 'tea' } } }, { goods: { grain: { price: 'dear' } } },
    { tags: { odd: { chance: 2 } } }, { palettes: { sky: { colours: ['red', 'blue'] } } }, { economies: { farming: 'x' } },
    { pins: { 'e0s0-0': { galaxy: 1, planets: { first: {} } } } }];
  for (const pack of mistakes) assert.ok(!validate(pack), JSON.stringify(pack));
});
