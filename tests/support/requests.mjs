// Seeded requests that suit their worlds, for every route of the catalog: real ids, places and paths.
let state = 1;
export const seedRequests = (seed) => (state = seed);
export const unit = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const below = (count) => Math.floor(unit() * count);
export const pick = (list) => list[below(list.length)];
const anySeed = () => pick([below(1000), `${below(1e9)}${below(1e9)}`, `game-${below(1e4)}`, `M%C3%BCller${below(99)}`]);

const SECTOR_LY = 32, MAP_LY = 131_072;

// Ranges that keep a request quick, where a parameter's own is wider.
const RANGES = {
  size: [32, 128], width: [64, 320], height: [64, 240], pixels: [32, 96], frames: [2, 4], cells: [1000, 9000],
  count: [1, 200], limit: [1, 12], radius: [5, 40], hops: [2, 5], day: [0, 3000], relax: [0, 4], rooms: [4, 40],
  range: [7, 20], span_ly: [20, 60000], x_m: [-200, 200], y_m: [-200, 200], segments: [50, 1500], scale: [1, 200],
  shrink: [1, 2], tile_size: [8, 16], zoom: [0.5, 2], min_population: [0, 1e6], capital: [100, 50000], cargo: [1, 200],
  radius_km: [300, 12000], temperature_k: [40, 700], pressure_bar: [0, 8], day_hours: [5, 900], lat: [-80, 80],
  stars: [20, 600], factions: [0, 8], players: [1, 5], offset: [0, 15], columns: [8, 24], rows: [8, 20], cell_km: [0.05, 200],
  texture_px: [16, 128], tiled_cells: [16, 64], storey: [0, 1], quantity: [-40, 40], traded: [-60, 60], traded_day: [0, 0],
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
  async galaxy(world, json) {
    if (world.stars === undefined) world.factions = world.settled = undefined;
    const drawn = maybe(0.2, pick(['heart', 'kraken']));
    world.shape = drawn ?? maybe(0.4, pick(['spiral', 'barred', 'elliptical', 'ring', 'irregular']));
    const { seed, ...rest } = world;
    const root = `/galaxy/${seed}`, own = query(rest);
    const home = await json(`${root}/start?player=${below(999)}&${own}`);
    if (!home.id) return () => ({});
    const near = (await json(`${root}/near?from=${home.id}&radius=40&limit=60&${own}`)).systems;
    const factions = (await json(`${root}/factions?from=${home.id}&${own}`)).factions;
    const goods = (await json(`${root}/system/${home.id}/market?${own}`)).goods ?? [];
    const plots = ((await json(`${root}/system/${home.id}/missions?${own}`)).missions ?? []).map(({ plot }) => plot);
    return (route) => {
      const star = pick(near), z = below(15), place = (ly) => Math.floor((ly / MAP_LY + 0.5) * 2 ** z);
      const x = Math.floor(star.x / SECTOR_LY), y = Math.floor(star.y / SECTOR_LY);
      const byName = route.generator === 'search' && unit() < 0.3;
      const values = {
        id: route.generator === 'faction' ? pick(factions)?.id : pick([home, star]).id,
        ids: [star, pick(near), home].map(({ id }) => id).join(), from: star.id, to: pick(near).id,
        player: maybe(0.7, `p${below(99)}`), bbox: [x, y, x + 1, y], x: undefined, y: undefined,
        good: pick(goods)?.id, seen: maybe(0.3, pick(plots)),
        [pick(['name', 'prefix'])]: byName ? encodeURIComponent(star.name) : undefined,
      };
      if (route.path.includes('{z}')) return { z, x: place(star.x), y: place(star.y) };
      return route.path.includes('{x}') ? { x, y } : values;
    };
  },
  async planet(world, json) {
    world.cells = maybe(0.85, 1000 + below(8000));
    const { seed, ...rest } = world;
    const root = `/planet/${seed}`, own = query(rest);
    const { settlements = [] } = await json(`${root}?${own}`);
    const { roads = [] } = await json(`${root}/roads?${own}`);
    const anywhere = () => ({ lat: Number((unit() * 180 - 90).toFixed(4)), lon: Number((unit() * 360 - 180).toFixed(4)) });
    const town = pick(settlements) ?? anywhere();
    const bbox = [town.lon - 0.2, town.lat - 0.2, town.lon + 0.2, town.lat + 0.2].map((degrees) => degrees.toFixed(3));
    const { places = [] } = await json(`${root}/places?bbox=${bbox}&${own}`);
    const descent = (await tilesOver(root, own, pick([town, town, anywhere()]), json)).map(([face, level, x, y]) => ({ face, level, x, y }));
    return ({ generator, path }) => {
      const { lat, lon } = pick([town, pick(places) ?? town, anywhere()]);
      if (generator === 'town') return { ...cityView(), index: pick(places)?.id && unit() < 0.5 ? pick(places).id : below(settlements.length) };
      if (generator === 'roads') return { id: pick(roads)?.id ?? 0 };
      if (generator === 'tiles3d') return pick(descent) ?? {};
      if (generator === 'patch') return { lat, lon, x: below(5) - 2, y: below(5) - 2, size_m: 32 << below(4), samples: 1 + (8 << below(4)) };
      if (generator === 'board') return { lat: undefined, lon: undefined, ...maybe(0.5, { lat, lon }), cell_px: 8 * (1 + below(3)) };
      return path.includes('{z}') ? tileOver(lat, lon, below(19)) : { lat, lon, bbox, id: pick(places)?.id ?? 0, zoom: maybe(0.5, below(19)) };
    };
  },
  city(world) {
    world.population = Math.round(10 ** (2 + unit() * 2.6));
    return cityView;
  },
  async challenge({ seed }, json) {
    const { links } = await json(`/challenge/${seed}`);
    const { hops } = await json(links.route);
    return ({ path }) => (path.endsWith('verify') ? { path: hops.map(({ id }) => id).join(), period: undefined } : {});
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

export function tileOver(lat, lon, z) {
  const down = 0.5 - Math.asinh(Math.tan((lat * Math.PI) / 180)) / (2 * Math.PI);
  const [x, y] = [(lon + 180) / 360, down].map((share) => Math.max(0, Math.min(2 ** z - 1, Math.floor(share * 2 ** z))));
  return { z, x, y };
}

function cityView() {
  const z = 1 + below(8), middle = () => 2 ** (z - 1) - below(2);
  return { z, x: middle(), y: middle(), lat: undefined, lon: undefined, x_m: below(300), y_m: below(300) };
}

/** The face, level, x and y of each 3D tile over a place, from orbit down. */
export async function tilesOver(root, own, { lat, lon }, json) {
  const [north, east] = [lat, lon].map((degrees) => (degrees * Math.PI) / 180);
  const up = [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
  const distance = ({ boundingVolume: { box } }) => Math.hypot(...up.map((part, axis) => part - box[axis] / Math.hypot(...box.slice(0, 3))));
  const tiles = [];
  for (let node = (await json(`${root}/3d/tileset.json?${own}`)).root; node; ) {
    const [, address, format] = /(\d+\/\d+\/\d+\/\d+)\.(\w+)/.exec(node.content?.uri) ?? [];
    if (format === 'glb') tiles.push(address.split('/'));
    node = format === 'json' ? (await json(`${root}/3d/${address}.json?${own}`)).root : node.children?.toSorted((a, b) => distance(a) - distance(b))[0];
  }
  return tiles;
}

function urlOf(route, format, world, suitable) {
  const values = {};
  for (const param of route.parameters) {
    // A town's index names its world, but has to suit its planet.
    if ((param.world && param.name !== 'index') || param.name === 'seed') values[param.name] = world[param.name];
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

export const familyOf = (route) => route.path.split('/')[1];

/**
 * Picks a world for a family of routes, perhaps with one of the packs, and asks about it through json(url).
 * The world parameter named `always` is never left out. Gives a function from a route and a format to a new URL in that world.
 */
export async function randomWorld(routes, json, { packs = ['tea-road', 'plain'], always } = {}) {
  const world = { seed: anySeed() };
  for (const param of routes.flatMap((route) => route.parameters))
    if (param.world && param.name !== 'index' && !(param.name in world)) world[param.name] = maybe(param.name === always ? 1 : 0.25, param.name === 'pack' ? pick(packs) : anyValue(param));
  const suitable = (await SUITABLE[familyOf(routes[0])]?.(world, json)) ?? (() => ({}));
  return (route, format) => urlOf(route, format, world, suitable(route));
}
