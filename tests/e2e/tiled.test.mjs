// What other programs need of Tiled maps, TileJSON and heightmaps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { get, getJson } from './harness.mjs';

const FLIP_BITS = 0xe0000000;

/** For each cell of the map, whether a tile on any layer has the property. */
function cellsWith(map, property) {
  const ids = map.tilesets[0].tiles.filter((tile) => tile.properties.some(({ name, value }) => name === property && value)).map(({ id }) => id + 1);
  const layers = map.layers.filter(({ data }) => data);
  return layers[0].data.map((_, i) => layers.some(({ data }) => ids.includes(data[i] & ~FLIP_BITS)));
}

test('every Tiled map has the members that Tileson and pytiled_parser require', () => {
  const urls = getJson('/catalog').routes.flatMap((route) => route.examples).filter((url) => url.includes('.tmj'));
  assert.ok(urls.length >= 2);
  for (const url of urls) {
    const { tiledversion, layers } = getJson(url);
    assert.match(tiledversion, /^\d+\.\d+\.\d+$/, url);
    for (const { type, draworder } of layers) assert.equal(draworder, type === 'objectgroup' ? 'topdown' : undefined, url);
  }
});

test("an interior's tiles collide where its text map has a wall or a prop", () => {
  for (const query of ['kind=station&locks=3', 'kind=derelict&rooms=40']) {
    const { map } = getJson(`/interior/7?${query}`);
    const tiled = getJson(`/interior/7.tmj?${query}`);
    const collides = cellsWith(tiled, 'collides');
    const wrong = [...map.join('')].filter((letter, i) => '#o'.includes(letter) !== collides[i]);
    assert.deepEqual(wrong, ['#'], 'only the outer door of the entrance is drawn in a wall');
  }
});

test("a city's structures collide, and its roads and bridges do not", () => {
  const map = getJson('/city/42.tmj?river=true&population=3000');
  const layer = (name) => map.layers.find((each) => each.name === name).data.map(Boolean);
  const [collides, water, roads] = [cellsWith(map, 'collides'), cellsWith(map, 'water'), layer('roads')];
  assert.deepEqual(collides, layer('structures'));
  assert.deepEqual(water, layer('water'));
  assert.ok(roads.some((road, i) => road && water[i]));
  assert.ok(!roads.some((road, i) => road && collides[i]));
});

test('a TileJSON gives its tile size, and the encoding of heights', () => {
  const { tileSize, encoding } = getJson('/planet/42/tiles.json?layer=terrarium');
  assert.deepEqual([tileSize, encoding], [256, 'terrarium']);
  assert.equal(getJson('/planet/42/tiles.json').encoding, undefined);
});

test("noise is wide enough for Unity's largest terrain, and its last column starts the next", () => {
  const wide = get('/noise/42.r16?width=4097&height=1');
  assert.deepEqual(wide.subarray(2 * 4096), get('/noise/42.r16?x=4096&width=1&height=1'));
  assert.equal(get('/noise/42.r16?width=4097&height=4097').length, 2 * 4097 ** 2);
});
