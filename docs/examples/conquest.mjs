#!/usr/bin/env node
// A small 4X that plays itself. Two requests give the map and the starts; the rest is the game.
//
//   node docs/examples/conquest.mjs [--server http://localhost:8080] [--galaxy 3] [--stars 120]
//                                   [--players 4] [--turns 30] [--svg conquest.svg]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

/**
 * @typedef {{id: string, name: string, x: number, y: number, colour: string, habitable: boolean,
 *            inhabited: boolean, neighbours: System[], owner?: Empire}} System
 * @typedef {{name: string, colour: string, home: System, fleet: number}} Empire
 */

const COLONY_COST = 4;
const INVASION_COST = 30;
const HOME_INCOME = 3;

const { values: options } = parseArgs({
  options: {
    server: { type: 'string', default: 'http://localhost:8080' },
    galaxy: { type: 'string', default: '3' },
    stars: { type: 'string', default: '120' },
    players: { type: 'string', default: '4' },
    turns: { type: 'string', default: '30' },
    svg: { type: 'string' },
  },
});

/**
 * The players are the only powers, so the galaxy has no factions and few natives.
 * @param {string} path
 * @param {Record<string, string>} query
 * @returns {Promise<any>}
 */
async function api(path, query = {}) {
  const search = new URLSearchParams({ stars: options.stars, factions: '0', settled: '0.15', ...query });
  const url = `${options.server}/galaxy/${encodeURIComponent(options.galaxy)}${path}?${search}`;
  const response = await fetch(url).catch(() => {
    throw new Error(`Nothing answers at ${options.server}. Start a server with "make run".`);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

const [chart, start] = await Promise.all([api('/chart'), api('/start', { players: options.players })]).catch(
  (error) => {
    console.error(error.message);
    process.exit(1);
  },
);

/** @type {System[]} */
const systems = chart.systems.map((/** @type {System} */ system) => ({ ...system, neighbours: [] }));
const byId = Object.fromEntries(systems.map((system) => [system.id, system]));
for (const { from, to } of chart.lanes) {
  byId[from].neighbours.push(byId[to]);
  byId[to].neighbours.push(byId[from]);
}

/** @type {Empire[]} */
const empires = start.starts.map((/** @type {System} */ { id, name }, /** @type {number} */ index) => {
  const empire = { name, colour: `hsl(${(index * 360) / start.starts.length}, 75%, 60%)`, home: byId[id], fleet: 0 };
  empire.home.owner = empire;
  return empire;
});

/** @param {System} system */
const worth = (system) => 1 + Number(system.habitable) + Number(system.inhabited);

/** @param {System} system */
const cost = (system) => (system.owner ? INVASION_COST : COLONY_COST);

/** @param {Empire} empire */
const holdings = (empire) => systems.filter((system) => system.owner === empire);

/**
 * Earns a fleet from its systems, and spends it on the best bargain across a lane. Homes never fall.
 * @param {Empire} empire
 */
function playTurn(empire) {
  const held = holdings(empire);
  empire.fleet += HOME_INCOME + held.reduce((sum, system) => sum + worth(system), 0) / 4;
  const [target] = held
    .flatMap((system) => system.neighbours)
    .filter((system) => system.owner !== empire && system.owner?.home !== system)
    .sort((a, b) => worth(b) / cost(b) - worth(a) / cost(a));
  if (!target || empire.fleet < cost(target)) return;
  empire.fleet -= cost(target);
  target.owner = empire;
}

/** @param {string} text */
const escaped = (text) => text.replace(/[<>&]/g, (letter) => `&#${letter.charCodeAt(0)};`);

function drawMap() {
  const [xs, ys] = [systems.map(({ x }) => x), systems.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 12, Math.min(...ys) - 12];
  const box = [left, top, Math.max(...xs) + 12 - left, Math.max(...ys) + 12 - top];
  const lanes = chart.lanes.map((/** @type {{from: string, to: string}} */ { from, to }) => {
    const [a, b] = [byId[from], byId[to]];
    const colour = a.owner && a.owner === b.owner ? a.owner.colour : '#345';
    return `<path d="M${a.x} ${a.y}L${b.x} ${b.y}" stroke="${colour}" stroke-width="0.4"/>`;
  });
  const stars = systems.map(
    (system) =>
      `<circle cx="${system.x}" cy="${system.y}" r="${0.5 + 0.4 * worth(system)}" ` +
      `fill="${system.owner?.colour ?? system.colour}"><title>${escaped(system.name)}</title></circle>`,
  );
  const names = empires.map(({ home, name }) => `<text x="${home.x}" y="${home.y - 3}">${escaped(name)}</text>`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}" style="background:#04060e" ` +
    `font-family="sans-serif" font-size="4" text-anchor="middle" fill="#fff">\n` +
    `${[...lanes, ...stars, ...names].join('\n')}\n</svg>\n`
  );
}

console.log(`${systems.length} systems, ${chart.lanes.length} lanes, fairness ${start.fairness}`);
for (let turn = 0; turn < Number(options.turns); turn++)
  for (let nth = 0; nth < empires.length; nth++) playTurn(empires[(turn + nth) % empires.length]);
for (const empire of empires) console.log(`${empire.name} holds ${holdings(empire).length} systems`);
if (options.svg) writeFileSync(options.svg, drawMap());
