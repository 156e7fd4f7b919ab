// Each build of the library must give the server's bytes. `make test-cross` makes them first.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { binary, cleanEnv, get, getJson, scratch, secretEnv, serve } from '../e2e/harness.mjs';

const [PACK, MAP] = ['config/packs/tea-road.json', 'config/maps/heart.png'];
const wineEnv = { WINEPREFIX: resolve('build/wine'), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=', LC_ALL: 'C.UTF-8' };
const run = (program, words, options = {}) =>
  spawnSync(program, words, { maxBuffer: 1 << 30, ...options, env: { ...cleanEnv, ...options.env } });
const wine = (words, options = {}) => run('wine', words, { ...options, env: { ...wineEnv, ...options.env } });

// Wine's services hold the pipes of whatever starts them, so start them apart. They end with the test.
run('wine', ['wineboot'], { env: wineEnv, stdio: 'ignore' });
run('wineserver', ['--wait'], { env: wineEnv });
run('wineserver', ['--persistent=60'], { env: wineEnv, stdio: 'ignore' });
run('wine', ['wineboot'], { env: wineEnv, stdio: 'ignore' });
after(() => run('wineserver', ['--kill'], { env: wineEnv }));

const server = await serve(['--packs', 'config/packs', '--maps', 'config/maps']);
const examples = getJson('/catalog').routes.flatMap((route) => route.examples).filter((url) => !url.startsWith('/daily/'));
const calls = [
  ...[...examples, '/catalog', '/openapi.json', '/seed/cafe%CC%81', '/seed/1?cuont=1', '/galaxy/1?shape=heart'].map((url) => [url]),
  ...['', '/market', '/missions'].map((path) => [`/galaxy/42/system/e4s7-10${path}?pack=tea-road`]),
  ['/galaxy/1/tiles/2/1/1.png', MAP],
  ['/galaxy/1', PACK],
];
const wanted = [];
for (const [url, file] of calls) {
  const response = await fetch(server.url + url, file && { method: 'POST', body: readFileSync(file) });
  const [revision, type] = [response.headers.get('World-Revision') ?? 0, response.headers.get('Content-Type')];
  const body = Buffer.from(await response.arrayBuffer());
  wanted.push({ url, head: `${response.status} ${revision} ${body.length} ${type}`, body });
}
await server.stop();
const input = [
  `pack tea-road ${PACK}`,
  `map heart ${MAP}`,
  ...calls.map(([url, file]) => (file ? `post ${server.url}${url} ${file}` : `get ${server.url}${url}`)),
].join('\n');

/** Checks what tests/cross/client.c wrote. */
function assertServersBytes({ status, stdout, stderr }) {
  assert.equal(status, 0, String(stderr));
  const found = [];
  for (let at = 0; at < stdout.length; ) {
    const start = stdout.indexOf('\n', at) + 1;
    const head = String(stdout.subarray(at, start - 1));
    at = start + Number(head.split(' ')[2]);
    found.push({ head, body: stdout.subarray(start, at) });
  }
  assert.ok(found.length === wanted.length + 2 && wanted.length > 150);
  const differing = wanted.filter(({ head, body }, i) => found[i + 2].head !== head || !found[i + 2].body.equals(body));
  assert.deepEqual(differing.map(({ url }) => url), []);
}

const headersOf = (library) => String(run('objdump', ['-p', library]).stdout);

/** Compiles the client against a copy of a shared library, and returns how to run it. */
function clientOf(compiler, library) {
  const folder = scratch();
  const soname = /SONAME +(\S+)/.exec(headersOf(library))[1];
  copyFileSync(library, join(folder, soname));
  execFileSync(compiler, ['-Iinclude', 'tests/cross/client.c', join(folder, soname), `-Wl,-rpath,${folder}`, '-o', join(folder, 'client')]);
  return (env) => run(join(folder, 'client'), [], { input, env });
}

const needsOf = (library) => [...headersOf(library).matchAll(/(?:NEEDED|DLL Name:) +(\S+)/g)].map((match) => match[1]);

test("the shared library gives the server's bytes, even where the decimal point is a comma", () => {
  const LOCPATH = scratch();
  execFileSync('localedef', ['-i', 'de_DE', '-f', 'ISO-8859-1', join(LOCPATH, 'de_DE')]);
  const result = clientOf('cc', 'build/libworldseed.so')({ LOCPATH, LC_ALL: 'de_DE' });
  assertServersBytes(result);
  assert.equal(String(result.stderr), '0,5');
});

for (const [name, compiler] of [['standalone', 'cc'], ['musl', 'musl-gcc']]) {
  test(`the ${name} library needs only its C library, and gives the server's bytes`, () => {
    const library = `build/${name}/libworldseed.so`;
    assert.deepEqual(needsOf(library).filter((need) => !/^(libc|libm|ld-linux.*)\.so/.test(need)), []);
    assertServersBytes(clientOf(compiler, library)());
  });
}

test("the DLL needs only Windows, exports what the shared library does, and gives the server's bytes", () => {
  assert.deepEqual(needsOf('build/windows/worldseed.dll').sort(), ['KERNEL32.dll', 'msvcrt.dll']);
  const names = (text) => String(text).match(/\bws_\w+$/gm).sort();
  const exported = execFileSync('nm', ['-D', '--defined-only', 'build/libworldseed.so']);
  assert.deepEqual(names(headersOf('build/windows/worldseed.dll')), names(exported));
  const folder = scratch();
  copyFileSync('build/windows/worldseed.dll', join(folder, 'worldseed.dll'));
  execFileSync('x86_64-w64-mingw32-gcc', ['-Iinclude', 'tests/cross/client.c', 'build/windows/worldseed.lib', '-o', join(folder, 'client.exe')]);
  assertServersBytes(wine([join(folder, 'client.exe')], { input }));
});

test('Windows holds every locked answer', () => {
  for (const release of readdirSync('tests/lock').filter((name) => existsSync(`tests/lock/${name}/answers`))) {
    for (const file of readdirSync(`tests/lock/${release}/answers`)) {
      const { status, stderr } = wine(['build/windows/lock.exe', 'check', `tests/lock/${release}`, file.replace('.txt', '')]);
      assert.equal(status, 0, `${file}: ${stderr}`);
    }
  }
});

const EXE = resolve('build/windows/worldseed.exe');

test('worldseed.exe prints and exits as the Linux program does', () => {
  const commands = [
    ['get', '/ship/1.png'],
    ['get', '/seed/銀河'],
    ['get', '/nothing'],
    ['get', '/daily/game/2020-01-01'],
    ['get', '/galaxy/1?shape=heart&pack=tea-road', '--maps', 'config/maps', '--packs', 'config/packs'],
    ['get', '/galaxy/1', '--picture', '-'],
    ['check', PACK],
    ['check', MAP],
    ['find', 'galaxy', 'shape=spiral,arms>=4', '--limit', '3', '--quiet'],
  ];
  const options = { env: secretEnv, input: readFileSync(MAP) };
  const results = commands.map((words) => [wine([EXE, ...words], options), run(binary, words, options)]);
  results.forEach(([ours, theirs], i) => assert.deepEqual([ours.status, ours.stdout], [theirs.status, theirs.stdout], `${commands[i]}`));
  assert.deepEqual(results.map(([ours]) => ours.status), [0, 0, 3, 0, 0, 0, 0, 2, 0]);
});

test('worldseed.exe replaces a file, and exports and resumes the same folder', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'é.json'), 'old');
  assert.equal(wine([EXE, 'get', '/seed/1', '-o', 'é.json'], { cwd }).status, 0);
  assert.deepEqual(readFileSync(join(cwd, 'é.json')), get('/seed/1'));
  const words = ['export', '/galaxy/42', '--bbox', '348,-292,349,-292', '--max-zoom', '2', '-o'];
  assert.equal(run(binary, [...words, 'linux'], { cwd }).status, 0);
  assert.match(String(wine([EXE, ...words, 'sites\\windows'], { cwd }).stdout), /kept 0/);
  assert.match(String(wine([EXE, ...words, 'sites\\windows'], { cwd }).stdout), /wrote 0/);
  execFileSync('diff', ['-r', 'linux', 'sites/windows'], { cwd });
});
