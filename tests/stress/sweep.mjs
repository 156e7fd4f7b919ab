// Asks for many fresh URLs of each route that matches a pattern, and follows some of their links.
// No answer may be a 5xx, and every link must work. Usage: node sweep.mjs PATTERN WORLDS EACH [SEED]
// ALWAYS in the environment names a parameter that every world then has, such as stars.
import http from 'node:http';
import { request } from '../e2e/client.mjs';
import { secretEnv, serve } from '../e2e/harness.mjs';
import { familyOf, pick, randomWorld, seedRequests, unit } from '../support/requests.mjs';

// The share of JSON answers that have one of their links followed.
const FOLLOWED = 0.1;
const [pattern, worlds, each, seed = Date.now() % 1e9] = process.argv.slice(2);
seedRequests(Number(seed));
const server = await serve(['--config', 'config/worldseed.json'], secretEnv);
const agent = new http.Agent({ keepAlive: true });
const counts = {};

async function ask(url, name, mustWork) {
  const { status, headers, body } = await request(server, url, { agent });
  (counts[name] ??= { answered: 0, refused: 0 })[status === 200 ? 'answered' : 'refused']++;
  if (status >= 500 || (mustWork && status !== 200)) {
    console.error(status, url, String(body));
    process.exitCode = 1;
  }
  return /json/.test(headers['content-type']) ? String(body) : '';
}

const json = async (url) => JSON.parse(await ask(url, 'to choose from'));
const { routes } = await json('/catalog');
const swept = routes.filter((route) => new RegExp(pattern).test(route.path));
for (const family of new Set(swept.map(familyOf))) {
  const inFamily = (route) => familyOf(route) === family;
  for (let world = 0; world < worlds; world++) {
    const urlOf = await randomWorld(routes.filter(inFamily), json, { always: process.env.ALWAYS });
    for (const route of swept.filter(inFamily))
      for (let i = 0; i < each; i++) {
        const url = urlOf(route, pick(route.formats));
        const text = await ask(url, route.path).catch((error) => Promise.reject(new Error(`${url}: ${server.stderr}`, { cause: error })));
        const links = unit() < FOLLOWED ? text.match(/(?<=")\/[a-z]+\/[^"{]+(?=")/g) : null;
        if (links) await ask(pick(links), 'links', true);
      }
  }
}
console.log(`Seed ${seed}:`);
console.table(counts);
agent.destroy();
await server.stop();
