// Chooses requests that cover every route, format and parameter, and writes them to OUT/NAME.txt for
// each generator. Usage: node choose.mjs SETTINGS OUT SEED
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { serve } from '../e2e/harness.mjs';
import { familyOf, randomWorld, seedRequests, unit } from '../support/requests.mjs';

const [settings, out, seed] = process.argv.slice(2);
const server = await serve(['--config', settings]);
const json = async (url) => (await fetch(server.url + url)).json();

seedRequests(Number(seed));

// How many worlds each family of routes is asked about; each world gets every route once or more.
const WORLDS = { galaxy: 36, planet: 24, building: 60, prop: 30, interior: 24, challenge: 16, find: 0, gallery: 0 };
const OTHER_WORLDS = 6;
// A picture costs a hundred times what facts do, so only this share of worlds is drawn. A JPEG repeats a PNG.
const DRAWN = 0.15;
const MOST_BYTES = 400_000;

const { routes } = await json('/catalog');
const packs = ['plain', ...readdirSync(join(dirname(settings), 'packs')).map((name) => basename(name, '.json'))];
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
    const urlOf = await randomWorld(members, json, { packs });
    for (const route of members)
      for (const format of route.formats) {
        if (format === 'jpg' || (['png', 'glb'].includes(format) && unit() > DRAWN)) continue;
        for (let tries = 0; tries < 4 && !(await offer(route, urlOf(route, format))); tries++);
      }
  }
}
await server.stop();
mkdirSync(out, { recursive: true });
for (const [name, urls] of Object.entries(chosen)) writeFileSync(`${out}/${name}.txt`, [...urls, ''].join('\n'));
