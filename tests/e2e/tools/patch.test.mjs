// Phaser walks a character across patches of the overworld, until a river stops it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { get, serve } from '../harness.mjs';
import { launch } from './browser.mjs';

// A wood, with a river that runs south through the third patch.
const query = 'lat=-29.176&lon=44.312&size_m=24&population=0&objects=none';

function walkEast(urls) {
  const { Phaser } = globalThis;
  return new Promise((resolve) => {
    const scene = {
      preload() {
        urls.forEach((url, x) => this.load.tilemapTiledJSON(`${x}`, url));
        this.load.once('filecomplete-tilemapJSON-0', () => {
          this.load.image('tileset', new URL(this.cache.tilemap.get('0').data.tilesets[0].image, urls[0]).href);
        });
      },
      create() {
        const player = this.physics.add.existing(this.add.rectangle(8, 104, 8, 8));
        const stop = (_, tile) => resolve({ x: player.body.right, layer: tile.layer.name, water: tile.properties.water });
        urls.forEach((_, x) => {
          const map = this.make.tilemap({ key: `${x}` });
          const tiles = map.addTilesetImage('overworld', 'tileset');
          for (const { name } of map.layers) {
            const layer = map.createLayer(name, tiles, x * map.widthInPixels, 0);
            this.physics.add.collider(player, layer.setCollisionByProperty({ collides: true }), stop);
          }
        });
        player.body.setVelocityX(400);
      },
    };
    new Phaser.Game({ type: Phaser.CANVAS, width: 64, height: 64, physics: { default: 'arcade' }, scene, audio: { noAudio: true } });
  });
}

test('Phaser walks over two patches, and stops at the bank that the heights show', { timeout: 120000 }, async (t) => {
  const [server, browser] = await Promise.all([serve(), launch()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const page = await browser.newPage();
  await page.goto(`${server.url}/healthz`);
  await page.addScriptTag({ path: join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'dist/phaser.min.js') });
  const urls = [0, 1, 2, 3].map((x) => `${server.url}/planet/42/patch/${x}/0.tmj?${query}`);
  const { x, layer, water } = await page.evaluate(walkEast, urls);
  assert.deepEqual([layer, water], ['water', true]);

  const row = (name) => {
    const heights = get(`/planet/42/patch/2/0.f32?${query}&samples=25&layer=${name}`);
    return Array.from({ length: 25 }, (_, i) => heights.readFloatLE(4 * (13 * 25 + i)));
  };
  const ground = row('height');
  const wet = row('water').findIndex((level, i) => level > ground[i]);
  assert.ok(wet > 0, 'the river should start within the third patch');
  assert.ok(Math.abs(x / 8 - (48 + wet)) <= 3, `stopped at ${x / 8} m, and the bank is at ${48 + wet} m`);
});

test("a patch's model is valid glTF", async () => {
  for (const place of ['lat=-29.176&lon=44.312&collision=true', 'lat=-25.1225&lon=113.8231', 'lat=90&lon=0&type=lava&water=1']) {
    const { issues } = await validator.validateBytes(new Uint8Array(get(`/planet/42/patch/0/0.glb?${place}&size_m=96&samples=49`)));
    assert.equal(issues.numErrors + issues.numWarnings, 0, JSON.stringify(issues.messages.slice(0, 3)));
  }
});
