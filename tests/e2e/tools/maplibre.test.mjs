// MapLibre, given only a TileJSON's URL, must find the heights that the API states.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { getJson, serve } from '../harness.mjs';
import { launch } from './browser.mjs';

test("MapLibre's terrain has the planet's heights", async (t) => {
  const [server, browser] = await Promise.all([serve(), launch('--enable-unsafe-swiftshader')]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const world = 'type=temperate&cells=5000';
  const [{ lat, lon }] = getJson(`/planet/42/settlements?${world}`).settlements;
  const page = await browser.newPage({ viewport: { width: 128, height: 128 } });
  await page.goto(`${server.url}/healthz`);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('maplibre-gl') });
  const found = await page.evaluate(async ([url, center]) => {
    const style = { version: 8, sources: { heights: { type: 'raster-dem', url } }, layers: [], terrain: { source: 'heights' } };
    const map = new globalThis.maplibregl.Map({ container: document.body, style, center, zoom: 12 });
    await map.once('idle');
    return map.queryTerrainElevation(center);
  }, [`${server.url}/planet/42/tiles.json?layer=terrarium&${world}`, [lon, lat]]);
  const wanted = getJson(`/planet/42/at?lat=${lat}&lon=${lon}&${world}`).elevation_m;
  assert.ok(Math.abs(found - wanted) < 10, `MapLibre has ${found} m for ${wanted} m`);
});
