#!/usr/bin/env node
// A terminal trading game. The server supplies the universe; the game keeps only a save file.
//
//   node docs/examples/trader.mjs [--server http://localhost:8080] [--galaxy 42] [--save trader.json]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

/**
 * @typedef {{galaxy: string, at: string, day: number, credits: number, cargo: number,
 *            hold: Record<string, number>, deals: Record<string, {traded: number, day: number}>}} Save
 * @typedef {{id: string, name: string, average: number, buy: number, sell: number,
 *            quantity: number, legal: boolean}} Good
 */

const FUEL_CREDITS_PER_LY = 1;
const PIRATES_SHARE = 1 / 3;
const MARKET_MEMORY_DAYS = 45;

const { values: options } = parseArgs({
  options: {
    server: { type: 'string', default: 'http://localhost:8080' },
    galaxy: { type: 'string', default: '42' },
    save: { type: 'string', default: 'trader.json' },
  },
});

/**
 * @param {string} path
 * @param {Record<string, unknown>} query
 * @returns {Promise<any>}
 */
async function api(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const response = await fetch(`${options.server}${path}?${search}`).catch(() => {
    throw new Error(`Nothing answers at ${options.server}. Start a server with "make run".`);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/** @returns {Promise<Save>} */
async function load() {
  if (existsSync(String(options.save))) return { deals: {}, ...JSON.parse(readFileSync(String(options.save), 'utf8')) };
  const galaxy = `/galaxy/${encodeURIComponent(String(options.galaxy))}`;
  const start = await api(`${galaxy}/start`);
  return { galaxy, at: start.id, day: 0, credits: start.capital, cargo: start.cargo, hold: {}, deals: {} };
}

const game = await load().catch((error) => {
  console.error(error.message);
  process.exit(1);
});

const market = () => api(`${game.galaxy}/system/${game.at}/market`, { day: game.day });
const room = () => game.cargo - Object.values(game.hold).reduce((sum, units) => sum + units, 0);

/** @param {number} credits What is gained; below zero, what is spent. */
function earn(credits) {
  game.credits = Math.round((game.credits + credits) * 100) / 100;
}

/**
 * The good that a command names, and how many of it.
 * @param {string[]} words
 * @param {(good: Good) => number} most
 * @returns {Promise<[Good, number]>}
 */
async function order([id, count = '1'], most) {
  /** @type {Good | undefined} */
  const good = (await market()).goods.find((/** @type {Good} */ offer) => offer.id === id);
  if (!good) throw new Error(`Nobody here deals in "${id ?? ''}". Try "market".`);
  const units = count === 'all' ? most(good) : Number(count);
  if (!Number.isInteger(units) || units < 1 || units > most(good))
    throw new Error(`You can trade up to ${most(good)} of that.`);
  return [good, units];
}

/**
 * Makes a deal at the price that the market quotes after the player's earlier deals there.
 * @param {Good} good
 * @param {number} quantity Below zero to sell.
 * @returns {Promise<number>} The credits paid or received.
 */
async function deal(good, quantity) {
  const key = `${game.at}:${good.id}`;
  const { traded, day: traded_day } = game.deals[key] ?? { traded: 0, day: game.day };
  const query = { good: good.id, quantity, day: game.day, traded, traded_day };
  const quote = await api(`${game.galaxy}/system/${game.at}/quote`, query);
  if (quantity > 0 && quote.total_credits > game.credits)
    throw new Error(`That would cost ${quote.total_credits} credits.`);
  earn(-Math.sign(quantity) * quote.total_credits);
  game.hold[good.id] = (game.hold[good.id] ?? 0) + quantity;
  game.deals[key] = { traded: quote.traded, day: game.day };
  return quote.total_credits;
}

/**
 * The dice are a seed's stream, so reloading a save does not change them.
 * @param {{id: string, name: string, danger: number}} system
 */
async function riskPirates(system) {
  const { values } = await api(`/seed/${game.day}`, { label: game.galaxy + system.id, count: 1 });
  if (Number(values[0]) / 2 ** 64 >= system.danger ** 2 || room() === game.cargo) return;
  for (const id of Object.keys(game.hold)) game.hold[id] -= Math.ceil(game.hold[id] * PIRATES_SHARE);
  console.log(`Pirates at ${system.name} take a third of your cargo.`);
}

/** @type {Record<string, (words: string[]) => Promise<void>>} */
const commands = {
  async look() {
    const system = await api(`${game.galaxy}/system/${game.at}`, { day: game.day });
    console.log(`\n${system.full_name} (${system.id})\n${system.description}`);
    if (system.inhabited)
      console.log(`Docked at ${system.stations[0].name}: ${system.economy}, ${system.government}.`);
  },

  async market() {
    const { goods, event } = await market();
    if (event) console.log(`News: ${event.text}`);
    const row = (/** @type {string} */ name, /** @type {unknown[]} */ ...cells) =>
      console.log(name.padEnd(14) + cells.map((cell) => String(cell).padStart(9)).join(''));
    row('good', 'buy', 'sell', 'average', 'stock', 'aboard');
    for (const { id, buy, sell, average, quantity, legal } of goods)
      row(id, buy.toFixed(2), sell.toFixed(2), average, legal ? quantity : 'banned', game.hold[id] || '');
  },

  async buy(words) {
    const [good, units] = await order(words, (offer) => Math.min(offer.quantity, room()));
    console.log(`Bought ${units} ${good.name} for ${await deal(good, units)}.`);
  },

  async sell(words) {
    const [good, units] = await order(words, (offer) => game.hold[offer.id] ?? 0);
    console.log(`Sold ${units} ${good.name} for ${await deal(good, -units)}${good.legal ? '' : ', quietly'}.`);
  },

  async near() {
    const { systems } = await api(`${game.galaxy}/search`, { from: game.at, inhabited: true, limit: 10 });
    for (const { id, name, distance_ly, economy, danger } of systems)
      console.log(`${id.padEnd(16)}${name.padEnd(14)}${distance_ly.toFixed(1)} ly, ${economy}, danger ${danger}`);
  },

  async plan() {
    const { at: from, day, cargo } = game;
    const traded = Object.entries(game.deals).map(([key, past]) => `${key}:${past.traded}:${past.day}`);
    const query = { from, day, cargo, capital: Math.max(game.credits, 0), hops: 5, limit: 3, impact: true };
    const { runs } = await api(`${game.galaxy}/trade`, traded.length > 0 ? { ...query, traded } : query);
    if (runs.length === 0) console.log('Nothing within five jumps pays.');
    for (const run of runs) {
      console.log(`${run.profit} credits in ${run.jumps} jumps, danger ${run.danger}:`);
      for (const leg of run.legs)
        console.log(`  ${leg.good_id ? `${leg.quantity} ${leg.good_id}` : 'nothing'} to ${leg.to} (${leg.to_name})`);
    }
  },

  async go([to]) {
    if (!to) throw new Error('Go where? "near" and "plan" list ids.');
    const route = await api(`${game.galaxy}/route`, { from: game.at, to, minimise: 'jumps' });
    for (const hop of route.hops.slice(1)) {
      game.day++;
      game.at = hop.id;
      await riskPirates(hop);
    }
    for (const [key, { day }] of Object.entries(game.deals))
      if (game.day - day > MARKET_MEMORY_DAYS) delete game.deals[key];
    earn(-route.distance_ly * FUEL_CREDITS_PER_LY);
    await commands.look([]);
  },

  async help() {
    console.log('look, market, buy GOOD N, sell GOOD N (or all), near, plan, go ID, help, quit');
  },
};

/** @param {string[]} words */
async function play([verb, ...words]) {
  try {
    await commands[Object.hasOwn(commands, verb) ? verb : 'help'](words);
  } catch (error) {
    console.log(/** @type {Error} */ (error).message);
  }
  writeFileSync(String(options.save), JSON.stringify(game, null, 2));
}

const prompt = () => process.stdout.write(`\nDay ${game.day}, ${game.credits} credits, room for ${room()}> `);

await play(['look']);
await play(['help']);
prompt();
const lines = createInterface({ input: process.stdin });
for await (const line of lines) {
  const words = line.trim().split(/\s+/);
  if (words[0] === 'quit') break;
  await play(words);
  prompt();
}
lines.close();
