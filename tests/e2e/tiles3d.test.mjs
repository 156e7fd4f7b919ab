// 3D Tiles clients ask for many tiles at once, and never retry a refusal.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getJson, serve } from './harness.mjs';

const PLAYERS = 6;
const AT_ONCE = 25;

test('several players who each ask for 25 tiles of a great city at once are all served', async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const world = 'type=temperate&radius_km=6000&population=2000000000';
  // Face 1 is a plane that touches the sphere at longitude 90.
  const { lat, lon } = getJson(`/planet/42?${world}`).settlements.find((town) => Math.abs(town.lon - 90) < 40 && Math.abs(town.lat) < 35);
  const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);
  const place = [tan(lon - 90), -tan(lat) * Math.hypot(1, tan(lon - 90))];
  const urls = Array.from({ length: PLAYERS * AT_ONCE }, (_, i) => {
    const level = 12 + Math.floor(i / AT_ONCE);
    const [x, y] = place.map((along) => Math.floor((along + 1) * 2 ** (level - 1)));
    return `${server.url}/planet/42/3d/1/${level}/${x + (i % 5) - 2}/${y + (Math.floor(i / 5) % 5) - 2}.glb?${world}`;
  });
  const sizes = await Promise.all(urls.map(async (url) => {
    const reply = await fetch(url);
    const body = Buffer.from(await reply.arrayBuffer());
    assert.ok(reply.ok, `${url}: ${reply.ok || body}`);
    assert.equal(reply.headers.get('content-encoding'), 'gzip');
    return body.length;
  }));
  assert.ok(Math.max(...sizes) > 2 * Math.min(...sizes), 'no tile holds buildings');
});
