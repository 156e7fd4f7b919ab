// Follows links down from random systems, and holds each child to what its parent said of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../harness.mjs';

const SYSTEMS = 200;
const AT_ONCE = 4;

const bySize = (a, b) => a.population - b.population;

/** Asserts that the two agree on every plain field that both have, which must include `needed`. */
function agree(parent, child, needed, url) {
  const plain = (value) => typeof value !== 'object' || (Array.isArray(value) && typeof value[0] !== 'object');
  const shared = Object.keys(parent).filter((key) => key in child && plain(parent[key]) && plain(child[key]));
  for (const key of new Set([...needed, ...shared])) {
    assert.ok(key in parent && key in child, `${key} is missing at ${url}`);
    assert.deepEqual(child[key], parent[key], `${key} differs at ${url}`);
  }
}

test('links from 200 random systems lead to no contradiction', async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const reached = { planets: 0, moons: 0, stations: 0, cities: 0, buildings: 0 };

  async function get(url) {
    const response = await fetch(server.url + url);
    const answer = await response.json();
    assert.equal(response.status, 200, `${url}: ${answer.detail}`);
    return answer;
  }

  async function follow(parent, url, needed) {
    const child = await get(url);
    agree(parent, child, needed, url);
    return child;
  }

  async function visitBody(body, query = '') {
    const needed = ['name', 'type', 'temperature_k', 'water', 'radius_km', 'pressure_bar', 'population', 'rings'];
    const planet = await follow({ ...body, rings: 'rings' in body }, body.links.planet + query, needed);
    assert.equal(planet.day_hours, body.rotation_hours ?? Math.round(body.period_days * 240) / 10);
    if (body.rings) {
      assert.ok(Math.abs(planet.ring_inner_radii * body.radius_km - body.rings.inner_km) < 1);
      assert.ok(Math.abs(planet.ring_outer_radii * body.radius_km - body.rings.outer_km) < 1);
    }
    const townsfolk = planet.settlements.reduce((sum, town) => sum + town.population, 0);
    assert.ok(townsfolk <= body.population, body.links.planet);
    assert.equal(townsfolk > 0, body.population > 0 && !body.type.endsWith('giant'), body.links.planet);
    reached['orbit_km' in body ? 'moons' : 'planets']++;
    return planet;
  }

  async function visitTown(planet, town, pick) {
    const needed = ['name', 'population', 'coast', 'river', 'terrain', 'climate'];
    const city = await follow(town, town.links.city, needed);
    assert.equal(city.tech_level, planet.tech_level);
    assert.deepEqual(city.tags, planet.tags);
    reached.cities++;

    // A large town's whole list of buildings runs to megabytes, so its landmarks stand for them.
    const large = city.population > 3000;
    const building = pick(large ? city.landmarks : (await get(`${city.links.plan}&layers=building`)).buildings);
    await follow(building, building.links.building, ['zone', 'type', 'style', 'storeys', 'height_m', 'roof']);
    reached.buildings++;
  }

  async function visitStation(station, faction) {
    const model = await get(station.links.ship);
    assert.equal(model.class, 'station');
    if (faction && !['hideout', 'derelict'].includes(station.type)) assert.equal(model.livery.primary, faction.colour);
    const interior = await get(station.links.interior);
    assert.equal(interior.name, station.name);
    assert.equal(interior.kind, station.type === 'derelict' ? 'derelict' : 'station');
    reached.stations++;
  }

  async function descend(index) {
    const { values } = await get(`/seed/${index}?count=16`);
    const below = (count) => Number(BigInt(values.pop()) % BigInt(count));
    const pick = (list) => list[below(list.length)];
    const star = pick((await get(`/galaxy/${index}/sector/${below(2000) - 1000}/${below(2000) - 1000}`)).stars);
    const system = await follow(star, `/galaxy/${index}/system/${star.id}`, ['id', 'name', 'x', 'y', 'z', 'class']);
    const { links, faction } = system;
    if (links.market) await follow(system, links.market, ['id', 'economy', 'government', 'contraband']);
    if (links.missions) await follow(system, links.missions, ['id', 'name']);
    if (faction) await follow({ ...faction, capital: [{}] }, links.faction, ['id', 'name', 'colour']);
    if (system.stations.length > 0) await visitStation(pick(system.stations), faction);

    // The mesh's size changes where towns stand, so it is made smaller only where none is visited.
    const coarse = '&cells=1000';
    await visitBody(pick(system.planets.flatMap((planet) => [planet, ...planet.moons])), coarse);
    const home = await visitBody(system.planets[system.main_world], system.inhabited ? '' : coarse);
    assert.deepEqual(home.tags, system.tags);
    assert.equal(home.tech_level, system.tech_level);
    // The smaller of two, since a metropolis takes a hundred times as long as a village.
    const towns = home.settlements;
    if (towns.length > 0) await visitTown(home, [pick(towns), pick(towns)].sort(bySize)[0], pick);
  }

  let next = 0;
  const worker = async () => {
    while (next < SYSTEMS) await descend(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  for (const [kind, count] of Object.entries(reached)) assert.ok(count >= 40, `only ${count} ${kind}`);
  t.diagnostic(JSON.stringify(reached));
});
