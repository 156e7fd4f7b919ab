// Answers a list of requests through the npm package. bindings.test.mjs describes the formats.
import { readFileSync } from 'node:fs';
import { load } from 'worldseed';

const picture = readFileSync('heart.png');
const world = await load();
world.addPack('tea-road', readFileSync('tea-road.json'));
world.addMap('heart', picture);
for (const line of readFileSync('requests.txt', 'utf8').trim().split('\n')) {
  const [method, url] = line.split(' ');
  const answer = await world.fetch(url, method === 'POST' ? { method, body: picture } : {});
  const body = Buffer.from(await answer.arrayBuffer());
  process.stdout.write(`${answer.status} ${answer.headers.get('World-Revision') ?? 0} ${body.length} ${answer.headers.get('Content-Type')}\n`);
  process.stdout.write(body);
}
