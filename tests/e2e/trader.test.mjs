// The example trading game, played through its terminal against a real server.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { getJson, scratch, serve } from './harness.mjs';

function player(server, galaxy) {
  const save = join(scratch(), 'save.json');
  const flags = ['docs/examples/trader.mjs', '--server', server.url, '--galaxy', galaxy, '--save', save];
  return (...commands) => ({
    screen: execFileSync(process.execPath, flags, { input: commands.join('\n'), encoding: 'utf8' }),
    game: JSON.parse(readFileSync(save, 'utf8')),
  });
}

/** The commands that fly the best run of the last plan on the screen. */
function followPlan(screen) {
  const bestRun = /credits in .*\n((?: {2}.*\n)+)/.exec(screen)[1];
  return [...bestRun.matchAll(/(?:(\d+) )?(\S+) to (\S+)/g)].flatMap(([, units, good, to]) =>
    units ? [`buy ${good} ${units}`, `go ${to}`, `sell ${good} all`] : [`go ${to}`],
  );
}

test('the trading game', async (t) => {
  const server = await serve();
  t.after(() => server.stop());

  await t.test('makes a profit on its own plans, and remembers its deals after reloading', () => {
    for (const galaxy of ['42', 'far isles']) {
      const play = player(server, galaxy);
      const start = play('plan', 'quit');
      const first = play(...followPlan(start.screen), 'plan');
      assert.ok(first.game.day >= 2 && first.game.credits > start.game.credits + 100, first.screen);

      const second = play(...followPlan(first.screen));
      assert.ok(second.game.credits > first.game.credits, second.screen);
      assert.ok(Object.keys(first.game.deals).length >= 2);
      for (const key of Object.keys(first.game.deals)) assert.ok(key in second.game.deals);
    }
  });

  await t.test('loses money on the spot, and explains mistakes', () => {
    const { legs } = getJson('/galaxy/42/start').loop;
    const good = legs[0].good_id;
    const commands = ['market', 'near', `buy ${good} 1`, `sell ${good} 1`, `buy ${good} 9999`, 'buy moons', 'go nowhere'];
    const { screen, game } = player(server, '42')(...commands);
    assert.ok(game.credits < 1000 && game.credits > 900);
    assert.match(screen, new RegExp(`${good} +${legs[0].buy.toFixed(2)} `));
    assert.match(screen, /\d ly, \w+, danger/);
    assert.match(screen, /You can trade up to \d+/);
    assert.match(screen, /Nobody here deals in "moons"/);
    assert.match(screen, /No system has the id 'nowhere'/);
  });
});
