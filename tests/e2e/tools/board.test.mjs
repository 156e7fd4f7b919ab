// Tiled and Phaser, given a board's map, must draw what the PNG shows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { get, scratch, serve } from '../harness.mjs';
import { launch } from './browser.mjs';

const query = (grid) => `type=temperate&cells=5000&columns=14&rows=9&players=0&grid=${grid}`;

function assertLikeThePng(png, grid) {
  const theirs = PNG.sync.read(png);
  const ours = PNG.sync.read(get(`/planet/42/board.png?${query(grid)}&cell_px=56`));
  assert.deepEqual([theirs.width, theirs.height], [ours.width, ours.height]);
  let alike = 0;
  for (let at = 0; at < ours.data.length; at += 4)
    if ([0, 1, 2].every((i) => Math.abs(theirs.data[at + i] - ours.data[at + i]) <= 4)) alike++;
  // The rest is the background around hexes.
  const share = alike / (ours.width * ours.height);
  assert.ok(share > 0.92, `only ${share} of the pixels are alike`);
}

function drawWithPhaser([url, width, height]) {
  const { Phaser } = globalThis;
  return new Promise((resolve) => {
    const scene = {
      preload() {
        this.load.tilemapTiledJSON('map', url);
        this.load.once('filecomplete-tilemapJSON-map', () => {
          this.load.image('tiles', new URL(this.cache.tilemap.get('map').data.tilesets[0].image, url).href);
        });
      },
      create() {
        const map = this.make.tilemap({ key: 'map' });
        const tiles = map.addTilesetImage('board', 'tiles');
        for (const { name } of map.layers) map.createLayer(name, tiles);
        this.game.events.once('postrender', () => resolve(this.game.canvas.toDataURL()));
      },
    };
    new Phaser.Game({ type: Phaser.CANVAS, width, height, scene, audio: { noAudio: true } });
  });
}

for (const grid of ['hex', 'square']) {
  test(`tmxrasterizer draws a ${grid} board as the PNG does`, () => {
    const folder = scratch();
    const map = get(`/planet/42/board.tmj?${query(grid)}`);
    const { image } = JSON.parse(map).tilesets[0];
    mkdirSync(dirname(join(folder, image)), { recursive: true });
    writeFileSync(join(folder, image), get(`/planet/42/${image}`));
    writeFileSync(join(folder, 'board.tmj'), map);
    execFileSync('tmxrasterizer', ['board.tmj', 'board.png'], {
      cwd: folder,
      env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
      stdio: 'pipe',
    });
    assertLikeThePng(readFileSync(join(folder, 'board.png')), grid);
  });

  test(`Phaser draws a ${grid} board as the PNG does`, { timeout: 60000 }, async (t) => {
    const [server, browser] = await Promise.all([serve(), launch()]);
    t.after(() => Promise.all([browser.close(), server.stop()]));
    const { width, height } = PNG.sync.read(get(`/planet/42/board.png?${query(grid)}&cell_px=56`));
    const page = await browser.newPage({ bypassCSP: true });
    await page.goto(`${server.url}/healthz`);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('phaser') });
    const picture = await page.evaluate(drawWithPhaser, [`${server.url}/planet/42/board.tmj?${query(grid)}`, width, height]);
    assertLikeThePng(Buffer.from(picture.split(',')[1], 'base64'), grid);
  });
}
