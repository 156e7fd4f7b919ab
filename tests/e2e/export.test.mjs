import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { binary, cleanEnv, get, scratch, serve } from './harness.mjs';

const words = (folder, line) => ['export', ...line.split(' '), '-o', folder];
const run = (folder, line) => spawnSync(binary, words(folder, line), { env: cleanEnv, encoding: 'utf8' });

function list(folder, under = '') {
  return readdirSync(folder + under, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? list(folder, `${under}/${entry.name}`) : `${under}/${entry.name}`,
  );
}

const contents = (folder) => new Map(list(folder).map((path) => [path, readFileSync(folder + path)]));

test("every file is the server's answer to its own path, and none is missing", async (t) => {
  const server = await serve();
  t.after(server.stop);
  const folder = join(scratch(), 'new/site');
  const parts = '--parts sectors,systems,tiles,markets,missions --include lanes --layers stars,grid';
  const result = run(folder, `/galaxy/Orion?shape=ring --bbox 2046,-1,2047,0 --min-zoom 10 --max-zoom 13 ${parts}`);
  assert.equal(result.status, 0, result.stderr);
  assert.match(result.stderr, /4 of 4 sectors \(100%\).*\n24 of 24 tiles/);

  const root = `/galaxy/${(await (await fetch(`${server.url}/seed/Orion`)).json()).seed}`;
  const wanted = new Map([[`${root}.json`, '']]);
  for (const [x, y] of [[2046, -1], [2046, 0], [2047, -1], [2047, 0]]) {
    wanted.set(`${root}/sector/${x}/${y}.json`, '&include=lanes');
    for (const { id } of JSON.parse(readFileSync(`${folder}${root}/sector/${x}/${y}.json`)).stars) {
      for (const suffix of ['', '/market', '/missions']) wanted.set(`${root}/system/${id}${suffix}.json`, '');
    }
    for (let z = 10; z <= 13; z++) {
      for (const [across, down] of [[0.25, 0.25], [0.25, 0.75], [0.75, 0.25], [0.75, 0.75]]) {
        const [column, row] = [x + across, y + down].map((at) => Math.floor((at + 2048) * 2 ** (z - 12)));
        wanted.set(`${root}/tiles/${z}/${column}/${row}.png`, '&layers=stars,grid');
      }
    }
  }
  assert.deepEqual(list(folder).sort(), [...wanted.keys(), `${root}/tiles.json`, '/worldseed-export.txt'].sort());
  for (const [path, query] of wanted) {
    const response = await fetch(`${server.url}${path}?shape=ring${query}`);
    assert.ok(readFileSync(folder + path).equals(Buffer.from(await response.arrayBuffer())), path);
  }
});

test('the TileJSON tells of the exported tiles alone', () => {
  const folder = scratch();
  run(folder, '/galaxy/42 --bbox 0,-2048,2047,-1 --parts tiles --max-zoom 1 --pixel-ratio 2 --public-url https://a.example');
  const { tiles, minzoom, maxzoom, bounds } = JSON.parse(readFileSync(`${folder}/galaxy/42/tiles.json`));
  assert.deepEqual([tiles, minzoom, maxzoom], [['https://a.example/galaxy/42/tiles/{z}/{x}/{y}@2x.png'], 0, 1]);
  [0, 0, 180, 85.0511288].forEach((degrees, i) => assert.ok(Math.abs(bounds[i] - degrees) < 1e-6));
  assert.deepEqual(list(`${folder}/galaxy/42/tiles`).sort(), ['/0/0/0@2x.png', '/1/1/0@2x.png']);
});

test('a small galaxy is written whole when no region is given', () => {
  const folder = scratch();
  assert.equal(run(folder, '/galaxy/42?stars=60 --parts systems').status, 0);
  assert.equal(list(`${folder}/galaxy/42/system`).length, 60);
});

test('tiles can be JPEG, unless they have transparency', () => {
  const line = '/galaxy/42 --bbox 0,0,0,0 --parts tiles --max-zoom 0 --jpeg';
  const folder = scratch();
  assert.equal(run(folder, line).status, 0);
  assert.ok(readFileSync(`${folder}/galaxy/42/tiles/0/0/0.jpg`).equals(get('/galaxy/42/tiles/0/0/0.jpg')));
  assert.deepEqual(JSON.parse(readFileSync(`${folder}/galaxy/42/tiles.json`)).tiles, ['/galaxy/42/tiles/{z}/{x}/{y}.jpg']);
  assert.match(run(scratch(), `${line} --layers territories`).stderr, /transparency/);
});

test('the TileJSON grows with each export into the folder, in either order', () => {
  const region = '/galaxy/42 --bbox 1024,0,1024,0 --parts tiles --min-zoom 10';
  const overview = '/galaxy/42 --bbox -2048,-2048,2047,2047 --parts tiles --max-zoom 1';
  const after = (folder, line) => {
    assert.equal(run(folder, line).status, 0);
    const { minzoom, maxzoom, bounds } = JSON.parse(readFileSync(`${folder}/galaxy/42/tiles.json`));
    return [minzoom, maxzoom, bounds[0], bounds[2]];
  };
  const [first, second] = [scratch(), scratch()];
  assert.deepEqual(after(first, region), [10, 12, 90, 90 + 360 / 4096]);
  assert.deepEqual(after(first, overview), [0, 12, -180, 180]);
  assert.deepEqual(after(second, overview), [0, 1, -180, 180]);
  assert.deepEqual(after(second, region), [0, 12, -180, 180]);
});

test("an older release's folder is refused and left as it is, and so is an older revision", () => {
  const folder = scratch();
  const region = '--bbox 0,0,0,0 --parts sectors';
  run(folder, `/galaxy/42 ${region}`);
  const stamp = `${folder}/worldseed-export.txt`;
  writeFileSync(stamp, readFileSync(stamp, 'utf8').replace(/revision \d+/g, 'revision 1').replace(/^pack .*/m, 'pack 0'));
  const before = contents(folder);
  const { status, stderr } = run(folder, '/galaxy/42 --bbox 0,0,1,1');
  assert.equal(status, 4);
  assert.match(stderr, /another release, with '\w+ revision 1'.* Export to a new folder/);
  assert.deepEqual(contents(folder), before);
  assert.equal(run(scratch(), `/galaxy/42?revision=1 ${region}`).status, 4);
});

test('after SIGKILL every file is whole, and the same command writes only the rest', async () => {
  const line = '/galaxy/42 --bbox 348,-292,351,-289';
  const [whole, broken] = [scratch(), scratch()];
  assert.equal(run(whole, `${line} --threads 1`).status, 0);
  const wanted = contents(whole);

  const child = spawn(binary, words(broken, `${line} --threads 8`), { env: cleanEnv, stdio: 'ignore' });
  const closed = once(child, 'close');
  while (child.exitCode === null && !existsSync(`${broken}/galaxy/42/system`)) await sleep(1);
  child.kill('SIGKILL');
  await closed;
  const left = contents(broken);
  assert.ok(left.size > 2 && left.size < wanted.size);
  for (const [path, bytes] of left) assert.deepEqual(bytes, wanted.get(path), path);

  const before = statSync(`${broken}/galaxy/42.json`).ino;
  const answers = [...wanted.keys()].filter((path) => !left.has(path) && !path.endsWith('/tiles.json'));
  assert.match(run(broken, line).stdout, new RegExp(`wrote ${answers.length} files`));
  assert.deepEqual(contents(broken), wanted);
  assert.equal(statSync(`${broken}/galaxy/42.json`).ino, before);
});

test('a folder takes more of its own world, and nothing of another', () => {
  const folder = scratch();
  const region = '--bbox 5000,0,5000,0 --parts sectors';
  assert.equal(run(folder, `/galaxy/42 ${region}`).status, 0);
  assert.equal(run(folder, '/galaxy/042?mix=game --bbox 2147483647,-2147483648,2147483647,-2147483648 --parts systems').status, 0);
  const before = contents(folder);
  for (const other of ['/galaxy/43', '/galaxy/42?shape=ring', '/galaxy/42 --layers grid', '/galaxy/42 --include lanes']) {
    const result = run(folder, `${other} ${region}`);
    assert.equal(result.status, 4, other);
    assert.match(result.stderr, /holds an export with '.+', but this one has '.+'/);
  }
  assert.deepEqual(contents(folder), before);

  const unknown = scratch();
  mkdirSync(`${unknown}/galaxy`);
  assert.match(run(unknown, `/galaxy/42 ${region}`).stderr, /says which world it holds/);
});

test("a changed map is another world, though its name is the same", () => {
  const [folder, maps] = [scratch(), scratch()];
  const statuses = ['heart', 'heart', 'kraken'].map((picture) => {
    copyFileSync(`config/maps/${picture}.png`, `${maps}/mine.png`);
    return run(folder, `/galaxy/42?shape=mine --maps ${maps} --bbox 0,0,0,0 --parts sectors`).status;
  });
  assert.deepEqual(statuses, [0, 0, 4]);
});

test('mistakes are named before anything is written', () => {
  const folder = scratch();
  for (const [line, cause] of [
    ['/galaxy/42', /--bbox/],
    ['/ship/42 --bbox 0,0,0,0', /Only a galaxy/],
    ['/galaxy/42 --bbox 1,0,0,0', /x0 <= x1/],
    ['/galaxy/42 --bbox -2147483648,-2147483648,2147483647,2147483647', /at most/],
    ['/galaxy/42 --bbox 2047,0,2048,0', /off the map.*--parts/],
    ['/galaxy/42 --bbox 0,0,0,0 --layers strs', /Did you mean 'stars'/],
    ['/galaxy/42 --bbox 0,0,0,0 --min-zoom 13', /'min_zoom' is 13/],
  ]) {
    const result = run(folder, line);
    assert.equal(result.status, 2, line);
    assert.match(result.stderr, cause);
  }
  assert.deepEqual(list(folder), []);
  writeFileSync(`${folder}/file`, '');
  assert.match(run(`${folder}/file`, '/galaxy/42 --bbox 0,0,0,0').stderr, /Cannot write .*Not a directory/);
});
