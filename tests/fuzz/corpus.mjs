// Writes each fuzzer's first inputs: node corpus.mjs PROGRAM FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [program, folder] = process.argv.slice(2);
const get = (url) => execFileSync(program, ['get', url]);
const examples = JSON.parse(get('/catalog')).routes.flatMap((route) => route.examples);
const inputs = {
  url: [...examples, '/seed/caf%C3%A9?label=a+b&_=1&pretty'],
  picture: ['/noise/1.png?width=9&height=5', '/building/1.png', '/ship/1.png?pixels=32'].map(get),
  settings: [readFileSync('config/worldseed.json'), '{"trusted_proxies": "::1, 192.0.2.0/24", "access_log": true}'],
  pack: ['config/packs', 'docs/examples/packs'].flatMap((packs) => readdirSync(packs).map((name) => readFileSync(join(packs, name)))),
  conditions: examples.map((url) => new URLSearchParams(url.split('?')[1]).get('where')).filter(Boolean),
};
for (const [name, list] of Object.entries(inputs)) {
  mkdirSync(join(folder, name), { recursive: true });
  list.forEach((bytes, index) => writeFileSync(join(folder, name, `first-${index}`), bytes));
}
