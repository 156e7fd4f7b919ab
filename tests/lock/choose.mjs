// Chooses requests that cover every route, format and parameter, and writes them to OUT/NAME.txt for
// each generator. Usage: node choose.mjs SETTINGS OUT SEED
import { mkdirSync, writeFileSync } from 'node:fs';
import { serve } from '../e2e/harness.mjs';

const [settings, out, seed] = process.argv.slice(2);
const server = await serve(['--config', settings]);
const json = async (url) => (await fetch(server.url + url)).json();

let state = Number(seed);
const unit = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const below = (count) => Math.floor(unit() * count);
const pick = (list) => list[below(list.length)];
const anySeed = () => pick([below(1000), `${below(1e9)}${below(1e9)}`, `game-${below(1e4)}`, `M%C3%BCller${below(99)}`]);

// How many worlds each family of routes is asked about; each world gets every route once or more.
const WORLDS = { text: 150, galaxy: 70, planet: 22, city: 26, island: 20, sky: 30, find: 0, gallery: 0 };
const OTHER_WORLDS = 60;
// A picture costs a hundred times what facts do, so only this share of worlds is drawn.
const DRAWN = 0.3;
const MOST_BYTES = 400_000;
const SECTOR_LY = 32, MAP_LY = 131_072;

// Ranges that keep a request quick, where a parameter's own is wider.
const RANGES = {
  size: [32, 128], width: [64, 320], height: [64, 240], pixels: [32, 96], frames: [2, 4], cells: [1000, 9000],
  count: [1, 200], limit: [1, 12], radius: [5, 40], hops: [2, 5], day: [0, 3000], relax: [0, 4], rooms: [4, 40],
  range: [7, 20], span_ly: [20, 60000], x_m: [-200, 200], y_m: [-200, 200], segments: [50, 1500], scale: [1, 200],
  shrink: [1, 2], tile_size: [8, 16], zoom: [0.5, 2], min_population: [0, 1e6], capital: [100, 50000], cargo: [1, 200],
  radius_km: [300, 12000], temperature_k: [40, 700], pressure_bar: [0, 8], day_hours: [5, 900], lat: [-80, 80],
};

const TEXT_KINDS = `advert artefact bar character company creature deep_space description dish district drink faction gang
  graffiti landmark notice person place planet proverb settlement ship station street word`.split(/\s+/);

function anyValue(param) {
  if (param.enum) return pick(param.enum);
  if (param.items?.enum) return [...new Set([pick(param.items.enum), pick(param.items.enum)])].join();
  if (param.type === 'boolean') return !param.default;
  if (param.format === 'seed') return anySeed();
  if (param.minimum === undefined) return undefined;
  const [low, high] = RANGES[param.name] ?? [-1e5, 1e5];
  const from = Math.min(Math.max(low, param.minimum), param.maximum);
  const value = from + unit() * (Math.max(Math.min(high, param.maximum), from) - from);
  return param.type === 'integer' ? Math.round(value) : Number(value.toFixed(3));
}

const maybe = (chance, value) => (unit() < chance ? value : undefined);
const query = (values) => Object.entries(values).filter(([, value]) => value !== undefined).map((pair) => pair.join('=')).join('&');

/** Values that must suit their world, such as ids, for each family of routes. */
const SUITABLE = {
  async galaxy(world) {
    const drawn = maybe(0.2, pick(['heart', 'kraken']));
    world.shape = drawn ?? maybe(0.4, pick(['spiral', 'barred', 'elliptical', 'ring', 'irregular']));
    const { seed, ...rest } = world;
    const root = `/galaxy/${seed}`, own = query(rest);
    const home = await json(`${root}/start?player=${below(999)}&${own}`);
    if (!home.id) return () => ({});
    const near = (await json(`${root}/near?from=${home.id}&radius=40&limit=60&${own}`)).systems;
    const factions = (await json(`${root}/factions?from=${home.id}&${own}`)).factions;
    return (route) => {
      const star = pick(near), z = below(15), place = (ly) => Math.floor((ly / MAP_LY + 0.5) * 2 ** z);
      const x = Math.floor(star.x / SECTOR_LY), y = Math.floor(star.y / SECTOR_LY);
      const byName = route.generator === 'search' && unit() < 0.3;
      const values = {
        id: route.generator === 'faction' ? pick(factions)?.id : pick([home, star]).id,
        ids: [star, pick(near), home].map(({ id }) => id).join(), from: star.id, to: pick(near).id,
        player: `p${below(99)}`, bbox: [x, y, x + 1, y], x: undefined, y: undefined,
        [pick(['name', 'prefix'])]: byName ? encodeURIComponent(star.name) : undefined,
      };
      if (route.path.includes('{z}')) return { z, x: place(star.x), y: place(star.y) };
      return route.path.includes('{x}') ? { x, y } : values;
    };
  },
  planet(world) {
    world.cells = maybe(0.85, 1000 + below(8000));
    return () => tile(13);
  },
  city(world) {
    world.population = Math.round(10 ** (2 + unit() * 2.6));
    return () => {
      const z = 1 + below(8), middle = () => 2 ** (z - 1) - below(2);
      return { z, x: middle(), y: middle(), lat: undefined, lon: undefined, x_m: below(300), y_m: below(300) };
    };
  },
  noise: () => (route) => (route.path.includes('{z}') ? tile(12) : { tile: undefined }),
  island(world) {
    world.size = 32 + below(64);
    return () => ({ x: 0, y: below(2), z: 0 });
  },
  sky: () => () => ({ bbox: [-below(9000), -below(9000), below(9000), below(9000)] }),
  elite: () => () => ({ system: below(256), from: below(256), to: below(256), range: undefined }),
  text: () => () => ({ kind: pick(TEXT_KINDS), count: 1 + below(30) }),
  daily: () => () => ({ game: `game${below(999)}`, date: `202${below(7)}-0${1 + below(9)}-1${below(10)}` }),
  combine: () => () => ({ seeds: [anySeed(), anySeed(), anySeed()].join() }),
  building: () => () => ({ scale: 1 + below(2) }),
};

function tile(zooms) {
  const z = below(zooms);
  return { z, x: below(2 ** z), y: below(2 ** z) };
}

function urlOf(route, format, world, suitable) {
  const values = {};
  for (const param of route.parameters) {
    if (param.world || param.name === 'seed') values[param.name] = world[param.name];
    else if (param.name in suitable) values[param.name] = suitable[param.name];
    else if (param.required || param.default > RANGES[param.name]?.[1] || unit() < 0.3) values[param.name] = anyValue(param);
  }
  const path = route.path.replace(/{(\w+)}/g, (_, name) => {
    const value = values[name] ?? anyValue(route.parameters.find((param) => param.name === name));
    delete values[name];
    return value;
  });
  return `${path}.${format}?${query(values)}`.replace(/\?$/, '');
}

const { routes } = await json('/catalog');
const familyOf = (route) => route.path.split('/')[1];
const chosen = Object.fromEntries(routes.map((route) => [route.generator, new Set()]));
// Seed search is no fact: its pages depend on estimates of cost.
delete chosen.find;
for (const route of routes) route.examples.forEach((url) => chosen[route.generator]?.add(url));

async function offer(route, url) {
  const response = await fetch(server.url + url);
  if ((await response.arrayBuffer()).byteLength > MOST_BYTES || !response.ok) return false;
  chosen[route.generator].add(url);
  if (route.takes_picture && !url.includes('shape=') && unit() < 0.08) chosen[route.generator].add(`${url} heart`);
  return true;
}

for (const family of new Set(routes.map(familyOf))) {
  const members = routes.filter((route) => familyOf(route) === family);
  for (let i = 0; i < (WORLDS[family] ?? OTHER_WORLDS); i++) {
    const world = { seed: anySeed() };
    for (const param of members.flatMap((route) => route.parameters))
      if (param.world && !(param.name in world)) world[param.name] = maybe(0.25, param.name === 'pack' ? 'tea-road' : anyValue(param));
    const suitable = (await SUITABLE[family]?.(world)) ?? (() => ({}));
    for (const route of members)
      for (const format of route.formats) {
        if (['png', 'glb'].includes(format) && unit() > DRAWN) continue;
        for (let tries = 0; tries < 4 && !(await offer(route, urlOf(route, format, world, suitable(route)))); tries++);
      }
  }
}
await server.stop();
mkdirSync(out, { recursive: true });
for (const [name, urls] of Object.entries(chosen)) writeFileSync(`${out}/${name}.txt`, [...urls, ''].join('\n'));
